/* The built-in lexicons, which the whole process shares. Each is allocated when first opened. */
#include "lexicon/builtin.h"

#include "lexicon/build.h"

#include <stdlib.h>

const char *const km_language_names[] = {"english", "japanese", NULL};

#ifdef KM_NO_CROSSWORD
#define ENGLISH_WORDS NULL
#else
#define ENGLISH_WORDS (&km_english_list)
#endif

#if defined(KM_NO_CROSSWORD) || defined(KM_NO_JAPANESE)
#define JAPANESE_WORDS NULL
#else
#define JAPANESE_WORDS (&km_japanese_list)
#endif

static struct {
    km_once made;
    km_lexicon *lexicon;
} opened_builtins[KM_CUSTOM];

/*
 * FROZEN: the words, the letters and the mixes decide every seed's bag. So the fingerprints
 * can be constants. A test recomputes them.
 */
static const struct builtin_list {
    const km_builtin_list *words;
    uint8_t mix[KM_MAX_ALPHABET];
    uint64_t fingerprint;
} builtin_lists[] = {
    {ENGLISH_WORDS,
     {13, 3, 3, 6, 18, 3, 4, 3, 12, 2, 2, 5, 3, 8, 11, 3, 2, 9, 6, 9, 6, 3, 3, 2, 3, 2},
     UINT64_C(0x439D715E830CC710)},
    {JAPANESE_WORDS,
     {2, 11, 12, 1, 2, 7, 6, 6, 3, 4, 3, 10, 2, 3, 2, 4, 3, 6, 2, 3, 1, 1, 1,
      1, 1,  2,  2, 2, 1, 1, 2, 1, 1, 1, 1,  2, 4, 6, 1, 3, 3, 1, 1, 1, 11},
     UINT64_C(0xC672AC96952C3654)},
};

const km_builtin_list *km_list_of_language(km_language language) {
    return builtin_lists[language].words;
}

/* Not from a context's allocator, which may end before the other users do. */
static km_lexicon *build_builtin(km_language language) {
    const struct builtin_list *list = &builtin_lists[language];
    km_alphabet alphabet = {0};
    int counts[KM_MAX_WORD + 1];
    for (int letter = 0; letter < list->words->letter_count; letter++)
        km_alphabet_add(&alphabet, (km_spelling){{list->words->point[letter]}}, list->mix[letter]);
    for (int length = 0; length <= KM_MAX_WORD; length++)
        counts[length] = list->words->of_length[length].count;
    void *block = calloc(1, km_lexicon_block_size(alphabet.count, counts));
    if (!block) return NULL;
    km_lexicon *lexicon = km_lexicon_begin(block, &alphabet, counts);
    km_lexicon_finish_listed(lexicon, list->words);
    lexicon->language = language;
    lexicon->fingerprint = list->fingerprint;
    return lexicon;
}

km_code km_open_builtin(km_context *context, km_language language, const km_lexicon **lexicon) {
    km_once *made = &opened_builtins[language].made;
    if (!km_list_of_language(language))
        return KM_FAIL(context, KM_WRONG_LEXICON,
                       "this build of Kumimoji leaves out the %s lexicon",
                       km_language_names[language]);
    if (km_once_begin(made)) {
        opened_builtins[language].lexicon = build_builtin(language);
        if (!opened_builtins[language].lexicon) {
            km_once_reset(made);
            return KM_FAIL(context, KM_NO_MEMORY, "not enough memory");
        }
        km_once_done(made);
    }
    *lexicon = opened_builtins[language].lexicon;
    return KM_OK;
}

const km_lexicon *km_builtin_lexicon(km_language language) {
    const km_lexicon *lexicon;
    return km_open_builtin(NULL, language, &lexicon) == KM_OK ? lexicon : NULL;
}

void km_close_builtins(void) {
    for (int language = 0; language < KM_CUSTOM; language++) {
        free(opened_builtins[language].lexicon);
        opened_builtins[language].lexicon = NULL;
        km_once_reset(&opened_builtins[language].made);
    }
}

km_language km_language_of_fingerprint(uint64_t fingerprint) {
    if (fingerprint == builtin_lists[KM_ENGLISH].fingerprint) return KM_ENGLISH;
    return fingerprint == builtin_lists[KM_JAPANESE].fingerprint ? KM_JAPANESE : KM_CUSTOM;
}
