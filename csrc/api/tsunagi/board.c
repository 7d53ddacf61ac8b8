/* Board. */
#include "api/position.h"
#include "api/tsunagi/geometry.h"
#include "api/tsunagi/reading.h"
#include "api/tsunagi/solver.h"
#include "kumimoji/tsunagi_text.h"

const kmb_record kmb_waypoint_record = {
    .name = "Waypoint",
    .doc = "A cell that one pair's line must pass.",
    .fields =
        (const kmb_member[]){
            {"row", "int", NULL}, {"col", "int", NULL}, {"pair", "int", NULL}, {0}},
};

static kmb_value board_decode(kmb_call *call) {
    km_span code = {"", 0};
    int side = 0;
    km_tsunagi board;
    KMB_TRY(kmb_arg_text(call, 0, &code));
    KMB_TRY(kmb_arg_int(call, 1, &side));
    KMB_TRY(km_tsunagi_decode(&call->context, code, side, &board));
    return kmb_board(call, &board);
}

static kmb_value board_encode(kmb_call *call) {
    km_tsunagi board;
    KMB_RETURN_WRITTEN(call, km_tsunagi_encode, kmb_own_board(call, &board));
}

static kmb_value board_text(kmb_call *call) {
    km_tsunagi board;
    KMB_RETURN_WRITTEN(call, km_tsunagi_to_text, kmb_own_board(call, &board), NULL);
}

typedef void (*board_painter)(km_writer *out, const km_tsunagi *board, const km_paths *paths);

static kmb_value painted_board(kmb_call *call, board_painter paint) {
    km_tsunagi board;
    km_paths paths;
    km_span answer = {"", 0};
    bool answered = !kmb_is_left_out(call, 0);
    kmb_own_board(call, &board);
    if (answered) {
        KMB_TRY(kmb_arg_text(call, 0, &answer));
        KMB_TRY(km_tsunagi_read_any_answer(&call->context, &board, answer, &paths));
    }
    KMB_RETURN_WRITTEN(call, paint, &board, answered ? &paths : NULL);
}

static kmb_value board_to_text(kmb_call *call) {
    return painted_board(call, km_tsunagi_to_text);
}

static kmb_value board_to_svg(kmb_call *call) {
    return painted_board(call, km_tsunagi_to_svg);
}

static kmb_value board_lines(kmb_call *call) {
    km_span code = {"", 0};
    km_tsunagi board;
    km_paths paths;
    kmb_own_board(call, &board);
    if (kmb_is_left_out(call, 0)) return kmb_drawing_of_paths(call, &board, NULL);
    KMB_TRY(kmb_arg_text(call, 0, &code));
    KMB_TRY(km_kept_decode(&call->context, &board, code, &paths));
    return kmb_drawing_of_paths(call, &board, &paths);
}

static kmb_value board_start(kmb_call *call) {
    km_span answer = {"", 0}, lines = {"", 0};
    bool hints = false;
    int explosions = KM_EXPLOSIONS_ON;
    km_tsunagi board;
    km_tsunagi_game game;
    KMB_TRY(kmb_arg_text(call, 0, &answer));
    KMB_TRY(kmb_arg_boolean(call, 1, &hints));
    KMB_TRY(kmb_arg_choice(call, 2, km_explosions_names, &explosions));
    KMB_TRY(kmb_arg_text(call, 3, &lines));
    KMB_TRY(km_tsunagi_start(&call->context, kmb_own_board(call, &board),
                             kmb_is_left_out(call, 0) ? NULL : &answer, hints,
                             (km_explosions)explosions, &game));
    if (!kmb_is_left_out(call, 3)) KMB_TRY(km_tsunagi_open_lines(&call->context, &game, lines));
    return kmb_position_value(call, &kmb_tsunagi_game_class, &game);
}

static kmb_value board_check(kmb_call *call) {
    km_span answer = {"", 0};
    km_tsunagi board;
    km_paths paths;
    KMB_TRY(kmb_arg_text(call, 0, &answer));
    KMB_TRY(km_tsunagi_check(&call->context, kmb_own_board(call, &board), answer, &paths));
    return kmb_drawing_of_paths(call, &board, &paths);
}

static kmb_value count_or_none(kmb_call *call, int count) {
    return count ? kmb_integer(call, count) : kmb_none(call);
}

static kmb_value board_difficulty(kmb_call *call) {
    km_tsunagi board;
    int difficulty;
    KMB_TRY_LONG(call,
                 km_tsunagi_difficulty(&call->context, kmb_own_board(call, &board), &difficulty));
    return count_or_none(call, difficulty);
}

