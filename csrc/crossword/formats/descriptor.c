#include "crossword/formats/descriptor.h"

#include "crossword/formats/move_table.h"
#include "crossword/rules/packed.h"
#include "kumimoji/formats.h"

_Static_assert((int)KM_PACKED_ROOM <= (int)KM_USUAL_PACKED_ROOM, "no packed_size is needed");

static km_code apply_to_game(km_context *context, void *game, const km_move *move) {
    return km_game_apply(context, game, move);
}

static km_status status_of_game(const void *game) {
    return km_game_finished(game) ? KM_WON : KM_PLAYING;
}

static uint8_t *pack_game(uint8_t *out, const void *game) {
    return km_game_pack(out, game);
}

static void unpack_game(const uint8_t *in, const km_lexicon *lexicon, void *game) {
    km_game_unpack(in, lexicon, game);
}

static const km_lexicon *lexicon_of_game(const void *game) {
    return ((const km_game *)game)->settings.lexicon;
}

static km_code load_game(km_context *context, km_span bytes, const km_lexicon *lexicon,
                         void *game) {
    return km_game_from_json(context, bytes, lexicon, game);
}

static void save_game(km_writer *out, const void *game, km_display display) {
    km_game_to_json(out, game, display.elapsed_ms);
}

static void print_game(km_writer *out, const void *game, km_display display) {
    km_game_to_text(out, game, display.locale, display.elapsed_ms);
}

static void picture_game(km_writer *out, const void *game, km_display display) {
    km_game_to_svg(out, game, display.locale);
}

const km_descriptor km_game_descriptor = {
    KM_WORD_GAME_MOVES(KM_END_TURN), .saved_as = "kumimoji", .apply = apply_to_game,
    .status = status_of_game,        .pack = pack_game,      .unpack = unpack_game,
    .lexicon = lexicon_of_game,      .from_json = load_game, .to_json = save_game,
    .to_text = print_game,           .to_svg = picture_game,
};

static km_code apply_to_party(km_context *context, void *party, const km_move *move) {
    return km_party_apply(context, party, move);
}

static km_status status_of_party(const void *party) {
    return ((const km_party *)party)->standing.ending == KM_NOT_ENDED ? KM_PLAYING : KM_WON;
}

static uint8_t *pack_party(uint8_t *out, const void *party) {
    return km_party_pack(out, party);
}

static void unpack_party(const uint8_t *in, const km_lexicon *lexicon, void *party) {
    km_party_unpack(in, lexicon, party);
}

const km_lexicon *km_lexicon_of_party(const void *party) {
    return ((const km_party *)party)->game.settings.lexicon;
}

static km_code load_party(km_context *context, km_span bytes, const km_lexicon *lexicon,
                          void *party) {
    return km_party_from_json(context, bytes, lexicon, party);
}

static void save_party(km_writer *out, const void *party, km_display display) {
    (void)display;
    km_party_to_json(out, party);
}

static void print_party(km_writer *out, const void *party, km_display display) {
    km_party_to_text(out, party, display.locale);
}

static void picture_party(km_writer *out, const void *party, km_display display) {
    km_party_to_svg(out, party, display.locale);
}

const km_descriptor km_party_descriptor = {
    KM_WORD_GAME_MOVES(KM_FINISH), .apply = apply_to_party,
    .status = status_of_party,     .pack = pack_party,
    .unpack = unpack_party,        .lexicon = km_lexicon_of_party,
    .from_json = load_party,       .to_json = save_party,
    .to_text = print_party,        .to_svg = picture_party,
};
