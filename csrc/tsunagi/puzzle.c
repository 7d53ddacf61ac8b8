/* The geometry of a board, and the rules that its twists must keep. */
#include "tsunagi/puzzle.h"

#include <stdio.h>
#include <stdlib.h>

const char km_pair_symbols[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789abcdefghijklmnopqrstuvwxyz!@$%*()[]{},:;=?^_~/";
const char *const km_twist_names[] = {"blocked", "walls",   "bridges", "waypoints", "wrap",
                                      "hex",     "shape",   "sparse",  "portals",   "boom",
                                      "blast",   "strokes", NULL};

void km_tsunagi_clear(km_tsunagi *board, int side) {
    memset(board, 0, offsetof(km_tsunagi, cell));
    board->side = (uint8_t)side;
    for (int cell = 0; cell < side * side; cell++)
        board->cell[cell] = (km_tsunagi_cell){.pair = KM_NO_PAIR};
}

km_phrase km_cell_name(const km_tsunagi *board, int cell) {
    km_phrase name;
    (void)snprintf(name.text, sizeof name.text, "(%d, %d)", cell / board->side, cell % board->side);
    return name;
}

char km_layout_symbol(const km_tsunagi_cell *cell) {
    if (cell->kind == KM_CELL_STONE) return km_pair_symbols[cell->pair];
    return cell->kind == KM_CELL_WAYPOINT ? (char)('a' + cell->pair) : ".#+..."[cell->kind];
}

int km_neighbour(const km_tsunagi *board, int cell, int heading) {
    static const int down[KM_HEADINGS] = {-1, -1, 0, 1, 1, 0},
                     along[KM_HEADINGS] = {0, 1, 1, 0, -1, -1};
    int side = board->side, row = cell / side + down[heading], col = cell % side + along[heading];
    if (!board->hex && down[heading] && along[heading]) return KM_NO_CELL;
    if (board->wrap) return (row + side) % side * side + (col + side) % side;
    return row < 0 || row >= side || col < 0 || col >= side ? KM_NO_CELL : row * side + col;
}

int km_heading_to(const km_tsunagi *board, int from, int to) {
    for (int heading = 0; heading < KM_HEADINGS; heading++)
        if (km_neighbour(board, from, heading) == to) return heading;
    return -1;
}

bool km_cells_touch(const km_tsunagi *board, int from, int to) {
    /* On a torus of side 2, a wall leaves the way across the seam open. */
    for (int heading = 0; heading < KM_HEADINGS; heading++)
        if (km_neighbour(board, from, heading) == to && !km_has_wall(board, from, heading))
            return true;
    return false;
}

int km_portal_exit(const km_tsunagi *board, int portal, int heading) {
    int partner = board->cell[portal].partner;
    return km_has_wall(board, partner, heading) ? KM_NO_CELL
                                                : km_neighbour(board, partner, heading);
}

int km_tsunagi_fill(const km_tsunagi *board) {
    int fill = 0;
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++)
        fill += (board->cell[cell].kind != KM_CELL_BLOCKED) +
                (board->cell[cell].kind == KM_CELL_BRIDGE);
    return fill;
}

void km_put_wall(km_tsunagi *board, int cell, int heading) {
    board->cell[cell].walls |= (uint8_t)km_bit(heading);
    board->cell[cell + (heading == KM_HEADING_RIGHT ? 1 : board->side)].walls |=
        (uint8_t)km_bit(km_opposite(heading));
}

void km_put_partners(km_tsunagi *board, int one, int other, int pair) {
    board->cell[one].kind = board->cell[other].kind =
        pair == KM_NO_PAIR ? KM_CELL_PORTAL : KM_CELL_STONE;
    board->cell[one].pair = board->cell[other].pair = (uint8_t)pair;
    board->cell[one].partner = (uint16_t)other;
    board->cell[other].partner = (uint16_t)one;
    if (pair != KM_NO_PAIR) board->first_stone[pair] = (uint16_t)km_min(one, other);
}

bool km_is_outside_hexagon(int side, int cell) {
    return abs(cell / side + cell % side - (side - 1)) > side / 2;
}

unsigned km_tsunagi_twists(const km_tsunagi *board) {
    bool has[KM_TWIST_COUNT] = {
        [KM_TWIST_WRAP] = board->wrap,      [KM_TWIST_HEX] = board->hex,
        [KM_TWIST_SHAPE] = board->shape,    [KM_TWIST_SPARSE] = board->sparse,
        [KM_TWIST_BOOM] = board->boom,      [KM_TWIST_BLAST] = board->blast,
        [KM_TWIST_STROKES] = board->strokes};
    for (int index = 0; index < km_tsunagi_cell_count(board); index++) {
        const km_tsunagi_cell *cell = &board->cell[index];
        bool is_outline =
            cell->off || (board->hex && !board->shape && km_is_outside_hexagon(board->side, index));
        has[KM_TWIST_BLOCKED] |= cell->kind == KM_CELL_BLOCKED && !is_outline;
        has[KM_TWIST_WALLS] |= cell->walls != 0;
        has[KM_TWIST_BRIDGES] |= cell->kind == KM_CELL_BRIDGE;
        has[KM_TWIST_WAYPOINTS] |= cell->kind == KM_CELL_WAYPOINT;
        has[KM_TWIST_PORTALS] |= cell->kind == KM_CELL_PORTAL;
    }
    unsigned twists = 0;
    for (int twist = 0; twist < KM_TWIST_COUNT; twist++) twists |= (unsigned)has[twist] << twist;
    return twists;
}

