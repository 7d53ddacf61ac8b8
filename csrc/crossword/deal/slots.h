/*
 * Which slots through an anchor are worth a sample. Laying tiles only leaves fewer, so a slot that
 * no word of its shelf can fill stays dead until a tile is taken back. That is remembered twice:
 *
 *   by pattern, such as ". f o x" or "a . . e"   a witness: the first word that the tiles left can
 *                                                lay there. When they no longer can, the search
 *                                                goes on from it, so a shelf is read once in all.
 *   by anchor and direction                      the slots not yet found dead. Late in a large deal
 *                                                most anchors have none, and cost one look.
 */
#ifndef KM_CROSSWORD_DEAL_SLOTS_H
#define KM_CROSSWORD_DEAL_SLOTS_H

#include "crossword/board/crossing.h"
#include "crossword/deal/stock.h"

/* Slots through one anchor. Byte n is for words of n letters; its bit 7 - p has the anchor at p. */
typedef uint64_t km_slot_set;

KM_INLINE km_slot km_slot_of_bit(const km_reach *reach, int bit) {
    return km_slot_at(reach, KM_ANCHOR_BIT - 7 + bit % 8, bit / 8);
}

KM_INLINE km_slot_set km_slots_of_length(km_slot_set slots, int length) {
    return slots & (km_slot_set)0xFF << 8 * length;
}

/* The slots that lie within some unbroken `squares` of the window. */
KM_INLINE km_slot_set km_slots_within(const km_reach *reach, uint32_t squares) {
    uint32_t starts = reach->starts & squares, ends = reach->ends & squares;
    km_slot_set slots = 0;
    KM_UNROLL
    for (int length = KM_MIN_WORD; length <= KM_DEAL_LONGEST; length++)
        slots |= (km_slot_set)((starts & ends >> (length - 1)) >> (KM_ANCHOR_BIT - 7))
                 << 8 * length;
    return slots;
}

/* The slots that hold no tile but the anchor, and none of the squares to `avoid`. */
KM_INLINE km_slot_set km_lone_slots(const km_reach *reach, uint32_t avoid) {
    uint32_t open = ~(reach->taken | avoid) | 1U << KM_ANCHOR_BIT;
    return km_slots_within(reach, km_stretch_through_anchor(open & 0x7FFFFFFE));
}

/* A slot's letters, each at its place's byte from the lowest up, and 0xFF on those bytes. */
typedef struct {
    uint64_t letters, mask;
} km_slot_pattern;

/* Reading every square costs less than choosing which. The dealer's board has them all set. */
KM_INLINE km_slot_pattern km_pattern_of_slot(const km_reach *reach, const km_slot *slot) {
    const km_tile *tile = &reach->board->tile[km_slot_spot(reach, slot, 0)];
    uint64_t letters = 0, mask = km_bytes_of_bits(slot->taken);
    if (reach->direction == KM_ACROSS) return (km_slot_pattern){km_eight_bytes(tile) & mask, mask};
    KM_UNROLL
    for (int place = 0; place < KM_DEAL_LONGEST; place++, tile += KM_FRAME)
        letters |= (uint64_t)*tile << 8 * place;
    return (km_slot_pattern){letters & mask, mask};
}

KM_INLINE bool km_pattern_fits(km_slot_pattern pattern, const uint8_t *word) {
    return (km_eight_bytes(word) & pattern.mask) == pattern.letters;
}

/* At least the words that can fill a slot: those with its outer letters, and few enough to find. */
KM_INLINE km_overlap km_slot_sieve(const km_stock *stock, const km_reach *reach,
                                   const km_slot *slot) {
    const km_shelf *shelf = km_shelf_of(stock->lexicon, slot->length);
    int first = km_lowest_bit(slot->taken), last = km_highest_bit(slot->taken);
    int given = slot->length - slot->fresh_count;
    int between = km_highest_bit(slot->taken & km_bits_below((first + last) / 2 + 1));
    return (km_overlap){km_words_with(shelf, first, km_slot_letter(reach, slot, first)),
                        km_words_with(shelf, last, km_slot_letter(reach, slot, last)),
                        given < KM_LEVELS
                            ? stock->lacking_at_most[slot->length][given]
                            : km_words_with(shelf, between, km_slot_letter(reach, slot, between))};
}

/* FROZEN: the dealer takes words back only when it has this many tiles to lay, or fewer. */
enum { KM_FINISHING_TILES = 10 };

typedef struct {
    uint64_t pattern;       /* 0 for an unused entry */
    int32_t word;           /* the shelf's count if there is none */
    unsigned remaining : 9; /* when it was last moved on */
    unsigned era : 23;      /* of that number of tiles then; it holds while that era lasts */
} km_witness;

typedef struct {
    int witness_bits, tiles;
    km_witness *witness;
    unsigned
        era[KM_MAX_BAG + 1]; /* by tiles remaining; it ends when the dealer goes back to more */
    uint16_t *number;        /* by taken spot: how many tiles were down before its own */
    /* By that number and direction. After it come its copies, by tiles remaining. */
    km_slot_set (*hopeful)[2];
} km_slot_memo;

void km_slot_memo_lay_out(km_slot_memo *memo, int tiles, km_arena *arena);

KM_INLINE km_slot_set *km_hopeful_slots(const km_slot_memo *memo, int spot, int direction) {
    return &memo->hopeful[memo->number[spot]][direction];
}

/* Call these when a crossword is begun, and when a tile has been put on the board. */
void km_slot_memo_clear(km_slot_memo *memo);
void km_slot_memo_lay(km_slot_memo *memo, const km_board *board, int spot);

/* Keeps what is known with 1 to KM_FINISHING_TILES to lay, and goes back to it. */
void km_slot_memo_mark(km_slot_memo *memo, int remaining);
void km_slot_memo_rewind(km_slot_memo *memo, int remaining);

/*
 * The reach's slots that lay 1 to `remaining` tiles, less some that no word can fill. Those that
 * hold only the anchor seldom die early, and are looked into only if `thorough`.
 */
km_slot_set km_live_slots(km_slot_memo *memo, const km_stock *stock, const km_reach *reach,
                          int remaining, bool thorough);

#endif
