/* FROZEN: a seed's board depends on every constant and random draw here. */
#include "tsunagi/cover.h"

enum { SHORTEST_WANTED = 3 };

bool km_is_path_end(const km_path_cover *cover, int node) {
    return cover->links_at[node] < 2 && km_is_node(cover->board, node);
}

void km_path_cover_set(km_path_cover *cover, int link, bool used) {
    int change = used ? 1 : -1;
    cover->used[link] = used;
    cover->path_count -= change;
    for (int side = 0; side < 2; side++) {
        uint8_t *count = &cover->links_at[cover->graph.link[link].end[side]];
        *count = (uint8_t)(*count + change);
    }
}

void km_trace_path(const km_path_cover *cover, int node, int except, km_trail *trail) {
    trail->node[0] = (uint16_t)node;
    for (trail->length = 1;
         (except = km_used_link(&cover->graph, cover->used, node, except)) != KM_NO_LINK;) {
        node = km_other_end(&cover->graph.link[except], node);
        trail->node[trail->length++] = (uint16_t)node;
    }
}

/* Whether two trails touch only by the link that is to join them, and share no bridge. */
static bool can_join_trails(const km_path_cover *cover, const km_trail *one, const km_trail *other,
                            int joining) {
    uint8_t holder[KM_COVER_CELLS];
    memset(holder, 0, (size_t)km_tsunagi_cell_count(cover->board));
    for (int i = 0; i < one->length; i++) holder[one->node[i]] = 1;
    for (int i = 0; i < other->length; i++) {
        int node = other->node[i];
        if (holder[node]) return false;
        for (int n = 0; n < cover->graph.degree[node]; n++) {
            const km_graph_link *link = &cover->graph.link[cover->graph.at[node][n]];
            int aside = link->heading == KM_HEADING_RIGHT ? cover->board->side : 1;
            if (cover->graph.at[node][n] != joining && holder[km_other_end(link, node)])
                return false;
            if (link->via_count == 1 && holder[link->via[0] - aside]) return false;
        }
    }
    return true;
}

static bool take_crossing(km_path_cover *cover, int index) {
    const uint16_t *end = cover->graph.link[index].end;
    km_trail one, other;
    if (!km_is_path_end(cover, end[0]) || !km_is_path_end(cover, end[1])) return false;
    km_trace_path(cover, end[0], KM_NO_LINK, &one);
    km_trace_path(cover, end[1], KM_NO_LINK, &other);
    if (can_join_trails(cover, &one, &other, index)) km_path_cover_set(cover, index, true);
    return cover->used[index];
}

bool km_path_cover_begin(km_path_cover *cover, const km_tsunagi *board, km_random *random) {
    bool passed[KM_COVER_CELLS] = {false};
    int untaken = 0;
    cover->board = board;
    cover->path_count = 0;
    km_graph_build(&cover->graph, board);
    memset(cover->used, 0, (size_t)cover->graph.link_count);
    memset(cover->links_at, 0, sizeof cover->links_at);
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++) {
        cover->path_count += km_is_node(board, cell);
        untaken += 2 * (board->cell[cell].kind == KM_CELL_BRIDGE) +
                   (board->cell[cell].kind == KM_CELL_PORTAL);
    }
    for (int i = 0, first = km_random_below(random, cover->graph.link_count);
         i < cover->graph.link_count; i++) {
        int index = (first + i) % cover->graph.link_count;
        const km_graph_link *link = &cover->graph.link[index];
        if (!link->via_count || passed[link->via[0]] || !take_crossing(cover, index)) continue;
        untaken -= link->via_count;
        if (link->via_count == 2) passed[link->via[0]] = passed[link->via[1]] = true;
    }
    return untaken == 0;
}

/* One of the two links of a node within a path, at random; or KM_NO_LINK at an end. */
static int link_to_cut(const km_path_cover *cover, km_random *random, int node) {
    int one = km_used_link(&cover->graph, cover->used, node, KM_NO_LINK),
        other = km_used_link(&cover->graph, cover->used, node, one);
    return other == KM_NO_LINK || km_random_below(random, 2) ? other : one;
}

/* Tries to grow the path that ends at `end`. Gives whether it is still too short. */
static bool grow_path(km_path_cover *cover, km_random *random, int end, int wanted, bool *where) {
    km_trail own, taken, left_over;
    km_trace_path(cover, end, KM_NO_LINK, &own);
    bool is_short = own.length < SHORTEST_WANTED;
    if (cover->graph.degree[end] == 0) return is_short;
    int index = cover->graph.at[end][km_random_below(random, cover->graph.degree[end])];
    int next = km_other_end(&cover->graph.link[index], end), cut = link_to_cut(cover, random, next);
    if (cover->used[index] || cover->graph.link[index].via_count) return is_short;
    if (cut == KM_NO_LINK ? !is_short && cover->path_count <= wanted
                          : cover->graph.link[cut].via_count > 0)
        return is_short;
    km_trace_path(cover, next, cut, &taken);
    if (!can_join_trails(cover, &own, &taken, index)) return is_short;
    if (cut != KM_NO_LINK)
        km_trace_path(cover, km_other_end(&cover->graph.link[cut], next), cut, &left_over);
    bool leaves_short = cut != KM_NO_LINK && left_over.length < SHORTEST_WANTED;
    if (leaves_short && !is_short && cover->path_count <= wanted) return false;
    if (cut != KM_NO_LINK) km_path_cover_set(cover, cut, false);
    if (cut != KM_NO_LINK && where) where[left_over.node[0]] = true;
    km_path_cover_set(cover, index, true);
    return is_short || leaves_short;
}

bool km_path_cover_shake(km_path_cover *cover, km_random *random, int wanted, bool *where) {
    int cells = km_tsunagi_cell_count(cover->board);
    bool any_short = false;
    for (int i = 0, node = km_random_below(random, cells); i < cells; i++) {
        if (km_is_path_end(cover, node) && (!where || where[node]))
            any_short |= grow_path(cover, random, node, wanted, where);
        node = node + 1 < cells ? node + 1 : 0;
    }
    return !any_short && cover->path_count <= wanted;
}
