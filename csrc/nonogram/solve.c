/*
 * Counting the answers of a puzzle that strip reasoning does not finish. A plain search and a
 * guided one take turns, each with its own clauses. The plain one always has most of the time, so
 * however badly beliefs suit a puzzle, it takes less than twice as long as it would with none.
 */
#include "nonogram/solve.h"

#include "base/memory.h"
#include "base/slices.h"
#include "nonogram/guide.h"

enum { PLAIN_HEAD_START = 1000, GUIDED_PERCENT = 70 /* of the plain search's nodes */ };
enum { PLAIN_NODES_IN_A_PIECE = 100, GUIDED_RESTART_CONFLICTS = 16 };
enum {
    CELLS_TO_A_NODE_CHARGE = 3000
}; /* a large puzzle's nodes are slow, so a slice takes fewer */

/* FROZEN for km_nonogram_solve_frozen. */
static const km_sat_settings plain_settings = {
    .tries_true = false,
    .activity_growth = 1.0625F,
    .restart_conflicts = 64,
    .shortening_depth = 12,
    .learnt_limit = 2000,
    .learnt_limit_step = 300,
    .dropped_one_in = 2,
    .rank_always_kept = 3,
    .passing_room = 1 << 20,
};

typedef struct {
    bool is_open;
    km_sat sat;
    km_sat_count count;
    km_strip_theory theory;
} strip_search;

struct km_nonogram_solver {
    km_context lasting;
    bool is_done, may_guide;
    int64_t budget;
    double *odds; /* the guide's, or NULL */
    km_nonogram puzzle;
    km_deduction deduction;
    km_nonogram_solution solution;
    strip_search plain, guided;
    km_guide guide;
};

size_t km_nonogram_solver_size(void) {
    return sizeof(km_nonogram_solver);
}

/* True if strip reasoning settles it. */
static bool solve_by_deduction(const km_nonogram *puzzle, km_deduction *deduction,
                               km_nonogram_solution *solution) {
    km_deduce(puzzle, deduction);
    if (deduction->solved) km_picture_copy(&solution->picture[0], &deduction->cells);
    solution->answers = (km_answers){deduction->solved ? KM_ANSWERS_UNIQUE : KM_ANSWERS_IMPOSSIBLE,
                                     deduction->solved, 0};
    return deduction->solved || deduction->contradiction;
}

km_code km_nonogram_solver_begin(km_context *context, km_nonogram_solver *solver,
                                 const km_nonogram *puzzle, int64_t budget) {
    KM_TRY(km_check_nodes(context, "budget", budget, 0));
    solver->lasting = km_lasting_context(context);
    solver->budget = budget;
    solver->may_guide = true;
    solver->odds = NULL;
    solver->plain.is_open = solver->guided.is_open = false;
    solver->is_done = solve_by_deduction(puzzle, &solver->deduction, &solver->solution);
    if (!solver->is_done) solver->puzzle = *puzzle;
    return KM_OK;
}

static void open_strip_search(km_nonogram_solver *solver, strip_search *search,
                              const km_sat_settings *settings) {
    (void)km_open_strip_search(&solver->lasting, settings, &solver->puzzle,
                               &solver->deduction.cells, &search->theory, &search->sat);
    search->is_open = true;
    search->theory.solution = &solver->solution;
    search->count = (km_sat_count){.budget = solver->budget, .keep = km_keep_picture};
}

static void open_guided_search(km_nonogram_solver *solver) {
    km_sat_settings settings = km_sat_default();
    settings.restart_conflicts = GUIDED_RESTART_CONFLICTS;
    solver->odds = km_allocate(&solver->lasting, km_odds_size(&solver->puzzle));
    if (!solver->odds) return;
    km_guide_begin(&solver->guide, &solver->puzzle, solver->odds);
    open_strip_search(solver, &solver->guided, &settings);
}

static void release_searches(km_nonogram_solver *solver) {
    if (solver->plain.is_open) km_sat_close(&solver->plain.sat);
    if (solver->guided.is_open) km_sat_close(&solver->guided.sat);
    if (solver->odds) km_release(&solver->lasting, solver->odds, km_odds_size(&solver->puzzle));
    solver->plain.is_open = solver->guided.is_open = false;
    solver->odds = NULL;
}

static int64_t nodes_of_search(const strip_search *search) {
    return search->is_open ? km_sat_nodes(&search->sat) : 0;
}

