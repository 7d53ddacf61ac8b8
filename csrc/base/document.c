#include "base/document.h"

#include "base/foreign.h"
#include "base/memory.h"
#include "base/scan.h"
#include "base/utf8.h"

km_code km_read_encoded_document(km_context *context, km_span bytes, km_encoding encoding,
                                 km_document_reader read, void *result) {
    encoding = km_take_encoding(&bytes, encoding);
    if (encoding.kind == KM_UTF8 || !bytes.size) return read(context, bytes, result);
    size_t room = km_transcoded_size(bytes, encoding) + 1;
    km_writer out = {km_allocate(context, room), room, 0};
    if (!out.data) return KM_NO_MEMORY;
    km_code code = km_transcode(context, bytes, encoding, &out);
    if (code == KM_OK) code = read(context, (km_span){out.data, out.size}, result);
    km_release(context, out.data, room);
    return code;
}

km_code km_read_unchecked_document(km_context *context, km_span bytes, int limit,
                                   km_document_reader read, void *result) {
    KM_TRY(km_check_text_size(context, bytes, limit));
    km_code code = km_read_encoded_document(context, bytes, (km_encoding){0}, read, result);
    if (code != KM_OK) KM_TRY(km_refuse_foreign_file(context, bytes));
    return code;
}

typedef struct {
    km_document_reader read;
    void *result;
} checked_reading;

km_code km_check_document(km_context *context, km_span text) {
    size_t valid = km_utf8_valid_size(text);
    if (valid == text.size) return KM_OK;
    return KM_FAIL(context, KM_BAD_ENCODING,
                   "line %d is not UTF-8 (byte 0x%02X); save the file again as UTF-8",
                   km_line_number(text, valid), (unsigned char)text.data[valid]);
}

static km_code read_if_valid(km_context *context, km_span text, void *state) {
    const checked_reading *reading = state;
    KM_TRY(km_check_document(context, text));
    return reading->read(context, text, reading->result);
}

km_code km_read_document(km_context *context, km_span bytes, int limit, km_document_reader read,
                         void *result) {
    return km_read_unchecked_document(context, bytes, limit, read_if_valid,
                                      &(checked_reading){read, result});
}

size_t km_decoding_room(km_span bytes) {
    km_encoding encoding = km_take_encoding(&bytes, (km_encoding){0});
    return encoding.kind == KM_UTF8 ? 0 : km_transcoded_size(bytes, encoding);
}

km_code km_decode_file(km_context *context, km_span bytes, char *room, km_span *text) {
    KM_TRY(km_refuse_foreign_file(context, bytes));
    km_writer out = {room, km_decoding_room(bytes), 0};
    km_encoding encoding = km_take_encoding(&bytes, (km_encoding){0});
    *text = bytes;
    if (encoding.kind == KM_UTF8 || !bytes.size) return KM_OK;
    KM_TRY(km_transcode(context, bytes, encoding, &out));
    *text = (km_span){room, out.size};
    return KM_OK;
}
