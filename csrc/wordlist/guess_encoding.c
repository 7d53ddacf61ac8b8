#include "wordlist/guess_encoding.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "lexicon/unicode.h"
#include "port/bits.h"

/* Of the bytes from 128 up. */
typedef struct {
    int64_t high, valid, broken_lines;
    int64_t after_high;
    int64_t of[128], after_small[128]; /* the second counts those that follow one of a to z */
} byte_census;

static void count_high_bytes(km_span line, byte_census *census) {
    size_t broken = 0;
    for (km_span rest = line; rest.size;) {
        size_t size = rest.size;
        uint32_t point = km_utf8_next(&rest);
        broken += point == KM_NOT_UTF8;
        if (point >= 0x80 && point != KM_NOT_UTF8) census->valid += (int64_t)(size - rest.size);
    }
    census->broken_lines += broken > 0;
    unsigned char before = 0;
    for (size_t i = 0; i < line.size; before = (unsigned char)line.data[i++]) {
        int high = (unsigned char)line.data[i] - 0x80;
        if (high < 0) continue;
        census->high++;
        census->of[high]++;
        census->after_small[high] += before >= 'a' && before <= 'z';
        census->after_high += before >= 0x80;
    }
}

/* Quotes, dashes and the like, which definitions have and which tell nothing. */
static bool is_likely_mark(uint32_t point) {
    return (point >= 0x2010 && point <= 0x2026) || point == 0xA0 || point == L'«' ||
           point == L'»' || point == L'·' || point == L'©' || point == L'°';
}

/* How well a letter suits a preset: more for the tiles that it lists first, and 0 if not. */
static int letter_weight(const km_preset *preset, uint32_t point) {
    enum { FIRST_TILE = 200, FOLDED = 50 };
    char text[8] = "";
    uint32_t parts[KM_MAX_DECOMPOSITION];
    if (km_kind_of(point) != KM_LETTER || point < 0xC0) return 0;
    if (!preset) return 1;
    point = km_lower_case(point);
    km_write_utf8(&(km_writer){text, sizeof text - 1, 0}, point);
    const char *tile = strstr(preset->tiles, text);
    if (tile) return FIRST_TILE - (int)(tile - preset->tiles);
    bool is_accented = point >= preset->first_accented && point <= preset->last_accented;
    return strstr(preset->folds, text) || (is_accented && km_decompose(point, parts) > 1) ? FOLDED
                                                                                          : 0;
}

/* 0 unless nine bytes in ten make sense. A capital after a small letter does not. */
static int64_t score_code_page(const byte_census *census, const km_code_page *page,
                               const km_preset *preset) {
    int64_t score = 1, senseless = 0;
    for (int byte = 0; byte < 128; byte++) {
        uint32_t point = page->high[byte];
        if (!census->of[byte] || is_likely_mark(point)) continue;
        bool is_point = preset && km_kind_of(point) == KM_JOINER && point > 0x300 && point < 0x2000;
        int weight = is_point ? 1 : letter_weight(preset, point);
        senseless += !weight                ? census->of[byte]
                     : km_is_capital(point) ? census->after_small[byte]
                                            : 0;
        score += weight * census->of[byte];
    }
    return senseless * 10 > census->high ? 0 : score;
}

static const km_code_page *likeliest_page(const byte_census *census, const km_preset *preset) {
    /* Where most high bytes follow another, the script is not Latin. */
    if (!preset && census->after_high * 2 > census->high) return NULL;
    const km_code_page *likeliest = NULL;
    km_span names = km_span_of(preset ? preset->encodings : "windows-1252"), name;
    for (int64_t best = 0; names.size;) {
        km_encoding encoding;
        km_take_field(&names, ' ', &name);
        if (km_find_encoding(NULL, name, &encoding) != KM_OK) continue;
        int64_t score = score_code_page(census, encoding.page, preset);
        if (score <= best) continue;
        best = score;
        likeliest = encoding.page;
    }
    return likeliest;
}

km_code km_guess_encoding(km_context *context, km_span bytes, const km_preset *preset,
                          km_encoding *encoding) {
    km_span text = bytes, line;
    *encoding = (km_encoding){0};
    if (km_take_encoding(&text, *encoding).kind != KM_UTF8 || text.size < bytes.size) return KM_OK;
    size_t valid_size = km_utf8_valid_size(bytes);
    if (valid_size == bytes.size) return KM_OK;
    byte_census census = {0};
    while (km_take_line(&text, &line)) count_high_bytes(line, &census);
    if (census.valid * 2 > census.high) return KM_OK;
    const km_code_page *page = likeliest_page(&census, preset);
    if (page) *encoding = (km_encoding){KM_CODE_PAGE, page};
    if (page || census.broken_lines == 1) return KM_OK;
    return KM_FAIL(
        context, KM_BAD_ENCODING,
        "line %d is not UTF-8, and the list does not read as %s; give its encoding%s, or "
        "save it again as UTF-8",
        km_line_number(bytes, valid_size),
        preset ? "any usual encoding of its language" : "Latin-1 or Windows-1252",
        preset ? "" : " or its language");
}
