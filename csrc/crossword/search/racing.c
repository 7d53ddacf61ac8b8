/*
 * Time passing in a race: moves land, and free computers choose their next. Everything that happens
 * is a timed move for km_race_apply, so a record can make it happen again with no search.
 */
#include "base/memory.h"
#include "base/slices.h"
#include "crossword/rules/plans.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"
#include "crossword/rules/unseen.h"
#include "crossword/search/thought.h"

typedef struct {
    km_game game; /* the seat's tiles, with all that it cannot see as the tiles to come */
    km_thought thought;
    km_move_room room;
} racing_desk;

typedef struct {
    km_context *context;
    km_race *race;
    racing_desk *desk; /* allocated when a seat first needs it */
    bool is_eventful;  /* whether anything was done in this round of the seats */
    bool has_news;     /* for a seat with no computer: its move landed, or someone drew or left */
} race_clock;

static bool is_running(const km_race *race) {
    return race->party.standing.ending == KM_NOT_ENDED;
}

static km_code open_desk(race_clock *clock) {
    if (!clock->desk) clock->desk = km_allocate(clock->context, sizeof *clock->desk);
    return clock->desk ? KM_OK : KM_NO_MEMORY;
}

/* False if the rules refuse it. */
static bool make_timed(race_clock *clock, km_move move, int seat, km_timing timing) {
    move.seat = seat;
    move.tick = clock->race->ticks;
    move.timing = timing;
    if (km_race_apply(NULL, clock->race, &move) != KM_OK) return false;
    km_tell_move(clock->context, &move);
    clock->is_eventful = true;
    clock->has_news |= timing == KM_MADE && (move.kind == KM_DRAW || move.kind == KM_RESIGN);
    return true;
}

static km_code land_move(race_clock *clock, int seat) {
    KM_TRY(open_desk(clock));
    if (!make_timed(clock, km_planned_move(clock->race, seat, &clock->desk->room), seat, KM_MADE))
        make_timed(clock, (km_move){0}, seat, KM_DROPPED);
    clock->has_news |= km_party_seat(&clock->race->party, seat).strength == KM_PERSON;
    return KM_OK;
}

/* In a race every strength repairs its table. They differ in their words, and in their care. */
static km_situation racing_situation(const km_party *party, int number) {
    km_seat seat = km_party_seat(party, number);
    const km_settings *settings = &party->game.settings;
    bool is_usual_classic = seat.strength == KM_CLASSIC && seat.tier == KM_NO_TIER &&
                            settings->tier == KM_NO_TIER &&
                            km_lexicon_language(settings->lexicon) != KM_CUSTOM;
    km_style style = km_whole_style((km_style){seat.strength, NULL}, settings,
                                    is_usual_classic ? KM_TIER_EVERYDAY : seat.tier);
    style.strength = KM_EXPERT;
    return (km_situation){.style = style,
                          .may_trade = km_game_left(&party->game) >= KM_TRADE_TAKES,
                          .may_rearrange = true,
                          .steps_left = INT32_MAX,
                          .care = seat.strength == KM_EXPERT ? KM_RACING : KM_CARELESS};
}

static km_code choose_move(race_clock *clock, int seat, km_move *move) {
    KM_TRY(open_desk(clock));
    racing_desk *desk = clock->desk;
    const km_party *party = &clock->race->party;
    km_tiles hidden = km_hidden_tiles(party, seat);
    km_party_seat_game(party, seat, &desk->game);
    km_supply_begin(&desk->game.supply, &hidden);
    km_thought_begin(&desk->thought, &desk->game, racing_situation(party, seat));
    KM_TRY(km_run_slice(clock->context, km_thought_advance, &desk->thought, INT64_MAX));
    km_step step = km_or_trade_a_wild(&desk->game, desk->thought.step);
    *move = km_move_of_step(&step, &desk->thought.solver.solution.grid, &desk->room.word);
    if (move->kind == KM_DRAW && !km_bag_goes_round(party)) move->kind = KM_FINISH;
    return KM_OK;
}

