/*
 * FROZEN: what a game counts as a mistake depends on the nodes that a proof takes, and so on the
 * order of the strips, the reasons given and the work charged.
 */
#include "nonogram/theory.h"

static int variable_in_strip(const km_strip_theory *theory, int strip, int cell) {
    return strip < theory->height ? strip * theory->width + cell
                                  : cell * theory->width + strip - theory->height;
}

static void flip_in_strip(km_cells *cells, int cell, bool filled) {
    km_wide_flip(filled ? &cells->filled : &cells->blank, km_wide_bit(cell));
}

_Static_assert(KM_MOST_STRIPS == 256, "the queue wraps round as a byte does");

static void queue_strip(km_strip_theory *theory, int strip) {
    if (!theory->queued[strip])
        theory->queue[(uint8_t)(theory->queue_start + theory->queue_size++)] = (uint8_t)strip;
    theory->queued[strip] = true;
}

static int unqueue_strip(km_strip_theory *theory) {
    int strip = theory->queue[theory->queue_start];
    theory->queue_start = (uint8_t)(theory->queue_start + 1);
    theory->queue_size--;
    theory->queued[strip] = false;
    return strip;
}

/* Sets or unsets a cell in both its strips, and queues those but `settled_strip` if `queuing`. */
static void flip_cell(km_strip_theory *theory, km_literal literal, bool queuing,
                      int settled_strip) {
    int row = (int)((uint64_t)(literal / 2) * theory->per_width >> 24);
    int col = literal / 2 - row * theory->width;
    flip_in_strip(&theory->strip[row], col, literal % 2 == 0);
    flip_in_strip(&theory->strip[theory->height + col], row, literal % 2 == 0);
    if (queuing && row != settled_strip) queue_strip(theory, row);
    if (queuing && theory->height + col != settled_strip) queue_strip(theory, theory->height + col);
}

static void undo_cells(void *user, const km_sat *sat, int size) {
    km_strip_theory *theory = user;
    while (theory->seen > size) flip_cell(theory, sat->trail[--theory->seen], false, -1);
    while (theory->queue_size) unqueue_strip(theory);
}

static int strip_work(const km_clue *clue, int length) {
    return (2 + clue->count) * (length > 64 ? 2 : 1) / 2;
}

/* The strip's cells that were set by search before `place` on the trail, latest first. */
static int list_causes(const km_strip_theory *theory, const km_sat *sat, int strip, int place,
                       km_cells *cells, int *causes) {
    int count = 0;
    for (km_strip known = km_cells_known(*cells); km_wide_any(known);) {
        int cell = km_wide_pop(&known), at = count;
        const km_variable *variable = &sat->variable[variable_in_strip(theory, strip, cell)];
        if (variable->place >= place) flip_in_strip(cells, cell, km_wide_has(cells->filled, cell));
        if (variable->place >= place || variable->level == 0) continue;
        int key = variable->place * KM_MAX_NONOGRAM_SIDE + cell;
        for (count++; at > 0 && causes[at - 1] < key; at--) causes[at] = causes[at - 1];
        causes[at] = key;
    }
    return count;
}

/* Drops each cause in turn, and keeps those without which the strip would be possible after all. */
static int keep_needed(const km_strip_theory *theory, km_sat *sat, int strip, km_cells cells,
                       const int *causes, int count, km_literal *because) {
    const km_clue *clue = &theory->puzzle->clue[strip];
    int length = km_strip_length(&theory->puzzle->givens, strip), kept = 0;
    for (int i = 0; i < count; i++) {
        int cell = causes[i] % KM_MAX_NONOGRAM_SIDE;
        km_cells without = km_cells_forget(cells, km_wide_bit(cell));
        if (km_strip_is_possible(clue, length, without))
            because[kept++] = sat->trail[causes[i] / KM_MAX_NONOGRAM_SIDE] ^ 1;
        else
            cells = without;
    }
    sat->work += (int64_t)count * (strip_work(clue, length) + 2);
    return kept;
}

