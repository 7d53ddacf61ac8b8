/* The ways to make a custom Lexicon. */
#ifndef KM_BINDINGS_WORDS_WORD_LIST_H
#define KM_BINDINGS_WORDS_WORD_LIST_H

#include "words/convert.h"

#define KMB_LIST_OPTIONS "*, mix=None, fold=None, skip_invalid=False"

kmb_value kmb_lexicon_new(kmb_call *call);
kmb_value kmb_lexicon_from_text(kmb_call *call);
kmb_value kmb_lexicon_from_file(kmb_call *call);
kmb_value kmb_lexicon_with_words(kmb_call *call);
kmb_value kmb_lexicon_without_words(kmb_call *call);

#endif
