/* The typed fields of a save. Each failure is KM_BAD_SAVE, and names the key. */
#ifndef KM_BASE_FIELDS_H
#define KM_BASE_FIELDS_H

#include "base/json.h"

bool km_has_field(km_json object, const char *key);
bool km_field_is_null(km_json object, const char *key);

km_code km_field(km_context *context, km_json object, const char *key, km_json_type type,
                 km_json *value);
km_code km_field_boolean(km_context *context, km_json object, const char *key, bool *value);
km_code km_field_optional_boolean(km_context *context, km_json object, const char *key,
                                  bool *value);
km_code km_field_int(km_context *context, km_json object, const char *key, int least, int most,
                     int *value);
km_code km_field_uint32(km_context *context, km_json object, const char *key, uint32_t *value);
km_code km_field_choice(km_context *context, km_json object, const char *key,
                        const char *const *names, int *value);

/* Unescapes the string into `buffer`, and refuses one that does not fit. */
km_code km_field_string(km_context *context, km_json object, const char *key, char *buffer,
                        size_t capacity, km_span *value);

/* For an item of the array at `key`. */
km_code km_item_int(km_context *context, km_json item, const char *key, int least, int most,
                    int *value);

/* Checks that the root is an object, and that its `key` holds a format from 1 to `newest`. */
km_code km_field_format(km_context *context, km_json root, const char *key, int newest);

/* Parses what km_json_open_save began, and checks its "format" and its "game". */
km_code km_parse_save(km_context *context, km_span text, int newest, const char *game,
                      km_json *root);

/* Puts the key before the message of a failure that arose in reading its value. */
km_code km_within_field(km_context *context, const char *key, km_code code);

#endif
