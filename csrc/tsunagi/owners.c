/* FROZEN: a seed's board depends on every step that this takes, and on the work that it charges. */
#include "tsunagi/owners.h"

#include "base/memory.h"

enum { NO_LITERAL = -1, BY_TWO_LITERALS = 0, BY_A_RUN, BY_NODE /* plus its number */ };

static int *claim_slot(const km_owner_theory *theory, int node, int pair) {
    return &theory->variable_of[node * theory->strands.board->pair_count + pair];
}

/* NO_LITERAL if the pair has never owned the node. */
static km_literal known_claim(const km_owner_theory *theory, int node, int pair) {
    int variable = *claim_slot(theory, node, pair);
    return variable && !theory->rules.is_plain ? km_literal_of(variable - 1, true) : NO_LITERAL;
}

static km_literal new_claim(km_owner_theory *theory, km_sat *sat, int node, int pair) {
    int *variable = claim_slot(theory, node, pair);
    if (!*variable) {
        *variable = 1 + km_sat_add_variable(sat);
        theory->claim[*variable - 1] = (km_claim){(uint16_t)node, (uint8_t)pair};
    }
    return km_literal_of(*variable - 1, true);
}

/* Two true literals, which may be the same, give a third. False for a conflict. */
static bool conclude_from(km_owner_theory *theory, km_sat *sat, km_literal one, km_literal other,
                          km_literal result) {
    if (sat->value[result] > 0) return true;
    if (sat->value[result] < 0) {
        km_sat_conflict(sat, (km_literal[]){result, one ^ 1, other ^ 1}, one == other ? 2 : 3);
        return false;
    }
    theory->why[result / 2][0] = one;
    theory->why[result / 2][1] = other;
    km_sat_imply(sat, result, BY_TWO_LITERALS);
    return true;
}

/* What a node's owner means for one of its links, and for the node beyond. */
KM_INLINE bool pass_owner_on(km_owner_theory *theory, km_sat *sat, int node, km_way_on way) {
    int pair = theory->owner[node], beyond = theory->owner[way.node];
    km_literal owned = theory->owned[node], used = km_link_is(way.link, true);
    if (beyond == pair)
        return !theory->rules.is_tidy || theory->strands.graph.link[way.link].via_count == 2 ||
               conclude_from(theory, sat, owned, theory->owned[way.node], used);
    if (beyond != KM_NO_PAIR)
        return conclude_from(theory, sat, owned, theory->owned[way.node], used ^ 1);
    if (sat->value[used] > 0)
        return conclude_from(theory, sat, owned, used, new_claim(theory, sat, way.node, pair));
    if (sat->value[used] < 0 && !theory->rules.is_tidy) return true;
    km_literal claim = known_claim(theory, way.node, pair);
    if (claim == NO_LITERAL) return true;
    if (sat->value[used] < 0)
        return theory->strands.graph.link[way.link].via_count == 2 ||
               conclude_from(theory, sat, owned, used ^ 1, claim ^ 1);
    return sat->value[claim] >= 0 || conclude_from(theory, sat, owned, claim ^ 1, used ^ 1);
}

/* A bridge's two lanes belong to different pairs. */
static bool keep_lanes_apart(km_owner_theory *theory, km_sat *sat, int node, km_way_on way) {
    const km_graph_link *link = &theory->strands.graph.link[way.link];
    if (link->via_count != 1) return true;
    int aside = link->heading == KM_HEADING_RIGHT ? theory->strands.board->side : 1;
    int crossing = link->via[0] - aside;
    return theory->owner[crossing] != theory->owner[node] ||
           conclude_from(theory, sat, theory->owned[node], theory->owned[node],
                         theory->owned[crossing] ^ 1);
}

static bool hear_of_owner(km_owner_theory *theory, km_sat *sat, km_literal literal) {
    km_claim claim = theory->claim[literal / 2];
    int node = claim.node, degree = theory->strands.graph.degree[node];
    if (theory->owner[node] != KM_NO_PAIR)
        return conclude_from(theory, sat, literal, literal, theory->owned[node] ^ 1);
    theory->owner[node] = claim.pair;
    theory->owned[node] = literal;
    for (int i = 0; i < degree; i++)
        if (!pass_owner_on(theory, sat, node, theory->way[node][i])) return false;
    for (int i = 0; theory->has_bridges && i < degree; i++)
        if (!keep_lanes_apart(theory, sat, node, theory->way[node][i])) return false;
    return true;
}

