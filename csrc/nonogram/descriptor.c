#include "nonogram/descriptor.h"

#include "nonogram/packed.h"

_Static_assert((int)KM_NONOGRAM_PACKED_ROOM <= (int)KM_USUAL_PACKED_ROOM,
               "no packed_size is needed");

/* The kind of a move on one cell is its action. */
enum { NONOGRAM_DRAG = KM_ACTION_CLEAR + 1 };

// clang-format off
static const km_move_row nonogram_moves[] = {
    [KM_ACTION_FILL] = {"fill", "row: int, col: int", {KM_OPERAND_SQUARE}, "Fill a cell."},
    [KM_ACTION_MARK] = {"mark", "row: int, col: int", {KM_OPERAND_SQUARE}, "Mark a cell as blank."},
    [KM_ACTION_CLEAR] = {"clear", "row: int, col: int", {KM_OPERAND_SQUARE},
        "Make a cell untouched again."},
    [NONOGRAM_DRAG] = {"drag", "action: Action, row: int, col: int, to_row: int, to_col: int",
        {KM_OPERAND_CHOICE, KM_OPERAND_SQUARE, KM_OPERAND_TARGET},
        "Fill, mark or clear along a row or column, both ends included."},
};
// clang-format on

static km_code apply_to_nonogram(km_context *context, void *game, const km_move *move) {
    km_nonogram_cell from = {move->square.row, move->square.col};
    km_nonogram_cell to = {move->target.row, move->target.col};
    return move->kind == NONOGRAM_DRAG
               ? km_nonogram_drag(context, game, (km_nonogram_action)move->choice, from, to)
               : km_nonogram_act(context, game, (km_nonogram_action)move->kind, from);
}

static km_status status_of_nonogram(const void *game) {
    return km_nonogram_is_solved(game) ? KM_WON : KM_PLAYING;
}

static uint8_t *pack_nonogram(uint8_t *out, const void *game) {
    return km_nonogram_game_pack(out, game);
}

static void unpack_nonogram(const uint8_t *in, const struct km_lexicon *lexicon, void *game) {
    (void)lexicon;
    km_nonogram_game_unpack(in, game);
}

static km_code load_nonogram(km_context *context, km_span bytes, const struct km_lexicon *lexicon,
                             void *game) {
    (void)lexicon;
    return km_nonogram_game_from_json(context, bytes, game);
}

static void save_nonogram(km_writer *out, const void *game, km_display display) {
    (void)display;
    km_nonogram_game_to_json(out, game);
}

static void print_nonogram(km_writer *out, const void *position, km_display display) {
    (void)display;
    const km_nonogram_game *game = position;
    km_nonogram_to_text(out, &game->puzzle, &game->cells);
}

static void picture_nonogram(km_writer *out, const void *position, km_display display) {
    (void)display;
    const km_nonogram_game *game = position;
    km_nonogram_to_svg(out, &game->puzzle, &game->cells);
}

const km_descriptor km_nonogram_descriptor = {
    .moves = nonogram_moves,
    .move_count = sizeof nonogram_moves / sizeof *nonogram_moves,
    .choices = km_nonogram_action_names,
    .saved_as = "nonogram",
    .apply = apply_to_nonogram,
    .status = status_of_nonogram,
    .pack = pack_nonogram,
    .unpack = unpack_nonogram,
    .from_json = load_nonogram,
    .to_json = save_nonogram,
    .to_text = print_nonogram,
    .to_svg = picture_nonogram,
};
