/* Building a custom lexicon from a list of words. */
#ifndef KUMIMOJI_WORD_LIST_H
#define KUMIMOJI_WORD_LIST_H

#include "kumimoji/vocabulary.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Words, as the bytes of a file or as items: each a uint32_t size and then that many bytes. */
typedef struct {
    km_span bytes;
    bool is_items;
} km_word_source;

typedef enum {
    KM_LIST_AUTO,  /* the best reading, whatever the shape */
    KM_LIST_LINES, /* the first release's reading: each line's first word, by its letter rules */
    KM_LIST_CSV,
    KM_LIST_TSV,
    KM_LIST_WORDS,
    KM_LIST_HUNSPELL,
    KM_LIST_JSON
} km_list_format;

/* Each is in the order of its constants, if it has them, and ends with NULL. */
KM_API extern const char *const km_list_format_names[];
KM_API extern const char *const km_preset_names[];

/* How to read a source. As all zeros, it is read as the first release did, if that accepted it. */
typedef struct {
    bool has_format;
    km_list_format format;
    const char *preset; /* one of km_preset_names, or NULL */
    km_span encoding;   /* its name; empty to detect it */
    bool has_column;
    int column;          /* from 0 */
    km_span column_name; /* in its place, if not empty */
    bool has_header;
    int header; /* how many rows are not words: 0 for none, and 1 for those that are detected */
    bool drops_proper_nouns;
} km_list_options;

/* Start one as all zeros, set the options, and give it a mix and folds with the functions below. */
typedef struct {
    km_word_source source;
    km_list_options options;
    bool skip_invalid;
    const km_lexicon *base;    /* its words come too, and its mix and folds are the list's */
    bool removing;             /* with a base: the source's words are taken out, and not added */
    const km_vocabulary *kept; /* with a base: only these of its words come; NULL for all */
    bool has_mix; /* km_word_list_mix sets it; set it too for a mix that may be empty */
    size_t rules_size;
    char rules[6144]; /* the mix and folds as they were given */
} km_word_list;

/*
 * Each takes text as people type it, which measuring checks. Without a mix, one is derived from the
 * words.
 */
KM_API km_code km_word_list_mix(km_context *context, km_word_list *list, km_span letter,
                                int64_t count);
KM_API km_code km_word_list_fold(km_context *context, km_word_list *list, km_span from, km_span to);

/*
 * A lexicon is one block of the caller's. Measuring checks the whole list, and gives the block's
 * size. Building then fills the block, which must not move, and needs no cleaning up.
 */
typedef struct {
    size_t size;
    uint64_t opaque[800];
} km_lexicon_room;

KM_API km_code km_word_list_measure(km_context *context, const km_word_list *list,
                                    km_lexicon_room *room);
KM_API km_code km_word_list_build(km_context *context, const km_word_list *list,
                                  const km_lexicon_room *room, void *block,
                                  const km_lexicon **lexicon);

#ifdef __cplusplus
}
#endif
#endif
