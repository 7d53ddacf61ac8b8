/*
 * A computer's turn in a party. Every strength goes through the same phases, by the same rules.
 * FROZEN for KM_CLASSIC, with STEPS_IN_A_TURN: its turns are the original's, step for step.
 */
#include "base/memory.h"
#include "base/slices.h"
#include "crossword/rules/packed.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"
#include "crossword/search/thought.h"

enum {
    STEPS_IN_A_TURN = 8,
    MAX_STEPS =
        KM_MAX_BAG + KM_MAX_SUPPLY + 32, /* but for a few, a step lays a tile or is a trade */
    MAX_ARRANGED = 16,
    PACKED_TABLE_ROOM = 16 + 3 * KM_MAX_BAG,
    STEP_NODES = 4,
    PATIENT_TURNS_A_TILE = 8
};

typedef enum {
    PHASE_PLAYING, /* up to eight steps of its own choosing */
    PHASE_OBLIGED, /* whatever more it takes to be allowed to end the turn */
    PHASE_CLOSING, /* ending the turn, or resigning if it is stuck */
    PHASE_WAITING, /* a stuck expert, finding out whether another seat can still move */
    PHASE_OVER
} turn_phase;

struct km_planner {
    km_style asked, style; /* as it was given, and as the mover plays */
    bool advises;          /* it plans one step, for the mover's own table alone */
    bool is_fair;          /* it thinks on `guess`, and so knows only what the mover can see */
    turn_phase phase;
    bool thinking;
    bool stuck; /* the last thought, on the party as it now is, found nothing to lay */
    int count, arranged_count;
    km_party start, party;
    km_seat_view guess;
    int rivals_tried;
    km_game rivals_game;
    km_step step[MAX_STEPS];
    uint8_t arranged[MAX_ARRANGED][PACKED_TABLE_ROOM]; /* for the steps that rearrange, at `at` */
    km_thought thought;
};

size_t km_planner_size(void) {
    return sizeof(km_planner);
}

static km_style seats_style(const km_party *party, int number, km_style style) {
    km_seat seat = km_party_seat(party, number);
    if (style.strength == KM_PERSON)
        style.strength = seat.strength == KM_PERSON ? KM_CLASSIC : seat.strength;
    return km_whole_style(style, &party->game.settings, seat.tier);
}

static bool apply_step(km_party *party, const km_step *step, const km_grid *arranged) {
    km_tiles word;
    km_move move = km_move_of_step(step, arranged, &word);
    return km_party_apply(NULL, party, &move) == KM_OK;
}

static bool take_step(km_planner *planner, km_step step) {
    const km_grid *arranged = &planner->thought.solver.solution.grid;
    int out_before = planner->party.standing.out.count;
    if (!apply_step(&planner->party, &step, arranged)) return false;
    step.out = planner->party.standing.out.count > out_before;
    if (step.kind == KM_REARRANGED) {
        step.at = planner->arranged_count++;
        km_grid_pack(planner->arranged[step.at], arranged);
    }
    planner->step[planner->count++] = step;
    planner->stuck = false;
    if (planner->advises) planner->phase = PHASE_OVER;
    return true;
}

static void begin_planning(km_planner *planner, const km_party *party, km_style style,
                           bool advises) {
    planner->asked = style;
    planner->style = seats_style(party, party->standing.turn, style);
    planner->advises = advises;
    planner->phase = PHASE_PLAYING;
    planner->is_fair = planner->thinking = planner->stuck = false;
    planner->count = planner->arranged_count = planner->rivals_tried = 0;
    km_party_copy(&planner->start, party);
    km_party_copy(&planner->party, party);
    if (planner->style.strength != KM_EXPERT && km_needs_rebuilding(&party->game))
        take_step(planner, km_rebuild_step(&party->game));
}

km_code km_planner_begin(km_context *context, km_planner *planner, const km_party *party,
                         km_style style) {
    KM_TRY(km_party_check_not_over(context, party));
    begin_planning(planner, party, style, false);
    return KM_OK;
}

