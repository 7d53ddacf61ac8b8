#include "crossword/study/episode.h"

#include "crossword/rules/moves.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"
#include "crossword/study/playout.h"
#include "kumimoji/solver.h"

enum { REARRANGING_NODES = 2000 };

static int count_held(const km_game *game) {
    return game->hand.count + game->grid.count;
}

static void allow_actions(const km_course *course, km_episode *episode) {
    const km_game *game = &episode->game;
    int8_t *allowed = episode->allowed;
    int kinds = km_tile_kinds(course);
    bool may_trade = km_game_left(game) >= KM_TRADE_TAKES, has_tiles = game->hand.count > 0;
    allowed[KM_ACT_WAIT] = (int8_t)km_has_rivals(course);
    allowed[KM_ACT_DRAW] = (int8_t)!has_tiles;
    allowed[KM_ACT_RESIGN] = (int8_t)(has_tiles && !may_trade);
    allowed[KM_ACT_REARRANGE] = (int8_t)(has_tiles && episode->tiles_unsolved != count_held(game));
    for (int at = 0; may_trade && at < game->hand.count; at++)
        allowed[KM_FIRST_TRADE + km_kind_of_tile(kinds, game->hand.tile[at])] = true;
    memset(allowed + KM_FIRST_TRADE + kinds, true, (size_t)episode->laying_count);
}

static km_code list_choices(km_context *context, const km_course *course, km_episode *episode) {
    const km_game *game = &episode->game;
    memset(episode->allowed, false, (size_t)km_action_count(course));
    episode->laying_count = 0;
    if (episode->end == KM_TERMINATED) return KM_OK;
    if (game->hand.count)
        KM_TRY(km_layings(context, game, km_settings_vocabulary(&game->settings), episode->laying,
                          course->most_layings, false, &episode->laying_count));
    allow_actions(course, episode);
    return KM_OK;
}

km_code km_episode_start(km_context *context, const km_course *course, const km_deal *deal,
                         km_episode *episode) {
    if (km_has_rivals(course)) {
        KM_TRY(km_race_start(context, deal, course->seat, course->seat_count, &episode->race));
        km_party_seat_game(&episode->race.party, KM_LEARNER, &episode->game);
    } else {
        km_game_start(deal, &episode->game);
    }
    episode->end = KM_UNDER_WAY;
    episode->steps = episode->ticks = episode->tiles_unsolved = episode->reward = 0;
    return list_choices(context, course, episode);
}

/* What an action comes to: a move, or if `is_move` is false a tick in which nothing is done. */
typedef struct {
    bool is_move;
    km_move move;
    km_tiles word;
    km_solution solution;
} chosen_move;

static km_code choose_crossword(km_context *context, km_episode *episode, chosen_move *chosen) {
    const km_game *game = &episode->game;
    km_tiles held = {0};
    km_add_holdings(&held, &game->hand, &game->grid);
    km_solve_options options = km_solve_default(game->settings.lexicon, &held);
    options.words = km_settings_vocabulary(&game->settings);
    options.diagonals = game->settings.diagonals;
    options.budget = REARRANGING_NODES;
    KM_TRY(km_solve(context, &options, &chosen->solution));
    chosen->move = (km_move){.kind = KM_ARRANGE, .grid = &chosen->solution.grid};
    chosen->is_move = chosen->solution.status == KM_SOLVED;
    if (!chosen->is_move) episode->tiles_unsolved = held.count;
    return KM_OK;
}

static km_move trade_of_kind(const km_course *course, const km_tiles *hand, int kind) {
    km_move trade = {.kind = KM_TRADE};
    for (int kinds = km_tile_kinds(course); km_kind_of_tile(kinds, hand->tile[trade.at]) != kind;)
        trade.at++;
    return trade;
}

static km_move draw_or_finish(const km_course *course, const km_episode *episode) {
    bool can_draw = km_has_rivals(course) ? km_bag_goes_round(&episode->race.party)
                                          : km_game_left(&episode->game) > 0;
    return (km_move){.kind = can_draw ? KM_DRAW : KM_FINISH};
}

static km_code choose_action_move(km_context *context, const km_course *course, km_episode *episode,
                                  int action, chosen_move *chosen) {
    int laying = action - km_first_laying(course);
    chosen->is_move = action != KM_ACT_WAIT && episode->allowed[action];
    chosen->move = (km_move){.kind = KM_RESIGN};
    if (!chosen->is_move) return KM_OK;
    if (action == KM_ACT_REARRANGE) return choose_crossword(context, episode, chosen);
    if (laying >= 0) {
        km_step step = {.kind = KM_LAID, .laying = episode->laying[laying]};
        chosen->move = km_move_of_step(&step, NULL, &chosen->word);
    } else if (action >= KM_FIRST_TRADE) {
        chosen->move = trade_of_kind(course, &episode->game.hand, action - KM_FIRST_TRADE);
    } else if (action == KM_ACT_DRAW) {
        chosen->move = draw_or_finish(course, episode);
    }
    return KM_OK;
}

static km_code act_alone(km_context *context, km_episode *episode, const chosen_move *chosen) {
    km_game *game = &episode->game;
    bool resigns = chosen->is_move && chosen->move.kind == KM_RESIGN;
    int cost = resigns ? km_ticks_if_stuck(game) : 1;
    if (chosen->is_move && !resigns) {
        km_grid before;
        km_grid_copy(&before, &game->grid);
        KM_TRY(km_game_apply(context, game, &chosen->move));
        cost = km_move_cost(chosen->move.kind, &before, &game->grid);
    }
    episode->ticks += cost;
    episode->reward = -cost;
    if (resigns || km_game_finished(game)) episode->end = KM_TERMINATED;
    return KM_OK;
}

/* It returns once the learner is free again. */
static km_code act_in_race(km_context *context, km_episode *episode, const chosen_move *chosen) {
    km_race *race = &episode->race;
    const km_standing *standing = &race->party.standing;
    if (chosen->is_move) KM_TRY(km_race_begin(context, race, &chosen->move));
    bool has_left = km_seats_have(&standing->resigned, KM_LEARNER);
    if (!chosen->is_move)
        KM_TRY(km_race_advance(context, race, 1, false));
    else if (!has_left && !km_race_free_seats(race).count)
        KM_TRY(km_race_advance(context, race, KM_MAX_TICKS - race->ticks, true));
    km_party_seat_game(&race->party, KM_LEARNER, &episode->game);
    episode->ticks = race->ticks;
    episode->reward = 0;
    if (standing->ending == KM_NOT_ENDED && !has_left) return KM_OK;
    episode->reward = km_seats_have(&standing->out, KM_LEARNER) ? 1 : -1;
    episode->end = KM_TERMINATED;
    return KM_OK;
}

km_code km_episode_act(km_context *context, const km_course *course, km_episode *episode,
                       int action) {
    chosen_move chosen;
    KM_TRY(choose_action_move(context, course, episode, action, &chosen));
    KM_TRY((km_has_rivals(course) ? act_in_race : act_alone)(context, episode, &chosen));
    if (++episode->steps >= course->most_steps && episode->end == KM_UNDER_WAY)
        episode->end = KM_TRUNCATED;
    return list_choices(context, course, episode);
}
