/*
 * The saved Tsunagi game. "lines" and "undo" hold kept-lines codes. That code cannot show a path
 * that ends on a bridge, so a "stroke" under way has its own paths, as lists of cells.
 */
#include "base/document.h"
#include "base/fields.h"
#include "base/json_writer.h"
#include "tsunagi/drawing.h"
#include "tsunagi/game.h"

enum { TSUNAGI_SAVE_FORMAT = 1 };

static void put_kept_paths(km_json_writer *json, const char *key, const km_tsunagi *board,
                           const km_paths *paths) {
    km_json_open_string(json, key);
    km_kept_encode(json->out, board, paths);
    km_json_close_string(json);
}

static void put_cell_numbers(km_json_writer *json, const char *key, const uint16_t *cells,
                             int count) {
    km_json_open(json, key, '[');
    for (int i = 0; i < count; i++) km_json_put_integer(json, NULL, cells[i]);
    km_json_close(json, ']');
}

static void put_tsunagi_setup(km_json_writer *json, const km_tsunagi_game *game) {
    km_json_put_integer(json, "size", game->board.side);
    km_json_open_string(json, "layout");
    km_tsunagi_encode(json->out, &game->board);
    km_json_close_string(json);
    if (game->has_answer) {
        km_json_open_string(json, "answer");
        km_write_answer(json->out, &game->board, &game->answer);
        km_json_close_string(json);
    } else {
        km_json_put_null(json, "answer");
    }
    km_json_put_boolean(json, "hints", game->hints);
    km_json_put_string(json, "explosions", km_span_of(km_explosions_names[game->explosions]));
}

static void put_undo_stack(km_json_writer *json, const km_tsunagi_game *game) {
    km_paths paths;
    km_json_open(json, "undo", '[');
    for (size_t i = 0; i < game->undos; i++) {
        km_kept_unpack(game->undo + i * km_kept_packed_size(&game->board), &game->board, &paths);
        put_kept_paths(json, NULL, &game->board, &paths);
    }
    km_json_close(json, ']');
}

static void put_open_stroke(km_json_writer *json, const km_tsunagi *board,
                            const km_drawing *drawing) {
    km_json_open(json, "stroke", '{');
    km_json_put_integer(json, "pair", drawing->pair);
    km_json_put_integer(json, "reach_rows", drawing->reach_rows);
    km_json_put_integer(json, "reach_cols", drawing->reach_cols);
    km_json_open(json, "paths", '[');
    for (int pair = 0; pair < board->pair_count; pair++)
        put_cell_numbers(json, NULL, km_path_cells(&drawing->paths, pair),
                         km_path_size(&drawing->paths, pair));
    km_json_close(json, ']');
    km_json_close(json, '}');
}

void km_tsunagi_game_to_json(km_writer *out, const km_tsunagi_game *game) {
    km_json_writer json = km_json_open_save(out, TSUNAGI_SAVE_FORMAT, "tsunagi");
    put_tsunagi_setup(&json, game);
    km_json_put_integer(&json, "strokes", game->strokes);
    if (game->hinted) km_json_put_boolean(&json, "hinted", true);
    put_kept_paths(&json, "lines", &game->board, &game->settled);
    put_undo_stack(&json, game);
    put_cell_numbers(&json, "blasted", game->blasted, game->blasted_count);
    if (game->drawing.pair == KM_NO_PAIR)
        km_json_put_null(&json, "stroke");
    else
        put_open_stroke(&json, &game->board, &game->drawing);
    km_json_close_save(&json);
}

KM_NOINLINE static km_code read_saved_layout(km_context *context, km_json root, km_tsunagi *board) {
    char buffer[KM_LAYOUT_CODE_ROOM];
    km_span code;
    int side;
    KM_TRY(km_field_int(context, root, "size", 1, KM_MAX_TSUNAGI_SIDE, &side));
    KM_TRY(km_field_string(context, root, "layout", buffer, sizeof buffer, &code));
    return km_within_field(context, "layout", km_tsunagi_decode(context, code, side, board));
}

static km_code read_tsunagi_setup(km_context *context, km_json root, km_tsunagi_game *game) {
    char buffer[KM_TSUNAGI_CELLS];
    km_tsunagi board;
    km_span answer;
    bool hints, has_answer = !km_field_is_null(root, "answer");
    int explosions;
    KM_TRY(read_saved_layout(context, root, &board));
    if (has_answer)
        KM_TRY(km_field_string(context, root, "answer", buffer, sizeof buffer, &answer));
    KM_TRY(km_field_boolean(context, root, "hints", &hints));
    KM_TRY(km_field_choice(context, root, "explosions", km_explosions_names, &explosions));
    return km_within_field(context, "answer",
                           km_tsunagi_start(context, &board, has_answer ? &answer : NULL, hints,
                                            (km_explosions)explosions, game));
}

static km_code read_kept_string(km_context *context, km_json string, const km_tsunagi *board,
                                km_paths *paths) {
    char buffer[KM_TSUNAGI_CELLS];
    km_writer out = {buffer, sizeof buffer, 0};
    if (km_json_type_of(string) == KM_JSON_STRING) km_json_string(string, &out);
    if (out.size == (size_t)km_tsunagi_cell_count(board))
        return km_kept_decode(context, board, (km_span){buffer, out.size}, paths);
    return KM_FAIL(context, KM_BAD_SAVE, "kept lines must be a string of %d characters",
                   km_tsunagi_cell_count(board));
}

