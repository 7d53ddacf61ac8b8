/* A board with its paths, as text and as SVG. */
#include "base/svg.h"
#include "kumimoji/tsunagi_text.h"
#include "tsunagi/puzzle.h"

#include <stdlib.h>

/* In rows down and half cells across: each row of hexagons lies half a cell right of the last. */
static km_point rendered_place(const km_tsunagi *board, int cell) {
    int row = cell / board->side;
    return (km_point){2 * (cell % board->side) + (board->hex ? row : 0), row};
}

/* The way to a neighbour, in the same units. */
static km_point rendered_step(const km_tsunagi *board, int heading) {
    static const km_point steps[KM_HEADINGS] = {{0, -1}, {2, -1}, {2, 0}, {0, 1}, {-2, 1}, {-2, 0}};
    km_point step = steps[heading];
    return (km_point){step.x + (board->hex ? step.y : 0), step.y};
}

/* The least and greatest places of the cells that are shown. */
static void rendered_bounds(const km_tsunagi *board, km_point *low, km_point *high) {
    *low = *high = rendered_place(board, board->first_stone[0]);
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++) {
        km_point at = rendered_place(board, cell);
        if (!km_is_on_board(board, cell)) continue;
        if (at.x < low->x) low->x = at.x;
        if (at.y < low->y) low->y = at.y;
        if (at.x > high->x) high->x = at.x;
        if (at.y > high->y) high->y = at.y;
    }
}

/* The heading from one cell of a path to the next, or -1 for the jump through a portal. */
static int rendered_heading(const km_tsunagi *board, int from, int to) {
    bool jumps = board->cell[from].kind == KM_CELL_PORTAL && board->cell[from].partner == to;
    return jumps ? -1 : km_heading_to(board, from, to);
}

/* The rules that no cell shows, such as "boom every 3, stroke limit 9"; or nothing. */
static void write_stroke_rules(km_writer *out, const km_tsunagi *board) {
    if (board->boom || board->blast) {
        km_write(out, board->boom ? "boom every " : "blast every ");
        km_write_integer(out, board->boom + board->blast);
        if (board->strokes) km_write(out, ", ");
    }
    if (!board->strokes) return;
    km_write(out, "stroke limit ");
    km_write_integer(out, board->strokes);
}

/*
 * As text. Paths and walls go in the gaps between cells. The notes below are not remarks,
 * so that reading a picture back fails rather than drop its twists.
 */

enum {
    SKETCH_WIDTH = 6 * KM_MAX_TSUNAGI_SIDE + 2,
    SKETCH_HEIGHT = 2 * KM_MAX_TSUNAGI_SIDE + 1,
};

typedef struct {
    const km_tsunagi *board;
    km_point low, scale;
    char mark[SKETCH_HEIGHT][SKETCH_WIDTH];
} board_sketch;

/* There is a margin of one, for paths that cross a seam. */
static km_point sketch_place(const board_sketch *sketch, int cell) {
    km_point at = rendered_place(sketch->board, cell);
    return (km_point){1 + (at.x - sketch->low.x) * sketch->scale.x,
                      1 + (at.y - sketch->low.y) * sketch->scale.y};
}

static char *sketch_cell(board_sketch *sketch, int cell) {
    km_point at = sketch_place(sketch, cell);
    return &sketch->mark[at.y][at.x];
}

static void sketch_gap(board_sketch *sketch, int cell, int heading, char mark) {
    km_point at = sketch_place(sketch, cell), step = rendered_step(sketch->board, heading);
    sketch->mark[at.y + step.y][at.x + step.x * sketch->scale.x / 2] = mark;
}

static char sketch_mark(const km_tsunagi_cell *cell) {
    return (char)(cell->kind == KM_CELL_PORTAL ? '&' : km_layout_symbol(cell));
}

static void sketch_cells(board_sketch *sketch) {
    const km_tsunagi *board = sketch->board;
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++) {
        if (!km_is_on_board(board, cell)) continue;
        *sketch_cell(sketch, cell) = sketch_mark(&board->cell[cell]);
        for (int heading = 0; heading < KM_HEADINGS; heading++)
            if (km_has_wall(board, cell, heading)) sketch_gap(sketch, cell, heading, '#');
    }
}

