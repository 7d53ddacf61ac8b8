/* FROZEN: a board keeps its difficulty, and a seed's board depends on it. */
#include "tsunagi/grader.h"

#include <stdlib.h>

enum { WHOLE_SHARE = 1000, ROUNDS_OF_OPENING = 2, ROUNDS_IN_ALL = 5, SUPPOSING_NODES = 100 };

static int count_corners(const km_tsunagi *board, const km_graph *graph, const bool *answer) {
    int corners = 0;
    for (int node = 0; node < km_tsunagi_cell_count(board); node++) {
        int one = km_used_link(graph, answer, node, KM_NO_LINK);
        int other = km_used_link(graph, answer, node, one);
        corners += other != KM_NO_LINK &&
                   (graph->link[one].heading - graph->link[other].heading) % (KM_HEADINGS / 2) != 0;
    }
    return corners;
}

static int longest_path(const km_tsunagi *board, const km_graph *graph, const bool *answer) {
    int longest = 0;
    for (int pair = 0; pair < board->pair_count; pair++) {
        int length = 1;
        for (int node = board->first_stone[pair], link = KM_NO_LINK;
             (link = km_used_link(graph, answer, node, link)) != KM_NO_LINK;
             node = km_other_end(&graph->link[link], node))
            length += 1 + graph->link[link].via_count;
        longest = km_max(longest, length);
    }
    return longest;
}

typedef struct {
    const km_graph *graph;
    bool is_free[KM_TSUNAGI_CELLS];
    int tip[2 * KM_MAX_PAIRS]; /* each pair's two are side by side */
} tip_walk;

/* The link to a tip's one free neighbour; or KM_NO_LINK, as when it has met its pair's other tip.
 */
static int forced_link(const tip_walk *walk, int tip) {
    int node = walk->tip[tip], found = KM_NO_LINK, count = 0;
    for (int i = 0; i < walk->graph->degree[node]; i++) {
        const km_graph_link *link = &walk->graph->link[walk->graph->at[node][i]];
        int next = km_other_end(link, node);
        if (next == walk->tip[tip ^ 1] || node == walk->tip[tip ^ 1]) return KM_NO_LINK;
        if (!walk->is_free[next] || (link->via_count && !walk->is_free[link->via[0]])) continue;
        found = walk->graph->at[node][i];
        count++;
    }
    return count == 1 ? found : KM_NO_LINK;
}

static int count_free(const tip_walk *walk, int cells) {
    int count = 0;
    for (int cell = 0; cell < cells; cell++) count += walk->is_free[cell];
    return count;
}

/* All the tips move at once, so that their order plays no part. */
static int unforced_share(const km_tsunagi *board, const km_graph *graph) {
    tip_walk walk = {.graph = graph};
    int cells = km_tsunagi_cell_count(board), tips = 2 * board->pair_count, step[2 * KM_MAX_PAIRS];
    for (int cell = 0; cell < cells; cell++)
        walk.is_free[cell] = km_cell_is(board, cell, KM_CELL_PORTAL) ||
                             (km_is_node(board, cell) && !km_cell_is(board, cell, KM_CELL_STONE));
    for (int tip = 0; tip < tips; tip++)
        walk.tip[tip] =
            tip % 2 ? board->cell[walk.tip[tip - 1]].partner : board->first_stone[tip / 2];
    int empty = count_free(&walk, cells);
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (int tip = 0; tip < tips; tip++) step[tip] = forced_link(&walk, tip);
        for (int tip = 0; tip < tips; tip++) {
            if (step[tip] == KM_NO_LINK) continue;
            const km_graph_link *link = &graph->link[step[tip]];
            walk.tip[tip] = km_other_end(link, walk.tip[tip]);
            walk.is_free[walk.tip[tip]] = false;
            for (int i = 0; i < link->via_count; i++) walk.is_free[link->via[i]] = false;
            has_moved = true;
        }
    }
    return WHOLE_SHARE * count_free(&walk, cells) / km_max(empty, 1);
}

