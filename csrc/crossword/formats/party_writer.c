/* Writing a saved party. */
#include "kumimoji/formats.h"

#include "crossword/formats/party_fields.h"
#include "crossword/rules/seats.h"

static void put_party_settings(km_json_writer *json, const km_party *party) {
    const km_settings *settings = &party->game.settings;
    km_json_open(json, "settings", '{');
    km_put_seeded_settings(json, &party->game);
    km_put_party_options(json, settings);
    km_json_put_boolean(json, "hints", party->standing.hints);
    km_json_close(json, '}');
}

static bool has_unusual_strength(const km_player *player) {
    return player->seat.strength != KM_PERSON && player->seat.strength != KM_CLASSIC;
}

static void put_player(km_json_writer *json, const km_player *player) {
    km_json_put_string(json, "name", (km_span){player->seat.name, player->seat.name_size});
    km_put_codes(json, "hand", player->grid.lexicon, player->hand.tile, player->hand.count);
    km_put_seated_table(json, player);
    if (player->seat.strength != KM_PERSON) km_json_put_boolean(json, "computer", true);
    km_put_tier(json, player->seat.tier);
}

static void put_player_ext(km_json_writer *json, const km_player *player) {
    km_put_corner(json, &player->grid);
    if (has_unusual_strength(player))
        km_json_put_string(json, "strength", km_span_of(km_strength_names[player->seat.strength]));
}

/* Gives whether any player needs a part in "ext". */
static bool put_players(km_json_writer *json, const km_party *party,
                        void (*put)(km_json_writer *, const km_player *)) {
    bool needs_ext = false;
    km_json_open(json, "players", '[');
    for (int seat = 0; seat < party->standing.seat_count; seat++) {
        km_player player;
        km_party_player(party, seat, &player);
        km_json_open(json, NULL, '{');
        put(json, &player);
        km_json_close(json, '}');
        needs_ext |= km_needs_corner(&player.grid) || has_unusual_strength(&player);
    }
    km_json_close(json, ']');
    return needs_ext;
}

static void put_party_ext(km_json_writer *json, const km_party *party, bool for_players) {
    const km_lexicon *lexicon = party->game.settings.lexicon;
    if (!for_players && party->game.seeded && km_lexicon_language(lexicon) != KM_CUSTOM) return;
    km_json_open(json, "ext", '{');
    if (!party->game.seeded) km_json_put_boolean(json, "seeded", false);
    km_put_fingerprint(json, lexicon);
    if (for_players) put_players(json, party, put_player_ext);
    km_json_close(json, '}');
}

void km_party_to_json(km_writer *out, const km_party *party) {
    const km_supply *supply = &party->game.supply;
    const km_lexicon *lexicon = party->game.settings.lexicon;
    km_json_writer json = {.out = out};
    km_json_open(&json, NULL, '{');
    km_json_put_integer(&json, "v", km_party_format(party));
    put_party_settings(&json, party);
    km_put_codes(&json, "bag", lexicon, supply->tile, supply->bag_count);
    km_put_codes(&json, "returned", lexicon, supply->tile + supply->bag_count,
                 supply->count - supply->bag_count);
    km_json_put_integer(&json, "taken", supply->taken);
    km_put_standing(&json, party);
    put_party_ext(&json, party, put_players(&json, party, put_player));
    km_json_close(&json, '}');
}
