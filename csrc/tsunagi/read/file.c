/* Telling the formats apart, and taking a file's boards in turn. */
#include "base/document.h"
#include "base/foreign.h"
#include "base/puzzlink.h"
#include "base/scan.h"
#include "kumimoji/tsunagi_text.h"
#include "tsunagi/read/readers.h"

/* Takes the rows down to a blank line. False if that is fewer than two. */
static bool take_grid_block(km_typed_lines *lines) {
    lines->tabs_part = true;
    int rows = km_next_typed_line(lines);
    for (km_typed_lines ahead = *lines;
         km_next_typed_line(&ahead) && ahead.number == lines->number + 1; rows++)
        *lines = ahead;
    return rows > 1;
}

static km_typed_lines lines_between(km_typed_lines from, km_typed_lines to) {
    from.rest.size -= to.rest.size;
    return from;
}

/* Some collections end with a size of 0 0. */
static bool has_another_board(km_typed_lines lines) {
    int first, second;
    return km_next_typed_line(&lines) &&
           !(km_is_typed_size(lines.line, &first, &second) && !first && !second);
}

/* A grid ends where its size says, or else at a blank line, or else with the text. */
static km_code take_typed_board(km_context *context, km_typed_lines *lines, km_tsunagi *board) {
    km_typed_lines start = *lines, end[2] = {start, start};
    bool ends[2] = {false, false};
    /* In turn, since with no blank lines the second would read on to the end for every board. */
    for (int i = 0; i < 2; i++) {
        ends[i] = (i ? take_grid_block : km_take_sized_grid)(&end[i]) && has_another_board(end[i]);
        *lines = end[i];
        if (ends[i] && km_read_typed_board(NULL, lines_between(start, end[i]), board) == KM_OK)
            return KM_OK;
    }
    km_skip(&lines->rest, lines->rest.size);
    km_code code = km_read_typed_board(context, start, board);
    if (code == KM_OK || (!ends[0] && !ends[1])) return code;
    return km_read_typed_board(context, lines_between(start, end[!ends[0]]), board);
}

km_code km_tsunagi_open(km_context *context, km_span text, km_tsunagi_file *file) {
    KM_TRY(km_refuse_foreign_file(context, text));
    *file = (km_tsunagi_file){.rest = text, .has_more = true};
    return km_check_document(context, text);
}

km_code km_tsunagi_next(km_context *context, km_tsunagi_file *file, km_tsunagi *board) {
    km_typed_lines lines = {.rest = file->rest, .number = file->line}, first = lines;
    if (file->count == KM_MAX_PUZZLES)
        return KM_FAIL(context, KM_TOO_LARGE, "the file has more boards than the limit of %d",
                       KM_MAX_PUZZLES);
    if (!km_next_typed_line(&first)) first.line = km_span_of("");
    km_code code = km_is_puzzlink(first.line)  ? km_read_board_url(context, &lines, board)
                   : km_starts_adc(first.line) ? km_read_adc(context, &lines, board)
                                               : take_typed_board(context, &lines, board);
    if (code != KM_OK)
        return file->count ? KM_WRAP(context, code, "board %d", file->count + 1) : code;
    *file = (km_tsunagi_file){lines.rest, lines.number, file->count + 1, has_another_board(lines)};
    return KM_OK;
}

/* Blank lines may also stand inside a board, so the whole text is tried as one first. */
static km_code read_only_board(km_context *context, km_span text, void *board) {
    km_tsunagi_file file = {.rest = text};
    km_code code = km_tsunagi_next(context, &file, board);
    if (code != KM_OK || !file.has_more) return code;
    if (km_read_typed_board(NULL, (km_typed_lines){.rest = text}, board) == KM_OK) return KM_OK;
    km_typed_lines next = {.rest = file.rest, .number = file.line};
    km_next_typed_line(&next);
    return KM_FAIL(context, KM_BAD_GRID,
                   "line %d: only one board can be read at a time; all_from_text and all_from_file "
                   "read them in turn",
                   next.number);
}

km_code km_tsunagi_from_text(km_context *context, km_span bytes, km_tsunagi *board) {
    return km_read_document(context, bytes, KM_MAX_TEXT, read_only_board, board);
}
