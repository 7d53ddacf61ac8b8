#include "crossword/rules/supply.h"

#include "lexicon/tile_text.h"

void km_supply_begin(km_supply *supply, const km_tiles *bag) {
    supply->bag_count = supply->count = bag->count;
    supply->taken = 0;
    memcpy(supply->tile, bag->tile, bag->count);
}

km_code km_supply_restore(km_context *context, km_supply *supply, const km_lexicon *lexicon,
                          km_span returned, int taken) {
    uint16_t count;
    if (km_read_codes(context, lexicon, returned, supply->tile + supply->count,
                      KM_MAX_SUPPLY - supply->count, &count) != KM_OK)
        return KM_WRAP(context, KM_BAD_PROGRESS, "the returned tiles");
    supply->count = (uint16_t)(supply->count + count);
    if (taken > supply->count)
        return KM_FAIL(context, KM_BAD_PROGRESS, "%d tiles are taken, but the line has only %d",
                       taken, supply->count);
    supply->taken = (uint16_t)taken;
    /* Each trade still to come lengthens the supply by one, and leaves two fewer to take. */
    if (supply->count + (supply->count - taken - 1) / 2 > KM_MAX_SUPPLY)
        return KM_FAIL(
            context, KM_BAD_PROGRESS,
            "more tiles are returned than trades could have given, for a line of at most %d",
            KM_MAX_SUPPLY);
    return KM_OK;
}

km_code km_supply_check_held(km_context *context, const km_supply *supply,
                             const km_lexicon *lexicon, const km_tally *held) {
    km_tally due = km_tally_of(supply->tile, supply->taken);
    km_tally_add(&due, supply->tile + supply->bag_count, supply->count - supply->bag_count, -1);
    for (int family = 0; family < KM_FAMILIES; family++)
        if (held->of[family] != due.of[family])
            return KM_FAIL(context, KM_BAD_PROGRESS,
                           "%d of %s are held, but the tiles taken and not returned have %d",
                           held->of[family], km_quote_family(lexicon, family).text, due.of[family]);
    return KM_OK;
}

static void append_tiles(km_tiles *tiles, const km_tile *more, int count) {
    memcpy(tiles->tile + tiles->count, more, (size_t)count);
    tiles->count = (uint16_t)(tiles->count + count);
}

km_tiles km_supply_rest(const km_supply *supply) {
    km_tiles rest = {0};
    append_tiles(&rest, supply->tile + supply->taken, supply->count - supply->taken);
    return rest;
}

void km_add_holdings(km_tiles *tiles, const km_tiles *hand, const km_grid *grid) {
    append_tiles(tiles, hand->tile, hand->count);
    append_tiles(tiles, grid->tile, grid->count);
}

/* A returned tile was once taken from the bag too. */
void km_supply_restock(km_supply *supply, const km_tiles *held, const km_tiles *rest,
                       const km_tiles *returned) {
    km_tiles bag = *held;
    append_tiles(&bag, returned->tile, returned->count);
    append_tiles(&bag, rest->tile, rest->count);
    km_supply_begin(supply, &bag);
    supply->taken = (uint16_t)(held->count + returned->count);
    memcpy(supply->tile + supply->count, returned->tile, returned->count);
    supply->count = (uint16_t)(supply->count + returned->count);
}

void km_game_restock(km_game *game, const km_tiles *rest, const km_tiles *returned) {
    km_tiles held = {0};
    km_add_holdings(&held, &game->hand, &game->grid);
    km_supply_restock(&game->supply, &held, rest, returned);
    game->seeded = false;
    game->seed = 0;
}

km_tally km_game_held(const km_game *game) {
    km_tally held = km_tally_of(game->hand.tile, game->hand.count);
    km_tally_add(&held, game->grid.tile, game->grid.count, 1);
    return held;
}
