/* The drawing rules: what a press, a drag and a let-go do to the paths. */
#include "tsunagi/drawing.h"

#include "base/bounds.h"

#include <limits.h>
#include <stdlib.h>

void km_drawing_start(km_drawing *drawing, const km_paths *paths) {
    if (paths)
        drawing->paths = *paths;
    else
        memset(&drawing->paths, 0, sizeof drawing->paths);
    drawing->pair = KM_NO_PAIR;
    drawing->reach_rows = drawing->reach_cols = 0;
}

km_code km_cell_to_draw(km_context *context, const km_tsunagi *board, int row, int col, int *cell) {
    KM_TRY(km_check_on_board(context, row, col, board->side, board->side));
    *cell = row * board->side + col;
    return KM_OK;
}

static void begin_stroke_of(km_drawing *drawing, int pair) {
    drawing->pair = (uint8_t)pair;
    drawing->reach_rows = drawing->reach_cols = 0;
}

void km_drawing_press(const km_tsunagi *board, km_drawing *drawing, int cell) {
    begin_stroke_of(drawing, KM_NO_PAIR);
    if (km_cell_is(board, cell, KM_CELL_BRIDGE)) return;
    if (km_cell_is(board, cell, KM_CELL_STONE)) {
        drawing->pair = board->cell[cell].pair;
        *km_path_resize(board, &drawing->paths, drawing->pair, 1) = (uint16_t)cell;
        return;
    }
    for (int pair = 0; pair < board->pair_count; pair++) {
        int at = km_path_find(&drawing->paths, pair, cell);
        if (at < 0) continue;
        drawing->pair = (uint8_t)pair;
        km_path_keep(board, &drawing->paths, pair, at + 1);
    }
}

/* The path being drawn is never empty. */
static int drawn_tip(const km_drawing *drawing) {
    return drawing->paths.cell[drawing->paths.end[drawing->pair] - 1];
}

static int drawn_portal_cells(const km_tsunagi *board, const km_drawing *drawing) {
    const uint16_t *path = km_path_cells(&drawing->paths, drawing->pair);
    int count = 0;
    for (int at = 0; at < km_path_size(&drawing->paths, drawing->pair); at++)
        count += km_cell_is(board, path[at], KM_CELL_PORTAL);
    return count;
}

static bool cell_admits_pair(const km_tsunagi *board, int cell, int pair) {
    int owner = board->cell[cell].pair;
    return !km_cell_is(board, cell, KM_CELL_BLOCKED) && (owner == KM_NO_PAIR || owner == pair);
}

static bool tip_may_enter(const km_tsunagi *board, const km_drawing *drawing, int cell) {
    const km_paths *paths = &drawing->paths;
    int pair = drawing->pair, tip = drawn_tip(drawing);
    if (!km_cells_touch(board, tip, cell) || km_path_is_joined(board, paths, pair)) return false;
    if (km_cell_is(board, tip, KM_CELL_BRIDGE) &&
        cell - tip != tip - paths->cell[paths->end[pair] - 2])
        return false;
    return cell_admits_pair(board, cell, pair);
}

/* A bridge is never on the border, so no seam comes into it. */
static bool enters_across(int from, int bridge) {
    return abs(from - bridge) == 1;
}

/* Cuts the other path, if any, that holds this cell; at a bridge, in the lane entered `from`. */
static void make_way_for(const km_tsunagi *board, km_paths *paths, int pair, int from, int cell) {
    for (int other = 0; other < board->pair_count; other++) {
        int at = other == pair ? -1 : km_path_find(paths, other, cell);
        if (at < 1) continue;
        if (km_cell_is(board, cell, KM_CELL_BRIDGE) &&
            enters_across(km_path_cells(paths, other)[at - 1], cell) != enters_across(from, cell))
            continue;
        km_path_keep(board, paths, other, at);
        if (km_path_size(paths, other) == 1) km_path_resize(board, paths, other, 0);
    }
}

