/*
 * Covering a graph with long paths, none of which runs beside itself: the answer that a board is
 * then made for. It starts with a path for each node. A path grows from an end by joining another,
 * or by taking over a part of one, which shakes the ends about until more of them can join.
 */
#ifndef KM_TSUNAGI_COVER_H
#define KM_TSUNAGI_COVER_H

#include "base/random.h"
#include "tsunagi/graph.h"

enum {
    KM_LARGEST_GENERATED_SIDE = 30,
    KM_COVER_CELLS = KM_LARGEST_GENERATED_SIDE * KM_LARGEST_GENERATED_SIDE
};

typedef struct {
    int length;
    uint16_t node[KM_COVER_CELLS];
} km_trail;

typedef struct {
    const km_tsunagi *board;
    int path_count;
    bool used[KM_MAX_LINKS];
    uint8_t links_at[KM_COVER_CELLS]; /* the used ones */
    km_graph graph;
} km_path_cover;

/* Takes both lanes of each bridge and one passage of each portal. False if they get in each other's
 * way. */
bool km_path_cover_begin(km_path_cover *cover, const km_tsunagi *board, km_random *random);

/*
 * One pass of the work towards `wanted` paths of three nodes or more. Gives whether it has got
 * there. It moves only the ends on nodes that are marked in `where`, unless that is NULL, and
 * marks each end that it makes.
 */
bool km_path_cover_shake(km_path_cover *cover, km_random *random, int wanted, bool *where);

/* Changes a link: that joins two paths, or cuts one. */
void km_path_cover_set(km_path_cover *cover, int link, bool used);

bool km_is_path_end(const km_path_cover *cover, int node);

/* The nodes from one on, leaving it by any used link but `except`. */
void km_trace_path(const km_path_cover *cover, int node, int except, km_trail *trail);

#endif
