/* Code points in and out of UTF-8. */
#ifndef KM_BASE_UTF8_H
#define KM_BASE_UTF8_H

#include "kumimoji/text.h"

enum { KM_BYTE_ORDER_MARK = 0xFEFF, KM_REPLACEMENT_CHARACTER = 0xFFFD, KM_NOT_UTF8 = 0x110000 };

/* Whether UTF-8 can hold the number. */
static inline bool km_is_scalar(uint32_t point) {
    return point < 0xD800 || (point > 0xDFFF && point <= 0x10FFFF);
}

static inline int km_utf16_units(uint32_t point) {
    return point > 0xFFFF ? 2 : 1;
}

static inline bool km_is_high_surrogate(uint32_t unit) {
    return unit >= 0xD800 && unit < 0xDC00;
}

/* KM_NOT_UTF8 if `low` is not the second half of a pair. */
static inline uint32_t km_join_surrogates(uint32_t high, uint32_t low) {
    if (low < 0xDC00 || low > 0xDFFF) return KM_NOT_UTF8;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

uint32_t km_utf8_next_long(km_span *text);

/*
 * Takes one code point off a text that is not empty. A byte that begins no valid sequence (overlong
 * forms and surrogates are not valid) is taken alone, and gives KM_NOT_UTF8.
 */
static inline uint32_t km_utf8_next(km_span *text) {
    unsigned char first = (unsigned char)*text->data;
    if (first >= 0x80) return km_utf8_next_long(text);
    text->data++;
    text->size--;
    return first;
}

/* The size of the longest beginning of `text` that is valid. */
size_t km_utf8_valid_size(km_span text);

/* How many code points a text has. */
int km_utf8_length(km_span text);

void km_write_utf8(km_writer *out, uint32_t point);

/* White space as JavaScript defines it, which is how the original trims names. */
bool km_is_space(uint32_t point);

/* Whether a terminal or an XML reader would take the character as something other than text. */
bool km_is_control(uint32_t point);

/* Valid text that a user gave, with U+FFFD in place of each such character. */
void km_write_printable(km_writer *out, km_span text);

km_span km_trim(km_span text);

#endif
