/* Reading a saved party, which may come from a stranger. */
#include "kumimoji/formats.h"

#include "base/document.h"
#include "crossword/formats/party_fields.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"

#include <math.h>

/* The original's parties may be seeded by a clock, and it uses a seed modulo 2^32. */
static km_code read_party_seed(km_context *context, km_json settings, uint32_t *seed) {
    km_json found;
    KM_TRY(km_field(context, settings, "seed", KM_JSON_NUMBER, &found));
    double number = km_json_number(found);
    if (number < 0 || number >= 0x1p53 || number != floor(number))
        return km_field_uint32(context, settings, "seed", seed);
    *seed = (uint32_t)(uint64_t)number;
    return KM_OK;
}

static km_code read_party_settings(km_context *context, km_json root, km_json ext, int format,
                                   const km_lexicon *lexicon, km_party *party) {
    km_game *game = &party->game;
    km_json object;
    KM_TRY(km_field(context, root, "settings", KM_JSON_OBJECT, &object));
    KM_TRY(km_read_settings(context, object, ext, format, lexicon, &game->settings));
    KM_TRY(read_party_seed(context, object, &game->seed));
    KM_TRY(km_field_optional_boolean(context, object, "diagonals", &game->settings.diagonals));
    game->seeded = true;
    KM_TRY(km_field_optional_boolean(context, ext, "seeded", &game->seeded));
    if (!game->seeded) game->seed = 0;
    return km_field_boolean(context, object, "hints", &party->standing.hints);
}

static km_code read_party_supply(km_context *context, km_json root, km_game *game) {
    char buffer[KM_MAX_CODES_TEXT];
    km_span returned;
    km_tiles bag;
    int taken;
    KM_TRY(km_field_tiles(context, root, "bag", game->settings.lexicon, &bag));
    KM_TRY(km_field_string(context, root, "returned", buffer, sizeof buffer, &returned));
    KM_TRY(km_field_int(context, root, "taken", 0, KM_MAX_SUPPLY, &taken));
    km_supply_begin(&game->supply, &bag);
    if (km_supply_restore(context, &game->supply, game->settings.lexicon, returned, taken) == KM_OK)
        return KM_OK;
    return KM_WRAP(context, KM_BAD_SAVE, "\"returned\" and \"taken\"");
}

static km_code read_saved_players(km_context *context, km_json list, km_json ext_list, int format,
                                  km_party *party) {
    const km_lexicon *lexicon = party->game.settings.lexicon;
    km_tally held = {{0}};
    km_player player;
    km_json item, ext;
    for (int seat = 0, total = 0; km_json_next_item(&list, &item); seat++) {
        if (!km_json_next_item(&ext_list, &ext)) ext = (km_json){NULL, 0};
        if (km_read_seated_table(context, item, ext, format, lexicon, &player) != KM_OK ||
            km_field_tiles(context, item, "hand", lexicon, &player.hand) != KM_OK ||
            km_add_saved_player(context, party, &player, &total) != KM_OK)
            return KM_WRAP(context, KM_BAD_SAVE, "seat %d", seat);
        km_tally_add(&held, player.hand.tile, player.hand.count, 1);
        km_tally_add(&held, player.grid.tile, player.grid.count, 1);
    }
    if (party->standing.seat_count == 0) return KM_FAIL(context, KM_BAD_SAVE, "there are none");
    return km_supply_check_held(context, &party->game.supply, lexicon, &held);
}

typedef struct {
    const km_lexicon *lexicon;
    km_party *party;
} party_reading;

static km_code read_party_state(km_context *context, km_json root, km_json ext, int format,
                                km_party *party) {
    km_json players, ext_players = {NULL, 0};
    KM_TRY(read_party_supply(context, root, &party->game));
    KM_TRY(km_field(context, root, "players", KM_JSON_ARRAY, &players));
    if (km_has_field(ext, "players"))
        KM_TRY(km_field(context, ext, "players", KM_JSON_ARRAY, &ext_players));
    KM_TRY(km_within_field(context, "players",
                           read_saved_players(context, players, ext_players, format, party)));
    return km_read_standing(context, root, party);
}

static km_code read_saved_party(km_context *context, km_span text, void *result) {
    const party_reading *reading = result;
    km_json root, ext;
    int format;
    KM_TRY(km_json_parse(context, text, &root));
    if (km_has_field(root, "progress") && !km_has_field(root, "v"))
        return KM_FAIL(context, KM_BAD_SAVE, "this is a saved game, not a saved party");
    if (km_has_field(root, "game") && !km_has_field(root, "v"))
        return KM_FAIL(context, KM_BAD_SAVE,
                       "this is a save of another kind, not a saved party: see its \"game\"");
    KM_TRY(km_field_format(context, root, "v", KM_NEWEST_FORMAT));
    KM_TRY(km_field_int(context, root, "v", KM_FIRST_FORMAT, KM_NEWEST_FORMAT, &format));
    KM_TRY(km_read_ext(context, root, &ext));
    km_party_clear(reading->party);
    KM_TRY(read_party_settings(context, root, ext, format, reading->lexicon, reading->party));
    KM_TRY(read_party_state(context, root, ext, format, reading->party));
    return km_check_format(context, format, km_party_format(reading->party));
}

km_code km_party_from_json(km_context *context, km_span text, const km_lexicon *lexicon,
                           km_party *party) {
    party_reading reading = {lexicon, party};
    return km_read_document(context, text, KM_MAX_TEXT, read_saved_party, &reading);
}
