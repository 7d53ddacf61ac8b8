#include "base/json.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "kumimoji/limits.h"

#include <stdlib.h>

typedef struct {
    km_span rest;
    const char *expected; /* after a failure: what should have come next, or NULL if too deep */
} json_parser;

static bool json_expects(json_parser *parser, const char *what) {
    parser->expected = what;
    return false;
}

static void skip_json_space(km_span *text) {
    while (km_take_char(text, ' ') || km_take_char(text, '\n') || km_take_char(text, '\r') ||
           km_take_char(text, '\t'))
        continue;
}

static bool take_json_token(km_span *text, char token) {
    skip_json_space(text);
    return km_take_char(text, token);
}

/* Takes what follows a backslash, and gives the UTF-16 unit that it stands for. */
static bool take_escape(km_span *text, uint32_t *unit) {
    static const char names[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    for (int i = 0; names[i]; i++) {
        *unit = (uint32_t)meanings[i];
        if (km_take_char(text, names[i])) return true;
    }
    return km_take_char(text, 'u') && km_take_hex(text, 4, unit);
}

static bool pass_string(json_parser *parser) {
    km_span *rest = &parser->rest;
    if (!take_json_token(rest, '"')) return json_expects(parser, "a string in double quotes");
    while (!km_take_char(rest, '"')) {
        uint32_t unit;
        if (!rest->size || (unsigned char)*rest->data < ' ')
            return json_expects(parser, "a closing quote");
        if (!km_take_char(rest, '\\'))
            km_skip(rest, 1);
        else if (!take_escape(rest, &unit))
            return json_expects(parser, "an escape such as \\n or \\u00e9");
    }
    return true;
}

static bool pass_number(json_parser *parser) {
    km_span *rest = &parser->rest;
    int digits;
    km_take_char(rest, '-');
    if (!km_take_char(rest, '0') && !km_take_number(rest, &digits))
        return json_expects(parser, "a value");
    if (km_take_char(rest, '.') && !km_take_number(rest, &digits))
        return json_expects(parser, "a digit");
    if (!km_take_char(rest, 'e') && !km_take_char(rest, 'E')) return true;
    if (!km_take_char(rest, '+')) km_take_char(rest, '-');
    return km_take_number(rest, &digits) || json_expects(parser, "a digit");
}

static bool pass_value(json_parser *parser, int depth);

static bool pass_key(json_parser *parser) {
    return pass_string(parser) &&
           (take_json_token(&parser->rest, ':') || json_expects(parser, "a colon"));
}

static bool pass_container(json_parser *parser, char closer, int depth) {
    if (depth > KM_MAX_JSON_DEPTH) return json_expects(parser, NULL);
    if (take_json_token(&parser->rest, closer)) return true;
    do {
        if (closer == '}' && !pass_key(parser)) return false;
        if (!pass_value(parser, depth)) return false;
    } while (take_json_token(&parser->rest, ','));
    return km_take_char(&parser->rest, closer) ||
           json_expects(parser, closer == '}' ? "a comma or }" : "a comma or ]");
}

static bool pass_value(json_parser *parser, int depth) {
    km_span *rest = &parser->rest;
    if (take_json_token(rest, '{')) return pass_container(parser, '}', depth + 1);
    if (km_take_char(rest, '[')) return pass_container(parser, ']', depth + 1);
    if (km_starts_with(*rest, '"')) return pass_string(parser);
    return km_take_word(rest, "true") || km_take_word(rest, "false") ||
           km_take_word(rest, "null") || pass_number(parser);
}

static bool take_value(json_parser *parser, km_json *value) {
    skip_json_space(&parser->rest);
    value->data = parser->rest.data;
    bool valid = pass_value(parser, 0);
    value->size = (size_t)(parser->rest.data - value->data);
    skip_json_space(&parser->rest);
    return valid;
}

bool km_json_take_value(km_span *text, km_json *value) {
    json_parser parser = {*text, NULL};
    bool found = take_value(&parser, value);
    *text = parser.rest;
    return found;
}

km_code km_json_parse(km_context *context, km_span text, km_json *root) {
    json_parser parser = {text, "the end of the text"};
    if (take_value(&parser, root) && !parser.rest.size) return KM_OK;
    int line = km_line_number(text, text.size - parser.rest.size);
    if (!parser.expected)
        return KM_FAIL(context, KM_TOO_LARGE,
                       "line %d: the JSON is nested deeper than the limit of %d", line,
                       KM_MAX_JSON_DEPTH);
    return KM_FAIL(context, KM_BAD_JSON, "line %d is not valid JSON: expected %s but found %s",
                   line, parser.expected,
                   parser.rest.size ? km_quote(parser.rest).text : "the end of the text");
}

km_json_type km_json_type_of(km_json value) {
    if (!value.size) return KM_JSON_ABSENT;
    switch (*value.data) {
    case 'n': return KM_JSON_NULL;
    case 't':
    case 'f': return KM_JSON_BOOLEAN;
    case '"': return KM_JSON_STRING;
    case '[': return KM_JSON_ARRAY;
    case '{': return KM_JSON_OBJECT;
    default: return KM_JSON_NUMBER;
    }
}

/* Every item, key or member's value comes after one byte of punctuation: one of [ { , : */
bool km_json_next_item(km_json *rest, km_json *item) {
    if (rest->size <= 1) return false;
    km_skip(rest, 1);
    return km_json_take_value(rest, item);
}

km_json km_json_member(km_json object, const char *key) {
    km_json found = {NULL, 0};
    if (km_json_type_of(object) != KM_JSON_OBJECT) return found;
    for (km_json name, value;
         km_json_next_item(&object, &name) && km_json_next_item(&object, &value);) {
        char text[32];
        km_writer out = {text, sizeof text, 0};
        km_json_string(name, &out);
        if (out.size <= sizeof text && km_span_is((km_span){text, out.size}, key)) found = value;
    }
    return found;
}

/* strtod takes its decimal point from the locale, so it is given digits and an exponent alone. */
double km_json_number(km_json number) {
    enum { KEPT_DIGITS = 40 };
    char plain[KEPT_DIGITS + 24];
    km_writer out = {plain, sizeof plain, 0};
    bool negative = km_take_char(&number, '-');
    bool in_fraction = false;
    int64_t exponent = 0;
    km_write_char(&out, '0');
    for (; km_starts_with_digit(number) || km_starts_with(number, '.'); km_skip(&number, 1)) {
        char digit = *number.data;
        if (digit == '.') {
            in_fraction = true;
            continue;
        }
        exponent += (out.size >= KEPT_DIGITS) - in_fraction;
        if (out.size < KEPT_DIGITS && (out.size > 1 || digit != '0')) km_write_char(&out, digit);
    }
    if (number.size) km_skip(&number, 1);
    bool downwards = !km_take_char(&number, '+') && km_take_char(&number, '-');
    int written;
    if (km_take_number(&number, &written)) exponent += downwards ? -written : written;
    km_write_char(&out, 'e');
    km_write_integer(&out, exponent);
    km_write_char(&out, '\0');
    return (negative ? -1 : 1) * strtod(plain, NULL);
}

static uint32_t take_escaped_point(km_span *text) {
    uint32_t point, low;
    take_escape(text, &point);
    km_span ahead = *text;
    if (km_is_high_surrogate(point) && km_take_char(&ahead, '\\') && take_escape(&ahead, &low) &&
        km_join_surrogates(point, low) != KM_NOT_UTF8) {
        *text = ahead;
        return km_join_surrogates(point, low);
    }
    return km_is_scalar(point) ? point : KM_REPLACEMENT_CHARACTER;
}

void km_json_string(km_json string, km_writer *out) {
    for (km_span rest = {string.data + 1, string.size - 2}; rest.size;)
        km_write_utf8(out,
                      km_take_char(&rest, '\\') ? take_escaped_point(&rest) : km_utf8_next(&rest));
}
