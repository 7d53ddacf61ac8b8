/*
 * Choosing how to read a list. A save holds its list's fingerprint, so the first release's reading
 * is tried first, and is kept, with notes, if it accepts the list. The best reading is for the
 * rest, and for callers who give any of the newer options.
 */
#ifndef KM_WORDLIST_PLAN_H
#define KM_WORDLIST_PLAN_H

#include "base/encoding.h"
#include "wordlist/reader.h"
#include "wordlist/shape.h"

/* The opaque part of a km_lexicon_room. */
typedef struct KM_MAY_ALIAS {
    int capacity[KM_MAX_WORD + 1]; /* the words of each length, with any repeats that are let by */
    bool by_first_rules, sifts_repeats;
    km_encoding encoding;
    km_list_shape shape;
    km_alphabet alphabet; /* whole, and in order */
    km_skipped skipped;
    km_notes notes;
} km_list_plan;

/* It reads the whole list, and so checks it. */
km_code km_plan_list(km_context *context, const km_word_list *list, km_list_plan *plan);

/* Reads the list again as planned, and hands over its words. */
km_code km_follow_plan(km_context *context, const km_word_list *list, const km_list_plan *plan,
                       km_word_taker take, void *user);

#endif
