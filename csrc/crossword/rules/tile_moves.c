/* The moves of single tiles, and km_game_apply. A move checks all its rules before any change. */
#include "crossword/rules/moves.h"

#include "crossword/rules/grid.h"
#include "crossword/rules/judge.h"
#include "crossword/rules/supply.h"
#include "lexicon/tile_text.h"

static km_code check_hand_position(km_context *context, const km_game *game, int at) {
    if (at >= 0 && at < game->hand.count) return KM_OK;
    if (game->hand.count == 0)
        return KM_FAIL(context, KM_NO_SUCH_TILE, "the hand is empty, so it has no position %d",
                       km_ordinal(context, at));
    return KM_FAIL(context, KM_NO_SUCH_TILE, "the hand has no position %d, only %d to %d",
                   km_ordinal(context, at), km_ordinal(context, 0),
                   km_ordinal(context, game->hand.count - 1));
}

static km_code find_table_tile(km_context *context, const km_grid *grid, km_square square,
                               int *cell) {
    KM_TRY(km_check_square(context, square));
    *cell = km_grid_find(grid, square);
    if (*cell >= 0) return KM_OK;
    return KM_FAIL(context, KM_EMPTY_SQUARE, "there is no tile at (%d, %d)", square.row,
                   square.col);
}

static void exchange_tiles(km_tile *one, km_tile *other) {
    km_tile held = *one;
    *one = *other;
    *other = held;
}

static km_code place_tile(km_context *context, km_game *game, int at, km_square square) {
    KM_TRY(check_hand_position(context, game, at));
    KM_TRY(km_check_square(context, square));
    if (km_grid_find(&game->grid, square) >= 0)
        return KM_FAIL(context, KM_OCCUPIED,
                       "square (%d, %d) already holds a tile; swap it, or choose an empty one",
                       square.row, square.col);
    KM_TRY(km_check_room(context, &game->grid, square, square));
    km_grid_insert(&game->grid, square, km_hand_remove(&game->hand, at));
    return KM_OK;
}

/* The tile is lifted before the room is checked, since the table may shrink where it stood. */
static km_code move_tile(km_context *context, km_grid *grid, km_square from, km_square to) {
    int cell;
    KM_TRY(find_table_tile(context, grid, from, &cell));
    KM_TRY(km_check_square(context, to));
    int other = km_grid_find(grid, to);
    if (other >= 0) {
        exchange_tiles(&grid->tile[cell], &grid->tile[other]);
        return KM_OK;
    }
    km_tile tile = km_grid_remove(grid, cell);
    km_code code = km_check_room(context, grid, to, to);
    km_grid_insert(grid, code == KM_OK ? to : from, tile);
    return code;
}

static km_code swap_tile(km_context *context, km_game *game, int at, km_square square) {
    int cell;
    KM_TRY(check_hand_position(context, game, at));
    KM_TRY(find_table_tile(context, &game->grid, square, &cell));
    exchange_tiles(&game->hand.tile[at], &game->grid.tile[cell]);
    return KM_OK;
}

static km_code lift_tile(km_context *context, km_game *game, km_square square) {
    int cell;
    KM_TRY(find_table_tile(context, &game->grid, square, &cell));
    km_hand_add(&game->hand, km_grid_remove(&game->grid, cell));
    return KM_OK;
}

static void lift_all_tiles(km_game *game) {
    for (int cell = 0; cell < game->grid.count; cell++)
        km_hand_add(&game->hand, game->grid.tile[cell]);
    km_grid_clear(&game->grid, game->grid.lexicon);
}

static km_code assign_in_hand(km_context *context, km_game *game, int at, km_tile letter) {
    KM_TRY(check_hand_position(context, game, at));
    km_tile *tile = &game->hand.tile[at];
    if (!km_tile_is_wild(*tile))
        return KM_FAIL(context, KM_NOT_WILD,
                       "position %d of the hand is a plain %s; only a wild takes a letter",
                       km_ordinal(context, at),
                       km_quote_letters(game->settings.lexicon, tile, 1).text);
    *tile = letter | KM_WILD;
    return KM_OK;
}

static km_code assign_on_table(km_context *context, km_grid *grid, km_square square,
                               km_tile letter) {
    int cell;
    KM_TRY(find_table_tile(context, grid, square, &cell));
    km_tile *tile = &grid->tile[cell];
    if (!km_tile_is_wild(*tile))
        return KM_FAIL(context, KM_NOT_WILD,
                       "the tile at (%d, %d) is a plain %s; only a wild takes a letter", square.row,
                       square.col, km_quote_letters(grid->lexicon, tile, 1).text);
    *tile = letter | KM_WILD;
    return KM_OK;
}

static km_code check_tiles_left(km_context *context, const km_game *game, const char *move,
                                int needed) {
    if (km_game_left(game) >= needed) return KM_OK;
    return KM_FAIL(context, KM_BAG, "a %s takes %d from the bag, which has %d left", move, needed,
                   km_game_left(game));
}

km_code km_check_draw(km_context *context, const km_game *game, int needed) {
    if (game->hand.count)
        return KM_FAIL(context, KM_HAND_NOT_EMPTY,
                       "a draw needs an empty hand, and this one still holds %d", game->hand.count);
    KM_TRY(km_require_sound(context, &game->grid, game->settings.diagonals));
    return check_tiles_left(context, game, "draw", needed);
}

static km_code draw_tile(km_context *context, km_game *game) {
    KM_TRY(km_check_draw(context, game, 1));
    km_supply_deal(&game->supply, &game->hand, 1);
    return KM_OK;
}

static km_code trade_tile(km_context *context, km_game *game, int at) {
    KM_TRY(check_hand_position(context, game, at));
    KM_TRY(check_tiles_left(context, game, "trade", KM_TRADE_TAKES));
    game->supply.tile[game->supply.count++] = km_hand_remove(&game->hand, at);
    km_supply_deal(&game->supply, &game->hand, KM_TRADE_TAKES);
    return KM_OK;
}

km_code km_game_apply(km_context *context, km_game *game, const km_move *move) {
    switch (move->kind) {
    case KM_PLACE: return place_tile(context, game, move->at, move->square);
    case KM_MOVE: return move_tile(context, &game->grid, move->square, move->target);
    case KM_SWAP: return swap_tile(context, game, move->at, move->square);
    case KM_LIFT: return lift_tile(context, game, move->square);
    case KM_LIFT_ALL: lift_all_tiles(game); return KM_OK;
    case KM_ASSIGN: return assign_in_hand(context, game, move->at, move->letter);
    case KM_ASSIGN_AT: return assign_on_table(context, &game->grid, move->square, move->letter);
    case KM_SORT: km_tiles_sort(&game->hand); return KM_OK;
    case KM_SPELL: return km_spell(context, game, move->word);
    case KM_DRAW: return draw_tile(context, game);
    case KM_TRADE: return trade_tile(context, game, move->at);
    case KM_LAY: return km_lay(context, game, move->word, move->square, move->choice);
    case KM_ARRANGE: return km_arrange(context, game, move->grid);
    default: return KM_FAIL(context, KM_BAD_CHOICE, "a game alone has no such move");
    }
}