static bool is_guided_turn(const km_nonogram_solver *solver) {
    return solver->may_guide && solver->plain.is_open && !solver->plain.count.answers.found &&
           100 * nodes_of_search(&solver->guided) <
               GUIDED_PERCENT * (nodes_of_search(&solver->plain) - PLAIN_HEAD_START);
}

/* Gives the search that went on, or NULL if one was only opened. */
static const strip_search *take_a_turn(km_nonogram_solver *solver) {
    strip_search *search = is_guided_turn(solver) ? &solver->guided : &solver->plain;
    if (!search->is_open) {
        if (search == &solver->guided)
            open_guided_search(solver);
        else
            open_strip_search(solver, search, &plain_settings);
        return NULL;
    }
    if (search == &solver->guided)
        km_guide_search(&solver->guide, &search->theory, &search->sat, &search->count);
    else
        km_sat_count_on(&search->sat, &search->count, PLAIN_NODES_IN_A_PIECE, INT32_MAX);
    return search;
}

static int advance_nonogram_solver(void *state) {
    km_nonogram_solver *solver = state;
    km_answers *answers = &solver->solution.answers;
    if (solver->is_done || solver->lasting.code != KM_OK) return 0;
    const strip_search *search = take_a_turn(solver);
    int cells = solver->puzzle.givens.width * solver->puzzle.givens.height;
    if (!search) return 1 + cells / 4;
    int64_t before = answers->nodes;
    int64_t nodes = nodes_of_search(&solver->plain) + nodes_of_search(&solver->guided);
    answers->nodes = nodes < solver->budget ? nodes : solver->budget;
    answers->status = answers->found == 2     ? KM_ANSWERS_MULTIPLE
                      : search->count.is_done ? search->count.answers.status
                                              : KM_ANSWERS_UNKNOWN;
    bool is_spent = solver->guided.is_open && nodes >= solver->budget;
    solver->is_done = answers->found == 2 || search->count.is_done || is_spent;
    if (solver->is_done) release_searches(solver);
    return km_max((int)(answers->nodes - before), 1) * (1 + cells / CELLS_TO_A_NODE_CHARGE);
}

km_code km_nonogram_solver_step(km_context *context, km_nonogram_solver *solver, int64_t nodes) {
    return km_run_lasting_slice(context, &solver->lasting, advance_nonogram_solver, solver, nodes);
}

const km_nonogram_solution *km_nonogram_solver_solution(const km_nonogram_solver *solver) {
    return solver->is_done ? &solver->solution : NULL;
}

int64_t km_nonogram_solver_nodes(const km_nonogram_solver *solver) {
    return solver->solution.answers.nodes;
}

void km_nonogram_solver_end(km_nonogram_solver *solver) {
    release_searches(solver);
    km_forbid_slices(&solver->lasting);
}

static km_code solve_at_once(km_context *context, const km_nonogram *puzzle, int64_t budget,
                             bool may_guide, km_nonogram_solution *solution) {
    km_nonogram_solver *solver = km_allocate(context, sizeof *solver);
    if (!solver) return KM_NO_MEMORY;
    km_code code = km_nonogram_solver_begin(context, solver, puzzle, budget);
    if (code == KM_OK) {
        solver->may_guide = may_guide;
        code = km_nonogram_solver_step(context, solver, INT64_MAX);
        solution->answers = solver->solution.answers;
        for (int i = 0; i < solution->answers.found; i++)
            km_picture_copy(&solution->picture[i], &solver->solution.picture[i]);
        km_nonogram_solver_end(solver);
    }
    km_release(context, solver, sizeof *solver);
    return code;
}

km_code km_nonogram_solve(km_context *context, const km_nonogram *puzzle, int64_t budget,
                          km_nonogram_solution *solution) {
    return solve_at_once(context, puzzle, budget, true, solution);
}

km_code km_nonogram_solve_frozen(km_context *context, const km_nonogram *puzzle, int64_t budget,
                                 km_nonogram_solution *solution) {
    return solve_at_once(context, puzzle, budget, false, solution);
}

km_code km_nonogram_answer(km_context *context, const km_nonogram *puzzle, km_picture *answer) {
    km_nonogram_solution solution;
    KM_TRY(km_nonogram_solve(context, puzzle, KM_NONOGRAM_BUDGET, &solution));
    if (solution.answers.status != KM_ANSWERS_UNIQUE)
        return KM_FAIL(context, KM_NOT_UNIQUE,
                       "the puzzle has no one picture: solving it gives \"%s\"",
                       km_answers_names[solution.answers.status]);
    km_picture_copy(answer, &solution.picture[0]);
    return KM_OK;
}
