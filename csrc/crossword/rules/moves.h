/* The moves behind km_game_apply and km_party_apply. */
#ifndef KM_CROSSWORD_RULES_MOVES_H
#define KM_CROSSWORD_RULES_MOVES_H

#include "kumimoji/game.h"

/* In word_moves.c: the moves of many tiles at once. */
km_code km_spell(km_context *context, km_game *game, const km_tiles *word);
km_code km_lay(km_context *context, km_game *game, const km_tiles *word, km_square start,
               km_direction direction);
km_code km_arrange(km_context *context, km_game *game, const km_grid *grid);

/* In tile_moves.c: whether the player may draw, when that takes `needed` tiles from the supply. */
km_code km_check_draw(km_context *context, const km_game *game, int needed);

/* In race.c: the ticks, at a pace of 1, of a move that changes one table into the other. */
int km_move_cost(int kind, const km_grid *before, const km_grid *after);

#endif
