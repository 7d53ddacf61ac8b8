/*
 * Reading JSON with no allocation: km_json_parse checks a whole text once, and the rest find their
 * way about in it. A value is just the span of its text.
 */
#ifndef KM_BASE_JSON_H
#define KM_BASE_JSON_H

#include "kumimoji/text.h"

typedef km_span km_json;

typedef enum {
    KM_JSON_ABSENT,
    KM_JSON_NULL,
    KM_JSON_BOOLEAN,
    KM_JSON_NUMBER,
    KM_JSON_STRING,
    KM_JSON_ARRAY,
    KM_JSON_OBJECT
} km_json_type;

/* `text` must be valid UTF-8. */
km_code km_json_parse(km_context *context, km_span text, km_json *root);

/* Takes one value, and the space around it, off valid UTF-8. False if it is not JSON. */
bool km_json_take_value(km_span *text, km_json *value);

km_json_type km_json_type_of(km_json value);

/* Absent unless `object` is an object with that key. Of repeated keys the last counts. */
km_json km_json_member(km_json object, const char *key);

/* Takes the next item off `rest`, which starts as the array itself. */
bool km_json_next_item(km_json *rest, km_json *item);

/* The same in every locale. */
double km_json_number(km_json number);

/* Unescapes a string. Half a surrogate pair becomes U+FFFD. */
void km_json_string(km_json string, km_writer *out);

#endif