static void extend_drawn_path(const km_tsunagi *board, km_drawing *drawing, int cell) {
    int size = km_path_size(&drawing->paths, drawing->pair);
    make_way_for(board, &drawing->paths, drawing->pair, drawn_tip(drawing), cell);
    km_path_resize(board, &drawing->paths, drawing->pair, size + 1)[size] = (uint16_t)cell;
}

/* A path has both cells of a portal or neither, and the caller has seen that it lacks this one. */
static void drag_into_portal(const km_tsunagi *board, km_drawing *drawing, int portal) {
    int beyond = km_portal_exit(board, portal, km_heading_to(board, drawn_tip(drawing), portal));
    if (beyond == KM_NO_CELL || !cell_admits_pair(board, beyond, drawing->pair) ||
        km_path_find(&drawing->paths, drawing->pair, beyond) >= 0)
        return;
    extend_drawn_path(board, drawing, portal);
    extend_drawn_path(board, drawing, board->cell[portal].partner);
    extend_drawn_path(board, drawing, beyond);
}

void km_drawing_drag(const km_tsunagi *board, km_drawing *drawing, int cell) {
    if (drawing->pair == KM_NO_PAIR) return;
    int at = km_path_find(&drawing->paths, drawing->pair, cell);
    if (at >= 0)
        km_path_keep(board, &drawing->paths, drawing->pair, at + 1);
    else if (!tip_may_enter(board, drawing, cell))
        return;
    else if (km_cell_is(board, cell, KM_CELL_PORTAL))
        drag_into_portal(board, drawing, cell);
    else
        extend_drawn_path(board, drawing, cell);
}

static int hexagon_towards(const km_tsunagi *board, int from, int target) {
    int nearest = from, least = INT_MAX, side = board->side;
    for (int heading = 0; heading < KM_HEADINGS; heading++) {
        int cell = km_neighbour(board, from, heading);
        if (cell == KM_NO_CELL) continue;
        int rows = target / side - cell / side, cols = target % side - cell % side;
        int distance = (abs(rows) + abs(cols) + abs(rows + cols)) / 2;
        if (distance >= least) continue;
        nearest = cell;
        least = distance;
    }
    return nearest;
}

static int cell_towards(const km_tsunagi *board, int from, int target) {
    if (board->hex) return hexagon_towards(board, from, target);
    int cols = target % board->side - from % board->side;
    if (cols) return from + (cols > 0 ? 1 : -1);
    return from + (target > from ? board->side : -board->side);
}

void km_drawing_drag_through(const km_tsunagi *board, km_drawing *drawing, int cell) {
    if (drawing->pair == KM_NO_PAIR) return;
    while (km_path_find(&drawing->paths, drawing->pair, cell) < 0 &&
           km_heading_to(board, drawn_tip(drawing), cell) < 0) {
        int tip = drawn_tip(drawing), portal_cells = drawn_portal_cells(board, drawing);
        km_drawing_drag(board, drawing, cell_towards(board, tip, cell));
        if (drawn_tip(drawing) == tip || drawn_portal_cells(board, drawing) != portal_cells) return;
    }
    km_drawing_drag(board, drawing, cell);
}

static int wrapped(int64_t place, int side) {
    return (int)((place % side + side) % side);
}

/* The cell that a finger steers to, or KM_NO_CELL. */
static int finger_target(const km_tsunagi *board, const km_drawing *drawing, km_square finger) {
    int side = board->side;
    int64_t row = (int64_t)finger.row + drawing->reach_rows,
            col = (int64_t)finger.col + drawing->reach_cols;
    if (!board->wrap && (row < 0 || row >= side || col < 0 || col >= side)) return KM_NO_CELL;
    return wrapped(row, side) * side + wrapped(col, side);
}

/* A wrapped board would take a finger anywhere, even at a number too large for a record. */
static bool is_within_reach(int place) {
    enum { FARTHEST_FINGER = 1000000 };
    return place >= -FARTHEST_FINGER && place <= FARTHEST_FINGER;
}

