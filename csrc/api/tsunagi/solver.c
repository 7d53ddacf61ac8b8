#include "api/tsunagi/solver.h"

#include "api/search.h"

const kmb_record kmb_tsunagi_solution_record = {
    .name = "Solution",
    .doc = "How many solutions there are, with up to two of them.",
    .fields = (const kmb_member[]){{"status", "Answers", NULL},
                                   {"answer", "str | None",
                                    "The answer code of the first solution found."},
                                   {"other", "str | None", "That of the second."},
                                   {"lines", "Lines | None", "The first solution, drawn."},
                                   {"nodes", "int", NULL},
                                   {0}},
};

static kmb_value found_answer(kmb_call *call, const km_tsunagi *board,
                              const km_tsunagi_solution *solution, int nth) {
    if (nth >= solution->answers.found) return kmb_none(call);
    KMB_RETURN_WRITTEN(call, km_write_answer, board, &solution->paths[nth]);
}

static kmb_value board_solution(kmb_call *call, const km_tsunagi *board,
                                const km_tsunagi_solution *solution) {
    return KMB_RECORD(
        call, &kmb_tsunagi_solution_record,
        kmb_string(call, km_answers_names[solution->answers.status]),
        found_answer(call, board, solution, 0), found_answer(call, board, solution, 1),
        solution->answers.found ? kmb_drawing_of_paths(call, board, &solution->paths[0])
                                : kmb_none(call),
        kmb_integer(call, solution->answers.nodes));
}

/* The two options, from `index` on. */
static km_code read_search_options(kmb_call *call, int index, int64_t *budget,
                                   km_tsunagi_rules *rules) {
    int choice = KM_RULES_TSUNAGI;
    KM_TRY(kmb_arg_integer(call, index, budget));
    KM_TRY(kmb_arg_choice(call, index + 1, km_tsunagi_rules_names, &choice));
    *rules = (km_tsunagi_rules)choice;
    return KM_OK;
}

kmb_value kmb_board_solve(kmb_call *call) {
    int64_t budget = 0;
    km_tsunagi_rules rules;
    km_tsunagi board;
    km_tsunagi_solution solution;
    KMB_TRY(read_search_options(call, 0, &budget, &rules));
    KMB_TRY_LONG(call, km_tsunagi_solve_under(&call->context, kmb_own_board(call, &board), rules,
                                              budget, &solution));
    return board_solution(call, &board, &solution);
}

static kmb_value board_solver_new(kmb_call *call) {
    const kmb_box *box = NULL;
    int64_t budget = 0;
    km_tsunagi_rules rules;
    km_tsunagi board;
    void *solver;
    KMB_TRY(kmb_arg_box(call, 0, &kmb_board_class, &box));
    KMB_TRY(read_search_options(call, 1, &budget, &rules));
    km_tsunagi_unpack(box->data, &board);
    kmb_value value =
        kmb_new_search(call, &kmb_tsunagi_solver_class, NULL, km_tsunagi_solver_size(), &solver);
    if (!value) return KMB_FAILED;
    return kmb_begun_search(call, value,
                            km_tsunagi_solver_begin(&call->context, solver, &board, rules, budget));
}

static kmb_value result_of_board_solver(kmb_call *call, const void *solver) {
    return board_solution(call, km_tsunagi_solver_board(solver),
                          km_tsunagi_solver_solution(solver));
}

KMB_DEFINE_SEARCH(board_search, km_tsunagi_solver, solution, result_of_board_solver)

const kmb_class kmb_tsunagi_solver_class = {
    .name = "Solver",
    .doc = "The search of a board's solve, run in slices.",
    .constructor = {"Solver", "board: Board, " KMB_TSUNAGI_SEARCH, "Self | Refusal",
                    board_solver_new, NULL},
    .methods = (const kmb_method[]){KMB_STEP_METHOD("Solution"), {0}},
    .search = &board_search,
    .fields = kmb_search_fields,
    .is_mutable = true,
};
