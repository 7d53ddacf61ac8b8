/*
 * Counting a board's solutions up to two, by clause learning. Each link is a variable, and each
 * node has the number of its pair in binary; a used link makes the numbers at its two ends agree. A
 * path may run beside itself, so nothing is assumed of the links that are not used. That no links
 * close a loop is a theory.
 *
 * FROZEN: the generator and the difficulty depend on the nodes that a proof takes, and so on the
 * numbering of the variables and on the order of the clauses and their literals. A better encoding
 * must be for km_tsunagi_solve alone.
 */
#include "tsunagi/solve.h"

#include "base/memory.h"
#include "sat/sat.h"
#include "tsunagi/bumps.h"

enum { MOST_BITS = 7 };

typedef struct {
    const km_tsunagi *board;
    km_tsunagi_solution *solution;
    int bits;
    int seen, joined_count;          /* of the trail; and of `joined` */
    uint16_t mate[KM_TSUNAGI_CELLS]; /* for an end of a run of used links, its other end */
    struct {
        int place;
        uint16_t link, mate[2];
    } joined[KM_TSUNAGI_CELLS];
    bool used[KM_MAX_LINKS];
    km_graph graph;
} link_theory;

static km_literal link_is(int link, bool used) {
    return km_literal_of(link, used);
}

static km_literal pair_bit_is(const link_theory *theory, int node, int bit, bool value) {
    return km_literal_of(theory->graph.link_count + node * theory->bits + bit, value);
}

/* Of any `size` of the links, at least one has this value. */
static void add_subsets(km_sat *sat, const uint16_t *links, int count, int size, bool value) {
    if (size < 1) km_sat_add(sat, NULL, 0);
    for (uint64_t subset = 1; subset < km_bit(count); subset++) {
        if (km_count_bits(subset) != size) continue;
        km_literal clause[KM_HEADINGS];
        int length = 0;
        for (uint64_t rest = subset; rest;)
            clause[length++] = link_is(links[km_pop_bit(&rest)], value);
        km_sat_add(sat, clause, length);
    }
}

static void add_exactly(km_sat *sat, const uint16_t *links, int count, int used) {
    add_subsets(sat, links, count, used + 1, false);
    add_subsets(sat, links, count, count - used + 1, true);
}

static void add_node_rules(const link_theory *theory, km_sat *sat, int node) {
    const km_tsunagi_cell *cell = &theory->board->cell[node];
    bool is_node = km_is_node(theory->board, node);
    for (int bit = 0; bit < theory->bits && (cell->pair != KM_NO_PAIR || !is_node); bit++)
        KM_SAT_ADD(sat, pair_bit_is(theory, node, bit, km_has_bit(cell->pair, bit)));
    if (is_node)
        add_exactly(sat, theory->graph.at[node], theory->graph.degree[node],
                    cell->kind == KM_CELL_STONE ? 1 : 2);
}

static void add_link_rules(const link_theory *theory, km_sat *sat, int index) {
    const uint16_t *end = theory->graph.link[index].end;
    for (int bit = 0; bit < theory->bits; bit++)
        for (int value = 0; value < 2; value++)
            KM_SAT_ADD(sat, link_is(index, false), pair_bit_is(theory, end[0], bit, value),
                       pair_bit_is(theory, end[1], bit, !value));
}

/* Both lanes of a bridge are used, and one passage of a portal. */
static void add_crossing_rules(const link_theory *theory, km_sat *sat, int cell) {
    bool is_bridge = theory->board->cell[cell].kind == KM_CELL_BRIDGE;
    uint16_t links[2 * KM_HEADINGS];
    int count = 0;
    for (int index = 0; index < theory->graph.link_count; index++) {
        const km_graph_link *link = &theory->graph.link[index];
        if (link->via_count && (link->via[0] == cell || link->via[link->via_count - 1] == cell))
            links[count++] = (uint16_t)index;
    }
    add_exactly(sat, links, count, is_bridge ? 2 : 1);
    for (int pair = 0; is_bridge && pair < theory->board->pair_count; pair++) {
        km_literal differs[2 * MOST_BITS];
        for (int bit = 0; bit < theory->bits; bit++) {
            differs[2 * (size_t)bit] = pair_bit_is(theory, cell - 1, bit, !km_has_bit(pair, bit));
            differs[2 * (size_t)bit + 1] =
                pair_bit_is(theory, cell - theory->board->side, bit, !km_has_bit(pair, bit));
        }
        km_sat_add(sat, differs, 2 * theory->bits);
    }
}

static void add_bump_rules(const link_theory *theory, km_sat *sat, int cell) {
    km_bump bump;
    for (int heading = KM_HEADING_RIGHT; heading <= KM_HEADING_DOWN; heading++) {
        if (!km_bump_at(&theory->graph, theory->board, cell, heading, &bump)) continue;
        km_literal no_bump[] = {link_is(bump.across, false), link_is(bump.before[0], false),
                                link_is(bump.before[1], false)};
        KM_SAT_ADD(sat, no_bump[0], no_bump[1], no_bump[2], link_is(bump.before[2], false));
        /* The smallest loop is worth a clause from the start. */
        if (heading == KM_HEADING_RIGHT)
            KM_SAT_ADD(sat, no_bump[0], no_bump[1], no_bump[2], link_is(bump.after[2], false));
    }
}

static void add_board_rules(const link_theory *theory, km_sat *sat) {
    for (int cell = 0; cell < km_tsunagi_cell_count(theory->board); cell++) {
        int kind = theory->board->cell[cell].kind;
        add_node_rules(theory, sat, cell);
        add_bump_rules(theory, sat, cell);
        if (kind == KM_CELL_BRIDGE || kind == KM_CELL_PORTAL) add_crossing_rules(theory, sat, cell);
    }
    for (int index = 0; index < theory->graph.link_count; index++)
        add_link_rules(theory, sat, index);
}

