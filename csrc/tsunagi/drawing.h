/* The drawing rules, as the game and the readers of saved paths need them. */
#ifndef KM_TSUNAGI_DRAWING_H
#define KM_TSUNAGI_DRAWING_H

#include "tsunagi/paths.h"

enum { KM_MAX_REACH = 32000 }; /* each portal on a path may add a side */

/* KM_BAD_LINES unless the drawing rules lead to these paths. Their cells must be on the board. */
km_code km_check_drawable(km_context *context, const km_tsunagi *board, const km_paths *paths);

#endif
