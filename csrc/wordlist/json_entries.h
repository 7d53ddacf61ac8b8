/* Finding the entries of a list that is JSON. */
#ifndef KM_WORDLIST_JSON_ENTRIES_H
#define KM_WORDLIST_JSON_ENTRIES_H

#include "kumimoji/word_list.h"
#include "wordlist/reader.h"

/*
 * An array of words, or of arrays or objects that each hold one; an object with words for keys; or
 * an object that wraps either. `keys_in_doubt` is set if an object's values could be the words too.
 */
km_code km_read_json_entries(km_list_reader *reader, km_span text, const km_list_options *options,
                             bool *keys_in_doubt);

#endif
