#include "tsunagi/packed.h"

#include "base/pack.h"

/* A board's first fields are single bytes, and are copied together. */
enum { BOARD_HEAD_SIZE = offsetof(km_tsunagi, strokes) + 1 };

_Static_assert(sizeof(km_tsunagi_cell) == 6, "cells are copied whole, so they can have no padding");

uint8_t *km_tsunagi_pack(uint8_t *out, const km_tsunagi *board) {
    out = km_put(out, board, BOARD_HEAD_SIZE);
    out = km_put(out, board->first_stone, sizeof(uint16_t) * board->pair_count);
    return km_put(out, board->cell, sizeof(km_tsunagi_cell) * (size_t)km_tsunagi_cell_count(board));
}

const uint8_t *km_tsunagi_unpack(const uint8_t *in, km_tsunagi *board) {
    in = km_get(in, board, BOARD_HEAD_SIZE);
    in = km_get(in, board->first_stone, sizeof(uint16_t) * board->pair_count);
    return km_get(in, board->cell, sizeof(km_tsunagi_cell) * (size_t)km_tsunagi_cell_count(board));
}

static uint8_t *pack_drawn_paths(uint8_t *out, const km_tsunagi *board, const km_paths *paths) {
    out = km_put(out, paths->end, board->pair_count * sizeof *paths->end);
    return km_put(out, paths->cell, (size_t)km_paths_size(board, paths) * sizeof *paths->cell);
}

static const uint8_t *unpack_drawn_paths(const uint8_t *in, const km_tsunagi *board,
                                         km_paths *paths) {
    in = km_get(in, paths->end, board->pair_count * sizeof *paths->end);
    return km_get(in, paths->cell, (size_t)km_paths_size(board, paths) * sizeof *paths->cell);
}

uint8_t *km_drawing_pack(uint8_t *out, const km_tsunagi *board, const km_drawing *drawing) {
    out = pack_drawn_paths(km_tsunagi_pack(out, board), board, &drawing->paths);
    *out++ = drawing->pair;
    out = KM_PUT(out, drawing->reach_rows);
    return KM_PUT(out, drawing->reach_cols);
}

const uint8_t *km_drawing_unpack(const uint8_t *in, km_tsunagi *board, km_drawing *drawing) {
    in = unpack_drawn_paths(km_tsunagi_unpack(in, board), board, &drawing->paths);
    drawing->pair = *in++;
    in = KM_GET(in, drawing->reach_rows);
    return KM_GET(in, drawing->reach_cols);
}

static uint8_t *pack_all_but_undos(uint8_t *out, const km_tsunagi_game *game) {
    out = km_drawing_pack(out, &game->board, &game->drawing);
    out = pack_drawn_paths(out, &game->board, &game->settled);
    out = pack_drawn_paths(out, &game->board, &game->answer);
    *out++ = game->has_answer;
    *out++ = game->hints;
    *out++ = game->hinted;
    *out++ = game->explosions;
    *out++ = game->undos;
    out = KM_PUT(out, game->strokes);
    out = KM_PUT(out, game->blasted_count);
    return km_put(out, game->blasted, game->blasted_count * sizeof *game->blasted);
}

static size_t undo_stack_size(const km_tsunagi_game *game) {
    return game->undos * km_kept_packed_size(&game->board);
}

size_t km_tsunagi_game_packed_size(const km_tsunagi_game *game) {
    enum { LOOSE_BYTES = 16 }; /* the drawing's pair and reach, and the game's flags and counts */
    const km_tsunagi *board = &game->board;
    int numbers = 4 * board->pair_count + km_paths_size(board, &game->drawing.paths) +
                  km_paths_size(board, &game->settled) + km_paths_size(board, &game->answer) +
                  game->blasted_count;
    return BOARD_HEAD_SIZE + sizeof(km_tsunagi_cell) * (size_t)km_tsunagi_cell_count(board) +
           sizeof(uint16_t) * (size_t)numbers + LOOSE_BYTES + undo_stack_size(game);
}

uint8_t *km_tsunagi_game_pack(uint8_t *out, const km_tsunagi_game *game) {
    return km_put(pack_all_but_undos(out, game), game->undo, undo_stack_size(game));
}

const uint8_t *km_tsunagi_game_unpack_head(const uint8_t *in, km_tsunagi_game *game) {
    in = km_drawing_unpack(in, &game->board, &game->drawing);
    in = unpack_drawn_paths(in, &game->board, &game->settled);
    in = unpack_drawn_paths(in, &game->board, &game->answer);
    game->has_answer = *in++;
    game->hints = *in++;
    game->hinted = *in++;
    game->explosions = *in++;
    game->undos = *in++;
    in = KM_GET(in, game->strokes);
    in = KM_GET(in, game->blasted_count);
    return km_get(in, game->blasted, game->blasted_count * sizeof *game->blasted);
}

const uint8_t *km_tsunagi_game_unpack(const uint8_t *in, km_tsunagi_game *game) {
    in = km_tsunagi_game_unpack_head(in, game);
    return km_get(in, game->undo, undo_stack_size(game));
}
