/*
 * A search that is steered by beliefs: it decides the surest cell first, and the likelier way. That
 * finds an answer far sooner than the plain search on most puzzles, and far later on a few.
 */
#ifndef KM_NONOGRAM_GUIDE_H
#define KM_NONOGRAM_GUIDE_H

#include "nonogram/beliefs.h"
#include "nonogram/theory.h"

typedef struct {
    km_beliefs beliefs;
    int strips_to_revise; /* before the search goes on */
} km_guide;

/* `odds` is as for km_beliefs_begin. */
void km_guide_begin(km_guide *guide, const km_nonogram *puzzle, double *odds);

/* Does a small piece of the count. */
void km_guide_search(km_guide *guide, const km_strip_theory *theory, km_sat *sat,
                     km_sat_count *count);

#endif
