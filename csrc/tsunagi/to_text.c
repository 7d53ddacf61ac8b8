/*
 * A board as text. Lines and walls go in the gaps between cells. The notes below are not remarks,
 * so that reading a picture back fails rather than drop its twists.
 */
#include "tsunagi/picture.h"

enum {
    SKETCH_WIDTH = 6 * KM_MAX_TSUNAGI_SIDE + 2,
    SKETCH_HEIGHT = 2 * KM_MAX_TSUNAGI_SIDE + 1,
};

typedef struct {
    const km_tsunagi *board;
    km_point low, scale;
    char mark[SKETCH_HEIGHT][SKETCH_WIDTH];
} board_sketch;

/* There is a margin of one, for lines that cross a seam. */
static km_point sketch_place(const board_sketch *sketch, int cell) {
    km_point at = km_picture_place(sketch->board, cell);
    return (km_point){1 + (at.x - sketch->low.x) * sketch->scale.x,
                      1 + (at.y - sketch->low.y) * sketch->scale.y};
}

static char *sketch_cell(board_sketch *sketch, int cell) {
    km_point at = sketch_place(sketch, cell);
    return &sketch->mark[at.y][at.x];
}

static void sketch_gap(board_sketch *sketch, int cell, int heading, char mark) {
    km_point at = sketch_place(sketch, cell), step = km_picture_step(sketch->board, heading);
    sketch->mark[at.y + step.y][at.x + step.x * sketch->scale.x / 2] = mark;
}

static char sketch_mark(const km_tsunagi_cell *cell) {
    return (char)(cell->kind == KM_CELL_PORTAL ? '&' : km_layout_symbol(cell));
}

static void sketch_cells(board_sketch *sketch) {
    const km_tsunagi *board = sketch->board;
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++) {
        if (!km_is_pictured(board, cell)) continue;
        *sketch_cell(sketch, cell) = sketch_mark(&board->cell[cell]);
        for (int heading = 0; heading < KM_HEADINGS; heading++)
            if (km_has_wall(board, cell, heading)) sketch_gap(sketch, cell, heading, '#');
    }
}

static void sketch_line(board_sketch *sketch, const km_paths *paths, int pair) {
    const char *links = sketch->board->hex ? "\\/-\\/-" : "| -| -";
    for (int i = km_path_start(paths, pair) + 1; i < paths->end[pair]; i++) {
        int from = paths->cell[i - 1], to = paths->cell[i];
        int heading = km_picture_heading(sketch->board, from, to);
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

void km_write_stroke_rules(km_writer *out, const km_tsunagi *board) {
    if (board->boom || board->blast) {
        km_write(out, board->boom ? "boom every " : "blast every ");
        km_write_integer(out, board->boom + board->blast);
        if (board->strokes) km_write(out, ", ");
    }
    if (!board->strokes) return;
    km_write(out, "stroke limit ");
    km_write_integer(out, board->strokes);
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
    km_write_stroke_rules(out, board);
    if (out->size > before) km_write_char(out, '\n');
}

void km_tsunagi_to_text(km_writer *out, const km_tsunagi *board, const km_paths *paths) {
    unsigned twists = km_tsunagi_twists(board);
    bool has_gaps = (paths && paths->end[board->pair_count - 1]) || twists >> KM_TWIST_WALLS & 1;
    board_sketch sketch = {.board = board, .scale = {1 + (has_gaps && board->hex), 1 + has_gaps}};
    km_point high;
    km_picture_bounds(board, &sketch.low, &high);
    memset(sketch.mark, ' ', sizeof sketch.mark);
    sketch_cells(&sketch);
    for (int pair = 0; paths && pair < board->pair_count; pair++) sketch_line(&sketch, paths, pair);
    write_sketch(out, &sketch);
    write_board_notes(out, board, twists);
}
