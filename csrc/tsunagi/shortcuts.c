/* FROZEN: a seed's board depends on which shortcuts are found, and on the steps counted. */
#include "tsunagi/shortcuts.h"

#include "port/wide.h"

void km_shortcuts_begin(km_shortcuts *search, const km_path_cover *cover) {
    const km_graph *graph = &cover->graph;
    search->cover = cover;
    search->visit = 0;
    search->steps = 0;
    memset(search->is_up, false, sizeof search->is_up);
    for (int node = 0; node < km_tsunagi_cell_count(cover->board); node++) {
        search->degree[node] = 0;
        search->visited[node] = 0;
        search->is_laid[node] = false;
        for (int i = 0; i < graph->degree[node]; i++) {
            const km_graph_link *link = &graph->link[graph->at[node][i]];
            if (!link->via_count)
                search->next[node][search->degree[node]++] = (uint16_t)km_other_end(link, node);
        }
    }
}

static void number_path(km_shortcuts *search, int end) {
    km_trail trail;
    int path = search->path_count++;
    km_trace_path(search->cover, end, KM_NO_LINK, &trail);
    for (int i = 0; i < trail.length; i++) {
        bool is_end = i == 0 || i == trail.length - 1;
        search->path_at[trail.node[i]] = (uint8_t)path;
        search->owner[trail.node[i]] = (uint8_t)(is_end ? KM_NO_PAIR : path);
    }
    search->path[path].end[0] = (uint16_t)end;
    search->path[path].end[1] = trail.node[trail.length - 1];
    search->path[path].length = (uint16_t)trail.length;
    search->path[path].is_fixed = false;
    search->path[path].beside = km_wide_of(0);
}

void km_shortcuts_survey(km_shortcuts *search) {
    const km_path_cover *cover = search->cover;
    int cells = km_tsunagi_cell_count(cover->board);
    search->path_count = 0;
    search->steps += cells;
    memset(search->path_at, KM_NO_PAIR, (size_t)cells);
    for (int node = 0; node < cells; node++)
        if (search->path_at[node] == KM_NO_PAIR && km_is_path_end(cover, node))
            number_path(search, node);
    for (int index = 0; index < cover->graph.link_count; index++) {
        const km_graph_link *link = &cover->graph.link[index];
        int one = search->path_at[link->end[0]], other = search->path_at[link->end[1]];
        search->path[one].is_fixed |= link->via_count && cover->used[index];
        if (link->via_count) continue;
        km_wide_include(&search->path[one].beside, km_wide_bit(other));
        km_wide_include(&search->path[other].beside, km_wide_bit(one));
    }
}

/* The nodes of the shortest way for a path over the freed cells, or 0. `from` leads back along it.
 */
static int find_way(km_shortcuts *search, int path) {
    int start = search->path[path].end[0], goal = search->path[path].end[1], tail = 0;
    uint32_t visit = ++search->visit;
    search->queue[tail++] = (uint16_t)start;
    for (int head = 0, length = 2; head < tail; length++)
        for (int level_end = tail; head < level_end; head++, search->steps++) {
            int node = search->queue[head];
            for (int i = 0; i < search->degree[node]; i++) {
                int next = search->next[node][i];
                if (next == goal) search->from[goal] = (uint16_t)node;
                if (next == goal) return length;
                if (!search->is_up[search->owner[next]] || search->is_laid[next] ||
                    search->visited[next] == visit)
                    continue;
                search->visited[next] = visit;
                search->from[next] = (uint16_t)node;
                search->queue[tail++] = (uint16_t)next;
            }
        }
    return 0;
}

/* Lays the way that was just found, and then those that are `left`, in any order that works. */
static bool lay_and_go_on(km_shortcuts *search, int path, uint64_t left) {
    km_trail way;
    way.length = 0;
    const uint16_t *end = search->path[path].end;
    for (int node = search->from[end[1]]; node != end[0]; node = search->from[node])
        search->is_laid[way.node[way.length++] = (uint16_t)node] = true;
    bool is_done = left == 0;
    for (uint64_t rest = left; rest && !is_done;) {
        int at = km_pop_bit(&rest);
        if (!find_way(search, search->taken[at])) break; /* laying the others first cannot help */
        is_done = lay_and_go_on(search, search->taken[at], left & ~km_bit(at));
    }
    while (way.length) search->is_laid[way.node[--way.length]] = false;
    return is_done;
}

/* Tries the paths that are up, and then each set with more, once. `barred` have had their turn. */
static bool try_taking_up(km_shortcuts *search, int path, km_wide beside, km_wide barred) {
    int first = search->taken_count ? search->taken[0] : path;
    search->taken[search->taken_count++] = (uint8_t)path;
    search->is_up[path] = true;
    km_wide_include(&beside, search->path[path].beside);
    km_wide_include(&barred, km_wide_bit(path));
    int length = search->taken_count > 1 ? find_way(search, first) : 0;
    bool is_found = length && length < search->path[first].length &&
                    lay_and_go_on(search, first, km_bits_below(search->taken_count) - 1);
    for (km_wide more = km_wide_without(beside, barred);
         !is_found && search->taken_count < KM_MOST_RELAID && km_wide_any(more);) {
        int next = km_wide_pop(&more);
        is_found = !search->path[next].is_fixed && try_taking_up(search, next, beside, barred);
        km_wide_include(&barred, km_wide_bit(next));
    }
    search->is_up[path] = false;
    search->taken_count -= !is_found;
    return is_found;
}

static bool could_be_shorter(km_shortcuts *search, int path) {
    memset(search->is_up, true, (size_t)search->path_count);
    int length = find_way(search, path);
    memset(search->is_up, false, (size_t)search->path_count);
    return length < search->path[path].length;
}

bool km_find_shortcut(km_shortcuts *search, int path) {
    search->taken_count = 0;
    return !search->path[path].is_fixed && could_be_shorter(search, path) &&
           try_taking_up(search, path, km_wide_of(0), km_wide_of(0));
}