#define BOARD_FIELD(name, make, value)                                                             \
    static kmb_value board_##name(kmb_call *call) {                                                \
        km_tsunagi board;                                                                          \
        kmb_own_board(call, &board);                                                               \
        return make(call, value);                                                                  \
    }

BOARD_FIELD(size, kmb_integer, board.side)
BOARD_FIELD(width, kmb_integer, km_tsunagi_extent(&board).col)
BOARD_FIELD(height, kmb_integer, km_tsunagi_extent(&board).row)
BOARD_FIELD(pairs, kmb_integer, board.pair_count)
BOARD_FIELD(fill, kmb_integer, km_tsunagi_fill(&board))
BOARD_FIELD(hex, kmb_boolean, board.hex)
BOARD_FIELD(shape, kmb_boolean, board.shape)
BOARD_FIELD(sparse, kmb_boolean, board.sparse)
BOARD_FIELD(wrap, kmb_boolean, board.wrap)
BOARD_FIELD(boom, count_or_none, board.boom)
BOARD_FIELD(blast, count_or_none, board.blast)
BOARD_FIELD(strokes, count_or_none, board.strokes)
BOARD_FIELD(twists, kmb_twist_list, km_tsunagi_twists(&board))

/* Of two partners, only the first. Gives their number. */
static int cells_of_kind(const km_tsunagi *board, km_cell_kind kind, bool only_off,
                         uint16_t *cells) {
    bool paired = kind == KM_CELL_STONE || kind == KM_CELL_PORTAL;
    int count = 0;
    for (int index = 0; index < km_tsunagi_cell_count(board); index++) {
        const km_tsunagi_cell *cell = &board->cell[index];
        if (cell->kind == kind && (cell->off || !only_off) && (!paired || cell->partner > index))
            cells[count++] = (uint16_t)index;
    }
    return count;
}

static kmb_value squares_of_kind(kmb_call *call, km_cell_kind kind, bool only_off) {
    km_tsunagi board;
    uint16_t cells[KM_TSUNAGI_CELLS];
    int count = cells_of_kind(kmb_own_board(call, &board), kind, only_off, cells);
    return kmb_board_squares(call, &board, cells, count);
}

static kmb_value board_blocked(kmb_call *call) {
    return squares_of_kind(call, KM_CELL_BLOCKED, false);
}

static kmb_value board_off(kmb_call *call) {
    return squares_of_kind(call, KM_CELL_BLOCKED, true);
}

static kmb_value board_bridges(kmb_call *call) {
    return squares_of_kind(call, KM_CELL_BRIDGE, false);
}

static kmb_value partner_squares(kmb_call *call, const km_tsunagi *board, int cell) {
    return kmb_board_squares(call, board, (uint16_t[]){(uint16_t)cell, board->cell[cell].partner},
                             2);
}

static kmb_value waypoint_record(kmb_call *call, const km_tsunagi *board, int cell) {
    return KMB_RECORD(call, &kmb_waypoint_record, kmb_integer(call, cell / board->side),
                      kmb_integer(call, cell % board->side),
                      kmb_ordinal(call, board->cell[cell].pair));
}

static kmb_value items_of_kind(kmb_call *call, km_cell_kind kind,
                               kmb_value (*item)(kmb_call *, const km_tsunagi *, int)) {
    km_tsunagi board;
    uint16_t cells[KM_TSUNAGI_CELLS];
    int count = cells_of_kind(kmb_own_board(call, &board), kind, false, cells);
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++) kmb_set_item(call, list, i, item(call, &board, cells[i]));
    return list;
}

static kmb_value board_ends(kmb_call *call) {
    return items_of_kind(call, KM_CELL_STONE, partner_squares);
}

static kmb_value board_portals(kmb_call *call) {
    return items_of_kind(call, KM_CELL_PORTAL, partner_squares);
}

static kmb_value board_waypoints(kmb_call *call) {
    return items_of_kind(call, KM_CELL_WAYPOINT, waypoint_record);
}

static kmb_value board_walls(kmb_call *call) {
    km_tsunagi board;
    uint16_t walls[2 * KM_TSUNAGI_CELLS][2];
    int count = 0;
    kmb_own_board(call, &board);
    for (int cell = 0; cell < km_tsunagi_cell_count(&board); cell++)
        for (int heading = KM_HEADING_RIGHT; heading <= KM_HEADING_DOWN; heading++) {
            if (!km_has_wall(&board, cell, heading)) continue;
            walls[count][0] = (uint16_t)cell;
            walls[count++][1] = (uint16_t)km_neighbour(&board, cell, heading);
        }
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++)
        kmb_set_item(call, list, i, kmb_board_squares(call, &board, walls[i], 2));
    return list;
}

