/* The geometry of kumimoji.view, and the module's table. */
#include "api/view/view.h"
#include "kumimoji/face.h"

static const kmb_record area_record = {
    .name = "Area",
    .doc = "A rectangle of squares.",
    .fields = (const kmb_member[]){{"top", "int", NULL},
                                   {"left", "int", NULL},
                                   {"rows", "int", NULL},
                                   {"cols", "int", NULL},
                                   {0}},
};
static const kmb_record view_record = {
    .name = "View",
    .doc = "A tile's side in pixels, and where the corner of square (0, 0) is drawn.",
    .fields =
        (const kmb_member[]){
            {"tile", "float", NULL}, {"x", "float", NULL}, {"y", "float", NULL}, {0}},
};
static const kmb_record pan_record = {
    .name = "Pan",
    .doc = "A step in pixels.",
    .fields = (const kmb_member[]){{"dx", "float", NULL}, {"dy", "float", NULL}, {0}},
};
static const kmb_record way_record = {
    .name = "Way",
    .doc = "A way on the screen, and its arrow.",
    .fields = (const kmb_member[]){{"name", "Key", NULL}, {"arrow", "str", NULL}, {0}},
};

static km_code read_record(kmb_call *call, int index, const kmb_record *record,
                           const char *expected, kmb_value *fields) {
    return call->args[index] && kmb_to_record(call, call->args[index], record, fields)
               ? KM_OK
               : kmb_refuse_type(call, index, expected, call->args[index]);
}

static km_code read_area(kmb_call *call, int index, km_area *area) {
    kmb_value fields[4];
    int32_t *members[] = {&area->top, &area->left, &area->rows, &area->cols};
    KM_TRY(read_record(call, index, &area_record, "an Area (top, left, rows, cols)", fields));
    for (int i = 0; i < 4; i++) KM_TRY(kmb_part_int(call, index, fields[i], members[i]));
    return km_check_area(&call->context, *area);
}

static km_code read_view(kmb_call *call, int index, km_view *view) {
    kmb_value fields[3];
    double *members[] = {&view->tile, &view->x, &view->y};
    KM_TRY(read_record(call, index, &view_record, "a View (tile, x, y)", fields));
    for (int i = 0; i < 3; i++)
        if (!fields[i] || !kmb_to_number(call, fields[i], members[i]))
            return kmb_refuse_type(call, index, "a number", fields[i]);
    return km_check_view(&call->context, *view);
}

static km_code read_measure(kmb_call *call, int index, double *number) {
    KM_TRY(kmb_arg_number(call, index, number));
    return km_check_pixels(&call->context, kmb_parameter_name(call, index).text, *number);
}

static km_code read_pixels(kmb_call *call, int index, km_pixels *pixels) {
    *pixels = (km_pixels){0, 0};
    KM_TRY(read_measure(call, index, &pixels->x));
    return read_measure(call, index + 1, &pixels->y);
}

static km_code read_box(kmb_call *call, int index, km_pixels *box) {
    KM_TRY(read_pixels(call, index, box));
    return km_check_box(&call->context, *box);
}

static km_code read_turn(kmb_call *call, int index, int *turn) {
    int64_t quarters = 0;
    KM_TRY(kmb_arg_exact(call, index, &quarters));
    *turn = km_quarters(quarters);
    return KM_OK;
}

static kmb_value area_value(kmb_call *call, km_area area) {
    return KMB_RECORD(call, &area_record, kmb_integer(call, area.top), kmb_integer(call, area.left),
                      kmb_integer(call, area.rows), kmb_integer(call, area.cols));
}

static kmb_value view_value(kmb_call *call, km_view view) {
    return KMB_RECORD(call, &view_record, kmb_number(call, view.tile), kmb_number(call, view.x),
                      kmb_number(call, view.y));
}

static km_code hold_square(kmb_call *call, kmb_value key, kmb_value item, void *area) {
    (void)key;
    kmb_value parts[2];
    km_square square;
    if (!kmb_to_record(call, item, &kmb_square_record, parts))
        return kmb_refuse_type(call, 1, "(row, col)", item);
    KM_TRY(kmb_part_square(call, 1, parts, &square));
    KM_TRY(km_check_square(&call->context, square));
    *(km_area *)area = km_area_holding(*(km_area *)area, square);
    return KM_OK;
}

static kmb_value view_table_area(kmb_call *call) {
    km_grid grid;
    KMB_TRY(kmb_arg_grid(call, 0, &grid));
    km_area area = km_table_area(&grid);
    KMB_TRY(kmb_arg_each(call, 1, "a list of squares", hold_square, &area));
    return area_value(call, area);
}

static kmb_value view_largest_tile(kmb_call *call) {
    km_pixels box;
    KMB_TRY(read_box(call, 0, &box));
    return kmb_integer(call, (int64_t)km_largest_tile(box));
}

