/* A nonogram's Game. */
#include "api/nonogram/advice.h"
#include "nonogram/descriptor.h"

const kmb_record kmb_runs_done_record = {
    .name = "RunsDone",
    .doc = "For each number of each clue, whether the player has settled its run.",
    .fields = (const kmb_member[]){{"rows", "tuple[tuple[bool, ...], ...]", NULL},
                                   {"columns", "tuple[tuple[bool, ...], ...]", NULL},
                                   {0}},
};

static km_nonogram_game *own_sheet(const kmb_call *call, km_nonogram_game *game) {
    km_nonogram_game_unpack(call->self->data, game);
    return game;
}

static kmb_value sheet_puzzle(kmb_call *call) {
    km_nonogram puzzle;
    return kmb_puzzle(call, kmb_own_puzzle(call, &puzzle));
}

static kmb_value sheet_cells(kmb_call *call) {
    km_nonogram_game game;
    return kmb_picture(call, &own_sheet(call, &game)->cells);
}

static kmb_value sheet_mistakes(kmb_call *call) {
    km_nonogram_game game;
    return kmb_integer(call, own_sheet(call, &game)->mistakes);
}

static kmb_value strips_met(kmb_call *call, bool columns) {
    km_nonogram_game game;
    own_sheet(call, &game);
    int first = columns ? game.cells.height : 0,
        count = columns ? game.cells.width : game.cells.height;
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++)
        kmb_set_item(call, list, i, kmb_boolean(call, km_nonogram_strip_is_met(&game, first + i)));
    return list;
}

static kmb_value sheet_rows_met(kmb_call *call) {
    return strips_met(call, false);
}

static kmb_value sheet_columns_met(kmb_call *call) {
    return strips_met(call, true);
}

static kmb_value list_runs_done(kmb_call *call, const km_nonogram_game *game, int first,
                                int count) {
    kmb_value list = kmb_new_list(call, count);
    for (int strip = first; strip < first + count; strip++) {
        uint64_t done = km_nonogram_runs_done(game, strip);
        kmb_value runs = kmb_new_list(call, game->puzzle.clue[strip].count);
        for (int n = 0; n < game->puzzle.clue[strip].count; n++)
            kmb_set_item(call, runs, n, kmb_boolean(call, done >> n & 1));
        kmb_set_item(call, list, strip - first, runs);
    }
    return list;
}

static kmb_value sheet_runs_done(kmb_call *call) {
    km_nonogram_game game;
    int height = own_sheet(call, &game)->cells.height;
    return KMB_RECORD(call, &kmb_runs_done_record, list_runs_done(call, &game, 0, height),
                      list_runs_done(call, &game, height, game.cells.width));
}

static kmb_value sheet_from_json(kmb_call *call) {
    return kmb_from_json(call, &kmb_nonogram_game_class);
}

KMB_DEFINE_LENDER(lend_sheet_room, km_nonogram_game)

static kmb_play sheet_play = {.game = &km_nonogram_descriptor, .lend_room = lend_sheet_room};

static const kmb_field sheet_fields[] = {
    {"puzzle", "Puzzle", sheet_puzzle, "The clues."},
    {"cells", "Picture", sheet_cells, "The rows: `#` filled, `.` marked blank, `?` untouched."},
    {"mistakes", "int", sheet_mistakes, "How many times a blank cell was filled."},
    {"solved", "bool", kmb_is_won, "Whether every clue is met. Blank cells need not be marked."},
    {"rows_met", "tuple[bool, ...]", sheet_rows_met,
     "For each row, whether its filled cells meet its clue."},
    {"columns_met", "tuple[bool, ...]", sheet_columns_met, "The same for each column."},
    {"runs_done", "RunsDone", sheet_runs_done, "Which numbers of the clues may be struck out."},
    {0},
};

static const kmb_method sheet_methods[] = {
    KMB_MOVES_AS_DATA("MoveName"),
    {"hint", "", "Hint | None", kmb_nonogram_hint,
     "A cell that one line forces; or else one of the only answer; or none."},
    {"advice", "*, locale: str = 'en'", "Advice | None", kmb_nonogram_advice,
     "A wrong cell, or else the easiest deduction that is open; none once it is solved, or if "
     "reasoning is stuck and the search gives up."},
    {"to_json", "", "str", kmb_as_json, "The saved game."},
    {"to_text", "", "str", kmb_as_text, "The cells with the clues round them."},
    {"to_svg", "", "str", kmb_as_svg, "The game as a picture."},
    {0},
};

const kmb_class kmb_nonogram_game_class = {
    .name = "Game",
    .doc = "A nonogram being played. Each move gives a new one.",
    .statics = (const kmb_method[]){{"from_json", "text: Document", "Game | Refusal",
                                     sheet_from_json, "Load a saved game."},
                                    {0}},
    .methods = sheet_methods,
    .play = &sheet_play,
    .fields = sheet_fields,
    .text = kmb_as_text,
};
