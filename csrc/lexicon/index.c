/* What is worked out on first use. These write through a const pointer, under a km_once. */
#include "lexicon/index.h"

#include "port/rows.h"

/* Eight letters at a time, since no byte borrows from the next. Then the rest of a last block. */
static void copy_listed_letters(km_shelf *shelf, const km_builtin_list *list) {
    const uint64_t first_letters = UINT64_MAX / 0xFF * (uint64_t)list->first_letter;
    for (int first = 0; first < shelf->count; first += 64) {
        const char *from = km_listed_word(list, shelf->length, first);
        uint8_t *to = shelf->letters + (size_t)first * (size_t)shelf->length;
        int at = 0, size = km_min(shelf->count - first, 64) * shelf->length;
        for (uint64_t eight; at + 8 <= size; at += 8) {
            memcpy(&eight, from + at, 8);
            eight -= first_letters;
            memcpy(to + at, &eight, 8);
        }
        for (; at < size; at++) to[at] = (uint8_t)(from[at] - list->first_letter);
    }
}

static void hash_words(km_shelf *shelf) {
    for (int index = 0; index < shelf->count; index++) {
        uint64_t hash = km_key_hash(km_key_of(km_shelf_word(shelf, index), shelf->length));
        uint64_t bucket = hash >> shelf->bucket_shift;
        while (shelf->buckets[bucket]) bucket = km_next_bucket(shelf, bucket);
        shelf->buckets[bucket] = km_hash_tag(hash) | (uint32_t)(index + 1);
    }
}

/* The bits of one block of every row. Gathering them here first keeps the writes in the cache. */
typedef uint64_t block_bits[KM_MAX_WORD][KM_MAX_ALPHABET];

static void gather_places(const km_shelf *shelf, int block, block_bits at) {
    int words = km_min(shelf->count - block * 64, 64), length = shelf->length;
    const uint8_t *letter = km_shelf_word(shelf, block * 64);
    memset(at, 0, sizeof at[0] * (size_t)length);
    for (int bit = 0; bit < words; bit++)
        for (int place = 0; place < length; place++) at[place][*letter++] |= km_bit(bit);
}

static void store_columns(km_shelf *shelf, int block) {
    uint8_t *columns = km_shelf_columns(shelf, block);
    const uint8_t *letter = km_shelf_word(shelf, block * 64);
    for (int bit = 0, length = shelf->length; bit < 64; bit++)
        for (int place = 0; place < length; place++) columns[place * 64 + bit] = *letter++;
}

/* Adds up a letter's places, a vector of words at a time. Rows that stay empty are never touched.
 */
KM_INLINE void count_copies(km_shelf *shelf, int letter, int block) {
    km_uint64s over[KM_MAX_WORD + 1];
    int most = 0;
    for (int place = 0; place < shelf->length; place++) {
        km_uint64s carry = KM_WORDS_AT(km_words_with(shelf, place, letter) + block);
        for (int copies = 0; copies < most; copies++) {
            km_uint64s had = over[copies];
            over[copies] = had | carry;
            carry &= had;
        }
        over[most] = carry;
        most += KM_ANY_BIT(carry);
    }
    for (int copies = 0; copies < most; copies++)
        *(km_uint64s *)(km_words_over(shelf, copies, letter) + block) = over[copies];
    if (most > shelf->most[letter]) shelf->most[letter] = (uint8_t)most;
}

KM_INLINE void store_places(km_shelf *shelf, int block) {
    block_bits at;
    gather_places(shelf, block, at);
    for (int letter = 0; letter < shelf->alphabet; letter++) {
        for (int place = 0; place < shelf->length; place++)
            km_words_with(shelf, place, letter)[block] = at[place][letter];
        shelf->first[letter + 1] += km_count_bits(at[0][letter]);
    }
}

KM_INLINE void fill_rows(km_shelf *shelf) {
    for (int block = 0; block * 64 < shelf->count; block++) {
        store_places(shelf, block);
        if (shelf->length <= KM_DEAL_LONGEST) store_columns(shelf, block);
    }
    for (int letter = 0; letter < shelf->alphabet; letter++) {
        for (int block = 0; block < shelf->blocks; block += KM_VECTOR_WORDS)
            count_copies(shelf, letter, block);
        shelf->first[letter + 1] += shelf->first[letter];
    }
}

KM_DISPATCH_VOID(static, fill_shelf_rows, fill_rows, (km_shelf * shelf), (shelf))

void km_index_shelf(const km_lexicon *lexicon, int length) {
    km_shelf *shelf = (km_shelf *)&lexicon->shelves[length];
    km_once *indexed = (km_once *)&lexicon->indexed[length];
    if (!km_once_begin(indexed)) return;
    if (lexicon->list) copy_listed_letters(shelf, lexicon->list);
    hash_words(shelf);
    fill_shelf_rows(shelf);
    km_once_done(indexed);
}

/*
 * The four shortest lengths count alike, though the first has far fewer words: they end a game.
 * FROZEN: it steers large deals with a vocabulary. It is never below 1 in 500.
 */
static float usage_of(const km_vocabulary *words, int letter) {
    enum { LENGTHS = 4, WHOLE = 1 << 16, LEAST = WHOLE / 500 };
    int64_t share = LEAST;
    for (int length = KM_MIN_WORD, counted = 0; length <= KM_MAX_WORD && counted < LENGTHS;
         length++) {
        if (words->count[length] == 0) continue;
        const km_shelf *shelf = km_shelf_of(words->lexicon, length);
        int64_t with_letter =
            km_count_in_both(words->row[length], km_words_over(shelf, 0, letter), shelf->blocks);
        share += with_letter * WHOLE / ((int64_t)words->count[length] * length * LENGTHS);
        counted++;
    }
    return (float)share / WHOLE;
}

void km_work_out_usage(const km_vocabulary *words) {
    km_vocabulary *changed = (km_vocabulary *)words;
    if (!km_once_begin(&changed->usage_known)) return;
    for (int letter = 0; letter < words->lexicon->alphabet.count; letter++)
        changed->usage[letter] = usage_of(words, letter);
    km_once_done(&changed->usage_known);
}
