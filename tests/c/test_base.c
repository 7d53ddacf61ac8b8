#include "check.h"

#include "base/siphash.h"
#include "base/utf8.h"
#include "kumimoji/daily.h"
#include "kumimoji/labels.h"

#include <math.h>

static void check_random_values(km_json vector) {
    km_random random = {(uint32_t)case_integer(vector, "seed"), 0};
    for (km_json rest = km_json_member(vector, "values"), item; km_json_next_item(&rest, &item);)
        CHECK(km_random_fraction(&random) == km_json_number(item));
    random.drawn = 0;
    for (km_json rest = km_json_member(vector, "u32"), item; km_json_next_item(&rest, &item);)
        CHECK(km_random_next(&random) == km_json_number(item));
    random.drawn = 999;
    CHECK(km_random_next(&random) == case_integer(vector, "u32At1000"));
}

static void check_shuffle(km_json vector) {
    km_random random = {(uint32_t)case_integer(vector, "seed"), 0};
    int items[512], count = (int)case_integer(vector, "n"), next = 0;
    for (int i = 0; i < KM_COUNT_OF(items); i++) items[i] = i;
    KM_SHUFFLE(&random, int, items, count);
    for (km_json rest = km_json_member(vector, "order"), item; km_json_next_item(&rest, &item);)
        CHECK(items[next++] == km_json_number(item));
    CHECK(next == count && km_random_next(&random) == case_integer(vector, "nextU32"));
}

static void check_daily(km_json vector) {
    CHECK(km_daily_seed_at(case_integer(vector, "unixMs")) == case_integer(vector, "seed"));
}

static void check_clock(km_json vector) {
    char text[32];
    km_writer out = {text, sizeof text, 0};
    km_write_clock(&out, (double)case_integer(vector, "ms"));
    km_write_char(&out, '\0');
    CHECK(km_span_is(case_string(vector, "text"), text));
}

TEST(stream_and_clock_vectors) {
    CHECK(for_each_case("kumimoji/random", "values", check_random_values) == 10);
    CHECK(for_each_case("kumimoji/random", "shuffle", check_shuffle) == 32);
    CHECK(for_each_case("kumimoji/random", "daily", check_daily) == 11);
    CHECK(for_each_case("kumimoji/saves", "clock", check_clock) == 10);
}

TEST(every_scalar_survives_utf8) {
    for (uint32_t point = 0; point <= 0x10FFFF; point++) {
        char bytes[4];
        km_writer out = {bytes, sizeof bytes, 0};
        km_write_utf8(&out, point);
        km_span text = {bytes, out.size};
        CHECK(km_utf8_next(&text) == (km_is_scalar(point) ? point : KM_NOT_UTF8));
    }
}

TEST(json_numbers_are_exact) {
    CHECK(km_json_number(km_span_of("0.000125e4")) == 1.25);
    CHECK(km_json_number(km_span_of("-12E-1")) == -1.2);
    CHECK(km_json_number(km_span_of("100000000000000000000000000000000000000000000000000")) ==
          1e50);
    CHECK(isinf(km_json_number(km_span_of("1e99999999999999"))));
}

TEST(select_bit_inverts_counting) {
    km_random random = {1, 0};
    for (int round = 0; round < 1000; round++) {
        uint64_t bits = (uint64_t)km_random_next(&random) << 32;
        bits |= km_random_next(&random);
        uint64_t rest = bits;
        for (int rank = 0; rest; rank++) CHECK(km_select_bit(bits, rank) == km_pop_bit(&rest));
    }
}

TEST(a_cut_message_is_still_utf8) {
    km_context context;
    km_context_default(&context);
    km_set_error(&context, KM_BAD_TILE, "x");
    for (int i = 0; i < 40; i++) km_wrap_error(&context, KM_BAD_TILE, "あいう%.*s", i % 3, "ab");
    CHECK(strlen(context.message) > KM_MESSAGE_SIZE - 5);
    CHECK(km_utf8_valid_size(km_span_of(context.message)) == strlen(context.message));
}

/* The key and messages are 0, 1, 2..., and the results those that its authors publish. */
TEST(siphash_gives_the_reference_values) {
    const uint8_t bytes[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
    km_hash_key key = {{UINT64_C(0x0706050403020100), UINT64_C(0x0F0E0D0C0B0A0908)}};
    CHECK(km_siphash(key, bytes, 0) == UINT64_C(0x726FDB47DD0E0E31));
    CHECK(km_siphash(key, bytes, 15) == UINT64_C(0xA129CA6149BE45E5));
}
