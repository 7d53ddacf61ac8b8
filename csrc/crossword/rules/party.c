/* The turns of a party, and how it ends. */
#include "crossword/rules/moves.h"
#include "crossword/rules/packed.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"
#include "kumimoji/judge.h"
#include "port/cpu.h"

const char *const km_ending_names[] = {"out", "standing", "tied", NULL};

void km_party_copy(km_party *to, const km_party *from) {
    km_game_copy(&to->game, &from->game);
    to->standing = from->standing;
    to->start_table = from->start_table;
    memcpy(to->opaque, from->opaque, KM_STORED_ENDS_SIZE + km_stored_size(from));
}

bool km_party_last_standing(const km_party *party) {
    const km_standing *standing = &party->standing;
    return standing->ending == KM_NOT_ENDED && !standing->last_round &&
           km_count_still_in(standing) == 1;
}

bool km_party_goes_out(const km_party *party) {
    const km_game *game = &party->game;
    return party->standing.ending == KM_NOT_ENDED && game->hand.count == 0 &&
           !km_bag_goes_round(party) && km_is_sound(&game->grid, game->settings.diagonals);
}

bool km_party_has_laid(const km_party *party) {
    return party->game.grid.count > party->start_table.count;
}

bool km_party_may_trade(const km_party *party) {
    return !party->standing.traded || km_party_last_standing(party);
}

km_seats km_party_winners(const km_party *party) {
    const km_standing *standing = &party->standing;
    switch (standing->ending) {
    case KM_ENDED_OUT: return standing->out;
    case KM_ENDED_STANDING: return km_still_in(standing, 0);
    case KM_ENDED_TIED: return standing->resign_run;
    default: return (km_seats){0};
    }
}

static void pass_turn(km_party *party, int seat) {
    km_count_turn(&party->standing);
    party->standing.passed_by = party->standing.turn;
    km_party_set_mover(party, seat);
    km_party_begin_turn(party);
}

static void end_party(km_party *party, km_ending ending) {
    pass_turn(party, party->standing.turn);
    party->standing.ending = (uint8_t)ending;
}

static void move_last_round_on(km_party *party) {
    km_seats *last_turns = &party->standing.last_turns;
    km_seats_drop(last_turns, party->standing.turn, false);
    if (last_turns->count)
        pass_turn(party, last_turns->seat[0]);
    else
        end_party(party, KM_ENDED_OUT);
}

static bool table_is_unchanged(const km_party *party) {
    if (party->game.grid.count != party->start_table.count) return false;
    km_tiles table = km_sorted_table(&party->game.grid);
    return memcmp(table.tile, party->start_table.tile, table.count) == 0;
}

km_code km_check_end_turn(km_context *context, const km_party *party) {
    const km_game *game = &party->game;
    if (!party->standing.traded && game->hand.count && km_game_left(game) >= KM_TRADE_TAKES &&
        table_is_unchanged(party) && !km_game_can_spell(game))
        return KM_FAIL(
            context, KM_MUST_TRADE,
            "the hand spells nothing, so lay a tile or trade one before ending the turn");
    if (km_party_last_standing(party) && ((game->hand.count && !km_party_has_laid(party)) ||
                                          !km_is_sound(&game->grid, game->settings.diagonals)))
        return KM_FAIL(context, KM_STANDING,
                       "the last one standing must add to the table, or empty the hand, and leave "
                       "the table sound");
    return KM_OK;
}

static km_code end_turn(km_context *context, km_party *party) {
    KM_TRY(km_check_end_turn(context, party));
    km_standing *standing = &party->standing;
    if (!standing->last_round) standing->resign_run = (km_seats){0};
    if (km_party_last_standing(party)) {
        end_party(party, KM_ENDED_STANDING);
        return KM_OK;
    }
    if (km_party_goes_out(party)) km_seats_add(&standing->out, standing->turn);
    if (standing->out.count == 0) {
        pass_turn(party, km_still_in(standing, standing->turn + 1).seat[0]);
        return KM_OK;
    }
    if (!standing->last_round) standing->last_turns = km_still_in(standing, standing->turn);
    standing->last_round = true;
    move_last_round_on(party);
    return KM_OK;
}

static km_code resign(km_context *context, km_party *party) {
    km_standing *standing = &party->standing;
    if (km_game_left(&party->game) >= KM_TRADE_TAKES)
        return KM_FAIL(context, KM_TOO_EARLY,
                       "resigning needs fewer than %d tiles left, and the bag has %d",
                       KM_TRADE_TAKES, km_game_left(&party->game));
    km_seats_add(&standing->resigned, standing->turn);
    km_seats_add(&standing->resign_run, standing->turn);
    if (standing->last_round)
        move_last_round_on(party);
    else if (km_count_still_in(standing))
        pass_turn(party, km_still_in(standing, standing->turn).seat[0]);
    else
        end_party(party, KM_ENDED_TIED);
    return KM_OK;
}

