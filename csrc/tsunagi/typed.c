/* Grids of letters or numbers. Each is rewritten as a layout code, whose reader has the rules. */
#include "base/document.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "kumimoji/tsunagi_text.h"

/* A label is a code point, or a number counted from here. */
enum { TYPED_ZERO = KM_NOT_UTF8 + 1 };

typedef struct {
    km_span rest, line;
    int number;
} typed_lines;

typedef struct {
    int width, height;
    bool has_dots; /* if so, 0 is a stone like any other */
    uint32_t label[KM_MAX_TSUNAGI_SIDE][KM_MAX_TSUNAGI_SIDE];
    int line[KM_MAX_TSUNAGI_SIDE];
} typed_board;

static bool take_typed_word(km_span *text, km_span *word) {
    *word = *text = km_trim(*text);
    for (km_span ahead = *text; ahead.size && !km_is_space(km_utf8_next(&ahead));) *text = ahead;
    word->size -= text->size;
    return word->size > 0;
}

static bool is_typed_number(km_span word, int *number) {
    return km_take_number(&word, number) && !word.size;
}

static bool is_typed_label(km_span word, uint32_t *label) {
    int number;
    if (is_typed_number(word, &number)) {
        *label = TYPED_ZERO + (uint32_t)number;
        return true;
    }
    *label = km_utf8_next(&word);
    return !word.size;
}

static bool has_typed_spaces(km_span line) {
    km_span word;
    return take_typed_word(&line, &word) && line.size;
}

/* A row may begin with a blocked cell, so a remark is known by having words in it. */
static bool is_typed_remark(km_span line) {
    uint32_t label;
    if (!km_starts_with(line, '#')) return false;
    if (!has_typed_spaces(line)) return line.size == 1;
    for (km_span word; take_typed_word(&line, &word);)
        if (!is_typed_label(word, &label)) return true;
    return false;
}

static bool next_typed_line(typed_lines *lines) {
    while (km_take_line(&lines->rest, &lines->line)) {
        lines->number++;
        lines->line = km_trim(lines->line);
        if (lines->line.size && !is_typed_remark(lines->line)) return true;
    }
    return false;
}

static bool is_typed_size(km_span line, int *first, int *second) {
    return km_take_number(&line, first) && is_typed_number(km_trim(line), second);
}

/* Two numbers, on one line or two. Before them, any line that begins with # is a remark. */
static bool take_typed_size(typed_lines *lines, int *first, int *second) {
    do {
        if (!next_typed_line(lines)) return false;
    } while (km_starts_with(lines->line, '#'));
    return is_typed_size(lines->line, first, second) ||
           (is_typed_number(lines->line, first) && next_typed_line(lines) &&
            is_typed_number(lines->line, second));
}

static bool take_typed_cell(km_span *line, bool spaced, km_span *cell) {
    if (spaced) return take_typed_word(line, cell);
    if (!line->size) return false;
    *cell = *line;
    km_utf8_next(line);
    cell->size -= line->size;
    return true;
}

static km_code check_typed_side(km_context *context, int side, int line) {
    if (side <= KM_MAX_TSUNAGI_SIDE) return KM_OK;
    return KM_FAIL(context, KM_TOO_LARGE, "line %d: a board has at most %d cells a side", line,
                   KM_MAX_TSUNAGI_SIDE);
}

static km_code add_typed_row(km_context *context, typed_board *grid, km_span line, int number) {
    int width = 0;
    bool spaced = has_typed_spaces(line);
    KM_TRY(check_typed_side(context, grid->height + 1, number));
    for (km_span cell; take_typed_cell(&line, spaced, &cell); width++) {
        uint32_t label;
        if (!is_typed_label(cell, &label) || (label < TYPED_ZERO && km_is_control(label)))
            return KM_FAIL(context, KM_BAD_GRID,
                           "line %d: %s is not a cell; write one character, or a number", number,
                           km_quote(cell).text);
        KM_TRY(check_typed_side(context, width + 1, number));
        grid->label[grid->height][width] = label == '-' ? '.' : label;
        grid->has_dots |= label == '-' || label == '.';
    }
    if (grid->height && width != grid->width)
        return KM_FAIL(context, KM_BAD_GRID, "line %d: this row is %d wide, but the first is %d",
                       number, width, grid->width);
    grid->width = width;
    grid->line[grid->height++] = number;
    return KM_OK;
}

