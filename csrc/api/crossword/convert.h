/* The word game's own types, as arguments and as results. */
#ifndef KMB_CROSSWORD_CONVERT_H
#define KMB_CROSSWORD_CONVERT_H

#include "api/arguments.h"
#include "api/results.h"
#include "crossword/rules/packed.h"

/* A Lexicon, or the name of a built-in one. If it is left out: English, or NULL for the second. */
km_code kmb_arg_lexicon(kmb_call *call, int index, const km_lexicon **lexicon);
km_code kmb_arg_optional_lexicon(kmb_call *call, int index, const km_lexicon **lexicon);

/*
 * A tier's name, or a Lexicon. For the second the words are worked out in `block`, which has
 * kmb_vocabulary_room bytes; or if that is NULL, in memory that lasts until the call ends.
 */
#define KMB_VOCABULARY "vocabulary: Vocabulary | None = None"
size_t kmb_vocabulary_room(kmb_call *call, int index, const km_lexicon *lexicon);
km_code kmb_arg_vocabulary_in(kmb_call *call, int index, const km_lexicon *lexicon, void *block,
                              const km_vocabulary **words);

/* Of self's lexicon, until the call ends. */
static inline km_code kmb_arg_vocabulary(kmb_call *call, int index, const km_vocabulary **words) {
    return kmb_arg_vocabulary_in(call, index, call->self->lexicon, NULL, words);
}

/* One text of tiles, or a list of single tiles. */
km_code kmb_arg_tiles(kmb_call *call, int index, const km_lexicon *lexicon, km_tiles *tiles);
km_code kmb_part_tile(kmb_call *call, int index, kmb_value part, const km_lexicon *lexicon,
                      km_tile *tile);

km_code kmb_part_square(kmb_call *call, int index, const kmb_value parts[2], km_square *square);

km_code kmb_arg_grid(kmb_call *call, int index, km_grid *grid);

/* The options, from `index` on. */
#define KMB_SETTINGS_OPTIONS                                                                       \
    "*, hand_size: int = 7, level: Level = 'medium', length: Length = 'short', "                   \
    "lexicon: LexiconLike = 'english', double_set: bool = False, diagonals: bool = False, "        \
    "vocabulary: Tier | None = None, tiles: int | None = None, wilds: int | None = None"
km_code kmb_arg_settings(kmb_call *call, int index, km_settings *settings);

/* A seed, or a secret. */
#define KMB_SHUFFLE "seed: int | Secret"
km_code kmb_arg_shuffle(kmb_call *call, int index, km_shuffle *shuffle);

kmb_value kmb_tile(kmb_call *call, const km_lexicon *lexicon, km_tile tile);
kmb_value kmb_tiles(kmb_call *call, const km_lexicon *lexicon, const km_tile *tiles, int count);
kmb_value kmb_letters(kmb_call *call, const km_lexicon *lexicon, const km_tile *tiles, int count);
kmb_value kmb_words(kmb_call *call, const km_lexicon *lexicon, const km_word *words, int count);
kmb_value kmb_chosen_squares(kmb_call *call, const km_grid *grid, const bool *chosen); /* by cell */
kmb_value kmb_tier(kmb_call *call, km_tier tier); /* its name, or none */
kmb_value kmb_seed(kmb_call *call, bool seeded, uint32_t seed);

kmb_value kmb_lexicon(kmb_call *call, const km_lexicon *lexicon);
kmb_value kmb_settings(kmb_call *call, const km_settings *settings);
kmb_value kmb_grid(kmb_call *call, const km_grid *grid);
kmb_value kmb_verdict(kmb_call *call, const km_grid *grid, bool diagonals);
kmb_value kmb_deal(kmb_call *call, const km_deal *deal);
kmb_value kmb_game(kmb_call *call, const km_game *game);
kmb_value kmb_party(kmb_call *call, const km_party *party);

/* Self, unpacked. For a Party, the game is the one that the mover's tiles are in. */
static inline km_game *kmb_own_game(const kmb_call *call, km_game *game) {
    km_game_unpack(call->self->data, call->self->lexicon, game);
    return game;
}

static inline km_party *kmb_own_party(const kmb_call *call, km_party *party) {
    km_party_unpack(call->self->data, call->self->lexicon, party);
    return party;
}

/* The field `lexicon`, which every value of the word game has. */
kmb_value kmb_own_lexicon(kmb_call *call);
#define KMB_LEXICON_FIELD                                                                          \
    { "lexicon", "Lexicon", kmb_own_lexicon, "The lexicon that it is played with." }

#endif