/* A seat that has made many free moves in one tick is going round in circles. */
static km_code decide(race_clock *clock, int seat, int decisions) {
    enum { MOST_DECISIONS_IN_A_TICK = 8 };
    km_move move = {0};
    int cost = 0;
    KM_TRY(choose_move(clock, seat, &move));
    move.seat = seat;
    bool is_stuck = decisions == MOST_DECISIONS_IN_A_TICK ||
                    km_race_cost(NULL, clock->race, &move, &cost) != KM_OK;
    make_timed(clock, move, seat, is_stuck ? KM_WAITING : cost ? KM_BEGUN : KM_MADE);
    return KM_OK;
}

static bool draw_can_come(const km_race *race) {
    km_seats racing = km_still_in(&race->party.standing, 0);
    bool is_anyone_playing = false;
    for (int i = 0; i < racing.count; i++)
        is_anyone_playing |= km_plan_due(race, racing.seat[i]) != KM_WAITS;
    return is_anyone_playing && km_game_left(&race->party.game) >= racing.count;
}

/* All that the seat does now, before the next has its turn in this tick. */
static km_code let_seat_act(race_clock *clock, int seat) {
    km_race *race = clock->race;
    int32_t due = km_plan_due(race, seat);
    if (due >= 0 && due <= race->ticks) KM_TRY(land_move(clock, seat));
    if (km_party_seat(&race->party, seat).strength == KM_PERSON) return KM_OK;
    for (int decisions = 0; is_running(race) && km_plan_due(race, seat) == KM_FREE; decisions++)
        KM_TRY(decide(clock, seat, decisions));
    if (km_plan_due(race, seat) == KM_WAITS && !draw_can_come(race))
        make_timed(clock, (km_move){.kind = KM_RESIGN}, seat, KM_MADE);
    return KM_OK;
}

static bool should_pause(const race_clock *clock, bool until_free) {
    return !is_running(clock->race) ||
           (until_free && clock->has_news && km_race_free_seats(clock->race).count);
}

static km_code settle_tick(race_clock *clock, bool until_free) {
    do {
        km_seats order = km_race_order(clock->race);
        clock->is_eventful = false;
        for (int i = 0; i < order.count && !should_pause(clock, until_free); i++)
            KM_TRY(let_seat_act(clock, order.seat[i]));
    } while (clock->is_eventful);
    return km_check_stop(clock->context);
}

static int32_t next_landing(const km_race *race, int32_t latest) {
    for (int seat = 0; seat < race->party.standing.seat_count; seat++) {
        int32_t due = km_plan_due(race, seat);
        if (due >= 0 && due < latest) latest = due;
    }
    return latest;
}

static km_code run_race(race_clock *clock, int32_t until, bool until_free) {
    km_race *race = clock->race;
    KM_TRY(settle_tick(clock, until_free));
    while (race->ticks < until && !should_pause(clock, until_free)) {
        race->ticks = next_landing(race, until);
        if (next_landing(race, INT32_MAX) > race->ticks)
            make_timed(clock, (km_move){0}, 0, KM_CLOCK);
        KM_TRY(settle_tick(clock, until_free));
    }
    return KM_OK;
}

km_code km_race_advance(km_context *context, km_race *race, int64_t ticks, bool until_free) {
    if (ticks < 0 || ticks > KM_MAX_TICKS - race->ticks)
        return KM_FAIL(
            context, KM_OUT_OF_RANGE,
            "ticks must be 0 or more, and leave the clock within the limit of %d, not %lld",
            KM_MAX_TICKS, (long long)ticks);
    race_clock clock = {context, race, NULL, false, false};
    km_code code = run_race(&clock, race->ticks + (int32_t)ticks, until_free);
    if (clock.desk) km_release(context, clock.desk, sizeof *clock.desk);
    return code;
}
