/* What a move leads to, when the hidden tiles are guessed and computers play on to the end. */
#ifndef KM_CROSSWORD_STUDY_PLAYOUT_H
#define KM_CROSSWORD_STUDY_PLAYOUT_H

#include "kumimoji/computer.h"

typedef struct {
    const km_game *game;      /* alone; or NULL, */
    const km_seat_view *view; /* and then this */
    km_move move;
    km_seat stand_in; /* the computer that plays alone, and in each person's seat */
} km_playout;

/*
 * Gives a result for each guess, whose seeds count up from `seed`. With rivals it is the seat's
 * share of the win. Alone it is the ticks to finish, which km_ticks_if_stuck adds to for a game
 * that is not finished. No result depends on where the hidden tiles really are. It takes over the
 * context's listener.
 */
km_code km_play_out(km_context *context, const km_playout *playout, uint32_t seed, int count,
                    double *results);

/* What being stuck costs. It must be more than even clumsy play, or giving up would pay. */
static inline int km_ticks_if_stuck(const km_game *game) {
    enum { TICKS_FOR_AN_UNLAID_TILE = 10 };
    return game->grid.count + TICKS_FOR_AN_UNLAID_TILE * (game->hand.count + km_game_left(game));
}

#endif
