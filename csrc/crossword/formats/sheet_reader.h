/* A grid from a spreadsheet: a tile in each cell, with commas, semicolons or tabs between. */
#ifndef KM_CROSSWORD_FORMATS_SHEET_READER_H
#define KM_CROSSWORD_FORMATS_SHEET_READER_H

#include "kumimoji/grid.h"

/* Takes a mark for an empty square, such as a dot, off a text that is not empty. */
bool km_take_empty_square(km_span *text);

/* Whether any row has a comma, a semicolon or a tab. */
bool km_looks_like_sheet(km_span text);

/* The grid must be empty. */
km_code km_read_sheet(km_context *context, km_span text, km_grid *grid);

#endif
