#include "base/fields.h"

#include <math.h>

bool km_has_field(km_json object, const char *key) {
    return km_json_type_of(km_json_member(object, key)) != KM_JSON_ABSENT;
}

bool km_field_is_null(km_json object, const char *key) {
    return km_json_type_of(km_json_member(object, key)) == KM_JSON_NULL;
}

km_code km_field(km_context *context, km_json object, const char *key, km_json_type type,
                 km_json *value) {
    static const char *const type_names[] = {"absent",   "null",     "true or false", "a number",
                                             "a string", "an array", "an object"};
    *value = km_json_member(object, key);
    if (km_json_type_of(*value) == type) return KM_OK;
    if (!value->size) return KM_FAIL(context, KM_BAD_SAVE, "the save has no \"%s\"", key);
    return KM_FAIL(context, KM_BAD_SAVE, "\"%s\" must be %s, not %s", key, type_names[type],
                   type_names[km_json_type_of(*value)]);
}

km_code km_field_boolean(km_context *context, km_json object, const char *key, bool *value) {
    km_json found;
    KM_TRY(km_field(context, object, key, KM_JSON_BOOLEAN, &found));
    *value = *found.data == 't';
    return KM_OK;
}

km_code km_field_optional_boolean(km_context *context, km_json object, const char *key,
                                  bool *value) {
    return km_has_field(object, key) ? km_field_boolean(context, object, key, value) : KM_OK;
}

static km_code read_whole_number(km_context *context, km_json item, const char *key, double least,
                                 double most, double *value) {
    *value = km_json_type_of(item) == KM_JSON_NUMBER ? km_json_number(item) : NAN;
    if (*value >= least && *value <= most && *value == floor(*value)) return KM_OK;
    return KM_FAIL(context, KM_BAD_SAVE, "\"%s\" takes a whole number from %.0f to %.0f, not %s",
                   key, least, most, km_quote(item).text);
}

km_code km_item_int(km_context *context, km_json item, const char *key, int least, int most,
                    int *value) {
    double number;
    KM_TRY(read_whole_number(context, item, key, least, most, &number));
    *value = (int)number;
    return KM_OK;
}

km_code km_field_int(km_context *context, km_json object, const char *key, int least, int most,
                     int *value) {
    km_json found;
    KM_TRY(km_field(context, object, key, KM_JSON_NUMBER, &found));
    return km_item_int(context, found, key, least, most, value);
}

km_code km_field_uint32(km_context *context, km_json object, const char *key, uint32_t *value) {
    km_json found;
    double number;
    KM_TRY(km_field(context, object, key, KM_JSON_NUMBER, &found));
    KM_TRY(read_whole_number(context, found, key, 0, UINT32_MAX, &number));
    *value = (uint32_t)number;
    return KM_OK;
}

km_code km_field_string(km_context *context, km_json object, const char *key, char *buffer,
                        size_t capacity, km_span *value) {
    km_json found;
    km_writer out = {buffer, capacity, 0};
    KM_TRY(km_field(context, object, key, KM_JSON_STRING, &found));
    km_json_string(found, &out);
    if (out.size > capacity)
        return KM_FAIL(context, KM_BAD_SAVE, "\"%s\" is longer than the %d bytes that it can be",
                       key, (int)capacity);
    *value = (km_span){buffer, out.size};
    return KM_OK;
}

km_code km_field_choice(km_context *context, km_json object, const char *key,
                        const char *const *names, int *value) {
    char buffer[64];
    km_span name;
    KM_TRY(km_field_string(context, object, key, buffer, sizeof buffer, &name));
    *value = km_find_name(names, name);
    if (*value >= 0) return KM_OK;
    return KM_FAIL(context, KM_BAD_SAVE, "\"%s\" must be %s, not %s", key,
                   km_list_names(names).text, km_quote(name).text);
}

km_code km_field_format(km_context *context, km_json root, const char *key, int newest) {
    int format;
    if (km_json_type_of(root) != KM_JSON_OBJECT)
        return KM_FAIL(context, KM_BAD_SAVE, "a save must be a JSON object");
    KM_TRY(km_field_int(context, root, key, 1, INT32_MAX, &format));
    if (format <= newest) return KM_OK;
    return KM_FAIL(context, KM_NEWER_FORMAT,
                   "the save has format %d, and this version reads up to %d; upgrade kumimoji",
                   format, newest);
}

km_code km_parse_save(km_context *context, km_span text, int newest, const char *game,
                      km_json *root) {
    const char *const names[] = {game, NULL};
    int found;
    KM_TRY(km_json_parse(context, text, root));
    if (km_has_field(*root, "players") && !km_has_field(*root, "format"))
        return KM_FAIL(context, KM_BAD_SAVE, "this is a saved party, not a saved game");
    KM_TRY(km_field_format(context, *root, "format", newest));
    return km_field_choice(context, *root, "game", names, &found);
}

km_code km_within_field(km_context *context, const char *key, km_code code) {
    return code == KM_OK ? KM_OK : KM_WRAP(context, KM_BAD_SAVE, "\"%s\"", key);
}
