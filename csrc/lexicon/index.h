/*
 * Inside a lexicon. The words of one length stand on a shelf in list order, and a set of them is a
 * row of bits, in blocks of 64. Each question has its own structure:
 *
 *   is this a word?                          a hash table
 *   which words have this letter here?       a row for each place and letter
 *   which words can these tiles spell?       a row for each "more than n of this letter"
 *   which words may the library offer?       a row for each vocabulary
 *
 * A built-in lexicon fills each shelf when km_shelf_of first asks for it, from any thread. The room
 * is already set aside, so that asking cannot fail.
 */
#ifndef KM_LEXICON_INDEX_H
#define KM_LEXICON_INDEX_H

#include "kumimoji/vocabulary.h"
#include "lexicon/alphabet.h"
#include "lists/lists.h"
#include "port/once.h"
#include "port/vectors.h"

/* Constant once it is filled, so it may be copied. Its km_once, which others poll, lies outside. */
typedef struct {
    int length;
    int count;
    int blocks;   /* in a row: a whole number of lanes, with no bit set past the last word */
    int alphabet; /* rows in each group of `at` and `over` */
    int bucket_shift;
    uint8_t *letters; /* count * length, and 16 bytes may be read at any word */
    uint8_t *columns; /* the letters again, by block and place, on shelves up to KM_DEAL_LONGEST */
    uint32_t *buckets;
    uint64_t *at;
    uint64_t *over;
    int first[KM_MAX_ALPHABET + 1]; /* where the words that begin with each letter begin */
    uint8_t most[KM_MAX_ALPHABET];  /* the most copies of each letter in one word */
} km_shelf;

/* Arrays are by length. A lane may be read at any block of a row. */
struct km_vocabulary {
    const km_lexicon *lexicon;
    uint64_t *row[KM_MAX_WORD + 1];
    int count[KM_MAX_WORD + 1];
    int shortest, longest; /* of the lengths that have words; 0 if none has */
    km_once usage_known;
    float usage[KM_MAX_ALPHABET]; /* read it through km_usage */
};

KM_INLINE bool km_vocabulary_holds(const km_vocabulary *words, int length, int index) {
    return km_has_bit(words->row[length][index / 64], index % 64);
}

typedef struct {
    km_once ready;
    km_vocabulary words;
} km_lazy_vocabulary;

/* From KM_TIER_CLEAN on. */
typedef struct {
    km_lazy_vocabulary frozen[KM_NO_TIER - KM_TIER_CLEAN], offered[KM_NO_TIER - KM_TIER_CLEAN];
} km_tier_store;

enum { KM_MAX_NOTES = 4 };

typedef struct {
    int count;
    char text[KM_MAX_NOTES][KM_MESSAGE_SIZE];
} km_notes;

struct km_lexicon {
    km_language language;
    const km_builtin_list *list; /* of a built-in one; a copy of its words has only its language */
    const char *preset;
    km_skipped skipped;
    int word_count;
    uint64_t fingerprint;
    size_t bytes; /* of its block */
    km_alphabet alphabet;
    km_vocabulary all;
    km_tier_store *tiers;
    km_once indexed[KM_MAX_WORD + 1];
    km_shelf shelves[KM_MAX_WORD + 1]; /* by length; read them through the functions below */
    km_notes notes;
};

void km_index_shelf(const km_lexicon *lexicon, int length);
void km_work_out_usage(const km_vocabulary *words);

KM_INLINE const km_shelf *km_shelf_of(const km_lexicon *lexicon, int length) {
    if (KM_RARELY(!km_once_is_done(&lexicon->indexed[length]))) km_index_shelf(lexicon, length);
    return &lexicon->shelves[length];
}

/* Known without indexing the shelf. */
KM_INLINE int km_shelf_blocks(const km_lexicon *lexicon, int length) {
    return lexicon->shelves[length].blocks;
}

/* Each letter's share of the shortest words; never 0. */
KM_INLINE const float *km_usage(const km_vocabulary *words) {
    if (KM_RARELY(!km_once_is_done(&words->usage_known))) km_work_out_usage(words);
    return words->usage;
}

KM_INLINE const uint8_t *km_shelf_word(const km_shelf *shelf, int index) {
    return shelf->letters + (size_t)index * (size_t)shelf->length;
}

/* The dealer lays no longer word. FROZEN: every seed's bag and every derived mix depend on it. */
enum { KM_DEAL_LONGEST = 7 };

