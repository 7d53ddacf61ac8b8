/* Where a Tsunagi board's cells and paths lie, in units of one cell, with y downwards. */
#ifndef KUMIMOJI_TSUNAGI_GEOMETRY_H
#define KUMIMOJI_TSUNAGI_GEOMETRY_H

#include "kumimoji/move.h"
#include "kumimoji/tsunagi.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    double x, y;
} km_spot;

/* Of any square, on the board or beyond it. */
KM_API km_spot km_cell_centre(const km_tsunagi *board, km_square square);

/* The square under a spot, as if the board went on for ever. False past KM_MAX_COORDINATE. */
KM_API bool km_cell_under(const km_tsunagi *board, km_spot spot, km_square *square);

/* The cell that is shown on a square, or KM_NO_CELL. A wrapped board has a ring of ghost cells. */
KM_API int km_cell_shown(const km_tsunagi *board, km_square square);

/* The rows and the columns up to the last that has a cell on the board. */
KM_API km_square km_tsunagi_extent(const km_tsunagi *board);

/*
 * An unbroken part of a path, as the squares to draw it through. It breaks at a portal, and at a
 * seam, where each part reaches one square past the edge.
 */
typedef struct {
    int pair, count;
    int next; /* a place in the paths, where the following one begins */
    struct {
        int8_t row, col;
    } square[KM_TSUNAGI_CELLS + 2];
} km_segment;

/* `segment` starts with a `pair` and a `next` of 0. False if there are no more. */
KM_API bool km_next_segment(const km_tsunagi *board, const km_paths *paths, km_segment *segment);

#ifdef __cplusplus
}
#endif
#endif
