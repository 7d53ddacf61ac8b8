/*
 * A reader for each format. Each takes one puzzle off the front of the text, which is UTF-8 in the
 * parts that are read, and leaves the last checks to its caller. Each test says whether the text
 * looks like its format.
 */
#ifndef KM_NONOGRAM_READ_READERS_H
#define KM_NONOGRAM_READ_READERS_H

#include "nonogram/read/lines.h"

typedef km_code km_nonogram_reader(km_context *context, km_clue_lines *lines, km_nonogram *puzzle);

km_nonogram_reader km_read_non, km_read_typed_picture, km_read_pattern_id, km_read_nin, km_read_mk,
    km_read_cwd, km_read_olsak, km_read_tournament, km_read_clue_url, km_read_pbm, km_read_webpbn,
    km_read_json_clues;

/* An id with nothing around it. */
km_code km_read_pattern_line(km_context *context, km_span id, km_nonogram *puzzle);

bool km_looks_like_pattern_id(km_clue_lines lines);
bool km_looks_like_olsak(km_clue_lines lines);
bool km_looks_like_pbm(km_clue_lines lines);

/* Of the formats that begin with two bare numbers, which; or KM_FORMAT_ANY for none. */
km_nonogram_format km_sized_format(km_clue_lines lines);

/* These take what comes before a puzzle, and say whether there is one. */
km_code km_seek_webpbn(km_context *context, km_clue_lines *lines, bool is_first, bool *found);
km_code km_seek_json_clues(km_context *context, km_clue_lines *lines, bool is_first, bool *found);

#endif
