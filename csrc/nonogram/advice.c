/* The easiest thing that a player could see next. The reasons are tried in order. */
#include "base/memory.h"
#include "nonogram/deduce.h"

enum { MOST_CELLS_SUPPOSED = 1500 };

typedef struct {
    const km_nonogram_game *game;
    km_nonogram_advice *advice;
    bool is_only_answer;
    km_picture answer; /* one that suits the player's cells, if any does; or else what is sure */
    km_nonogram tried;
    km_nonogram_solution solution;
    km_reasoning now, trial;
} nonogram_adviser;

static bool is_whole_picture(const km_picture *picture) {
    for (int row = 0; row < picture->height; row++)
        if (km_wide_count(km_cells_known(picture->row[row])) < picture->width) return false;
    return true;
}

static km_code choose_reference(km_context *context, nonogram_adviser *adviser) {
    const km_nonogram_game *game = adviser->game;
    km_nonogram_solution *solution = &adviser->solution;
    km_picture_copy(&adviser->answer, &game->sure);
    adviser->is_only_answer = is_whole_picture(&game->sure);
    if (adviser->is_only_answer) return KM_OK;
    adviser->tried = game->puzzle;
    km_picture_copy(&adviser->tried.givens, &game->cells);
    KM_TRY(km_nonogram_solve(context, &adviser->tried, KM_NONOGRAM_BUDGET, solution));
    if (solution->answers.status == KM_ANSWERS_IMPOSSIBLE)
        KM_TRY(km_nonogram_solve(context, &game->puzzle, KM_NONOGRAM_BUDGET, solution));
    adviser->is_only_answer = solution->answers.status == KM_ANSWERS_UNIQUE;
    if (solution->answers.found) km_picture_copy(&adviser->answer, &solution->picture[0]);
    return KM_OK;
}

static void advise_cell(km_nonogram_advice *advice, km_nonogram_reason reason, int row, int col,
                        bool filled) {
    *advice = (km_nonogram_advice){reason, row, km_wide_bit(col), filled, false};
}

/* Given `sure`, those that every answer rules out. Otherwise those that one answer does. */
static bool advise_on_mistake(const nonogram_adviser *adviser, const km_picture *right) {
    const km_picture *cells = &adviser->game->cells;
    for (int row = 0; row < cells->height; row++) {
        km_strip unfilled = km_wide_and(cells->row[row].blank, right->row[row].filled);
        km_strip wrong = km_wide_and(cells->row[row].filled, right->row[row].blank);
        bool filled = !km_wide_any(wrong);
        if (filled && !km_wide_any(unfilled)) continue;
        advise_cell(adviser->advice, KM_REASON_MISTAKE, row,
                    km_wide_pop(filled ? &unfilled : &wrong), filled);
        return true;
    }
    return false;
}

/* Its `cells` are empty if the strip gives nothing. */
static km_nonogram_advice advice_from_strip(const km_nonogram_game *game, int strip) {
    const km_clue *clue = &game->puzzle.clue[strip];
    int length = km_strip_length(&game->cells, strip);
    km_cells known = km_picture_strip(&game->cells, strip), forced = known, alone = km_no_cells();
    km_nonogram_advice advice = {KM_REASON_OUT_OF_REACH, strip, km_wide_of(0), false, true};
    if (!km_solve_strip(clue, length, &forced) || !km_solve_strip(clue, length, &alone))
        return advice;
    km_cells found = km_cells_beyond(forced, known);
    km_strip overlap = km_wide_and(found.filled, alone.filled);
    advice.filled = km_wide_any(found.filled);
    advice.cells = km_wide_any(overlap) ? overlap : advice.filled ? found.filled : found.blank;
    if (km_strip_meets(known.filled, clue))
        advice.reason = clue->count ? KM_REASON_FINISHED_LINE : KM_REASON_EMPTY_LINE;
    else if (km_wide_count(km_cells_known(alone)) == length && advice.filled)
        advice.reason = KM_REASON_FULL_LINE;
    else if (advice.filled)
        advice.reason = km_wide_any(overlap) ? KM_REASON_OVERLAP : KM_REASON_MUST_COVER;
    return advice;
}

