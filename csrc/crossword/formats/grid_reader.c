/*
 * A grid as people type it. Spaces may part the squares or indent the whole grid, but people also
 * type them for empty squares; so wherever a space could mean either, the text is refused. The
 * same goes for #, which starts a comment here and is a black square in crosswords.
 */
#include "kumimoji/formats.h"

#include "base/document.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "crossword/formats/sheet_reader.h"
#include "crossword/rules/grid.h"
#include "lexicon/tile_text.h"

enum { NOT_YET_SEEN = -1, WIDEST_GAP = 2 };

/* A line read as if each # were a square. The counts are 0 if it is then no row. */
typedef struct {
    bool is_row; /* as it stands, with # for a comment */
    bool has_tiles;
    int width, hashes;
} line_shape;

typedef struct {
    km_grid *grid;
    int row;
    int indent, gap; /* in spaces; every row must agree with the first that shows one */
    int pitch; /* the same for a square with its gap, where tiles of several letters are aligned */
    bool gaps_differ, pitches_differ;
    int blank_line;  /* the first since the last row, or 0 */
    int hashed_line; /* the first that has tiles if each # is a square, or 0 */
    line_shape last;
} grid_reading;

static int take_spaces(km_span *text) {
    int count = 0;
    for (km_span ahead = *text; ahead.size && km_is_space(km_utf8_next(&ahead)); *text = ahead)
        count++;
    return count;
}

static bool spacing_agrees(int *usual, int spaces) {
    if (*usual == NOT_YET_SEEN) *usual = spaces;
    return *usual == spaces;
}

static km_code refuse_spaces(km_context *context, const char *where) {
    return KM_FAIL(context, KM_BAD_GRID,
                   "the text is ambiguous, since the spaces %s may or may not be empty squares; "
                   "write . for each empty square, and space all squares alike",
                   where);
}

static bool gap_agrees(grid_reading *reading, int width, int gap) {
    bool may_align = reading->grid->lexicon->alphabet.long_letters && gap > 0;
    reading->gaps_differ |= gap > WIDEST_GAP || !spacing_agrees(&reading->gap, gap);
    reading->pitches_differ |= !may_align || width + gap > KM_MAX_SPELLING + WIDEST_GAP ||
                               !spacing_agrees(&reading->pitch, width + gap);
    return !reading->gaps_differ || !reading->pitches_differ;
}

static km_code read_typed_row(km_context *context, grid_reading *reading, km_span line) {
    if (reading->row == KM_MAX_SIDE)
        return KM_FAIL(context, KM_TOO_LARGE, "there are more rows than the limit of %d",
                       KM_MAX_SIDE);
    if (!spacing_agrees(&reading->indent, take_spaces(&line)))
        return refuse_spaces(context, "before this row");
    line = km_trim(line);
    km_span square = line;
    for (int col = 0; line.size; col++) {
        int width = km_utf8_length((km_span){square.data, square.size - line.size});
        if (col && !gap_agrees(reading, width, take_spaces(&line)))
            return refuse_spaces(context, "between squares");
        square = line;
        if (col == KM_MAX_SIDE)
            return KM_FAIL(context, KM_TOO_LARGE, "there are more columns than the limit of %d",
                           KM_MAX_SIDE);
        if (km_take_empty_square(&line)) continue;
        km_tile tile;
        if (km_take_tile(context, reading->grid->lexicon, &line, &tile) != KM_OK)
            return KM_WRAP(context, KM_BAD_GRID, "square %d", col + 1);
        km_grid_append(reading->grid, reading->row, col, tile);
    }
    reading->row++;
    return KM_OK;
}

static km_code refuse_hash(km_context *context, int line) {
    return KM_FAIL(context, KM_BAD_GRID,
                   "line %d: the text is ambiguous, since # may be an empty square or start a "
                   "comment; write . for each empty square, or take the comment out",
                   line);
}

