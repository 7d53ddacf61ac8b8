/* Grids of letters or numbers, as they are typed or pasted from a spreadsheet. */
#include "base/scan.h"
#include "tsunagi/read/readers.h"

typedef struct {
    km_labels cells;
    bool has_spaces, has_tight_rows;
    int hashed_line; /* the first spaced row that starts with #, or 0 */
} typed_board;

static bool is_typed_dot(uint32_t label) {
    return label == '.' || label == '-' || label == L'·' || label == L'・';
}

/* Of the labels that can mean an empty cell, the one that ranks highest in a grid does. */
static int emptiness_of(uint32_t label) {
    return label == '.'             ? 4
           : label == '_'           ? 3
           : label == KM_TYPED_ZERO ? 2
                                    : label == KM_EMPTY_FIELD;
}

/* Spaces may part the cells, but with no mark for an empty cell they may well be meant as those. */
static km_code check_typed_spacing(km_context *context, const typed_board *grid, int line) {
    if (!grid->has_spaces || grid->cells.empty) return KM_OK;
    return KM_FAIL(context, KM_BAD_GRID,
                   "line %d: the spaces may or may not be empty cells; write . for each empty one",
                   line);
}

static void note_typed_spacing(typed_board *grid, const km_typed_row *row, int line) {
    grid->has_spaces |= row->parting == ' ';
    grid->has_tight_rows |= !row->parting;
    if (row->parting == ' ' && km_starts_with(row->rest, '#') && !grid->hashed_line)
        grid->hashed_line = line;
}

static km_code add_typed_row(km_context *context, typed_board *grid, const km_typed_lines *lines) {
    int width = 0, number = lines->number;
    km_typed_row row = km_typed_row_of(lines);
    note_typed_spacing(grid, &row, number);
    KM_TRY(km_check_typed_side(context, grid->cells.height + 1, number));
    for (km_span cell; km_take_typed_cell(&row, &cell); width++) {
        uint32_t label;
        if (!km_is_typed_label(cell, &label) || (label < KM_TYPED_ZERO && km_is_control(label)))
            return KM_FAIL(context, KM_BAD_GRID,
                           "line %d: %s is not a cell; write one character, or a number", number,
                           km_quote(cell).text);
        KM_TRY(km_check_typed_side(context, width + 1, number));
        grid->cells.label[grid->cells.height][width] = label = is_typed_dot(label) ? '.' : label;
        if (emptiness_of(label) > emptiness_of(grid->cells.empty)) grid->cells.empty = label;
    }
    if (grid->cells.height && width != grid->cells.width) {
        KM_TRY(check_typed_spacing(context, grid, number));
        return KM_FAIL(context, KM_BAD_GRID,
                       "line %d: this row is %d wide, but the first, on line %d, is %d", number,
                       width, grid->cells.line[0], grid->cells.width);
    }
    grid->cells.width = width;
    grid->cells.line[grid->cells.height++] = number;
    return KM_OK;
}

/* Some collections end with a size of 0 0. */
static km_code read_typed_rows(km_context *context, km_typed_lines lines, typed_board *grid) {
    memset(grid, 0, sizeof *grid);
    while (km_next_typed_line(&lines)) {
        int first, second;
        bool is_tabbed = km_typed_row_of(&lines).parting == '\t';
        if (grid->cells.width > 2 && !is_tabbed && km_is_typed_size(lines.line, &first, &second)) {
            if (!first && !second) break;
            km_typed_lines ahead = lines;
            if (km_next_typed_line(&ahead))
                return KM_FAIL(context, KM_BAD_GRID,
                               "line %d: only one board can be read at a time", lines.number);
        }
        KM_TRY(add_typed_row(context, grid, &lines));
    }
    return grid->cells.height ? KM_OK
                              : KM_FAIL(context, KM_BAD_GRID, "there is no grid in the text");
}

/* It also looks so where each row is just followed by the mark that parts its cells. */
static bool has_empty_last_column(const km_labels *cells) {
    for (int row = 0; row < cells->height; row++)
        if (cells->label[row][cells->width - 1] != KM_EMPTY_FIELD) return false;
    return cells->width > 1;
}

