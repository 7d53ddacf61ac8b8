#include "crossword/rules/unseen.h"

#include "base/random.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"
#include "port/bits.h"

km_tiles km_sorted_tiles(const km_tiles *tiles) {
    km_tiles sorted = {0};
    uint16_t copies[KM_BLANK + 1] = {0};
    for (int i = 0; i < tiles->count; i++) copies[tiles->tile[i]]++;
    for (int tile = 0; tile <= KM_BLANK; tile++)
        while (copies[tile]--) km_hand_add(&sorted, (km_tile)tile);
    return sorted;
}

km_tiles km_game_unseen(const km_game *game) {
    km_tiles rest = km_supply_rest(&game->supply);
    return km_sorted_tiles(&rest);
}

km_tiles km_game_returned(const km_game *game) {
    km_tiles returned = {(uint16_t)km_min(km_game_trades(game), km_game_left(game)), {0}};
    memcpy(returned.tile, game->supply.tile + game->supply.count - returned.count, returned.count);
    return returned;
}

/* FROZEN: a key gives the same order for ever. */
void km_shuffle_by_key(uint8_t *items, int count, km_hash_key key) {
    for (int last = count - 1; last > 0; last--) {
        int other = (int)(km_siphash_number(key, (uint64_t)last) % (uint64_t)(last + 1));
        uint8_t held = items[last];
        items[last] = items[other];
        items[other] = held;
    }
}

/* FROZEN, with the order of km_sorted_tiles: a seed or a secret gives the same shuffle for ever. */
void km_shuffle_tiles(km_tiles *tiles, km_shuffle shuffle) {
    km_hash_key key = {{km_eight_bytes(shuffle.secret), km_eight_bytes(shuffle.secret + 8)}};
    km_random random = {shuffle.seed, 0};
    if (shuffle.is_secret)
        km_shuffle_by_key(tiles->tile, tiles->count, key);
    else
        KM_SHUFFLE(&random, km_tile, tiles->tile, tiles->count);
}

/* Everyone knows that the returned tiles come last. */
static km_tiles unreturned_rest(const km_game *game) {
    km_tiles rest = km_supply_rest(&game->supply);
    rest.count = (uint16_t)(rest.count - km_game_returned(game).count);
    return rest;
}

static km_tiles shuffled_afresh(km_tiles tiles, km_shuffle shuffle) {
    tiles = km_sorted_tiles(&tiles);
    km_shuffle_tiles(&tiles, shuffle);
    return tiles;
}

void km_deal_shuffle(km_deal *deal, km_shuffle shuffle) {
    deal->bag = shuffled_afresh(deal->bag, shuffle);
    deal->seeded = false;
    deal->seed = 0;
    km_grid_clear(&deal->solution, deal->settings.lexicon);
}

void km_game_shuffle(km_game *game, km_shuffle shuffle) {
    km_tiles rest = shuffled_afresh(unreturned_rest(game), shuffle),
             returned = km_game_returned(game);
    km_game_restock(game, &rest, &returned);
}

void km_party_shuffle(km_party *party, km_shuffle shuffle) {
    km_game *game = &party->game;
    km_tiles rest = shuffled_afresh(unreturned_rest(game), shuffle),
             returned = km_game_returned(game);
    km_party_restock(party, &rest, &returned);
    game->seeded = false;
    game->seed = 0;
}

/* FROZEN: released progress codes of such games show no returned tile. */
void km_party_game(const km_party *party, km_game *game) {
    km_tiles rest = km_supply_rest(&party->game.supply);
    km_game_copy(game, &party->game);
    km_game_restock(game, &rest, &(km_tiles){0});
}

km_tiles km_hidden_tiles(const km_party *party, int seat) {
    km_tiles hidden = unreturned_rest(&party->game);
    for (int rival = 0; rival < party->standing.seat_count; rival++) {
        km_tiles hand = km_party_hand(party, rival);
        for (int at = 0; rival != seat && at < hand.count; at++)
            km_hand_add(&hidden, hand.tile[at]);
    }
    for (int i = 0; i < hidden.count; i++)
        if (km_tile_is_wild(hidden.tile[i])) hidden.tile[i] = KM_BLANK;
    return km_sorted_tiles(&hidden);
}
