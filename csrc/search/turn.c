/* The steps of a computer, alone and in a party. */
#include "kumimoji/judge.h"
#include "rules/line.h"
#include "rules/seats.h"
#include "search/classic.h"

enum { STEPS_IN_A_TURN = 8 };

const char *const km_step_names[] = {"rebuilt", "laid", "drew", "traded", "done", "resigned", NULL};

static km_move move_of_step(const km_step *step, km_tiles *word) {
    static const km_move_kind moves[] = {KM_LIFT_ALL, KM_LAY,      KM_DRAW,
                                         KM_TRADE,    KM_END_TURN, KM_RESIGN};
    word->count = step->laying.word.length;
    memcpy(word->tile, step->laying.word.letter, KM_MAX_WORD);
    return (km_move){.kind = moves[step->kind],
                     .word = word,
                     .at = step->at,
                     .square = step->laying.start,
                     .direction = step->laying.direction};
}

static bool needs_rebuilding(const km_game *game) {
    return game->grid.count > 0 && !km_is_sound(&game->grid, game->settings.diagonals);
}

static km_step trade_step(const km_game *game, int at) {
    return (km_step){
        .kind = KM_TRADED, .at = at, .tile = at < 0 ? KM_NO_TILE : game->hand.tile[at]};
}

/* For a table that is empty or sound. The rules may still refuse the step. */
static km_step next_step(const km_game *game) {
    km_step step = {.kind = game->hand.count ? KM_LAID : KM_DREW};
    if (game->hand.count && !km_classic_laying(game, &step.laying))
        return trade_step(game, km_classic_trade(game));
    return step;
}

bool km_game_take_hint(km_game *game, km_strength strength, km_step *step) {
    (void)strength;
    km_tiles word;
    *step = needs_rebuilding(game) ? (km_step){.kind = KM_REBUILT} : next_step(game);
    km_move move = move_of_step(step, &word);
    return km_game_apply(NULL, game, &move) == KM_OK;
}

void km_game_autoplay(km_game *game, km_strength strength) {
    for (km_step step; km_game_take_hint(game, strength, &step);) continue;
}

km_strength km_mover_strength(const km_party *party) {
    km_strength strength = km_party_seat(party, party->standing.turn).strength;
    return strength == KM_PERSON ? KM_CLASSIC : strength;
}

static bool apply_step(km_party *party, const km_step *step) {
    km_tiles word;
    km_move move = move_of_step(step, &word);
    return km_party_apply(NULL, party, &move) == KM_OK;
}

void km_replay_step(km_party *party, const km_plan *plan, int index) {
    apply_step(party, &plan->step[index]);
}

static bool take_step(km_party *party, km_plan *plan, km_step step) {
    int out_before = party->standing.out.count;
    if (!apply_step(party, &step)) return false;
    step.out = party->standing.out.count > out_before;
    plan->step[plan->count++] = step;
    return true;
}

static bool lay_or_trade(km_party *party, km_plan *plan) {
    if (party->game.hand.count == 0) return false;
    km_step step = next_step(&party->game);
    return take_step(party, plan,
                     step.kind == KM_TRADED && step.at < 0 ? trade_step(&party->game, 0) : step);
}

static bool should_resign(const km_party *party) {
    const km_game *game = &party->game;
    km_laying laying;
    if (km_game_left(game) >= KM_TRADE_TAKES) return false;
    if (km_check_end_turn(NULL, party) != KM_OK) return true;
    return !party->standing.last_round && game->hand.count && !km_party_has_laid(party) &&
           !km_classic_laying(game, &laying);
}

km_code km_computer_turn(km_context *context, km_party *party, km_strength strength,
                         km_plan *plan) {
    (void)strength;
    KM_TRY(km_party_check_not_over(context, party));
    plan->count = 0;
    if (needs_rebuilding(&party->game)) take_step(party, plan, (km_step){.kind = KM_REBUILT});
    while (plan->count < STEPS_IN_A_TURN && take_step(party, plan, next_step(&party->game)))
        continue;
    while (km_check_end_turn(NULL, party) != KM_OK && lay_or_trade(party, plan)) continue;
    take_step(party, plan, (km_step){.kind = should_resign(party) ? KM_RESIGNED : KM_DONE});
    return KM_OK;
}
