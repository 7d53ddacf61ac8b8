/* Tsunagi's Game. */
#include "api/moves.h"
#include "api/tsunagi/advice.h"
#include "tsunagi/descriptor.h"

const kmb_record kmb_check_record = {
    .name = "Check",
    .doc = "The pairs that are not joined, and how much is not filled.",
    .fields =
        (const kmb_member[]){{"unjoined", "tuple[int, ...]", NULL}, {"unfilled", "int", NULL}, {0}},
};

/* Self, without its undos. */
static km_tsunagi_game *own_play(const kmb_call *call, km_tsunagi_game *game) {
    km_tsunagi_game_unpack_head(call->self->data, game);
    return game;
}

static kmb_value play_check(kmb_call *call) {
    kmb_drawing own;
    const km_paths *paths = &kmb_own_drawing(call, &own)->drawing.paths;
    int unjoined[KM_MAX_PAIRS], count = 0;
    for (int pair = 0; pair < own.board.pair_count; pair++)
        if (!km_path_is_joined(&own.board, paths, pair)) unjoined[count++] = pair;
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++) kmb_set_item(call, list, i, kmb_ordinal(call, unjoined[i]));
    int unfilled = km_tsunagi_fill(&own.board) - km_paths_filled(&own.board, paths);
    return KMB_RECORD(call, &kmb_check_record, list, kmb_integer(call, unfilled));
}

static kmb_value play_lines(kmb_call *call) {
    kmb_drawing own;
    kmb_own_drawing(call, &own);
    return kmb_drawing_value(call, &own.board, &own.drawing);
}

static kmb_value play_strokes(kmb_call *call) {
    km_tsunagi_game game;
    return kmb_integer(call, own_play(call, &game)->strokes);
}

static kmb_value play_undos(kmb_call *call) {
    km_tsunagi_game game;
    return kmb_integer(call, own_play(call, &game)->undos);
}

static kmb_value play_blasted(kmb_call *call) {
    km_tsunagi_game game;
    own_play(call, &game);
    return kmb_board_squares(call, &game.board, game.blasted, game.blasted_count);
}

static kmb_value play_answer(kmb_call *call) {
    km_tsunagi_game game;
    if (!own_play(call, &game)->has_answer) return kmb_none(call);
    KMB_RETURN_WRITTEN(call, km_write_answer, &game.board, &game.answer);
}

static kmb_value play_hints(kmb_call *call) {
    km_tsunagi_game game;
    return kmb_boolean(call, own_play(call, &game)->hints);
}

static kmb_value play_hinted(kmb_call *call) {
    km_tsunagi_game game;
    return kmb_boolean(call, own_play(call, &game)->hinted);
}

static kmb_value strokes_or_none(kmb_call *call, int (*count)(const km_tsunagi_game *)) {
    km_tsunagi_game game;
    int strokes = count(own_play(call, &game));
    return strokes < 0 ? kmb_none(call) : kmb_integer(call, strokes);
}

static kmb_value play_strokes_left(kmb_call *call) {
    return strokes_or_none(call, km_tsunagi_strokes_left);
}

static kmb_value play_next_explosion(kmb_call *call) {
    return strokes_or_none(call, km_tsunagi_strokes_to_explosion);
}

static kmb_value play_explosions(kmb_call *call) {
    km_tsunagi_game game;
    return kmb_string(call, km_explosions_names[own_play(call, &game)->explosions]);
}

static kmb_value play_from_json(kmb_call *call) {
    return kmb_from_json(call, &kmb_tsunagi_game_class);
}

/* A long history on a large board is too much for the stack, and so may be that of a save. */
static kmb_value lend_play_room(kmb_call *call, const kmb_class *type, kmb_position_user use) {
    enum { USUAL_HISTORY = 16 << 10 };
    KM_TSUNAGI_ROOM(USUAL_HISTORY) usual;
    bool is_usual = call->self && call->self->type == type && call->self->size <= USUAL_HISTORY;
    void *room = is_usual ? &usual : kmb_scratch(call, km_tsunagi_game_size());
    return room ? use(call, type, room) : KMB_FAILED;
}

static kmb_play tsunagi_play = {
    .game = &km_tsunagi_descriptor, .lend_room = lend_play_room, .forgives = true};

static const kmb_field play_fields[] = {
    {"board", "Board", kmb_drawing_board, "The board."},
    {"lines", "Lines", play_lines, "The lines, with any stroke that is under way."},
    {"strokes", "int", play_strokes, "How many strokes have been counted."},
    {"strokes_left", "int | None", play_strokes_left, "How many more the limit allows, or none."},
    {"next_explosion", "int | None", play_next_explosion, "In how many strokes it comes, or none."},
    {"undos", "int", play_undos, "How many earlier positions are kept, up to 200."},
    {"solved", "bool", kmb_is_won,
     "Whether the lines solve the board, and match any answer given."},
    {"spent", "bool", kmb_is_lost, "Whether the strokes have run out with the board unsolved."},
    {"over", "bool", kmb_is_over, "Whether it is solved or spent."},
    {"blasted", "tuple[Square, ...]", play_blasted,
     "The squares lost to the last lift, until the next move."},
    {"answer", "str | None", play_answer, "The answer code that it was given, or none."},
    {"hints", "bool", play_hints, "Whether hints are allowed."},
    {"hinted", "bool", play_hinted,
     "Whether a hint has drawn a line. `undo` leaves it, and `restart` clears it."},
    {"explosions", "Explosions", play_explosions, "Whether explosions are on, soft or off."},
    {0},
};

static const kmb_method play_methods[] = {
    KMB_MOVES_AS_DATA("MoveName"),
    {"check", "", "Check", play_check, "What is left to do."},
    {"advice", "*, locale: str = 'en'", "Advice | None", kmb_tsunagi_advice,
     "A wrong line, or else the easiest way to go on; none once it is solved, or if no answer is "
     "found."},
    {"to_json", "", "str", kmb_as_json,
     "An exact save, with the history and any stroke under way."},
    {"to_text", "", "str", kmb_as_text, "The board and its lines as text."},
    {"to_svg", "", "str", kmb_as_svg, "The board and its lines as a picture."},
    {0},
};

const kmb_class kmb_tsunagi_game_class = {
    .name = "Game",
    .doc = "A Tsunagi board being played. Each move gives a new one.",
    .statics = (const kmb_method[]){{"from_json", "text: Document", "Game | Refusal",
                                     play_from_json, "Load a saved game."},
                                    {0}},
    .methods = play_methods,
    .play = &tsunagi_play,
    .fields = play_fields,
    .text = kmb_as_text,
};
