#include "kumimoji/tsunagi_geometry.h"

#include "tsunagi/puzzle.h"

#include <math.h>
#include <stdlib.h>

#define HEX_ROW_HEIGHT 0.8660254037844386 /* half the root of 3 */

km_spot km_cell_centre(const km_tsunagi *board, km_square square) {
    if (!board->hex) return (km_spot){square.col + 0.5, square.row + 0.5};
    return (km_spot){square.col + square.row / 2.0, square.row * HEX_ROW_HEIGHT};
}

static double squared_distance(const km_tsunagi *board, km_square square, km_spot spot) {
    km_spot centre = km_cell_centre(board, square);
    return (centre.x - spot.x) * (centre.x - spot.x) + (centre.y - spot.y) * (centre.y - spot.y);
}

static bool is_shown(const km_tsunagi *board, km_square square) {
    if (km_min(square.row, square.col) < 0 || km_max(square.row, square.col) >= board->side)
        return false;
    return km_is_on_board(board, square.row * board->side + square.col);
}

/* A hexagon's corners reach a little way into the places of the cells that the board lacks. */
static km_square hexagon_under(const km_tsunagi *board, km_spot spot) {
    km_square best = {0, 0};
    double least = HUGE_VAL;
    for (int i = 0; i < 4; i++) {
        km_square square = {(int32_t)floor(spot.y / HEX_ROW_HEIGHT) + i / 2, 0};
        square.col = (int32_t)floor(spot.x - square.row / 2.0) + i % 2;
        double distance = squared_distance(board, square, spot);
        if (is_shown(board, square) && 3 * distance <= 1) distance -= 1;
        if (distance < least) best = square;
        least = distance < least ? distance : least;
    }
    return best;
}

bool km_cell_under(const km_tsunagi *board, km_spot spot, km_square *square) {
    if (!(fabs(spot.x) <= KM_MAX_COORDINATE && fabs(spot.y) <= KM_MAX_COORDINATE)) return false;
    *square = board->hex ? hexagon_under(board, spot)
                         : (km_square){(int32_t)floor(spot.y), (int32_t)floor(spot.x)};
    return true;
}

int km_cell_shown(const km_tsunagi *board, km_square square) {
    int side = board->side;
    if (board->wrap && km_min(square.row, square.col) >= -1 &&
        km_max(square.row, square.col) <= side)
        return (square.row + side) % side * side + (square.col + side) % side;
    return is_shown(board, square) ? square.row * side + square.col : KM_NO_CELL;
}

km_square km_tsunagi_extent(const km_tsunagi *board) {
    km_square extent = {0, 0};
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++)
        if (!board->cell[cell].off)
            extent =
                (km_square){1 + cell / board->side, km_max(extent.col, 1 + cell % board->side)};
    return extent;
}

static bool is_jump(const km_tsunagi *board, int from, int to) {
    return km_cell_is(board, from, KM_CELL_PORTAL) && board->cell[from].partner == to;
}

/* Adds the square on which `cell` shows when it is seen from its neighbour. True across a seam. */
static bool add_seen_from(const km_tsunagi *board, km_segment *segment, int cell, int neighbour) {
    int side = board->side, row = cell / side, col = cell % side;
    int rows = row - neighbour / side, cols = col - neighbour % side;
    segment->square[segment->count].row = (int8_t)(abs(rows) > 1 ? (rows > 0 ? -1 : side) : row);
    segment->square[segment->count++].col = (int8_t)(abs(cols) > 1 ? (cols > 0 ? -1 : side) : col);
    return abs(rows) > 1 || abs(cols) > 1;
}

bool km_next_segment(const km_tsunagi *board, const km_paths *paths, km_segment *segment) {
    while (segment->pair < board->pair_count && segment->next == paths->end[segment->pair])
        segment->pair++;
    if (segment->pair == board->pair_count) return false;
    const uint16_t *cell = paths->cell;
    int at = segment->next, end = paths->end[segment->pair];
    segment->count = 0;
    if (at > km_path_start(paths, segment->pair) && !is_jump(board, cell[at - 1], cell[at]))
        add_seen_from(board, segment, cell[at - 1], cell[at]);
    add_seen_from(board, segment, cell[at], cell[at]);
    for (at++; at < end && !is_jump(board, cell[at - 1], cell[at]); at++)
        if (add_seen_from(board, segment, cell[at], cell[at - 1])) break;
    segment->next = at;
    return true;
}
