/*
 * The dealer's state. It must use the random stream exactly as the original does, which draws one
 * number for every candidate word. But the stream is a counter, so the dealer only counts most
 * candidates, and scores just those that could be the best.
 *
 * FROZEN: which candidates there are, their order and the constants below decide the bag. How they
 * are counted and passed over (ceiling, slots, sample, sweep) is free to change.
 */
#ifndef KM_CROSSWORD_DEAL_DEALER_H
#define KM_CROSSWORD_DEAL_DEALER_H

#include "base/random.h"
#include "crossword/board/board.h"
#include "crossword/deal/ranking.h"
#include "crossword/deal/slots.h"
#include "crossword/deal/stock.h"

enum {
    KM_SAMPLE_SIZE = 60,
    KM_LEAST_SIDE = 21, /* of the work square, and the side of every deal that sweeps */
    KM_WIDE_ABOVE = 100 /* tiles; a deal with more, or with diagonals, never sweeps */
};

typedef struct km_sweep_plan km_sweep_plan;

typedef struct {
    km_random random;
    int remaining;     /* tiles still to lay */
    bool drains_stock; /* whether it samples until the set is used up */
    int sample_size;
    int anchor_count;
    uint16_t anchor[KM_MAX_BAG];
    km_sweep_plan *sweep; /* NULL in a deal that never sweeps */
    km_slot_memo slots;
    km_stock stock;
    km_board board;
} km_dealer;

/* Finds the reach through an anchor, and its slots that are worth trying. */
KM_INLINE km_slot_set km_dealer_reach(km_dealer *dealer, km_reach *reach, int anchor,
                                      int direction) {
    km_slot_set *hopeful = km_hopeful_slots(&dealer->slots, anchor, direction);
    if (!*hopeful) return 0;
    if (km_reach_from(reach, &dealer->board, anchor, direction, KM_DEAL_LONGEST))
        return km_live_slots(&dealer->slots, &dealer->stock, reach, dealer->remaining,
                             dealer->drains_stock && dealer->anchor_count == dealer->board.count);
    if (!dealer->board.diagonals) *hopeful = 0;
    return 0;
}

km_sweep_plan *km_sweep_lay_out(const km_lexicon *lexicon, km_arena *arena);

/* Rank the words that fit through the anchors: from samples of 60, or from whole shelves. */
void km_collect_samples(km_dealer *dealer, km_ranking *ranking);
void km_collect_sweep(km_dealer *dealer, km_ranking *ranking);

#endif
