/* Game. */
#include "api/crossword/game.h"
#include "api/crossword/computer.h"
#include "api/crossword/solver.h"

kmb_value kmb_game_settings(kmb_call *call) {
    km_game game;
    return kmb_settings(call, &kmb_own_game(call, &game)->settings);
}

kmb_value kmb_game_seed(kmb_call *call) {
    km_game game;
    kmb_own_game(call, &game);
    return kmb_seed(call, game.seeded, game.seed);
}

kmb_value kmb_game_hand(kmb_call *call) {
    km_game game;
    kmb_own_game(call, &game);
    return kmb_tiles(call, game.settings.lexicon, game.hand.tile, game.hand.count);
}

kmb_value kmb_game_grid(kmb_call *call) {
    km_game game;
    return kmb_grid(call, &kmb_own_game(call, &game)->grid);
}

kmb_value kmb_game_left(kmb_call *call) {
    km_game game;
    return kmb_integer(call, km_game_left(kmb_own_game(call, &game)));
}

kmb_value kmb_game_trades(kmb_call *call) {
    km_game game;
    return kmb_integer(call, km_game_trades(kmb_own_game(call, &game)));
}

kmb_value kmb_game_unseen(kmb_call *call) {
    km_game game;
    km_tiles unseen = km_game_unseen(kmb_own_game(call, &game));
    return kmb_tiles(call, game.settings.lexicon, unseen.tile, unseen.count);
}

kmb_value kmb_game_returned(kmb_call *call) {
    km_game game;
    km_tiles returned = km_game_returned(kmb_own_game(call, &game));
    return kmb_tiles(call, game.settings.lexicon, returned.tile, returned.count);
}

static kmb_value game_shuffled(kmb_call *call) {
    km_shuffle shuffle;
    km_game game;
    KMB_TRY(kmb_arg_shuffle(call, 0, &shuffle));
    km_game_shuffle(kmb_own_game(call, &game), shuffle);
    return kmb_game(call, &game);
}

kmb_value kmb_game_verdict(kmb_call *call) {
    km_game game;
    kmb_own_game(call, &game);
    return kmb_verdict(call, &game.grid, game.settings.diagonals);
}

static kmb_value game_can_spell(kmb_call *call) {
    km_game game;
    return kmb_boolean(call, km_game_can_spell(kmb_own_game(call, &game)));
}

static kmb_value game_progress(kmb_call *call) {
    km_game game;
    KMB_RETURN_WRITTEN(call, km_write_progress, kmb_own_game(call, &game));
}

static kmb_value game_words_in_hand(kmb_call *call) {
    km_game game;
    km_word words[KM_WORDS_IN_HAND];
    const km_vocabulary *offered = km_settings_vocabulary(&kmb_own_game(call, &game)->settings);
    KMB_TRY(kmb_arg_vocabulary(call, 0, &offered));
    int count = km_words_in_hand(&game, offered, words);
    return kmb_words(call, game.settings.lexicon, words, count);
}

static kmb_value game_from_json(kmb_call *call) {
    return kmb_from_json(call, &kmb_game_class);
}

KMB_DEFINE_LENDER(lend_game_room, km_game)

static kmb_play game_play = {.game = &km_game_descriptor, .lend_room = lend_game_room};

static const kmb_field game_fields[] = {
    KMB_POSITION_FIELDS,
    {"finished", "bool", kmb_is_won, "Whether every tile is in one sound crossword."},
    {"progress", "str", game_progress, "The progress code, which Deal.start opens."},
    {"can_spell", "bool", game_can_spell, "Whether the hand holds a wild or a word."},
    {0},
};

static const kmb_method game_statics[] = {
    {"from_json", "text: Document, *, lexicon: LexiconLike | None = None", "Game | Refusal",
     game_from_json,
     "The game in a save. A given lexicon must be the save's, and a custom one must be given."},
    {0},
};

static const kmb_method game_methods[] = {
    KMB_MOVES_AS_DATA("MoveName"),
    {"shuffled", KMB_SHUFFLE, "Self | Refusal", game_shuffled,
     "The game with the tiles to come in a fresh order, returned ones still last, and no seed."},
    {"layings", "*, limit: int | None = None, " KMB_VOCABULARY, "tuple[Laying, ...] | Refusal",
     kmb_game_layings,
     "Every way to lay tiles in one row or column that leaves the table sound, most tiles first."},
    {"hint", "strength: Strength = 'expert', *, " KMB_VOCABULARY, "Hint | None", kmb_game_hint,
     "The step that a computer would take next, or none."},
    {"autoplay", "strength: Strength = 'expert', *, " KMB_VOCABULARY, "Self", kmb_game_autoplay,
     "The game when a computer has finished it, or is stuck."},
    {"words_in_hand", "*, " KMB_VOCABULARY, "tuple[str, ...]", game_words_in_hand,
     "Up to 40 words of the hand's plain tiles, longest first."},
    {"to_json", "*, elapsed_ms: float = 0", "str | Refusal", kmb_as_json,
     "The saved game, which the original reads too."},
    {"to_svg", "*, locale: str = 'en'", "str", kmb_as_svg, "The game as a picture."},
    {"to_text", "*, locale: str = 'en', elapsed_ms: float = 0", "str | Refusal", kmb_as_text,
     "The game as text for people."},
    {0},
};

const kmb_class kmb_game_class = {
    .name = "Game",
    .doc = "A game alone. Each move gives a new one.",
    .statics = game_statics,
    .methods = game_methods,
    .play = &game_play,
    .fields = game_fields,
    .text = kmb_as_text,
};
