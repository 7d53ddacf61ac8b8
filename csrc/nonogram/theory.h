/*
 * A nonogram for the clause-learning search. Each cell is a variable, and the strip solver is the
 * theory. Its reason for a cell is the few known cells of the strip that force it, so what is
 * learnt from a dead end holds wherever those cells recur.
 */
#ifndef KM_NONOGRAM_THEORY_H
#define KM_NONOGRAM_THEORY_H

#include "nonogram/puzzle.h"
#include "sat/sat.h"

enum { KM_MOST_STRIPS = 2 * KM_MAX_NONOGRAM_SIDE };

typedef struct {
    const km_nonogram *puzzle;
    km_nonogram_solution *solution; /* which may be shared with another search */
    int width, height;
    uint32_t per_width; /* 2^24 / width, rounded up: multiplying by it divides a cell's number */
    int seen;           /* of the trail */
    int queue_start, queue_size;
    uint8_t queue[KM_MOST_STRIPS];
    bool queued[KM_MOST_STRIPS];
    km_cells strip[KM_MOST_STRIPS]; /* as the search now has them */
} km_strip_theory;

/* `known` is what strip reasoning has found. Whatever it gives, km_sat_close must follow. */
km_code km_open_strip_search(km_context *context, const km_sat_settings *settings,
                             const km_nonogram *puzzle, const km_picture *known,
                             km_strip_theory *theory, km_sat *sat);

/* For a km_sat_count. It adds the answer to the theory's `solution`, if that lacks it. */
int km_keep_picture(void *theory, int found);

#endif
