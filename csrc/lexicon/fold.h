/*
 * Folding: the many ways to type a letter come down to one, in every locale.
 * FROZEN: a list that folded another way would have a new fingerprint, and its saves would not
 * open.
 */
#ifndef KM_LEXICON_FOLD_H
#define KM_LEXICON_FOLD_H

#include "kumimoji/text.h"
#include "lexicon/unicode.h"

/* A character and those that combine with it. Any past the most are left to be the next cluster. */
enum {
    KM_CLUSTER_CHARACTERS = 6,
    KM_CLUSTER_POINTS = KM_CLUSTER_CHARACTERS * KM_MAX_DECOMPOSITION
};

typedef struct {
    int count;
    uint32_t point[KM_CLUSTER_POINTS];
} km_cluster;

/*
 * Each takes a cluster off a text that is not empty, and gives it in lower case and normal width:
 * the one in NFC, and the other in NFD. Any kana comes as the plain, large hiragana that it plays
 * as. With `dotless_i`, as in Turkish, the small letter of I is ı.
 */
void km_take_cluster(km_span *text, bool dotless_i, km_cluster *cluster);
void km_take_decomposed(km_span *text, bool dotless_i, km_cluster *cluster);

/* Takes one code point off a text that is not empty, in normal width, and with kana as above. */
uint32_t km_take_plain(km_span *text);

/* Whether it folds alike whatever comes before it. */
bool km_stands_alone(uint32_t point);

enum { KM_FIRST_HIRAGANA = 0x3041, KM_LAST_HIRAGANA = 0x3096, KM_DOTLESS_I = 0x131 };

static inline bool km_is_hiragana(uint32_t point) {
    return point >= KM_FIRST_HIRAGANA && point <= KM_LAST_HIRAGANA;
}

uint32_t km_plain_kana(uint32_t hiragana);

#endif
