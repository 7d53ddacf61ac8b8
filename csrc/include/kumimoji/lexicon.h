/* A lexicon: an alphabet, how many tiles of each letter a set has, and the words. */
#ifndef KUMIMOJI_LEXICON_H
#define KUMIMOJI_LEXICON_H

#include "kumimoji/limits.h"
#include "kumimoji/text.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct km_lexicon km_lexicon;

typedef enum { KM_ENGLISH, KM_JAPANESE, KM_CUSTOM } km_language;

/* "english", "japanese", NULL */
KM_API extern const char *const km_language_names[];

enum { KM_MIN_WORD = 2 };

/* Its letters are places in the alphabet. */
typedef struct {
    uint8_t letter[KM_MAX_WORD];
    uint8_t length;
} km_word;

/*
 * KM_ENGLISH or KM_JAPANESE, from any thread. The first call allocates it with calloc, and each
 * word length is indexed when first needed. KM_WRONG_LEXICON if the build leaves the language out.
 */
KM_API km_code km_open_builtin(km_context *context, km_language language,
                               const km_lexicon **lexicon);

/* The same, or NULL. */
KM_API const km_lexicon *km_builtin_lexicon(km_language language);

/* Frees them, for a library about to be unloaded. No thread may be using one, or a value of one. */
KM_API void km_close_builtins(void);

/* Whether it is a built-in one, so that its users need not keep it alive. */
KM_API bool km_lexicon_is_static(const km_lexicon *lexicon);

KM_API km_language km_lexicon_language(const km_lexicon *lexicon);
KM_API const char *km_lexicon_name(const km_lexicon *lexicon);
KM_API int km_lexicon_word_count(const km_lexicon *lexicon);
KM_API int km_lexicon_letter_count(const km_lexicon *lexicon);

/* The memory that its words and their index take. */
KM_API size_t km_lexicon_bytes(const km_lexicon *lexicon);

/* The tiles of one letter, and of all letters, in one set. */
KM_API int km_lexicon_mix(const km_lexicon *lexicon, int letter);
KM_API int km_lexicon_set_size(const km_lexicon *lexicon);

/* Covers the words, the mix and the folds: lexicons with one fingerprint play alike. */
KM_API uint64_t km_lexicon_fingerprint(const km_lexicon *lexicon);
KM_API km_phrase km_lexicon_fingerprint_text(const km_lexicon *lexicon);

/* KM_WRONG_LEXICON unless they play alike. `what` names the thing whose lexicon is `given`. */
KM_API km_code km_check_same_lexicon(km_context *context, const char *what, const km_lexicon *given,
                                     const km_lexicon *needed);

/* The words of its list that a lexicon left out. */
typedef struct {
    int too_short, too_long, invalid;
} km_skipped;

KM_API km_skipped km_lexicon_skipped(const km_lexicon *lexicon);

/* What was doubtful in reading its list, as messages; NULL after the last. */
KM_API const char *km_lexicon_note(const km_lexicon *lexicon, int index);

/* The name of the language preset that it was built with, or NULL. */
KM_API const char *km_lexicon_preset(const km_lexicon *lexicon);

/* Its fold rules, in code-point order, and the two sides of one as text. */
KM_API int km_lexicon_fold_count(const km_lexicon *lexicon);
KM_API void km_write_fold_from(km_writer *out, const km_lexicon *lexicon, int rule);
KM_API void km_write_fold_to(km_writer *out, const km_lexicon *lexicon, int rule);

KM_API bool km_lexicon_has(const km_lexicon *lexicon, const km_word *word);

/* Reads the text as tiles. Text that is not tiles, or holds a blank, is simply not a word. */
KM_API bool km_lexicon_has_text(const km_lexicon *lexicon, km_span text);

#ifdef __cplusplus
}
#endif
#endif
