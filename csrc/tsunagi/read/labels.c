#include "tsunagi/read/labels.h"

km_code km_check_typed_side(km_context *context, int side, int line) {
    if (side <= KM_MAX_TSUNAGI_SIDE) return KM_OK;
    return KM_FAIL(context, KM_TOO_LARGE, "line %d: a board has at most %d cells a side", line,
                   KM_MAX_TSUNAGI_SIDE);
}

km_code km_labels_clear(km_context *context, km_labels *labels, int width, int height, int line) {
    KM_TRY(km_check_typed_side(context, width > height ? width : height, line));
    *labels = (km_labels){.width = width, .height = height, .empty = '.'};
    for (int row = 0; row < height; row++) {
        labels->line[row] = line;
        for (int col = 0; col < width; col++) labels->label[row][col] = labels->empty;
    }
    return KM_OK;
}

static bool is_typed_stone(const km_labels *grid, uint32_t label) {
    return label != grid->empty && label != '#' && label != '+';
}

static km_code check_typed_pair(km_context *context, const km_labels *grid, uint32_t label,
                                int line) {
    int count = 0;
    for (int row = 0; row < grid->height; row++)
        for (int col = 0; col < grid->width; col++) count += grid->label[row][col] == label;
    if (count == 2) return KM_OK;
    if (label >= KM_TYPED_ZERO)
        return KM_FAIL(context, KM_BAD_GRID, "line %d: a pair is two stones, but %d has %d", line,
                       (int)(label - KM_TYPED_ZERO), count);
    return KM_FAIL(context, KM_BAD_GRID, "line %d: a pair is two stones, but %s has %d", line,
                   km_quote_point(label).text, count);
}

typedef struct {
    int count;
    uint32_t label[KM_MAX_PAIRS];
} typed_pairs;

static km_code write_typed_cell(km_context *context, km_writer *out, const km_labels *grid, int row,
                                int col, typed_pairs *pairs) {
    uint32_t label = row < grid->height && col < grid->width ? grid->label[row][col] : '#';
    if (label == KM_EMPTY_FIELD && grid->empty != KM_EMPTY_FIELD)
        return KM_FAIL(context, KM_BAD_GRID,
                       "line %d: an empty field may or may not be a cell; take it out, or mark it "
                       "as the other empty cells are",
                       grid->line[row]);
    if (!is_typed_stone(grid, label)) {
        km_write_char(out, (char)(label == grid->empty ? '.' : label));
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

km_code km_board_of_labels(km_context *context, const km_labels *grid, km_tsunagi *board) {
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
