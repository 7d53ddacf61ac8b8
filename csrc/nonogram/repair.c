/* Making a picture into a puzzle that strip reasoning finishes. */
#include "base/memory.h"
#include "nonogram/grade.h"

const char *const km_repair_names[] = {"givens", "cells", NULL};

/* Each step tries this many of the unknown cells. A noisy picture of great size gets rougher work.
 */
enum { CELLS_TRIED = 48, MOST_UNKNOWN_TO_WEIGH = 1000, MOST_TO_RECONSIDER = 200 };

typedef struct {
    km_context *context;
    km_nonogram *puzzle;
    km_picture picture;
    km_reasoning now, trial;
    km_deduction deduction;
    int cell_count, unknown_count, change_count;
    uint16_t unknown[KM_MAX_NONOGRAM_SIDE * KM_MAX_NONOGRAM_SIDE];
    uint16_t change[MOST_TO_RECONSIDER]; /* the first givens or flips */
} repair_bench;

static km_nonogram_cell numbered_cell(const repair_bench *bench, int number) {
    return (km_nonogram_cell){number / bench->picture.width, number % bench->picture.width};
}

static bool is_drawn(const repair_bench *bench, km_nonogram_cell cell) {
    return km_wide_has(bench->picture.row[cell.row].filled, cell.col);
}

static void list_unknown_cells(repair_bench *bench, const km_cells *rows) {
    int width = bench->picture.width;
    bench->unknown_count = 0;
    for (int row = 0; row < bench->picture.height; row++)
        for (km_strip open = km_wide_without(km_strip_all(width), km_cells_known(rows[row]));
             km_wide_any(open);)
            bench->unknown[bench->unknown_count++] = (uint16_t)(row * width + km_wide_pop(&open));
}

static void note_change(repair_bench *bench, int number) {
    if (bench->change_count < MOST_TO_RECONSIDER)
        bench->change[bench->change_count++] = (uint16_t)number;
}

/* Of cells spread evenly among the unknown ones, that after which most is known. */
static int best_unknown_cell(repair_bench *bench, int (*known_after)(repair_bench *, int),
                             int *most) {
    int count = bench->unknown_count, best = 0;
    int tries = km_min(count, count > MOST_UNKNOWN_TO_WEIGH ? CELLS_TRIED / 8 : CELLS_TRIED);
    *most = -1;
    for (int i = 0; i < tries && *most < bench->cell_count; i++) {
        int number = bench->unknown[(2 * i + 1) * count / (2 * tries)];
        int known = known_after(bench, number);
        if (known > *most) best = number;
        *most = km_max(*most, known);
    }
    return best;
}

static int known_if_given(repair_bench *bench, int number) {
    km_nonogram_cell cell = numbered_cell(bench, number);
    km_reason_on(bench->puzzle, &bench->now, cell, is_drawn(bench, cell), &bench->trial);
    return bench->trial.known;
}

static void toggle_given(repair_bench *bench, int number) {
    km_nonogram_cell cell = numbered_cell(bench, number);
    km_cells *row = &bench->puzzle->givens.row[cell.row];
    km_wide_flip(is_drawn(bench, cell) ? &row->filled : &row->blank, km_wide_bit(cell.col));
}

static km_code add_givens(repair_bench *bench) {
    km_reason_from(bench->puzzle, &bench->puzzle->givens, &bench->now);
    for (int most; bench->now.known < bench->cell_count;) {
        KM_TRY(km_check_stop(bench->context));
        list_unknown_cells(bench, bench->now.row);
        int number = best_unknown_cell(bench, known_if_given, &most);
        km_nonogram_cell cell = numbered_cell(bench, number);
        km_reason_on(bench->puzzle, &bench->now, cell, is_drawn(bench, cell), &bench->now);
        toggle_given(bench, number);
        note_change(bench, number);
    }
    for (int i = 0; i + 1 < bench->change_count; i++) { /* later ones may have made it needless */
        toggle_given(bench, bench->change[i]);
        km_deduce(bench->puzzle, &bench->deduction);
        if (!bench->deduction.solved) toggle_given(bench, bench->change[i]);
    }
    return KM_OK;
}

