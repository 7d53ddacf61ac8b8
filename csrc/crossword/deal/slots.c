#include "crossword/deal/slots.h"

#define EVERY_SLOT UINT64_MAX

void km_slot_memo_lay_out(km_slot_memo *memo, int tiles, km_arena *arena) {
    memo->tiles = tiles;
    memo->witness_bits = km_highest_bit((uint64_t)tiles) + 4;
    memo->witness = km_arena_take(arena, sizeof(km_witness) << memo->witness_bits);
    memo->number = km_arena_take(arena, sizeof(uint16_t) * KM_FRAME_SPOTS);
    memo->hopeful =
        km_arena_take(arena, sizeof *memo->hopeful * (size_t)tiles * (1 + KM_FINISHING_TILES));
}

void km_slot_memo_clear(km_slot_memo *memo) {
    memset(memo->witness, 0, sizeof(km_witness) << memo->witness_bits);
    memset(memo->era, 0, sizeof memo->era);
}

/* A tile changes the patterns along its own tracks. To those beside them it only closes slots. */
void km_slot_memo_lay(km_slot_memo *memo, const km_board *board, int spot) {
    const uint64_t near = km_bits_below(2 * KM_DEAL_LONGEST - 1)
                          << (KM_ANCHOR_BIT + 1 - KM_DEAL_LONGEST);
    memo->number[spot] = (uint16_t)(board->count - 1);
    for (int direction = KM_ACROSS; direction <= KM_DOWN; direction++) {
        uint64_t track = km_board_tracks(board, direction)[km_track_of(spot, direction)];
        for (uint64_t taken = km_window(track, km_along_track(spot, direction)) & near; taken;) {
            int other = spot + (km_pop_bit(&taken) - KM_ANCHOR_BIT) * km_track_step(direction);
            *km_hopeful_slots(memo, other, direction) = EVERY_SLOT;
        }
    }
}

void km_slot_memo_mark(km_slot_memo *memo, int remaining) {
    size_t tiles = (size_t)memo->tiles;
    memcpy(memo->hopeful + tiles * (size_t)remaining, memo->hopeful,
           sizeof *memo->hopeful * (tiles - (size_t)remaining));
}

void km_slot_memo_rewind(km_slot_memo *memo, int remaining) {
    size_t tiles = (size_t)memo->tiles;
    memcpy(memo->hopeful, memo->hopeful + tiles * (size_t)remaining,
           sizeof *memo->hopeful * (tiles - (size_t)remaining));
    for (int fewer = 0; fewer < remaining; fewer++) memo->era[fewer]++;
}

/* The first word from `from` on that can fill the slot, or the shelf's count. */
KM_INLINE int next_witness(const km_stock *stock, const km_reach *reach, const km_slot *slot,
                           km_slot_pattern pattern, int from) {
    const km_shelf *shelf = km_shelf_of(stock->lexicon, slot->length);
    km_overlap sieve = km_slot_sieve(stock, reach, slot);
    km_blend payable = km_payable_with(stock, slot->length, reach->board->tile[reach->anchor]);
    bool lone = slot->fresh_count == slot->length - 1;
    int end = shelf->count;
    if (slot->taken & 1) {
        from = km_max(from, shelf->first[pattern.letters & 0xFF]);
        end = shelf->first[(pattern.letters & 0xFF) + 1];
    }
    int blocks = (end + 63) / 64;
    for (int block = from / 64; (block = km_next_overlap(&sieve, block, blocks)) < blocks;
         block++) {
        uint64_t words =
            km_overlap_at(&sieve, block) &
            (lone ? km_blend_at(&payable, block) : stock->words->row[slot->length][block]);
        while (words) {
            int index = block * 64 + km_pop_bit(&words);
            const uint8_t *word = km_shelf_word(shelf, index);
            if (km_pattern_fits(pattern, word) && km_stock_pays(stock, word, km_slot_fresh(slot)))
                return index;
        }
    }
    return shelf->count;
}

KM_INLINE bool has_witness(km_slot_memo *memo, const km_stock *stock, const km_reach *reach,
                           const km_slot *slot, int remaining) {
    const km_shelf *shelf = km_shelf_of(stock->lexicon, slot->length);
    km_slot_pattern pattern = km_pattern_of_slot(reach, slot);
    uint64_t key = (pattern.letters | ~pattern.mask) << 8 | (uint64_t)slot->length;
    km_witness *witness =
        &memo->witness[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - memo->witness_bits)];
    int from = 0;
    if (witness->pattern == key && witness->era == memo->era[witness->remaining]) {
        from = witness->word;
        if (from == shelf->count) return false;
        if (km_stock_pays(stock, km_shelf_word(shelf, from), km_slot_fresh(slot))) return true;
    }
    int word = next_witness(stock, reach, slot, pattern, from);
    *witness = (km_witness){key, word, (unsigned)remaining, memo->era[remaining]};
    return word < shelf->count;
}

KM_INLINE km_slot_set live_slots(km_slot_memo *memo, const km_stock *stock, const km_reach *reach,
                                 int remaining, bool thorough) {
    km_slot_set *hopeful = km_hopeful_slots(memo, reach->anchor, reach->direction);
    km_slot_set slots = km_slots_within(reach, UINT32_MAX) & *hopeful, dead = 0;
    km_slot_set short_enough = UINT64_MAX >> 8 * km_max(KM_DEAL_LONGEST - 1 - remaining, 0);
    km_slot_set trusted = thorough ? 0 : km_lone_slots(reach, 0) & short_enough;
    for (km_slot_set doubtful = slots & ~trusted; doubtful;) {
        int bit = km_pop_bit(&doubtful);
        km_slot slot = km_slot_of_bit(reach, bit);
        bool live = slot.fresh_count > 0 && slot.fresh_count <= remaining &&
                    has_witness(memo, stock, reach, &slot, remaining);
        dead |= (km_slot_set)!live << bit;
    }
    /* A slot that a diagonal closes may open again, when that diagonal grows. */
    *hopeful = (reach->board->diagonals ? *hopeful : slots) & ~dead;
    return slots & ~dead;
}

KM_DISPATCH(extern, km_slot_set, km_live_slots, live_slots,
            (km_slot_memo * memo, const km_stock *stock, const km_reach *reach, int remaining,
             bool thorough),
            (memo, stock, reach, remaining, thorough))
