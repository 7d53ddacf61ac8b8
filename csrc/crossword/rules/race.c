/*
 * The moves of a race, and what they cost. A seat's tiles are loaded into the party's game for its
 * move, so a table move is exactly a game's.
 */
#include "base/siphash.h"
#include "crossword/rules/judge.h"
#include "crossword/rules/moves.h"
#include "crossword/rules/plans.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"
#include "port/bits.h"

km_code km_check_racer_count(km_context *context, int count) {
    if (count >= 1 && count <= KM_MAX_SEATS) return KM_OK;
    return KM_FAIL(context, KM_SEAT_COUNT, "a race has 1 to %d seats, not %d%s", KM_MAX_SEATS,
                   count, count ? " or more" : "");
}

km_code km_race_start(km_context *context, const km_deal *deal, const km_seat *seats, int count,
                      km_race *race) {
    KM_TRY(km_check_racer_count(context, count));
    KM_TRY(km_party_deal(context, deal, seats, count, &race->party));
    race->luck = km_luck_of(&race->party);
    race->ticks = 0;
    km_clear_plans(race);
    km_race_tidy_bag(&race->party);
    km_party_unload(&race->party);
    return KM_OK;
}

/* A tile is news to a seat that waited for one. */
static void deal_to_racers(km_race *race, int drawer) {
    km_party *party = &race->party;
    km_seats drawing = km_still_in(&party->standing, drawer);
    for (int i = 0; i < drawing.count; i++) {
        int seat = drawing.seat[i];
        km_party_load(party, seat);
        km_supply_deal(&party->game.supply, &party->game.hand, 1);
        km_party_store(party, seat);
        if (km_plan_due(race, seat) == KM_WAITS) km_set_plan(race, seat, KM_FREE, NULL);
    }
    km_race_tidy_bag(party);
}

/* FROZEN. The tile that a trade put last goes to a place that nobody can know without the order. */
static void hide_traded_tile(km_race *race) {
    km_race_tidy_bag(&race->party);
    km_supply *bag = &race->party.game.supply;
    int last = bag->count - 1;
    km_tile traded = km_tile_is_wild(bag->tile[last]) ? KM_BLANK : bag->tile[last];
    uint64_t hash = km_siphash((km_hash_key){{race->luck, 0}}, bag->tile, (size_t)last);
    int place = (int)(hash % bag->count);
    memmove(bag->tile + place + 1, bag->tile + place, (size_t)(last - place));
    bag->tile[place] = traded;
}

static km_code check_finish(km_context *context, const km_game *game, int racing) {
    if (game->hand.count)
        return KM_FAIL(context, KM_HAND_NOT_EMPTY,
                       "finishing needs an empty hand, and this one still holds %d",
                       game->hand.count);
    KM_TRY(km_require_sound(context, &game->grid, game->settings.diagonals));
    if (km_game_left(game) < racing) return KM_OK;
    return KM_FAIL(context, KM_TOO_EARLY, "the bag still has a tile for each seat, so draw first");
}

static km_code check_racer(km_context *context, const km_race *race, int seat) {
    const km_standing *standing = &race->party.standing;
    KM_TRY(km_check_seat(context, standing, seat));
    if (standing->ending != KM_NOT_ENDED) return KM_FAIL(context, KM_OVER, "the race is over");
    if (!km_seats_have(&standing->resigned, seat)) return KM_OK;
    return KM_FAIL(context, KM_HAS_RESIGNED, "the seat at position %d has resigned",
                   km_ordinal(context, seat));
}

/* The part of a move that is the seat's own: all its checks, and what it does to the game. */
static km_code move_in_game(km_context *context, km_game *game, const km_move *move, int racing) {
    switch (move->kind) {
    case KM_DRAW: return km_check_draw(context, game, racing);
    case KM_FINISH: return check_finish(context, game, racing);
    case KM_RESIGN: return KM_OK;
    default: return km_game_apply(context, game, move);
    }
}

static void end_race(km_race *race, km_ending ending) {
    race->party.standing.ending = (uint8_t)ending;
    km_clear_plans(race);
}

static void follow_move(km_race *race, const km_move *move) {
    km_standing *standing = &race->party.standing;
    km_set_plan(race, move->seat, KM_FREE, NULL);
    if (move->kind == KM_DRAW) deal_to_racers(race, move->seat);
    if (move->kind == KM_TRADE) hide_traded_tile(race);
    if (move->kind == KM_RESIGN) km_seats_add(&standing->resigned, move->seat);
    if (move->kind == KM_FINISH) km_seats_add(&standing->out, move->seat);
    if (standing->out.count || !km_count_still_in(standing))
        end_race(race, standing->out.count ? KM_ENDED_OUT : KM_ENDED_TIED);
}

static km_code make_race_move(km_context *context, km_race *race, const km_move *move) {
    km_party *party = &race->party;
    km_party_load(party, move->seat);
    km_code code = move_in_game(context, &party->game, move, km_count_still_in(&party->standing));
    if (code == KM_OK) {
        km_party_store(party, move->seat);
        follow_move(race, move);
    }
    km_party_unload(party);
    return code;
}

