/*
 * How hard a board with one answer is for a person. Four measures each become a rank among boards
 * of its size, and a weighted sum of those gives the mark. docs/tsunagi.md defines them. None
 * depends on which way up the board lies, or on how a search goes.
 */
#ifndef KM_TSUNAGI_GRADER_H
#define KM_TSUNAGI_GRADER_H

#include "tsunagi/quantiles.h"
#include "tsunagi/reasoner.h"

enum { KM_HIGHEST_MARK = 5, KM_POINTS_IN_A_MARK = 200 };

typedef struct {
    const km_tsunagi *board;
    bool is_tidy;
    int round, next_link; /* of supposing links; the first two rounds only open the reasoner */
    int failed_count;
    uint16_t failed[KM_MAX_LINKS];
    int measure[KM_MEASURES]; /* in thousandths */
    bool answer[KM_MAX_LINKS];
    km_reasoner reasoner;
} km_grader;

/* `reasoner.is_open` must start as false, and km_reasoner_close must follow. */
void km_grader_begin(km_grader *grader, const km_tsunagi *board, const km_graph *graph,
                     const bool *answer, bool is_tidy);

/* A km_advance, which puts a failure to allocate in the context. */
int km_grader_advance(km_context *context, km_grader *grader);

/* Once it has ended: from 0 to 999. */
int km_grader_points(const km_grader *grader);

static inline int km_mark_of_points(int points) {
    return 1 + points / KM_POINTS_IN_A_MARK;
}

#endif
