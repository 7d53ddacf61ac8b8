/*
 * What Unicode says of characters, with no help from the locale.
 * FROZEN, with the version of the tables: a list's letters are part of its fingerprint.
 */
#ifndef KM_LEXICON_UNICODE_H
#define KM_LEXICON_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    KM_OTHER_CHARACTER,
    KM_LETTER,
    KM_SIGN,  /* a mark that spells a vowel or the like, in a script such as Devanagari or Thai */
    KM_JOINER /* any other mark, punctuation, or an invisible format character */
} km_character_kind;

km_character_kind km_kind_of(uint32_t point);

static inline bool km_is_letter(uint32_t point) {
    km_character_kind kind = km_kind_of(point);
    return kind == KM_LETTER || kind == KM_SIGN;
}

/* Simple case folding. */
uint32_t km_lower_case(uint32_t point);

/* A letter with no single capital that folds back to it stays as it is. */
uint32_t km_upper_case(uint32_t point);

bool km_is_capital(uint32_t point);

/* Whether normalising may join it to the character before, or move it past that one. */
bool km_combines(uint32_t point);

/* The one character for these two, or 0. */
uint32_t km_compose(uint32_t base, uint32_t mark);

/* Stores its full canonical decomposition, and gives the length. */
enum { KM_MAX_DECOMPOSITION = 4 };
int km_decompose(uint32_t point, uint32_t points[KM_MAX_DECOMPOSITION]);

/* Decomposed characters are in NFD once their marks are ordered, and in NFC once then composed. */
void km_order_marks(uint32_t *points, int count);
int km_compose_all(uint32_t *points, int count);

#endif