static int explain_cell(void *user, km_sat *sat, km_literal literal, int strip,
                        km_literal *because) {
    const km_strip_theory *theory = user;
    int causes[KM_MAX_NONOGRAM_SIDE], index = literal / 2;
    km_cells cells = theory->strip[strip];
    int count = list_causes(theory, sat, strip, sat->variable[index].place, &cells, causes);
    flip_in_strip(&cells, strip < theory->height ? index % theory->width : index / theory->width,
                  literal % 2 != 0);
    return keep_needed(theory, sat, strip, cells, causes, count, because);
}

static void report_impossible_strip(const km_strip_theory *theory, km_sat *sat, int strip) {
    int causes[KM_MAX_NONOGRAM_SIDE];
    km_literal because[KM_MAX_NONOGRAM_SIDE];
    km_cells cells = theory->strip[strip];
    int count = list_causes(theory, sat, strip, sat->trail_size, &cells, causes);
    km_sat_conflict(sat, because, keep_needed(theory, sat, strip, cells, causes, count, because));
}

static void imply_cells(km_strip_theory *theory, km_sat *sat, int strip, km_strip cells,
                        bool filled) {
    for (; km_wide_any(cells); theory->seen++) {
        km_literal literal =
            km_literal_of(variable_in_strip(theory, strip, km_wide_pop(&cells)), filled);
        km_sat_imply(sat, literal, strip);
        flip_cell(theory, literal, true, strip);
    }
}

/* Stops at the first strip that gives anything, so that the cheaper clauses go first. */
static bool propagate_strips(void *user, km_sat *sat) {
    km_strip_theory *theory = user;
    while (theory->seen < sat->trail_size) flip_cell(theory, sat->trail[theory->seen++], true, -1);
    while (theory->queue_size && sat->propagated == sat->trail_size) {
        int strip = unqueue_strip(theory), length = km_strip_length(&theory->puzzle->givens, strip);
        km_cells before = theory->strip[strip], after = before;
        sat->work += 3 * (int64_t)strip_work(&theory->puzzle->clue[strip], length);
        if (!km_solve_strip(&theory->puzzle->clue[strip], length, &after)) {
            report_impossible_strip(theory, sat, strip);
            return false;
        }
        imply_cells(theory, sat, strip, km_wide_xor(after.filled, before.filled), true);
        imply_cells(theory, sat, strip, km_wide_xor(after.blank, before.blank), false);
    }
    return true;
}

int km_keep_picture(void *user, int found) {
    const km_strip_theory *theory = user;
    km_nonogram_solution *solution = theory->solution;
    size_t size = sizeof(km_cells) * (size_t)theory->height;
    if (!solution->answers.found || memcmp(solution->picture[0].row, theory->strip, size) != 0) {
        km_picture *picture = &solution->picture[solution->answers.found++];
        km_picture_clear(picture, theory->width, theory->height);
        memcpy(picture->row, theory->strip, size);
    }
    return found + 1;
}

static void give_known_cells(km_sat *sat, const km_picture *known) {
    for (int row = 0; row < known->height; row++)
        for (km_strip cells = km_cells_known(known->row[row]); km_wide_any(cells);) {
            int col = km_wide_pop(&cells);
            KM_SAT_ADD(sat, km_literal_of(row * known->width + col,
                                          km_wide_has(known->row[row].filled, col)));
        }
}

km_code km_open_strip_search(km_context *context, const km_sat_settings *settings,
                             const km_nonogram *puzzle, const km_picture *known,
                             km_strip_theory *theory, km_sat *sat) {
    *theory = (km_strip_theory){.puzzle = puzzle, .width = known->width, .height = known->height};
    theory->per_width = (uint32_t)(((1 << 24) + known->width - 1) / known->width);
    KM_TRY(km_sat_open(sat, context, settings, known->width * known->height,
                       (km_theory){propagate_strips, undo_cells, explain_cell, theory}));
    give_known_cells(sat, known);
    return KM_OK;
}
