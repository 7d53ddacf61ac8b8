/* Taking a typed grid apart: its remarks, its size, and the cells of each row. */
#ifndef KM_TSUNAGI_READ_LINES_H
#define KM_TSUNAGI_READ_LINES_H

#include "base/utf8.h"

/* A label is a code point, an empty field, or a number counted from KM_TYPED_ZERO. */
enum { KM_EMPTY_FIELD = KM_NOT_UTF8 + 1, KM_TYPED_ZERO };

typedef struct {
    km_span rest, line;
    int number;
    bool tabs_part; /* as in a spreadsheet, so that a line with any is neither trimmed nor blank */
} km_typed_lines;

/* Moves on to the next line that is neither blank nor a remark, and trims it. */
bool km_next_typed_line(km_typed_lines *lines);

bool km_is_typed_size(km_span line, int *first, int *second);

/* Two numbers, on one line or two, or one for a square. Before them, any # line is a remark. */
bool km_take_typed_size(km_typed_lines *lines, int *first, int *second);

/* The cells of a row, parted by a space, a comma, a semicolon or a tab, or by nothing. */
typedef struct {
    km_span rest;
    char parting;
    bool ended;
} km_typed_row;

km_typed_row km_typed_row_of(const km_typed_lines *lines);
bool km_take_typed_cell(km_typed_row *row, km_span *cell);
bool km_is_typed_label(km_span word, uint32_t *label);

#endif
