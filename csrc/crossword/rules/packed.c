#include "crossword/rules/packed.h"

#include "base/pack.h"

/* All but the lexicon lie together, with no padding between them. */
enum {
    SETTINGS_NUMBERS = offsetof(km_settings, hand_size),
    SETTINGS_NUMBERS_SIZE = offsetof(km_settings, tier) + 1 - SETTINGS_NUMBERS
};
_Static_assert(SETTINGS_NUMBERS_SIZE == 3 * sizeof(uint16_t) + 6, "no padding");

uint8_t *km_settings_pack(uint8_t *out, const km_settings *settings) {
    return km_put(out, (const char *)settings + SETTINGS_NUMBERS, SETTINGS_NUMBERS_SIZE);
}

const uint8_t *km_settings_unpack(const uint8_t *in, const km_lexicon *lexicon,
                                  km_settings *settings) {
    settings->lexicon = lexicon;
    return km_get(in, (char *)settings + SETTINGS_NUMBERS, SETTINGS_NUMBERS_SIZE);
}

/* A grid's numbers, from `top` to `count`, lie together with no padding between them. */
enum {
    GRID_NUMBERS = offsetof(km_grid, top),
    GRID_NUMBERS_SIZE = offsetof(km_grid, opaque) - GRID_NUMBERS
};
_Static_assert(GRID_NUMBERS_SIZE == 2 * sizeof(int32_t) + 3 * sizeof(uint16_t), "no padding");

uint8_t *km_grid_pack(uint8_t *out, const km_grid *grid) {
    out = km_put(out, (const char *)grid + GRID_NUMBERS,
                 GRID_NUMBERS_SIZE + sizeof(uint16_t) * grid->count);
    return km_put(out, grid->tile, grid->count);
}

const uint8_t *km_grid_unpack(const uint8_t *in, const km_lexicon *lexicon, km_grid *grid) {
    uint16_t count;
    KM_GET(in + offsetof(km_grid, count) - GRID_NUMBERS, count);
    grid->lexicon = lexicon;
    in = km_get(in, (char *)grid + GRID_NUMBERS, GRID_NUMBERS_SIZE + sizeof(uint16_t) * count);
    return km_get(in, grid->tile, count);
}

size_t km_holdings_packed_size(const km_tiles *hand, const km_grid *grid) {
    return sizeof hand->count + hand->count + GRID_NUMBERS_SIZE +
           (sizeof(uint16_t) + sizeof(km_tile)) * grid->count;
}

uint8_t *km_verdict_pack(uint8_t *out, const km_grid *grid, const km_verdict *verdict) {
    out = km_grid_pack(out, grid);
    *out++ = verdict->diagonals;
    *out++ = verdict->sound;
    *out++ = verdict->undecided;
    *out++ = verdict->resolved;
    return km_put(km_put(out, verdict->mark, grid->count), verdict->tile, grid->count);
}

const uint8_t *km_verdict_unpack(const uint8_t *in, const km_lexicon *lexicon, km_grid *grid,
                                 km_verdict *verdict) {
    in = km_grid_unpack(in, lexicon, grid);
    verdict->diagonals = *in++;
    verdict->sound = *in++;
    verdict->undecided = *in++;
    verdict->resolved = *in++;
    return km_get(km_get(in, verdict->mark, grid->count), verdict->tile, grid->count);
}

uint8_t *km_tiles_pack(uint8_t *out, const km_tiles *tiles) {
    return km_put(KM_PUT(out, tiles->count), tiles->tile, tiles->count);
}

const uint8_t *km_tiles_unpack(const uint8_t *in, km_tiles *tiles) {
    in = KM_GET(in, tiles->count);
    return km_get(in, tiles->tile, tiles->count);
}

uint8_t *km_deal_pack(uint8_t *out, const km_deal *deal) {
    out = km_settings_pack(out, &deal->settings);
    out = KM_PUT(KM_PUT(out, deal->seeded), deal->seed);
    return km_grid_pack(km_tiles_pack(out, &deal->bag), &deal->solution);
}

const uint8_t *km_deal_unpack(const uint8_t *in, const km_lexicon *lexicon, km_deal *deal) {
    in = km_settings_unpack(in, lexicon, &deal->settings);
    in = KM_GET(KM_GET(in, deal->seeded), deal->seed);
    return km_grid_unpack(km_tiles_unpack(in, &deal->bag), lexicon, &deal->solution);
}

uint8_t *km_game_pack(uint8_t *out, const km_game *game) {
    out = km_settings_pack(out, &game->settings);
    out = KM_PUT(KM_PUT(out, game->seeded), game->seed);
    out = km_put(km_put(out, &game->supply, offsetof(km_supply, tile)), game->supply.tile,
                 game->supply.count);
    return km_grid_pack(km_tiles_pack(out, &game->hand), &game->grid);
}

const uint8_t *km_game_unpack(const uint8_t *in, const km_lexicon *lexicon, km_game *game) {
    in = km_settings_unpack(in, lexicon, &game->settings);
    in = KM_GET(KM_GET(in, game->seeded), game->seed);
    in = km_get(in, &game->supply, offsetof(km_supply, tile));
    in = km_get(in, game->supply.tile, game->supply.count);
    return km_grid_unpack(km_tiles_unpack(in, &game->hand), lexicon, &game->grid);
}

static size_t game_packed_size(const km_game *game) {
    return SETTINGS_NUMBERS_SIZE + sizeof game->seeded + sizeof game->seed +
           offsetof(km_supply, tile) + game->supply.count +
           km_holdings_packed_size(&game->hand, &game->grid);
}

_Static_assert(sizeof(km_standing) == 12 + 4 * sizeof(km_seats), "no padding");
_Static_assert(KM_STORED_ENDS_SIZE + KM_STORED_ROOM <= sizeof((km_party *)0)->opaque,
               "the players must fit");

uint8_t *km_party_pack(uint8_t *out, const km_party *party) {
    out = KM_PUT(km_game_pack(out, &party->game), party->standing);
    out = km_put(out, KM_STORED_ENDS(party), KM_STORED_ENDS_SIZE);
    return km_put(km_tiles_pack(out, &party->start_table), KM_STORED(party), km_stored_size(party));
}

const uint8_t *km_party_unpack(const uint8_t *in, const km_lexicon *lexicon, km_party *party) {
    in = KM_GET(km_game_unpack(in, lexicon, &party->game), party->standing);
    in = km_get(in, KM_STORED_ENDS(party), KM_STORED_ENDS_SIZE);
    return km_get(km_tiles_unpack(in, &party->start_table), KM_STORED(party),
                  km_stored_size(party));
}

size_t km_party_packed_size(const km_party *party) {
    return game_packed_size(&party->game) + sizeof party->standing + KM_STORED_ENDS_SIZE +
           sizeof party->start_table.count + party->start_table.count + km_stored_size(party);
}
