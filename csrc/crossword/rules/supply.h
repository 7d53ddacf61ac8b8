/* The supply of tiles, and the hand that they go to. */
#ifndef KM_CROSSWORD_RULES_SUPPLY_H
#define KM_CROSSWORD_RULES_SUPPLY_H

#include "kumimoji/game.h"

enum { KM_TRADE_TAKES = 3 };

static inline void km_hand_add(km_tiles *hand, km_tile tile) {
    hand->tile[hand->count++] = tile;
}

static inline km_tile km_hand_remove(km_tiles *hand, int at) {
    km_tile tile = hand->tile[at];
    memmove(hand->tile + at, hand->tile + at + 1, (size_t)(--hand->count - at));
    return tile;
}

/* There must be that many left. */
static inline void km_supply_deal(km_supply *supply, km_tiles *hand, int count) {
    while (count-- > 0) km_hand_add(hand, supply->tile[supply->taken++]);
}

void km_supply_begin(km_supply *supply, const km_tiles *bag);

/* Adds the returned tiles of a save, as codes, to a supply that was just begun, and sets `taken`.
 */
km_code km_supply_restore(km_context *context, km_supply *supply, const km_lexicon *lexicon,
                          km_span returned, int taken);

/* KM_BAD_PROGRESS unless `held` is, by family, the tiles taken less the tiles returned. */
km_code km_supply_check_held(km_context *context, const km_supply *supply,
                             const km_lexicon *lexicon, const km_tally *held);

/* The tiles still to come, in order. */
km_tiles km_supply_rest(const km_supply *supply);

/* Adds a hand, and then a table in reading order. */
void km_add_holdings(km_tiles *tiles, const km_tiles *hand, const km_grid *grid);

/* Makes the supply `held`, all taken, and then `rest`, and then `returned` as trades left them. */
void km_supply_restock(km_supply *supply, const km_tiles *held, const km_tiles *rest,
                       const km_tiles *returned);

/* The same for a game's own tiles. Its bag is then no longer a seed's. */
void km_game_restock(km_game *game, const km_tiles *rest, const km_tiles *returned);

/* The hand and the table together. */
km_tally km_game_held(const km_game *game);

#endif
