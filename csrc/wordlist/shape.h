/* The shape of a list's text: where its words are. */
#ifndef KM_WORDLIST_SHAPE_H
#define KM_WORDLIST_SHAPE_H

#include "base/cells.h"
#include "kumimoji/word_list.h"

typedef enum {
    KM_SHAPE_LINES, /* as the first release saw every list */
    KM_SHAPE_TABLE, /* a word in one cell of each row; a plain list has just that cell */
    KM_SHAPE_WORDS, /* a word in every cell */
    KM_SHAPE_HUNSPELL,
    KM_SHAPE_JSON
} km_shape_kind;

typedef struct {
    km_shape_kind kind;
    const char *partings; /* as for km_row */
    int column;
    size_t body;          /* the bytes before it are titles and headers */
    bool has_flags;       /* hunspell's, which stand for words that are not listed */
    bool may_be_other;    /* the words might as well be laid out in the other of TABLE and WORDS */
    bool may_lack_header; /* what was taken for one might be a word */
} km_list_shape;

/*
 * From the options, and from rows sampled all through the text. FROZEN for any list that it settles
 * without a doubt.
 */
km_code km_find_shape(km_context *context, km_span text, const km_list_options *options,
                      km_list_shape *shape);

#endif
