/* solve, Solver and Game.layings. */
#include "api/crossword/solver.h"

#include "api/search.h"

const kmb_record kmb_solve_result_record = {
    .name = "SolveResult",
    .doc = "How a search for a crossword ended.",
    .fields =
        (const kmb_member[]){{"status", "SolveStatus", "Only a proof gives impossible."},
                             {"grid", "Grid", "The crossword, or the fullest sound one found."},
                             {"unused", "tuple[str, ...]", "The tiles left over, sorted."},
                             {"nodes", "int", "The work spent."},
                             {0}},
    .attributes =
        (const kmb_member[]){
            {"moved", "int", "How many tiles of `near` are no longer on their squares."}, {0}},
};
const kmb_record kmb_laying_record = {
    .name = "Laying",
    .doc = "A word on its squares, with the tiles and wilds that it lays.",
    .fields = (const kmb_member[]){{"word", "str",
                                    "The whole word, with the tiles that it runs through."},
                                   {"row", "int", NULL},
                                   {"col", "int", NULL},
                                   {"direction", "Direction", NULL},
                                   {"count", "int", "The tiles that it takes from the hand."},
                                   {"wilds", "int", "How many of those are wild."},
                                   {0}},
};

static const kmb_record size_record = {
    .name = "Size",
    .fields = (const kmb_member[]){{"rows", "int", NULL}, {"cols", "int", NULL}, {0}},
};

/* Places in KMB_SOLVE_PARAMETERS. */
enum {
    KEEP_ARGUMENT = 3,
    BUDGET_ARGUMENT,
    VOCABULARY_ARGUMENT,
    NEAR_ARGUMENT,
    SOLVE_SEED_ARGUMENT,
    INCLUDE_ARGUMENT,
    WITHIN_ARGUMENT,
    PREFER_ARGUMENT
};

/* Options, and the room for what they point to. */
typedef struct {
    km_solve_options options;
    km_tiles tiles;
    km_grid grid; /* to keep or to stay near: the core refuses both at once */
} solve_arguments;

static km_code include_listed_word(kmb_call *call, kmb_value key, kmb_value item, void *options) {
    (void)key;
    km_span text;
    if (!kmb_to_text(call, item, &text))
        return kmb_refuse_type(call, INCLUDE_ARGUMENT, "a string", item);
    return km_solve_include(&call->context, options, text);
}

static km_code read_within(kmb_call *call, km_solve_options *options) {
    kmb_value size = call->args[WITHIN_ARGUMENT], sides[2];
    if (!size) return KM_OK;
    if (!kmb_to_record(call, size, &size_record, sides))
        return kmb_refuse_type(call, WITHIN_ARGUMENT, "(rows, cols)", size);
    KM_TRY(kmb_part_int(call, WITHIN_ARGUMENT, sides[0], &options->most_rows));
    return kmb_part_int(call, WITHIN_ARGUMENT, sides[1], &options->most_cols);
}

static km_code read_requests(kmb_call *call, km_solve_options *options) {
    int prefer = options->prefer;
    KM_TRY(kmb_arg_seed(call, SOLVE_SEED_ARGUMENT, &options->seed));
    KM_TRY(kmb_arg_each(call, INCLUDE_ARGUMENT, "a list of words", include_listed_word, options));
    KM_TRY(read_within(call, options));
    KM_TRY(kmb_arg_choice(call, PREFER_ARGUMENT, km_preference_names, &prefer));
    options->prefer = (km_preference)prefer;
    return KM_OK;
}

static km_code read_solve_arguments(kmb_call *call, solve_arguments *read) {
    const km_lexicon *lexicon;
    KM_TRY(kmb_arg_optional_lexicon(call, 1, &lexicon));
    KM_TRY(kmb_arg_grid(call, KEEP_ARGUMENT, &read->grid));
    KM_TRY(kmb_arg_grid(call, NEAR_ARGUMENT, &read->grid));
    const km_grid *keep = call->args[KEEP_ARGUMENT] ? &read->grid : NULL;
    const km_grid *nearby = call->args[NEAR_ARGUMENT] ? &read->grid : NULL;
    if (!lexicon && (keep || nearby)) lexicon = read->grid.lexicon;
    if (!lexicon) KM_TRY(km_open_builtin(&call->context, KM_ENGLISH, &lexicon));
    read->options = km_solve_default(lexicon, &read->tiles);
    read->options.keep = keep;
    read->options.nearby = nearby;
    KM_TRY(kmb_arg_tiles(call, 0, lexicon, &read->tiles));
    KM_TRY(kmb_arg_boolean(call, 2, &read->options.diagonals));
    KM_TRY(kmb_arg_integer(call, BUDGET_ARGUMENT, &read->options.budget));
    return read_requests(call, &read->options);
}

