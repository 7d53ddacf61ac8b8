/* The line of tiles, and the hand that they go to. */
#ifndef KM_RULES_LINE_H
#define KM_RULES_LINE_H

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
static inline void km_line_deal(km_line *line, km_tiles *hand, int count) {
    while (count-- > 0) km_hand_add(hand, line->tile[line->taken++]);
}

void km_line_begin(km_line *line, const km_tiles *bag);

/* Adds the returned tiles of a save, as codes, to a line that was just begun, and sets `taken`. */
km_code km_line_restore(km_context *context, km_line *line, const km_lexicon *lexicon,
                        km_span returned, int taken);

/* KM_BAD_PROGRESS unless `held` is, by family, the tiles taken less the tiles returned. */
km_code km_line_check_held(km_context *context, const km_line *line, const km_lexicon *lexicon,
                           const km_tally *held);

/* The hand and the table together. */
km_tally km_game_held(const km_game *game);

#endif
