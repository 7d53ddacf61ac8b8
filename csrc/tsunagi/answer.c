/*
 * Answer codes that the checker refuses, though a solver gives them. One in which a path runs
 * beside itself does not say which way the path goes, and Numberlink's may leave cells empty.
 */
#include "base/memory.h"
#include "base/slices.h"
#include "tsunagi/solver.h"

typedef struct {
    km_tsunagi pinned;
    km_tsunagi_solution solution;
    char code[KM_TSUNAGI_CELLS];
} answer_search;

/* Every empty cell becomes a waypoint of the pair that it shows. The checker has read each. */
static km_code find_paths_shown(km_context *context, answer_search *search, const km_tsunagi *board,
                                km_span answer, bool *found) {
    km_tsunagi_copy(&search->pinned, board);
    for (int index = 0; index < km_tsunagi_cell_count(board); index++) {
        km_tsunagi_cell *cell = &search->pinned.cell[index];
        if (cell->kind != KM_CELL_EMPTY) continue;
        cell->kind = KM_CELL_WAYPOINT;
        cell->pair = (uint8_t)(strchr(km_pair_symbols, answer.data[index]) - km_pair_symbols);
    }
    KM_TRY(km_tsunagi_solve_frozen(context, &search->pinned, &search->solution));
    for (int i = 0; i < search->solution.answers.found && !*found; i++) {
        km_paths *paths = &search->solution.paths[0];
        if (i) *paths = search->solution.paths[i];
        km_write_answer(&(km_writer){search->code, sizeof search->code, 0}, board, paths);
        *found = memcmp(search->code, answer.data, answer.size) == 0;
    }
    return KM_OK;
}

km_code km_tsunagi_read_answer(km_context *context, const km_tsunagi *board, km_span answer,
                               km_paths *paths) {
    km_code checked = km_tsunagi_check(context, board, answer, paths);
    if (checked != KM_LINE_SHAPE) return checked;
    answer_search *search = km_allocate(context, sizeof *search);
    if (!search) return KM_NO_MEMORY;
    bool found = false;
    km_code code = find_paths_shown(context, search, board, answer, &found);
    if (found) km_paths_copy(board, paths, &search->solution.paths[0]);
    km_release(context, search, sizeof *search);
    return code != KM_OK || found ? code : checked;
}

/* The empty cells are taken as blocked. */
static km_code check_with_gaps(km_context *context, const km_tsunagi *board, km_span answer,
                               km_paths *paths) {
    answer_search *search = km_allocate(context, sizeof *search);
    if (!search) return KM_NO_MEMORY;
    km_tsunagi_copy(&search->pinned, board);
    memcpy(search->code, answer.data, answer.size);
    for (size_t index = 0; index < answer.size; index++) {
        if (search->code[index] != '.' || board->cell[index].kind != KM_CELL_EMPTY) continue;
        search->code[index] = '#';
        search->pinned.cell[index].kind = KM_CELL_BLOCKED;
    }
    km_code code =
        km_tsunagi_check(context, &search->pinned, (km_span){search->code, answer.size}, paths);
    km_release(context, search, sizeof *search);
    return code;
}

km_code km_tsunagi_read_any_answer(km_context *context, const km_tsunagi *board, km_span answer,
                                   km_paths *paths) {
    km_code read = km_tsunagi_read_answer(context, board, answer, paths);
    if (read != KM_NO_LINE || answer.size != (size_t)km_tsunagi_cell_count(board)) return read;
    km_context quiet = km_lasting_context(context);
    km_code code = check_with_gaps(&quiet, board, answer, paths);
    if (code == KM_NO_MEMORY) return KM_FAIL(context, code, "%s", quiet.message);
    return code == KM_OK ? KM_OK : read;
}
