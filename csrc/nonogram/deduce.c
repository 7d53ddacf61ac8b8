/*
 * Strip reasoning, and the difficulty that it measures.
 *
 * FROZEN: a seed's puzzle and a puzzle's difficulty depend on what counts as a round, on the rows
 * going first, and on the bars between the levels.
 */
#include "nonogram/deduce.h"

const char *const km_nonogram_level_names[] = {"easy", "medium", "hard", NULL};

/* The rows or the columns. */
typedef struct {
    const km_clue *clue;
    km_cells *strip;
    int length;
    km_strip changed; /* the strips to look at again */
} strip_family;

/* Gives the cells that it settled, or -1 for a contradiction. */
KM_INLINE int go_over(strip_family *strips, strip_family *crossing, bool sound) {
    km_strip all = km_strip_all(strips->length);
    int settled = 0;
    while (km_wide_any(strips->changed)) {
        int index = km_wide_pop(&strips->changed);
        km_cells before = strips->strip[index], *after = &strips->strip[index];
        if (sound && km_wide_equal(km_cells_known(before), all)) continue;
        if (!km_solve_fitting_strip(&strips->clue[index], strips->length, after)) return -1;
        km_strip bit = km_wide_bit(index);
        km_cells found = {km_wide_xor(after->filled, before.filled),
                          km_wide_xor(after->blank, before.blank)};
        km_wide_include(&crossing->changed, km_cells_known(found));
        for (; km_wide_any(found.filled); settled++)
            km_wide_include(&crossing->strip[km_wide_pop(&found.filled)].filled, bit);
        for (; km_wide_any(found.blank); settled++)
            km_wide_include(&crossing->strip[km_wide_pop(&found.blank)].blank, bit);
    }
    return settled;
}

KM_INLINE void deduce_rounds(const km_nonogram *puzzle, bool sound, int most_rounds,
                             km_deduction *deduction) {
    int width = puzzle->givens.width, height = puzzle->givens.height;
    bool has_givens = !sound && km_nonogram_has_givens(puzzle);
    km_cells columns[KM_MAX_NONOGRAM_SIDE];
    km_picture_copy(&deduction->cells, &puzzle->givens);
    deduction->known = deduction->rounds = 0;
    deduction->contradiction = false;
    for (int col = 0; col < width; col++) {
        columns[col] = has_givens ? km_picture_strip(&puzzle->givens, height + col) : km_no_cells();
        if (has_givens) deduction->known += km_wide_count(km_cells_known(columns[col]));
    }
    strip_family families[] = {{puzzle->clue, deduction->cells.row, width, km_strip_all(height)},
                               {puzzle->clue + height, columns, height, km_strip_all(width)}};
    for (int turn = 0; km_wide_any(km_wide_or(families[0].changed, families[1].changed)) &&
                       !deduction->contradiction && deduction->rounds <= most_rounds;
         turn ^= 1) {
        int settled = go_over(&families[turn], &families[!turn], sound);
        deduction->contradiction = settled < 0;
        deduction->known += km_max(settled, 0);
        deduction->rounds += settled > 0;
    }
    deduction->solved = !deduction->contradiction && deduction->known == width * height;
}

void km_deduce(const km_nonogram *puzzle, km_deduction *deduction) {
    deduce_rounds(puzzle, false, INT32_MAX, deduction);
}

void km_deduce_sound(const km_nonogram *puzzle, int most_rounds, km_deduction *deduction) {
    deduce_rounds(puzzle, true, most_rounds, deduction);
}

static bool reason_until_still(const km_nonogram *puzzle, km_strip rows, km_strip columns,
                               km_reasoning *reasoning) {
    int width = puzzle->givens.width, height = puzzle->givens.height;
    strip_family families[] = {{puzzle->clue, reasoning->row, width, rows},
                               {puzzle->clue + height, reasoning->column, height, columns}};
    for (reasoning->rounds = 0;
         km_wide_any(km_wide_or(families[0].changed, families[1].changed));) {
        int turn = reasoning->rounds++ % 2;
        int settled = go_over(&families[turn], &families[!turn], false);
        if (settled < 0) return false;
        reasoning->known += settled;
    }
    return true;
}

bool km_reason_from(const km_nonogram *puzzle, const km_picture *cells, km_reasoning *reasoning) {
    reasoning->known = 0;
    memcpy(reasoning->row, cells->row, sizeof(km_cells) * (size_t)cells->height);
    for (int col = 0; col < cells->width; col++) {
        reasoning->column[col] = km_picture_strip(cells, cells->height + col);
        reasoning->known += km_wide_count(km_cells_known(reasoning->column[col]));
    }
    return reason_until_still(puzzle, km_strip_all(cells->height), km_strip_all(cells->width),
                              reasoning);
}

bool km_reason_on(const km_nonogram *puzzle, const km_reasoning *from, km_nonogram_cell cell,
                  bool filled, km_reasoning *to) {
    memmove(to->row, from->row, sizeof(km_cells) * (size_t)puzzle->givens.height);
    memmove(to->column, from->column, sizeof(km_cells) * (size_t)puzzle->givens.width);
    to->known = from->known + 1;
    km_cells_set(&to->row[cell.row], cell.col, filled);
    km_cells_set(&to->column[cell.col], cell.row, filled);
    return reason_until_still(puzzle, km_wide_bit(cell.row), km_wide_bit(cell.col), to);
}

/*
 * Larger boards take more rounds by nature, so the bars rise with the shorter side, up to a point.
 */
int km_most_rounds(const km_picture *picture, km_nonogram_level level) {
    int side = km_min(km_min(picture->width, picture->height), 30);
    return level == KM_NONOGRAM_EASY     ? 2 + side * 3 / 10
           : level == KM_NONOGRAM_MEDIUM ? 1 + side * 3 / 4
                                         : INT32_MAX;
}

km_nonogram_level km_nonogram_level_of(const km_deduction *deduction) {
    km_nonogram_level level = KM_NONOGRAM_EASY;
    while (deduction->rounds > km_most_rounds(&deduction->cells, level)) level++;
    return level;
}
