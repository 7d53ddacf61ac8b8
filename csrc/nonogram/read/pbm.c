/* Netpbm's bitmaps: P1 in digits, and P4 in bits. Black is filled. */
#include "nonogram/read/readers.h"

static bool starts_with_pbm_space(km_span text) {
    return text.size && *text.data && strchr(" \t\n\r", *text.data);
}

static void skip_pbm_space(km_span *text) {
    for (km_span comment; starts_with_pbm_space(*text) || km_starts_with(*text, '#');)
        if (km_starts_with(*text, '#'))
            km_take_line(text, &comment);
        else
            km_skip(text, 1);
}

/* The digit after the P, or 0. */
static int take_pbm_kind(km_span *text) {
    int kind = 0;
    skip_pbm_space(text);
    bool found = km_take_any_case(text, "p") && km_take_number(text, &kind) && kind <= 6;
    return found && (starts_with_pbm_space(*text) || km_starts_with(*text, '#')) ? kind : 0;
}

bool km_looks_like_pbm(km_clue_lines lines) {
    return take_pbm_kind(&lines.rest) != 0;
}

static bool take_digit_row(km_span *text, int width, km_cells *row) {
    for (int col = 0; col < width; col++) {
        skip_pbm_space(text);
        bool is_black = km_take_char(text, '1');
        if (!is_black && !km_take_char(text, '0')) return false;
        km_cells_set(row, col, is_black);
    }
    return true;
}

static bool take_bit_row(km_span *text, int width, km_cells *row) {
    size_t size = (size_t)(width + 7) / 8;
    if (text->size < size) return false;
    for (int col = 0; col < width; col++)
        km_cells_set(row, col, (unsigned char)text->data[col / 8] >> (7 - col % 8) & 1);
    km_skip(text, size);
    return true;
}

static km_code take_pbm_size(km_context *context, km_span *text, int *width, int *height) {
    skip_pbm_space(text);
    bool has_width = km_take_number(text, width);
    skip_pbm_space(text);
    if (!has_width || !km_take_number(text, height) || !starts_with_pbm_space(*text))
        return KM_FAIL(context, KM_BAD_PUZZLE,
                       "a PBM image gives its width and height after P1 or P4");
    km_skip(text, 1);
    return km_check_nonogram_size(context, *width, *height);
}

km_code km_read_pbm(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    km_span *text = &lines->rest;
    int kind = take_pbm_kind(text), width, height;
    if (kind != 1 && kind != 4)
        return KM_FAIL(
            context, KM_BAD_PUZZLE,
            kind ? "this is a grey or colour image, and only a black and white PBM can be read"
                 : "a PBM image starts with P1 or P4");
    KM_TRY(take_pbm_size(context, text, &width, &height));
    km_picture picture;
    km_picture_clear(&picture, width, height);
    for (int row = 0; row < height; row++)
        if (!(kind == 1 ? take_digit_row : take_bit_row)(text, width, &picture.row[row]))
            return KM_FAIL(context, KM_BAD_PUZZLE,
                           "row %d of the PBM image does not have %d pixels%s", row, width,
                           kind == 1 ? ", each 0 or 1" : "");
    skip_pbm_space(text);
    if (text->size && !km_looks_like_pbm(*lines))
        return KM_FAIL(context, KM_BAD_PUZZLE, "the PBM image has more than its %d by %d pixels",
                       width, height);
    km_nonogram_of_picture(puzzle, &picture);
    return KM_OK;
}
