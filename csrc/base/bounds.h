/* The check of a cell that both sibling puzzles make. */
#ifndef KM_BASE_BOUNDS_H
#define KM_BASE_BOUNDS_H

#include "kumimoji/context.h"

static inline km_code km_check_on_board(km_context *context, int row, int col, int height,
                                        int width) {
    if (row >= 0 && row < height && col >= 0 && col < width) return KM_OK;
    return KM_FAIL(context, KM_OFF_BOARD,
                   "(%d, %d) is off the board, which runs from (0, 0) to (%d, %d)", row, col,
                   height - 1, width - 1);
}

#endif
