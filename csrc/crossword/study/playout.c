#include "crossword/study/playout.h"

#include "base/memory.h"
#include "crossword/rules/moves.h"
#include "crossword/rules/seats.h"

typedef struct {
    km_context *context;
    const km_playout *playout;
    km_seat_view view;
    km_game game;
    km_player player;
    km_grid last_table;
    int ticks;
} playout_desk;

/* A km_move_listener for the desk's game. */
static void charge_for_move(void *user, const km_move *move) {
    playout_desk *desk = user;
    desk->ticks += km_move_cost(move->kind, &desk->last_table, &desk->game.grid);
    km_grid_copy(&desk->last_table, &desk->game.grid);
}

static km_code play_out_alone(playout_desk *desk, km_shuffle guess, double *result) {
    const km_playout *playout = desk->playout;
    km_game *game = &desk->game;
    km_move_listener meter = {charge_for_move, desk};
    km_game_copy(game, playout->game);
    km_game_shuffle(game, guess);
    km_grid_copy(&desk->last_table, &game->grid);
    desk->ticks = 0;
    KM_TRY(km_game_apply(desk->context, game, &playout->move));
    charge_for_move(desk, &playout->move);
    desk->context->listener = &meter;
    km_code code =
        km_game_autoplay(desk->context, game, (km_style){playout->stand_in.strength, NULL});
    desk->context->listener = NULL;
    *result = desk->ticks + (km_game_finished(game) ? 0 : km_ticks_if_stuck(game));
    return code;
}

static void seat_stand_ins(playout_desk *desk) {
    km_party *party = &desk->view.race.party;
    for (int seat = 0; seat < party->standing.seat_count; seat++) {
        km_party_player(party, seat, &desk->player);
        if (desk->player.seat.strength != KM_PERSON) continue;
        desk->player.seat = desk->playout->stand_in;
        km_party_set_player(party, seat, &desk->player);
    }
}

static km_code play_out_race(playout_desk *desk) {
    km_race *race = &desk->view.race;
    km_move move = desk->playout->move;
    move.seat = desk->view.seat;
    KM_TRY(km_race_begin(desk->context, race, &move));
    return km_race_advance(desk->context, race, KM_MAX_TICKS - race->ticks, false);
}

static km_code play_out_party(playout_desk *desk) {
    km_party *party = &desk->view.race.party;
    if (party->standing.turn != desk->view.seat)
        return KM_FAIL(desk->context, KM_NOT_YOUR_TURN, "only the mover's moves can be played out");
    KM_TRY(km_party_apply(desk->context, party, &desk->playout->move));
    return km_party_autoplay(desk->context, party, (km_style){KM_PERSON, NULL});
}

static double result_for_seat(playout_desk *desk) {
    const km_race *race = &desk->view.race;
    km_seats winners = km_party_winners(&race->party);
    bool has_won = km_seats_have(&winners, desk->view.seat);
    if (!desk->view.is_race || race->party.standing.seat_count > 1)
        return has_won ? 1.0 / winners.count : 0;
    km_party_seat_game(&race->party, 0, &desk->game);
    int penalty = km_ticks_if_stuck(&desk->game) * km_party_seat(&race->party, 0).pace;
    return race->ticks - desk->playout->view->race.ticks + (has_won ? 0 : penalty);
}

static km_code play_out_view(playout_desk *desk, km_shuffle guess, double *result) {
    desk->view = *desk->playout->view;
    km_view_guess(&desk->view, guess);
    seat_stand_ins(desk);
    KM_TRY(desk->view.is_race ? play_out_race(desk) : play_out_party(desk));
    *result = result_for_seat(desk);
    return KM_OK;
}

km_code km_play_out(km_context *context, const km_playout *playout, uint32_t seed, int count,
                    double *results) {
    playout_desk *desk = km_allocate(context, sizeof *desk);
    if (!desk) return KM_NO_MEMORY;
    desk->playout = playout;
    desk->context = context;
    km_code code = KM_OK;
    for (int i = 0; i < count && code == KM_OK; i++) {
        km_shuffle guess = {.seed = seed + (uint32_t)i};
        code = (playout->game ? play_out_alone : play_out_view)(desk, guess, &results[i]);
    }
    km_release(context, desk, sizeof *desk);
    return code;
}