static void sketch_path(board_sketch *sketch, const km_paths *paths, int pair) {
    const char *links = sketch->board->hex ? "\\/-\\/-" : "| -| -";
    for (int i = km_path_start(paths, pair) + 1; i < paths->end[pair]; i++) {
        int from = paths->cell[i - 1], to = paths->cell[i];
        int heading = rendered_heading(sketch->board, from, to);
        if (sketch->board->cell[to].kind == KM_CELL_EMPTY)
            *sketch_cell(sketch, to) = km_pair_symbols[pair];
        if (heading < 0) continue;
        sketch_gap(sketch, from, heading, links[heading]);
        sketch_gap(sketch, to, km_opposite(heading), links[heading]);
    }
}

static size_t sketch_row_size(const board_sketch *sketch, int y) {
    size_t size = SKETCH_WIDTH;
    while (size && sketch->mark[y][size - 1] == ' ') size--;
    return size;
}

static void write_sketch(km_writer *out, const board_sketch *sketch) {
    int end = SKETCH_HEIGHT;
    size_t left = 1;
    while (end > 1 && !sketch_row_size(sketch, end - 1)) end--;
    for (int y = 0; y < end; y++)
        if (sketch->mark[y][0] != ' ') left = 0;
    for (int y = sketch_row_size(sketch, 0) ? 0 : 1; y < end; y++) {
        size_t size = sketch_row_size(sketch, y);
        if (size) km_write_span(out, (km_span){sketch->mark[y] + left, size - left});
        km_write_char(out, '\n');
    }
}

static void write_board_notes(km_writer *out, const km_tsunagi *board, unsigned twists) {
    if (board->hex) km_write(out, "hex: each cell has six neighbours\n");
    if (board->wrap) km_write(out, "wrap: opposite edges meet\n");
    if (twists >> KM_TWIST_WALLS & 1) km_write(out, "walls: # between two cells\n");
    if (twists >> KM_TWIST_WAYPOINTS & 1) km_write(out, "waypoints: small letters\n");
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++) {
        if (board->cell[cell].kind != KM_CELL_PORTAL || board->cell[cell].partner < cell) continue;
        km_write(out, "portal: & at ");
        km_write(out, km_cell_name(board, cell).text);
        km_write(out, " and ");
        km_write(out, km_cell_name(board, board->cell[cell].partner).text);
        km_write_char(out, '\n');
    }
    size_t before = out->size;
    write_stroke_rules(out, board);
    if (out->size > before) km_write_char(out, '\n');
}

void km_tsunagi_to_text(km_writer *out, const km_tsunagi *board, const km_paths *paths) {
    unsigned twists = km_tsunagi_twists(board);
    bool has_gaps = (paths && paths->end[board->pair_count - 1]) || twists >> KM_TWIST_WALLS & 1;
    board_sketch sketch = {.board = board, .scale = {1 + (has_gaps && board->hex), 1 + has_gaps}};
    km_point high;
    rendered_bounds(board, &sketch.low, &high);
    memset(sketch.mark, ' ', sizeof sketch.mark);
    sketch_cells(&sketch);
    for (int pair = 0; paths && pair < board->pair_count; pair++) sketch_path(&sketch, paths, pair);
    write_sketch(out, &sketch);
    write_board_notes(out, board, twists);
}

/* As SVG. Every stone has its symbol too, so nothing depends on telling colours apart. */

enum { PLAN_HALF = 20, PLAN_HEX_ROW = 35, PLAN_MARGIN = 14, PLAN_CAPTION = 18 };

#define PLAN_CELL "#efe8d8"
#define PLAN_PEN "fill=\"none\" stroke-width=\"12\" stroke-linecap=\"round\""

typedef struct {
    km_writer *out;
    const km_tsunagi *board;
    const km_paths *paths;
    km_point origin;
    int row_height;
} board_plan;

static km_point plan_centre(const board_plan *plan, int cell) {
    km_point at = rendered_place(plan->board, cell);
    return (km_point){plan->origin.x + at.x * PLAN_HALF, plan->origin.y + at.y * plan->row_height};
}

static km_point plan_shift(km_point at, int x, int y) {
    return (km_point){at.x + x, at.y + y};
}

/* The middle of a cell's side. */
static km_point plan_edge(const board_plan *plan, int cell, int heading) {
    km_point step = rendered_step(plan->board, heading);
    return plan_shift(plan_centre(plan, cell), step.x * PLAN_HALF / 2,
                      step.y * plan->row_height / 2);
}

