/* Reading a list's entries, one at a time, into words of an alphabet. */
#ifndef KM_WORDLIST_READER_H
#define KM_WORDLIST_READER_H

#include "lexicon/index.h"

typedef void (*km_word_taker)(void *user, const km_word *word);

/* What a character, or one with its marks, was found to be. It spares folding them again. */
typedef struct {
    uint64_t points; /* up to three */
    int8_t count; /* of letters; or 0 if it belongs with what is before, or -1 if it needs care */
    uint8_t letter[KM_MAX_SPELLING];
} km_known_text;

enum { KM_KNOWN_BITS = 9 };

/* The members after `user` must start as zeros. */
typedef struct {
    km_context *context;
    km_alphabet alphabet;
    bool by_first_rules;
    bool may_grow; /* new letters join the alphabet, in the order that they are met */
    bool skip_invalid, skip_broken, drops_proper_nouns;
    bool seeks_disputes;
    km_word_taker take;
    void *user;
    km_skipped skipped;
    int broken;            /* of the invalid entries, those that are not UTF-8 */
    km_span first_invalid; /* these two point into the entries */
    km_span first_dispute; /* which Unicode's rules would read another way than the first do */
    uint8_t quick[256];    /* by byte: 1 + its letter, for ASCII that is known to be just one */
    km_known_text known[1 << KM_KNOWN_BITS];
} km_list_reader;

/*
 * Calls `take` if the entry is a word that can be played, and otherwise counts or refuses it.
 * FROZEN for any entry that it accepts: saves find their list again by the words read from it.
 */
km_code km_read_entry(km_list_reader *reader, km_span entry);

/* Leaves out an entry that is no word, whatever the options. */
void km_skip_entry(km_list_reader *reader, km_span entry);

/*
 * Reads as many lines as are plainly one word each, which mean the same in any shape of list; or a
 * word and then one of `enders`. False if there was any of the second kind.
 */
bool km_read_quick_lines(km_list_reader *reader, km_span *text, const char *enders);

#endif
