#include "nonogram/guide.h"

enum { FIRST_SWEEPS = 8, NODES_BETWEEN_SWEEPS = 50, NODES_IN_A_PIECE = 100 };
enum { PLACES_IN_A_UNIT_OF_WORK = 2, CONFLICTS_WORTH_OF_CERTAINTY = 32 };

void km_guide_begin(km_guide *guide, const km_nonogram *puzzle, double *odds) {
    km_beliefs_begin(&guide->beliefs, puzzle, odds);
    guide->strips_to_revise = FIRST_SWEEPS * (puzzle->givens.width + puzzle->givens.height);
}

/* What conflicts have taught is kept only to settle ties, until the next conflicts add to it. */
static void steer_by_beliefs(const km_guide *guide, km_sat *sat) {
    for (int cell = 0; cell < sat->variable_count; cell++) {
        if (sat->value[km_literal_of(cell, true)]) continue;
        km_variable *variable = &sat->variable[cell];
        double odds = km_cell_odds(&guide->beliefs, cell), lean = (odds - 1) / (odds + 1);
        variable->phase = odds > 1;
        variable->activity = variable->activity / 1024 +
                             sat->bump * (float)(CONFLICTS_WORTH_OF_CERTAINTY * lean * lean);
    }
    km_sat_reorder(sat);
}

static void revise_some_strips(km_guide *guide, const km_strip_theory *theory, km_sat *sat) {
    int64_t until = km_sat_nodes(sat) + NODES_IN_A_PIECE;
    while (guide->strips_to_revise > 0 && km_sat_nodes(sat) < until) {
        int strip = --guide->strips_to_revise % (theory->width + theory->height);
        int places = km_revise_beliefs(&guide->beliefs, strip, theory->strip[strip]);
        sat->work += 1 + places / PLACES_IN_A_UNIT_OF_WORK;
    }
    if (guide->strips_to_revise == 0) steer_by_beliefs(guide, sat);
}

void km_guide_search(km_guide *guide, const km_strip_theory *theory, km_sat *sat,
                     km_sat_count *count) {
    if (count->answers.found) { /* a second is likeliest close to the first */
        km_sat_count_on(sat, count, NODES_IN_A_PIECE, INT32_MAX);
    } else if (guide->strips_to_revise && count->is_begun) {
        revise_some_strips(guide, theory, sat);
    } else if (guide->strips_to_revise) { /* the strips must first hear of the known cells */
        km_sat_count_on(sat, count, 0, 0);
    } else {
        km_sat_count_on(sat, count, NODES_BETWEEN_SWEEPS, 1);
        guide->strips_to_revise = theory->width + theory->height;
    }
}
