/* The functions of kumimoji.nonogram, and its table. */
#include "api/daily.h"
#include "api/nonogram/making.h"
#include "nonogram/descriptor.h"

static kmb_value nonogram_generate(kmb_call *call) {
    km_nonogram_options options = km_nonogram_default();
    int level = options.level;
    uint32_t seed = 0;
    km_nonogram puzzle;
    KMB_TRY(kmb_arg_seed(call, 0, &seed));
    KMB_TRY(kmb_arg_int(call, 1, &options.width));
    options.height = options.width;
    KMB_TRY(kmb_arg_int(call, 2, &options.height));
    KMB_TRY(kmb_arg_choice(call, 3, km_nonogram_level_names, &level));
    KMB_TRY(kmb_arg_number(call, 4, &options.density));
    options.level = (km_nonogram_level)level;
    KMB_TRY_LONG(call, km_nonogram_generate(&call->context, seed, &options, &puzzle));
    return kmb_puzzle(call, &puzzle);
}

static kmb_value nonogram_solve_line(kmb_call *call) {
    km_clue clue;
    km_span text = {"", 0};
    km_cells cells;
    int length;
    KMB_TRY(kmb_part_clue(call, 0, call->args[0], &clue));
    KMB_TRY(kmb_arg_text(call, 1, &text));
    KMB_TRY(km_cells_read(&call->context, text, &cells, &length));
    KMB_TRY(km_check_crosses(&call->context, text, &(km_marks_seen){0}));
    return km_solve_strip(&clue, length, &cells) ? kmb_cells(call, cells, length) : kmb_none(call);
}

static const kmb_method nonogram_functions[] = {
    {"generate",
     "seed: int, *, width: int = 15, height: int | None = None, difficulty: Difficulty = 'medium', "
     "density: float = 0.5",
     "Puzzle | Refusal", nonogram_generate, "A puzzle that line reasoning alone finishes."},
    {"solve_line", "clue: Clue, cells: str", "str | None | Refusal", nonogram_solve_line,
     "The line with every forced cell settled, or none for a contradiction."},
    KMB_DAILY_SEED_FUNCTION,
    {0},
};

static kmb_value nonogram_move_names(kmb_call *call) {
    return kmb_move_names(call, &km_nonogram_descriptor);
}

static const kmb_alias nonogram_aliases[] = {
    {.name = "Clue",
     .doc = "The runs of a row or column; none, or a single 0, for an empty one.",
     .type = "Iterable[int]"},
    {.name = "Picture",
     .doc = "Rows of `#` (filled), `.` (blank) and `?` (unknown).",
     .type = "tuple[str, ...]"},
    {.name = "PictureLike", .type = "str | Iterable[str] | Iterable[Iterable[int | bool]]"},
    {.name = "Difficulty", .choices = km_nonogram_level_names},
    {.name = "Format", .choices = km_nonogram_format_names},
    {.name = "WrittenFormat", .choices = km_nonogram_written_names},
    {.name = "Repair", .choices = km_repair_names},
    {.name = "Reason", .choices = km_nonogram_reason_names},
    {.name = "Action", .choices = km_nonogram_action_names},
    {.name = "MoveName", .list_choices = nonogram_move_names},
    {0},
};

const kmb_module kmb_nonogram_module = {
    .name = "kumimoji.nonogram",
    .doc = "Nonograms that never need a guess.",
    .classes = (const kmb_class *const[]){&kmb_puzzle_class, &kmb_nonogram_game_class,
                                          &kmb_nonogram_solver_class, NULL},
    .records = (const kmb_record *const[]){&kmb_deduction_record, &kmb_nonogram_solution_record,
                                           &kmb_nonogram_hint_record, &kmb_nonogram_advice_record,
                                           &kmb_runs_done_record, NULL},
    .aliases = nonogram_aliases,
    .functions = nonogram_functions,
};
