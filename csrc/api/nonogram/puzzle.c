/* Puzzle. */
#include "api/nonogram/making.h"

const kmb_record kmb_deduction_record = {
    .name = "Deduction",
    .doc = "How far line reasoning gets.",
    .fields = (const kmb_member[]){{"solved", "bool", NULL},
                                   {"known", "int", "How many cells are fixed."},
                                   {"cells", "Picture", NULL},
                                   {"contradiction", "bool", NULL},
                                   {"rounds", "int", NULL},
                                   {0}},
};

static kmb_value puzzle_width(kmb_call *call) {
    km_nonogram puzzle;
    return kmb_integer(call, kmb_own_puzzle(call, &puzzle)->givens.width);
}

static kmb_value puzzle_height(kmb_call *call) {
    km_nonogram puzzle;
    return kmb_integer(call, kmb_own_puzzle(call, &puzzle)->givens.height);
}

static kmb_value clue_list(kmb_call *call, const km_clue *clues, int count) {
    kmb_value list = kmb_new_list(call, count);
    for (int strip = 0; strip < count; strip++) {
        kmb_value runs = kmb_new_list(call, clues[strip].count);
        for (int n = 0; n < clues[strip].count; n++)
            kmb_set_item(call, runs, n, kmb_integer(call, clues[strip].run[n]));
        kmb_set_item(call, list, strip, runs);
    }
    return list;
}

static kmb_value puzzle_rows(kmb_call *call) {
    km_nonogram puzzle;
    kmb_own_puzzle(call, &puzzle);
    return clue_list(call, puzzle.clue, puzzle.givens.height);
}

static kmb_value puzzle_columns(kmb_call *call) {
    km_nonogram puzzle;
    kmb_own_puzzle(call, &puzzle);
    return clue_list(call, puzzle.clue + puzzle.givens.height, puzzle.givens.width);
}

static kmb_value puzzle_givens(kmb_call *call) {
    km_nonogram puzzle;
    return km_nonogram_has_givens(kmb_own_puzzle(call, &puzzle)) ? kmb_picture(call, &puzzle.givens)
                                                                 : kmb_none(call);
}

static const km_deduction *own_deduction(const kmb_call *call, km_deduction *deduction) {
    km_nonogram puzzle;
    km_deduce(kmb_own_puzzle(call, &puzzle), deduction);
    return deduction;
}

static kmb_value puzzle_difficulty(kmb_call *call) {
    km_deduction deduction;
    return own_deduction(call, &deduction)->solved
               ? kmb_string(call, km_nonogram_level_names[km_nonogram_level_of(&deduction)])
               : kmb_none(call);
}

static kmb_value puzzle_deduce(kmb_call *call) {
    km_deduction deduction;
    own_deduction(call, &deduction);
    return KMB_RECORD(call, &kmb_deduction_record, kmb_boolean(call, deduction.solved),
                      kmb_integer(call, deduction.known), kmb_picture(call, &deduction.cells),
                      kmb_boolean(call, deduction.contradiction),
                      kmb_integer(call, deduction.rounds));
}

static kmb_value puzzle_solve(kmb_call *call) {
    int64_t budget = 0;
    km_nonogram puzzle;
    km_nonogram_solution solution;
    KMB_TRY(kmb_arg_integer(call, 0, &budget));
    KMB_TRY_LONG(
        call, km_nonogram_solve(&call->context, kmb_own_puzzle(call, &puzzle), budget, &solution));
    return kmb_nonogram_solution(call, &solution);
}

static kmb_value puzzle_start(kmb_call *call) {
    km_nonogram puzzle;
    km_nonogram_game game;
    KMB_TRY_LONG(call, km_nonogram_start(&call->context, kmb_own_puzzle(call, &puzzle), &game));
    return kmb_position_value(call, &kmb_nonogram_game_class, &game);
}

static kmb_value answer_text(kmb_call *call, const km_nonogram *puzzle) {
    km_picture answer;
    KMB_TRY_LONG(call, km_nonogram_answer(&call->context, puzzle, &answer));
    KMB_RETURN_WRITTEN(call, km_picture_write, &answer);
}