static const kmb_field board_fields[] = {
    {"size", "int", board_size, "The cells along a side."},
    {"width", "int", board_width,
     "The columns in use. An oblong lies in the top left of its square."},
    {"height", "int", board_height, "The rows in use."},
    {"pairs", "int", board_pairs, "How many pairs of stones there are."},
    {"ends", "tuple[tuple[Square, Square], ...]", board_ends, "The two squares of each pair."},
    {"fill", "int", board_fill,
     "How much there is to fill: the open cells, with two for each bridge."},
    {"blocked", "tuple[Square, ...]", board_blocked, "The squares that no line may use."},
    {"off", "tuple[Square, ...]", board_off, "Those of them that are outside a shaped board."},
    {"bridges", "tuple[Square, ...]", board_bridges, "The squares where two lines cross."},
    {"walls", "tuple[tuple[Square, Square], ...]", board_walls, "The two squares of each wall."},
    {"waypoints", "tuple[Waypoint, ...]", board_waypoints,
     "The squares that are kept for one pair."},
    {"portals", "tuple[tuple[Square, Square], ...]", board_portals,
     "The two squares of each portal."},
    {"hex", "bool", board_hex, "Whether a cell has six neighbours."},
    {"shape", "bool", board_shape, "Whether blocked cells at the border are off the board."},
    {"sparse", "bool", board_sparse, "Whether it is labelled as having few pairs."},
    {"wrap", "bool", board_wrap, "Whether opposite edges are neighbours."},
    {"boom", "int | None", board_boom,
     "The strokes between explosions that halve a line, or none."},
    {"blast", "int | None", board_blast,
     "The strokes between explosions that remove a line, or none."},
    {"strokes", "int | None", board_strokes, "The limit on strokes, or none."},
    {"twists", "tuple[Twist, ...]", board_twists, "The names of its twists."},
    {"difficulty", "int | None", board_difficulty,
     "1 to 5 for a person, among boards of its size; none unless it is proved unique."},
    {0},
};

static const kmb_method board_statics[] = {
    {"decode", "code: str, size: int", "Board | Refusal", board_decode, "Read a layout code."},
    {"from_text", "text: Document", "Board | Refusal", kmb_board_from_text,
     "Read one board: a grid of letters or numbers, a puzz.link address, or the ADC format."},
    {"from_file", "path: Path", "Board | Refusal", kmb_board_from_file, "The same, from a file."},
    {"all_from_text", "text: Document", "tuple[Board, ...] | Refusal", kmb_board_all_from_text,
     "Read every board of a collection, in order."},
    {"all_from_file", "path: Path", "tuple[Board, ...] | Refusal", kmb_board_all_from_file,
     "The same, from a file."},
    {0},
};

static const kmb_method board_methods[] = {
    {"encode", "", "str", board_encode, "The layout code."},
    {"check", "answer: str", "Lines | Refusal", board_check,
     "Check an answer code, and give its lines."},
    {"solve", KMB_TSUNAGI_SEARCH, "Solution | Refusal", kmb_board_solve,
     "Search, to tell unique, multiple and impossible apart."},
    {"lines", "code: str | None = None", "Lines | Refusal", board_lines,
     "No lines, or those of a kept-lines code."},
    {"start",
     "*, answer: str | None = None, hints: bool = False, explosions: Explosions = 'on', lines: str "
     "| None = None",
     "Game | Refusal", board_start, "A new game, with the lines of any kept-lines code."},
    {"centre", "row: int, col: int", "Point | Refusal", kmb_board_centre,
     "The middle of a square, on the board or beyond it, in cell units."},
    {"cell_at", "x: float, y: float, *, beyond: bool = False", "Square | None", kmb_board_cell_at,
     "The cell under a point, or none. With `beyond`, any square, as `drag_finger` needs after a "
     "portal."},
    {"to_text", "answer: str | None = None", "str | Refusal", board_to_text,
     "The board as text, with an answer if one is given."},
    {"to_svg", "answer: str | None = None", "str | Refusal", board_to_svg,
     "The board as a picture, with an answer if one is given."},
    {0},
};

const kmb_class kmb_board_class = {
    .name = "Board",
    .doc = "A Tsunagi board: its stones and its twists.",
    .statics = board_statics,
    .methods = board_methods,
    .fields = board_fields,
    .text = board_text,
};
