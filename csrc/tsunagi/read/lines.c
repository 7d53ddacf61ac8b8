#include "tsunagi/read/lines.h"

#include "base/cells.h"
#include "base/scan.h"
#include "kumimoji/limits.h"

static bool take_typed_word(km_span *text, km_span *word) {
    *word = *text = km_trim(*text);
    for (km_span ahead = *text; ahead.size && !km_is_space(km_utf8_next(&ahead));) *text = ahead;
    word->size -= text->size;
    return word->size > 0;
}

static bool is_typed_number(km_span word, int *number) {
    return km_take_number(&word, number) && !word.size;
}

bool km_is_typed_label(km_span word, uint32_t *label) {
    int number;
    if (word.size > 1 && km_starts_with(word, '"') && word.data[word.size - 1] == '"')
        word = km_trim((km_span){word.data + 1, word.size - 2});
    *label = KM_EMPTY_FIELD;
    if (!word.size) return true;
    if (is_typed_number(word, &number)) {
        *label = KM_TYPED_ZERO + (uint32_t)number;
        return true;
    }
    *label = km_utf8_next(&word);
    return !word.size;
}

static bool has_typed_spaces(km_span line) {
    km_span word;
    return take_typed_word(&line, &word) && line.size;
}

/* A row may begin with a blocked cell, so a remark is known by its words, or one level number. */
static bool is_typed_remark(km_span line) {
    uint32_t label;
    int level;
    if (km_starts_with_sheet_error(line)) return false;
    if (!km_take_char(&line, '#') || km_starts_with(line, ',') || km_starts_with(line, ';'))
        return false;
    if (!line.size) return true;
    bool apart = km_trim(line).data != line.data;
    if (!apart) return has_typed_spaces(line);
    if (is_typed_number(km_trim(line), &level)) return level > 0;
    for (km_span word; take_typed_word(&line, &word);)
        if (!km_is_typed_label(word, &label)) return true;
    return false;
}

static bool is_tabbed_row(const km_typed_lines *lines) {
    return lines->tabs_part && memchr(lines->line.data, '\t', lines->line.size);
}

bool km_next_typed_line(km_typed_lines *lines) {
    while (km_take_line(&lines->rest, &lines->line)) {
        lines->number++;
        km_span trimmed = km_trim(lines->line);
        if (!is_tabbed_row(lines)) lines->line = trimmed;
        if (lines->line.size && !is_typed_remark(trimmed)) return true;
    }
    return false;
}

bool km_is_typed_size(km_span line, int *first, int *second) {
    line = km_trim(line);
    if (!km_take_number(&line, first) || km_take_word(&line, "\t\t")) return false;
    line = km_trim(line);
    (void)(km_take_char(&line, 'x') || km_take_char(&line, 'X') || km_take_char(&line, ',') ||
           km_take_word(&line, "×"));
    return is_typed_number(km_trim(line), second);
}

bool km_take_typed_size(km_typed_lines *lines, int *first, int *second) {
    do {
        if (!km_next_typed_line(lines)) return false;
    } while (km_starts_with(lines->line, '#'));
    if (km_is_typed_size(lines->line, first, second)) return true;
    km_typed_lines ahead = *lines;
    if (!is_typed_number(lines->line, first) || *first > KM_MAX_TSUNAGI_SIDE ||
        !km_next_typed_line(&ahead))
        return false;
    if (is_typed_number(ahead.line, second) && *second <= KM_MAX_TSUNAGI_SIDE &&
        *ahead.line.data != '0')
        *lines = ahead;
    else
        *second = *first;
    return true;
}

/* A comma or semicolon that stands alone is a stone, as on our own boards with many pairs. */
static char parting_of(km_span line) {
    for (km_span rest = line, word; take_typed_word(&rest, &word);)
        for (const char *mark = ",;"; *mark && word.size > 1; mark++)
            if (memchr(word.data, *mark, word.size)) return *mark;
    return has_typed_spaces(line) ? ' ' : 0;
}

km_typed_row km_typed_row_of(const km_typed_lines *lines) {
    return (km_typed_row){lines->line,
                          (char)(is_tabbed_row(lines) ? '\t' : parting_of(lines->line)), false};
}

static bool take_typed_field(km_typed_row *row, km_span *cell) {
    if (row->ended) return false;
    row->ended = !km_take_field(&row->rest, row->parting, cell);
    *cell = km_trim(*cell);
    return true;
}

bool km_take_typed_cell(km_typed_row *row, km_span *cell) {
    km_span *line = &row->rest;
    if (row->parting == ' ') return take_typed_word(line, cell);
    if (row->parting) return take_typed_field(row, cell);
    if (!line->size) return false;
    *cell = *line;
    km_utf8_next(line);
    cell->size -= line->size;
    return true;
}
