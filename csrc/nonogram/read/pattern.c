/* The game ids of Simon Tatham's Pattern: WxH:clues, columns first, and perhaps ,givens. */
#include "nonogram/read/readers.h"

static km_code read_pattern_clue(km_context *context, km_span text, km_clue *clue) {
    km_span rest = text;
    for (int run; km_take_number(&rest, &run);) {
        KM_TRY(km_clue_add(context, clue, run));
        if (!km_take_char(&rest, '.')) break;
    }
    return rest.size ? KM_FAIL(context, KM_BAD_PUZZLE, "the clue %s is not numbers parted by dots",
                               km_quote(text).text)
                     : KM_OK;
}

static km_code read_pattern_givens(km_context *context, km_span text, km_picture *givens) {
    int cell = 0, cells = givens->width * givens->height;
    for (; text.size && cell < cells; km_skip(&text, 1)) {
        int skip = (*text.data | 0x20) - 'a';
        if (skip < 0 || skip > 25)
            return KM_FAIL(context, KM_BAD_PUZZLE, "the givens are letters, not %s",
                           km_quote(text).text);
        cell += skip;
        if (skip == 25 || cell >= cells) continue;
        km_cells *row = &givens->row[cell / givens->width];
        km_cells_set(row, cell++ % givens->width, *text.data < 'a');
    }
    return cell == cells && !text.size
               ? KM_OK
               : KM_FAIL(context, KM_BAD_PUZZLE, "the givens do not cover the %d cells exactly",
                         cells);
}

km_code km_read_pattern_line(km_context *context, km_span id, km_nonogram *puzzle) {
    int width = 0, height;
    km_span rest = id, clues, clue;
    km_take_number(&rest, &width);
    if (!(km_take_char(&rest, 'x') || km_take_char(&rest, 'X')) || !km_take_number(&rest, &height))
        height = width;
    if (km_starts_with(rest, '#'))
        return KM_FAIL(
            context, KM_BAD_PUZZLE,
            "%s is one of Pattern's seeds, which holds no clues; ask Pattern for the game id",
            km_quote(id).text);
    if (!km_take_char(&rest, ':'))
        return KM_FAIL(context, KM_BAD_PUZZLE,
                       "%s is not a Pattern id, which starts like 5x5:", km_quote(id).text);
    KM_TRY(km_nonogram_clear(context, puzzle, width, height));
    bool has_givens = km_take_field(&rest, ',', &clues);
    for (int index = 0; index < width + height; index++) {
        if (km_take_field(&clues, '/', &clue) != (index + 1 < width + height))
            return KM_FAIL(context, KM_BAD_PUZZLE,
                           "the id must have %d clues parted by /, and has %s", width + height,
                           index + 1 < width + height ? "fewer" : "more");
        int strip = index < width ? height + index : index - width;
        KM_TRY(read_pattern_clue(context, clue, &puzzle->clue[strip]));
        KM_TRY(km_check_clue_fits(context, puzzle, strip));
    }
    return has_givens ? read_pattern_givens(context, rest, &puzzle->givens) : KM_OK;
}

km_code km_read_pattern_id(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    return km_read_one_line(context, lines, km_read_pattern_line, puzzle);
}

bool km_looks_like_pattern_id(km_clue_lines lines) {
    int side;
    km_span *line = &lines.line;
    if (!km_next_written_line(&lines) || !km_take_number(line, &side)) return false;
    if (km_take_any_case(line, "x") && km_take_number(line, &side) && km_starts_with(*line, '#'))
        return true;
    return km_starts_with(*line, ':') && !km_looks_like_olsak(lines);
}
