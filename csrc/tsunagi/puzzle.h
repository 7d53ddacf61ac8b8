/* A board from within: making one by hand, and what its readers and writers share. */
#ifndef KM_TSUNAGI_PUZZLE_H
#define KM_TSUNAGI_PUZZLE_H

#include "kumimoji/tsunagi.h"
#include "port/bits.h"

/* The longest layout code: each cell with two walls and half a portal, and the other segments. */
enum { KM_LAYOUT_CODE_ROOM = 22 * KM_TSUNAGI_CELLS };

static inline bool km_cell_is(const km_tsunagi *board, int cell, km_cell_kind kind) {
    return board->cell[cell].kind == kind;
}

/* Whether a path could step straight from one to the other, whatever they hold. */
bool km_cells_touch(const km_tsunagi *board, int from, int to);

/* All empty, with no twist. */
void km_tsunagi_clear(km_tsunagi *board, int side);

/* Quicker than assignment, since these copy only what is in use. */
static inline void km_tsunagi_copy(km_tsunagi *to, const km_tsunagi *from) {
    memcpy(to, from,
           offsetof(km_tsunagi, cell) + sizeof *from->cell * (size_t)km_tsunagi_cell_count(from));
}

static inline void km_paths_copy(const km_tsunagi *board, km_paths *to, const km_paths *from) {
    memcpy(to, from, sizeof from->end + sizeof *from->cell * from->end[board->pair_count - 1]);
}

/* Between a cell and the next one, with KM_HEADING_RIGHT or KM_HEADING_DOWN. */
void km_put_wall(km_tsunagi *board, int cell, int heading);

/* Makes two cells partners: the stones of a pair, or with KM_NO_PAIR a portal. */
void km_put_partners(km_tsunagi *board, int one, int other, int pair);

/*
 * Works out which cells are off the board, and checks every rule that is not about the pairs.
 * FROZEN: the generator draws again when this fails, so a seed's board depends on these rules.
 */
km_code km_tsunagi_settle(km_context *context, km_tsunagi *board);

/* Fails with `code` for twists that cannot go together on a board of this side. */
km_code km_check_twists(km_context *context, km_code code, unsigned twists, int side);

bool km_is_outside_hexagon(int side, int cell);

/* Not what is off a shaped board, nor the corners that make a square into a hexagon. */
static inline bool km_is_on_board(const km_tsunagi *board, int cell) {
    if (board->hex && !board->shape) return !km_is_outside_hexagon(board->side, cell);
    return !board->cell[cell].off;
}

static inline bool km_is_on_border(int side, int cell) {
    return side < 3 || cell < side || cell >= side * (side - 1) || cell % side == 0 ||
           cell % side == side - 1;
}

/* FROZEN: the generator aims at it. */
static inline int km_most_sparse_pairs(int side) {
    return 2 * side / 3;
}

/* The cell's character in a layout code, where a portal shows as empty. */
char km_layout_symbol(const km_tsunagi_cell *cell);

/* "(row, col)", for messages. */
km_phrase km_cell_name(const km_tsunagi *board, int cell);

#endif