static void flip_drawn_cell(repair_bench *bench, int number) {
    km_nonogram_cell cell = numbered_cell(bench, number);
    km_wide_flip(&bench->picture.row[cell.row].filled, km_wide_bit(cell.col));
    km_wide_flip(&bench->picture.row[cell.row].blank, km_wide_bit(cell.col));
}

static int known_if_flipped(repair_bench *bench, int number) {
    flip_drawn_cell(bench, number);
    km_grade_picture(&bench->picture, INT32_MAX, &bench->deduction);
    flip_drawn_cell(bench, number);
    return bench->deduction.known;
}

static int drawn_neighbours(const repair_bench *bench, km_nonogram_cell cell) {
    const km_picture *picture = &bench->picture;
    int row = cell.row, col = cell.col;
    return (row > 0 && is_drawn(bench, (km_nonogram_cell){row - 1, col})) +
           (col > 0 && is_drawn(bench, (km_nonogram_cell){row, col - 1})) +
           (row + 1 < picture->height && is_drawn(bench, (km_nonogram_cell){row + 1, col})) +
           (col + 1 < picture->width && is_drawn(bench, (km_nonogram_cell){row, col + 1}));
}

/* Unknown blanks, the most enclosed first: that merges runs. A stalled strip always has a blank. */
static void fill_holes(repair_bench *bench, int wanted) {
    for (int neighbours = 4; neighbours >= 0; neighbours--)
        for (int i = 0; i < bench->unknown_count && wanted > 0; i++) {
            km_nonogram_cell cell = numbered_cell(bench, bench->unknown[i]);
            if (is_drawn(bench, cell) || drawn_neighbours(bench, cell) < neighbours) continue;
            flip_drawn_cell(bench, bench->unknown[i]);
            note_change(bench, bench->unknown[i]);
            wanted--;
        }
}

/* It ends, since each step either knows more than any before it, or only fills cells. */
static km_code change_cells(repair_bench *bench) {
    enum { UNKNOWN_TO_A_HOLE = 128 };
    for (int best_so_far = 0, most = 0;;) {
        KM_TRY(km_check_stop(bench->context));
        km_grade_picture(&bench->picture, INT32_MAX, &bench->deduction);
        if (bench->deduction.solved) break;
        best_so_far = km_max(best_so_far, bench->deduction.known);
        list_unknown_cells(bench, bench->deduction.cells.row);
        bool is_rough = bench->unknown_count > MOST_UNKNOWN_TO_WEIGH;
        int number = is_rough ? 0 : best_unknown_cell(bench, known_if_flipped, &most);
        if (is_rough || most <= best_so_far) {
            fill_holes(bench, is_rough ? bench->unknown_count / UNKNOWN_TO_A_HOLE : 1);
            continue;
        }
        flip_drawn_cell(bench, number);
        note_change(bench, number);
    }
    return KM_OK;
}

static void undo_needless_changes(repair_bench *bench, const km_picture *original) {
    for (int i = 0; i < bench->change_count; i++) {
        km_nonogram_cell cell = numbered_cell(bench, bench->change[i]);
        if (is_drawn(bench, cell) != km_wide_has(original->row[cell.row].filled, cell.col) &&
            known_if_flipped(bench, bench->change[i]) == bench->cell_count)
            flip_drawn_cell(bench, bench->change[i]);
    }
}

km_code km_nonogram_repair(km_context *context, const km_picture *picture, km_repair repair,
                           km_nonogram *puzzle) {
    repair_bench *bench = km_allocate(context, sizeof *bench);
    if (!bench) return KM_NO_MEMORY;
    bench->context = context;
    bench->puzzle = puzzle;
    bench->cell_count = picture->width * picture->height;
    bench->change_count = 0;
    km_picture_copy(&bench->picture, picture);
    km_nonogram_of_picture(puzzle, picture);
    km_code code = repair == KM_REPAIR_GIVENS ? add_givens(bench) : change_cells(bench);
    if (code == KM_OK && repair == KM_REPAIR_CELLS) {
        undo_needless_changes(bench, picture);
        km_nonogram_of_picture(puzzle, &bench->picture);
    }
    km_release(context, bench, sizeof *bench);
    return code;
}