/* A frame of its own, so that a player and the judge are not on the stack at once. */
KM_NOINLINE static void deal_to_waiting_seat(km_party *party, int seat) {
    km_player player;
    km_party_player(party, seat, &player);
    km_supply_deal(&party->game.supply, &player.hand, 1);
    km_party_set_player(party, seat, &player);
}

static km_code draw_together(km_context *context, km_party *party) {
    km_game *game = &party->game;
    km_seats drawing = km_still_in(&party->standing, party->standing.turn);
    if (party->standing.last_round)
        return KM_FAIL(context, KM_LAST_ROUND, "nobody draws in the last round");
    KM_TRY(km_check_draw(context, game, drawing.count));
    km_supply_deal(&game->supply, &game->hand, 1);
    for (int i = 1; i < drawing.count; i++) deal_to_waiting_seat(party, drawing.seat[i]);
    return KM_OK;
}

static km_code trade_once(km_context *context, km_party *party, const km_move *move) {
    if (!km_party_may_trade(party))
        return KM_FAIL(context, KM_ALREADY_TRADED,
                       "the mover has already made this turn's one trade");
    KM_TRY(km_game_apply(context, &party->game, move));
    party->standing.traded = true;
    return KM_OK;
}

km_code km_party_check_not_over(km_context *context, const km_party *party) {
    return party->standing.ending == KM_NOT_ENDED ? KM_OK
                                                  : KM_FAIL(context, KM_OVER, "the party is over");
}

km_code km_party_apply(km_context *context, km_party *party, const km_move *move) {
    KM_TRY(km_party_check_not_over(context, party));
    switch (move->kind) {
    case KM_DRAW: return draw_together(context, party);
    case KM_TRADE: return trade_once(context, party, move);
    case KM_END_TURN: return end_turn(context, party);
    case KM_RESIGN: return resign(context, party);
    case KM_JOIN: return km_party_join(context, party, move->newcomer);
    case KM_LEAVE: return km_party_leave(context, party, move->at);
    default: return km_game_apply(context, &party->game, move);
    }
}

static bool seats_overlap(const km_seats *one, const km_seats *other) {
    for (int i = 0; i < one->count; i++)
        if (km_seats_have(other, one->seat[i])) return true;
    return false;
}

static const char *fault_in_lists(const km_standing *standing) {
    for (int i = 0; i < standing->resign_run.count; i++)
        if (!km_seats_have(&standing->resigned, standing->resign_run.seat[i]))
            return "a seat in resignRun has not resigned";
    if (seats_overlap(&standing->out, &standing->resigned))
        return "a seat has both gone out and resigned";
    if (seats_overlap(&standing->last_turns, &standing->out) ||
        seats_overlap(&standing->last_turns, &standing->resigned))
        return "a seat in lastTurns has already gone out or resigned";
    if (standing->last_round != (standing->out.count > 0))
        return "there is a last round exactly when a seat has gone out, but out and lastTurns "
               "disagree";
    return NULL;
}

static const char *fault_in_ending(const km_standing *standing) {
    int still_in = km_count_still_in(standing);
    switch (standing->ending) {
    case KM_ENDED_OUT:
        return standing->last_round && !standing->last_turns.count
                   ? NULL
                   : "the ending is out, but no last round has run its course";
    case KM_ENDED_STANDING:
        return still_in == 1 && !standing->last_round
                   ? NULL
                   : "the ending is standing, but there is not just one seat still in";
    case KM_ENDED_TIED:
        return still_in == 0 && standing->resign_run.count
                   ? NULL
                   : "the ending is tied, but not everyone has resigned";
    default:
        if (km_seats_have(&standing->resigned, standing->turn))
            return "the mover has resigned, but there is no ending";
        bool in_order =
            standing->last_turns.count && standing->last_turns.seat[0] == standing->turn;
        return !standing->last_round || in_order ? NULL : "the mover is not the first of lastTurns";
    }
}

/* Words are not judged, since a party from the original may have had another list. */
static const char *fault_in_tiles(const km_party *party) {
    const km_standing *standing = &party->standing;
    km_seats laid =
        standing->ending == KM_ENDED_STANDING ? km_still_in(standing, 0) : standing->out;
    km_player player;
    for (int i = 0; i < laid.count; i++) {
        km_party_player(party, laid.seat[i], &player);
        if (player.grid.count < KM_MIN_WORD) return "a seat has won or gone out with no word laid";
        if (standing->out.count && player.hand.count)
            return "a seat has gone out with tiles in hand";
    }
    return party->start_table.count > party->game.hand.count + party->game.grid.count
               ? "startTable has more tiles than the mover holds"
               : NULL;
}

km_code km_check_standing(km_context *context, const km_party *party) {
    const char *fault = fault_in_lists(&party->standing);
    if (!fault) fault = fault_in_ending(&party->standing);
    if (!fault) fault = fault_in_tiles(party);
    return fault ? KM_FAIL(context, KM_BAD_SAVE, "play cannot have reached this state: %s", fault)
                 : KM_OK;
}
