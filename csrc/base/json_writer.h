/* Writing JSON byte for byte as JavaScript's JSON.stringify does. */
#ifndef KM_BASE_JSON_WRITER_H
#define KM_BASE_JSON_WRITER_H

#include "kumimoji/text.h"

/* Start one as {out, indent}; an indent of 0 writes no white space. */
typedef struct {
    km_writer *out;
    int indent;
    int depth;
    bool after_item;
} km_json_writer;

/* `key` is NULL for an item of an array, and for the root. `bracket` is one of { } [ ]. */
void km_json_open(km_json_writer *json, const char *key, char bracket);
void km_json_close(km_json_writer *json, char bracket);
void km_json_put_null(km_json_writer *json, const char *key);
void km_json_put_boolean(km_json_writer *json, const char *key, bool value);
void km_json_put_integer(km_json_writer *json, const char *key, int64_t value);
void km_json_put_string(km_json_writer *json, const char *key, km_span value);

/* A saved game of any of the three: indented, opening with "format", "game" and "generator". */
km_json_writer km_json_open_save(km_writer *out, int format, const char *game);
void km_json_close_save(km_json_writer *json);

/* For a string that needs no escapes, which the caller writes to `out` between these two. */
void km_json_open_string(km_json_writer *json, const char *key);
void km_json_close_string(km_json_writer *json);

#endif
