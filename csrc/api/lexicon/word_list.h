/* The ways to make a custom Lexicon. */
#ifndef KMB_LEXICON_WORD_LIST_H
#define KMB_LEXICON_WORD_LIST_H

#include "api/crossword/convert.h"

#define KMB_LIST_OPTIONS                                                                           \
    "*, mix: Mapping[str, int] | None = None, fold: Mapping[str, str] | None = None, "             \
    "skip_invalid: bool = False, language: Preset | None = None, "                                 \
    "format: ListFormat | None = None, proper_nouns: bool = True"
#define KMB_TEXT_OPTIONS                                                                           \
    KMB_LIST_OPTIONS ", column: int | str | None = None, header: bool | int | None = None, "       \
                     "encoding: str | None = None"

kmb_value kmb_lexicon_new(kmb_call *call);
kmb_value kmb_lexicon_from_text(kmb_call *call);
kmb_value kmb_lexicon_from_file(kmb_call *call);
kmb_value kmb_lexicon_narrowed(kmb_call *call);
kmb_value kmb_lexicon_with_words(kmb_call *call);
kmb_value kmb_lexicon_without_words(kmb_call *call);

#endif
