/* FROZEN: a seed's board depends on the order of these clauses and of their literals. */
#include "tsunagi/links.h"

#include "tsunagi/bumps.h"

void km_strands_begin(km_strands *strands, const km_tsunagi *board, km_tsunagi_solution *solution) {
    strands->board = board;
    strands->solution = solution;
    strands->joined_count = 0;
    km_graph_build(&strands->graph, board);
    memset(strands->used, 0, sizeof *strands->used * (size_t)strands->graph.link_count);
    for (int cell = 0; cell < km_tsunagi_cell_count(board); cell++)
        strands->mate[cell] = (uint16_t)cell;
}

static void report_loop(const km_strands *strands, km_sat *sat, int closing) {
    km_literal loop[KM_TSUNAGI_CELLS];
    int count = 0, node = strands->graph.link[closing].end[0];
    for (int link = closing; link != KM_NO_LINK;
         link = km_used_link(&strands->graph, strands->used, node, link)) {
        loop[count++] = km_link_is(link, false);
        node = km_other_end(&strands->graph.link[link], node);
    }
    km_sat_conflict(sat, loop, count);
}

bool km_strands_join(km_strands *strands, km_sat *sat, int link, int place) {
    const uint16_t *end = strands->graph.link[link].end;
    uint16_t far[] = {strands->mate[end[0]], strands->mate[end[1]]};
    if (far[0] == end[1]) {
        report_loop(strands, sat, link);
        return false;
    }
    strands->joined[strands->joined_count].place = place;
    strands->joined[strands->joined_count].link = (uint16_t)link;
    memcpy(strands->joined[strands->joined_count++].mate, far, sizeof far);
    strands->mate[far[0]] = far[1];
    strands->mate[far[1]] = far[0];
    strands->used[link] = true;
    return true;
}

void km_strands_part(km_strands *strands, int place) {
    while (strands->joined_count && strands->joined[strands->joined_count - 1].place >= place) {
        int last = --strands->joined_count, link = strands->joined[last].link;
        for (int side = 0; side < 2; side++)
            strands->mate[strands->joined[last].mate[side]] = strands->graph.link[link].end[side];
        strands->used[link] = false;
    }
}

static void follow_all_links(const km_strands *strands, const bool *used, km_paths *paths) {
    for (int pair = 0; pair < strands->board->pair_count; pair++)
        km_follow_links(&strands->graph, strands->board, used, pair, paths);
}

int km_keep_paths(void *user, int found) {
    const km_strands *strands = user;
    bool turned[KM_MAX_LINKS];
    memcpy(turned, strands->used, sizeof *turned * (size_t)strands->graph.link_count);
    follow_all_links(strands, strands->used, &strands->solution->paths[found++]);
    if (found == 1 && km_turn_a_bump_back(&strands->graph, strands->board, turned))
        follow_all_links(strands, turned, &strands->solution->paths[found++]);
    return found;
}

void km_add_subsets(km_sat *sat, const uint16_t *links, int count, int size, bool value) {
    if (size < 1) km_sat_add(sat, NULL, 0);
    for (uint64_t subset = 1; subset < km_bit(count); subset++) {
        if (km_count_bits(subset) != size) continue;
        km_literal clause[KM_HEADINGS];
        int length = 0;
        for (uint64_t rest = subset; rest;)
            clause[length++] = km_link_is(links[km_pop_bit(&rest)], value);
        km_sat_add(sat, clause, length);
    }
}

void km_add_exactly(km_sat *sat, const uint16_t *links, int count, int used) {
    km_add_subsets(sat, links, count, used + 1, false);
    km_add_subsets(sat, links, count, count - used + 1, true);
}

void km_add_crossing(const km_strands *strands, km_sat *sat, int cell) {
    uint16_t links[2 * KM_HEADINGS];
    int count = 0;
    for (int index = 0; index < strands->graph.link_count; index++) {
        const km_graph_link *link = &strands->graph.link[index];
        if (link->via_count && (link->via[0] == cell || link->via[link->via_count - 1] == cell))
            links[count++] = (uint16_t)index;
    }
    km_add_exactly(sat, links, count, km_cell_is(strands->board, cell, KM_CELL_BRIDGE) ? 2 : 1);
}

void km_add_no_bumps(const km_strands *strands, km_sat *sat, int cell) {
    km_bump bump;
    for (int heading = KM_HEADING_RIGHT; heading <= KM_HEADING_DOWN; heading++) {
        if (!km_bump_at(&strands->graph, strands->board, cell, heading, &bump)) continue;
        km_literal no_bump[] = {km_link_is(bump.across, false), km_link_is(bump.before[0], false),
                                km_link_is(bump.before[1], false)};
        KM_SAT_ADD(sat, no_bump[0], no_bump[1], no_bump[2], km_link_is(bump.before[2], false));
        /* The smallest loop is worth a clause from the start. */
        if (heading == KM_HEADING_RIGHT)
            KM_SAT_ADD(sat, no_bump[0], no_bump[1], no_bump[2], km_link_is(bump.after[2], false));
    }
}
