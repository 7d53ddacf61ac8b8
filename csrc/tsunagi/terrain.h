/* What a generated board has before any stone: its outline, blocks, walls, bridges and portals. */
#ifndef KM_TSUNAGI_TERRAIN_H
#define KM_TSUNAGI_TERRAIN_H

#include "base/random.h"
#include "tsunagi/puzzle.h"

/* It is laid at random, and may break a rule; km_tsunagi_settle tells. */
void km_lay_terrain(km_tsunagi *board, km_random *random, int width, int height, unsigned twists);

#endif
