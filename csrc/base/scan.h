/* Taking a text apart from the front. */
#ifndef KM_BASE_SCAN_H
#define KM_BASE_SCAN_H

#include "kumimoji/text.h"

static inline void km_skip(km_span *text, size_t size) {
    text->data += size;
    text->size -= size;
}

static inline bool km_starts_with(km_span text, char byte) {
    return text.size && *text.data == byte;
}

static inline bool km_take_char(km_span *text, char byte) {
    bool found = km_starts_with(*text, byte);
    if (found) km_skip(text, 1);
    return found;
}

static inline bool km_starts_with_digit(km_span text) {
    return text.size && *text.data >= '0' && *text.data <= '9';
}

static inline bool km_is_ascii_letter(char byte) {
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

bool km_take_word(km_span *text, const char *word);

/* The same, for a word in lower case that the text may have in ASCII capitals. */
bool km_take_any_case(km_span *text, const char *word);

/* Takes all the digits at the front, if any. The number stops growing at KM_HUGE_NUMBER. */
enum { KM_HUGE_NUMBER = 999999999 };
bool km_take_number(km_span *text, int *number);

/* Takes exactly `digits` hexadecimal digits. */
bool km_take_hex(km_span *text, int digits, uint32_t *number);

/* Takes `field` and the separator after it. False if there is none; the field is then the rest. */
bool km_take_field(km_span *text, char separator, km_span *field);

/* Takes a line and its end, which is LF, CRLF or CR. False at the end of the text. */
bool km_take_line(km_span *text, km_span *line);

/* The line, from 1, that holds the byte at `offset`. */
int km_line_number(km_span text, size_t offset);

#endif