/* The party as the computer takes it to be. */
static const km_party *believed_party(km_planner *planner) {
    if (!planner->is_fair) return &planner->party;
    (void)km_party_seen_by(NULL, &planner->party, planner->party.standing.turn, &planner->guess);
    km_view_guess(&planner->guess, (km_shuffle){.seed = planner->party.standing.turns});
    return &planner->guess.race.party;
}

static void start_thinking(km_planner *planner) {
    const km_party *party = believed_party(planner);
    km_situation situation = {planner->style,
                              km_party_may_trade(party),
                              planner->arranged_count < MAX_ARRANGED,
                              planner->advises ? NULL : party,
                              STEPS_IN_A_TURN - planner->count,
                              KM_PATIENT};
    km_thought_begin(&planner->thought, &party->game, situation);
    planner->thinking = true;
}

static void close_turn(km_planner *planner, bool resigning) {
    take_step(planner, (km_step){.kind = resigning ? KM_RESIGNED : KM_DONE});
    planner->phase = PHASE_OVER;
}

/* A seat that only ever passes must not keep the party going, so even the expert tires. */
static void close_stuck_turn(km_planner *planner) {
    const km_party *party = &planner->party;
    uint32_t patience = PATIENT_TURNS_A_TILE * (uint32_t)party->game.supply.bag_count;
    if (planner->style.strength == KM_EXPERT && party->standing.turns < patience)
        planner->phase = PHASE_WAITING;
    else
        close_turn(planner, true);
}

/*
 * Passing keeps a share of the win in reach, but if every seat passed, the party would never end.
 * So it resigns once an expert would be stuck in each other seat too, and they can all tie.
 */
static void think_for_next_rival(km_planner *planner) {
    const km_party *party = believed_party(planner);
    km_seats still_in = km_still_in(&party->standing, party->standing.turn);
    if (++planner->rivals_tried == still_in.count) {
        close_turn(planner, true);
        return;
    }
    int seat = still_in.seat[planner->rivals_tried];
    km_party_seat_game(party, seat, &planner->rivals_game);
    km_style style = seats_style(party, seat, (km_style){KM_EXPERT, planner->asked.words});
    km_thought_begin(&planner->thought, &planner->rivals_game,
                     (km_situation){.style = style, .may_rearrange = true});
    planner->thinking = true;
}

static void act_on_thought(km_planner *planner) {
    km_step step = planner->thought.step;
    planner->thinking = false;
    planner->stuck = step.kind == KM_TRADED;
    if (planner->phase >= PHASE_CLOSING) {
        if (!planner->stuck) close_turn(planner, false);
        return;
    }
    bool obliged = planner->phase == PHASE_OBLIGED;
    bool shuns_passing = planner->count == 0 && planner->style.strength != KM_CLASSIC;
    if (obliged || shuns_passing) step = km_or_trade_a_wild(&planner->party.game, step);
    if ((obliged && step.kind == KM_DREW) || !take_step(planner, step)) planner->phase++;
}

static void begin_closing(km_planner *planner) {
    const km_party *party = &planner->party;
    bool may_resign = km_game_left(&party->game) < KM_TRADE_TAKES;
    bool idle = !party->standing.last_round && party->game.hand.count && !km_party_has_laid(party);
    if (may_resign && km_check_end_turn(NULL, party) != KM_OK)
        close_turn(planner, true);
    else if (!may_resign || !idle)
        close_turn(planner, false);
    else if (planner->stuck)
        close_stuck_turn(planner);
    else
        start_thinking(planner);
}

static int advance_planner(void *search) {
    km_planner *planner = search;
    if (planner->phase == PHASE_OVER) return 0;
    if (planner->thinking) {
        int nodes = km_thought_advance(&planner->thought);
        if (nodes > 0) return nodes;
        act_on_thought(planner);
    } else if (planner->phase == PHASE_CLOSING) {
        begin_closing(planner);
    } else if (planner->phase == PHASE_WAITING) {
        think_for_next_rival(planner);
    } else if (planner->phase == PHASE_PLAYING
                   ? planner->count < STEPS_IN_A_TURN
                   : km_check_end_turn(NULL, &planner->party) != KM_OK) {
        start_thinking(planner);
    } else {
        planner->phase++;
    }
    return STEP_NODES;
}

