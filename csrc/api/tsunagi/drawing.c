/* Tsunagi's Lines. */
#include "api/tsunagi/geometry.h"
#include "kumimoji/tsunagi_text.h"

static km_code read_drawn_cell(kmb_call *call, const km_tsunagi *board, int *cell) {
    int row = 0, col = 0;
    KM_TRY(kmb_arg_int(call, 0, &row));
    KM_TRY(kmb_arg_int(call, 1, &col));
    return km_cell_to_draw(&call->context, board, row, col, cell);
}

static kmb_value drawing_move(kmb_call *call, void (*move)(const km_tsunagi *, km_drawing *, int)) {
    kmb_drawing own;
    int cell;
    KMB_TRY(read_drawn_cell(call, &kmb_own_drawing(call, &own)->board, &cell));
    move(&own.board, &own.drawing, cell);
    return kmb_drawing_value(call, &own.board, &own.drawing);
}

static kmb_value drawing_press(kmb_call *call) {
    return drawing_move(call, km_drawing_press);
}

static kmb_value drawing_drag(kmb_call *call) {
    return drawing_move(call, km_drawing_drag);
}

static kmb_value drawing_drag_through(kmb_call *call) {
    return drawing_move(call, km_drawing_drag_through);
}

static kmb_value drawing_drag_finger(kmb_call *call) {
    kmb_drawing own;
    km_square finger;
    KMB_TRY(kmb_arg_square(call, 0, &finger));
    kmb_own_drawing(call, &own);
    KMB_TRY(km_check_finger(&call->context, &own.board, &own.drawing, finger));
    (void)km_drawing_follow_finger(&own.board, &own.drawing, finger);
    return kmb_drawing_value(call, &own.board, &own.drawing);
}

static kmb_value drawing_let_go(kmb_call *call) {
    kmb_drawing own;
    kmb_own_drawing(call, &own);
    km_drawing_let_go(&own.board, &own.drawing);
    return kmb_drawing_value(call, &own.board, &own.drawing);
}

static kmb_value drawing_paths(kmb_call *call) {
    kmb_drawing own;
    const km_paths *paths = &kmb_own_drawing(call, &own)->drawing.paths;
    kmb_value list = kmb_new_list(call, own.board.pair_count);
    for (int pair = 0; pair < own.board.pair_count; pair++)
        kmb_set_item(call, list, pair,
                     kmb_board_squares(call, &own.board, km_path_cells(paths, pair),
                                       km_path_size(paths, pair)));
    return list;
}

static kmb_value drawing_pair(kmb_call *call) {
    kmb_drawing own;
    int pair = kmb_own_drawing(call, &own)->drawing.pair;
    return kmb_ordinal(call, pair == KM_NO_PAIR ? -1 : pair);
}

static kmb_value drawing_reach(kmb_call *call) {
    kmb_drawing own;
    kmb_own_drawing(call, &own);
    return kmb_square(call, (km_square){own.drawing.reach_rows, own.drawing.reach_cols});
}

static kmb_value drawing_joined(kmb_call *call) {
    kmb_drawing own;
    const km_paths *paths = &kmb_own_drawing(call, &own)->drawing.paths;
    kmb_value list = kmb_new_list(call, own.board.pair_count);
    for (int pair = 0; pair < own.board.pair_count; pair++)
        kmb_set_item(call, list, pair,
                     kmb_boolean(call, km_path_is_joined(&own.board, paths, pair)));
    return list;
}

static kmb_value drawing_solved(kmb_call *call) {
    kmb_drawing own;
    kmb_own_drawing(call, &own);
    return kmb_boolean(call, km_paths_are_solved(&own.board, &own.drawing.paths));
}

static kmb_value drawing_filled(kmb_call *call) {
    kmb_drawing own;
    kmb_own_drawing(call, &own);
    return kmb_integer(call, km_paths_filled(&own.board, &own.drawing.paths));
}

static kmb_value drawing_written(kmb_call *call, void (*writer)(km_writer *, const km_tsunagi *,
                                                                const km_paths *)) {
    kmb_drawing own;
    kmb_own_drawing(call, &own);
    KMB_RETURN_WRITTEN(call, writer, &own.board, &own.drawing.paths);
}

static kmb_value drawing_answer(kmb_call *call) {
    return drawing_written(call, km_write_answer);
}

static kmb_value drawing_encode(kmb_call *call) {
    return drawing_written(call, km_kept_encode);
}

static kmb_value drawing_to_text(kmb_call *call) {
    return drawing_written(call, km_tsunagi_to_text);
}

static kmb_value drawing_to_svg(kmb_call *call) {
    return drawing_written(call, km_tsunagi_to_svg);
}

static const kmb_field drawing_fields[] = {
    {"board", "Board", kmb_drawing_board, "The board that they are drawn on."},
    {"paths", "tuple[tuple[Square, ...], ...]", drawing_paths,
     "For each pair, the squares of its line, from the stone where it began."},
    {"drawing", "int | None", drawing_pair, "The pair being drawn, or none."},
    {"reach", "Square", drawing_reach,
     "The rows and columns from the finger to the tip, after a portal."},
    {"joined", "tuple[bool, ...]", drawing_joined,
     "For each pair, whether its line joins its stones."},
    {"solved", "bool", drawing_solved, "Whether every pair is joined and the board is full."},
    {"filled", "int", drawing_filled, "How much of the board's fill is done."},
    {"answer", "str", drawing_answer, "The answer code, with . for a free cell."},
    {0},
};

static const kmb_method drawing_methods[] = {
    {"press", "row: int, col: int", "Self | Refusal", drawing_press,
     "On a stone, start its line afresh; on a line, shorten it to that cell and carry on; "
     "elsewhere, draw nothing."},
    {"drag", "row: int, col: int", "Self | Refusal", drawing_drag,
     "Extend the line to a neighbour of its tip, cutting any other line there; or shorten it to "
     "one of its own cells."},
    {"drag_through", "row: int, col: int", "Self | Refusal", drawing_drag_through,
     "Drag cell by cell towards a far target, sideways first on square cells, until it is stopped "
     "or passes a portal."},
    {"drag_finger", "row: int, col: int", "Self | Refusal", drawing_drag_finger,
     "Drag through to that cell plus `reach`, so that the finger still steers after a portal."},
    {"let_go", "", "Self", drawing_let_go,
     "End the stroke: every line steps back off a bridge, and a line of one cell is cleared."},
    {"segments", "", "tuple[Segment, ...]", kmb_drawing_segments,
     "The lines as points to draw through. A line breaks at a portal, and at the edge of a wrapped "
     "board."},
    {"encode", "", "str", drawing_encode, "The kept-lines code."},
    {"to_text", "", "str", drawing_to_text, "The board and its lines as text."},
    {"to_svg", "", "str", drawing_to_svg, "The board and its lines as a picture."},
    {0},
};

const kmb_class kmb_drawing_class = {
    .name = "Lines",
    .doc = "The lines drawn on a board. Each move gives new ones.",
    .methods = drawing_methods,
    .fields = drawing_fields,
    .text = drawing_to_text,
};
