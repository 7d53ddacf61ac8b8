/*
 * The complete strip solver. A whole strip is one number, so each run of the clue costs a fixed few
 * dozen operations, however many ways it can lie. Going forwards finds where each run can start
 * given the runs before it; going back keeps the starts that the later runs can follow.
 *
 * Take the clue 2 3 on nine cells, of which one is known to be filled and one to be blank. Each 1
 * is a bit that is set, with cell 0 on the left:
 *
 *     known        ? ? ? ? ? # ? . ?
 *
 *     forwards
 *       gap[0]     1 1 1 1 1 - - - -   blanks from the edge, as far as the filled cell
 *       start[0]   1 1 1 1 1 1 - - -   at the edge or after a gap, with room for the 2
 *       gap[1]     - - 1 1 1 - 1 1 1   blanks from the end of any such 2
 *       start[1]   - - - 1 1 - - - -   after a gap, with room for the 3
 *       gap[2]     - - - - - - 1 1 1   this reaches the last cell, so the strip is possible
 *     back
 *       gaps       - - - - - - 1 1 1   the part of gap[2] that runs on to the edge
 *       starts     - - - 1 1 - - - -   of the 3, where it ends just before those
 *       gaps       - - 1 1 - - - - -   the part of gap[1] that runs on to those starts
 *       starts     1 1 - - - - - - -   of the 2: four of its six led nowhere
 *       gaps       1 - - - - - - - -   the part of gap[0] that runs on to those starts
 *
 *     can_fill     1 1 1 1 1 1 1 - -   what the runs cover from their starts
 *     can_blank    1 - 1 1 - - 1 1 1   all the gaps
 *     result       ? # ? ? # # ? . .   a cell that can be only one of the two
 */
#include "nonogram/strip.h"

/*
 * Strips of up to 64 cells take half the work, so the solver is inlined for both widths. These
 * three keep a narrow strip's high half at 0, and the compiler drops all that is done to it.
 */
typedef enum { NARROW_STRIP, WIDE_STRIP } strip_width;

KM_INLINE km_strip strip_up(strip_width width, km_strip strip, int by) {
    return width == WIDE_STRIP ? km_wide_up(strip, by) : km_wide_of(strip.low << by);
}

KM_INLINE km_strip strip_down(strip_width width, km_strip strip, int by) {
    return width == WIDE_STRIP ? km_wide_down(strip, by) : km_wide_of(strip.low >> by);
}

KM_INLINE km_strip strip_cut(strip_width width, km_strip strip) {
    return width == WIDE_STRIP ? strip : km_wide_of(strip.low);
}

/* The cells of `strip` for which `later` has the cell `by` places on. */
KM_INLINE km_strip followed_by(strip_width width, km_strip strip, km_strip later, int by) {
    return km_wide_and(strip, strip_down(width, later, by));
}

/* Each bit of `from` in a stretch of `through` runs up it, as the carry of a sum does. */
KM_INLINE km_strip spread_up(km_strip from, km_strip through) {
    from = km_wide_and(from, through);
    km_strip carried = km_wide_xor(km_wide_add(from, through), through);
    return km_wide_and(km_wide_or(carried, from), through);
}

KM_INLINE km_strip spread_down(strip_width width, km_strip from, km_strip through, int length) {
    from = km_wide_and(from, through);
    for (int step = 1; step < length; step *= 2) {
        km_wide_include(&from, followed_by(width, through, from, step));
        through = followed_by(width, through, through, step);
    }
    return from;
}

KM_INLINE km_strip cover_of_run(strip_width width, km_strip starts, int run, int length) {
    for (int step = 1, rest = run - 1; step < length; rest -= km_min(step, rest), step *= 2)
        km_wide_include(&starts, strip_up(width, starts, km_min(step, rest)));
    return starts;
}

/* Where each run can start, and which cells can be blank just before it or after the last. */
typedef struct {
    km_strip start[KM_MAX_NONOGRAM_SIDE / 2], gap[KM_MAX_NONOGRAM_SIDE / 2 + 1];
} run_places;

