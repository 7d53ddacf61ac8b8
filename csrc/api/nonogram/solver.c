/* A nonogram's Solution, and its Solver. */
#include "api/nonogram/convert.h"
#include "api/search.h"

const kmb_record kmb_nonogram_solution_record = {
    .name = "Solution",
    .doc = "How many answers there are, with up to two of them.",
    .fields = (const kmb_member[]){{"status", "Answers", NULL},
                                   {"picture", "Picture | None", "An answer, if one was found."},
                                   {"other", "Picture | None", "A second answer."},
                                   {"nodes", "int", NULL},
                                   {0}},
};

static kmb_value nonogram_solver_new(kmb_call *call) {
    const kmb_box *box = NULL;
    km_nonogram puzzle;
    int64_t budget = 0;
    void *solver;
    KMB_TRY(kmb_arg_box(call, 0, &kmb_puzzle_class, &box));
    KMB_TRY(kmb_arg_integer(call, 1, &budget));
    km_nonogram_unpack(box->data, &puzzle);
    kmb_value value =
        kmb_new_search(call, &kmb_nonogram_solver_class, NULL, km_nonogram_solver_size(), &solver);
    if (!value) return KMB_FAILED;
    return kmb_begun_search(call, value,
                            km_nonogram_solver_begin(&call->context, solver, &puzzle, budget));
}

static kmb_value result_of_nonogram_solver(kmb_call *call, const void *solver) {
    return kmb_nonogram_solution(call, km_nonogram_solver_solution(solver));
}

KMB_DEFINE_SEARCH(nonogram_search, km_nonogram_solver, solution, result_of_nonogram_solver)

const kmb_class kmb_nonogram_solver_class = {
    .name = "Solver",
    .doc = "The search of a puzzle's solve, run in slices.",
    .constructor = {"Solver", "puzzle: Puzzle, *, budget: int = " KMB_DIGITS(KM_NONOGRAM_BUDGET),
                    "Self | Refusal", nonogram_solver_new, NULL},
    .methods = (const kmb_method[]){KMB_STEP_METHOD("Solution"), {0}},
    .search = &nonogram_search,
    .fields = kmb_search_fields,
    .is_mutable = true,
};
