/*
 * The first generator, which released arguments still use. It drafts a board, and keeps it only if
 * it is proved unique. Each failure makes the next try a little tighter: more pairs, or on a sparse
 * board, where that is not allowed, more paths blocked out.
 */
#ifndef KM_TSUNAGI_FIRST_MAKER_H
#define KM_TSUNAGI_FIRST_MAKER_H

#include "tsunagi/draft.h"
#include "tsunagi/first_proof.h"

enum { KM_LARGEST_FIRST_SIDE = 15 };

typedef struct {
    km_context *lasting;
    km_board_draft *draft;
    km_tsunagi *board;
    enum { KM_FIRST_DRAFTING, KM_FIRST_SHAKING, KM_FIRST_PROVING, KM_FIRST_DONE } stage;
    int attempts, tightness, wanted, passes;
    km_sat sat; /* open while it is proving */
    km_sat_count count;
    km_first_proof proof;
    km_tsunagi_solution solution;
} km_first_maker;

void km_first_maker_begin(km_first_maker *maker, km_context *lasting, km_board_draft *draft,
                          km_tsunagi *board);

/* A km_advance. If it gives up, it says so in the lasting context. */
int km_first_maker_advance(km_first_maker *maker);

void km_first_maker_end(km_first_maker *maker);

#endif
