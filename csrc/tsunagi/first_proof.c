/*
 * FROZEN: a seed's board depends on the nodes that a proof takes, and so on the settings, the
 * numbering of the variables, and the order of the clauses and their literals.
 */
#include "tsunagi/first_proof.h"

enum { MOST_BITS = 7 };

static km_literal pair_bit_is(const km_first_proof *theory, int node, int bit, bool value) {
    return km_literal_of(theory->strands.graph.link_count + node * theory->bits + bit, value);
}

static void add_node_rules(const km_first_proof *theory, km_sat *sat, int node) {
    const km_tsunagi_cell *cell = &theory->strands.board->cell[node];
    bool is_node = km_is_node(theory->strands.board, node);
    for (int bit = 0; bit < theory->bits && (cell->pair != KM_NO_PAIR || !is_node); bit++)
        KM_SAT_ADD(sat, pair_bit_is(theory, node, bit, km_has_bit(cell->pair, bit)));
    if (is_node)
        km_add_exactly(sat, theory->strands.graph.at[node], theory->strands.graph.degree[node],
                       cell->kind == KM_CELL_STONE ? 1 : 2);
}

static void add_link_rules(const km_first_proof *theory, km_sat *sat, int index) {
    const uint16_t *end = theory->strands.graph.link[index].end;
    for (int bit = 0; bit < theory->bits; bit++)
        for (int value = 0; value < 2; value++)
            KM_SAT_ADD(sat, km_link_is(index, false), pair_bit_is(theory, end[0], bit, value),
                       pair_bit_is(theory, end[1], bit, !value));
}

static void add_crossing_rules(const km_first_proof *theory, km_sat *sat, int cell) {
    bool is_bridge = theory->strands.board->cell[cell].kind == KM_CELL_BRIDGE;
    km_add_crossing(&theory->strands, sat, cell);
    for (int pair = 0; is_bridge && pair < theory->strands.board->pair_count; pair++) {
        km_literal differs[2 * MOST_BITS];
        for (int bit = 0; bit < theory->bits; bit++) {
            differs[2 * (size_t)bit] = pair_bit_is(theory, cell - 1, bit, !km_has_bit(pair, bit));
            differs[2 * (size_t)bit + 1] = pair_bit_is(theory, cell - theory->strands.board->side,
                                                       bit, !km_has_bit(pair, bit));
        }
        km_sat_add(sat, differs, 2 * theory->bits);
    }
}

static void add_board_rules(const km_first_proof *theory, km_sat *sat) {
    for (int cell = 0; cell < km_tsunagi_cell_count(theory->strands.board); cell++) {
        int kind = theory->strands.board->cell[cell].kind;
        add_node_rules(theory, sat, cell);
        km_add_no_bumps(&theory->strands, sat, cell);
        if (kind == KM_CELL_BRIDGE || kind == KM_CELL_PORTAL) add_crossing_rules(theory, sat, cell);
    }
    for (int index = 0; index < theory->strands.graph.link_count; index++)
        add_link_rules(theory, sat, index);
}

static bool join_links(void *user, km_sat *sat) {
    km_first_proof *theory = user;
    for (; theory->seen < sat->trail_size; theory->seen++) {
        int link = sat->trail[theory->seen] / 2;
        if (link < theory->strands.graph.link_count &&
            sat->trail[theory->seen] == km_link_is(link, true) &&
            !km_strands_join(&theory->strands, sat, link, theory->seen))
            return false;
    }
    return true;
}

static void part_links(void *user, const km_sat *sat, int size) {
    (void)sat;
    km_first_proof *theory = user;
    theory->seen = km_min(theory->seen, size);
    km_strands_part(&theory->strands, size);
}

km_code km_open_first_proof(km_context *context, const km_tsunagi *board,
                            km_tsunagi_solution *solution, km_first_proof *proof, km_sat *sat) {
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
    proof->seen = 0;
    proof->bits = km_highest_bit(2 * (uint64_t)board->pair_count - 1);
    km_strands_begin(&proof->strands, board, solution);
    int variables = proof->strands.graph.link_count + km_tsunagi_cell_count(board) * proof->bits;
    KM_TRY(km_sat_open(sat, context, &settings, variables,
                       (km_theory){join_links, part_links, NULL, proof}));
    add_board_rules(proof, sat);
    return KM_OK;
}