/* Some collections end with a size of 0 0. */
static km_code read_typed_rows(km_context *context, typed_lines lines, typed_board *grid) {
    memset(grid, 0, sizeof *grid);
    while (next_typed_line(&lines)) {
        int first, second;
        if (grid->width > 2 && is_typed_size(lines.line, &first, &second)) {
            if (!first && !second) break;
            typed_lines ahead = lines;
            if (next_typed_line(&ahead))
                return KM_FAIL(context, KM_BAD_GRID,
                               "line %d: only one board can be read at a time", lines.number);
        }
        KM_TRY(add_typed_row(context, grid, lines.line, lines.number));
    }
    return grid->height ? KM_OK : KM_FAIL(context, KM_BAD_GRID, "there is no grid in the text");
}

/* Programs differ on whether the width or the height comes first. */
static km_code read_sized_rows(km_context *context, typed_lines lines, int first, int second,
                               typed_board *grid) {
    KM_TRY(check_typed_side(context, first > second ? first : second, lines.number));
    KM_TRY(read_typed_rows(context, lines, grid));
    if (grid->width == first && grid->height == second) return KM_OK;
    if (grid->width == second && grid->height == first) return KM_OK;
    return KM_FAIL(context, KM_BAD_GRID, "line %d: the size is %d by %d, but the grid is %d by %d",
                   lines.number, first, second, grid->width, grid->height);
}

static bool is_typed_stone(const typed_board *grid, uint32_t label) {
    return label != '.' && label != '#' && label != '+' && (label != TYPED_ZERO || grid->has_dots);
}

static km_code check_typed_pair(km_context *context, const typed_board *grid, uint32_t label,
                                int line) {
    int count = 0;
    for (int row = 0; row < grid->height; row++)
        for (int col = 0; col < grid->width; col++) count += grid->label[row][col] == label;
    if (count == 2) return KM_OK;
    if (label >= TYPED_ZERO)
        return KM_FAIL(context, KM_BAD_GRID, "line %d: a pair is two stones, but %d has %d", line,
                       (int)(label - TYPED_ZERO), count);
    return KM_FAIL(context, KM_BAD_GRID, "line %d: a pair is two stones, but %s has %d", line,
                   km_quote_point(label).text, count);
}

typedef struct {
    int count;
    uint32_t label[KM_MAX_PAIRS];
} typed_pairs;

static km_code write_typed_cell(km_context *context, km_writer *out, const typed_board *grid,
                                int row, int col, typed_pairs *pairs) {
    uint32_t label = row < grid->height && col < grid->width ? grid->label[row][col] : '#';
    if (!is_typed_stone(grid, label)) {
        km_write_char(out, (char)(label == TYPED_ZERO ? '.' : label));
        return KM_OK;
    }
    int pair = 0;
    while (pair < pairs->count && pairs->label[pair] != label) pair++;
    if (pair == pairs->count) {
        KM_TRY(check_typed_pair(context, grid, label, grid->line[row]));
        if (pair == KM_MAX_PAIRS)
            return KM_FAIL(context, KM_TOO_LARGE, "a board has at most %d pairs", KM_MAX_PAIRS);
        pairs->label[pairs->count++] = label;
    }
    km_write_char(out, km_pair_symbols[pair]);
    return KM_OK;
}

static km_code board_of_typed(km_context *context, const typed_board *grid, km_tsunagi *board) {
    char code[KM_TSUNAGI_CELLS + sizeof "|shape"];
    km_writer out = {code, sizeof code, 0};
    typed_pairs pairs = {0};
    int side = grid->width > grid->height ? grid->width : grid->height;
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            KM_TRY(write_typed_cell(context, &out, grid, row, col, &pairs));
    if (!pairs.count) return KM_FAIL(context, KM_BAD_GRID, "the grid has no stones");
    if (grid->width != grid->height) km_write(&out, "|shape");
    if (km_tsunagi_decode(context, (km_span){code, out.size}, side, board) == KM_OK) return KM_OK;
    return KM_WRAP(context, KM_BAD_GRID, "the grid");
}

/* The top of a grid two cells wide, or of one in digits, can look like a size. */
static km_code read_typed_board(km_context *context, km_span text, void *board) {
    typed_board grid;
    typed_lines top = {.rest = text}, below = top;
    int first, second;
    if (!take_typed_size(&below, &first, &second))
        KM_TRY(read_typed_rows(context, top, &grid));
    else if (read_sized_rows(NULL, below, first, second, &grid) != KM_OK) {
        if (read_typed_rows(NULL, top, &grid) == KM_OK && grid.height > 1 &&
            board_of_typed(NULL, &grid, board) == KM_OK)
            return KM_OK;
        KM_TRY(read_sized_rows(context, below, first, second, &grid));
    }
    return board_of_typed(context, &grid, board);
}

km_code km_tsunagi_from_text(km_context *context, km_span bytes, km_tsunagi *board) {
    return km_read_document(context, bytes, KM_MAX_TEXT, read_typed_board, board);
}
