#include "base/document.h"

#include "base/memory.h"
#include "base/scan.h"
#include "base/utf8.h"

typedef enum { ENCODED_UTF8, ENCODED_UTF16_LITTLE, ENCODED_UTF16_BIG } text_encoding;

/* With no BOM, UTF-16 shows in its NULs: half of each ASCII character, line ends included. */
static text_encoding take_encoding(km_span *bytes) {
    enum { SNIFFED_BYTES = 256 };
    if (km_take_word(bytes, "\xEF\xBB\xBF")) return ENCODED_UTF8;
    if (km_take_word(bytes, "\xFF\xFE")) return ENCODED_UTF16_LITTLE;
    if (km_take_word(bytes, "\xFE\xFF")) return ENCODED_UTF16_BIG;
    size_t nuls[2] = {0, 0};
    size_t size = bytes->size < SNIFFED_BYTES ? bytes->size : SNIFFED_BYTES;
    for (size_t i = 0; i < size; i++) nuls[i % 2] += bytes->data[i] == '\0';
    if (bytes->size % 2 || (nuls[0] + nuls[1]) * 32 <= size) return ENCODED_UTF8;
    return nuls[1] > nuls[0] ? ENCODED_UTF16_LITTLE : ENCODED_UTF16_BIG;
}

static uint32_t take_utf16_unit(km_span *bytes, text_encoding encoding) {
    if (bytes->size < 2) return KM_NOT_UTF8;
    uint32_t first = (unsigned char)bytes->data[0];
    uint32_t second = (unsigned char)bytes->data[1];
    km_skip(bytes, 2);
    return encoding == ENCODED_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static km_code transcode_utf16(km_context *context, km_span bytes, text_encoding encoding,
                               km_writer *out) {
    int line = 1;
    while (bytes.size) {
        uint32_t point = take_utf16_unit(&bytes, encoding);
        if (km_is_high_surrogate(point))
            point = km_join_surrogates(point, take_utf16_unit(&bytes, encoding));
        if (!km_is_scalar(point))
            return KM_FAIL(context, KM_BAD_ENCODING,
                           "line %d is broken UTF-16; save the file again as UTF-8", line);
        line += point == '\n';
        km_write_utf8(out, point);
    }
    return KM_OK;
}

static km_code read_utf16(km_context *context, km_span bytes, text_encoding encoding,
                          km_document_reader read, void *result) {
    size_t room = bytes.size / 2 * 3;
    km_writer out = {km_allocate(context, room), room, 0};
    if (!out.data) return KM_NO_MEMORY;
    km_code code = transcode_utf16(context, bytes, encoding, &out);
    if (code == KM_OK) code = read(context, (km_span){out.data, out.size}, result);
    km_release(context, out.data, room);
    return code;
}

km_code km_read_unchecked_document(km_context *context, km_span bytes, int limit,
                                   km_document_reader read, void *result) {
    KM_TRY(km_check_text_size(context, bytes, limit));
    text_encoding encoding = take_encoding(&bytes);
    return encoding == ENCODED_UTF8 ? read(context, bytes, result)
                                    : read_utf16(context, bytes, encoding, read, result);
}

typedef struct {
    km_document_reader read;
    void *result;
} checked_reading;

static km_code read_if_valid(km_context *context, km_span text, void *state) {
    const checked_reading *reading = state;
    size_t valid = km_utf8_valid_size(text);
    if (valid == text.size) return reading->read(context, text, reading->result);
    return KM_FAIL(context, KM_BAD_ENCODING,
                   "line %d is not UTF-8 (byte 0x%02X); save the file again as UTF-8",
                   km_line_number(text, valid), (unsigned char)text.data[valid]);
}

km_code km_read_document(km_context *context, km_span bytes, int limit, km_document_reader read,
                         void *result) {
    return km_read_unchecked_document(context, bytes, limit, read_if_valid,
                                      &(checked_reading){read, result});
}