static kmb_value view_fit(kmb_call *call) {
    km_area area;
    km_pixels box;
    km_view least = {KM_LEAST_FITTED_TILE, 0, 0};
    KMB_TRY(read_area(call, 0, &area));
    KMB_TRY(read_box(call, 1, &box));
    KMB_TRY(read_measure(call, 3, &least.tile));
    KMB_TRY(km_check_view(&call->context, least));
    return view_value(call, km_view_fit(area, box, least.tile));
}

static kmb_value view_overflows(kmb_call *call) {
    km_area area;
    km_view view;
    km_pixels box;
    KMB_TRY(read_area(call, 0, &area));
    KMB_TRY(read_view(call, 1, &view));
    KMB_TRY(read_box(call, 2, &box));
    return kmb_boolean(call, km_view_overflows(area, view, box));
}

static kmb_value view_zoom(kmb_call *call) {
    km_view view;
    double factor = 1;
    km_pixels about;
    KMB_TRY(read_view(call, 0, &view));
    KMB_TRY(read_measure(call, 1, &factor));
    KMB_TRY(read_pixels(call, 2, &about));
    return view_value(call, km_view_zoom(view, factor, about));
}

static kmb_value view_pan(kmb_call *call) {
    km_view view;
    km_pixels by;
    KMB_TRY(read_view(call, 0, &view));
    KMB_TRY(read_pixels(call, 1, &by));
    return view_value(call, km_view_pan(view, by));
}

static kmb_value view_keep_in_reach(kmb_call *call) {
    km_view view;
    km_area area;
    km_pixels box;
    KMB_TRY(read_view(call, 0, &view));
    KMB_TRY(read_area(call, 1, &area));
    KMB_TRY(read_box(call, 2, &box));
    return view_value(call, km_view_keep_in_reach(view, area, box));
}

static kmb_value view_square_under(kmb_call *call) {
    km_view view;
    km_pixels point;
    KMB_TRY(read_view(call, 0, &view));
    KMB_TRY(read_pixels(call, 1, &point));
    return kmb_square(call, km_square_under(view, point));
}

static kmb_value view_edge_pan(kmb_call *call) {
    km_pixels point, box;
    KMB_TRY(read_pixels(call, 0, &point));
    KMB_TRY(read_box(call, 2, &box));
    km_pixels step = km_edge_pan(point, box);
    return KMB_RECORD(call, &pan_record, kmb_number(call, step.x), kmb_number(call, step.y));
}

static kmb_value view_next_turn(kmb_call *call) {
    int turn;
    KMB_TRY(read_turn(call, 0, &turn));
    return kmb_integer(call, km_quarters(turn + 1));
}

static kmb_value turned_square(kmb_call *call, int way) {
    km_square square;
    int turn;
    KMB_TRY(kmb_arg_square(call, 0, &square));
    KMB_TRY(read_turn(call, 2, &turn));
    return kmb_square(call, km_turn_square(square, way * turn));
}

static kmb_value view_turn_square(kmb_call *call) {
    return turned_square(call, 1);
}

static kmb_value view_unturn_square(kmb_call *call) {
    return turned_square(call, -1);
}

static kmb_value view_turn_area(kmb_call *call) {
    km_area area;
    int turn;
    KMB_TRY(read_area(call, 0, &area));
    KMB_TRY(read_turn(call, 1, &turn));
    return area_value(call, km_turn_area(area, turn));
}

static kmb_value view_turn_view(kmb_call *call) {
    km_view view;
    km_pixels box;
    KMB_TRY(read_view(call, 0, &view));
    KMB_TRY(read_box(call, 1, &box));
    return view_value(call, km_turn_view(view, box));
}

static kmb_value view_typing_way(kmb_call *call) {
    static const char *const directions[] = {"across", "down", NULL};
    int direction = KM_ACROSS, turn;
    KMB_TRY(kmb_arg_choice(call, 0, directions, &direction));
    KMB_TRY(read_turn(call, 1, &turn));
    km_way way = km_typing_way((km_direction)direction, turn);
    return KMB_RECORD(call, &way_record, kmb_string(call, km_way_names[way]),
                      kmb_string(call, km_way_arrows[way]));
}

static kmb_value view_arrow_step(kmb_call *call) {
    int key = KM_WAY_RIGHT, turn;
    KMB_TRY(kmb_arg_choice(call, 0, km_way_names, &key));
    KMB_TRY(read_turn(call, 1, &turn));
    return kmb_square(call, km_arrow_step((km_way)key, turn));
}

static kmb_value view_pass_screen(kmb_call *call) {
    const kmb_box *box = NULL;
    int64_t steps = 0;
    km_party party;
    KMB_TRY(kmb_arg_box(call, 0, &kmb_party_class, &box));
    KMB_TRY(kmb_arg_exact(call, 1, &steps));
    km_party_unpack(box->data, box->lexicon, &party);
    return kmb_ordinal(call, km_pass_screen(&party, (int)(steps % party.standing.seat_count)));
}

static kmb_value view_edge_pan_delay(kmb_call *call) {
    return kmb_integer(call, KM_EDGE_PAN_DELAY_MS);
}