km_code km_planner_step(km_context *context, km_planner *planner, int64_t nodes) {
    return km_run_slice(context, advance_planner, planner, nodes);
}

int km_planner_count(const km_planner *planner) {
    return planner->phase == PHASE_OVER ? planner->count : 0;
}

const km_step *km_planner_replay(const km_planner *planner, int index, km_party *party) {
    const km_step *step = &planner->step[index];
    km_grid arranged;
    if (index == 0) km_party_copy(party, &planner->start);
    if (step->kind == KM_REARRANGED)
        km_grid_unpack(planner->arranged[step->at], party->game.settings.lexicon, &arranged);
    apply_step(party, step, step->kind == KM_REARRANGED ? &arranged : NULL);
    return step;
}

static void tell_step(const km_context *context, const km_step *step, const km_grid *arranged) {
    km_tiles word;
    km_move move = km_move_of_step(step, arranged, &word);
    km_tell_move(context, &move);
}

/* It leaves the party as the turn does. No step that rearranges passes the turn. */
static void replay_turn(const km_context *context, const km_planner *planner, km_party *party) {
    for (int i = 0; i < planner->count; i++)
        tell_step(context, km_planner_replay(planner, i, party), &party->game.grid);
}

km_code km_party_take_hint(km_context *context, km_party *party, km_style style, km_step *step) {
    KM_TRY(km_party_check_not_over(context, party));
    km_planner *planner = km_allocate(context, sizeof *planner);
    if (!planner) return KM_NO_MEMORY;
    begin_planning(planner, party, style, true);
    km_code code = km_planner_step(context, planner, INT64_MAX);
    if (code == KM_OK) {
        *step = *km_planner_replay(planner, 0, party);
        tell_step(context, step, &party->game.grid);
    }
    km_release(context, planner, sizeof *planner);
    return code;
}

static km_code play_turn(km_context *context, km_planner *planner, km_party *party, km_style style,
                         bool is_fair) {
    KM_TRY(km_planner_begin(context, planner, party, style));
    planner->is_fair = is_fair;
    KM_TRY(km_planner_step(context, planner, INT64_MAX));
    if (context && context->listener)
        replay_turn(context, planner, party);
    else
        km_party_copy(party, &planner->party);
    return KM_OK;
}

static bool only_passed(const km_planner *planner) {
    return planner->count == 1 && planner->step[0].kind == KM_DONE &&
           !planner->party.standing.last_round;
}

/*
 * Classic seats that hold only wilds and cannot lay them pass for ever, as the original's do. So
 * after a whole round of passes, the mover trades one.
 */
static void break_deadlock(const km_context *context, km_party *party) {
    km_step trade = km_trade_step(&party->game, 0);
    if (apply_step(party, &trade, NULL)) tell_step(context, &trade, NULL);
}

static km_code play_turns(km_context *context, km_party *party, km_style style, int most,
                          bool is_fair) {
    enum { TURNS_BETWEEN_STOP_CHECKS = 32 };
    km_planner *planner = km_allocate(context, sizeof *planner);
    if (!planner) return KM_NO_MEMORY;
    km_code code = play_turn(context, planner, party, style, is_fair);
    for (int turns = 1, passes = 0;
         code == KM_OK && turns < most && party->standing.ending == KM_NOT_ENDED; turns++) {
        passes = only_passed(planner) ? passes + 1 : 0;
        if (passes == party->standing.seat_count) {
            break_deadlock(context, party);
            passes = 0;
        }
        if (turns % TURNS_BETWEEN_STOP_CHECKS == 0) code = km_check_stop(context);
        if (code == KM_OK) code = play_turn(context, planner, party, style, is_fair);
    }
    km_release(context, planner, sizeof *planner);
    return code;
}

km_code km_computer_turn(km_context *context, km_party *party, km_style style) {
    return play_turns(context, party, style, 1, false);
}

km_code km_fair_turn(km_context *context, km_party *party, km_style style) {
    return play_turns(context, party, style, 1, true);
}

km_code km_party_autoplay(km_context *context, km_party *party, km_style style) {
    return party->standing.ending == KM_NOT_ENDED
               ? play_turns(context, party, style, INT32_MAX, false)
               : KM_OK;
}