KM_INLINE bool go_forwards(strip_width width, const km_clue *clue, km_strip fill, km_strip blank,
                           int length, run_places *places) {
    km_strip stretch[8]; /* 2^k cells from stretch[k] on can be filled */
    stretch[0] = fill;
    for (int k = 0; 2 << k <= length; k++)
        stretch[k + 1] = fill = followed_by(width, fill, fill, 1 << k);
    km_strip ends = km_wide_of(0), gap = spread_up(km_wide_of(1), blank);
    for (int n = 0; n < clue->count; n++) {
        int run = clue->run[n], k = km_highest_bit((uint64_t)run);
        km_strip room = followed_by(width, stretch[k], stretch[k], run - (1 << k));
        km_strip start = km_wide_and(km_wide_or(strip_up(width, gap, 1), km_wide_of(n == 0)), room);
        places->gap[n] = gap;
        places->start[n] = start;
        ends = strip_up(width, start, run - 1);
        gap = strip_cut(width, spread_up(strip_up(width, ends, 1), blank));
    }
    places->gap[clue->count] = gap;
    return strip_down(width, km_wide_or(ends, gap), length - 1).low & 1;
}

KM_INLINE bool solve_strip_as(strip_width width, const km_clue *clue, int length, km_cells *cells,
                              bool only_test) {
    km_strip all =
        width == WIDE_STRIP ? km_strip_all(length) : km_wide_of(UINT64_MAX >> (64 - length));
    run_places places;
    bool possible = go_forwards(width, clue, km_wide_without(all, cells->blank),
                                km_wide_without(all, cells->filled), length, &places);
    if (!possible || only_test) return possible;
    km_strip last = strip_up(width, km_wide_of(1), length - 1);
    km_strip gaps = spread_down(width, last, places.gap[clue->count], length);
    km_strip can_fill = km_wide_of(0), can_blank = gaps;
    km_strip ends = km_wide_or(strip_down(width, gaps, 1), last);
    for (int n = clue->count - 1; n >= 0; n--, ends = strip_down(width, gaps, 1)) {
        km_strip starts = followed_by(width, places.start[n], ends, clue->run[n] - 1);
        km_wide_include(&can_fill, cover_of_run(width, starts, clue->run[n], length));
        gaps = spread_down(width, strip_down(width, starts, 1), places.gap[n], length);
        km_wide_include(&can_blank, gaps);
    }
    *cells = (km_cells){km_wide_without(all, can_blank), km_wide_without(all, can_fill)};
    return true;
}

KM_INLINE bool solve_any_strip(const km_clue *clue, int length, km_cells *cells) {
    return length <= 64 ? solve_strip_as(NARROW_STRIP, clue, length, cells, false)
                        : solve_strip_as(WIDE_STRIP, clue, length, cells, false);
}

KM_INLINE bool test_any_strip(const km_clue *clue, int length, km_cells cells) {
    return length <= 64 ? solve_strip_as(NARROW_STRIP, clue, length, &cells, true)
                        : solve_strip_as(WIDE_STRIP, clue, length, &cells, true);
}

KM_DISPATCH(extern, bool, km_solve_fitting_strip, solve_any_strip,
            (const km_clue *clue, int length, km_cells *cells), (clue, length, cells))
KM_DISPATCH(extern, bool, km_strip_is_possible, test_any_strip,
            (const km_clue *clue, int length, km_cells cells), (clue, length, cells))

/* Going back as the solver does, but keeping each run's starts. */
uint64_t km_settled_runs(const km_clue *clue, int length, km_cells cells) {
    km_strip all = km_strip_all(length), last = km_wide_bit(length - 1);
    run_places places;
    uint64_t settled = 0;
    if (!go_forwards(WIDE_STRIP, clue, km_wide_without(all, cells.blank),
                     km_wide_without(all, cells.filled), length, &places))
        return 0;
    km_strip gaps = spread_down(WIDE_STRIP, last, places.gap[clue->count], length);
    km_strip ends = km_wide_or(km_wide_down(gaps, 1), last);
    for (int n = clue->count - 1; n >= 0; n--, ends = km_wide_down(gaps, 1)) {
        km_strip starts = followed_by(WIDE_STRIP, places.start[n], ends, clue->run[n] - 1);
        km_strip covered = cover_of_run(WIDE_STRIP, starts, clue->run[n], length);
        if (km_wide_count(starts) == 1 && !km_wide_any(km_wide_without(covered, cells.filled)))
            settled |= km_bit(n);
        gaps = spread_down(WIDE_STRIP, km_wide_down(starts, 1), places.gap[n], length);
    }
    return settled;
}

bool km_solve_strip(const km_clue *clue, int length, km_cells *cells) {
    for (int n = 0; n < clue->count; n++)
        if (clue->run[n] > length) return false;
    return length == 0 ? clue->count == 0 : km_solve_fitting_strip(clue, length, cells);
}
