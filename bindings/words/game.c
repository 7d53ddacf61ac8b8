/* Game. */
#include "kumimoji/formats.h"
#include "words/moves.h"

static const km_game *own_game(const kmb_call *call, km_game *game) {
    km_game_unpack(call->self->data, call->self->lexicon, game);
    return game;
}

static kmb_value game_settings(kmb_call *call) {
    km_game game;
    return kmb_settings(call, &own_game(call, &game)->settings);
}

static kmb_value game_seed(kmb_call *call) {
    km_game game;
    own_game(call, &game);
    return kmb_seed(call, game.seeded, game.seed);
}

static kmb_value game_hand(kmb_call *call) {
    km_game game;
    own_game(call, &game);
    return kmb_tiles(call, game.settings.lexicon, game.hand.tile, game.hand.count);
}

static kmb_value game_grid(kmb_call *call) {
    km_game game;
    return kmb_grid(call, &own_game(call, &game)->grid);
}

static kmb_value game_left(kmb_call *call) {
    km_game game;
    return kmb_integer(call, km_game_left(own_game(call, &game)));
}

static kmb_value game_verdict(kmb_call *call) {
    km_game game;
    own_game(call, &game);
    return kmb_verdict(call, &game.grid, game.settings.diagonals);
}

static kmb_value game_finished(kmb_call *call) {
    km_game game;
    return kmb_boolean(call, km_game_finished(own_game(call, &game)));
}

static kmb_value game_can_spell(kmb_call *call) {
    km_game game;
    return kmb_boolean(call, km_game_can_spell(own_game(call, &game)));
}

static kmb_value game_progress(kmb_call *call) {
    km_game game;
    KMB_RETURN_WRITTEN(call, km_write_progress, own_game(call, &game));
}

static kmb_value game_words_in_hand(kmb_call *call) {
    km_game game;
    km_word words[KM_WORDS_IN_HAND];
    int count = km_words_in_hand(own_game(call, &game), words);
    return kmb_words(call, game.settings.lexicon, words, count);
}

static km_code read_elapsed(kmb_call *call, int index, double *elapsed_ms) {
    *elapsed_ms = 0;
    KM_TRY(kmb_arg_number(call, index, elapsed_ms));
    return km_check_elapsed(&call->context, *elapsed_ms);
}

static kmb_value game_to_json(kmb_call *call) {
    km_game game;
    double elapsed_ms;
    KMB_TRY(read_elapsed(call, 0, &elapsed_ms));
    KMB_RETURN_WRITTEN(call, km_game_to_json, own_game(call, &game), elapsed_ms);
}

static kmb_value game_from_json(kmb_call *call) {
    const km_lexicon *lexicon;
    km_span text;
    km_game game;
    KMB_TRY(kmb_arg_document(call, 0, &text));
    KMB_TRY(kmb_arg_optional_lexicon(call, 1, &lexicon));
    KMB_TRY_LONG(call, km_game_from_json(&call->context, text, lexicon, &game));
    return kmb_game(call, &game);
}

static kmb_value game_to_text(kmb_call *call) {
    km_game game;
    km_locale locale;
    double elapsed_ms;
    KMB_TRY(kmb_arg_locale(call, 0, &locale));
    KMB_TRY(read_elapsed(call, 1, &elapsed_ms));
    KMB_RETURN_WRITTEN(call, km_game_to_text, own_game(call, &game), locale, elapsed_ms);
}

static kmb_value game_text(kmb_call *call) {
    km_game game;
    KMB_RETURN_WRITTEN(call, km_game_to_text, own_game(call, &game), KM_LOCALE_EN, 0);
}

static const kmb_field game_fields[] = {
    {"settings", game_settings, "The settings that it is played with."},
    KMB_LEXICON_FIELD,
    {"seed", game_seed, "The seed, or none for a bag of one's own."},
    {"hand", game_hand, "The tiles in hand, in order."},
    {"grid", game_grid, "The table."},
    {"left", game_left, "How many tiles are still to come."},
    {"verdict", game_verdict, "What the judge says of the table."},
    {"finished", game_finished, "Whether every tile is in one sound crossword."},
    {"progress", game_progress, "The progress code, which Deal.start opens."},
    {"can_spell", game_can_spell, "Whether the hand holds a wild or a word."},
    {0},
};

static const kmb_method game_statics[] = {
    {"from_json", "text, *, lexicon=None", game_from_json, "Load a saved game."},
    {0},
};

static const kmb_method game_methods[] = {
    {"apply", "name, *args", kmb_apply, "Make the move of that name."},
    {"can", "name, *args", kmb_can, "Whether that move would be accepted."},
    {"refusal", "name, *args", kmb_refusal, "The code that would refuse that move, or none."},
    {"words_in_hand", "", game_words_in_hand,
     "Up to 40 words of the hand's plain tiles, longest first."},
    {"to_json", "*, elapsed_ms=0", game_to_json, "The saved game, which the original reads too."},
    {"to_text", "*, locale='en', elapsed_ms=0", game_to_text, "The game as text for people."},
    {0},
};

const kmb_class kmb_game_class = {
    .name = "Game",
    .doc = "A game alone. Each move gives a new one.",
    .statics = game_statics,
    .methods = game_methods,
    .moves = kmb_move_methods,
    .move_count = KMB_GAME_MOVE_COUNT,
    .fields = game_fields,
    .text = game_text,
};
