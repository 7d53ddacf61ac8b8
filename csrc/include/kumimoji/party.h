/* A party: two to eight seats that share one supply of tiles, each with a hand and a table. */
#ifndef KUMIMOJI_PARTY_H
#define KUMIMOJI_PARTY_H

#include "kumimoji/game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { KM_EASY, KM_CLASSIC, KM_EXPERT, KM_PERSON } km_strength;

/* A tie's winners are those of `resign_run`, which a race leaves empty: nobody wins it. */
typedef enum { KM_ENDED_OUT, KM_ENDED_STANDING, KM_ENDED_TIED, KM_NOT_ENDED } km_ending;

/* In the order of the constants, without the last of each; both end with NULL. */
KM_API extern const char *const km_strength_names[];
KM_API extern const char *const km_ending_names[];

enum { KM_MIN_SEATS = 2, KM_NO_SEAT = 255, KM_NAME_ROOM = 3 * KM_MAX_NAME };

/* Who sits in a seat. */
typedef struct km_seat {
    uint16_t pace;    /* in a race, its ticks for each tile */
    uint8_t strength; /* a km_strength */
    uint8_t tier;     /* a km_tier: the vocabulary of a computer, or KM_NO_TIER */
    uint8_t name_size;
    char name[KM_NAME_ROOM];
} km_seat;

/*
 * Tidies the name, and cuts it to KM_MAX_NAME UTF-16 units. A computer is named when it is seated.
 */
KM_API km_code km_person_seat(km_context *context, km_span name, km_seat *seat);
KM_API km_seat km_computer_seat(km_strength strength, km_tier tier);
KM_API km_code km_seat_set_pace(km_context *context, km_seat *seat, int pace);

/* Room for whatever a km_move points to. */
typedef struct km_move_room {
    km_tiles word;
    km_seat newcomer;
    km_grid grid;
} km_move_room;

typedef struct {
    km_seat seat;
    km_tiles hand;
    km_grid grid;
} km_player;

/* Seat numbers in an order. The unused ones are 0. */
typedef struct {
    uint8_t count;
    uint8_t seat[KM_MAX_SEATS];
} km_seats;

KM_API bool km_seats_have(const km_seats *seats, int seat);

/* How play stands. */
typedef struct {
    uint32_t turns;
    uint8_t seat_count, dealt; /* now, and at the start */
    uint8_t turn, passed_by;   /* passed_by may be KM_NO_SEAT */
    uint8_t ending;            /* a km_ending */
    bool traded, last_round, hints;
    km_seats out, resigned, resign_run, last_turns;
} km_standing;

/*
 * The mover's hand and table are in `game`, so a party makes a solo move exactly as a game does.
 * km_party_player gives any of the players.
 */
typedef struct {
    km_game game;
    km_standing standing;
    km_tiles start_table; /* the mover's table when the turn began, in the order of the codes */
    uint16_t opaque[768];
} km_party;

/* The most seats that the bag holds, or 0; and the settings with a length that holds `seats`. */
KM_API int km_max_seats(const km_settings *settings);
KM_API km_code km_settings_for_seats(km_context *context, km_settings *settings, int seats);

KM_API km_code km_check_seat_count(km_context *context, int count);
KM_API km_code km_party_start(km_context *context, const km_deal *deal, const km_seat *seats,
                              int count, bool hints, km_party *party);

/* Makes the move for the mover, or refuses it and changes nothing. */
KM_API km_code km_party_apply(km_context *context, km_party *party, const km_move *move);

KM_API void km_party_copy(km_party *to, const km_party *from);
KM_API void km_party_player(const km_party *party, int seat, km_player *player);

/* The seat as it shows: an empty name becomes "Player N". */
KM_API km_seat km_party_shown_seat(const km_party *party, int seat);

KM_API bool km_party_last_standing(const km_party *party);
KM_API bool km_party_goes_out(const km_party *party);
KM_API km_seats km_party_winners(const km_party *party);

/* As km_game_shuffle. */
KM_API void km_party_shuffle(km_party *party, km_shuffle shuffle);

/* The mover's position as a game alone, on a bag of those tiles and the ones still to come. */
KM_API void km_party_game(const km_party *party, km_game *game);

#ifdef __cplusplus
}
#endif
#endif
