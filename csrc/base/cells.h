/* The rows and cells of a table, as spreadsheets save and paste them. */
#ifndef KM_BASE_CELLS_H
#define KM_BASE_CELLS_H

#include "kumimoji/text.h"

/*
 * `partings` has the ASCII characters that part cells. A comma or semicolon stands for its wide
 * forms too, and a space for any run of white space. A # among them starts a comment instead.
 */
typedef struct {
    km_span rest;
    const char *partings;
    bool ended;
} km_row;

/* Takes a cell, trimmed and without its double quotes. Even an empty row has one. */
bool km_take_cell(km_row *row, km_span *cell);

/* Whether a text starts with a failed formula, such as #N/A, and so not with a comment. */
bool km_starts_with_sheet_error(km_span text);

/* As km_take_line, but a cell in double quotes may run over several lines. */
bool km_take_row(km_span *text, km_span *row);

#endif