static kmb_value puzzle_to_text(kmb_call *call) {
    int format = KM_FORMAT_NON;
    km_nonogram puzzle;
    KMB_TRY(kmb_arg_choice(call, 0, km_nonogram_written_names, &format));
    KMB_TRY(km_nonogram_check_format(&call->context, kmb_own_puzzle(call, &puzzle),
                                     (km_nonogram_format)format));
    if (format == KM_FORMAT_PICTURE) return answer_text(call, &puzzle);
    KMB_RETURN_WRITTEN(call, km_nonogram_write, &puzzle, (km_nonogram_format)format);
}

static kmb_value puzzle_to_svg(kmb_call *call) {
    bool solved = false;
    km_nonogram puzzle;
    km_picture answer;
    KMB_TRY(kmb_arg_boolean(call, 0, &solved));
    kmb_own_puzzle(call, &puzzle);
    if (solved) KMB_TRY_LONG(call, km_nonogram_answer(&call->context, &puzzle, &answer));
    KMB_RETURN_WRITTEN(call, km_nonogram_to_svg, &puzzle, solved ? &answer : &puzzle.givens);
}

static kmb_value puzzle_text(kmb_call *call) {
    km_nonogram puzzle;
    KMB_RETURN_WRITTEN(call, km_nonogram_to_text, kmb_own_puzzle(call, &puzzle), &puzzle.givens);
}

static const kmb_field puzzle_fields[] = {
    {"width", "int", puzzle_width, "The number of columns."},
    {"height", "int", puzzle_height, "The number of rows."},
    {"rows", "tuple[tuple[int, ...], ...]", puzzle_rows, "The clue of each row, from the top."},
    {"columns", "tuple[tuple[int, ...], ...]", puzzle_columns,
     "The clue of each column, from the left."},
    {"givens", "Picture | None", puzzle_givens,
     "The cells that are given at the start, or none. Of the formats, only a Pattern id holds "
     "them."},
    {"difficulty", "Difficulty | None", puzzle_difficulty,
     "easy, medium or hard; none if line reasoning does not finish it."},
    {0},
};

static const kmb_method puzzle_statics[] = {
    {"from_picture", "picture: PictureLike, *, repair: Repair | None = None", "Puzzle | Refusal",
     kmb_puzzle_from_picture,
     "The puzzle of one text, a list of row strings, or a list of lists of booleans or of 0 and "
     "1. With `repair`, few givens are added or few cells changed, so that it needs no guess."},
    {"from_text", "text: Document, *, format: Format | None = None", "Puzzle | Refusal",
     kmb_puzzle_from_text, "Read one puzzle. The format is detected unless given."},
    {"from_file", "path: Path, *, format: Format | None = None", "Puzzle | Refusal",
     kmb_puzzle_from_file, "The same, from a file."},
    {"all_from_text", "text: Document, *, format: Format | None = None",
     "tuple[Puzzle, ...] | Refusal", kmb_puzzle_all_from_text,
     "Read every puzzle of a pack, in order."},
    {"all_from_file", "path: Path, *, format: Format | None = None", "tuple[Puzzle, ...] | Refusal",
     kmb_puzzle_all_from_file, "The same, from a file."},
    {0},
};

static const kmb_method puzzle_methods[] = {
    {"deduce", "", "Deduction", puzzle_deduce, "Reason a line at a time, until nothing changes."},
    {"solve", "*, budget: int = " KMB_DIGITS(KM_NONOGRAM_BUDGET), "Solution | Refusal",
     puzzle_solve, "Search, to tell unique, multiple and impossible apart."},
    {"start", "", "Game | Refusal", puzzle_start, "A new game."},
    {"to_text", "format: WrittenFormat = 'non'", "str | Refusal", puzzle_to_text,
     "The puzzle as non, nin, pattern, picture or xml."},
    {"to_svg", "*, solved: bool = False", "str | Refusal", puzzle_to_svg,
     "The puzzle as a picture: empty, or with its answer, which must be unique."},
    {0},
};

const kmb_class kmb_puzzle_class = {
    .name = "Puzzle",
    .doc = "A nonogram's clues.",
    .constructor =
        {"Puzzle",
         "rows: Iterable[Clue], columns: Iterable[Clue], *, givens: Iterable[str] | None = None",
         "Self | Refusal", kmb_puzzle_new, NULL},
    .statics = puzzle_statics,
    .methods = puzzle_methods,
    .fields = puzzle_fields,
    .text = puzzle_text,
};
