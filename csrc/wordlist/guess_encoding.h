/* Which encoding a list is in, where it does not say. */
#ifndef KM_WORDLIST_GUESS_ENCODING_H
#define KM_WORDLIST_GUESS_ENCODING_H

#include "base/encoding.h"
#include "wordlist/presets.h"

/*
 * A code page, if the bytes are not UTF-8 and make likely words in one: of the preset's, or without
 * one Windows-1252. UTF-8 with a few broken bytes is still UTF-8. Anything else is KM_BAD_ENCODING.
 * FROZEN for any list that it settles.
 */
km_code km_guess_encoding(km_context *context, km_span bytes, const km_preset *preset,
                          km_encoding *encoding);

#endif
