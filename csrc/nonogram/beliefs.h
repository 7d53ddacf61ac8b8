/*
 * Belief propagation: how likely each cell is to be filled. A strip counts the ways that its runs
 * can lie, each weighted by what the crossing strips believe, and tells them the odds that it
 * finds.
 *
 * It uses only the four operations on doubles, in a fixed order, so every machine gets the same.
 */
#ifndef KM_NONOGRAM_BELIEFS_H
#define KM_NONOGRAM_BELIEFS_H

#include "nonogram/puzzle.h"

/* The most runs times their offsets: 64 runs leave no slack, and each run fewer gives two cells. */
enum { KM_MOST_RUN_PLACES = (KM_MAX_NONOGRAM_SIDE / 4 + 1) * (KM_MAX_NONOGRAM_SIDE / 2 + 1) };

typedef struct {
    const km_nonogram *puzzle;
    double *odds; /* for each cell in reading order: what its row says, and what its column says */
    double before[KM_MOST_RUN_PLACES], weight[KM_MOST_RUN_PLACES];
} km_beliefs;

static inline size_t km_odds_size(const km_nonogram *puzzle) {
    return 2 * sizeof(double) * (size_t)puzzle->givens.width * (size_t)puzzle->givens.height;
}

/* `odds` has km_odds_size bytes. */
void km_beliefs_begin(km_beliefs *beliefs, const km_nonogram *puzzle, double *odds);

/* Has a strip think again, given cells that its clue allows. Gives the work, in run places. */
int km_revise_beliefs(km_beliefs *beliefs, int strip, km_cells known);

/* Above 1 if the cell is more likely filled. */
static inline double km_cell_odds(const km_beliefs *beliefs, int cell) {
    return beliefs->odds[2 * (size_t)cell] * beliefs->odds[2 * (size_t)cell + 1];
}

#endif
