/*
 * What follows about a board's links with no search. It is the theory of owners.h and its clauses,
 * without anything that would favour one direction, so a mirrored board gives the mirrored result.
 */
#ifndef KM_TSUNAGI_REASONER_H
#define KM_TSUNAGI_REASONER_H

#include "tsunagi/owners.h"

typedef struct {
    bool is_open;
    km_sat sat;
    km_owner_theory theory;
} km_reasoner;

/* `is_open` must start as false. It closes what was open, and km_reasoner_close must follow. */
km_code km_reasoner_open(km_context *context, km_reasoner *reasoner, const km_tsunagi *board,
                         bool is_tidy);
void km_reasoner_close(km_reasoner *reasoner);

/* 1 for a link that must be used, -1 for one that cannot be, and 0 if that is open. */
static inline int km_link_verdict(const km_reasoner *reasoner, int link) {
    return reasoner->sat.value[km_link_is(link, true)];
}

#endif
