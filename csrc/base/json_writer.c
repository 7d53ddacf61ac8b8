#include "base/json_writer.h"

#include "kumimoji/version.h"

static void start_json_line(km_json_writer *json) {
    if (!json->indent) return;
    km_write_char(json->out, '\n');
    for (int i = 0; i < json->indent * json->depth; i++) km_write_char(json->out, ' ');
}

static void start_json_item(km_json_writer *json, const char *key) {
    if (json->after_item) km_write_char(json->out, ',');
    if (json->depth) start_json_line(json);
    json->after_item = true;
    if (!key) return;
    km_write_char(json->out, '"');
    km_write(json->out, key);
    km_write(json->out, json->indent ? "\": " : "\":");
}

void km_json_open(km_json_writer *json, const char *key, char bracket) {
    start_json_item(json, key);
    km_write_char(json->out, bracket);
    json->depth++;
    json->after_item = false;
}

void km_json_close(km_json_writer *json, char bracket) {
    json->depth--;
    if (json->after_item) start_json_line(json);
    km_write_char(json->out, bracket);
    json->after_item = true;
}

void km_json_put_null(km_json_writer *json, const char *key) {
    start_json_item(json, key);
    km_write(json->out, "null");
}

void km_json_put_boolean(km_json_writer *json, const char *key, bool value) {
    start_json_item(json, key);
    km_write(json->out, value ? "true" : "false");
}

void km_json_put_integer(km_json_writer *json, const char *key, int64_t value) {
    start_json_item(json, key);
    km_write_integer(json->out, value);
}

void km_json_open_string(km_json_writer *json, const char *key) {
    start_json_item(json, key);
    km_write_char(json->out, '"');
}

void km_json_close_string(km_json_writer *json) {
    km_write_char(json->out, '"');
}

static void write_json_byte(km_writer *out, char byte) {
    static const char meanings[] = "\"\\\b\f\n\r\t";
    static const char names[] = "\"\\bfnrt";
    const char *named = byte ? strchr(meanings, byte) : NULL;
    if (named) {
        km_write_char(out, '\\');
        km_write_char(out, names[named - meanings]);
    } else if ((unsigned char)byte < ' ') {
        km_write(out, byte < 16 ? "\\u000" : "\\u001");
        km_write_char(out, "0123456789abcdef"[byte % 16]);
    } else {
        km_write_char(out, byte);
    }
}

void km_json_put_string(km_json_writer *json, const char *key, km_span value) {
    km_json_open_string(json, key);
    for (size_t i = 0; i < value.size; i++) write_json_byte(json->out, value.data[i]);
    km_json_close_string(json);
}

km_json_writer km_json_open_save(km_writer *out, int format, const char *game) {
    km_json_writer json = {.out = out, .indent = 2};
    km_json_open(&json, NULL, '{');
    km_json_put_integer(&json, "format", format);
    km_json_put_string(&json, "game", km_span_of(game));
    km_json_put_string(&json, "generator", km_span_of("kumimoji-c " KM_VERSION));
    return json;
}

void km_json_close_save(km_json_writer *json) {
    km_json_close(json, '}');
    km_write_char(json->out, '\n');
}