/* That a pair does not own a node comes only from what has been learnt, or from tidiness. */
static bool hear_of_stranger(km_owner_theory *theory, km_sat *sat, km_literal literal) {
    km_claim claim = theory->claim[literal / 2];
    for (int i = 0; i < theory->strands.graph.degree[claim.node]; i++) {
        km_way_on way = theory->way[claim.node][i];
        km_literal used = km_link_is(way.link, true),
                   next = known_claim(theory, way.node, claim.pair);
        if (next == NO_LITERAL || sat->value[used] < 0) continue;
        if (sat->value[used] > 0
                ? !conclude_from(theory, sat, literal, used, next ^ 1)
                : sat->value[next] > 0 && !conclude_from(theory, sat, literal, next, used ^ 1))
            return false;
    }
    return true;
}

/* Those of the node's links that have this value from before that place on the trail, negated. */
static int list_links(const km_owner_theory *theory, const km_sat *sat, int node, bool used,
                      int place, km_literal *literals) {
    int count = 0;
    for (int i = 0; i < theory->strands.graph.degree[node]; i++) {
        int link = theory->way[node][i].link;
        if (sat->value[km_link_is(link, used)] > 0 && sat->variable[link].place < place)
            literals[count++] = km_link_is(link, !used);
    }
    return count;
}

/* Once a node has as many used links as it may, or unused ones, its others are the opposite. */
KM_INLINE bool count_links(km_owner_theory *theory, km_sat *sat, int node, bool used) {
    const km_way_on *way = theory->way[node];
    int degree = theory->strands.graph.degree[node], spare = theory->most[node][used];
    for (int i = 0; i < degree; i++) spare -= sat->value[km_link_is(way[i].link, used)] > 0;
    if (spare < 0) {
        km_literal clause[KM_HEADINGS];
        km_sat_conflict(sat, clause, list_links(theory, sat, node, used, sat->trail_size, clause));
        return false;
    }
    for (int i = 0; spare == 0 && i < degree; i++)
        if (!sat->value[km_link_is(way[i].link, true)])
            km_sat_imply(sat, km_link_is(way[i].link, !used), BY_NODE + node);
    return true;
}

/* The link between the two ends of the strand that was just made would close a loop. */
static void forbid_closing(km_owner_theory *theory, km_sat *sat) {
    const uint16_t *end = theory->strands.joined[theory->strands.joined_count - 1].mate;
    for (int i = 0; i < theory->strands.graph.degree[end[0]]; i++) {
        km_way_on way = theory->way[end[0]][i];
        if (way.node != end[1] || sat->value[km_link_is(way.link, true)]) continue;
        theory->why[way.link][0] = theory->seen - 1; /* here, a place on the trail */
        km_sat_imply(sat, km_link_is(way.link, false), BY_A_RUN);
    }
}

static bool hear_of_link(km_owner_theory *theory, km_sat *sat, int link, bool is_used) {
    const uint16_t *end = theory->strands.graph.link[link].end;
    if (!count_links(theory, sat, end[0], is_used) || !count_links(theory, sat, end[1], is_used))
        return false;
    if (!is_used && !theory->rules.is_tidy) return true;
    if (is_used && !km_strands_join(&theory->strands, sat, link, theory->seen - 1)) return false;
    if (is_used) forbid_closing(theory, sat);
    int side = theory->owner[end[0]] == KM_NO_PAIR;
    return theory->owner[end[side]] == KM_NO_PAIR ||
           pass_owner_on(theory, sat, end[side], (km_way_on){(uint16_t)link, end[!side]});
}

static bool spread_owners(void *user, km_sat *sat) {
    km_owner_theory *theory = user;
    int links = theory->strands.graph.link_count;
    while (theory->seen < sat->trail_size) {
        km_literal literal = sat->trail[theory->seen];
        bool is_link = literal / 2 < links, is_true = literal % 2 == 0;
        theory->seen++;
        sat->work += 4;
        if (!(is_link   ? hear_of_link(theory, sat, literal / 2, is_true)
              : is_true ? hear_of_owner(theory, sat, literal)
                        : hear_of_stranger(theory, sat, literal)))
            return false;
    }
    return true;
}

static void withdraw_owners(void *user, const km_sat *sat, int size) {
    km_owner_theory *theory = user;
    for (int links = theory->strands.graph.link_count; theory->seen > size;) {
        km_literal literal = sat->trail[--theory->seen];
        if (literal / 2 < links) continue;
        int node = theory->claim[literal / 2].node;
        if (theory->owned[node] == literal) theory->owner[node] = KM_NO_PAIR;
    }
    km_strands_part(&theory->strands, size);
}

