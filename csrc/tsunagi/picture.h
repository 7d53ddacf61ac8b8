/* What the text and the SVG of a board share. */
#ifndef KM_TSUNAGI_PICTURE_H
#define KM_TSUNAGI_PICTURE_H

#include "base/svg.h"
#include "kumimoji/tsunagi_text.h"
#include "tsunagi/board.h"

/* Not what is off a shaped board, nor the corners that make a square into a hexagon. */
static inline bool km_is_pictured(const km_tsunagi *board, int cell) {
    if (board->hex && !board->shape) return !km_is_outside_hexagon(board->side, cell);
    return !board->cell[cell].off;
}

/* In rows down and half cells across: each row of hexagons lies half a cell right of the last. */
static inline km_point km_picture_place(const km_tsunagi *board, int cell) {
    int row = cell / board->side;
    return (km_point){2 * (cell % board->side) + (board->hex ? row : 0), row};
}

/* The way to a neighbour, in the same units. */
static inline km_point km_picture_step(const km_tsunagi *board, int heading) {
    static const km_point steps[KM_HEADINGS] = {{0, -1}, {2, -1}, {2, 0}, {0, 1}, {-2, 1}, {-2, 0}};
    km_point step = steps[heading];
    return (km_point){step.x + (board->hex ? step.y : 0), step.y};
}

/* The least and greatest places of the cells that are pictured. */
static inline void km_picture_bounds(const km_tsunagi *board, km_point *low, km_point *high) {
    *low = *high = km_picture_place(board, board->first_stone[0]);
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++) {
        km_point at = km_picture_place(board, cell);
        if (!km_is_pictured(board, cell)) continue;
        if (at.x < low->x) low->x = at.x;
        if (at.y < low->y) low->y = at.y;
        if (at.x > high->x) high->x = at.x;
        if (at.y > high->y) high->y = at.y;
    }
}

/* The heading from one cell of a line to the next, or -1 for the jump through a portal. */
static inline int km_picture_heading(const km_tsunagi *board, int from, int to) {
    bool jumps = board->cell[from].kind == KM_CELL_PORTAL && board->cell[from].partner == to;
    return jumps ? -1 : km_heading_to(board, from, to);
}

/* The rules that no cell shows, such as "boom every 3, stroke limit 9"; or nothing. */
void km_write_stroke_rules(km_writer *out, const km_tsunagi *board);

#endif
