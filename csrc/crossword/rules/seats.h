/* Seats: lists of them, and the players who wait in them. */
#ifndef KM_CROSSWORD_RULES_SEATS_H
#define KM_CROSSWORD_RULES_SEATS_H

#include "kumimoji/party.h"

static inline void km_seats_add(km_seats *seats, int seat) {
    seats->seat[seats->count++] = (uint8_t)seat;
}

/* With `renumber`, later seats move up by one, as when that seat is taken away. */
void km_seats_drop(km_seats *seats, int seat, bool renumber);

/* The seats that have not resigned, going round from `first`. */
km_seats km_still_in(const km_standing *standing, int first);

static inline int km_count_still_in(const km_standing *standing) {
    return standing->seat_count - standing->resigned.count;
}

/* Whether the bag has a tile for each of them. */
static inline bool km_bag_goes_round(const km_party *party) {
    return km_game_left(&party->game) >= km_count_still_in(&party->standing);
}

/* An empty party with no seats, on this game's settings and supply. */
void km_party_clear(km_party *party);

/* Sets a seat's player. The seat may be the next new one. */
void km_party_set_player(km_party *party, int seat, const km_player *player);
void km_party_remove_player(km_party *party, int seat);
km_seat km_party_seat(const km_party *party, int seat);

/* Makes `seat` the mover, which brings their tiles into the game. KM_NO_SEAT stores everyone's. */
void km_party_set_mover(km_party *party, int seat);

/*
 * For a party with no mover: brings a seat's tiles into the game, keeps them as they now are, and
 * empties the game again.
 */
void km_party_load(km_party *party, int seat);
void km_party_store(km_party *party, int seat);
void km_party_unload(km_party *party);

km_tiles km_party_hand(const km_party *party, int seat);

/* A copy of the party's game, with that seat's tiles in it. */
void km_party_seat_game(const km_party *party, int seat, km_game *game);

/* Fails with that code if there is no such seat. */
km_code km_check_seat_as(km_context *context, km_code code, const km_standing *standing, int seat);

static inline km_code km_check_seat(km_context *context, const km_standing *standing, int seat) {
    return km_check_seat_as(context, KM_OUT_OF_RANGE, standing, seat);
}

/* Seats the players and deals their hands, with nobody yet the mover. */
km_code km_party_deal(km_context *context, const km_deal *deal, const km_seat *seats, int count,
                      km_party *party);

/* Clears `traded`, and takes a new start table. */
void km_party_begin_turn(km_party *party);
km_tiles km_sorted_table(const km_grid *grid);

static inline void km_count_turn(km_standing *standing) {
    standing->turns += standing->turns < UINT32_MAX;
}

km_code km_party_join(km_context *context, km_party *party, const km_seat *seat);
km_code km_party_leave(km_context *context, km_party *party, int seat);

km_code km_party_check_not_over(km_context *context, const km_party *party);

/* The code that would refuse to end the turn, or KM_OK. */
km_code km_check_end_turn(km_context *context, const km_party *party);
bool km_party_may_trade(const km_party *party);
bool km_party_has_laid(const km_party *party);

/* KM_BAD_SAVE for a standing that play cannot reach, or cannot go on from. */
km_code km_check_standing(km_context *context, const km_party *party);

/* Makes the bag everyone's tiles, all taken, followed by `pot` and the `returned` tiles. */
void km_party_restock(km_party *party, const km_tiles *pot, const km_tiles *returned);

#endif
