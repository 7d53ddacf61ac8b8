/* FROZEN: a seed's board depends on every constant and random draw here. */
#include "tsunagi/terrain.h"

/* Cuts a triangle off some corners, the first for certain. */
static void cut_corners(km_tsunagi *board, km_random *random, int width, int height) {
    int side = km_min(width, height), first = km_random_below(random, 4);
    for (int corner = 0; corner < 4; corner++) {
        int depth = corner == first ? 1 + km_random_below(random, side / 3)
                                    : km_random_below(random, (side + 1) / 3 + (side > 4));
        for (int down = 0; down < depth; down++)
            for (int along = 0; down + along < depth; along++) {
                int row = corner / 2 ? height - 1 - down : down;
                int col = corner % 2 ? width - 1 - along : along;
                board->cell[row * board->side + col].kind = KM_CELL_BLOCKED;
            }
    }
}

/* Whether a cell is empty, and with `alone` also all its neighbours. */
static bool is_clear_cell(const km_tsunagi *board, int cell, bool alone) {
    for (int heading = 0; alone && heading < KM_HEADINGS; heading++) {
        int next = km_neighbour(board, cell, heading);
        if (next != KM_NO_CELL && board->cell[next].kind != KM_CELL_EMPTY) return false;
    }
    return board->cell[cell].kind == KM_CELL_EMPTY;
}

/* KM_NO_CELL if a few tries find none. */
static int find_clear_cell(const km_tsunagi *board, km_random *random, bool alone, bool inside) {
    for (int tries = 0; tries < 32; tries++) {
        int cell = km_random_below(random, km_tsunagi_cell_count(board));
        if (is_clear_cell(board, cell, alone) && !(inside && km_is_on_border(board->side, cell)))
            return cell;
    }
    return KM_NO_CELL;
}

static void scatter_cells(km_tsunagi *board, km_random *random, km_cell_kind kind, int count) {
    while (count-- > 0) {
        int cell = find_clear_cell(board, random, kind == KM_CELL_BRIDGE,
                                   kind == KM_CELL_BRIDGE || board->shape);
        if (cell != KM_NO_CELL) board->cell[cell].kind = (uint8_t)kind;
    }
}

static void scatter_portals(km_tsunagi *board, km_random *random, int count) {
    while (count-- > 0) {
        int one = find_clear_cell(board, random, board->side > 5, false),
            other = find_clear_cell(board, random, board->side > 5, false);
        if (one != KM_NO_CELL && other != KM_NO_CELL && one != other)
            km_put_partners(board, one, other, KM_NO_PAIR);
    }
}

static void scatter_walls(km_tsunagi *board, km_random *random, int count) {
    while (count-- > 0) {
        int cell = km_random_below(random, km_tsunagi_cell_count(board)),
            heading = km_random_below(random, 2) ? KM_HEADING_RIGHT : KM_HEADING_DOWN;
        int next = km_neighbour(board, cell, heading);
        if (next > cell && is_clear_cell(board, cell, false) && is_clear_cell(board, next, false))
            km_put_wall(board, cell, heading);
    }
}

void km_lay_terrain(km_tsunagi *board, km_random *random, int width, int height, unsigned twists) {
    int side = km_max(width, height), area = width * height;
    km_tsunagi_clear(board, side);
    board->hex = km_has_bit(twists, KM_TWIST_HEX);
    board->shape = km_has_bit(twists, KM_TWIST_SHAPE) || width != height;
    board->sparse = km_has_bit(twists, KM_TWIST_SPARSE);
    board->wrap = km_has_bit(twists, KM_TWIST_WRAP);
    int crossings = board->sparse ? 1 : 1 + km_random_below(random, km_min(width, height) / 4);
    if (km_has_bit(twists, KM_TWIST_SHAPE)) cut_corners(board, random, width, height);
    for (int cell = 0; cell < side * side; cell++)
        if (cell % side >= width || cell / side >= height ||
            (board->hex && !board->shape && km_is_outside_hexagon(side, cell)))
            board->cell[cell].kind = KM_CELL_BLOCKED;
    if (km_has_bit(twists, KM_TWIST_BLOCKED))
        scatter_cells(board, random, KM_CELL_BLOCKED, 1 + area / 30);
    if (km_has_bit(twists, KM_TWIST_BRIDGES))
        scatter_cells(board, random, KM_CELL_BRIDGE, crossings);
    if (km_has_bit(twists, KM_TWIST_PORTALS)) scatter_portals(board, random, crossings);
    if (km_has_bit(twists, KM_TWIST_WALLS)) scatter_walls(board, random, 1 + side * side / 10);
}
