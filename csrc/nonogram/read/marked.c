/* The formats that give no size, but mark where their clues begin: Olšák's .g, and tournaments'. */
#include "nonogram/read/readers.h"

/* The lines up to the next that starts with a mark. */
typedef struct {
    km_clue_lines lines;
    int written, blank, last_blanks; /* the last are not among `blank` */
    bool has_zero, is_close;         /* the second, if two clues have no blank line between them */
} clue_block;

static clue_block take_block(km_clue_lines *lines, char mark) {
    clue_block block = {.lines = *lines};
    for (km_clue_lines ahead = *lines;
         km_next_clue_line(&ahead) && !km_starts_with(ahead.line, mark); *lines = ahead) {
        block.last_blanks += !ahead.line.size;
        if (!ahead.line.size) continue;
        block.is_close |= block.written && !block.last_blanks;
        block.written++;
        block.blank += block.last_blanks;
        block.last_blanks = 0;
        block.has_zero |= km_span_is(ahead.line, "0");
    }
    block.lines.rest.size -= lines->rest.size;
    return block;
}

bool km_looks_like_olsak(km_clue_lines lines) {
    int marks = 0;
    while (km_next_clue_line(&lines)) marks += km_starts_with(lines.line, ':');
    return marks >= 2;
}

/* Triangular and hexagonal grids are declared by #t. */
static km_code pass_olsak_preface(km_context *context, km_clue_lines *lines) {
    km_span preface = take_block(lines, ':').lines.rest, line;
    while (km_take_line(&preface, &line))
        if (km_take_any_case(&line, "#t") &&
            (!km_trim(line).size || km_take_word(&line, "riddler")))
            return KM_FAIL(context, KM_BAD_PUZZLE,
                           "this is a triddler, and only square cells can be read");
    return KM_OK;
}

static bool is_labelled_columns(km_span line) {
    km_skip(&line, 1);
    line = km_trim(line);
    return km_take_any_case(&line, "col");
}

/* A blank line is an empty clue, unless the file writes those as 0, or spaces all its lines out. */
km_code km_read_olsak(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    clue_block block[2];
    KM_TRY(pass_olsak_preface(context, lines));
    for (int i = 0, first = 0; i < 2; i++) {
        if (!km_next_written_line(lines))
            return KM_FAIL(context, KM_BAD_PUZZLE,
                           "a .g file has a line that starts with : before its rows, and another "
                           "before its columns");
        if (i == 0) first = is_labelled_columns(lines->line);
        block[i ^ first] = take_block(lines, ':');
        km_clue_lines ahead = *lines;
        if (km_next_written_line(&ahead)) block[i ^ first].blank += block[i ^ first].last_blanks;
    }
    bool is_spaced = !block[0].is_close && !block[1].is_close;
    int blanks = !block[0].has_zero && !block[1].has_zero && !is_spaced;
    int height = block[0].written + blanks * block[0].blank,
        width = block[1].written + blanks * block[1].blank;
    KM_TRY(km_nonogram_clear(context, puzzle, width, height));
    KM_TRY(km_read_clue_block(context, &block[0].lines, puzzle, 0, height));
    KM_TRY(km_read_clue_block(context, &block[1].lines, puzzle, height, width));
    km_skip(&lines->rest, lines->rest.size);
    return KM_OK;
}

/* $ and a number, and then the columns and the rows of a square. */
km_code km_read_tournament(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    if (!km_next_written_line(lines) || !km_starts_with(lines->line, '$'))
        return KM_FAIL(context, KM_BAD_PUZZLE,
                       "line %d: a tournament's puzzle starts with $ and its number",
                       km_max(lines->number, 1));
    clue_block block = take_block(lines, '$');
    int count = block.written;
    if (!block.has_zero && block.is_close) count += block.blank;
    if (count % 2 && block.last_blanks && block.written % 2) count++;
    if (count % 2) count = block.written;
    if (count % 2)
        return KM_FAIL(context, KM_BAD_PUZZLE,
                       "line %d: a tournament's puzzle is square, but %d clues follow",
                       block.lines.number, count);
    int side = count / 2;
    KM_TRY(km_nonogram_clear(context, puzzle, side, side));
    KM_TRY(km_read_clue_block(context, &block.lines, puzzle, 0, count));
    for (int row = 0; row < side; row++) {
        km_clue column = puzzle->clue[row];
        puzzle->clue[row] = puzzle->clue[side + row];
        puzzle->clue[side + row] = column;
    }
    return KM_OK;
}
