/* FROZEN: a seed's board depends on the order of these clauses and of their literals. */
#include "tsunagi/clauses.h"

/* If a link is used, then so is another. */
static void add_none_or_two(km_sat *sat, const uint16_t *links, int count) {
    km_literal clause[KM_HEADINGS];
    for (int one = 0; one < count; one++) {
        for (int i = 0; i < count; i++) clause[i] = km_link_is(links[i], i != one);
        km_sat_add(sat, clause, count);
    }
}

/* The theory counts links only as they are set, and knows nothing of cells that may stay empty. */
static void add_degree_rules(const km_owner_theory *theory, km_sat *sat, int node) {
    const km_graph *graph = &theory->strands.graph;
    int kind = theory->strands.board->cell[node].kind;
    if (kind == KM_CELL_EMPTY && theory->rules.leaves_gaps)
        add_none_or_two(sat, graph->at[node], graph->degree[node]);
    else if (theory->most[node][false] <= 0)
        km_add_exactly(sat, graph->at[node], graph->degree[node], kind == KM_CELL_STONE ? 1 : 2);
}

/* The plain link that way from a node, which then moves along it. False if there is none. */
static bool walk_link(const km_owner_theory *theory, int *node, int heading, uint16_t *link) {
    const km_graph *graph = &theory->strands.graph;
    for (int i = 0; i < graph->degree[*node]; i++) {
        km_way_on way = theory->way[*node][i];
        const km_graph_link *found = &graph->link[way.link];
        if (found->via_count ||
            found->heading != (found->end[0] == *node ? heading : (int)km_opposite(heading)))
            continue;
        *link = way.link;
        *node = way.node;
        return true;
    }
    return false;
}

/* A path that took all but one side of a square, or of a triangle of hexagons, would touch itself.
 */
static void add_no_turning_back(const km_owner_theory *theory, km_sat *sat, int node) {
    static const int rings[][5] = {
        {4, KM_HEADING_RIGHT, KM_HEADING_DOWN, KM_HEADING_LEFT, KM_HEADING_UP},
        {3, KM_HEADING_RIGHT, KM_HEADING_DOWN_LEFT, KM_HEADING_UP},
        {3, KM_HEADING_DOWN, KM_HEADING_LEFT, KM_HEADING_UP_RIGHT}};
    bool hex = theory->strands.board->hex;
    if (theory->strands.board->side < 3) return; /* on so small a torus, a ring may repeat a link */
    for (int ring = hex; ring <= 2 * hex; ring++) {
        uint16_t links[4];
        int size = rings[ring][0], count = 0;
        for (int at = node;
             count < size && walk_link(theory, &at, rings[ring][1 + count], &links[count]);)
            count++;
        if (count == size) km_add_subsets(sat, links, size, size - 1, false);
    }
}

void km_add_cell_rules(const km_owner_theory *theory, km_sat *sat, int first, int end) {
    const km_tsunagi *board = theory->strands.board;
    for (int cell = first; cell < end; cell++) {
        if (km_cell_is(board, cell, KM_CELL_BRIDGE) || km_cell_is(board, cell, KM_CELL_PORTAL))
            km_add_crossing(&theory->strands, sat, cell);
        if (!km_is_node(board, cell)) continue;
        add_degree_rules(theory, sat, cell);
        if (theory->rules.is_tidy) add_no_turning_back(theory, sat, cell);
        if (theory->rules.breaks_bumps) km_add_no_bumps(&theory->strands, sat, cell);
    }
}

void km_forbid_links(const km_owner_theory *theory, km_sat *sat, const bool *used) {
    km_literal clause[KM_TSUNAGI_CELLS];
    int count = 0;
    for (int link = 0; link < theory->strands.graph.link_count; link++)
        if (used[link]) clause[count++] = km_link_is(link, false);
    km_sat_add(sat, clause, count);
}
