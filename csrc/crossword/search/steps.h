/* A computer's steps: making them from a position, and turning them into moves. */
#ifndef KM_CROSSWORD_SEARCH_STEPS_H
#define KM_CROSSWORD_SEARCH_STEPS_H

#include "kumimoji/computer.h"

bool km_needs_rebuilding(const km_game *game);
km_step km_rebuild_step(const km_game *game);
km_step km_trade_step(const km_game *game, int at);

/* The step, unless it is that of a stuck hand of wilds: then the trade of the first. */
km_step km_or_trade_a_wild(const km_game *game, km_step step);

/* What turns the table into a sound grid: KM_LAID if one word does it, and else KM_REARRANGED. */
km_step km_step_to_grid(const km_grid *table, const km_grid *grid);

#endif
