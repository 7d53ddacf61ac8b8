/*
 * The letter rules of the first release, which fall short of Unicode's. FROZEN: a list that they
 * accept must give the same lexicon for ever, since saves hold its fingerprint.
 */
#ifndef KM_LEXICON_FIRST_RULES_H
#define KM_LEXICON_FIRST_RULES_H

#include "kumimoji/text.h"

/* Takes one character, with the accents that compose with it, off a text that is not empty. */
uint32_t km_take_first_fold(km_span *text);

/* Whether a folded character may be in an alphabet. */
bool km_is_first_letter(uint32_t point);

#endif
