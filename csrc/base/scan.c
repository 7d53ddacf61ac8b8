#include "base/scan.h"

#include "port/bits.h"

bool km_take_word(km_span *text, const char *word) {
    size_t size = strlen(word);
    bool found = text->size >= size && memcmp(text->data, word, size) == 0;
    if (found) km_skip(text, size);
    return found;
}

bool km_take_any_case(km_span *text, const char *word) {
    km_span rest = *text;
    for (; *word; word++)
        if (!km_take_char(&rest, *word) &&
            !(km_is_ascii_letter(*word) && km_take_char(&rest, (char)(*word - ('a' - 'A')))))
            return false;
    *text = rest;
    return true;
}

bool km_take_number(km_span *text, int *number) {
    if (!km_starts_with_digit(*text)) return false;
    for (*number = 0; km_starts_with_digit(*text); km_skip(text, 1))
        *number =
            *number > KM_HUGE_NUMBER / 10 ? KM_HUGE_NUMBER : *number * 10 + (*text->data - '0');
    return true;
}

bool km_take_hex(km_span *text, int digits, uint32_t *number) {
    for (*number = 0; digits > 0; digits--, km_skip(text, 1)) {
        int letter = text->size ? *text->data | 0x20 : 0;
        if (km_starts_with_digit(*text))
            *number = *number * 16 + (uint32_t)(*text->data - '0');
        else if (letter >= 'a' && letter <= 'f')
            *number = *number * 16 + (uint32_t)(letter - 'a' + 10);
        else
            return false;
    }
    return true;
}

bool km_take_field(km_span *text, char separator, km_span *field) {
    const char *end = text->size ? memchr(text->data, separator, text->size) : NULL;
    *field = (km_span){text->data, end ? (size_t)(end - text->data) : text->size};
    km_skip(text, field->size + (end != NULL));
    return end != NULL;
}

/* Whether any of eight bytes is LF or CR, by the borrow that subtracting from a zero leaves. */
static bool has_line_end(uint64_t bytes) {
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t feeds = bytes ^ ones * '\n', returns = bytes ^ ones * '\r';
    return (((feeds - ones) & ~feeds) | ((returns - ones) & ~returns)) & ones << 7;
}

bool km_take_line(km_span *text, km_span *line) {
    if (!text->size) return false;
    size_t size = 0;
    while (size + 8 <= text->size &&
           !has_line_end(km_eight_bytes((const uint8_t *)text->data + size)))
        size += 8;
    while (size < text->size && text->data[size] != '\n' && text->data[size] != '\r') size++;
    *line = (km_span){text->data, size};
    km_skip(text, size);
    km_take_char(text, '\r');
    km_take_char(text, '\n');
    return true;
}

int km_line_number(km_span text, size_t offset) {
    int number = 1;
    km_span line;
    for (km_span rest = text; km_take_line(&rest, &line); number++)
        if ((size_t)(line.data - text.data) + line.size >= offset) break;
    return number;
}
