#include "crossword/formats/sheet_reader.h"

#include "base/cells.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "crossword/rules/grid.h"
#include "lexicon/fold.h"

#define SHEET_PARTINGS ",;\t"

bool km_take_empty_square(km_span *text) {
    km_span ahead = *text;
    uint32_t point = km_take_plain(&ahead);
    bool found = point == '.' || point == '_' || point == '-' || point == L'・' || point == L'·';
    if (found) *text = ahead;
    return found;
}

/* A # alone in its cell is a black square. Excel's sep= line names the mark between cells. */
static bool is_sheet_row(km_span line) {
    km_row row = {line, SHEET_PARTINGS, false};
    km_span first;
    km_take_cell(&row, &first);
    if (row.ended && !first.size) return false;
    if (km_starts_with_sheet_error(first)) return true;
    return !km_take_word(&first, "sep=") &&
           !(km_take_char(&first, '#') && (first.size || row.ended));
}

bool km_looks_like_sheet(km_span text) {
    for (km_span line, row; km_take_line(&text, &line);) {
        if (!is_sheet_row(line)) continue;
        km_take_field(&line, '#', &row);
        for (size_t i = 0; i < row.size; i++)
            if (row.data[i] == ',' || row.data[i] == ';' || row.data[i] == '\t') return true;
    }
    return false;
}

static km_code read_sheet_cell(km_context *context, km_span cell, km_square square, km_grid *grid) {
    km_span mark = cell;
    if (!cell.size || km_span_is(cell, "#") || (km_take_empty_square(&mark) && !mark.size))
        return KM_OK;
    if (square.row >= KM_MAX_SIDE || square.col >= KM_MAX_SIDE)
        return KM_FAIL(context, KM_TOO_LARGE, "there are more %s than the limit of %d",
                       square.row >= KM_MAX_SIDE ? "rows" : "columns", KM_MAX_SIDE);
    km_tile tile;
    if (km_tile_read(context, grid->lexicon, cell, &tile) != KM_OK)
        return KM_WRAP(context, KM_BAD_GRID, "cell %d", square.col + 1);
    km_grid_append(grid, square.row, square.col, tile);
    return KM_OK;
}

km_code km_read_sheet(km_context *context, km_span text, km_grid *grid) {
    km_square square = {0, 0};
    km_span line, cell;
    for (int number = 1; km_take_line(&text, &line); number++) {
        if (!is_sheet_row(line)) continue;
        km_row row = {line, SHEET_PARTINGS, false};
        for (square.col = 0; km_take_cell(&row, &cell); square.col++) {
            km_code code = read_sheet_cell(context, cell, square, grid);
            if (code != KM_OK) return KM_WRAP(context, code, "line %d", number);
        }
        square.row++;
    }
    km_grid_settle(grid);
    return KM_OK;
}
