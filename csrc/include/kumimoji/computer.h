/* Computer players. They make ordinary moves, and never look at the order of the bag. */
#ifndef KUMIMOJI_COMPUTER_H
#define KUMIMOJI_COMPUTER_H

#include "kumimoji/party.h"

/* A word on its squares. */
typedef struct {
    km_word word;
    km_square start;
    uint8_t direction;
    uint8_t count; /* the tiles that it lays */
    uint8_t wilds; /* among them */
} km_laying;

typedef enum { KM_REBUILT, KM_LAID, KM_DREW, KM_TRADED, KM_DONE, KM_RESIGNED } km_step_kind;

/* In the order of the constants, and ending with NULL. */
extern const char *const km_step_names[];

typedef struct {
    km_step_kind kind;
    km_laying laying; /* if it laid */
    int at;           /* if it traded: the position, and the tile that was there */
    km_tile tile;
    bool out; /* if it is done: whether it went out */
} km_step;

/* Takes the step that the computer would take next, or gives false if it has finished or is stuck.
 */
bool km_game_take_hint(km_game *game, km_strength strength, km_step *step);
void km_game_autoplay(km_game *game, km_strength strength);

/* No turn is longer: every step but a few lays a tile, or is one of the 144 trades that a bag
 * allows. */
enum { KM_MAX_STEPS = KM_MAX_LINE + 16 };

typedef struct {
    int count;
    km_step step[KM_MAX_STEPS];
} km_plan;

/* The mover's own strength, or KM_CLASSIC for a person. */
km_strength km_mover_strength(const km_party *party);

/* Plays the mover's whole turn, and notes its steps. */
km_code km_computer_turn(km_context *context, km_party *party, km_strength strength, km_plan *plan);

/* Takes a step of a plan again, on the party as it was before that step. */
void km_replay_step(km_party *party, const km_plan *plan, int index);
#ifdef __cplusplus
extern "C" {
#endif

#ifdef __cplusplus
}
#endif
#endif