/* The strand as it was when the link was ruled out. */
static int explain_by_run(const km_owner_theory *theory, const km_sat *sat, int closing,
                          km_literal *because) {
    const uint16_t *end = theory->strands.graph.link[closing].end;
    int count = 0;
    for (int node = end[0], last = closing; node != end[1];) {
        const km_way_on *way = theory->way[node];
        while (way->link == last || !theory->strands.used[way->link] ||
               sat->variable[way->link].place > theory->why[closing][0])
            way++;
        because[count++] = km_link_is(last = way->link, false);
        node = way->node;
    }
    return count;
}

static int explain_owner(void *user, km_sat *sat, km_literal literal, int cause,
                         km_literal *because) {
    const km_owner_theory *theory = user;
    const km_literal *why = theory->why[literal / 2];
    if (cause >= BY_NODE)
        return list_links(theory, sat, cause - BY_NODE, literal % 2,
                          sat->variable[literal / 2].place, because);
    if (cause == BY_A_RUN) return explain_by_run(theory, sat, literal / 2, because);
    because[0] = why[0] ^ 1;
    because[1] = why[1] ^ 1;
    return why[0] == why[1] ? 1 : 2;
}

static void lay_out_claims(km_owner_theory *theory, km_arena *arena, size_t claims) {
    size_t variables = claims + (size_t)theory->strands.graph.link_count + 1;
    theory->variable_of = km_arena_take(arena, claims * sizeof *theory->variable_of);
    theory->why = km_arena_take(arena, variables * sizeof *theory->why);
    theory->claim = km_arena_take(arena, variables * sizeof *theory->claim);
}

static km_code allocate_claims(km_context *context, km_owner_theory *theory, size_t claims) {
    km_arena arena = {NULL, 0};
    lay_out_claims(theory, &arena, claims);
    theory->block_size = arena.used;
    arena = (km_arena){km_allocate(context, arena.used), 0};
    if (!arena.block) return KM_NO_MEMORY;
    lay_out_claims(theory, &arena, claims);
    memset(theory->variable_of, 0, claims * sizeof *theory->variable_of);
    return KM_OK;
}

static void begin_node(km_owner_theory *theory, km_sat *sat, int node) {
    const km_graph *graph = &theory->strands.graph;
    const km_tsunagi_cell *cell = &theory->strands.board->cell[node];
    theory->owner[node] = KM_NO_PAIR;
    theory->owned[node] = NO_LITERAL;
    theory->has_bridges |= cell->kind == KM_CELL_BRIDGE;
    for (int i = 0; i < graph->degree[node]; i++)
        theory->way[node][i] = (km_way_on){
            graph->at[node][i], (uint16_t)km_other_end(&graph->link[graph->at[node][i]], node)};
    int needed = cell->kind == KM_CELL_STONE ? 1 : 2, degree = graph->degree[node];
    bool may_be_empty = cell->kind == KM_CELL_EMPTY && theory->rules.leaves_gaps;
    theory->most[node][true] = (int16_t)needed;
    theory->most[node][false] = (int16_t)(may_be_empty ? degree : degree - needed);
    if (cell->pair != KM_NO_PAIR) KM_SAT_ADD(sat, new_claim(theory, sat, node, cell->pair));
}

km_code km_open_owner_search(km_context *context, const km_sat_settings *settings,
                             const km_tsunagi *board, km_link_rules rules, km_owner_theory *theory,
                             km_sat *sat) {
    int cells = km_tsunagi_cell_count(board), claims = cells * board->pair_count;
    km_strands_begin(&theory->strands, board, NULL);
    theory->rules = rules;
    theory->has_bridges = false;
    theory->seen = 0;
    theory->variable_of = NULL;
    KM_TRY(
        km_sat_open_with_room(sat, context, settings, theory->strands.graph.link_count, claims,
                              (km_theory){spread_owners, withdraw_owners, explain_owner, theory}));
    sat->failure = allocate_claims(context, theory, (size_t)claims);
    KM_TRY(sat->failure);
    for (int node = 0; node < cells; node++) begin_node(theory, sat, node);
    return KM_OK;
}

void km_close_owner_search(km_owner_theory *theory, km_sat *sat) {
    km_release(sat->context, theory->variable_of, theory->block_size);
    km_sat_close(sat);
}
