/* A game of Tsunagi: strokes, undo, restart and hints. */
#include "tsunagi/game.h"

#include "base/memory.h"
#include "tsunagi/drawing.h"
#include "tsunagi/explosion.h"
#include "tsunagi/solver.h"

size_t km_tsunagi_game_size(void) {
    return sizeof(km_tsunagi_room);
}

const km_tsunagi *km_tsunagi_game_board(const km_tsunagi_game *game) {
    return &game->board;
}

const km_drawing *km_tsunagi_game_drawing(const km_tsunagi_game *game) {
    return &game->drawing;
}

uint32_t km_tsunagi_game_strokes(const km_tsunagi_game *game) {
    return game->strokes;
}

int km_tsunagi_game_undos(const km_tsunagi_game *game) {
    return game->undos;
}

bool km_tsunagi_game_hinted(const km_tsunagi_game *game) {
    return game->hinted;
}

int km_tsunagi_strokes_left(const km_tsunagi_game *game) {
    return game->board.strokes ? game->board.strokes - (int)game->strokes : -1;
}

int km_tsunagi_strokes_to_explosion(const km_tsunagi_game *game) {
    int period = km_explosion_period(&game->board, (km_explosions)game->explosions);
    return period ? period - (int)(game->strokes % (uint32_t)period) : -1;
}

int km_tsunagi_game_blasted(const km_tsunagi_game *game, const uint16_t **cells) {
    *cells = game->blasted;
    return game->blasted_count;
}

static bool is_mid_stroke(const km_tsunagi_game *game) {
    return game->drawing.pair != KM_NO_PAIR;
}

/* Ends a move that was no stroke. */
static void settle_paths(km_tsunagi_game *game) {
    game->settled = game->drawing.paths;
    game->blasted_count = 0;
}

km_code km_tsunagi_start(km_context *context, const km_tsunagi *board, const km_span *answer,
                         bool hints, km_explosions explosions, km_tsunagi_game *game) {
    km_paths paths = {{0}, {0}};
    if (answer) KM_TRY(km_tsunagi_read_answer(context, board, *answer, &paths));
    game->board = *board;
    game->answer = paths;
    game->has_answer = answer != NULL;
    game->hints = hints;
    game->hinted = false;
    game->explosions = (uint8_t)explosions;
    game->undos = 0;
    game->strokes = 0;
    km_drawing_start(&game->drawing, NULL);
    settle_paths(game);
    return KM_OK;
}

km_code km_tsunagi_open_lines(km_context *context, km_tsunagi_game *game, km_span code) {
    KM_TRY(km_kept_decode(context, &game->board, code, &game->drawing.paths));
    settle_paths(game);
    return KM_OK;
}

bool km_tsunagi_is_solved(const km_tsunagi_game *game) {
    if (!km_paths_are_solved(&game->board, &game->settled)) return false;
    if (!game->has_answer) return true;
    char drawn[KM_TSUNAGI_CELLS], wanted[KM_TSUNAGI_CELLS];
    km_write_answer(&(km_writer){drawn, sizeof drawn, 0}, &game->board, &game->settled);
    km_write_answer(&(km_writer){wanted, sizeof wanted, 0}, &game->board, &game->answer);
    return memcmp(drawn, wanted, (size_t)km_tsunagi_cell_count(&game->board)) == 0;
}

static bool is_out_of_strokes(const km_tsunagi_game *game) {
    return game->board.strokes && game->strokes >= game->board.strokes;
}

bool km_tsunagi_is_spent(const km_tsunagi_game *game) {
    return is_out_of_strokes(game) && !km_tsunagi_is_solved(game);
}

bool km_tsunagi_is_over(const km_tsunagi_game *game) {
    return is_out_of_strokes(game) || km_tsunagi_is_solved(game);
}

static km_code check_not_over(km_context *context, const km_tsunagi_game *game) {
    if (!km_tsunagi_is_over(game)) return KM_OK;
    return KM_FAIL(context, KM_OVER, "the game is over, and can only be restarted");
}

static km_code check_between_strokes(km_context *context, const km_tsunagi_game *game) {
    if (!is_mid_stroke(game)) return KM_OK;
    return KM_FAIL(context, KM_MID_STROKE, "a stroke is under way; lift first");
}

static km_code check_awaits_stroke(km_context *context, const km_tsunagi_game *game) {
    KM_TRY(check_between_strokes(context, game));
    return check_not_over(context, game);
}

/* A game is never over during a stroke. */
static km_code check_mid_stroke(km_context *context, const km_tsunagi_game *game) {
    if (is_mid_stroke(game)) return KM_OK;
    KM_TRY(check_not_over(context, game));
    return KM_FAIL(context, KM_NO_STROKE, "no stroke is under way; press a stone or a line first");
}

void km_push_undo(km_tsunagi_game *game, const km_paths *paths) {
    size_t size = km_kept_packed_size(&game->board);
    if (game->undos == KM_MAX_UNDOS) {
        game->undos--;
        memmove(game->undo, game->undo + size, game->undos * size);
    }
    km_kept_pack(game->undo + game->undos * size, &game->board, paths);
    game->undos++;
}

km_code km_tsunagi_press(km_context *context, km_tsunagi_game *game, int row, int col) {
    int cell;
    KM_TRY(km_cell_to_draw(context, &game->board, row, col, &cell));
    KM_TRY(check_awaits_stroke(context, game));
    km_drawing_press(&game->board, &game->drawing, cell);
    if (!is_mid_stroke(game))
        return KM_FAIL(
            context, KM_CANNOT_DRAW,
            "a stroke cannot begin at (%d, %d); press a stone, or a line away from a bridge", row,
            col);
    game->blasted_count = 0;
    return KM_OK;
}

