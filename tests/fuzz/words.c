/* Word lists, with their mixes and folds. */
#include "fuzz.h"

#include "base/utf8.h"
#include "kumimoji/queries.h"
#include "kumimoji/word_list.h"

#include <stdlib.h>

enum {
    SKIPPING = 1,
    FOLDING = 2,
    MIXING = 4,
    ADDING = 8,
    REMOVING = 16,
    AS_ITEMS = 32,
    AT_BEST = 64,
    WITH_PRESET = 128,
    MOST_WORDS = 4096
};

/* Gives the block to free, or NULL if the list is refused. */
static void *build_list(km_word_list *list, const km_lexicon **lexicon) {
    km_lexicon_room room;
    if (!accepted(km_word_list_measure(CONTEXT, list, &room))) return NULL;
    void *block = malloc(room.size);
    REQUIRE(block);
    if (accepted(km_word_list_build(CONTEXT, list, &room, block, lexicon))) return block;
    free(block);
    return NULL;
}

const km_lexicon *custom_lexicon(void) {
    static const km_lexicon *lexicon;
    static km_word words[MOST_WORDS];
    static char text[1 << 18];
    static void *block;
    if (block) return lexicon;
    km_writer out = {text, sizeof text, 0};
    for (int length = KM_MIN_WORD; length <= 4; length++) {
        km_found_words found = {words, MOST_WORDS, MOST_WORDS, 0};
        km_find_all(km_offered_vocabulary(km_builtin_lexicon(KM_ENGLISH), KM_TIER_ALL), length,
                    &found);
        for (int i = 0; i < found.count; i++) {
            for (int place = 0; place < length; place++)
                km_write_utf8(&out, u'а' + words[i].letter[place]);
            km_write_char(&out, '\n');
        }
    }
    km_word_list list = {.source = {{text, out.size}, false}};
    REQUIRE(km_word_list_fold(CONTEXT, &list, km_span_of("я"), km_span_of("иа")) == KM_OK);
    REQUIRE((block = build_list(&list, &lexicon)));
    return lexicon;
}

/* Each line as an item, the way that a host passes a list. */
static km_word_source items_of(km_span input) {
    static char items[1 << 20];
    km_writer out = {items, sizeof items, 0};
    while (input.size) {
        km_span line = take_line(&input);
        uint32_t size = (uint32_t)line.size;
        if (out.size + sizeof size + size > sizeof items) break;
        km_write_span(&out, (km_span){(const char *)&size, sizeof size});
        km_write_span(&out, line);
    }
    return (km_word_source){{items, out.size}, true};
}

/* Its words, written out and added to it again, must change nothing. */
static void round_trip_lexicon(const km_lexicon *lexicon) {
    static km_word words[MOST_WORDS];
    km_found_words found = {words, MOST_WORDS, MOST_WORDS, 0};
    km_writer *out = fresh();
    const km_lexicon *back;
    km_find_all(km_offered_vocabulary(lexicon, KM_TIER_ALL), 0, &found);
    for (int i = 0; i < found.count; i++) {
        REQUIRE(km_lexicon_has(lexicon, &words[i]));
        km_write_letters(out, lexicon, words[i].letter, words[i].length);
        km_write_char(out, '\n');
    }
    for (int i = 0; km_lexicon_note(lexicon, i); i++)
        REQUIRE(km_check_text(NULL, km_span_of(km_lexicon_note(lexicon, i))) == KM_OK);
    km_word_list again = {.source = items_of(written()), .base = lexicon};
    void *block = build_list(&again, &back);
    REQUIRE(block && km_lexicon_fingerprint(back) == km_lexicon_fingerprint(lexicon));
    free(block);
}

/* One byte: the format in the lowest bits, and then the column, a header and the names. */
static void take_layout(km_span *input, km_list_options *options) {
    int layout = take_byte(input), column = layout >> 3 & 3;
    *options = (km_list_options){.has_format = true,
                                 .format = (km_list_format)((layout & 7) % (KM_LIST_JSON + 1)),
                                 .has_column = column > 0,
                                 .column = column - 1,
                                 .column_name = km_span_of(column == 3 ? "word" : ""),
                                 .has_header = layout & 32,
                                 .header = layout >> 6 & 1,
                                 .drops_proper_nouns = layout & 128};
}

static bool take_list_options(km_span *input, int flags, km_word_list *list) {
    list->skip_invalid = flags & SKIPPING;
    if (flags & AT_BEST) take_layout(input, &list->options);
    if (flags & WITH_PRESET) list->options.preset = km_preset_names[take_byte(input) % 13];
    if (flags & FOLDING) {
        km_span from = take_line(input), to = take_line(input);
        if (!accepted(km_word_list_fold(CONTEXT, list, from, to))) return false;
    }
    for (km_span line; (flags & MIXING) && (line = take_line(input)).size;) {
        int count = take_byte(&line) - '0';
        if (!accepted(km_word_list_mix(CONTEXT, list, line, count))) return false;
    }
    return true;
}

/* A byte of flags, the lines that they call for, and a list. Adding or removing uses half of it. */
void fuzz_words(km_span input) {
    int flags = take_byte(&input);
    km_word_list list = {0};
    const km_lexicon *lexicon, *changed;
    if (!take_list_options(&input, flags, &list)) return;
    list.source.bytes = input;
    if (flags & ADDING) list.source.bytes.size /= 2;
    if (flags & AS_ITEMS) list.source = items_of(list.source.bytes);
    void *block = build_list(&list, &lexicon);
    if (!block) return;
    round_trip_lexicon(lexicon);
    if (flags & (ADDING | REMOVING)) {
        km_word_list change = {.skip_invalid = list.skip_invalid, .base = lexicon};
        change.removing = flags & REMOVING;
        change.source.bytes = (km_span){input.data + input.size / 2, input.size - input.size / 2};
        void *second = build_list(&change, &changed);
        if (second) round_trip_lexicon(changed);
        free(second);
    }
    free(block);
}