/* Of equal reasons, that which settles most cells. */
static bool advise_on_one_strip(const nonogram_adviser *adviser) {
    const km_nonogram_game *game = adviser->game;
    km_nonogram_advice *best = adviser->advice;
    int most = 0;
    for (int strip = 0; strip < game->cells.height + game->cells.width; strip++) {
        km_nonogram_advice advice = advice_from_strip(game, strip);
        int count = km_wide_count(advice.cells);
        if (!count || (most && advice.reason > best->reason) ||
            (most >= count && advice.reason == best->reason))
            continue;
        *best = advice;
        most = count;
    }
    return most > 0;
}

static km_strip open_cells_of_row(const km_picture *cells, int row) {
    return km_wide_without(km_strip_all(cells->width), km_cells_known(cells->row[row]));
}

/* The cell whose wrong value fails soonest. */
static bool advise_by_supposing(nonogram_adviser *adviser) {
    const km_nonogram_game *game = adviser->game;
    int fewest = INT32_MAX, tries = 0;
    if (!km_reason_from(&game->puzzle, &game->cells, &adviser->now)) return false;
    for (int row = 0; row < game->cells.height; row++)
        for (km_strip open = open_cells_of_row(&game->cells, row);
             km_wide_any(open) && tries++ < MOST_CELLS_SUPPOSED;) {
            km_nonogram_cell cell = {row, km_wide_pop(&open)};
            bool filled = km_wide_has(adviser->answer.row[row].filled, cell.col);
            if (km_reason_on(&game->puzzle, &adviser->now, cell, !filled, &adviser->trial) ||
                adviser->trial.rounds >= fewest)
                continue;
            fewest = adviser->trial.rounds;
            advise_cell(adviser->advice, KM_REASON_CONTRADICTION, row, cell.col, filled);
        }
    return fewest < INT32_MAX;
}

static bool advise_from_answer(const nonogram_adviser *adviser) {
    const km_picture *cells = &adviser->game->cells;
    for (int row = 0; row < cells->height; row++) {
        km_strip wanted =
            km_wide_and(open_cells_of_row(cells, row), adviser->answer.row[row].filled);
        if (!km_wide_any(wanted)) continue;
        advise_cell(adviser->advice, adviser->is_only_answer ? KM_REASON_SEARCH : KM_REASON_CHOICE,
                    row, km_wide_pop(&wanted), true);
        return true;
    }
    return false;
}

km_code km_nonogram_advise(km_context *context, const km_nonogram_game *game,
                           km_nonogram_advice *advice, bool *found) {
    *found = false;
    if (km_nonogram_is_solved(game)) return KM_OK;
    nonogram_adviser *adviser = km_allocate(context, sizeof *adviser);
    if (!adviser) return KM_NO_MEMORY;
    adviser->game = game;
    adviser->advice = advice;
    *found = advise_on_mistake(adviser, &game->sure);
    km_code code = *found ? KM_OK : choose_reference(context, adviser);
    *found =
        *found || (code == KM_OK &&
                   (advise_on_mistake(adviser, &adviser->answer) || advise_on_one_strip(adviser) ||
                    advise_by_supposing(adviser) || advise_from_answer(adviser)));
    km_release(context, adviser, sizeof *adviser);
    return code;
}

km_code km_nonogram_search_hint(km_context *context, const km_nonogram_game *game,
                                km_nonogram_hint *hint, bool *found) {
    km_picture answer;
    km_picture_copy(&answer, &game->sure);
    *found = false;
    if (km_nonogram_is_solved(game)) return KM_OK;
    km_code code =
        is_whole_picture(&answer) ? KM_OK : km_nonogram_answer(context, &game->puzzle, &answer);
    if (code != KM_OK) return code == KM_NOT_UNIQUE ? KM_OK : code;
    for (int row = 0; row < answer.height && !*found; row++) {
        km_cells lacking = km_cells_beyond(answer.row[row], game->cells.row[row]);
        km_strip wrong = km_wide_and(lacking.blank, game->cells.row[row].filled);
        bool filled = km_wide_any(lacking.filled);
        *found = filled || km_wide_any(wrong);
        if (*found)
            *hint = (km_nonogram_hint){
                {row, km_wide_pop(filled ? &lacking.filled : &wrong)}, filled, false};
    }
    return KM_OK;
}
