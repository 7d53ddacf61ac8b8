/* A move as data. Every game takes the same struct, and reads only the members that it needs. */
#ifndef KUMIMOJI_MOVE_H
#define KUMIMOJI_MOVE_H

#include "kumimoji/context.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int32_t row, col;
} km_square;

/* What a race's move is. All but the first happen at its `tick`, which sets the clock. */
typedef enum {
    KM_AT_ONCE,
    KM_MADE,
    KM_BEGUN,   /* to land once it is paid for */
    KM_WAITING, /* from here on there is no move of any kind: the seat waits for a draw, */
    KM_DROPPED, /* or the move that it began is no longer legal, */
    KM_CLOCK    /* or time has just passed */
} km_timing;

typedef struct {
    int kind; /* one of the game's own constants */
    int at;   /* a position in the hand, or a seat; from 0 */
    km_square square, target;
    int choice; /* a direction, or an action */

    /* What only the word game's moves carry. */
    uint8_t letter; /* a km_tile; KM_BLANK to make a wild blank */
    const struct km_tiles *word;
    const struct km_grid *grid;
    const struct km_seat *newcomer;

    /* What only a race's moves carry. */
    int seat, tick;
    km_timing timing;
} km_move;

/* For a context. It hears, in order, each move that a hint, a turn or a passing tick makes. */
typedef struct km_move_listener {
    void (*hear)(void *user, const km_move *move);
    void *user;
} km_move_listener;

static inline void km_tell_move(const km_context *context, const km_move *move) {
    if (context && context->listener) context->listener->hear(context->listener->user, move);
}

#ifdef __cplusplus
}
#endif
#endif
