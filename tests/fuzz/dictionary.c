/* A dictionary's data, which an engine may hand over from anywhere. */
#include "fuzz.h"

#include "base/utf8.h"
#include "kumimoji/dictionary.h"

static bool is_whole_text(km_span text) {
    return km_utf8_valid_size(text) == text.size;
}

/* A word to look up, and then the senses. Their heading is skipped, since it must state their size.
 */
void fuzz_dictionary(km_span input) {
    km_dictionary dictionary;
    accepted(km_dictionary_open(CONTEXT, input, &dictionary));
    km_span word = take_line(&input);
    for (km_language language = KM_ENGLISH; language <= KM_JAPANESE; language++) {
        km_entry entries[4];
        km_entries found = {entries, 4, 0};
        dictionary = (km_dictionary){language, input};
        km_tier tier = input.size % 2 ? KM_TIER_ALL : KM_TIER_CLEAN;
        if (!accepted(
                km_define(CONTEXT, &dictionary, km_builtin_lexicon(language), tier, word, &found)))
            continue;
        for (int i = 0; i < found.count && i < found.room; i++)
            REQUIRE(is_whole_text(entries[i].headword) && is_whole_text(entries[i].reading) &&
                    is_whole_text(entries[i].gloss));
    }
}
