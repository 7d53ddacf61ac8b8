/* A reader for each format. Each takes valid UTF-8, and leaves the last checks to its caller. */
#ifndef KM_NONOGRAM_READERS_H
#define KM_NONOGRAM_READERS_H

#include "base/scan.h"
#include "base/utf8.h"
#include "nonogram/strip.h"

/* The lines of a text, trimmed and numbered, without those that are comments. */
typedef struct {
    km_span rest, line;
    int number;
} km_clue_lines;

bool km_next_clue_line(km_clue_lines *lines);

/* Reads the numbers of the present line into the puzzle's clue `line`. */
km_code km_read_clue(km_context *context, const km_clue_lines *lines, km_nonogram *puzzle,
                     int line);

/* Reads `count` clues from `first` on. A blank line is an empty clue only if the count needs it. */
km_code km_read_clue_block(km_context *context, km_clue_lines *lines, km_nonogram *puzzle,
                           int first, int count);

km_code km_read_non(km_context *context, km_span text, km_nonogram *puzzle);
km_code km_read_typed_picture(km_context *context, km_span text, km_nonogram *puzzle);
km_code km_read_pattern_id(km_context *context, km_span id, km_nonogram *puzzle);

#endif