static const kmb_method view_functions[] = {
    {"table_area", "grid: Grid, extra: Iterable[SquareLike] = ()", "Area | Refusal",
     view_table_area,
     "The area of the tiles, or of square (0, 0), and of any extra squares, plus 2 all round."},
    {"largest_tile", "width: float, height: float", "float | Refusal", view_largest_tile,
     "The largest side that `fit` chooses: 56, rising to 88 in a large box."},
    {"fit", "area: AreaLike, width: float, height: float, *, least: float = 32", "View | Refusal",
     view_fit, "The view that centres the area in the box, with tiles no smaller than `least`."},
    {"overflows", "area: AreaLike, view: ViewLike, width: float, height: float", "bool | Refusal",
     view_overflows, "Whether the area is over half a pixel wider or taller than the box."},
    {"zoom", "view: ViewLike, factor: float, px: float, py: float", "View | Refusal", view_zoom,
     "The view zoomed about a point, to a side of 12 to 88."},
    {"pan", "view: ViewLike, dx: float, dy: float", "View | Refusal", view_pan, "The view moved."},
    {"keep_in_reach", "view: ViewLike, area: AreaLike, width: float, height: float",
     "View | Refusal", view_keep_in_reach,
     "The view shifted as little as leaves two tiles of the area in the box, or a quarter of the "
     "box if that is less."},
    {"square_under", "view: ViewLike, px: float, py: float", "Square | Refusal", view_square_under,
     "The square under a point."},
    {"edge_pan", "px: float, py: float, width: float, height: float", "Pan | Refusal",
     view_edge_pan, "How far to pan in one frame of a drag: up to 8 pixels, within 36 of an edge."},
    {"next_turn", "turn: int", "int | Refusal", view_next_turn,
     "One more quarter clockwise, from 0 to 3."},
    {"turn_square", "row: int, col: int, turn: int", "Square | Refusal", view_turn_square,
     "Where a square is drawn on a turned table. One quarter gives (col, -row)."},
    {"unturn_square", "row: int, col: int, turn: int", "Square | Refusal", view_unturn_square,
     "The square that is drawn there on a turned table."},
    {"turn_area", "area: AreaLike, turn: int", "Area | Refusal", view_turn_area,
     "Where an area is drawn on a turned table."},
    {"turn_view", "view: ViewLike, width: float, height: float", "View | Refusal", view_turn_view,
     "The view after one more quarter, with the same point in the middle."},
    {"typing_way", "direction: Literal['across', 'down'], turn: int", "Way | Refusal",
     view_typing_way, "The way that across or down runs on a turned table."},
    {"arrow_step", "key: Key, turn: int", "Square | Refusal", view_arrow_step,
     "The step on the grid for an arrow key."},
    {"board_model", "grid: Grid, verdict: Verdict | None = None", "BoardModel | Refusal",
     kmb_view_board_model,
     "What to draw on each square of the table's area, widened to at least 7 a side. A verdict "
     "must be of this grid."},
    {"pass_screen", "party: Party, steps: int = 0", "int | Refusal", view_pass_screen,
     "The seat to show between turns: `passed_by` or else the mover, then that many steps round "
     "all the seats."},
    {"face", "tile: str, *, lexicon: LexiconLike = 'english', locale: str = 'en'", "Face | Refusal",
     kmb_view_face, "What is printed on a tile."},
    {"clock", "ms: float", "str | Refusal", kmb_view_clock,
     "Minutes and seconds, such as 1:05, rounded down and never below 0:00."},
    {"labels", "locale: str = 'en', overrides: Mapping[str, str] | None = None",
     "Mapping[str, str] | Refusal", kmb_view_labels, "The texts for people, by name."},
    {"fill", "text: str, values: Mapping[str, str | int]", "str | Refusal", kmb_view_fill,
     "The text with each `{name}` replaced. A placeholder with no value stays."},
    {0},
};

static const kmb_alias view_aliases[] = {
    {.name = "AreaLike",
     .type = "tuple[int, int, int, int]",
     .lua_type = "kumimoji.view.Area|[integer, integer, integer, integer]"},
    {.name = "ViewLike",
     .type = "tuple[float, float, float]",
     .lua_type = "kumimoji.view.View|[number, number, number]"},
    {.name = "Key", .choices = km_way_names},
    {.name = "Mark", .choices = km_mark_names},
    {0},
};

const kmb_module kmb_view_module = {
    .name = "kumimoji.view",
    .doc = "Geometry, faces and labels for front ends.",
    .classes = (const kmb_class *const[]){NULL},
    .records = (const kmb_record *const[]){&area_record, &view_record, &pan_record, &way_record,
                                           &kmb_face_record, &kmb_board_tile_record,
                                           &kmb_board_model_record, NULL},
    .aliases = view_aliases,
    .functions = view_functions,
    .constants =
        (const kmb_field[]){{"edge_pan_delay_ms", "int", view_edge_pan_delay,
                             "How long a drag should rest near an edge before panning starts."},
                            {0}},
};