/* `before` ends with the name of the attribute that takes the pair's colour. */
static km_phrase plan_look(const char *before, int pair) {
    static const char *const colours[] = {"#d1342f", "#1f6fc4", "#2c8a3d", "#d9730d", "#7d45b5",
                                          "#0e8c94", "#d13f95", "#85552b", "#85860f", "#27348b",
                                          "#8c1d40", "#5b6b78", "#135c45", "#b08500"};
    km_phrase look = {{0}};
    km_writer out = {look.text, sizeof look.text - 1, 0};
    km_write(&out, before);
    km_write(&out, "=\"");
    km_write(&out, colours[(size_t)pair % (sizeof colours / sizeof *colours)]);
    km_write_char(&out, '"');
    return look;
}

static void plan_move(km_writer *out, const char *command, km_point to) {
    km_write(out, command);
    km_write_integer(out, to.x);
    km_write_char(out, ' ');
    km_write_integer(out, to.y);
}

static void plan_end_shape(km_writer *out, const char *outline, const char *look) {
    km_write(out, outline);
    km_write(out, "\" ");
    km_write(out, look);
    km_write(out, "/>\n");
}

/* `outline` is in relative commands, from `at`. */
static void plan_shape(km_writer *out, km_point at, const char *outline, const char *look) {
    plan_move(out, "<path d=\"M", at);
    plan_end_shape(out, outline, look);
}

static void plan_ground(const board_plan *plan, int cell) {
    plan_shape(plan->out, plan_centre(plan, cell),
               plan->board->hex ? "m0-23l20 11v24l-20 11-20-11v-24z" : "m-20-20h40v40h-40z",
               plan->board->cell[cell].kind == KM_CELL_BLOCKED
                   ? "class=\"blocked\" fill=\"#57504a\" stroke=\"#c9bfa8\""
                   : "class=\"cell\" fill=\"" PLAN_CELL "\" stroke=\"#c9bfa8\"");
}

/* Across a seam a path runs out to one edge, and in from the other. */
static void plan_step(const board_plan *plan, int from, int to) {
    int heading = rendered_heading(plan->board, from, to);
    if (heading >= 0) {
        km_point step = rendered_step(plan->board, heading);
        km_point a = rendered_place(plan->board, from), b = rendered_place(plan->board, to);
        if (a.x + step.x != b.x || a.y + step.y != b.y) {
            plan_move(plan->out, "L", plan_edge(plan, from, heading));
            plan_move(plan->out, "M", plan_edge(plan, to, km_opposite(heading)));
        }
    }
    plan_move(plan->out, heading < 0 ? "M" : "L", plan_centre(plan, to));
}

static void plan_path(const board_plan *plan, int pair) {
    const km_paths *paths = plan->paths;
    int start = km_path_start(paths, pair);
    if (paths->end[pair] - start < 2) return;
    plan_move(plan->out, "<path d=\"M", plan_centre(plan, paths->cell[start]));
    for (int i = start + 1; i < paths->end[pair]; i++)
        plan_step(plan, paths->cell[i - 1], paths->cell[i]);
    plan_end_shape(
        plan->out, "",
        plan_look("class=\"line\" " PLAN_PEN " stroke-linejoin=\"round\" stroke", pair).text);
}

/* The deck hides both lanes, so the path that goes across is drawn again on top. */
static void plan_bridge(const board_plan *plan, int cell) {
    const km_paths *paths = plan->paths;
    km_point at = plan_centre(plan, cell);
    plan_shape(plan->out, at, "m-16-11h32v22h-32z", "fill=\"" PLAN_CELL "\"");
    plan_shape(plan->out, at, "m-18-15l4 4h28l4-4m0 30l-4-4h-28l-4 4",
               "class=\"bridge\" fill=\"none\" stroke-width=\"2\" stroke=\"" KM_SVG_INK "\"");
    for (int pair = 0; paths && pair < plan->board->pair_count; pair++)
        for (int i = km_path_start(paths, pair) + 1; i < paths->end[pair]; i++) {
            int from = paths->cell[i - 1];
            if (paths->cell[i] != cell || abs(from - cell) != 1) continue;
            int reach = (cell - from) * PLAN_HALF;
            km_svg_line(plan->out, plan_shift(at, -reach, 0),
                        plan_shift(at, i + 1 < paths->end[pair] ? reach : 0, 0),
                        plan_look(PLAN_PEN " stroke", pair).text);
        }
}

