/* A race: one to eight seats that share a bag and all move at once, and what one seat can see. */
#ifndef KUMIMOJI_RACE_H
#define KUMIMOJI_RACE_H

#include "kumimoji/party.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * `party` holds the bag and the players, with nobody as its mover: km_party_player,
 * km_party_winners and the like read it, but only the functions here may change it.
 */
typedef struct {
    km_party party;
    uint64_t luck; /* a hash of the deal, from which ties and the places of traded tiles follow */
    int32_t ticks;
    uint16_t opaque[1024];
} km_race;

KM_API km_code km_check_racer_count(km_context *context, int count);
KM_API km_code km_race_start(km_context *context, const km_deal *deal, const km_seat *seats,
                             int count, km_race *race);

/* Makes the move for its seat, or refuses it and changes nothing. It never runs a search. */
KM_API km_code km_race_apply(km_context *context, km_race *race, const km_move *move);

/* The ticks that a move takes at a pace of 1, or the reason that it would be refused. */
KM_API km_code km_race_cost(km_context *context, const km_race *race, const km_move *move,
                            int *cost);

/* Has a seat with no move under way pay for one, which lands when its ticks have passed. */
KM_API km_code km_race_begin(km_context *context, km_race *race, const km_move *move);

/* The seats still in, with no computer and no move under way, in the order of this tick's ties. */
KM_API km_seats km_race_free_seats(const km_race *race);

KM_API void km_race_shuffle(km_race *race, km_shuffle shuffle);

/*
 * A party or race as one seat sees it. It is a whole position in which the hidden tiles have been
 * dealt out again in sorted order, so that it holds no trace of where they were.
 */
typedef struct {
    km_race race; /* of a party, only its `party` is in use */
    bool is_race;
    uint8_t seat;
} km_seat_view;

KM_API km_code km_party_seen_by(km_context *context, const km_party *party, int seat,
                                km_seat_view *view);
KM_API km_code km_race_seen_by(km_context *context, const km_race *race, int seat,
                               km_seat_view *view);

/* Whether the real position would take the seat's move. */
KM_API km_code km_view_check(km_context *context, const km_seat_view *view, const km_move *move);

/* The same, and makes it. A draw or a trade is refused as KM_HIDDEN. */
KM_API km_code km_view_apply(km_context *context, km_seat_view *view, const km_move *move);

/* The bag and the rivals' hands together, sorted. */
KM_API km_tiles km_view_unseen(const km_seat_view *view);

/* The seat's own tiles as a game alone, with as many tiles to come as the bag has. */
KM_API void km_view_game(const km_seat_view *view, km_game *game);

/* Deals the hidden tiles at random. The view's `race`, or its `party`, is then a whole position. */
KM_API void km_view_guess(km_seat_view *view, km_shuffle shuffle);

#ifdef __cplusplus
}
#endif
#endif
