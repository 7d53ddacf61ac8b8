/* The word game's readers: JSON, tile and grid text, codes, and saves. */
#include "fuzz.h"

#include "base/document.h"
#include "base/json.h"
#include "crossword/rules/packed.h"
#include "kumimoji/daily.h"

#include <math.h>

static void round_trip_grid(const km_grid *grid) {
    km_grid back;
    km_grid_encode(fresh(), grid);
    REQUIRE(km_grid_decode(CONTEXT, grid->lexicon, written(), &back) == KM_OK);
    REQUIRE(km_grid_move_to(CONTEXT, &back, (km_square){grid->top, grid->left}) == KM_OK);
    REQUIRE(ALIKE(km_grid_pack, grid, &back));
    km_grid_to_text(fresh(), grid);
    km_grid_to_svg(fresh(), grid, grid->count % 2, true);
}

void round_trip_game(const km_game *game) {
    km_game back;
    km_game_to_json(fresh(), game, 0);
    REQUIRE(km_game_from_json(CONTEXT, written(), game->settings.lexicon, &back) == KM_OK);
    REQUIRE(ALIKE(km_game_pack, game, &back));
    km_game_to_text(fresh(), game, KM_LOCALE_JA, 0);
}

void round_trip_party(const km_party *party) {
    km_party back;
    km_party_to_json(fresh(), party);
    REQUIRE(km_party_from_json(CONTEXT, written(), party->game.settings.lexicon, &back) == KM_OK);
    REQUIRE(ALIKE(km_party_pack, party, &back));
    km_party_to_text(fresh(), party, KM_LOCALE_EN);
    REQUIRE(km_check_text(CONTEXT, written()) == KM_OK);
}

static void walk_json(km_json value) {
    km_json_type type = km_json_type_of(value);
    if (type == KM_JSON_NUMBER) REQUIRE(!isnan(km_json_number(value)));
    if (type == KM_JSON_OBJECT) walk_json(km_json_member(value, "a"));
    if (type == KM_JSON_STRING) {
        km_json_string(value, fresh());
        REQUIRE(km_check_text(CONTEXT, written()) == KM_OK);
    }
    if (type == KM_JSON_ARRAY)
        for (km_json item; km_json_next_item(&value, &item);) walk_json(item);
}

static km_code read_any_json(km_context *context, km_span text, void *unused) {
    km_json root;
    (void)unused;
    KM_TRY(km_json_parse(context, text, &root));
    walk_json(root);
    return KM_OK;
}

static void try_tile_text(const km_lexicon *lexicon, km_span text) {
    km_tiles tiles, back;
    km_tile tile;
    km_lexicon_has_text(lexicon, text);
    accepted(km_tile_read(CONTEXT, lexicon, text, &tile));
    if (!accepted(km_tiles_read(CONTEXT, lexicon, text, &tiles))) return;
    km_writer *out = fresh();
    for (int i = 0; i < tiles.count; i++) km_write_tile(out, lexicon, tiles.tile[i]);
    REQUIRE(km_tiles_read(CONTEXT, lexicon, written(), &back) == KM_OK);
    REQUIRE(ALIKE(km_tiles_pack, &tiles, &back));
}

/* A byte for the lexicon, then text for every reader of free text. */
void fuzz_text(km_span input) {
    const km_lexicon *lexicon = take_lexicon(&input);
    km_grid grid;
    km_seat seat;
    km_locale locale;
    km_label label;
    uint32_t seed;
    accepted(km_read_document(CONTEXT, input, KM_MAX_TEXT, read_any_json, NULL));
    try_tile_text(lexicon, input);
    if (accepted(km_grid_from_text(CONTEXT, lexicon, input, &grid))) round_trip_grid(&grid);
    if (accepted(km_person_seat(CONTEXT, input, &seat)))
        REQUIRE(km_check_text(CONTEXT, (km_span){seat.name, seat.name_size}) == KM_OK);
    accepted(km_daily_seed(CONTEXT, input, &seed));
    accepted(km_locale_read(CONTEXT, input, &locale));
    accepted(km_check_override(CONTEXT, km_span_of("title"), input, &label));
}

/* A byte for the deal, then a grid code or a progress code. */
void fuzz_codes(km_span input) {
    km_deal deal;
    km_grid grid;
    km_game game, back;
    take_deal(&input, &deal);
    if (accepted(km_grid_decode(CONTEXT, deal.settings.lexicon, input, &grid)))
        round_trip_grid(&grid);
    accepted(km_check_code(CONTEXT, &deal, input, &grid));
    if (!accepted(km_game_open(CONTEXT, &deal, input, &game))) return;
    km_write_progress(fresh(), &game);
    REQUIRE(km_game_open(CONTEXT, &deal, written(), &back) == KM_OK);
    /* A code keeps the grid's shape, and not where it lay. */
    km_square corner = {game.grid.top, game.grid.left};
    REQUIRE(km_grid_move_to(CONTEXT, &back.grid, corner) == KM_OK);
    REQUIRE(ALIKE(km_game_pack, &game, &back));
}

/* A party that loads is played on, by moves made of its own last bytes. */
static void try_save(km_span input, const km_lexicon *lexicon) {
    km_game game;
    km_party party;
    if (accepted(km_game_from_json(CONTEXT, input, lexicon, &game))) round_trip_game(&game);
    if (!accepted(km_party_from_json(CONTEXT, input, lexicon, &party))) return;
    round_trip_party(&party);
    km_span moves = {input.data + input.size - 16, 16};
    while (moves.size) play_party_move(&moves, &party, true);
    round_trip_party(&party);
}

/* A saved game or party, of a built-in lexicon or of the custom one. */
void fuzz_saves(km_span input) {
    double elapsed_ms;
    if (accepted(km_saved_elapsed(CONTEXT, input, &elapsed_ms))) REQUIRE(elapsed_ms >= 0);
    try_save(input, NULL);
    try_save(input, custom_lexicon());
}