/* FROZEN: a record's moves land when this says. A wild is one tile, whatever its letter. */
int km_move_cost(int kind, const km_grid *before, const km_grid *after) {
    int gains = 0;
    for (int cell = 0; cell < after->count; cell++) {
        km_tile old = km_grid_at(before, km_grid_square(after, cell));
        gains += old == KM_NO_TILE || km_tile_family(old) != km_tile_family(after->tile[cell]);
    }
    return gains + (kind == KM_TRADE);
}

/* A frame of its own, so that the old table and the judge are not on the stack at once. */
KM_NOINLINE static int cost_to_seat(const km_race *race, const km_move *move,
                                    const km_grid *after) {
    km_player player;
    km_party_player(&race->party, move->seat, &player);
    return km_move_cost(move->kind, &player.grid, after);
}

km_code km_race_cost(km_context *context, const km_race *race, const km_move *move, int *cost) {
    KM_TRY(check_racer(context, race, move->seat));
    km_game game;
    km_party_seat_game(&race->party, move->seat, &game);
    KM_TRY(move_in_game(context, &game, move, km_count_still_in(&race->party.standing)));
    *cost = cost_to_seat(race, move, &game.grid);
    return KM_OK;
}

static km_code check_idle(km_context *context, const km_race *race, int seat) {
    if (km_plan_due(race, seat) < 0) return KM_OK;
    return KM_FAIL(context, KM_MOVE_UNDER_WAY,
                   "the seat at position %d has a move under way, until tick %d",
                   km_ordinal(context, seat), km_plan_due(race, seat));
}

static km_code plan_race_move(km_context *context, km_race *race, const km_move *move) {
    int cost = 0;
    KM_TRY(check_idle(context, race, move->seat));
    KM_TRY(km_race_cost(context, race, move, &cost));
    if (cost == 0)
        return KM_FAIL(context, KM_BAD_MOVE, "a move that costs nothing is made, not begun");
    km_set_plan(race, move->seat, move->tick + cost * km_party_seat(&race->party, move->seat).pace,
                move);
    return KM_OK;
}

static km_code check_tick(km_context *context, const km_race *race, int32_t tick) {
    if (tick < race->ticks || tick > KM_MAX_TICKS)
        return KM_FAIL(context, KM_OUT_OF_RANGE,
                       "the tick must be from %d, which it is now, to %d, not %d", race->ticks,
                       KM_MAX_TICKS, tick);
    if (race->party.standing.ending != KM_NOT_ENDED)
        return KM_FAIL(context, KM_OVER, "the race is over");
    for (int seat = 0; tick > race->ticks && seat < race->party.standing.seat_count; seat++)
        if (km_plan_due(race, seat) >= 0 && km_plan_due(race, seat) < tick)
            return check_idle(context, race, seat);
    return KM_OK;
}

static km_code drop_plan(km_context *context, km_race *race, const km_move *move) {
    int32_t due = km_plan_due(race, move->seat);
    if (due < 0 || due > move->tick)
        return KM_FAIL(context, KM_BAD_MOVE, "the seat has no move that is due");
    km_set_plan(race, move->seat, KM_FREE, NULL);
    return KM_OK;
}

static km_code wait_for_draw(km_context *context, km_race *race, int seat) {
    KM_TRY(check_idle(context, race, seat));
    if (km_party_seat(&race->party, seat).strength == KM_PERSON)
        return KM_FAIL(context, KM_BAD_MOVE, "only a computer waits");
    km_set_plan(race, seat, KM_WAITS, NULL);
    return KM_OK;
}

km_code km_race_apply(km_context *context, km_race *race, const km_move *move) {
    if (move->timing != KM_AT_ONCE) KM_TRY(check_tick(context, race, move->tick));
    if (move->timing != KM_CLOCK) KM_TRY(check_racer(context, race, move->seat));
    switch (move->timing) {
    case KM_AT_ONCE: return make_race_move(context, race, move);
    case KM_MADE: KM_TRY(make_race_move(context, race, move)); break;
    case KM_BEGUN: KM_TRY(plan_race_move(context, race, move)); break;
    case KM_WAITING: KM_TRY(wait_for_draw(context, race, move->seat)); break;
    case KM_DROPPED: KM_TRY(drop_plan(context, race, move)); break;
    case KM_CLOCK: break;
    }
    race->ticks = move->tick;
    return KM_OK;
}

km_code km_race_begin(km_context *context, km_race *race, const km_move *move) {
    int cost = 0;
    KM_TRY(check_racer(context, race, move->seat));
    KM_TRY(check_idle(context, race, move->seat));
    KM_TRY(km_race_cost(context, race, move, &cost));
    km_move timed = *move;
    timed.tick = race->ticks;
    timed.timing = cost ? KM_BEGUN : KM_MADE;
    KM_TRY(km_race_apply(context, race, &timed));
    km_tell_move(context, &timed);
    return KM_OK;
}

km_seats km_race_free_seats(const km_race *race) {
    km_seats order = km_race_order(race), found = {0};
    for (int i = 0; i < order.count && race->party.standing.ending == KM_NOT_ENDED; i++)
        if (km_party_seat(&race->party, order.seat[i]).strength == KM_PERSON &&
            km_plan_due(race, order.seat[i]) < 0)
            km_seats_add(&found, order.seat[i]);
    return found;
}

void km_race_shuffle(km_race *race, km_shuffle shuffle) {
    km_party_shuffle(&race->party, shuffle);
    race->luck = km_luck_of(&race->party);
    km_race_tidy_bag(&race->party);
}