static km_code read_unsized_rows(km_context *context, km_typed_lines lines, typed_board *grid) {
    km_labels *cells = &grid->cells;
    KM_TRY(read_typed_rows(context, lines, grid));
    if (cells->width == cells->height || cells->empty != KM_EMPTY_FIELD ||
        !has_empty_last_column(cells))
        return KM_OK;
    return KM_FAIL(context, KM_BAD_GRID,
                   "line %d: every row ends with a separator, so the board may be %d or %d wide; "
                   "take those out, or put its size on a line above, as %dx%d",
                   cells->line[0], cells->width - 1, cells->width, cells->width - 1, cells->height);
}

static bool has_size(const km_labels *cells, int first, int second) {
    return (cells->width == first && cells->height == second) ||
           (cells->width == second && cells->height == first);
}

/* Programs differ on whether the width or the height comes first. */
static km_code read_sized_rows(km_context *context, km_typed_lines lines, int first, int second,
                               typed_board *grid) {
    KM_TRY(km_check_typed_side(context, first > second ? first : second, lines.number));
    KM_TRY(read_typed_rows(context, lines, grid));
    if (!has_size(&grid->cells, first, second) && has_empty_last_column(&grid->cells))
        grid->cells.width--;
    if (has_size(&grid->cells, first, second)) return KM_OK;
    return KM_FAIL(context, KM_BAD_GRID, "line %d: the size is %d by %d, but the grid is %d by %d",
                   lines.number, first, second, grid->cells.width, grid->cells.height);
}

static km_code board_of_typed(km_context *context, const typed_board *grid, km_tsunagi *board) {
    if (grid->hashed_line && grid->has_tight_rows)
        return KM_FAIL(context, KM_BAD_GRID,
                       "line %d: this may be a row or a remark; space all rows alike, or take the "
                       "remark out",
                       grid->hashed_line);
    KM_TRY(km_board_of_labels(context, &grid->cells, board));
    return check_typed_spacing(context, grid, grid->cells.line[0]);
}

/* The top of a grid two cells wide, or of one in digits, can look like a size. */
static km_code read_parted_board(km_context *context, km_typed_lines top, km_tsunagi *board) {
    typed_board grid;
    km_typed_lines below = top;
    int first, second;
    if (!km_take_typed_size(&below, &first, &second))
        KM_TRY(read_unsized_rows(context, top, &grid));
    else if (read_sized_rows(NULL, below, first, second, &grid) != KM_OK) {
        if (read_unsized_rows(NULL, top, &grid) == KM_OK && grid.cells.height > 1 &&
            board_of_typed(NULL, &grid, board) == KM_OK)
            return KM_OK;
        KM_TRY(read_sized_rows(context, below, first, second, &grid));
    }
    return board_of_typed(context, &grid, board);
}

/* Tabs are first taken as spaces, and then as a spreadsheet has them, with empty cells between. */
km_code km_read_typed_board(km_context *context, km_typed_lines lines, km_tsunagi *board) {
    km_typed_lines first = lines;
    km_code code = read_parted_board(context, lines, board);
    bool has_tabs = false;
    lines.tabs_part = first.tabs_part = true;
    for (int row = 0; code != KM_OK && row < 2 && km_next_typed_line(&first); row++)
        has_tabs |= memchr(first.line.data, '\t', first.line.size) != NULL;
    return has_tabs ? read_parted_board(context, lines, board) : code;
}

bool km_take_sized_grid(km_typed_lines *lines) {
    int first, second, width = 0;
    lines->tabs_part = true;
    if (!km_take_typed_size(lines, &first, &second) || !km_next_typed_line(lines)) return false;
    km_typed_row row = km_typed_row_of(lines);
    for (km_span cell; km_take_typed_cell(&row, &cell);) width++;
    int rows = width == first || (width != second && width == first + 1) ? second : first;
    while (--rows > 0 && km_next_typed_line(lines)) continue;
    return true;
}
