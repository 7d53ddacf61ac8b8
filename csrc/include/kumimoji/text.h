/* Text in and out. All of it is UTF-8 with a length, so a NUL is a byte like any other. */
#ifndef KUMIMOJI_TEXT_H
#define KUMIMOJI_TEXT_H

#include "kumimoji/context.h"

#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const char *data;
    size_t size;
} km_span;

static inline km_span km_span_of(const char *string) {
    km_span span = {string, strlen(string)};
    return span;
}

KM_API bool km_span_is(km_span span, const char *string);

/* KM_TOO_LARGE past `limit` bytes. */
KM_API km_code km_check_text_size(km_context *context, km_span text, int limit);

/* For text that will be given back: it must be valid UTF-8, and within KM_MAX_TEXT. */
KM_API km_code km_check_text(km_context *context, km_span text);

/*
 * A file's bytes as UTF-8 with no byte-order mark, for a reader that keeps hold of its text. The
 * text lies in the bytes, or for UTF-16 in `room`, which must have km_decoding_room bytes.
 */
KM_API size_t km_decoding_room(km_span bytes);
KM_API km_code km_decode_file(km_context *context, km_span bytes, char *room, km_span *text);

/* The place of `name` in a list that ends with NULL, or -1. */
KM_API int km_find_name(const char *const *names, km_span name);

/*
 * Writes into the caller's buffer the way snprintf does, but with no final NUL: `size` counts all
 * that was written, kept or not. If it ends above `capacity`, write again with that much room.
 */
typedef struct {
    char *data;
    size_t capacity;
    size_t size;
} km_writer;

KM_API void km_write_span(km_writer *out, km_span text);
KM_API void km_write(km_writer *out, const char *string);
KM_API void km_write_integer(km_writer *out, int64_t number);

static inline void km_write_char(km_writer *out, char byte) {
    if (out->size < out->capacity) out->data[out->size] = byte;
    out->size++;
}

/* The language of a text for people. */
typedef enum { KM_LOCALE_EN, KM_LOCALE_JA } km_locale;

/* Takes "en", "ja", "english", "japanese", and tags such as "ja-JP" or "en_GB.UTF-8". */
KM_API km_code km_locale_read(km_context *context, km_span name, km_locale *locale);

/* A short text returned by value, to be used in place: printf("%s", km_quote(text).text). */
typedef struct {
    char text[160];
} km_phrase;

/* A user's text made fit for a message: in quotes, cut short, with anything unprintable escaped. */
KM_API km_phrase km_quote(km_span text);
KM_API km_phrase km_quote_point(uint32_t point);

/* A list that ends with NULL, as "easy, medium or hard". */
KM_API km_phrase km_list_names(const char *const *names);

#ifdef __cplusplus
}
#endif
#endif
