/* A party or a race as one seat sees it. */
#include "crossword/rules/plans.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"
#include "crossword/rules/unseen.h"

/* Gives the rivals their hands from the front of the pool, and makes the rest the bag. */
static void deal_hidden_tiles(km_seat_view *view, km_tiles pool) {
    km_party *party = &view->race.party;
    km_tiles returned = km_game_returned(&party->game);
    int mover = party->standing.turn, dealt = 0;
    km_party_set_mover(party, KM_NO_SEAT);
    for (int seat = 0; seat < party->standing.seat_count; seat++) {
        if (seat == view->seat) continue;
        km_party_load(party, seat);
        memcpy(party->game.hand.tile, pool.tile + dealt, party->game.hand.count);
        dealt += party->game.hand.count;
        km_party_store(party, seat);
    }
    km_party_unload(party);
    km_party_set_mover(party, mover);
    pool.count = (uint16_t)(pool.count - dealt);
    memmove(pool.tile, pool.tile + dealt, pool.count);
    for (int i = 0; i < returned.count; i++) /* a wild's letter was chosen in a hidden hand */
        if (km_tile_is_wild(returned.tile[i])) returned.tile[i] = KM_BLANK;
    km_party_restock(party, &pool, &returned);
}

static void conceal(km_seat_view *view) {
    km_party *party = &view->race.party;
    deal_hidden_tiles(view, km_hidden_tiles(party, view->seat));
    if (view->is_race) km_race_tidy_bag(party);
    party->game.seeded = false;
    party->game.seed = 0;
    view->race.luck = 0;
    km_clear_plans(&view->race);
}

km_code km_party_seen_by(km_context *context, const km_party *party, int seat, km_seat_view *view) {
    KM_TRY(km_check_seat(context, &party->standing, seat));
    if (party != &view->race.party) km_party_copy(&view->race.party, party);
    view->race.ticks = 0;
    view->is_race = party->standing.turn == KM_NO_SEAT;
    view->seat = (uint8_t)seat;
    conceal(view);
    return KM_OK;
}

km_code km_race_seen_by(km_context *context, const km_race *race, int seat, km_seat_view *view) {
    int32_t ticks = race->ticks;
    KM_TRY(km_party_seen_by(context, &race->party, seat, view));
    view->race.ticks = ticks;
    return KM_OK;
}

static bool is_table_move(int kind) {
    return kind <= KM_ARRANGE && kind != KM_DRAW && kind != KM_TRADE;
}

/* A seat may work on its own table while it waits for its turn. */
static km_code move_in_party(km_context *context, km_party *party, int seat, const km_move *move) {
    int mover = party->standing.turn;
    KM_TRY(km_party_check_not_over(context, party));
    if (seat == mover) return km_party_apply(context, party, move);
    if (!is_table_move(move->kind))
        return KM_FAIL(context, KM_NOT_YOUR_TURN, "it is the turn of the seat at position %d",
                       km_ordinal(context, mover));
    km_party_set_mover(party, seat);
    km_code code = km_game_apply(context, &party->game, move);
    km_party_set_mover(party, mover);
    return code;
}

static km_code move_in_view(km_context *context, km_seat_view *view, const km_move *move) {
    if (move->kind == (view->is_race ? KM_END_TURN : KM_FINISH))
        return KM_FAIL(context, KM_BAD_MOVE, "a %s has no such move",
                       view->is_race ? "race" : "party");
    if (!view->is_race) return move_in_party(context, &view->race.party, view->seat, move);
    km_move own = *move;
    own.seat = view->seat;
    own.timing = KM_AT_ONCE;
    return km_race_apply(context, &view->race, &own);
}

km_code km_view_check(km_context *context, const km_seat_view *view, const km_move *move) {
    km_seat_view tried;
    km_party_copy(&tried.race.party, &view->race.party);
    tried.race.luck = 0;
    tried.race.ticks = view->race.ticks;
    km_clear_plans(&tried.race);
    tried.is_race = view->is_race;
    tried.seat = view->seat;
    return move_in_view(context, &tried, move);
}

km_code km_view_apply(km_context *context, km_seat_view *view, const km_move *move) {
    if (move->kind == KM_DRAW || move->kind == KM_TRADE)
        return KM_FAIL(
            context, KM_HIDDEN,
            "a view cannot know the tiles that this move takes; ask `can`, and make it on "
            "the whole position or on a guess");
    KM_TRY(move_in_view(context, view, move));
    conceal(view);
    return KM_OK;
}

km_tiles km_view_unseen(const km_seat_view *view) {
    km_tiles unseen = km_hidden_tiles(&view->race.party, view->seat);
    km_tiles returned = km_game_returned(&view->race.party.game);
    for (int i = 0; i < returned.count; i++) km_hand_add(&unseen, returned.tile[i]);
    return km_sorted_tiles(&unseen);
}

/* Taking the first of the sorted tiles would leave the late letters out. */
void km_view_game(const km_seat_view *view, km_game *game) {
    const km_party *party = &view->race.party;
    km_tiles pool = km_hidden_tiles(party, view->seat), returned = km_game_returned(&party->game);
    km_shuffle_tiles(&pool, (km_shuffle){0});
    pool.count = (uint16_t)(km_game_left(&party->game) - returned.count);
    km_party_seat_game(party, view->seat, game);
    km_game_restock(game, &pool, &returned);
}

void km_view_guess(km_seat_view *view, km_shuffle shuffle) {
    km_tiles pool = km_hidden_tiles(&view->race.party, view->seat);
    km_shuffle_tiles(&pool, shuffle);
    deal_hidden_tiles(view, pool);
    if (!view->is_race) return;
    view->race.luck = km_luck_of(&view->race.party);
    km_race_tidy_bag(&view->race.party);
}
