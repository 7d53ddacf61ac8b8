/* FROZEN: a seed's board depends on the order of the links, and of those at a node. */
#include "tsunagi/graph.h"

/* False if there is no such step. */
static bool step_from(const km_tsunagi *board, int node, int heading, km_graph_link *link) {
    int next = km_has_wall(board, node, heading) ? KM_NO_CELL : km_neighbour(board, node, heading);
    *link = (km_graph_link){
        .end = {(uint16_t)node}, .via = {(uint16_t)next}, .heading = (uint8_t)heading};
    if (next != KM_NO_CELL && board->cell[next].kind == KM_CELL_BRIDGE) {
        link->via_count = 1;
        next = km_neighbour(board, next, heading);
    } else if (next != KM_NO_CELL && board->cell[next].kind == KM_CELL_PORTAL) {
        link->via_count = 2;
        link->via[1] = board->cell[next].partner;
        next = km_portal_exit(board, next, heading);
    }
    link->end[1] = (uint16_t)next;
    return next != KM_NO_CELL && km_is_node(board, next);
}

/* On a torus of side 2, one neighbour lies both ways. */
static bool repeats_link(const km_graph *graph, const km_graph_link *link) {
    for (int i = 0; i < graph->degree[link->end[0]]; i++) {
        const km_graph_link *other = &graph->link[graph->at[link->end[0]][i]];
        if (other->end[1] == link->end[1] && !other->via_count && !link->via_count) return true;
    }
    return false;
}

void km_graph_build(km_graph *graph, const km_tsunagi *board) {
    graph->link_count = 0;
    memset(graph->degree, 0, (size_t)km_tsunagi_cell_count(board));
    for (int node = 0; node < km_tsunagi_cell_count(board); node++)
        for (int heading = 0; heading < KM_HEADINGS && km_is_node(board, node); heading++) {
            km_graph_link link;
            if (!step_from(board, node, heading, &link) || link.end[1] <= node ||
                repeats_link(graph, &link))
                continue;
            for (int side = 0; side < 2; side++)
                graph->at[link.end[side]][graph->degree[link.end[side]]++] =
                    (uint16_t)graph->link_count;
            graph->link[graph->link_count++] = link;
        }
}

void km_follow_links(const km_graph *graph, const km_tsunagi *board, const bool *used, int pair,
                     km_paths *paths) {
    int count = km_path_start(paths, pair), node = board->first_stone[pair];
    paths->cell[count++] = (uint16_t)node;
    for (int index = KM_NO_LINK; (index = km_used_link(graph, used, node, index)) != KM_NO_LINK;) {
        const km_graph_link *link = &graph->link[index];
        for (int i = 0; i < link->via_count; i++)
            paths->cell[count++] = link->via[node == link->end[0] ? i : link->via_count - 1 - i];
        node = km_other_end(link, node);
        paths->cell[count++] = (uint16_t)node;
    }
    paths->end[pair] = (uint16_t)count;
}

int km_link_along(const km_graph *graph, const uint16_t *cells, int at) {
    int node = cells[at];
    for (const uint16_t *index = graph->at[node];; index++) {
        const km_graph_link *link = &graph->link[*index];
        int entered = link->via_count ? link->via[link->end[0] == node ? 0 : link->via_count - 1]
                                      : km_other_end(link, node);
        if (entered == cells[at + 1]) return *index;
    }
}

void km_links_of_paths(const km_graph *graph, const km_tsunagi *board, const km_paths *paths,
                       bool *used) {
    memset(used, false, (size_t)graph->link_count);
    for (int pair = 0; pair < board->pair_count; pair++)
        for (int at = km_path_start(paths, pair); at + 1 < paths->end[pair];) {
            int link = km_link_along(graph, paths->cell, at);
            used[link] = true;
            at += 1 + graph->link[link].via_count;
        }
}

bool km_is_tidy(const km_graph *graph, const km_tsunagi *board, const km_paths *paths,
                const bool *used) {
    uint8_t owner[KM_TSUNAGI_CELLS];
    for (int pair = 0; pair < board->pair_count; pair++)
        for (int at = km_path_start(paths, pair); at < paths->end[pair]; at++)
            owner[paths->cell[at]] = (uint8_t)pair;
    for (const km_graph_link *link = graph->link; link < graph->link + graph->link_count; link++)
        if (!*used++ && link->via_count < 2 && owner[link->end[0]] == owner[link->end[1]])
            return false;
    return true;
}