void km_grader_begin(km_grader *grader, const km_tsunagi *board, const km_graph *graph,
                     const bool *answer, bool is_tidy) {
    int fill = km_tsunagi_fill(board);
    grader->board = board;
    grader->is_tidy = is_tidy;
    grader->round = grader->next_link = grader->failed_count = 0;
    memcpy(grader->answer, answer, (size_t)graph->link_count);
    grader->measure[KM_CORNERS] = WHOLE_SHARE * count_corners(board, graph, answer) / fill;
    grader->measure[KM_GUESSING] = 0;
    grader->measure[KM_NOT_FORCED] = unforced_share(board, graph);
    grader->measure[KM_LONGEST] = WHOLE_SHARE * longest_path(board, graph, answer) / fill;
}

/* Each round adds the share of links that it leaves open. One that gains nothing is the last. */
static void end_round(km_grader *grader) {
    int links = grader->reasoner.theory.strands.graph.link_count, open = 0;
    for (int link = 0; link < links; link++) open += !km_link_verdict(&grader->reasoner, link);
    bool is_last = open == 0 || (grader->round >= ROUNDS_OF_OPENING && !grader->failed_count);
    int rounds = is_last ? ROUNDS_IN_ALL - grader->round : 1;
    grader->measure[KM_GUESSING] += WHOLE_SHARE * open / links * rounds;
    grader->round += rounds;
    grader->next_link = grader->failed_count = 0;
}

/* What fails is used only when the round is over, so that the order of the links plays no part. */
static void suppose_links(km_grader *grader) {
    km_sat *sat = &grader->reasoner.sat;
    int links = grader->reasoner.theory.strands.graph.link_count;
    for (int64_t until = km_sat_nodes(sat) + SUPPOSING_NODES;
         grader->next_link < links && km_sat_nodes(sat) < until;) {
        int link = grader->next_link++;
        if (!km_link_verdict(&grader->reasoner, link) &&
            !km_sat_probe(sat, km_link_is(link, !grader->answer[link])))
            grader->failed[grader->failed_count++] = (uint16_t)link;
    }
    if (grader->next_link < links) return;
    for (int i = 0; i < grader->failed_count; i++)
        KM_SAT_ADD(sat, km_link_is(grader->failed[i], grader->answer[grader->failed[i]]));
    km_sat_settle(sat);
    end_round(grader);
}

int km_grader_advance(km_context *context, km_grader *grader) {
    if (grader->round == ROUNDS_IN_ALL) return 0;
    if (grader->round >= ROUNDS_OF_OPENING) {
        int64_t before = km_sat_nodes(&grader->reasoner.sat);
        suppose_links(grader);
        return 1 + (int)(km_sat_nodes(&grader->reasoner.sat) - before);
    }
    bool is_tidy = grader->round == 1 && grader->is_tidy;
    if (km_reasoner_open(context, &grader->reasoner, grader->board, is_tidy) == KM_OK)
        end_round(grader);
    return km_tsunagi_cell_count(grader->board);
}

/* Between two quantiles it goes in a straight line, and among equal ones it takes the lowest. */
static int rank_among(const uint16_t *quantile, int value) {
    enum { STEP = WHOLE_SHARE / (KM_QUANTILES - 1) };
    int below = 0;
    while (below < KM_QUANTILES && quantile[below] < value) below++;
    if (below == 0 || below == KM_QUANTILES) return below ? WHOLE_SHARE : 0;
    int low = quantile[below - 1];
    return STEP * (below - 1) + STEP * (value - low) / (quantile[below] - low);
}

int km_grader_points(const km_grader *grader) {
    static const int percent[KM_MEASURES] = {
        [KM_CORNERS] = 35, [KM_GUESSING] = 30, [KM_NOT_FORCED] = 25, [KM_LONGEST] = 10};
    const km_quantile_row *nearest = km_quantile_rows;
    int fill = km_tsunagi_fill(grader->board), points = 0;
    for (const km_quantile_row *row = nearest; row->side; row++)
        if (abs(row->side * row->side - fill) < abs(nearest->side * nearest->side - fill))
            nearest = row;
    for (int measure = 0; measure < KM_MEASURES; measure++)
        points += percent[measure] * rank_among(nearest->of[measure], grader->measure[measure]);
    return km_min(points / 100, WHOLE_SHARE - 1);
}
