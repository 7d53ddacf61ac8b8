/* Solving a Board, at once or in slices. */
#ifndef KMB_TSUNAGI_SOLVER_H
#define KMB_TSUNAGI_SOLVER_H

#include "api/tsunagi/convert.h"

#define KMB_TSUNAGI_SEARCH                                                                         \
    "*, budget: int = " KMB_DIGITS(KM_TSUNAGI_BUDGET) ", rules: Rules = 'tsunagi'"
kmb_value kmb_board_solve(kmb_call *call);

#endif
