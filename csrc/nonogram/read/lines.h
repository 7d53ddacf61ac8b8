/* Taking a file of clues apart: its comments, and a clue on each line. */
#ifndef KM_NONOGRAM_READ_LINES_H
#define KM_NONOGRAM_READ_LINES_H

#include "base/scan.h"
#include "base/utf8.h"
#include "nonogram/puzzle.h"

/* The lines of a text, trimmed and numbered, without those that are comments. */
typedef struct {
    km_span rest, line;
    int number;
} km_clue_lines;

bool km_next_clue_line(km_clue_lines *lines);

/* The same, passing over blank lines too. */
bool km_next_written_line(km_clue_lines *lines);

/* Takes the text up to a place in it, and counts the lines that end there. */
void km_pass_lines(km_clue_lines *lines, const char *place);

/* For a format whose puzzle is one line. */
km_code km_read_one_line(km_context *context, km_clue_lines *lines,
                         km_code (*read)(km_context *, km_span, km_nonogram *),
                         km_nonogram *puzzle);

km_code km_refuse_colour(km_context *context);

/* Numbers parted by spaces, commas, semicolons or dots. */
km_code km_read_runs(km_context *context, km_span text, km_clue *clue);

/* Reads `count` clues from `first` on. A blank line is an empty clue only if the count needs it. */
km_code km_read_clue_block(km_context *context, km_clue_lines *lines, km_nonogram *puzzle,
                           int first, int count);

#endif