static line_shape shape_of_line(const km_lexicon *lexicon, km_span line) {
    line = km_trim(line);
    line_shape shape = {.is_row = line.size && *line.data != '#'}, unlike_a_row = shape;
    km_tile tile;
    for (int usual_gap = NOT_YET_SEEN; line.size; shape.width++) {
        if (shape.width && !spacing_agrees(&usual_gap, take_spaces(&line))) return unlike_a_row;
        if (km_take_char(&line, '#'))
            shape.hashes++;
        else if (km_take_empty_square(&line))
            continue;
        else if (km_take_tile(NULL, lexicon, &line, &tile) == KM_OK)
            shape.has_tiles = true;
        else
            return unlike_a_row;
    }
    return shape;
}

/* Whether a line that is all comment could as well be the next row up or down. */
static bool may_be_a_row(line_shape comment, line_shape neighbour) {
    if (comment.is_row || !neighbour.is_row || comment.width < 2) return false;
    return comment.width == neighbour.width ||
           (comment.has_tiles && (comment.hashes > 1 || comment.width < neighbour.width));
}

static km_code check_comment(km_context *context, grid_reading *reading, km_span line, int number) {
    line_shape last = reading->last, shape = shape_of_line(reading->grid->lexicon, line);
    reading->last = shape;
    if (shape.has_tiles && shape.hashes && !reading->hashed_line) reading->hashed_line = number;
    if (may_be_a_row(last, shape)) return refuse_hash(context, number - 1);
    if (may_be_a_row(shape, last) || (shape.is_row && shape.hashes))
        return refuse_hash(context, number);
    return KM_OK;
}

static km_code read_typed_grid(km_context *context, km_span text, void *grid) {
    grid_reading reading = {
        .grid = grid, .indent = NOT_YET_SEEN, .gap = NOT_YET_SEEN, .pitch = NOT_YET_SEEN};
    km_span line, row;
    for (int number = 1; km_take_line(&text, &line); number++) {
        KM_TRY(check_comment(context, &reading, line, number));
        bool commented = km_take_field(&line, '#', &row);
        if (!km_trim(row).size) {
            if (!commented && reading.row && !reading.blank_line) reading.blank_line = number;
            continue;
        }
        if (reading.blank_line)
            return KM_FAIL(context, KM_BAD_GRID,
                           "line %d: the text is ambiguous, since a blank line between rows may or "
                           "may not be an empty row; remove it, or write . on it",
                           reading.blank_line);
        km_code code = read_typed_row(context, &reading, row);
        if (code != KM_OK) return KM_WRAP(context, code, "line %d", number);
    }
    if (!reading.row && reading.hashed_line) return refuse_hash(context, reading.hashed_line);
    km_grid_settle(grid);
    return KM_OK;
}

static bool has_two_tabs_together(km_span text) {
    for (km_span before; km_take_field(&text, '\t', &before);)
        if (km_starts_with(text, '\t')) return true;
    return false;
}

/* Single tabs may be the spaces of a typed grid. Two together are most likely an empty cell. */
static km_code read_any_grid(km_context *context, km_span text, void *state) {
    km_grid *grid = state;
    if (!km_looks_like_sheet(text)) return read_typed_grid(context, text, grid);
    if (!has_two_tabs_together(text) && read_typed_grid(NULL, text, grid) == KM_OK) return KM_OK;
    km_grid_clear(grid, grid->lexicon);
    km_code code = km_read_sheet(context, text, grid);
    if (code == KM_OK) return KM_OK;
    km_grid_clear(grid, grid->lexicon);
    return read_typed_grid(NULL, text, grid) == KM_OK ? KM_OK : code;
}

km_code km_grid_from_text(km_context *context, const km_lexicon *lexicon, km_span text,
                          km_grid *grid) {
    km_grid_clear(grid, lexicon);
    return km_read_document(context, text, KM_MAX_TEXT, read_any_grid, grid);
}
