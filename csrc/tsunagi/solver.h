/*
 * Inside a solver. It looks first among tidy answers, in which no path runs beside itself. There a
 * corner forces a diagonal of corners, so even a large board is settled at once. Then, unless the
 * rules are Flow's, it looks among all that they allow for any answer but that one.
 */
#ifndef KM_TSUNAGI_SOLVER_H
#define KM_TSUNAGI_SOLVER_H

#include "tsunagi/owners.h"

enum { KM_BUSY_LINKS = 6 };

typedef enum { KM_AMONG_TIDY, KM_AMONG_ALL, KM_SOLVER_DONE } km_solver_stage;

struct km_tsunagi_solver {
    km_owner_theory theory; /* first, since km_keep_paths is given it */
    km_context lasting;
    km_sat_settings settings;
    km_tsunagi_rules rules;
    km_solver_stage stage;
    bool is_open;
    int cells_ruled;       /* in setting up this stage */
    int64_t budget, spent; /* the nodes of the stage before */
    km_sat sat;
    km_sat_count count;
    const bool *required; /* the links that every answer must have, or NULL */
    bool first_answer[KM_MAX_LINKS];
    int busy_link[KM_BUSY_LINKS]; /* after it gives up: some that its last conflicts were about */
    km_tsunagi board;
    km_tsunagi_solution solution;
};

/* Just after it is begun: gives it the settings with which its every step is the same for ever. */
void km_freeze_solver(km_tsunagi_solver *solver);

/* Likewise: gives it the links of a tidy answer, so that it has only to look for another. */
void km_give_solver_answer(km_tsunagi_solver *solver, const bool *used);

/* A km_advance. */
int km_advance_tsunagi_solver(void *state);

/* km_tsunagi_solve, but its answers are the same in every release. */
km_code km_tsunagi_solve_frozen(km_context *context, const km_tsunagi *board,
                                km_tsunagi_solution *solution);

/* km_tsunagi_solve, among the answers that have these links. */
km_code km_tsunagi_solve_onward(km_context *context, const km_tsunagi *board, const bool *required,
                                km_tsunagi_solution *solution);

#endif
