/* The lexicon's structures, each against a plain walk over its words. */
#include "check.h"

#include "base/utf8.h"
#include "kumimoji/generate.h"
#include "lexicon/builtin.h"
#include "lexicon/pattern.h"
#include "lexicon/rack.h"
#include "lexicon/tiers.h"
#include "lexicon/vocabulary.h"

#include <stdlib.h>

TEST(builtin_constants_match_the_lists) {
    for (km_language language = KM_ENGLISH; language <= KM_JAPANESE; language++) {
        const km_lexicon *lexicon = km_builtin_lexicon(language);
        CHECK(km_compute_fingerprint(lexicon) == lexicon->fingerprint);
    }
}

static uint32_t indexed_lengths(const km_lexicon *lexicon) {
    uint32_t lengths = 0;
    for (int length = 0; length <= KM_MAX_WORD; length++)
        lengths |= (uint32_t)km_once_is_done(&lexicon->indexed[length]) << length;
    return lengths;
}

TEST(a_length_is_indexed_when_first_needed) {
    km_close_builtins();
    const km_lexicon *lexicon = km_builtin_lexicon(KM_ENGLISH);
    CHECK(km_lexicon_word_count(lexicon) > 100000 && indexed_lengths(lexicon) == 0);
    CHECK(km_lexicon_has_text(lexicon, km_span_of("crossword")));
    CHECK(indexed_lengths(lexicon) == km_bit(9));
    km_settings settings = km_settings_default(lexicon);
    km_deal deal;
    CHECK(km_generate(NULL, &settings, 1, &deal) == KM_OK);
    CHECK(indexed_lengths(lexicon) >> (KM_DEAL_LONGEST + 1) == km_bit(9 - KM_DEAL_LONGEST - 1));
}

static void check_list_sizes(km_json vector) {
    km_json by_length = km_json_member(vector, "byLength");
    int shelves = 0;
    for (km_json key, count;
         km_json_next_item(&by_length, &key) && km_json_next_item(&by_length, &count); shelves++)
        CHECK(km_shelf_of(case_lexicon(vector), strtol(key.data + 1, NULL, 10))->count ==
              km_json_number(count));
    CHECK(shelves > 10);
}

TEST(list_vectors) {
    CHECK(for_each_case("kumimoji/tiles", "list", check_list_sizes) == 2);
}

TEST(words_added_backwards_are_sorted) {
    km_lexicon *copy = thinned_lexicon(km_builtin_lexicon(KM_JAPANESE), 1, KM_MAX_WORD, 0);
    uint64_t fingerprint = copy->fingerprint;
    free(copy);
    CHECK(km_language_of_fingerprint(fingerprint) == KM_JAPANESE);
}

static void check_look_ups(const km_lexicon *all, const km_lexicon *some) {
    for (int length = KM_MIN_WORD; length <= KM_MAX_WORD; length++)
        for (int index = 0, next = 0; index < km_shelf_of(all, length)->count; index++) {
            km_word word = km_shelf_copy(km_shelf_of(all, length), index);
            const km_shelf *shelf = km_shelf_of(some, length);
            bool kept = next < shelf->count &&
                        memcmp(km_shelf_word(shelf, next), word.letter, word.length) == 0;
            CHECK(km_word_index(all, &word) == index);
            CHECK(km_word_index(some, &word) == (kept ? next++ : -1));
        }
}

TEST(look_up_finds_exactly_the_words) {
    km_lexicon *some = thinned_lexicon(km_builtin_lexicon(KM_ENGLISH), 2, KM_MAX_WORD, 1);
    check_look_ups(km_builtin_lexicon(KM_ENGLISH), some);
    free(some);
}

static int letters_lacking(km_tally tally, const uint8_t *word, int length) {
    int lacking = 0;
    for (int place = 0; place < length; place++) lacking += --tally.of[word[place]] < 0;
    return lacking;
}

TEST(cover_agrees_with_counting) {
    km_random random = {2, 0};
    for (int round = 0; round < 200; round++) {
        const km_lexicon *lexicon = km_builtin_lexicon((km_language)(round % 2));
        const km_shelf *shelf = km_shelf_of(lexicon, 2 + km_random_below(&random, 14));
        int slack = km_random_below(&random, round % 3 ? 3 : 16);
        km_tally tally = {{0}};
        for (int n = km_random_below(&random, round % 5 ? 20 : 200); n > 0; n--)
            tally.of[km_random_below(&random, lexicon->alphabet.count)]++;
        km_rack rack = km_rack_of(&tally);
        km_cover_walk walk;
        km_cover_walk_begin(&walk, &lexicon->all, shelf->length, &rack, slack);
        for (int index = 0; index < shelf->count; index++)
            if (letters_lacking(tally, km_shelf_word(shelf, index), shelf->length) <= slack)
                CHECK(km_cover_next(&walk) == index);
        CHECK(km_cover_next(&walk) == -1);
    }
}

static bool narrow_plainly(const km_shelf *shelf, const km_pattern *pattern, uint64_t *seen) {
    for (int index = 0; index < shelf->count; index++) {
        const uint8_t *word = km_shelf_word(shelf, index);
        int place = 0;
        while (place < shelf->length && km_has_bit(pattern->allowed[place], word[place])) place++;
        for (int i = 0; place == shelf->length && i < place; i++) seen[i] |= km_bit(word[i]);
    }
    return seen[0] != 0;
}

TEST(patterns_agree_with_a_plain_walk) {
    const km_lexicon *lexicon = km_builtin_lexicon(KM_ENGLISH);
    km_random random = {3, 0};
    for (int round = 0; round < 300; round++) {
        km_pattern pattern = {.length = 2 + km_random_below(&random, 7)};
        for (int place = 0; place < pattern.length; place++)
            pattern.allowed[place] = km_random_below(&random, 3)
                                         ? km_random_next(&random) >> 6
                                         : km_bit(km_random_below(&random, 26));
        uint64_t seen[KM_MAX_WORD] = {0};
        int effort = 0;
        bool any = narrow_plainly(km_shelf_of(lexicon, pattern.length), &pattern, seen);
        CHECK(km_pattern_narrow(&lexicon->all, &pattern, &effort) == any);
        CHECK(!any || memcmp(seen, pattern.allowed, sizeof seen) == 0);
    }
}

TEST(withholding_a_word_leaves_the_frozen_vocabulary_alone) {
    const km_lexicon *lexicon = km_builtin_lexicon(KM_ENGLISH);
    const km_vocabulary *frozen = km_frozen_vocabulary(lexicon, KM_TIER_BASIC);
    const km_word cat = {{2, 0, 19}, 3};
    void *block = malloc(km_vocabulary_size(lexicon));
    km_vocabulary *offered = km_vocabulary_begin(block, lexicon);
    km_vocabulary_copy(offered, frozen);
    km_mark_listed(offered, (const char *const[]){"# dog\n\n", "cat\nzzzq\nねこ\n", NULL}, false);
    km_vocabulary_finish(offered);
    bool withheld = !km_vocabulary_has(offered, &cat) && offered->count[3] == frozen->count[3] - 1;
    free(block);
    CHECK(withheld);
    CHECK(km_vocabulary_has(frozen, &cat));
    CHECK(km_offered_vocabulary(lexicon, KM_TIER_BASIC) != frozen);
}
