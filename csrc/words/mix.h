/* A mix for a list that comes with none. */
#ifndef KM_WORDS_MIX_H
#define KM_WORDS_MIX_H

#include "words/index.h"

/* Shares 144 tiles among the letters, by how often the lexicon's words use them. */
void km_derive_mix(km_lexicon *lexicon);

#endif
