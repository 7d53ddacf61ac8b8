#include "lexicon/first_rules.h"

#include "base/utf8.h"
#include "lexicon/fold.h"
#include "port/bits.h"

/* Latin, Greek and Cyrillic without their later extensions, and the ohm, kelvin and ångström. */
static bool has_first_case(uint32_t point) {
    return point < 0x250 || (point >= 0x370 && point < 0x530) ||
           (point >= 0x1E00 && point < 0x2000) || (point >= 0x2126 && point <= 0x212B);
}

/* Marks are tried only in the order that they come. One that does not compose stays in the text. */
static uint32_t take_accents(km_span *text, uint32_t letter) {
    enum { DOT_ABOVE = 0x307 };
    while (text->size && (*text->data == '\xCC' || *text->data == '\xCD')) {
        km_span ahead = *text;
        uint32_t mark = km_utf8_next(&ahead);
        uint32_t composed = letter == 'i' && mark == DOT_ABOVE ? 'i' : km_compose(letter, mark);
        if (!composed || km_kind_of(letter) != KM_LETTER) break;
        letter = composed;
        *text = ahead;
    }
    return letter;
}

uint32_t km_take_first_fold(km_span *text) {
    uint32_t point = km_take_plain(text);
    if (km_is_hiragana(point)) return point;
    return take_accents(text, has_first_case(point) ? km_lower_case(point) : point);
}

/* By exclusion: outside these ranges of digits, marks, punctuation and symbols, all is letters. */
bool km_is_first_letter(uint32_t point) {
    static const uint32_t others[][2] = {
        {0x0000, 0x0040},     {0x005B, 0x0060}, {0x007B, 0x00BF}, {0x00D7, 0x00D7},
        {0x00F7, 0x00F7},     {0x02B0, 0x036F}, {0x0374, 0x0375}, {0x037A, 0x037A},
        {0x037E, 0x037E},     {0x0384, 0x0385}, {0x0387, 0x0387}, {0x03F6, 0x03F6},
        {0x0482, 0x0489},     {0x0559, 0x055F}, {0x0589, 0x05CF}, {0x05F3, 0x061F},
        {0x064B, 0x066D},     {0x06F0, 0x06F9}, {0x0964, 0x0970}, {0x1680, 0x1680},
        {0x1AB0, 0x1AFF},     {0x1DC0, 0x1DFF}, {0x1FBD, 0x1FC1}, {0x1FCD, 0x1FCF},
        {0x1FDD, 0x1FDF},     {0x1FED, 0x1FEF}, {0x1FFD, 0x2BFF}, {0x2E00, 0x3040},
        {0x3097, 0x30A0},     {0x30FB, 0x30FB}, {0x3200, 0x33FF}, {0xD800, 0xF8FF},
        {0xFB00, 0xFB06},     {0xFE00, 0xFE6F}, {0xFEFF, 0xFFFF}, {0x1D000, 0x1FFFF},
        {0xE0000, UINT32_MAX}};
    for (int i = 0; i < KM_COUNT_OF(others); i++)
        if (point >= others[i][0] && point <= others[i][1]) return false;
    return true;
}