static void plan_stone(km_writer *out, km_point at, int pair) {
    km_svg_circle(out, at, 15, plan_look("class=\"stone\" fill", pair).text);
    km_svg_text(out, plan_shift(at, 0, 6), 17, "fill=\"#fff\" font-weight=\"bold\"",
                (km_span){km_pair_symbols + pair, 1});
}

static void plan_waypoint(km_writer *out, km_point at, int pair) {
    char letter = (char)('a' + pair);
    plan_shape(out, at, "m0-14l14 14-14 14-14-14z",
               plan_look("class=\"waypoint\" fill=\"#fff\" stroke-width=\"3\" stroke", pair).text);
    km_svg_text(out, plan_shift(at, 0, 4), 13, "", (km_span){&letter, 1});
}

/* Both cells of a portal have the same number. */
static void plan_portal(const board_plan *plan, int cell) {
    const km_tsunagi_cell *cells = plan->board->cell;
    km_point at = plan_centre(plan, cell);
    int number = 0;
    for (int other = 0; other <= cell && other <= cells[cell].partner; other++)
        number += cells[other].kind == KM_CELL_PORTAL && cells[other].partner > other;
    km_svg_circle(plan->out, at, 13,
                  "class=\"portal\" fill=\"#fff\" stroke-width=\"3\" stroke-dasharray=\"5 3\" "
                  "stroke=\"" KM_SVG_INK "\"");
    km_svg_number(plan->out, plan_shift(at, 0, 5), 13, "", number);
}

static void plan_features(const board_plan *plan, int cell) {
    const char *wall =
        "class=\"wall\" stroke-width=\"5\" stroke-linecap=\"round\" stroke=\"" KM_SVG_INK "\"";
    km_tsunagi_cell what = plan->board->cell[cell];
    km_point at = plan_centre(plan, cell);
    if (what.kind == KM_CELL_BRIDGE) plan_bridge(plan, cell);
    if (what.kind == KM_CELL_STONE) plan_stone(plan->out, at, what.pair);
    if (what.kind == KM_CELL_WAYPOINT) plan_waypoint(plan->out, at, what.pair);
    if (what.kind == KM_CELL_PORTAL) plan_portal(plan, cell);
    if (km_has_wall(plan->board, cell, KM_HEADING_RIGHT))
        plan_shape(plan->out, at, "m20-20v40", wall);
    if (km_has_wall(plan->board, cell, KM_HEADING_DOWN))
        plan_shape(plan->out, at, "m-20 20h40", wall);
}

static void plan_board(const board_plan *plan) {
    const km_tsunagi *board = plan->board;
    int count = km_tsunagi_cell_count(board), seam = 2 * PLAN_HALF * board->side + PLAN_MARGIN;
    if (board->wrap)
        km_svg_rect(plan->out, (km_point){PLAN_MARGIN / 2, PLAN_MARGIN / 2}, seam, seam,
                    "class=\"wrap\" fill=\"none\" stroke-width=\"2\" stroke-dasharray=\"6 6\" "
                    "stroke=\"" KM_SVG_INK "\"");
    for (int cell = 0; cell < count; cell++)
        if (km_is_on_board(board, cell)) plan_ground(plan, cell);
    for (int pair = 0; plan->paths && pair < board->pair_count; pair++) plan_path(plan, pair);
    for (int cell = 0; cell < count; cell++)
        if (km_is_on_board(board, cell)) plan_features(plan, cell);
}

void km_tsunagi_to_svg(km_writer *out, const km_tsunagi *board, const km_paths *paths) {
    char rules[48];
    km_writer caption = {rules, sizeof rules, 0};
    km_point low, high;
    write_stroke_rules(&caption, board);
    rendered_bounds(board, &low, &high);

    int inset = PLAN_MARGIN + PLAN_HALF, row_height = board->hex ? PLAN_HEX_ROW : 2 * PLAN_HALF;
    int width = (high.x - low.x) * PLAN_HALF + 2 * inset;
    int height = (high.y - low.y) * row_height + 2 * inset;
    int caption_width = 7 * (int)caption.size;
    km_point origin = {inset - low.x * PLAN_HALF, inset - low.y * row_height};
    if (caption_width > width) width = caption_width;

    km_svg_open(out, width, height + (caption.size ? PLAN_CAPTION : 0));
    plan_board(&(board_plan){out, board, paths, origin, row_height});
    if (caption.size)
        km_svg_text(out, (km_point){width / 2, height + PLAN_CAPTION / 2}, 12, "class=\"rules\"",
                    (km_span){rules, caption.size});
    km_svg_close(out);
}
