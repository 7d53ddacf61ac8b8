/*
 * The search that the first generator proves its boards with. Each node has the number of its pair
 * in binary, and a used link makes the numbers at its two ends agree. That no links close a loop is
 * a theory. Nothing else uses it, since owners.h is faster.
 */
#ifndef KM_TSUNAGI_FIRST_PROOF_H
#define KM_TSUNAGI_FIRST_PROOF_H

#include "tsunagi/links.h"

typedef struct {
    km_strands strands;
    int bits;
    int seen; /* of the trail */
} km_first_proof;

/* Whatever it gives, km_sat_close must follow. */
km_code km_open_first_proof(km_context *context, const km_tsunagi *board,
                            km_tsunagi_solution *solution, km_first_proof *proof, km_sat *sat);

#endif
