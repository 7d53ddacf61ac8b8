/* One strip: its bits, and its solver. */
#ifndef KM_NONOGRAM_STRIP_H
#define KM_NONOGRAM_STRIP_H

#include "kumimoji/nonogram.h"
#include "port/wide.h"

/* For a length of 1 to 128. */
KM_INLINE km_strip km_strip_all(int length) {
    return km_wide_down((km_strip){UINT64_MAX, UINT64_MAX}, KM_MAX_NONOGRAM_SIDE - length);
}

KM_INLINE km_cells km_no_cells(void) {
    return (km_cells){{0, 0}, {0, 0}};
}

KM_INLINE km_strip km_cells_known(km_cells cells) {
    return km_wide_or(cells.filled, cells.blank);
}

/* The same cells, with some made unknown. */
KM_INLINE km_cells km_cells_forget(km_cells cells, km_strip which) {
    return (km_cells){km_wide_without(cells.filled, which), km_wide_without(cells.blank, which)};
}

/* What `cells` says and `other` does not. */
KM_INLINE km_cells km_cells_beyond(km_cells cells, km_cells other) {
    return (km_cells){km_wide_without(cells.filled, other.filled),
                      km_wide_without(cells.blank, other.blank)};
}

KM_INLINE void km_cells_set(km_cells *cells, int cell, bool filled) {
    km_wide_include(filled ? &cells->filled : &cells->blank, km_wide_bit(cell));
}

/*
 * These two need a clue whose every run fits the strip. The second is the first half of the first.
 */
bool km_solve_fitting_strip(const km_clue *clue, int length, km_cells *cells);
bool km_strip_is_possible(const km_clue *clue, int length, km_cells cells);

/* Likewise. A bit for each run that can lie in only one place, and is filled there. */
uint64_t km_settled_runs(const km_clue *clue, int length, km_cells cells);

#endif
