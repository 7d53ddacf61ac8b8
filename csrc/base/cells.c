#include "base/cells.h"

#include "base/scan.h"
#include "base/utf8.h"

bool km_starts_with_sheet_error(km_span text) {
    static const char *const errors[] = {"#N/A",   "#DIV/0!", "#VALUE!", "#REF!",
                                         "#NAME?", "#NUM!",   NULL};
    for (const char *const *error = errors; km_starts_with(text, '#') && *error; error++)
        if (km_take_word(&text, *error)) return true;
    return false;
}

/* The character of `partings` that a code point stands for, or 0. */
static char parting_for(const char *partings, uint32_t point) {
    if ((point | 0x20) - 'a' < 26) return 0;
    if (point == L'、' || point == L'，') point = ',';
    if (point == L'；') point = ';';
    if (km_is_space(point) && (point != '\t' || strchr(partings, ' '))) point = ' ';
    return point && point < 0x80 && strchr(partings, (int)point) ? (char)point : 0;
}

static void skip_cell_padding(km_row *row) {
    for (km_span ahead = row->rest; ahead.size; row->rest = ahead) {
        uint32_t point = km_utf8_next(&ahead);
        if (!km_is_space(point) || parting_for(row->partings, point) == '\t') return;
    }
}

/* `text` comes after an opening quote. Takes all up to the closing one, which is not doubled. */
static bool take_quoted(km_span *text, km_span *inside) {
    km_span rest = *text, part;
    do {
        if (!km_take_field(&rest, '"', &part)) return false;
    } while (km_take_char(&rest, '"'));
    *inside = (km_span){text->data, text->size - rest.size - 1};
    *text = rest;
    return true;
}

/* Takes all up to the next parting, and that too. */
static km_span take_unquoted(km_row *row) {
    km_span cell = {row->rest.data, 0};
    char parting = 0;
    if (km_starts_with_sheet_error(row->rest)) km_skip(&row->rest, 1);
    while (row->rest.size && !(parting = parting_for(row->partings, km_utf8_next(&row->rest))))
        cell.size = (size_t)(row->rest.data - cell.data);
    row->ended = !parting || parting == '#';
    return cell;
}

bool km_take_cell(km_row *row, km_span *cell) {
    if (row->ended) return false;
    skip_cell_padding(row);
    km_row after = *row;
    if (km_take_char(&after.rest, '"') && take_quoted(&after.rest, cell) &&
        !km_trim(take_unquoted(&after)).size)
        *row = after;
    else
        *cell = take_unquoted(row);
    *cell = km_trim(*cell);
    return true;
}

static bool is_cell_edge(char byte) {
    return byte == ',' || byte == ';' || byte == '\t' || byte == '\n' || byte == '\r';
}

/* A quote that is left open, or closed in the middle of a cell, was a stray one. */
static bool take_quoted_cell(km_span *text) {
    enum { LONGEST_CELL = 1 << 12 };
    km_span near = {text->data, text->size < LONGEST_CELL ? text->size : LONGEST_CELL}, inside;
    if (!take_quoted(&near, &inside)) return false;
    size_t size = inside.size + 1;
    if (size < text->size && !is_cell_edge(text->data[size])) return false;
    km_skip(text, size);
    return true;
}

bool km_take_row(km_span *text, km_span *row) {
    km_span start = *text, line;
    if (!km_take_line(text, row)) return false;
    if (!memchr(row->data, '"', row->size) || km_starts_with(*row, '#')) return true;
    km_span rest = start;
    for (char last = '\n'; rest.size && *rest.data != '\n' && *rest.data != '\r';) {
        bool opens = *rest.data == '"' && is_cell_edge(last);
        last = *rest.data;
        km_skip(&rest, 1);
        if (opens) take_quoted_cell(&rest);
    }
    *row = (km_span){start.data, start.size - rest.size};
    *text = rest;
    km_take_line(text, &line);
    return true;
}
