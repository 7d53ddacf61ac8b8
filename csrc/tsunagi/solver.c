/* FROZEN, but for `tuned_settings`: a seed's board depends on the nodes that each stage takes. */
#include "tsunagi/solver.h"

#include "base/memory.h"
#include "base/slices.h"
#include "tsunagi/clauses.h"

const char *const km_tsunagi_rules_names[] = {"tsunagi", "flow", "numberlink", NULL};

enum { LINK_NODES_IN_A_PIECE = 100, CELLS_IN_A_PIECE = 200, CELLS_TO_A_CHARGE = 400 };

/* A proof is a local matter, so it pays to forget quickly what mattered, and to restart often. */
static km_sat_settings tuned_settings(void) {
    km_sat_settings settings = km_sat_default();
    settings.tries_true = true;
    settings.activity_growth = 1.25F;
    settings.restart_conflicts = 8;
    settings.learnt_limit = 6000;
    settings.passing_room = 1 << 17;
    return settings;
}

void km_freeze_solver(km_tsunagi_solver *solver) {
    solver->settings = (km_sat_settings){
        .tries_true = true,
        .activity_growth = 1.25F,
        .restart_conflicts = 8,
        .shortening_depth = 12,
        .learnt_limit = 3000,
        .learnt_limit_step = 300,
        .dropped_one_in = 2,
        .rank_always_kept = 3,
        .passing_room = 1 << 16,
    };
}

size_t km_tsunagi_solver_size(void) {
    return sizeof(km_tsunagi_solver);
}

km_code km_tsunagi_solver_begin(km_context *context, km_tsunagi_solver *solver,
                                const km_tsunagi *board, km_tsunagi_rules rules, int64_t budget) {
    KM_TRY(km_check_nodes(context, "budget", budget, 0));
    solver->lasting = km_lasting_context(context);
    solver->settings = tuned_settings();
    solver->rules = rules;
    solver->stage = KM_AMONG_TIDY;
    solver->is_open = false;
    solver->required = NULL;
    solver->budget = budget;
    solver->spent = 0;
    km_tsunagi_copy(&solver->board, board);
    solver->solution.answers = (km_answers){KM_ANSWERS_UNKNOWN, 0, 0};
    return KM_OK;
}

void km_give_solver_answer(km_tsunagi_solver *solver, const bool *used) {
    memcpy(solver->first_answer, used, sizeof solver->first_answer);
    solver->stage = KM_AMONG_ALL;
    solver->solution.answers.found = 1;
}

/* A path may also run beside itself by way of a portal that it passes in another direction. */
static bool touches_through_portal(const km_owner_theory *theory) {
    const km_graph *graph = &theory->strands.graph;
    uint8_t passer[KM_TSUNAGI_CELLS];
    for (int checking = 0; checking < 2; checking++)
        for (int index = 0; index < graph->link_count; index++) {
            const km_graph_link *link = &graph->link[index];
            uint8_t owner = theory->owner[link->end[0]];
            if (link->via_count < 2 || theory->strands.used[index] == checking) continue;
            if (!checking) passer[link->via[0]] = passer[link->via[1]] = owner;
            if (checking && owner == passer[link->via[0]] && owner == theory->owner[link->end[1]])
                return true;
        }
    return false;
}

static int keep_solver_answer(void *state, int found) {
    km_tsunagi_solver *solver = state;
    const km_strands *strands = &solver->theory.strands;
    if (solver->theory.rules.is_tidy && touches_through_portal(&solver->theory)) return found;
    if (!found) memcpy(solver->first_answer, strands->used, (size_t)strands->graph.link_count);
    return km_keep_paths(state, found);
}

static void open_stage(km_tsunagi_solver *solver) {
    bool is_first = solver->stage == KM_AMONG_TIDY, is_own = solver->rules == KM_RULES_TSUNAGI;
    km_link_rules rules = {.is_tidy = is_first || !is_own,
                           .leaves_gaps = !is_first && !is_own,
                           .breaks_bumps = !is_first && is_own && !solver->required};
    km_sat_settings settings = solver->settings;
    settings.tries_true &= !rules.leaves_gaps; /* paths that may leave gaps would wander */
    (void)km_open_owner_search(&solver->lasting, &settings, &solver->board, rules, &solver->theory,
                               &solver->sat);
    solver->is_open = true;
    solver->cells_ruled = 0;
    solver->theory.strands.solution = &solver->solution;
    bool has_more = is_first && solver->rules != KM_RULES_FLOW;
    solver->count = (km_sat_count){.budget = (solver->budget - solver->spent) / (1 + has_more),
                                   .keep = keep_solver_answer,
                                   .answers.found = solver->solution.answers.found};
}

static void close_stage(km_tsunagi_solver *solver) {
    if (solver->is_open) km_close_owner_search(&solver->theory, &solver->sat);
    solver->is_open = false;
}

static void add_more_rules(km_tsunagi_solver *solver) {
    int cells = km_tsunagi_cell_count(&solver->board), first = solver->cells_ruled;
    solver->cells_ruled = km_min(first + CELLS_IN_A_PIECE, cells);
    km_add_cell_rules(&solver->theory, &solver->sat, first, solver->cells_ruled);
    if (solver->cells_ruled < cells) return;
    for (int link = 0; solver->required && link < solver->theory.strands.graph.link_count; link++)
        if (solver->required[link]) KM_SAT_ADD(&solver->sat, km_link_is(link, true));
    if (!solver->solution.answers.found) return;
    km_forbid_links(&solver->theory, &solver->sat, solver->first_answer);
    for (int link = 0; link < solver->theory.strands.graph.link_count; link++)
        solver->sat.variable[link].phase = solver->first_answer[link];
}

