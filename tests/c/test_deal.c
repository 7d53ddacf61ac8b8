#include "check.h"
#include "plain_dealer.h"

#include "base/utf8.h"

#include <stdlib.h>

static bool writes_same(km_writer out, km_span expected) {
    return out.size == expected.size && memcmp(out.data, expected.data, out.size) == 0;
}

/* Options that the case leaves out keep their defaults. */
static km_settings case_settings(km_json vector, km_json options) {
    km_settings settings = km_settings_default(case_lexicon(options));
    int level = km_find_name(km_level_names, case_string(options, "level"));
    int length = km_find_name(km_length_names, case_string(options, "gameLength"));
    settings.hand_size = (uint8_t)case_integer(vector, "size");
    settings.level = level < 0 ? settings.level : (uint8_t)level;
    settings.length = length < 0 ? settings.length : (uint8_t)length;
    settings.double_set = case_flag(options, "doubleSet");
    settings.diagonals = case_flag(options, "diagonals");
    return settings;
}

static void check_deal(km_json vector) {
    if (case_flag(vector, "refused")) return;
    km_settings settings = case_settings(vector, vector);
    km_deal deal;
    char text[8192];
    km_writer out = {text, sizeof text, 0};
    CHECK(km_generate(NULL, &settings, (uint32_t)case_integer(vector, "seed"), &deal) == KM_OK);
    km_write_codes(&out, settings.lexicon, deal.bag.tile, deal.bag.count);
    CHECK(writes_same(out, case_string(vector, "givens")));
    out.size = 0;
    km_grid_encode(&out, &deal.solution);
    CHECK(writes_same(out, case_string(vector, "solution")));
}

TEST(deal_vectors) {
    CHECK(for_each_case("kumimoji/deals", NULL, check_deal) == 443);
}

/* Only C can put a tile of another alphabet in a bag: as a letter past the end of this one. */
static void check_answer_case(km_json vector) {
    if (case_flag(vector, "refused")) return;
    km_settings settings = case_settings(vector, km_json_member(vector, "options"));
    km_tiles bag = {0};
    for (km_span codes = case_string(vector, "givens"); codes.size;) {
        km_tile tile = km_tile_of_code(&settings.lexicon->alphabet, km_utf8_next(&codes));
        CHECK(km_tiles_add(NULL, &bag, tile == KM_NO_TILE ? KM_MAX_ALPHABET - 1 : tile) == KM_OK);
    }
    km_deal deal;
    km_grid answer;
    km_json result = km_json_member(vector, "result");
    CHECK(km_deal_of_bag(NULL, &settings, &bag, &deal) == KM_OK);
    km_code code = km_check_code(NULL, &deal, case_string(vector, "answer"), &answer);
    CHECK(case_flag(result, "ok") ? code == KM_OK
                                  : km_span_is(case_string(result, "code"), km_code_name(code)));
}

TEST(check_vectors) {
    CHECK(for_each_case("kumimoji/check", "check", check_answer_case) == 134);
}

static void compare_dealers(const km_settings *settings, uint32_t seed, int *compared,
                            int *backtracks) {
    km_tiles bag;
    km_deal deal;
    if (!plain_generate(settings, seed, 8, &bag, backtracks)) return;
    CHECK(km_generate(NULL, settings, seed, &deal) == KM_OK);
    CHECK(deal.bag.count == bag.count && memcmp(deal.bag.tile, bag.tile, bag.count) == 0);
    ++*compared;
}

/* Full lists almost never make the finishing search take a word back, and thin ones often do. */
TEST(tuned_dealer_agrees_with_a_plain_one_on_thin_lists) {
    int compared = 0, backtracks = 0;
    for (uint32_t seed = 0; seed < 24; seed++) {
        km_lexicon *lexicon = thinned_lexicon(
            km_builtin_lexicon(seed % 3 ? KM_ENGLISH : KM_JAPANESE), 20 << seed % 4, 7, seed);
        for (int kind = 0; kind < 4; kind++) {
            km_settings settings = km_settings_default(lexicon);
            settings.hand_size = kind == 0 ? 3 : 7;
            settings.length = kind == 2 ? (uint8_t)(1 + seed % 2) : KM_LENGTH_SHORT;
            settings.diagonals = kind == 3;
            compare_dealers(&settings, seed, &compared, &backtracks);
        }
        free(lexicon);
    }
    CHECK(compared > 60 && backtracks > 100);
}
