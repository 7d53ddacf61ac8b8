/* Explosions. They look random, but follow from the board and the count of strokes. */
#ifndef KM_TSUNAGI_EXPLOSION_H
#define KM_TSUNAGI_EXPLOSION_H

#include "tsunagi/paths.h"

typedef struct {
    const km_tsunagi *board;
    uint32_t strokes;
    km_paths *paths;         /* which it cuts */
    uint16_t *blasted;       /* the cells that they lose */
    uint16_t *blasted_count; /* 0 at first */
} km_blast_site;

/* Sets off the explosion that is due at this count of strokes, if any. */
bool km_explode_if_due(const km_blast_site *site, km_explosions explosions);

/* The strokes between explosions, or 0 if there are none. */
int km_explosion_period(const km_tsunagi *board, km_explosions explosions);

#endif
