/* The answer code, and its checker, which does no search. */
#include "base/memory.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "tsunagi/graph.h"

void km_write_answer(km_writer *out, const km_tsunagi *board, const km_paths *paths) {
    char symbols[KM_TSUNAGI_CELLS];
    int count = km_tsunagi_cell_count(board);
    memset(symbols, '.', (size_t)count);
    for (int pair = 0; pair < board->pair_count; pair++)
        for (int i = km_path_start(paths, pair); i < paths->end[pair]; i++)
            symbols[paths->cell[i]] = km_pair_symbols[pair];
    for (int index = 0; index < count; index++) {
        const km_tsunagi_cell *cell = &board->cell[index];
        if (cell->kind == KM_CELL_STONE) symbols[index] = km_pair_symbols[cell->pair];
        if (cell->kind == KM_CELL_BLOCKED || cell->kind == KM_CELL_BRIDGE)
            symbols[index] = cell->kind == KM_CELL_BLOCKED ? '#' : '+';
    }
    km_write_span(out, (km_span){symbols, (size_t)count});
}

typedef struct {
    km_context *context;
    const km_tsunagi *board;
    uint8_t owner[KM_TSUNAGI_CELLS];
    bool used[KM_MAX_LINKS];
    km_graph graph;
} answer_check;

static km_code refuse_answer_cell(const answer_check *check, km_code code, int cell,
                                  const char *fault) {
    return KM_FAIL(check->context, code, "cell %s %s", km_cell_name(check->board, cell).text,
                   fault);
}

static km_code read_answer_cell(answer_check *check, int index, uint32_t symbol) {
    const km_tsunagi_cell *cell = &check->board->cell[index];
    const char *found =
        symbol < 0x80 ? memchr(km_pair_symbols, (int)symbol, check->board->pair_count) : NULL;
    check->owner[index] = found ? (uint8_t)(found - km_pair_symbols) : KM_NO_PAIR;
    if (cell->kind == KM_CELL_BLOCKED)
        return symbol == '#' ? KM_OK
                             : refuse_answer_cell(check, KM_WRONG_BLOCKED, index,
                                                  "is blocked, and must be #");
    if (cell->kind == KM_CELL_BRIDGE)
        return symbol == '+'
                   ? KM_OK
                   : refuse_answer_cell(check, KM_BRIDGE_MARK, index, "is a bridge, and must be +");
    if (!found)
        return refuse_answer_cell(check, KM_NO_LINE, index,
                                  "is on no line, and must have a pair's symbol");
    if (cell->pair == KM_NO_PAIR || cell->pair == check->owner[index]) return KM_OK;
    return refuse_answer_cell(check,
                              cell->kind == KM_CELL_STONE ? KM_WRONG_STONE : KM_WRONG_WAYPOINT,
                              index, "belongs to another pair than the one that it shows");
}

static km_code read_answer(answer_check *check, km_span answer) {
    int count = km_tsunagi_cell_count(check->board), length = 0;
    for (km_span rest = answer; rest.size; km_utf8_next(&rest)) length++;
    if (length != count)
        return KM_FAIL(check->context, KM_WRONG_LENGTH,
                       "the answer has %d characters, and the board %d cells", length, count);
    for (int cell = 0; cell < count; cell++)
        KM_TRY(read_answer_cell(check, cell, km_utf8_next(&answer)));
    return KM_OK;
}

static km_code check_crossings(const answer_check *check) {
    const km_tsunagi *board = check->board;
    const uint8_t *owner = check->owner;
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++) {
        if (board->cell[cell].kind != KM_CELL_BRIDGE) continue;
        int across = owner[cell - 1], down = owner[cell - board->side];
        if (across != owner[cell + 1] || down != owner[cell + board->side] || across == down ||
            across == KM_NO_PAIR || down == KM_NO_PAIR)
            return refuse_answer_cell(check, KM_BRIDGE_LANES, cell,
                                      "is a bridge, which two different lines must cross straight");
    }
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++)
        if (board->cell[cell].kind == KM_CELL_PORTAL &&
            owner[cell] != owner[board->cell[cell].partner])
            return refuse_answer_cell(check, KM_PORTAL_OWNERS, cell,
                                      "is a portal, whose two cells must show one pair");
    return KM_OK;
}

static void find_used_links(answer_check *check) {
    km_graph_build(&check->graph, check->board);
    for (int index = 0; index < check->graph.link_count; index++) {
        const km_graph_link *link = &check->graph.link[index];
        int owner = check->owner[link->end[0]];
        check->used[index] = check->owner[link->end[1]] == owner &&
                             (link->via_count < 2 || check->owner[link->via[0]] == owner);
    }
}

static km_code refuse_path(const answer_check *check, km_code code, int cell, const char *fault) {
    return KM_FAIL(check->context, code, "the line of pair \"%c\" %s %s",
                   km_pair_symbols[check->owner[cell]], fault,
                   km_cell_name(check->board, cell).text);
}

static km_code check_pair_path(const answer_check *check, int pair, km_paths *paths) {
    const km_tsunagi *board = check->board;
    bool reached[KM_TSUNAGI_CELLS];
    memset(reached, false, (size_t)km_tsunagi_cell_count(board));
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++) {
        if (check->owner[cell] != pair || !km_is_node(board, cell)) continue;
        int links = 0;
        for (int i = 0; i < check->graph.degree[cell]; i++)
            links += check->used[check->graph.at[cell][i]];
        if (links != (board->cell[cell].kind == KM_CELL_STONE ? 1 : 2))
            return refuse_path(check, KM_LINE_SHAPE, cell,
                               "breaks off, branches or runs beside itself at");
    }
    km_follow_links(&check->graph, board, check->used, pair, paths);
    for (int i = km_path_start(paths, pair); i < paths->end[pair]; i++)
        reached[paths->cell[i]] = true;
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++)
        if (check->owner[cell] == pair && !reached[cell])
            return refuse_path(check, KM_LINE_STRAY, cell, "does not reach");
    return KM_OK;
}

static km_code check_portal_use(const answer_check *check, const km_paths *paths) {
    bool passed[KM_TSUNAGI_CELLS] = {false};
    for (int i = 0; i < km_path_start(paths, check->board->pair_count); i++) {
        int cell = paths->cell[i];
        if (passed[cell] && check->board->cell[cell].kind == KM_CELL_PORTAL)
            return refuse_answer_cell(check, KM_PORTAL_USE, cell,
                                      "is a portal, which must be passed just once");
        passed[cell] = true;
    }
    return KM_OK;
}

static km_code check_answer_code(answer_check *check, km_span answer, km_paths *paths) {
    KM_TRY(read_answer(check, answer));
    KM_TRY(check_crossings(check));
    find_used_links(check);
    for (int pair = 0; pair < check->board->pair_count; pair++)
        KM_TRY(check_pair_path(check, pair, paths));
    return check_portal_use(check, paths);
}

km_code km_tsunagi_check(km_context *context, const km_tsunagi *board, km_span answer,
                         km_paths *paths) {
    KM_TRY(km_check_text_size(context, answer, KM_MAX_TEXT));
    answer_check *check = km_allocate(context, sizeof *check);
    if (!check) return KM_NO_MEMORY;
    check->context = context;
    check->board = board;
    km_code code = check_answer_code(check, answer, paths);
    km_release(context, check, sizeof *check);
    return code;
}
