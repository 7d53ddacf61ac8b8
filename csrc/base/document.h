/* A file's bytes as valid UTF-8, however its editor saved it: UTF-8 or UTF-16, BOM or none. */
#ifndef KM_BASE_DOCUMENT_H
#define KM_BASE_DOCUMENT_H

#include "base/encoding.h"

typedef km_code (*km_document_reader)(km_context *context, km_span text, void *result);

/* KM_BAD_ENCODING, naming the line, unless it is valid UTF-8. */
km_code km_check_document(km_context *context, km_span text);

/* Calls `read` with the text, which lasts only for that call. `limit` is in bytes. */
km_code km_read_document(km_context *context, km_span bytes, int limit, km_document_reader read,
                         void *result);

/* The same for a reader that deals with bytes that are not UTF-8 by itself. */
km_code km_read_unchecked_document(km_context *context, km_span bytes, int limit,
                                   km_document_reader read, void *result);

/* The same again, for bytes whose size has been checked, and whose encoding may be known. */
km_code km_read_encoded_document(km_context *context, km_span bytes, km_encoding encoding,
                                 km_document_reader read, void *result);

#endif
