/* A nonogram's types as results, and the names of its classes and records. */
#ifndef KMB_NONOGRAM_CONVERT_H
#define KMB_NONOGRAM_CONVERT_H

#include "api/arguments.h"
#include "api/moves.h"
#include "api/results.h"
#include "kumimoji/nonogram.h"
#include "nonogram/packed.h"

extern const kmb_module kmb_nonogram_module;
extern const kmb_class kmb_puzzle_class, kmb_nonogram_game_class, kmb_nonogram_solver_class;
extern const kmb_record kmb_deduction_record, kmb_nonogram_solution_record,
    kmb_nonogram_hint_record, kmb_nonogram_advice_record, kmb_runs_done_record;

kmb_value kmb_puzzle(kmb_call *call, const km_nonogram *puzzle);
kmb_value kmb_cells(kmb_call *call, km_cells cells, int length);
kmb_value kmb_picture(kmb_call *call, const km_picture *picture);
kmb_value kmb_nonogram_solution(kmb_call *call, const km_nonogram_solution *solution);

/* For a Game too, whose packed form begins with its puzzle's. */
static inline km_nonogram *kmb_own_puzzle(const kmb_call *call, km_nonogram *puzzle) {
    km_nonogram_unpack(call->self->data, puzzle);
    return puzzle;
}

#endif