static void note_busy_links(km_tsunagi_solver *solver) {
    km_variable *variable = solver->sat.variable;
    for (int i = 0; i < KM_BUSY_LINKS; i++) {
        int busiest = 0;
        for (int link = 1; link < solver->theory.strands.graph.link_count; link++)
            if (variable[link].activity > variable[busiest].activity) busiest = link;
        solver->busy_link[i] = busiest;
        variable[busiest].activity = 0;
    }
}

static void search_stage(km_tsunagi_solver *solver) {
    km_answers *answers = &solver->solution.answers;
    km_sat_count_on(&solver->sat, &solver->count, LINK_NODES_IN_A_PIECE, INT32_MAX);
    int64_t nodes = solver->spent + km_sat_nodes(&solver->sat);
    answers->nodes = nodes < solver->budget ? nodes : solver->budget;
    answers->found = solver->count.answers.found;
    bool is_last = solver->stage == KM_AMONG_ALL || solver->rules == KM_RULES_FLOW;
    bool has_enough = !is_last && solver->rules == KM_RULES_TSUNAGI && answers->found;
    if (!solver->count.is_done && !has_enough) return;
    if (solver->count.answers.status == KM_ANSWERS_UNKNOWN) note_busy_links(solver);
    close_stage(solver);
    solver->spent = answers->nodes;
    solver->stage = is_last || answers->found == 2 ? KM_SOLVER_DONE : KM_AMONG_ALL;
    if (solver->stage == KM_SOLVER_DONE) answers->status = solver->count.answers.status;
}

/* A slice, unlike the budget, is charged for setting up, and more for a large board's nodes. */
int km_advance_tsunagi_solver(void *state) {
    km_tsunagi_solver *solver = state;
    int cells = km_tsunagi_cell_count(&solver->board);
    int64_t before = solver->solution.answers.nodes;
    if (solver->stage == KM_SOLVER_DONE || solver->lasting.code != KM_OK) return 0;
    if (!solver->is_open) {
        open_stage(solver);
        return 1 + cells;
    }
    if (solver->cells_ruled < cells) {
        add_more_rules(solver);
        return 1 + km_min(cells, CELLS_IN_A_PIECE);
    }
    search_stage(solver);
    return km_max((int)(solver->solution.answers.nodes - before), 1) *
           (1 + cells / CELLS_TO_A_CHARGE);
}

km_code km_tsunagi_solver_step(km_context *context, km_tsunagi_solver *solver, int64_t nodes) {
    return km_run_lasting_slice(context, &solver->lasting, km_advance_tsunagi_solver, solver,
                                nodes);
}

const km_tsunagi *km_tsunagi_solver_board(const km_tsunagi_solver *solver) {
    return &solver->board;
}

const km_tsunagi_solution *km_tsunagi_solver_solution(const km_tsunagi_solver *solver) {
    return solver->stage == KM_SOLVER_DONE ? &solver->solution : NULL;
}

int64_t km_tsunagi_solver_nodes(const km_tsunagi_solver *solver) {
    return solver->solution.answers.nodes;
}

void km_tsunagi_solver_end(km_tsunagi_solver *solver) {
    close_stage(solver);
    km_forbid_slices(&solver->lasting);
}

typedef struct {
    km_tsunagi_rules rules;
    int64_t budget;
    bool is_frozen;
    const bool *required;
} board_request;

static km_code solve_board_at_once(km_context *context, const km_tsunagi *board,
                                   board_request asked, km_tsunagi_solution *solution) {
    km_tsunagi_solver *solver = km_allocate(context, sizeof *solver);
    if (!solver) return KM_NO_MEMORY;
    km_code code = km_tsunagi_solver_begin(context, solver, board, asked.rules, asked.budget);
    if (code == KM_OK) {
        if (asked.is_frozen) km_freeze_solver(solver);
        solver->required = asked.required;
        code = km_tsunagi_solver_step(context, solver, INT64_MAX);
        solution->answers = solver->solution.answers;
        for (int i = 0; i < solution->answers.found; i++)
            km_paths_copy(board, &solution->paths[i], &solver->solution.paths[i]);
        km_tsunagi_solver_end(solver);
    }
    km_release(context, solver, sizeof *solver);
    return code;
}

km_code km_tsunagi_solve_under(km_context *context, const km_tsunagi *board, km_tsunagi_rules rules,
                               int64_t budget, km_tsunagi_solution *solution) {
    return solve_board_at_once(context, board, (board_request){rules, budget, false, NULL},
                               solution);
}

km_code km_tsunagi_solve(km_context *context, const km_tsunagi *board, int64_t budget,
                         km_tsunagi_solution *solution) {
    return km_tsunagi_solve_under(context, board, KM_RULES_TSUNAGI, budget, solution);
}

km_code km_tsunagi_solve_frozen(km_context *context, const km_tsunagi *board,
                                km_tsunagi_solution *solution) {
    enum { FROZEN_BUDGET = 20000000 };
    board_request asked = {KM_RULES_TSUNAGI, FROZEN_BUDGET, true, NULL};
    return solve_board_at_once(context, board, asked, solution);
}

km_code km_tsunagi_solve_onward(km_context *context, const km_tsunagi *board, const bool *required,
                                km_tsunagi_solution *solution) {
    board_request asked = {KM_RULES_TSUNAGI, KM_TSUNAGI_BUDGET, false, required};
    return solve_board_at_once(context, board, asked, solution);
}