/* The first letters of a block's 64 words, then their second letters, and so on. */
KM_INLINE uint8_t *km_shelf_columns(const km_shelf *shelf, int block) {
    return shelf->columns + (size_t)block * 64 * (size_t)shelf->length;
}

KM_INLINE km_word km_shelf_copy(const km_shelf *shelf, int index) {
    km_word word;
    memcpy(word.letter, km_shelf_word(shelf, index), sizeof word.letter);
    word.length = (uint8_t)shelf->length;
    return word;
}

KM_INLINE uint64_t *km_words_with(const km_shelf *shelf, int place, int letter) {
    return shelf->at + (size_t)(place * shelf->alphabet + letter) * (size_t)shelf->blocks;
}

/* The words with more than `copies` of the letter. `copies` must be below the length. */
KM_INLINE uint64_t *km_words_over(const km_shelf *shelf, int copies, int letter) {
    return shelf->over + (size_t)(copies * shelf->alphabet + letter) * (size_t)shelf->blocks;
}

/* The bits of a block that stand for words `from` to `to` - 1. The block must hold one of them. */
KM_INLINE uint64_t km_block_range(int block, int from, int to) {
    int low = km_max(from - block * 64, 0);
    int high = km_min(to - block * 64, 64);
    return (UINT64_MAX << low) & (UINT64_MAX >> (64 - high));
}

/* A bucket holds 1 + a word's index in its low bits, and some bits of its hash above them. */
enum { KM_BUCKET_INDEX_BITS = 22, KM_BUCKET_INDEX_MASK = (1 << KM_BUCKET_INDEX_BITS) - 1 };

typedef struct {
    uint64_t half[2];
} km_word_key;

/* Reads 16 bytes, and keeps the first `length`. */
KM_INLINE km_word_key km_key_of(const void *letters, int length) {
    static const uint8_t ones_then_zeros[32] = {255, 255, 255, 255, 255, 255, 255, 255,
                                                255, 255, 255, 255, 255, 255, 255, 255};
    km_word_key key, mask;
    memcpy(&key, letters, sizeof key);
    memcpy(&mask, ones_then_zeros + 16 - length, sizeof mask);
    return (km_word_key){{key.half[0] & mask.half[0], key.half[1] & mask.half[1]}};
}

KM_INLINE uint64_t km_key_hash(km_word_key key) {
    uint64_t hash =
        (key.half[0] + key.half[1] * UINT64_C(0xC2B2AE3D27D4EB4F)) * UINT64_C(0x9E3779B97F4A7C15);
    return (hash ^ (hash >> 32)) * UINT64_C(0xD6E8FEB86659FD93);
}

KM_INLINE uint32_t km_hash_tag(uint64_t hash) {
    return (uint32_t)hash & ~(uint32_t)KM_BUCKET_INDEX_MASK;
}

KM_INLINE uint64_t km_next_bucket(const km_shelf *shelf, uint64_t bucket) {
    return (bucket + 1) & (UINT64_MAX >> shelf->bucket_shift);
}

/* The word's index on its shelf, or -1. */
KM_INLINE int km_word_index(const km_lexicon *lexicon, const km_word *word) {
    const km_shelf *shelf = km_shelf_of(lexicon, word->length);
    km_word_key key = km_key_of(word, word->length);
    uint64_t hash = km_key_hash(key);
    for (uint64_t bucket = hash >> shelf->bucket_shift; shelf->buckets[bucket];
         bucket = km_next_bucket(shelf, bucket)) {
        uint32_t entry = shelf->buckets[bucket] ^ km_hash_tag(hash);
        if (entry > KM_BUCKET_INDEX_MASK) continue;
        km_word_key found = km_key_of(km_shelf_word(shelf, (int)entry - 1), word->length);
        if (found.half[0] == key.half[0] && found.half[1] == key.half[1]) return (int)entry - 1;
    }
    return -1;
}

KM_INLINE bool km_vocabulary_has(const km_vocabulary *words, const km_word *word) {
    int index = word->length <= KM_MAX_WORD ? km_word_index(words->lexicon, word) : -1;
    return index >= 0 && km_vocabulary_holds(words, word->length, index);
}

/*
 * Puts a shelf's words in list order, which is by their letters' places in the alphabet, and drops
 * repeats. FROZEN: the dealer picks words by index, and the fingerprint hashes them in this order.
 */
void km_shelf_sort(km_shelf *shelf);

#endif
