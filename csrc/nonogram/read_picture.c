/* Cells and pictures as people type them. */
#include "nonogram/readers.h"

static const uint16_t filled_marks[] = u"#1*@█■⬛＃";
static const uint16_t blank_marks[] = u".0-_·□░⬜・";
static const uint16_t cross_marks[] = u"xX";

static bool is_one_of(uint32_t point, const uint16_t *points) {
    while (*points && *points != point) points++;
    return *points != 0;
}

km_code km_cells_read(km_context *context, km_span text, km_cells *cells, int *length) {
    *cells = (km_cells){0, 0};
    KM_TRY(km_check_text_size(context, text, KM_MAX_TEXT));
    for (*length = 0; text.size;) {
        uint32_t point = km_utf8_next(&text);
        if (km_is_space(point) || point == ',') continue;
        KM_TRY(km_check_nonogram_size(context, *length + 1, 1));
        km_strip bit = km_strip_bit((*length)++);
        if (is_one_of(point, filled_marks) || is_one_of(point, cross_marks))
            cells->filled |= bit;
        else if (is_one_of(point, blank_marks))
            cells->blank |= bit;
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

/* Spaces may part the cells, but with no mark for a blank they may well be meant as blanks. */
typedef struct {
    km_picture picture;
    km_marks_seen marks;
    bool has_blanks, has_spaces;
} typed_picture;

static km_code check_typed_spaces(km_context *context, const typed_picture *typed) {
    if (typed->has_blanks || !typed->has_spaces) return KM_OK;
    return KM_FAIL(context, KM_BAD_PUZZLE,
                   "the spaces may or may not be blank cells; write . for each blank one");
}

static km_code add_typed_line(km_context *context, typed_picture *typed, km_span line) {
    km_cells cells;
    int length;
    km_code code = km_cells_read(context, line, &cells, &length);
    if (code != KM_OK) return code == KM_BAD_PUZZLE && km_take_word(&line, "# ") ? KM_OK : code;
    if (length == 0) return KM_OK;
    km_span marks = km_trim(line);
    typed->has_blanks |= cells.blank != 0;
    typed->has_spaces |= km_starts_with(line, ' ') || memchr(marks.data, ' ', marks.size);
    KM_TRY(km_check_crosses(context, line, &typed->marks));
    if (typed->picture.height && length != typed->picture.width)
        KM_TRY(check_typed_spaces(context, typed));
    return km_picture_add_row(context, &typed->picture, cells, length);
}

km_code km_read_typed_picture(km_context *context, km_span text, km_nonogram *puzzle) {
    typed_picture typed = {0};
    km_span line;
    for (int number = 1; km_take_line(&text, &line); number++) {
        km_code code = add_typed_line(context, &typed, line);
        if (code != KM_OK) return KM_WRAP(context, code, "line %d", number);
    }
    KM_TRY(check_typed_spaces(context, &typed));
    KM_TRY(km_check_nonogram_size(context, typed.picture.width, typed.picture.height));
    km_nonogram_of_picture(puzzle, &typed.picture);
    return KM_OK;
}
