/* The saved nonogram game. */
#include "base/document.h"
#include "base/fields.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "nonogram/read/readers.h"

enum { NONOGRAM_SAVE_FORMAT = 1 };

void km_nonogram_game_to_json(km_writer *out, const km_nonogram_game *game) {
    km_json_writer json = km_json_open_save(out, NONOGRAM_SAVE_FORMAT, "nonogram");
    km_json_open_string(&json, "puzzle");
    km_nonogram_write(out, &game->puzzle, KM_FORMAT_PATTERN);
    km_json_close_string(&json);
    km_json_open(&json, "cells", '[');
    for (int row = 0; row < game->cells.height; row++) {
        km_json_open_string(&json, NULL);
        km_cells_write(out, game->cells.row[row], game->cells.width);
        km_json_close_string(&json);
    }
    km_json_close(&json, ']');
    km_json_put_integer(&json, "mistakes", game->mistakes);
    km_json_close_save(&json);
}

static km_code read_saved_puzzle(km_context *context, km_json root, km_nonogram *puzzle) {
    enum { ID_ROOM = 4 * KM_MAX_NONOGRAM_SIDE * KM_MAX_NONOGRAM_SIDE };
    char *buffer = km_allocate(context, ID_ROOM);
    if (!buffer) return KM_NO_MEMORY;
    km_span id;
    km_code code = km_field_string(context, root, "puzzle", buffer, ID_ROOM, &id);
    if (code == KM_OK)
        code = km_within_field(context, "puzzle", km_read_pattern_line(context, id, puzzle));
    km_release(context, buffer, ID_ROOM);
    KM_TRY(code);
    return km_within_field(context, "puzzle", km_nonogram_check(context, puzzle));
}

static km_code read_saved_cells(km_context *context, km_json list, km_picture *cells) {
    int row = 0, length = 0;
    for (km_json item; km_json_next_item(&list, &item); row++) {
        char text[KM_MAX_NONOGRAM_SIDE];
        km_writer out = {text, sizeof text, 0};
        if (km_json_type_of(item) == KM_JSON_STRING) km_json_string(item, &out);
        if (row == cells->height || out.size != (size_t)cells->width) break;
        KM_TRY(km_cells_read(context, (km_span){text, out.size}, &cells->row[row], &length));
        if (length != cells->width) break;
        if (row + 1 == cells->height && list.size <= 1) return KM_OK;
    }
    return KM_FAIL(context, KM_BAD_SAVE, "it must be %d strings of %d cells", cells->height,
                   cells->width);
}

static km_code check_saved_givens(km_context *context, const km_nonogram_game *game) {
    for (int row = 0; row < game->cells.height; row++) {
        km_cells given = game->puzzle.givens.row[row], saved = game->cells.row[row];
        if (km_wide_any(km_cells_known(km_cells_beyond(given, saved))))
            return KM_FAIL(context, KM_BAD_SAVE, "row %d changes a given cell", row);
    }
    return KM_OK;
}

static km_code read_saved_nonogram(km_context *context, km_span text, void *result) {
    km_nonogram_game *game = result;
    km_nonogram puzzle;
    km_json root, cells;
    KM_TRY(km_parse_save(context, text, NONOGRAM_SAVE_FORMAT, "nonogram", &root));
    KM_TRY(read_saved_puzzle(context, root, &puzzle));
    km_code code = km_nonogram_start(context, &puzzle, game);
    KM_TRY(code == KM_NO_ANSWER ? km_within_field(context, "puzzle", code) : code);
    KM_TRY(km_field(context, root, "cells", KM_JSON_ARRAY, &cells));
    KM_TRY(km_within_field(context, "cells", read_saved_cells(context, cells, &game->cells)));
    KM_TRY(km_within_field(context, "cells", check_saved_givens(context, game)));
    return km_field_uint32(context, root, "mistakes", &game->mistakes);
}

km_code km_nonogram_game_from_json(km_context *context, km_span bytes, km_nonogram_game *game) {
    return km_read_document(context, bytes, KM_MAX_TEXT, read_saved_nonogram, game);
}