km_code km_tsunagi_drag_finger(km_context *context, km_tsunagi_game *game, int row, int col) {
    km_square finger = {row, col};
    KM_TRY(km_check_finger(context, &game->board, &game->drawing, finger));
    KM_TRY(check_mid_stroke(context, game));
    if (km_drawing_follow_finger(&game->board, &game->drawing, finger)) return KM_OK;
    return KM_FAIL(context, KM_CANNOT_DRAW, "the line cannot go towards (%d, %d)", row, col);
}

/* For a stroke that has changed the paths. */
static void count_stroke(km_tsunagi_game *game) {
    km_paths earlier = game->settled;
    game->settled = game->drawing.paths;
    game->strokes += game->strokes < UINT32_MAX;
    if (km_tsunagi_is_solved(game)) return;
    km_blast_site site = {&game->board, game->strokes, &game->drawing.paths, game->blasted,
                          &game->blasted_count};
    if (km_explode_if_due(&site, (km_explosions)game->explosions)) {
        game->settled = game->drawing.paths;
        game->undos = 0;
    } else {
        km_push_undo(game, &earlier);
    }
}

km_code km_tsunagi_lift(km_context *context, km_tsunagi_game *game) {
    KM_TRY(check_mid_stroke(context, game));
    km_drawing_let_go(&game->board, &game->drawing);
    if (!km_paths_are_equal(&game->board, &game->drawing.paths, &game->settled)) count_stroke(game);
    return KM_OK;
}

km_code km_tsunagi_cancel(km_context *context, km_tsunagi_game *game) {
    KM_TRY(check_mid_stroke(context, game));
    km_drawing_start(&game->drawing, &game->settled);
    return KM_OK;
}

km_code km_tsunagi_undo(km_context *context, km_tsunagi_game *game) {
    KM_TRY(check_awaits_stroke(context, game));
    if (!game->undos) return KM_FAIL(context, KM_NOTHING_TO_UNDO, "there is nothing to undo");
    game->undos--;
    km_kept_unpack(game->undo + game->undos * km_kept_packed_size(&game->board), &game->board,
                   &game->drawing.paths);
    settle_paths(game);
    return KM_OK;
}

km_code km_tsunagi_restart(km_context *context, km_tsunagi_game *game) {
    KM_TRY(check_between_strokes(context, game));
    if (km_paths_size(&game->board, &game->settled)) km_push_undo(game, &game->settled);
    game->strokes = 0;
    game->hinted = false;
    km_drawing_start(&game->drawing, NULL);
    settle_paths(game);
    return KM_OK;
}

/* Whether a joined path is the answer's, drawn from either stone. */
static bool path_follows_answer(const km_tsunagi_game *game, const km_paths *answer, int pair) {
    const uint16_t *path = km_path_cells(&game->settled, pair);
    const uint16_t *wanted = km_path_cells(answer, pair);
    int size = km_path_size(answer, pair);
    if (km_path_size(&game->settled, pair) != size) return false;
    for (int at = 0; at < size; at++)
        if (path[path[0] == wanted[0] ? at : size - 1 - at] != wanted[at]) return false;
    return true;
}

static int pair_to_hint(const km_tsunagi_game *game, const km_paths *answer) {
    for (int pair = 0; pair < game->board.pair_count; pair++)
        if (!km_path_is_joined(&game->board, &game->settled, pair)) return pair;
    for (int pair = 0; pair < game->board.pair_count; pair++)
        if (!path_follows_answer(game, answer, pair)) return pair;
    return KM_NO_PAIR;
}

static km_code hint_from(km_context *context, km_tsunagi_game *game, const km_paths *answer) {
    int pair = pair_to_hint(game, answer);
    if (pair == KM_NO_PAIR) return KM_FAIL(context, KM_NO_HINT, "every line is the answer's");
    const uint16_t *wanted = km_path_cells(answer, pair);
    km_push_undo(game, &game->settled);
    km_drawing_press(&game->board, &game->drawing, wanted[0]);
    for (int at = 1; at < km_path_size(answer, pair); at++)
        if (at == km_path_size(&game->drawing.paths, pair)) /* else a portal has gone ahead */
            km_drawing_drag(&game->board, &game->drawing, wanted[at]);
    km_drawing_let_go(&game->board, &game->drawing);
    settle_paths(game);
    game->hinted = true;
    return KM_OK;
}

static km_code hint_by_search(km_context *context, km_tsunagi_game *game,
                              km_tsunagi_solution *solution) {
    KM_TRY(km_tsunagi_solve_frozen(context, &game->board, solution));
    if (solution->answers.found) return hint_from(context, game, &solution->paths[0]);
    return KM_FAIL(context, KM_NO_ANSWER, "there is no hint: solving the board gives \"%s\"",
                   km_answers_names[solution->answers.status]);
}

km_code km_tsunagi_hint(km_context *context, km_tsunagi_game *game) {
    KM_TRY(check_awaits_stroke(context, game));
    if (!game->hints) return KM_FAIL(context, KM_NO_HINT, "a hint needs a game started with hints");
    if (game->has_answer) return hint_from(context, game, &game->answer);
    km_tsunagi_solution *solution = km_allocate(context, sizeof *solution);
    if (!solution) return KM_NO_MEMORY;
    km_code code = hint_by_search(context, game, solution);
    km_release(context, solution, sizeof *solution);
    return code;
}
