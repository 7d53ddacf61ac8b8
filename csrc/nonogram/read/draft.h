/* Gathering clues where the size is known only once they are all read. */
#ifndef KM_NONOGRAM_READ_DRAFT_H
#define KM_NONOGRAM_READ_DRAFT_H

#include "nonogram/puzzle.h"

/* Until it is finished, the puzzle has its columns' clues in the second half of its room. */
typedef struct {
    km_nonogram *puzzle;
    int count[2]; /* of rows, and of columns */
} km_clue_draft;

/* Gives an empty clue to fill. */
km_code km_clue_draft_add(km_context *context, km_clue_draft *draft, bool is_column,
                          km_clue **clue);

/* Passes on the result of filling that clue, with its row or column named in any error. */
km_code km_blame_last_clue(km_context *context, const km_clue_draft *draft, bool is_column,
                           km_code code);

km_code km_clue_draft_finish(km_context *context, const km_clue_draft *draft);

#endif
