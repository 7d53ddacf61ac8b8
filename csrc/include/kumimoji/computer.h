/* Computer players. They make ordinary moves, and never look at the order of the bag. */
#ifndef KUMIMOJI_COMPUTER_H
#define KUMIMOJI_COMPUTER_H

#include "kumimoji/layings.h"
#include "kumimoji/race.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    KM_REBUILT,
    KM_LAID,
    KM_DREW,
    KM_TRADED,
    KM_DONE,
    KM_RESIGNED,
    KM_REARRANGED
} km_step_kind;

/* In the order of the constants, and ending with NULL. */
KM_API extern const char *const km_step_names[];

typedef struct {
    km_step_kind kind;
    km_laying laying; /* if it laid */
    int at;           /* if it traded: the position, and the tile that was there */
    km_tile tile;
    int moved; /* the table's tiles that left their squares */
    bool out;  /* if it is done: whether it went out */
} km_step;

/*
 * How a computer plays. What is not given comes from the mover's seat in a party, then from the
 * settings. With no vocabulary from any of them, the classic computer has every word and the expert
 * the clean ones. The easy one keeps to basic words on a built-in list, whatever the settings say.
 */
typedef struct {
    km_strength strength;       /* or, in a party, KM_PERSON; a person's seat gives KM_CLASSIC */
    const km_vocabulary *words; /* or NULL */
} km_style;

/* Takes the step that the computer would take next; `taken` is false if it has finished or is
 * stuck. */
KM_API km_code km_game_take_hint(km_context *context, km_game *game, km_style style, km_step *step,
                                 bool *taken);

/* If the context stops it, the game is left part of the way. */
KM_API km_code km_game_autoplay(km_context *context, km_game *game, km_style style);

/* Takes the mover's next step, chosen for their own table with no tactics against the rivals. */
KM_API km_code km_party_take_hint(km_context *context, km_party *party, km_style style,
                                  km_step *step);

/* Plays the mover's whole turn. */
KM_API km_code km_computer_turn(km_context *context, km_party *party, km_style style);

/* The same, knowing only what the mover's km_seat_view shows. */
KM_API km_code km_fair_turn(km_context *context, km_party *party, km_style style);

/*
 * Plays every turn to the end. After a whole round
 * of passes the mover trades a tile, which a classic turn alone would not do.
 */
KM_API km_code km_party_autoplay(km_context *context, km_party *party, km_style style);

/*
 * Passes that many ticks, or fewer if the race ends. With `until_free` it also stops, even within a
 * tick, once a seat with no computer is free and has news: its move has landed, or a seat has drawn
 * or resigned. If the context stops it, the race is left part of the way.
 */
KM_API km_code km_race_advance(km_context *context, km_race *race, int64_t ticks, bool until_free);

/* The move that a step makes. `arranged` is the table after it, and `word` is room for a word. */
KM_API km_move km_move_of_step(const km_step *step, const km_grid *arranged, km_tiles *word);

/*
 * One turn in slices, and step by step. A planner lives in km_planner_size() bytes of the
 * caller's, which must not move, and needs no cleaning up.
 */
typedef struct km_planner km_planner;

KM_API size_t km_planner_size(void);
KM_API km_code km_planner_begin(km_context *context, km_planner *planner, const km_party *party,
                                km_style style);

/* Works for about `nodes` nodes, or to the end. It fails only if the context stops it. */
KM_API km_code km_planner_step(km_context *context, km_planner *planner, int64_t nodes);

/* The steps of the turn, or 0 until it is planned. */
KM_API int km_planner_count(const km_planner *planner);

/* Gives a step, and the party after it. Ask for them in order, from 0, with the same `party`. */
KM_API const km_step *km_planner_replay(const km_planner *planner, int index, km_party *party);

#ifdef __cplusplus
}
#endif
#endif
