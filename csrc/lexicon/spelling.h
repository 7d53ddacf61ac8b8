/* Reading text as the letters of an alphabet, and writing letters so that they read back. */
#ifndef KM_LEXICON_SPELLING_H
#define KM_LEXICON_SPELLING_H

#include "lexicon/alphabet.h"
#include "lexicon/fold.h"

/* Text splits by the longest letter. This parts two that would be read as one, as in c|h. */
#define KM_LETTER_BREAK '|'

enum { KM_MAX_FOLDED = KM_CLUSTER_POINTS * KM_MAX_SPELLING };

/* What one cluster comes to. A fold rule may make it several, or none. */
typedef struct {
    int count;
    uint32_t point[KM_MAX_FOLDED];
} km_folded;

/* Takes a cluster, or by the first rules a character, and applies the alphabet's fold rules. */
void km_take_folded(const km_alphabet *alphabet, bool by_first_rules, km_span *text,
                    km_folded *folded);

/*
 * Takes the longest letter off a text that is not empty, or else the letters that its first cluster
 * folds onto. Gives their number, or -1 if it is not in the alphabet.
 */
int km_take_letters(const km_alphabet *alphabet, km_span *text, km_tile letters[KM_MAX_FOLDED]);

/* Whether the first of some tiles must be parted from the rest. */
bool km_needs_break(const km_alphabet *alphabet, const km_tile *tiles, int count);

void km_write_spelling(km_writer *out, const km_spelling *spelling);

/* In capitals, as far as they read back as the same letter. */
void km_write_capital(km_writer *out, const km_alphabet *alphabet, int letter);

km_phrase km_quote_spelling(const km_spelling *spelling);

#endif
