/* The difficulty of a given board. */
#include "base/memory.h"
#include "base/slices.h"
#include "tsunagi/grader.h"
#include "tsunagi/solver.h"

typedef struct {
    km_tsunagi_solution solution;
    km_graph graph;
    bool answer[KM_MAX_LINKS];
    km_grader grader;
} grading_bench;

static km_code grade_board(km_context *context, grading_bench *bench, const km_tsunagi *board,
                           int *difficulty) {
    km_context own = km_lasting_context(context);
    const km_paths *paths = &bench->solution.paths[0];
    KM_TRY(km_tsunagi_solve_frozen(context, board, &bench->solution));
    if (bench->solution.answers.status != KM_ANSWERS_UNIQUE) return KM_OK;
    km_graph_build(&bench->graph, board);
    km_links_of_paths(&bench->graph, board, paths, bench->answer);
    km_grader_begin(&bench->grader, board, &bench->graph, bench->answer,
                    km_is_tidy(&bench->graph, board, paths, bench->answer));
    while (own.code == KM_OK && km_grader_advance(&own, &bench->grader)) continue;
    km_reasoner_close(&bench->grader.reasoner);
    if (own.code != KM_OK) return KM_FAIL(context, own.code, "%s", own.message);
    *difficulty = km_mark_of_points(km_grader_points(&bench->grader));
    return KM_OK;
}

km_code km_tsunagi_difficulty(km_context *context, const km_tsunagi *board, int *difficulty) {
    grading_bench *bench = km_allocate(context, sizeof *bench);
    if (!bench) return KM_NO_MEMORY;
    bench->grader.reasoner.is_open = false;
    *difficulty = 0;
    km_code code = grade_board(context, bench, board, difficulty);
    km_release(context, bench, sizeof *bench);
    return code;
}
