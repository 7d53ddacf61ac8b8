/* Steven Simpson's .non format. The sizes are found first, so the keys may come in any order. */
#include "nonogram/read/lines.h"
#include "nonogram/read/readers.h"

/* Takes a key in any case, and leaves its value. */
static bool take_non_key(km_span *line, const char *key) {
    km_span after = *line;
    if (!km_take_any_case(&after, key)) return false;
    km_span next = after;
    if (!km_take_char(&after, ':') && after.size && !km_is_space(km_utf8_next(&next))) return false;
    *line = km_trim(after);
    return true;
}

static km_code read_non_side(km_context *context, km_span value, bool required, int *side) {
    int given;
    if (!required && !km_starts_with_digit(value)) return KM_OK;
    km_span rest = value;
    if (!km_take_number(&rest, &given) || (rest.size && !km_starts_with(km_trim(rest), '#')))
        return KM_FAIL(context, KM_BAD_PUZZLE, "a size must be a whole number, not %s",
                       km_quote(value).text);
    if (*side >= 0 && *side != given)
        return KM_FAIL(context, KM_BAD_PUZZLE, "this size is %d, and an earlier line gave %d",
                       given, *side);
    *side = given;
    return km_check_nonogram_size(context, given, 1);
}

static km_code read_non_size_line(km_context *context, km_span line, int *width, int *height) {
    if (take_non_key(&line, "color") || take_non_key(&line, "colour"))
        return km_refuse_colour(context);
    if (take_non_key(&line, "width")) return read_non_side(context, line, true, width);
    if (take_non_key(&line, "height")) return read_non_side(context, line, true, height);
    if (take_non_key(&line, "columns")) return read_non_side(context, line, false, width);
    return take_non_key(&line, "rows") ? read_non_side(context, line, false, height) : KM_OK;
}

static km_code read_non_size(km_context *context, km_clue_lines lines, km_nonogram *puzzle) {
    int width = -1, height = -1;
    while (km_next_clue_line(&lines)) {
        km_code code = read_non_size_line(context, lines.line, &width, &height);
        if (code != KM_OK) return KM_WRAP(context, code, "line %d", lines.number);
    }
    if (width < 0 || height < 0)
        return KM_FAIL(context, KM_BAD_PUZZLE,
                       "the text has no %s line, as a .non file must; nor is it a .nin file, a "
                       "Pattern id, a picture of # and . or another known format",
                       width < 0 ? "width" : "height");
    return km_nonogram_clear(context, puzzle, width, height);
}

/* "rows 5" may give just the size, with the clues under a later "rows". */
static bool gives_only_size(km_clue_lines lines) {
    if (!km_starts_with_digit(lines.line)) return false;
    return !km_next_written_line(&lines) || !km_starts_with_digit(lines.line);
}

static bool has_later_key(km_clue_lines lines, const char *key) {
    while (km_next_clue_line(&lines))
        if (take_non_key(&lines.line, key)) return true;
    return false;
}

km_code km_read_non(km_context *context, km_clue_lines *text, km_nonogram *puzzle) {
    KM_TRY(read_non_size(context, *text, puzzle));
    int width = puzzle->givens.width, height = puzzle->givens.height;
    bool has_block[2] = {false, false};
    for (km_clue_lines lines = *text; km_next_clue_line(&lines);) {
        bool columns = take_non_key(&lines.line, "columns");
        if (!columns && !take_non_key(&lines.line, "rows")) continue;
        if (gives_only_size(lines) && has_later_key(lines, columns ? "columns" : "rows")) continue;
        if (has_block[columns])
            return KM_FAIL(context, KM_BAD_PUZZLE, "line %d: the %s are given twice", lines.number,
                           columns ? "columns" : "rows");
        has_block[columns] = true;
        KM_TRY(km_read_clue_block(context, &lines, puzzle, columns ? height : 0,
                                  columns ? width : height));
    }
    return has_block[0] && has_block[1] ? KM_OK
                                        : KM_FAIL(context, KM_BAD_PUZZLE, "the file has no %s line",
                                                  has_block[0] ? "columns" : "rows");
}
