/* A board on its way: a terrain, covered with paths, on whose ends the stones are put. */
#ifndef KM_TSUNAGI_DRAFT_H
#define KM_TSUNAGI_DRAFT_H

#include "tsunagi/cover.h"

/* A layout code has letters for the waypoints of 26 pairs, on a board of at most 35. */
enum { KM_WAYPOINT_PAIRS = 26, KM_MOST_PAIRS_WITH_WAYPOINTS = 35 };

typedef struct {
    km_random random;
    int width, height;
    unsigned twists;
    int waypoint_gap; /* along each path; or 0 for one waypoint on half of them */
    km_tsunagi terrain;
    km_path_cover cover;
} km_board_draft;

/* A new terrain, and a path for each node. False if its twists get in each other's way. */
bool km_board_draft_begin(km_board_draft *draft);

/*
 * False unless the board has all its twists, no path too short to be worth drawing, and at most
 * `most` pairs. On a sparse board the least paths are blocked out, until `sparse_pairs` are left.
 */
bool km_board_draft_finish(km_board_draft *draft, int most, int sparse_pairs, km_tsunagi *board);

#endif
