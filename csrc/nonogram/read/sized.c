/*
 * The formats that are a size and then bare clues, the rows' first. A .nin starts with the width
 * and height. A .mk has the height first, and a # line before the columns. A .cwd has the height
 * and width on two lines, and a blank line there.
 */
#include "nonogram/read/readers.h"

static bool take_size_line(km_clue_lines *lines, int *first, int *second) {
    if (!km_next_written_line(lines)) return false;
    km_span line = lines->line;
    if (!km_take_number(&line, first)) return false;
    km_take_char(&line, ',');
    line = km_trim(line);
    return km_take_number(&line, second) && (!line.size || km_starts_with(km_trim(line), '#'));
}

static bool take_side_line(km_clue_lines *lines, int *side) {
    return km_next_written_line(lines) && km_take_number(&lines->line, side) && !lines->line.size;
}

static km_code check_clues_end(km_context *context, km_clue_lines *lines) {
    if (!km_next_written_line(lines)) return KM_OK;
    return KM_FAIL(context, KM_BAD_PUZZLE, "line %d: %s comes after the last clue", lines->number,
                   km_quote(lines->line).text);
}

static km_code refuse_size(km_context *context, const km_clue_lines *lines, const char *rule) {
    return KM_FAIL(context, KM_BAD_PUZZLE, "line %d: %s", km_max(lines->number, 1), rule);
}

km_code km_read_nin(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    int width, height;
    if (!take_size_line(lines, &width, &height))
        return refuse_size(context, lines, "a .nin file starts with its width and height");
    KM_TRY(km_nonogram_clear(context, puzzle, width, height));
    KM_TRY(km_read_clue_block(context, lines, puzzle, 0, width + height));
    return check_clues_end(context, lines);
}

/* Blank lines are empty clues only if the written ones are too few. */
static bool counts_blanks(km_clue_lines lines, int clues) {
    while (km_next_written_line(&lines)) clues--;
    return clues > 0;
}

/* Takes so many clues, and gives their lines. */
static km_clue_lines take_clues(km_clue_lines *lines, int count, bool with_blanks) {
    km_clue_lines taken = *lines;
    while (count-- > 0 && (with_blanks ? km_next_clue_line : km_next_written_line)(lines)) continue;
    taken.rest.size -= lines->rest.size;
    return taken;
}

typedef enum { NO_GAP, BLANK_GAP, COMMENT_GAP } clue_gap;

/* What parts the first `count` clues from the next. */
static clue_gap gap_after(km_clue_lines lines, int count, bool with_blanks) {
    take_clues(&lines, count, with_blanks);
    clue_gap gap = NO_GAP;
    for (km_span line; km_take_line(&lines.rest, &line);) {
        if (km_starts_with(km_trim(line), '#')) return COMMENT_GAP;
        if (with_blanks || km_trim(line).size) break;
        gap = BLANK_GAP;
    }
    return gap;
}

static km_code read_parted_clues(km_context *context, km_clue_lines *lines, km_nonogram *puzzle,
                                 bool blank_parts) {
    int width = puzzle->givens.width, height = puzzle->givens.height;
    bool with_blanks = counts_blanks(*lines, width + height);
    km_clue_lines rows = take_clues(lines, height, with_blanks), ahead = *lines;
    KM_TRY(km_read_clue_block(context, &rows, puzzle, 0, height));
    if (blank_parts && km_next_clue_line(&ahead) && !ahead.line.size) *lines = ahead;
    KM_TRY(km_read_clue_block(context, lines, puzzle, height, width));
    return check_clues_end(context, lines);
}

km_code km_read_mk(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    int width, height;
    if (!take_size_line(lines, &height, &width))
        return refuse_size(context, lines, "a .mk file starts with its height and width");
    KM_TRY(km_nonogram_clear(context, puzzle, width, height));
    return read_parted_clues(context, lines, puzzle, false);
}

km_code km_read_cwd(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    int width, height;
    if (!take_side_line(lines, &height) || !take_side_line(lines, &width))
        return refuse_size(context, lines,
                           "a .cwd file starts with its height and width, on two lines");
    KM_TRY(km_nonogram_clear(context, puzzle, width, height));
    return read_parted_clues(context, lines, puzzle, true);
}

/* An oblong .mk could be read as its mirror image in .nin, and only its gap tells them apart. */
km_nonogram_format km_sized_format(km_clue_lines lines) {
    km_clue_lines top = lines;
    int first, second;
    if (take_side_line(&top, &first) && take_side_line(&top, &second))
        return km_check_nonogram_size(NULL, first, second) == KM_OK ? KM_FORMAT_CWD : KM_FORMAT_ANY;
    if (!take_size_line(&lines, &first, &second)) return KM_FORMAT_ANY;
    bool with_blanks = counts_blanks(lines, first + second);
    clue_gap gap = gap_after(lines, first, with_blanks);
    return gap > gap_after(lines, second, with_blanks) ? KM_FORMAT_MK : KM_FORMAT_NIN;
}
