#include "nonogram/read/draft.h"

km_code km_clue_draft_add(km_context *context, km_clue_draft *draft, bool is_column,
                          km_clue **clue) {
    KM_TRY(km_check_nonogram_size(context, draft->count[is_column] + 1, 1));
    *clue = &draft->puzzle->clue[is_column * KM_MAX_NONOGRAM_SIDE + draft->count[is_column]++];
    (*clue)->count = 0;
    return KM_OK;
}

km_code km_blame_last_clue(km_context *context, const km_clue_draft *draft, bool is_column,
                           km_code code) {
    if (code == KM_OK) return KM_OK;
    return KM_WRAP(context, code, "%s %d", is_column ? "column" : "row",
                   draft->count[is_column] - 1);
}

km_code km_clue_draft_finish(km_context *context, const km_clue_draft *draft) {
    km_nonogram *puzzle = draft->puzzle;
    int height = draft->count[false], width = draft->count[true];
    KM_TRY(km_check_nonogram_size(context, width, height));
    km_picture_clear(&puzzle->givens, width, height);
    memmove(puzzle->clue + height, puzzle->clue + KM_MAX_NONOGRAM_SIDE,
            sizeof(km_clue) * (size_t)width);
    return KM_OK;
}