static km_code read_undo_stack(km_context *context, km_json list, km_tsunagi_game *game) {
    km_paths paths;
    for (km_json item; km_json_next_item(&list, &item);) {
        if (game->undos == KM_MAX_UNDOS)
            return KM_FAIL(context, KM_BAD_SAVE, "it holds at most %d entries", KM_MAX_UNDOS);
        KM_TRY(read_kept_string(context, item, &game->board, &paths));
        km_push_undo(game, &paths);
    }
    return KM_OK;
}

/* Adds to the `count` that are in `cells`, which has room for each cell of a board twice. */
static km_code read_cell_numbers(km_context *context, km_json list, const char *key,
                                 const km_tsunagi *board, uint16_t *cells, uint16_t *count) {
    int cell, cell_count = km_tsunagi_cell_count(board);
    if (km_json_type_of(list) != KM_JSON_ARRAY)
        return KM_FAIL(context, KM_BAD_SAVE, "\"%s\" must give its cells as an array", key);
    for (km_json item; km_json_next_item(&list, &item);) {
        if (*count == 2 * cell_count)
            return KM_FAIL(context, KM_BAD_SAVE, "\"%s\" has more cells than the board", key);
        KM_TRY(km_item_int(context, item, key, 0, cell_count - 1, &cell));
        cells[(*count)++] = (uint16_t)cell;
    }
    return KM_OK;
}

static km_code read_stroke_paths(km_context *context, km_json list, const km_tsunagi *board,
                                 km_paths *paths) {
    km_json item;
    uint16_t count = 0;
    int pair = 0;
    while (pair < board->pair_count && km_json_next_item(&list, &item)) {
        KM_TRY(read_cell_numbers(context, item, "paths", board, paths->cell, &count));
        paths->end[pair++] = count;
    }
    if (pair < board->pair_count || km_json_next_item(&list, &item))
        return KM_FAIL(context, KM_BAD_SAVE, "\"paths\" must have one line for each of %d pairs",
                       board->pair_count);
    return km_check_drawable(context, board, paths);
}

static km_code read_open_stroke(km_context *context, km_json stroke, km_tsunagi_game *game) {
    km_json paths;
    int pair, rows, cols, furthest = game->board.wrap ? game->board.side - 1 : KM_MAX_REACH;
    if (km_tsunagi_is_over(game) || game->blasted_count)
        return KM_FAIL(context, KM_BAD_SAVE, "it must be null if the game is over or just blasted");
    KM_TRY(km_field_int(context, stroke, "pair", 0, game->board.pair_count - 1, &pair));
    KM_TRY(km_field_int(context, stroke, "reach_rows", -furthest, furthest, &rows));
    KM_TRY(km_field_int(context, stroke, "reach_cols", -furthest, furthest, &cols));
    KM_TRY(km_field(context, stroke, "paths", KM_JSON_ARRAY, &paths));
    KM_TRY(read_stroke_paths(context, paths, &game->board, &game->drawing.paths));
    if (!km_path_size(&game->drawing.paths, pair))
        return KM_FAIL(context, KM_BAD_SAVE, "the pair being drawn has no line");
    game->drawing.pair = (uint8_t)pair;
    game->drawing.reach_rows = (int16_t)rows;
    game->drawing.reach_cols = (int16_t)cols;
    return KM_OK;
}

static km_code read_saved_strokes(km_context *context, km_json root, km_tsunagi_game *game) {
    KM_TRY(km_field_uint32(context, root, "strokes", &game->strokes));
    if (!game->board.strokes || game->strokes <= game->board.strokes) return KM_OK;
    return KM_FAIL(context, KM_BAD_SAVE, "\"strokes\" is past the board's limit of %d",
                   game->board.strokes);
}

static km_code read_saved_tsunagi(km_context *context, km_span text, void *result) {
    km_tsunagi_game *game = result;
    km_json root, value;
    KM_TRY(km_parse_save(context, text, TSUNAGI_SAVE_FORMAT, "tsunagi", &root));
    KM_TRY(read_tsunagi_setup(context, root, game));
    KM_TRY(read_saved_strokes(context, root, game));
    if (km_has_field(root, "hinted"))
        KM_TRY(km_field_boolean(context, root, "hinted", &game->hinted));
    KM_TRY(km_field(context, root, "lines", KM_JSON_STRING, &value));
    KM_TRY(km_within_field(context, "lines",
                           read_kept_string(context, value, &game->board, &game->settled)));
    km_drawing_start(&game->drawing, &game->settled);
    KM_TRY(km_field(context, root, "undo", KM_JSON_ARRAY, &value));
    KM_TRY(km_within_field(context, "undo", read_undo_stack(context, value, game)));
    KM_TRY(km_field(context, root, "blasted", KM_JSON_ARRAY, &value));
    KM_TRY(read_cell_numbers(context, value, "blasted", &game->board, game->blasted,
                             &game->blasted_count));
    if (km_field_is_null(root, "stroke")) return KM_OK;
    KM_TRY(km_field(context, root, "stroke", KM_JSON_OBJECT, &value));
    return km_within_field(context, "stroke", read_open_stroke(context, value, game));
}

km_code km_tsunagi_game_from_json(km_context *context, km_span bytes, km_tsunagi_game *game) {
    return km_read_document(context, bytes, KM_MAX_TEXT, read_saved_tsunagi, game);
}
