/* An alphabet: its letters in code-point order, their mix, and their codes in saved text. */
#ifndef KM_LEXICON_ALPHABET_H
#define KM_LEXICON_ALPHABET_H

#include "kumimoji/tiles.h"
#include "port/bits.h"

/* A letter of the alphabet is what a tile shows: one character, or several, as ch is in Spanish. */
typedef struct {
    uint32_t point[KM_MAX_SPELLING]; /* 0 after the last */
} km_spelling;

static inline int km_spelling_length(const km_spelling *spelling) {
    int length = 0;
    while (length < KM_MAX_SPELLING && spelling->point[length]) length++;
    return length;
}

/* As strcmp. */
int km_compare_spellings(const km_spelling *one, const km_spelling *other);

typedef struct {
    uint32_t from;
    km_spelling to;
} km_fold_rule;

/* Which rules of case and composition a lexicon's list was read by. */
typedef enum {
    KM_EITHER_RULES, /* the first release's, and Unicode's would have made no difference */
    KM_FIRST_RULES,
    KM_UNICODE_RULES
} km_letter_rules;

enum { KM_QUICK_LETTERS = 256 };

typedef struct {
    int count;
    int set_size;
    bool within_ascii; /* every letter is one of a to z, and so is its own code */
    bool dotless_i;    /* I is the capital of ı, and İ of i */
    km_letter_rules rules;
    uint64_t long_letters;           /* a bit for each that is spelt with several characters */
    uint32_t point[KM_MAX_ALPHABET]; /* the character of each other letter; 0 for those */
    km_spelling spelling[KM_MAX_ALPHABET];
    uint16_t mix[KM_MAX_ALPHABET];
    uint8_t by_low_byte[KM_QUICK_LETTERS]; /* a first guess at a code point's letter */
    int fold_count;
    km_fold_rule fold[KM_MAX_FOLDS]; /* in code-point order */
} km_alphabet;

/*
 * Letters must be added in code-point order, to an alphabet that starts as all zeros.
 * FROZEN: that order gives each letter its place, and so its code and the order of the words.
 */
void km_alphabet_add(km_alphabet *alphabet, km_spelling spelling, int mix);

int km_alphabet_search(const km_alphabet *alphabet, uint32_t point);

/* The letter with this folded code point, or -1. */
static inline int km_alphabet_find(const km_alphabet *alphabet, uint32_t point) {
    int guess = alphabet->by_low_byte[point % KM_QUICK_LETTERS];
    return alphabet->point[guess] == point && point ? guess : km_alphabet_search(alphabet, point);
}

int km_alphabet_find_spelling(const km_alphabet *alphabet, const km_spelling *spelling);

/* The rule for a code point, or NULL. */
const km_fold_rule *km_alphabet_rule(const km_alphabet *alphabet, uint32_t point);

static inline uint64_t km_all_letters(const km_alphabet *alphabet) {
    return ((uint64_t)1 << alphabet->count) - 1;
}

uint32_t km_tile_code(const km_alphabet *alphabet, km_tile tile);

/* KM_NO_TILE if the code is not one of this alphabet's. */
km_tile km_tile_of_code(const km_alphabet *alphabet, uint32_t code);

#endif