/* The blocked cells at the border, and all that a chain of blocked cells joins to those. */
static void mark_off_board(km_tsunagi *board) {
    uint16_t waiting[KM_TSUNAGI_CELLS];
    int count = 0;
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++) {
        board->cell[cell].off = board->shape && km_cell_is(board, cell, KM_CELL_BLOCKED) &&
                                km_is_on_border(board->side, cell);
        if (board->cell[cell].off) waiting[count++] = (uint16_t)cell;
    }
    while (count > 0)
        for (int heading = 0, cell = waiting[--count]; heading < KM_HEADINGS; heading++) {
            int next = km_neighbour(board, cell, heading);
            if (next == KM_NO_CELL || !km_cell_is(board, next, KM_CELL_BLOCKED) ||
                board->cell[next].off)
                continue;
            board->cell[next].off = true;
            waiting[count++] = (uint16_t)next;
        }
}

km_code km_check_twists(km_context *context, km_code code, unsigned twists, int side) {
    static const km_twist clashes[][2] = {
        {KM_TWIST_HEX, KM_TWIST_WALLS},  {KM_TWIST_HEX, KM_TWIST_BRIDGES},
        {KM_TWIST_HEX, KM_TWIST_WRAP},   {KM_TWIST_HEX, KM_TWIST_PORTALS},
        {KM_TWIST_SHAPE, KM_TWIST_WRAP}, {KM_TWIST_PORTALS, KM_TWIST_BRIDGES},
        {KM_TWIST_BOOM, KM_TWIST_BLAST}};
    for (int i = 0; i < KM_COUNT_OF(clashes); i++)
        if (km_has_bit(twists, clashes[i][0]) && km_has_bit(twists, clashes[i][1]))
            return KM_FAIL(context, code, "a board cannot have both %s and %s",
                           km_twist_names[clashes[i][0]], km_twist_names[clashes[i][1]]);
    if (!km_has_bit(twists, KM_TWIST_HEX) || km_has_bit(twists, KM_TWIST_SHAPE) ||
        (side >= 5 && side % 2))
        return KM_OK;
    return KM_FAIL(context, code, "hex without shape needs an odd side of 5 or more, not %d", side);
}

static const char *fault_of_bridge(const km_tsunagi *board, int cell) {
    if (km_is_on_border(board->side, cell)) return "a bridge cannot be on the border";
    if (board->cell[cell].walls) return "a wall cannot touch a bridge";
    for (int heading = 0; heading < KM_HEADINGS; heading++) {
        int next = km_neighbour(board, cell, heading);
        if (next != KM_NO_CELL &&
            (board->cell[next].kind == KM_CELL_BRIDGE || board->cell[next].off))
            return "a bridge cannot be next to another, or to a cell off the board";
    }
    return NULL;
}

/* The approaches to any portal from `from` that come out at `to`. */
static int count_approaches(const km_tsunagi *board, int from, int to) {
    int count = 0;
    for (int heading = 0; heading < KM_HEADINGS; heading++) {
        int next = km_neighbour(board, from, heading);
        count += next != KM_NO_CELL && board->cell[next].kind == KM_CELL_PORTAL &&
                 km_portal_exit(board, next, heading) == to;
    }
    return count;
}

static const char *fault_of_portal(const km_tsunagi *board, int cell) {
    for (int heading = 0; heading < KM_HEADINGS; heading++) {
        int from = km_neighbour(board, cell, km_opposite(heading)),
            exit = km_portal_exit(board, cell, heading);
        if (from != KM_NO_CELL && board->cell[from].kind == KM_CELL_PORTAL)
            return "a portal cell cannot be next to another";
        if (from == KM_NO_CELL || exit == KM_NO_CELL) continue;
        if (exit == from || km_heading_to(board, from, exit) >= 0 ||
            count_approaches(board, from, exit) + count_approaches(board, exit, from) > 2)
            return "the portal is ambiguous, since it joins two cells that are joined in another "
                   "way too";
    }
    return NULL;
}

static const char *fault_of_cell(const km_tsunagi *board, int cell) {
    int kind = board->cell[cell].kind;
    if (board->hex && !board->shape && kind != KM_CELL_BLOCKED &&
        km_is_outside_hexagon(board->side, cell))
        return "a cell outside the hexagon must be #";
    return kind == KM_CELL_BRIDGE   ? fault_of_bridge(board, cell)
           : kind == KM_CELL_PORTAL ? fault_of_portal(board, cell)
                                    : NULL;
}

km_code km_tsunagi_settle(km_context *context, km_tsunagi *board) {
    int count = km_tsunagi_cell_count(board);
    KM_TRY(km_check_twists(context, KM_BAD_LAYOUT, km_tsunagi_twists(board), board->side));
    mark_off_board(board);
    for (int cell = 0; cell < count; cell++) {
        const char *fault = fault_of_cell(board, cell);
        if (fault)
            return KM_FAIL(context, KM_BAD_LAYOUT, "cell %s: %s", km_cell_name(board, cell).text,
                           fault);
    }
    return KM_OK;
}
