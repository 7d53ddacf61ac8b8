/* Cells and pictures as people type them. */
#include "base/document.h"
#include "nonogram/read/readers.h"

static const wchar_t filled_marks[] = L"#1*@█■⬛＃";
static const wchar_t blank_marks[] = L".0-_·□░⬜・";
static const wchar_t cross_marks[] = L"xX";

static bool is_one_of(uint32_t point, const wchar_t *points) {
    while (*points && (uint32_t)*points != point) points++;
    return *points != 0;
}

km_code km_cells_read(km_context *context, km_span text, km_cells *cells, int *length) {
    *cells = km_no_cells();
    KM_TRY(km_check_text_size(context, text, KM_MAX_TEXT));
    for (*length = 0; text.size;) {
        uint32_t point = km_utf8_next(&text);
        if (km_is_space(point) || point == ',') continue;
        KM_TRY(km_check_nonogram_size(context, *length + 1, 1));
        int cell = (*length)++;
        if (is_one_of(point, filled_marks) || is_one_of(point, cross_marks))
            km_cells_set(cells, cell, true);
        else if (is_one_of(point, blank_marks))
            km_cells_set(cells, cell, false);
        else if (point != '?')
            return KM_FAIL(context, KM_BAD_PUZZLE,
                           "%s is not a cell; write # for a filled one and . for a blank one",
                           km_quote_point(point).text);
    }
    return KM_OK;
}

km_code km_check_crosses(km_context *context, km_span text, km_marks_seen *seen) {
    while (text.size) {
        uint32_t point = km_utf8_next(&text);
        seen->cross |= is_one_of(point, cross_marks);
        seen->rival |= point == '?' || is_one_of(point, filled_marks);
    }
    if (!seen->cross || !seen->rival) return KM_OK;
    return KM_FAIL(context, KM_BAD_PUZZLE,
                   "x may be a filled cell or a blank one here; write # for a filled one and . for "
                   "a blank one");
}

typedef struct {
    km_picture picture;
    km_marks_seen marks;
    bool has_blanks, has_gaps, has_tight_rows;
    int hashed_line; /* the first row that starts as a comment does, or 0 */
} typed_picture;

/* Spaces or commas may part the cells, but with no mark for a blank they may be meant as blanks. */
static km_code check_typed_gaps(km_context *context, const typed_picture *typed) {
    if (typed->has_blanks || !typed->has_gaps) return KM_OK;
    return KM_FAIL(context, KM_BAD_PUZZLE,
                   "the spaces or empty fields may or may not be blank cells; write . for each "
                   "blank one");
}

static km_code check_hashed_line(km_context *context, const typed_picture *typed) {
    if (!typed->hashed_line || !typed->has_tight_rows) return KM_OK;
    return KM_FAIL(context, KM_BAD_PUZZLE,
                   "line %d: this may be a row or a comment; space all rows alike, or take the "
                   "comment out",
                   typed->hashed_line);
}

/* A comment is known by what is not a cell in it, or by being a rule of dashes. */
static bool is_picture_comment(km_span line, km_code code) {
    line = km_trim(line);
    return km_take_word(&line, "# ") && (code == KM_BAD_PUZZLE || km_take_word(&line, "---"));
}

static km_code note_typed_row(km_context *context, typed_picture *typed, km_span line, int length) {
    int points = 0, commas = 0;
    for (km_span rest = km_trim(line); rest.size; points++) commas += km_utf8_next(&rest) == ',';
    typed->has_gaps |= points > length || km_trim(line).data != line.data;
    typed->has_tight_rows |= points == length && length > 1;
    if (commas && length > commas + 1)
        return KM_FAIL(context, KM_BAD_PUZZLE, "a cell between commas is one character, as in 1,0");
    return km_check_crosses(context, line, &typed->marks);
}

static km_code add_typed_line(km_context *context, typed_picture *typed, km_span line, int number) {
    km_cells cells;
    int length;
    km_code code = km_cells_read(context, line, &cells, &length);
    if (is_picture_comment(line, code) || (code == KM_OK && length == 0)) return KM_OK;
    KM_TRY(code);
    KM_TRY(note_typed_row(context, typed, line, length));
    typed->has_blanks |= km_wide_any(cells.blank);
    if (length > 1 && !typed->hashed_line && km_take_word(&line, "# ")) typed->hashed_line = number;
    if (typed->picture.height && length != typed->picture.width)
        KM_TRY(check_typed_gaps(context, typed));
    return km_picture_add_row(context, &typed->picture, cells, length);
}

static km_code read_picture_lines(km_context *context, km_clue_lines *lines, km_picture *picture) {
    typed_picture typed = {0};
    km_span line;
    for (int number = lines->number + 1; km_take_line(&lines->rest, &line); number++) {
        km_code code = add_typed_line(context, &typed, line, number);
        if (code != KM_OK) return KM_WRAP(context, code, "line %d", number);
    }
    KM_TRY(check_typed_gaps(context, &typed));
    KM_TRY(check_hashed_line(context, &typed));
    KM_TRY(km_check_nonogram_size(context, typed.picture.width, typed.picture.height));
    km_picture_copy(picture, &typed.picture);
    return KM_OK;
}

km_code km_read_typed_picture(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    km_picture picture;
    KM_TRY(read_picture_lines(context, lines, &picture));
    km_nonogram_of_picture(puzzle, &picture);
    return KM_OK;
}

static km_code read_picture_text(km_context *context, km_span text, void *picture) {
    return read_picture_lines(context, &(km_clue_lines){.rest = text}, picture);
}

km_code km_picture_read(km_context *context, km_span bytes, km_picture *picture) {
    return km_read_document(context, bytes, KM_MAX_TEXT, read_picture_text, picture);
}
