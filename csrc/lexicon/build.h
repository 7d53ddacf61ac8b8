/* Making a lexicon from words that are already letters of its alphabet. */
#ifndef KM_LEXICON_BUILD_H
#define KM_LEXICON_BUILD_H

#include "lexicon/index.h"

/*
 * Size a block from the number of words of each length (an upper bound will do), begin in
 * that block once it is all zeros, add the words in any order, and finish. The block must not move.
 */
size_t km_lexicon_block_size(int letter_count, const int capacity[KM_MAX_WORD + 1]);
km_lexicon *km_lexicon_begin(void *block, const km_alphabet *alphabet,
                             const int capacity[KM_MAX_WORD + 1]);
void km_lexicon_add(km_lexicon *lexicon, const km_word *word);
void km_lexicon_finish(km_lexicon *lexicon);

/* In place of adding and finishing: the words are the list's, and are read when first needed. */
void km_lexicon_finish_listed(km_lexicon *lexicon, const km_builtin_list *list);

/*
 * For a finished lexicon with no mix: shares 144 tiles out among the `tiled` letters, by how often
 * its words use each.
 */
void km_derive_mix(km_lexicon *lexicon, uint64_t tiled);

/* Of a finished lexicon, once it has its mix. */
uint64_t km_compute_fingerprint(const km_lexicon *lexicon);

#endif