km_code km_check_finger(km_context *context, const km_tsunagi *board, const km_drawing *drawing,
                        km_square finger) {
    if (drawing->pair != KM_NO_PAIR && is_within_reach(finger.row) && is_within_reach(finger.col) &&
        finger_target(board, drawing, finger) != KM_NO_CELL)
        return KM_OK;
    return km_check_on_board(context, finger.row, finger.col, board->side, board->side);
}

static int16_t reach_to(int tip, int finger, const km_tsunagi *board) {
    int reach = tip - (board->wrap ? wrapped(finger, board->side) : finger);
    return (int16_t)km_max(km_min(reach, KM_MAX_REACH), -KM_MAX_REACH);
}

bool km_drawing_follow_finger(const km_tsunagi *board, km_drawing *drawing, km_square finger) {
    int target = finger_target(board, drawing, finger);
    if (drawing->pair == KM_NO_PAIR || target == KM_NO_CELL) return false;
    int tip = drawn_tip(drawing), portal_cells = drawn_portal_cells(board, drawing);
    km_drawing_drag_through(board, drawing, target);
    /* Only a portal can lead the tip away and back to where it was. */
    if (drawn_portal_cells(board, drawing) == portal_cells)
        return target == tip || drawn_tip(drawing) != tip;
    drawing->reach_rows = reach_to(drawn_tip(drawing) / board->side, finger.row, board);
    drawing->reach_cols = reach_to(drawn_tip(drawing) % board->side, finger.col, board);
    return true;
}

void km_drawing_drag_finger(const km_tsunagi *board, km_drawing *drawing, int cell) {
    (void)km_drawing_follow_finger(board, drawing,
                                   (km_square){cell / board->side, cell % board->side});
}

void km_drawing_let_go(const km_tsunagi *board, km_drawing *drawing) {
    begin_stroke_of(drawing, KM_NO_PAIR);
    for (int pair = 0; pair < board->pair_count; pair++) {
        const uint16_t *path = km_path_cells(&drawing->paths, pair);
        int size = km_path_size(&drawing->paths, pair);
        if (size && km_cell_is(board, path[size - 1], KM_CELL_BRIDGE)) size--;
        km_path_resize(board, &drawing->paths, pair, size > 1 ? size : 0);
    }
}

static km_code refuse_undrawable(km_context *context, const km_tsunagi *board, int pair, int cell) {
    return KM_FAIL(context, KM_BAD_LINES,
                   "the line of pair \"%c\" cannot be drawn as it is given, at %s",
                   km_pair_symbols[pair], km_cell_name(board, cell).text);
}

/* Draws the path after those of the earlier pairs, none of which may be cut by it. */
static km_code redraw_path(km_context *context, const km_tsunagi *board, const km_paths *paths,
                           int pair, km_drawing *drawing) {
    int start = km_path_start(paths, pair), first = paths->cell[start];
    if (!km_cell_is(board, first, KM_CELL_STONE) || board->cell[first].pair != pair)
        return refuse_undrawable(context, board, pair, first);
    km_drawing_press(board, drawing, first);
    for (int at = start + 1; at < paths->end[pair]; at = drawing->paths.end[pair]) {
        km_drawing_drag(board, drawing, paths->cell[at]);
        int end = drawing->paths.end[pair];
        if (km_path_start(&drawing->paths, pair) != start || end <= at || end > paths->end[pair] ||
            memcmp(drawing->paths.cell + at, paths->cell + at,
                   (size_t)(end - at) * sizeof *paths->cell) != 0)
            return refuse_undrawable(context, board, pair, paths->cell[at]);
    }
    return KM_OK;
}

km_code km_check_drawable(km_context *context, const km_tsunagi *board, const km_paths *paths) {
    km_drawing drawing;
    km_drawing_start(&drawing, NULL);
    for (int pair = 0; pair < board->pair_count; pair++)
        if (km_path_size(paths, pair)) KM_TRY(redraw_path(context, board, paths, pair, &drawing));
    return KM_OK;
}
