/* What Party shares with Race and SeatView, whose packed forms begin with a party's. */
#ifndef KMB_CROSSWORD_PARTY_H
#define KMB_CROSSWORD_PARTY_H

#include "api/crossword/game.h"

typedef struct {
    km_deal deal;
    int count;
    km_seat seat[KM_MAX_SEATS];
} kmb_seating;

/* The first two arguments: a deal and its seats. */
km_code kmb_arg_seating(kmb_call *call, kmb_seating *seating);

kmb_value kmb_seat_list(kmb_call *call, km_seats seats);

/* A Player; or a SeenPlayer, with only the size of its hand. */
kmb_value kmb_players(kmb_call *call, const kmb_record *record);

kmb_value kmb_party_players(kmb_call *call);
kmb_value kmb_party_winners(kmb_call *call);

/* The method of Party and of Race. */
kmb_value kmb_seen_by(kmb_call *call);
#define KMB_SEEN_BY_METHOD                                                                         \
    { "seen_by", "seat: int", "SeatView | Refusal", kmb_seen_by, "All that the seat can see." }

#endif
