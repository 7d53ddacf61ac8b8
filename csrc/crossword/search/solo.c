/* A computer playing a game alone. */
#include "base/memory.h"
#include "base/slices.h"
#include "crossword/search/thought.h"

static km_code take_solo_step(km_context *context, km_thought *thought, km_game *game,
                              km_style style, bool *taken) {
    style = km_whole_style(style, &game->settings, KM_NO_TIER);
    km_thought_begin(thought, game, (km_situation){style, true, true, NULL, INT32_MAX, KM_PATIENT});
    if (style.strength != KM_EXPERT && km_needs_rebuilding(game))
        thought->step = km_rebuild_step(game);
    else
        KM_TRY(km_run_slice(context, km_thought_advance, thought, INT64_MAX));
    if (style.strength != KM_CLASSIC) thought->step = km_or_trade_a_wild(game, thought->step);
    km_tiles word;
    km_move move = km_move_of_step(&thought->step, &thought->solver.solution.grid, &word);
    *taken = km_game_apply(NULL, game, &move) == KM_OK;
    if (*taken) km_tell_move(context, &move);
    return KM_OK;
}

km_code km_game_take_hint(km_context *context, km_game *game, km_style style, km_step *step,
                          bool *taken) {
    km_thought *thought = km_allocate(context, sizeof *thought);
    if (!thought) return KM_NO_MEMORY;
    km_code code = take_solo_step(context, thought, game, style, taken);
    if (code == KM_OK) *step = thought->step;
    km_release(context, thought, sizeof *thought);
    return code;
}

km_code km_game_autoplay(km_context *context, km_game *game, km_style style) {
    enum { STEPS_BETWEEN_STOP_CHECKS = 64 };
    km_thought *thought = km_allocate(context, sizeof *thought);
    if (!thought) return KM_NO_MEMORY;
    km_code code = KM_OK;
    bool taken = true;
    for (int steps = 1; taken && code == KM_OK; steps++) {
        code = take_solo_step(context, thought, game, style, &taken);
        if (code == KM_OK && steps % STEPS_BETWEEN_STOP_CHECKS == 0) code = km_check_stop(context);
    }
    km_release(context, thought, sizeof *thought);
    return code;
}