static kmb_value solve_result(kmb_call *call, const km_solution *solution) {
    return KMB_RECORD(
        call, &kmb_solve_result_record, kmb_string(call, km_solve_status_names[solution->status]),
        kmb_grid(call, &solution->grid),
        kmb_tiles(call, solution->grid.lexicon, solution->unused.tile, solution->unused.count),
        kmb_integer(call, solution->nodes), kmb_integer(call, solution->moved));
}

kmb_value kmb_solve(kmb_call *call) {
    solve_arguments read;
    km_solution solution;
    KMB_TRY(read_solve_arguments(call, &read));
    KMB_TRY(kmb_arg_vocabulary_in(call, VOCABULARY_ARGUMENT, read.options.lexicon, NULL,
                                  &read.options.words));
    KMB_TRY_LONG(call, km_solve(&call->context, &read.options, &solution));
    return solve_result(call, &solution);
}

/* The words that it shares with a Lexicon lie after the solver, so that they last as long. */
static km_code begin_solver(kmb_call *call, void *solver, km_solve_options *options) {
    KM_TRY(kmb_arg_vocabulary_in(call, VOCABULARY_ARGUMENT, options->lexicon,
                                 (char *)solver + km_solver_size(), &options->words));
    return km_solver_begin(&call->context, solver, options);
}

static kmb_value solver_new(kmb_call *call) {
    solve_arguments read;
    void *solver;
    KMB_TRY(read_solve_arguments(call, &read));
    size_t size =
        km_solver_size() + kmb_vocabulary_room(call, VOCABULARY_ARGUMENT, read.options.lexicon);
    kmb_value value = kmb_new_search(call, &kmb_solver_class, read.options.lexicon, size, &solver);
    return value ? kmb_begun_search(call, value, begin_solver(call, solver, &read.options)) : value;
}

static km_code step_solver(km_context *context, void *solver, int64_t nodes) {
    return km_solver_step(context, solver, nodes);
}

static bool is_solver_done(const void *solver) {
    return km_solver_solution(solver) != NULL;
}

static int64_t count_solver_nodes(const void *solver) {
    return km_solver_nodes(solver);
}

static kmb_value result_of_solver(kmb_call *call, const void *solver) {
    return solve_result(call, km_solver_solution(solver));
}

const kmb_class kmb_solver_class = {
    .name = "Solver",
    .doc = "The search of solve, run in slices.",
    .constructor = {"Solver", KMB_SOLVE_PARAMETERS, "Self | Refusal", solver_new, NULL},
    .methods = (const kmb_method[]){KMB_STEP_METHOD("SolveResult"), {0}},
    .search = &(const kmb_search){step_solver, is_solver_done, count_solver_nodes, result_of_solver,
                                  NULL},
    .fields = kmb_search_fields,
    .is_mutable = true,
};

static kmb_value laying_list(kmb_call *call, const km_laying *layings, int count) {
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++) {
        const km_laying *laying = &layings[i];
        kmb_set_item(
            call, list, i,
            KMB_RECORD(
                call, &kmb_laying_record,
                kmb_letters(call, call->self->lexicon, laying->word.letter, laying->word.length),
                kmb_integer(call, laying->start.row), kmb_integer(call, laying->start.col),
                kmb_string(call, km_direction_names[laying->direction]),
                kmb_integer(call, laying->count), kmb_integer(call, laying->wilds)));
    }
    return list;
}

/* Most lists fit the room of a first search, which says how much a second needs. */
kmb_value kmb_game_layings(kmb_call *call) {
    enum { FIRST_ROOM = 1024 };
    int limit = INT32_MAX, total;
    km_game game;
    KMB_TRY(kmb_arg_limit(call, 0, &limit));
    const km_vocabulary *words = km_settings_vocabulary(&kmb_own_game(call, &game)->settings);
    KMB_TRY(kmb_arg_vocabulary(call, 1, &words));
    bool unlimited = limit > KM_MAX_LAYINGS;
    int room = unlimited ? FIRST_ROOM : limit;
    for (;; room = total, unlimited = false) {
        km_laying *layings = kmb_scratch(call, sizeof(km_laying) * (size_t)room);
        if (!layings) return KMB_FAILED;
        KMB_TRY_LONG(call,
                     km_layings(&call->context, &game, words, layings, room, unlimited, &total));
        if (total <= room) return laying_list(call, layings, total);
    }
}
