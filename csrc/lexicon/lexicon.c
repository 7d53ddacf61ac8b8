/* What a lexicon tells about itself, and looking a word up. */
#include "base/utf8.h"
#include "lexicon/index.h"
#include "lexicon/spelling.h"

km_language km_lexicon_language(const km_lexicon *lexicon) {
    return lexicon->language;
}

bool km_lexicon_is_static(const km_lexicon *lexicon) {
    return lexicon->list != NULL;
}

const char *km_lexicon_name(const km_lexicon *lexicon) {
    return lexicon->language == KM_CUSTOM ? "custom" : km_language_names[lexicon->language];
}

int km_lexicon_word_count(const km_lexicon *lexicon) {
    return lexicon->word_count;
}

int km_lexicon_letter_count(const km_lexicon *lexicon) {
    return lexicon->alphabet.count;
}

int km_lexicon_mix(const km_lexicon *lexicon, int letter) {
    return lexicon->alphabet.mix[letter];
}

int km_lexicon_set_size(const km_lexicon *lexicon) {
    return lexicon->alphabet.set_size;
}

uint64_t km_lexicon_fingerprint(const km_lexicon *lexicon) {
    return lexicon->fingerprint;
}

km_phrase km_lexicon_fingerprint_text(const km_lexicon *lexicon) {
    km_phrase hex = {{0}};
    for (int digit = 0; digit < 16; digit++)
        hex.text[digit] = "0123456789abcdef"[(lexicon->fingerprint >> (60 - 4 * digit)) & 15];
    return hex;
}

km_code km_check_same_lexicon(km_context *context, const char *what, const km_lexicon *given,
                              const km_lexicon *needed) {
    if (given->fingerprint == needed->fingerprint) return KM_OK;
    return KM_FAIL(context, KM_WRONG_LEXICON,
                   "%s has the %s lexicon (%s), where the %s one (%s) is needed", what,
                   km_lexicon_name(given), km_lexicon_fingerprint_text(given).text,
                   km_lexicon_name(needed), km_lexicon_fingerprint_text(needed).text);
}

km_skipped km_lexicon_skipped(const km_lexicon *lexicon) {
    return lexicon->skipped;
}

const char *km_lexicon_note(const km_lexicon *lexicon, int index) {
    return index < lexicon->notes.count ? lexicon->notes.text[index] : NULL;
}

const char *km_lexicon_preset(const km_lexicon *lexicon) {
    return lexicon->preset;
}

int km_lexicon_fold_count(const km_lexicon *lexicon) {
    return lexicon->alphabet.fold_count;
}

void km_write_fold_from(km_writer *out, const km_lexicon *lexicon, int rule) {
    km_write_utf8(out, lexicon->alphabet.fold[rule].from);
}

void km_write_fold_to(km_writer *out, const km_lexicon *lexicon, int rule) {
    km_write_spelling(out, &lexicon->alphabet.fold[rule].to);
}

bool km_lexicon_has(const km_lexicon *lexicon, const km_word *word) {
    return word->length <= KM_MAX_WORD && km_word_index(lexicon, word) >= 0;
}
