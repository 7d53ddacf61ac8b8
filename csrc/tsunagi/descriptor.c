#include "tsunagi/descriptor.h"

#include "kumimoji/tsunagi_text.h"
#include "tsunagi/packed.h"

// clang-format off
static const km_move_row tsunagi_moves[] = {
    [KM_TSUNAGI_PRESS] = {"press", "row: int, col: int", {KM_OPERAND_SQUARE},
        "Begin a stroke, on a stone or a line."},
    [KM_TSUNAGI_DRAG] = {"drag_finger", "row: int, col: int", {KM_OPERAND_SQUARE},
        "Follow a finger, through portals too."},
    [KM_TSUNAGI_LIFT] = {"lift", "", {KM_NO_OPERAND},
        "End the stroke, and count it if it changed the lines."},
    [KM_TSUNAGI_UNDO] = {"undo", "", {KM_NO_OPERAND},
        "Bring back the lines before the last change. No stroke is refunded, and an explosion "
        "empties the history."},
    [KM_TSUNAGI_RESTART] = {"restart", "", {KM_NO_OPERAND},
        "Clear the lines and the count of strokes. `undo` brings the lines back."},
    [KM_TSUNAGI_HINT] = {"hint", "", {KM_NO_OPERAND},
        "Draw one more line of the answer, for no stroke. It needs `hints`."},
    [KM_TSUNAGI_CANCEL] = {"cancel", "", {KM_NO_OPERAND},
        "Give up the stroke: the lines are as before its press, and nothing is counted."},
};
// clang-format on

static km_code apply_to_tsunagi(km_context *context, void *game, const km_move *move) {
    km_square square = move->square;
    switch (move->kind) {
    case KM_TSUNAGI_PRESS: return km_tsunagi_press(context, game, square.row, square.col);
    case KM_TSUNAGI_DRAG: return km_tsunagi_drag_finger(context, game, square.row, square.col);
    case KM_TSUNAGI_LIFT: return km_tsunagi_lift(context, game);
    case KM_TSUNAGI_UNDO: return km_tsunagi_undo(context, game);
    case KM_TSUNAGI_RESTART: return km_tsunagi_restart(context, game);
    case KM_TSUNAGI_CANCEL: return km_tsunagi_cancel(context, game);
    default: return km_tsunagi_hint(context, game);
    }
}

static km_status status_of_tsunagi(const void *game) {
    if (km_tsunagi_is_solved(game)) return KM_WON;
    return km_tsunagi_is_spent(game) ? KM_LOST : KM_PLAYING;
}

static uint8_t *pack_tsunagi(uint8_t *out, const void *game) {
    return km_tsunagi_game_pack(out, game);
}

static void unpack_tsunagi(const uint8_t *in, const struct km_lexicon *lexicon, void *game) {
    (void)lexicon;
    km_tsunagi_game_unpack(in, game);
}

static size_t packed_size_of_tsunagi(const void *game) {
    return km_tsunagi_game_packed_size(game);
}

static km_code load_tsunagi(km_context *context, km_span bytes, const struct km_lexicon *lexicon,
                            void *game) {
    (void)lexicon;
    return km_tsunagi_game_from_json(context, bytes, game);
}

static void save_tsunagi(km_writer *out, const void *game, km_display display) {
    (void)display;
    km_tsunagi_game_to_json(out, game);
}

static void print_tsunagi(km_writer *out, const void *game, km_display display) {
    (void)display;
    km_tsunagi_to_text(out, km_tsunagi_game_board(game), &km_tsunagi_game_drawing(game)->paths);
}

static void picture_tsunagi(km_writer *out, const void *game, km_display display) {
    (void)display;
    km_tsunagi_to_svg(out, km_tsunagi_game_board(game), &km_tsunagi_game_drawing(game)->paths);
}

const km_descriptor km_tsunagi_descriptor = {
    .moves = tsunagi_moves,
    .move_count = sizeof tsunagi_moves / sizeof *tsunagi_moves,
    .saved_as = "tsunagi",
    .apply = apply_to_tsunagi,
    .status = status_of_tsunagi,
    .pack = pack_tsunagi,
    .unpack = unpack_tsunagi,
    .packed_size = packed_size_of_tsunagi,
    .from_json = load_tsunagi,
    .to_json = save_tsunagi,
    .to_text = print_tsunagi,
    .to_svg = picture_tsunagi,
};
