/* Line reasoning, and the difficulty that it measures. */
#include "nonogram/strip.h"

const char *const km_nonogram_level_names[] = {"easy", "medium", "hard", NULL};

/* The rows or the columns. */
typedef struct {
    const km_clue *clue;
    km_cells *line;
    int length;
    km_strip changed; /* the lines to look at again */
} line_family;

/* Gives the cells that it settled, or -1 for a contradiction. */
static int go_over(line_family *lines, line_family *crossing) {
    int settled = 0;
    while (lines->changed) {
        int index = km_strip_pop(&lines->changed);
        km_cells before = lines->line[index], *after = &lines->line[index];
        if (!km_solve_line(&lines->clue[index], lines->length, after)) return -1;
        km_strip bit = km_strip_bit(index), filled = after->filled ^ before.filled,
                 blank = after->blank ^ before.blank;
        crossing->changed |= filled | blank;
        for (; filled; settled++) crossing->line[km_strip_pop(&filled)].filled |= bit;
        for (; blank; settled++) crossing->line[km_strip_pop(&blank)].blank |= bit;
    }
    return settled;
}

void km_deduce(const km_nonogram *puzzle, km_deduction *deduction) {
    int width = puzzle->givens.width, height = puzzle->givens.height;
    bool has_givens = km_nonogram_has_givens(puzzle);
    km_cells columns[KM_MAX_NONOGRAM_SIDE];
    km_picture_copy(&deduction->cells, &puzzle->givens);
    deduction->known = deduction->rounds = 0;
    deduction->contradiction = false;
    for (int col = 0; col < width; col++) {
        columns[col] =
            has_givens ? km_picture_line(&puzzle->givens, height + col) : (km_cells){0, 0};
        if (has_givens)
            deduction->known += km_strip_count(columns[col].filled | columns[col].blank);
    }
    line_family families[] = {{puzzle->clue, deduction->cells.row, width, km_strip_all(height)},
                              {puzzle->clue + height, columns, height, km_strip_all(width)}};
    for (int turn = 0; (families[0].changed | families[1].changed) && !deduction->contradiction;
         turn ^= 1) {
        int settled = go_over(&families[turn], &families[!turn]);
        deduction->contradiction = settled < 0;
        deduction->known += km_max(settled, 0);
        deduction->rounds += settled > 0;
    }
    deduction->solved = !deduction->contradiction && deduction->known == width * height;
}

/* Larger boards take more rounds by nature, so the bars rise with the shorter side, up to a point.
 */
km_nonogram_level km_nonogram_level_of(const km_deduction *deduction) {
    int side = km_min(km_min(deduction->cells.width, deduction->cells.height), 30);
    if (deduction->rounds <= 2 + side * 3 / 10) return KM_NONOGRAM_EASY;
    return deduction->rounds <= 1 + side * 3 / 4 ? KM_NONOGRAM_MEDIUM : KM_NONOGRAM_HARD;
}
