/*
 * A board as a graph, in which the twists have gone: its nodes are the cells where a path can stop,
 * and its links are the steps between them, over a bridge or through a portal too.
 */
#ifndef KM_TSUNAGI_GRAPH_H
#define KM_TSUNAGI_GRAPH_H

#include "tsunagi/puzzle.h"

enum { KM_MAX_LINKS = 3 * KM_TSUNAGI_CELLS, KM_NO_LINK = -1 };

typedef struct {
    uint16_t end[2];
    uint16_t via[2]; /* a bridge, or the two cells of a portal in the order from end[0] */
    uint8_t via_count;
    uint8_t heading; /* from end[0] */
} km_graph_link;

typedef struct {
    int link_count;
    km_graph_link link[KM_MAX_LINKS];
    uint8_t degree[KM_TSUNAGI_CELLS];
    uint16_t at[KM_TSUNAGI_CELLS][KM_HEADINGS]; /* a node's links */
} km_graph;

static inline bool km_is_node(const km_tsunagi *board, int cell) {
    int kind = board->cell[cell].kind;
    return kind == KM_CELL_EMPTY || kind == KM_CELL_STONE || kind == KM_CELL_WAYPOINT;
}

static inline int km_other_end(const km_graph_link *link, int node) {
    return link->end[0] + link->end[1] - node;
}

void km_graph_build(km_graph *graph, const km_tsunagi *board);

/* A link at the node that is used and is not `except`, or KM_NO_LINK. */
static inline int km_used_link(const km_graph *graph, const bool *used, int node, int except) {
    for (int i = 0; i < graph->degree[node]; i++)
        if (used[graph->at[node][i]] && graph->at[node][i] != except) return graph->at[node][i];
    return KM_NO_LINK;
}

/* Adds the next pair's path, from its first stone. Of the used links, no node may have more than
 * two, nor a stone two. */
void km_follow_links(const km_graph *graph, const km_tsunagi *board, const bool *used, int pair,
                     km_paths *paths);

/* The link by which a path leaves the node at that place in it. There must be one. */
int km_link_along(const km_graph *graph, const uint16_t *cells, int at);

/* Marks the links of some paths, none of which may end on a bridge. */
void km_links_of_paths(const km_graph *graph, const km_tsunagi *board, const km_paths *paths,
                       bool *used);

/* Whether no path runs beside itself, portals aside. `used` has the paths' links. */
bool km_is_tidy(const km_graph *graph, const km_tsunagi *board, const km_paths *paths,
                const bool *used);

#endif
