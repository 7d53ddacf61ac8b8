/* Playing a nonogram. */
#include "base/bounds.h"
#include "nonogram/puzzle.h"
#include "nonogram/solve.h"

const char *const km_nonogram_action_names[] = {"fill", "mark", "clear", NULL};

km_code km_nonogram_start(km_context *context, const km_nonogram *puzzle, km_nonogram_game *game) {
    /* FROZEN: saved games depend on this, since it settles what a mistake is. */
    enum { START_BUDGET = 400000 };
    km_nonogram_solution solution;
    km_deduction deduction;
    KM_TRY(km_nonogram_solve_frozen(context, puzzle, START_BUDGET, &solution));
    if (solution.answers.status == KM_ANSWERS_IMPOSSIBLE)
        return KM_FAIL(context, KM_NO_ANSWER, "no picture meets these clues");
    km_deduce(puzzle, &deduction);
    game->puzzle = *puzzle;
    game->mistakes = 0;
    km_picture_copy(&game->sure, solution.answers.status == KM_ANSWERS_UNIQUE ? &solution.picture[0]
                                                                              : &deduction.cells);
    km_picture_copy(&game->cells, &puzzle->givens);
    return KM_OK;
}

static km_code check_nonogram_cell(km_context *context, const km_picture *picture,
                                   km_nonogram_cell cell) {
    return km_check_on_board(context, cell.row, cell.col, picture->height, picture->width);
}

/* The action that would leave a cell as it is. */
static km_nonogram_action state_of_cell(const km_picture *picture, km_nonogram_cell cell) {
    if (km_wide_has(picture->row[cell.row].filled, cell.col)) return KM_ACTION_FILL;
    return km_wide_has(picture->row[cell.row].blank, cell.col) ? KM_ACTION_MARK : KM_ACTION_CLEAR;
}

/* A given cell stays as it is. */
static void set_cell(km_nonogram_game *game, km_nonogram_action action, km_nonogram_cell cell) {
    km_cells *row = &game->cells.row[cell.row];

    if (state_of_cell(&game->puzzle.givens, cell) != KM_ACTION_CLEAR) return;
    if (action == KM_ACTION_FILL && !km_wide_has(row->filled, cell.col) &&
        km_wide_has(game->sure.row[cell.row].blank, cell.col) && game->mistakes < UINT32_MAX)
        game->mistakes++;
    *row = km_cells_forget(*row, km_wide_bit(cell.col));
    if (action == KM_ACTION_FILL || action == KM_ACTION_MARK)
        km_cells_set(row, cell.col, action == KM_ACTION_FILL);
}

km_code km_nonogram_act(km_context *context, km_nonogram_game *game, km_nonogram_action action,
                        km_nonogram_cell cell) {
    KM_TRY(check_nonogram_cell(context, &game->cells, cell));
    set_cell(game, action, cell);
    return KM_OK;
}

km_code km_nonogram_drag(km_context *context, km_nonogram_game *game, km_nonogram_action action,
                         km_nonogram_cell from, km_nonogram_cell to) {
    KM_TRY(check_nonogram_cell(context, &game->cells, from));
    KM_TRY(check_nonogram_cell(context, &game->cells, to));
    if (from.row != to.row && from.col != to.col)
        return KM_FAIL(context, KM_NOT_A_LINE,
                       "(%d, %d) and (%d, %d) share neither a row nor a column", from.row, from.col,
                       to.row, to.col);
    km_nonogram_action taken =
        action == KM_ACTION_CLEAR ? state_of_cell(&game->cells, from) : KM_ACTION_CLEAR;
    km_nonogram_cell cell;
    for (cell.row = km_min(from.row, to.row); cell.row <= km_max(from.row, to.row); cell.row++)
        for (cell.col = km_min(from.col, to.col); cell.col <= km_max(from.col, to.col); cell.col++)
            if (taken == action || state_of_cell(&game->cells, cell) == taken)
                set_cell(game, action, cell);
    return KM_OK;
}

bool km_nonogram_strip_is_met(const km_nonogram_game *game, int strip) {
    return km_strip_meets(km_picture_strip(&game->cells, strip).filled, &game->puzzle.clue[strip]);
}

uint64_t km_nonogram_runs_done(const km_nonogram_game *game, int strip) {
    return km_settled_runs(&game->puzzle.clue[strip], km_strip_length(&game->cells, strip),
                           km_picture_strip(&game->cells, strip));
}

bool km_nonogram_is_solved(const km_nonogram_game *game) {
    for (int strip = 0; strip < game->cells.height + game->cells.width; strip++)
        if (!km_nonogram_strip_is_met(game, strip)) return false;
    return true;
}

static bool hint_in_strip(const km_nonogram_game *game, int strip, km_nonogram_hint *hint) {
    km_cells cells = km_picture_strip(&game->cells, strip),
             sure = km_picture_strip(&game->sure, strip),
             given = km_picture_strip(&game->puzzle.givens, strip);
    km_cells forced = {km_wide_or(km_wide_without(cells.filled, sure.blank), given.filled),
                       km_wide_or(km_wide_without(cells.blank, sure.filled), given.blank)};
    if (!km_solve_strip(&game->puzzle.clue[strip], km_strip_length(&game->cells, strip), &forced))
        return false;
    km_cells found = km_cells_beyond(forced, cells);
    if (!km_wide_any(km_cells_known(found))) return false;
    bool filled = km_wide_any(found.filled);
    int cell = km_wide_pop(filled ? &found.filled : &found.blank), height = game->cells.height;
    *hint =
        (km_nonogram_hint){{strip < height ? strip : cell, strip < height ? cell : strip - height},
                           filled,
                           strip >= height};
    return true;
}

bool km_nonogram_find_hint(const km_nonogram_game *game, km_nonogram_hint *hint) {
    if (km_nonogram_is_solved(game)) return false;
    for (int strip = 0; strip < game->cells.height + game->cells.width; strip++)
        if (hint_in_strip(game, strip, hint)) return true;
    return false;
}