static void report_loop(const link_theory *theory, km_sat *sat, int closing) {
    km_literal loop[KM_TSUNAGI_CELLS];
    int count = 0, node = theory->graph.link[closing].end[0];
    for (int link = closing; link != KM_NO_LINK;
         link = km_used_link(&theory->graph, theory->used, node, link)) {
        loop[count++] = link_is(link, false);
        node = km_other_end(&theory->graph.link[link], node);
    }
    km_sat_conflict(sat, loop, count);
}

static bool join_links(void *user, km_sat *sat) {
    link_theory *theory = user;
    for (; theory->seen < sat->trail_size; theory->seen++) {
        int link = sat->trail[theory->seen] / 2;
        if (link >= theory->graph.link_count || sat->trail[theory->seen] != link_is(link, true))
            continue;
        const uint16_t *end = theory->graph.link[link].end;
        uint16_t far[] = {theory->mate[end[0]], theory->mate[end[1]]};
        if (far[0] == end[1]) {
            report_loop(theory, sat, link);
            return false;
        }
        theory->joined[theory->joined_count].place = theory->seen;
        theory->joined[theory->joined_count].link = (uint16_t)link;
        memcpy(theory->joined[theory->joined_count++].mate, far, sizeof far);
        theory->mate[far[0]] = far[1];
        theory->mate[far[1]] = far[0];
        theory->used[link] = true;
    }
    return true;
}

static void part_links(void *user, const km_sat *sat, int size) {
    (void)sat;
    link_theory *theory = user;
    theory->seen = km_min(theory->seen, size);
    while (theory->joined_count && theory->joined[theory->joined_count - 1].place >= size) {
        int last = --theory->joined_count, link = theory->joined[last].link;
        for (int side = 0; side < 2; side++)
            theory->mate[theory->joined[last].mate[side]] = theory->graph.link[link].end[side];
        theory->used[link] = false;
    }
}

static void follow_all_links(const link_theory *theory, const bool *used, km_paths *paths) {
    for (int pair = 0; pair < theory->board->pair_count; pair++)
        km_follow_links(&theory->graph, theory->board, used, pair, paths);
}

static int keep_paths(void *user, int found) {
    const link_theory *theory = user;
    bool turned[KM_MAX_LINKS];
    memcpy(turned, theory->used, sizeof turned);
    follow_all_links(theory, theory->used, &theory->solution->paths[found++]);
    if (found == 1 && km_turn_a_bump_back(&theory->graph, theory->board, turned))
        follow_all_links(theory, turned, &theory->solution->paths[found++]);
    return found;
}

static km_code search_links(km_context *context, const km_sat_settings *settings,
                            link_theory *theory, int64_t budget) {
    int cells = km_tsunagi_cell_count(theory->board);
    theory->bits = km_highest_bit(2 * (uint64_t)theory->board->pair_count - 1);
    km_graph_build(&theory->graph, theory->board);
    for (int cell = 0; cell < cells; cell++) theory->mate[cell] = (uint16_t)cell;
    km_sat sat;
    km_code code =
        km_sat_open(&sat, context, settings, theory->graph.link_count + cells * theory->bits,
                    (km_theory){join_links, part_links, NULL, theory});
    if (code == KM_OK) {
        add_board_rules(theory, &sat);
        code = km_sat_count_answers(&sat, budget, keep_paths, &theory->solution->answers);
    }
    km_sat_close(&sat);
    return code;
}

static km_code search_tsunagi(km_context *context, const km_sat_settings *settings,
                              const km_tsunagi *board, int64_t budget,
                              km_tsunagi_solution *solution) {
    KM_TRY(km_check_nodes(context, "budget", budget, 0));
    link_theory *theory = km_allocate(context, sizeof *theory);
    if (!theory) return KM_NO_MEMORY;
    memset(theory, 0, sizeof *theory);
    theory->board = board;
    theory->solution = solution;
    km_code code = search_links(context, settings, theory, budget);
    km_release(context, theory, sizeof *theory);
    return code;
}

km_code km_tsunagi_solve(km_context *context, const km_tsunagi *board, int64_t budget,
                         km_tsunagi_solution *solution) {
    km_sat_settings settings = km_sat_default();
    settings.tries_true = true;
    return search_tsunagi(context, &settings, board, budget, solution);
}

km_code km_tsunagi_solve_frozen(km_context *context, const km_tsunagi *board, int64_t budget,
                                km_tsunagi_solution *solution) {
    /* FROZEN */
    static const km_sat_settings settings = {
        .tries_true = true,
        .activity_growth = 1.0625F,
        .restart_conflicts = 64,
        .shortening_depth = 12,
        .learnt_limit = 2000,
        .learnt_limit_step = 300,
        .dropped_one_in = 2,
        .rank_always_kept = 3,
        .passing_room = 1 << 20,
    };
    return search_tsunagi(context, &settings, board, budget, solution);
}

/* FROZEN: a board keeps its difficulty. */
km_code km_tsunagi_difficulty(km_context *context, const km_tsunagi *board, int *difficulty) {
    enum { DIFFICULTY_BUDGET = 20000000 };
    km_tsunagi_solution solution;
    KM_TRY(km_tsunagi_solve_frozen(context, board, DIFFICULTY_BUDGET, &solution));
    int64_t bar = 1 + ((int64_t)km_tsunagi_fill(board) << km_min(board->side, 20) / 2) / 8;
    *difficulty = solution.answers.status == KM_ANSWERS_UNIQUE;
    for (; *difficulty > 0 && *difficulty < 5 && solution.answers.nodes > bar; bar *= 2)
        ++*difficulty;
    return KM_OK;
}
