/* The tiles that the dealer has left, and what they make each word worth. */
#ifndef KM_DEAL_STOCK_H
#define KM_DEAL_STOCK_H

#include "base/memory.h"
#include "words/index.h"

enum {
    KM_DEAL_LONGEST = 7,  /* the dealer lays no longer word */
    KM_CEILING_SCALE = 16 /* ceilings count in sixteenths of a point */
};

/* Rows of bits over one shelf: the words that need more tiles than are left. */
typedef struct {
    uint64_t *one_short; /* by one tile or more */
    uint64_t *two_short;
} km_shortage;

typedef struct {
    const km_lexicon *lexicon;
    int left[KM_MAX_ALPHABET];
    int wanted[KM_MAX_ALPHABET];
    /* The rest follows from those two, as of the last km_stock_refresh. */
    int counted_left[KM_MAX_ALPHABET];
    int16_t ceiling[KM_FAMILIES]; /* at least what a fresh tile of the letter adds to a score */
    km_shortage shortage[KM_DEAL_LONGEST + 1];
} km_stock;

void km_stock_lay_out(km_stock *stock, const km_lexicon *lexicon, km_arena *arena);
void km_stock_refresh(km_stock *stock);

/* A score before its random part. False if the `fresh` places need tiles that are not left. */
bool km_stock_score(const km_stock *stock, const uint8_t *word, uint32_t fresh, double *score);

/* A quick upper bound on a score, were every letter of the word fresh. */
KM_INLINE int km_word_ceiling(const km_stock *stock, const uint8_t *word, int length) {
    int sum = stock->ceiling[word[0]] + stock->ceiling[word[1]];
    switch (length) {
    case 7: sum += stock->ceiling[word[6]]; /* fall through */
    case 6: sum += stock->ceiling[word[5]]; /* fall through */
    case 5: sum += stock->ceiling[word[4]]; /* fall through */
    case 4: sum += stock->ceiling[word[3]]; /* fall through */
    case 3: sum += stock->ceiling[word[2]]; /* fall through */
    default: return sum;
    }
}

/* Sets the bit in `words` of at least every word on the shelf whose ceiling reaches `least`. */
void km_stock_shortlist(const km_stock *stock, const km_shelf *shelf, int least, uint64_t *words);

#endif
