#include "crossword/deal/stock.h"

#include <limits.h>

static int *count_words_before(const km_vocabulary *words, int length, km_arena *arena) {
    const km_shelf *shelf = km_shelf_of(words->lexicon, length);
    if (words->count[length] == shelf->count) return NULL;
    int *before = km_arena_take(arena, sizeof(int) * (size_t)shelf->blocks);
    for (int block = 0, count = 0; before && block < shelf->blocks; block++) {
        before[block] = count;
        count += km_count_bits(words->row[length][block]);
    }
    return before;
}

int km_select_word(const km_stock *stock, int length, int nth) {
    const int *before = stock->words_before[length];
    int block = 0;
    for (int span = km_shelf_blocks(stock->lexicon, length); span > 1; span -= span / 2)
        block += before[block + span / 2] <= nth ? span / 2 : 0;
    return block * 64 + km_select_bit(stock->words->row[length][block], nth - before[block]);
}

/* A lane may be read at any block. */
static size_t level_size(const km_stock *stock, int length) {
    return sizeof(uint64_t) * (size_t)(km_shelf_blocks(stock->lexicon, length) + KM_LANE_WORDS);
}

static void lay_out_levels(km_stock *stock, km_arena *arena) {
    stock->levels_size = 0;
    for (int length = KM_MIN_WORD; length <= KM_DEAL_LONGEST; length++)
        stock->levels_size += KM_LEVELS * level_size(stock, length);
    uint64_t *row = stock->levels = km_arena_take(arena, stock->levels_size);
    stock->marked_levels = km_arena_take(arena, stock->levels_size);
    for (int length = KM_MIN_WORD; row && length <= KM_DEAL_LONGEST; length++)
        for (int level = 0; level < KM_LEVELS; level++) {
            stock->lacking_at_most[length][level] = row;
            row += level_size(stock, length) / sizeof *row;
        }
}

void km_stock_lay_out(km_stock *stock, const km_vocabulary *words, km_arena *arena) {
    stock->lexicon = words->lexicon;
    stock->words = words;
    for (int letter = 0; letter < KM_MAX_ALPHABET; letter++)
        stock->counted_left[letter] = stock->marked_left[letter] = -1;
    stock->ceilings = (km_ceilings){{0}};
    lay_out_levels(stock, arena);
    for (int length = KM_MIN_WORD; length <= KM_DEAL_LONGEST; length++)
        stock->words_before[length] = count_words_before(words, length, arena);
}

/* FROZEN, to the order of the sums. */
static void value_letter(km_stock *stock, int letter) {
    double *worth = stock->worth[letter], scarcity = 8.0 / km_max(1, stock->left[letter]);
    worth[0] = 2 + stock->urgency[letter] + scarcity;
    worth[1] = -3 + stock->urgency[letter] + scarcity;
    stock->most_worth[letter] = worth[stock->wanted[letter] < 1] + 0.3;
    stock->ceilings.of[letter] = km_ceiling_of(stock->most_worth[letter]);
}

/* Each copy of the `letters` that has gone since the last count is lacked by the words needing it.
 */
static void count_lacking(km_stock *stock, int length, uint64_t letters) {
    const km_shelf *shelf = km_shelf_of(stock->lexicon, length);
    const uint64_t *rows[KM_MAX_ALPHABET * KM_DEAL_LONGEST];
    int row_count = 0;
    while (letters) {
        int letter = km_pop_bit(&letters);
        int end = km_min(stock->counted_left[letter], shelf->most[letter]);
        for (int copies = stock->left[letter]; copies < end; copies++)
            rows[row_count++] = km_words_over(shelf, copies, letter);
    }
    if (row_count) km_wear_levels(stock->lacking_at_most[length], rows, row_count, shelf->blocks);
}

static void forget_lacking(km_stock *stock) {
    for (int letter = 0; letter < KM_MAX_ALPHABET; letter++) stock->counted_left[letter] = INT_MAX;
    for (int length = KM_MIN_WORD; length <= KM_DEAL_LONGEST; length++) {
        int blocks = km_shelf_blocks(stock->lexicon, length);
        for (int level = 0; level < KM_LEVELS; level++) {
            uint64_t *row = stock->lacking_at_most[length][level];
            memcpy(row, stock->words->row[length], sizeof(uint64_t) * (size_t)blocks);
            memset(row + blocks, 0, sizeof(uint64_t) * KM_LANE_WORDS);
        }
    }
}

static bool has_more_than(const km_stock *stock, const int *left) {
    bool more = false;
    for (int letter = 0; letter < stock->lexicon->alphabet.count; letter++)
        more |= stock->left[letter] > left[letter];
    return more;
}

void km_stock_mark(km_stock *stock) {
    memcpy(stock->marked_levels, stock->levels, stock->levels_size);
    memcpy(stock->marked_left, stock->counted_left, sizeof stock->marked_left);
}

static void return_to_mark(km_stock *stock) {
    memcpy(stock->levels, stock->marked_levels, stock->levels_size);
    memcpy(stock->counted_left, stock->marked_left, sizeof stock->counted_left);
}

/* Laying tiles only adds to what words lack, so the count goes on from any that had no fewer. */
void km_stock_refresh(km_stock *stock) {
    int letters = stock->lexicon->alphabet.count;
    if (has_more_than(stock, stock->counted_left))
        (has_more_than(stock, stock->marked_left) ? forget_lacking : return_to_mark)(stock);
    uint64_t changed = 0;
    for (int letter = 0; letter < letters; letter++) {
        changed |= (uint64_t)(stock->left[letter] != stock->counted_left[letter]) << letter;
        value_letter(stock, letter);
    }
    for (int length = KM_MIN_WORD; length <= KM_DEAL_LONGEST; length++)
        count_lacking(stock, length, changed);
    memcpy(stock->counted_left, stock->left, sizeof(int) * (size_t)letters);
}

/* Puts a worth among the dearest, which are in falling order. False if it is not one of them. */
static bool rank_worth(double dearest[KM_DEAL_LONGEST], double worth) {
    int place = KM_DEAL_LONGEST - 1;
    if (worth <= dearest[place]) return false;
    for (; place > 1 && dearest[place - 1] < worth; place--) dearest[place] = dearest[place - 1];
    dearest[place] = worth;
    return true;
}

/* It adds up the dearest tiles. A letter's later tiles are worth no more than its first. */
void km_stock_bound_scores(const km_stock *stock, double most[KM_DEAL_LONGEST]) {
    for (int count = 0; count < KM_DEAL_LONGEST; count++) most[count] = 0;
    for (int letter = 0; letter < stock->lexicon->alphabet.count; letter++)
        for (int used = 0; used < stock->left[letter]; used++)
            if (!rank_worth(most, stock->worth[letter][used >= stock->wanted[letter]] + 0.3)) break;
    for (int count = 1; count < KM_DEAL_LONGEST; count++) most[count] += most[count - 1];
}
