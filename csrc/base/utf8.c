#include "base/utf8.h"

#include "base/scan.h"

uint32_t km_utf8_next_long(km_span *text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text->data;
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    bool valid = bytes[0] >= 0xC0 && bytes[0] < 0xF8 && size <= text->size;
    uint32_t point = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; valid && i < size; i++) {
        valid = (bytes[i] & 0xC0) == 0x80;
        point = point << 6 | (bytes[i] & 0x3F);
    }
    valid = valid && point >= least[size] && km_is_scalar(point);
    km_skip(text, valid ? size : 1);
    return valid ? point : KM_NOT_UTF8;
}

size_t km_utf8_valid_size(km_span text) {
    for (km_span rest = text; rest.size;) {
        size_t done = text.size - rest.size;
        if (km_utf8_next(&rest) == KM_NOT_UTF8) return done;
    }
    return text.size;
}

int km_utf8_length(km_span text) {
    int length = 0;
    for (; text.size; length++) km_utf8_next(&text);
    return length;
}

void km_write_utf8(km_writer *out, uint32_t point) {
    static const unsigned char lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    int tail = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    km_write_char(out, (char)(lead[tail] | point >> (6 * tail)));
    while (tail-- > 0) km_write_char(out, (char)(0x80 | ((point >> (6 * tail)) & 0x3F)));
}

bool km_is_space(uint32_t point) {
    if (point < 0xA0) return point == ' ' || (point >= '\t' && point <= '\r');
    return point == 0xA0 || point == 0x1680 || (point >= 0x2000 && point <= 0x200A) ||
           point == 0x2028 || point == 0x2029 || point == 0x202F || point == 0x205F ||
           point == 0x3000 || point == KM_BYTE_ORDER_MARK;
}

bool km_is_control(uint32_t point) {
    bool reorders_text =
        (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return point < 0x20 || (point >= 0x7F && point < 0xA0) || reorders_text || point == 0xFFFE ||
           point == 0xFFFF;
}

void km_write_printable(km_writer *out, km_span text) {
    while (text.size) {
        uint32_t point = km_utf8_next(&text);
        km_write_utf8(out, km_is_control(point) || point == KM_NOT_UTF8 ? KM_REPLACEMENT_CHARACTER
                                                                        : point);
    }
}

static bool is_printable_ascii(char byte) {
    return byte > ' ' && byte <= '~';
}

km_span km_trim(km_span text) {
    if (text.size && is_printable_ascii(text.data[0]) &&
        is_printable_ascii(text.data[text.size - 1]))
        return text;
    km_span kept = {text.data, 0};
    while (text.size) {
        const char *start = text.data;
        if (km_is_space(km_utf8_next(&text))) continue;
        if (kept.size == 0) kept.data = start;
        kept.size = (size_t)(text.data - kept.data);
    }
    return kept;
}
