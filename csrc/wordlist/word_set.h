/* A set of words, for passing over the repeats in a list that has too many to hold. */
#ifndef KM_WORDLIST_WORD_SET_H
#define KM_WORDLIST_WORD_SET_H

#include "lexicon/index.h"

/* Start one as all zeros, but for its context. */
typedef struct {
    km_context *context;
    km_word *slots;
    size_t room, count;
    bool failed; /* for lack of memory */
} km_word_set;

/* Whether the word is new. Once the set has failed, or is past KM_MAX_WORDS, none is. */
bool km_word_set_add(km_word_set *set, const km_word *word);

void km_word_set_release(km_word_set *set);

#endif
