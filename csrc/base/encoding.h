/* The encodings that a file may be in, and turning them into UTF-8. */
#ifndef KM_BASE_ENCODING_H
#define KM_BASE_ENCODING_H

#include "base/code_pages.h"
#include "kumimoji/text.h"

typedef enum { KM_SNIFFED, KM_UTF8, KM_UTF16_LITTLE, KM_UTF16_BIG, KM_CODE_PAGE } km_encoding_kind;

/* All zeros is for UTF-8 or UTF-16, whichever the bytes look like. */
typedef struct {
    km_encoding_kind kind;
    const km_code_page *page;
} km_encoding;

/* Takes the usual spellings of a name. Latin-1 is read as Windows-1252, which extends it. */
km_code km_find_encoding(km_context *context, km_span name, km_encoding *encoding);

/* Takes any byte-order mark, which overrules `given`, and gives an encoding that is settled. */
km_encoding km_take_encoding(km_span *bytes, km_encoding given);

/* The most UTF-8 that the bytes can come to. */
size_t km_transcoded_size(km_span bytes, km_encoding encoding);

/* For UTF-16 or a code page. */
km_code km_transcode(km_context *context, km_span bytes, km_encoding encoding, km_writer *out);

#endif
