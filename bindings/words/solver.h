/* The solver and the layings, for the tables that list them. */
#ifndef KM_BINDINGS_WORDS_SOLVER_H
#define KM_BINDINGS_WORDS_SOLVER_H

#include "kumimoji/layings.h"
#include "kumimoji/solver.h"
#include "words/convert.h"

#define KMB_SOLVE_PARAMETERS "tiles, *, lexicon=None, diagonals=False, keep=None, budget=1000000"

kmb_value kmb_solve(kmb_call *call);
kmb_value kmb_game_layings(kmb_call *call);

#endif
