/* A list's alphabet, as far as its mix, its folds, its preset or its base settle it. */
#ifndef KM_WORDLIST_LETTERS_H
#define KM_WORDLIST_LETTERS_H

#include "kumimoji/word_list.h"
#include "lexicon/alphabet.h"

/* Unless the mix is given, the letters that are to have tiles have one each. */
km_code km_list_alphabet(km_context *context, const km_word_list *list, bool by_first_rules,
                         km_alphabet *alphabet);

/* For an alphabet whose letters were added in any order. */
void km_sort_alphabet(km_alphabet *alphabet);

#endif
