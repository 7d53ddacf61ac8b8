/* FROZEN: a seed's board depends on every constant and random draw here. */
#include "tsunagi/maker.h"

enum {
    LEAST_PASSES = 3,
    PASSES_FOR_A_SIDE = 40,
    STEPS_IN_A_NODE = 40,
    PROOF_NODES_FOR_A_CELL = 130
};

/* How long it tries each thing before it allows another pair, or starts again. */
enum { MENDS_FOR_A_PATH = 100, PROOFS_FOR_A_PAIR = 16, GRADINGS_FOR_A_DRAFT = 60 };

/* A large board cannot have its usual pairs beside waypoints, so those do the work instead. */
enum { WIDEST_WAYPOINT_GAP = 6 };

void km_board_maker_begin(km_board_maker *maker, km_context *lasting, km_board_draft *draft,
                          const km_tsunagi_options *options, km_tsunagi *board) {
    maker->lasting = lasting;
    maker->draft = draft;
    maker->board = board;
    maker->difficulty = options->difficulty;
    maker->most_pairs =
        km_min(options->most_pairs ? options->most_pairs : KM_MAX_PAIRS, KM_MAX_PAIRS);
    if (km_has_bit(options->twists, KM_TWIST_WAYPOINTS))
        maker->most_pairs = km_min(maker->most_pairs, KM_MOST_PAIRS_WITH_WAYPOINTS);
    if (km_has_bit(options->twists, KM_TWIST_SPARSE))
        maker->most_pairs =
            km_min(maker->most_pairs, km_most_sparse_pairs(km_max(draft->width, draft->height)));
    maker->is_strict = true;
    maker->stage = KM_MAKER_DRAFTING;
    maker->drafts = maker->leeway = maker->extra_pairs = 0;
    maker->grader.reasoner.is_open = false;
}

/* About the fewest that can be proved quickly. Easier boards have more. */
static int usual_pairs(km_board_maker *maker) {
    enum { MOST_SMALL_CELLS = 256, SMALL_PER_MILLE = 76, LARGE_PER_MILLE = 84 };
    enum { LARGEST_EASY_SIDE = 8 }; /* past it, more ways round make for many more answers */
    int cells = km_tsunagi_fill(&maker->draft->terrain), side = 1;
    while ((side + 1) * (side + 1) <= cells) side++;
    int share = cells <= MOST_SMALL_CELLS ? SMALL_PER_MILLE : LARGE_PER_MILLE;
    int pairs =
        km_max(side, cells * share / 1000) - (km_random_below(&maker->draft->random, 5) == 0);
    const km_tsunagi *terrain = &maker->draft->terrain;
    if ((terrain->wrap || terrain->hex) && side > LARGEST_EASY_SIDE) pairs += pairs / 2;
    if (terrain->sparse) pairs = pairs * 3 / 4;
    int ease = maker->difficulty ? KM_HIGHEST_MARK - maker->difficulty : 0;
    return pairs + (pairs * ease + 4) / 8;
}

/* A sparse board has paths to spare blocked out. */
static int most_paths(const km_board_maker *maker) {
    return maker->draft->terrain.sparse ? KM_MAX_PAIRS : maker->most_pairs;
}

static int begin_draft(km_board_maker *maker) {
    km_board_draft *draft = maker->draft;
    maker->leeway += !maker->is_strict && maker->drafts > 0 ? KM_POINTS_IN_A_MARK / 10 : 0;
    if (km_board_draft_begin(draft)) {
        maker->drafts++;
        int pairs = km_max(usual_pairs(maker) + maker->extra_pairs, 1);
        bool has_waypoints = km_has_bit(draft->twists, KM_TWIST_WAYPOINTS);
        maker->wanted = km_min(pairs, most_paths(maker));
        draft->waypoint_gap = has_waypoints && pairs > KM_WAYPOINT_PAIRS ? WIDEST_WAYPOINT_GAP : 0;
        maker->passes = maker->mends = maker->failed_proofs = maker->gradings = 0;
        maker->next_path = 0;
        maker->nearest.miss = INT32_MAX;
        maker->stage = KM_MAKER_SHAKING;
        memset(maker->stirred, true, sizeof maker->stirred);
        km_shortcuts_begin(&maker->shortcuts, &draft->cover);
    }
    return km_tsunagi_cell_count(&draft->terrain) / 2;
}

static void begin_mending(km_board_maker *maker) {
    km_shortcuts_survey(&maker->shortcuts);
    maker->sound_paths = 0;
    maker->stage = KM_MAKER_MENDING;
}

static int nodes_of_a_pass(const km_board_maker *maker) {
    return 1 + km_tsunagi_cell_count(&maker->draft->terrain) / 12;
}

/* If the stirred part will not come down to its paths, all is stirred, and then more are allowed.
 */
static int shake_draft(km_board_maker *maker) {
    km_board_draft *draft = maker->draft;
    int patience = PASSES_FOR_A_SIDE * draft->terrain.side;
    bool is_shaken =
        km_path_cover_shake(&draft->cover, &draft->random, maker->wanted, maker->stirred);
    if (++maker->passes > LEAST_PASSES && is_shaken)
        begin_mending(maker);
    else if (maker->passes == patience)
        memset(maker->stirred, true, sizeof maker->stirred);
    else if (maker->passes > 2 * patience && maker->wanted < most_paths(maker))
        maker->wanted++;
    else if (maker->passes > 2 * patience)
        maker->stage = KM_MAKER_DRAFTING;
    return nodes_of_a_pass(maker);
}

/* Breaks the chosen paths into single nodes, for the shaking to join afresh. */
static void begin_stirring(km_board_maker *maker, const bool *is_chosen) {
    km_path_cover *cover = &maker->draft->cover;
    for (int cell = 0; cell < km_tsunagi_cell_count(cover->board); cell++)
        maker->stirred[cell] = is_chosen[maker->shortcuts.path_at[cell]];
    for (int link = 0; link < cover->graph.link_count; link++)
        if (cover->used[link] && maker->stirred[cover->graph.link[link].end[0]] &&
            !cover->graph.link[link].via_count)
            km_path_cover_set(cover, link, false);
    maker->passes = 0;
    maker->stage = KM_MAKER_SHAKING;
}

/* Stirs the chosen paths. When that has not helped for long, it adds a pair, or starts again. */
static void mend_paths(km_board_maker *maker, const bool *is_chosen, bool is_weary) {
    begin_stirring(maker, is_chosen);
    if (!is_weary) return;
    if (maker->wanted < most_paths(maker))
        maker->wanted++;
    else if (maker->failed_proofs % PROOFS_FOR_A_PAIR == 0)
        maker->stage = KM_MAKER_DRAFTING;
}

static void stir_any_paths(km_board_maker *maker, bool is_weary) {
    bool is_chosen[KM_NO_PAIR + 1] = {false};
    for (int count = 2 + maker->shortcuts.path_count / 12; count > 0; count--)
        is_chosen[km_random_below(&maker->draft->random, maker->shortcuts.path_count)] = true;
    mend_paths(maker, is_chosen, is_weary);
}

/* A sparse board's blocked paths have links in the cover, and none in the board's own graph. */
static void find_answer_links(km_board_maker *maker, const km_graph *graph, bool *answer) {
    const km_path_cover *cover = &maker->draft->cover;
    for (int link = 0, own = 0; link < cover->graph.link_count && own < graph->link_count; link++)
        if (memcmp(&cover->graph.link[link], &graph->link[own],
                   offsetof(km_graph_link, via_count)) == 0)
            answer[own++] = cover->used[link];
}

static void begin_proof(km_board_maker *maker) {
    km_tsunagi_solver *solver = &maker->solver;
    int64_t cells = km_tsunagi_fill(maker->board);
    int64_t budget =
        PROOF_NODES_FOR_A_CELL * cells * (2 + cells / 150 + maker->failed_proofs / 4) / 2;
    (void)km_tsunagi_solver_begin(maker->lasting, solver, maker->board, KM_RULES_TSUNAGI, budget);
    km_freeze_solver(solver);
    km_give_solver_answer(solver, maker->answer);
    maker->stage = KM_MAKER_PROVING;
}

static void set_out_board(km_board_maker *maker) {
    km_graph *graph = &maker->solver.theory.strands.graph; /* lent until the proof */
    if (!km_board_draft_finish(maker->draft, maker->most_pairs, maker->most_pairs, maker->board)) {
        maker->stage = KM_MAKER_DRAFTING;
        return;
    }
    km_graph_build(graph, maker->board);
    find_answer_links(maker, graph, maker->answer);
    if (!maker->difficulty) {
        begin_proof(maker);
        return;
    }
    km_grader_begin(&maker->grader, maker->board, graph, maker->answer, true);
    maker->stage = KM_MAKER_GRADING;
}

static int mend_draft(km_board_maker *maker) {
    km_shortcuts *search = &maker->shortcuts;
    int64_t before = search->steps;
    if (maker->sound_paths++ == search->path_count || maker->draft->waypoint_gap) {
        set_out_board(maker);
        return km_tsunagi_cell_count(maker->board) / 2;
    }
    maker->next_path %= search->path_count;
    if (km_find_shortcut(search, maker->next_path)) {
        bool is_chosen[KM_NO_PAIR + 1] = {false};
        for (int i = 0; i < search->taken_count; i++) is_chosen[search->taken[i]] = true;
        mend_paths(maker, is_chosen, ++maker->mends % (MENDS_FOR_A_PATH * search->path_count) == 0);
    } else {
        maker->next_path++;
    }
    return 1 + (int)((search->steps - before) / STEPS_IN_A_NODE);
}

static void keep_nearest_cover(km_board_maker *maker, int miss) {
    km_path_cover *cover = &maker->draft->cover;
    km_kept_cover *kept = &maker->nearest;
    if (miss <= kept->miss) {
        kept->miss = miss;
        kept->path_count = cover->path_count;
        memcpy(kept->used, cover->used, (size_t)cover->graph.link_count);
        memcpy(kept->links_at, cover->links_at, sizeof kept->links_at);
        return;
    }
    cover->path_count = kept->path_count;
    memcpy(cover->used, kept->used, (size_t)cover->graph.link_count);
    memcpy(cover->links_at, kept->links_at, sizeof kept->links_at);
    km_shortcuts_survey(&maker->shortcuts);
}

static int grade_draft(km_board_maker *maker) {
    int nodes = km_grader_advance(maker->lasting, &maker->grader);
    if (nodes > 0) return nodes;
    int points = km_grader_points(&maker->grader);
    int least = (maker->difficulty - 1) * KM_POINTS_IN_A_MARK;
    int miss = km_max(least - points, points - (least + KM_POINTS_IN_A_MARK - 1));
    km_reasoner_close(&maker->grader.reasoner);
    maker->mends = 0;
    if (miss <= maker->leeway) {
        maker->nearest.miss = INT32_MAX;
        begin_proof(maker);
    } else if (++maker->gradings == GRADINGS_FOR_A_DRAFT) {
        maker->extra_pairs =
            points < least ? km_max(maker->extra_pairs - 1, -2) : maker->extra_pairs + 1;
        maker->stage = KM_MAKER_DRAFTING;
    } else {
        keep_nearest_cover(maker, miss);
        stir_any_paths(maker, false);
    }
    return 1;
}

/* Those that the other answer lays differently; or those where the proof was last at work. */
static void choose_troubled_paths(const km_board_maker *maker, bool *is_chosen) {
    const km_tsunagi_solver *solver = &maker->solver;
    const km_strands *strands = &solver->theory.strands;
    bool has_other = solver->solution.answers.status == KM_ANSWERS_MULTIPLE;
    for (int link = 0; has_other && link < strands->graph.link_count; link++)
        if (maker->answer[link] && !strands->used[link])
            is_chosen[maker->shortcuts.path_at[strands->graph.link[link].end[0]]] = true;
    for (int i = 0; !has_other && i < KM_BUSY_LINKS; i++)
        is_chosen[maker->shortcuts.path_at[strands->graph.link[solver->busy_link[i]].end[0]]] =
            true;
}

static int prove_draft(km_board_maker *maker) {
    km_tsunagi_solver *solver = &maker->solver;
    int nodes = km_advance_tsunagi_solver(solver);
    if (solver->lasting.code != KM_OK) *maker->lasting = solver->lasting;
    if (solver->stage != KM_SOLVER_DONE) return nodes;
    bool is_chosen[KM_NO_PAIR + 1] = {false};
    maker->stage = KM_MAKER_DONE;
    if (solver->solution.answers.status == KM_ANSWERS_UNIQUE) return nodes;
    choose_troubled_paths(maker, is_chosen);
    maker->mends = 0;
    maker->draft->waypoint_gap -= maker->draft->waypoint_gap > 2;
    int patience = maker->draft->twists ? PROOFS_FOR_A_PAIR / 4 : PROOFS_FOR_A_PAIR;
    mend_paths(maker, is_chosen, ++maker->failed_proofs % patience == 0);
    return nodes;
}

int km_board_maker_advance(km_board_maker *maker) {
    switch (maker->stage) {
    case KM_MAKER_DRAFTING: return begin_draft(maker);
    case KM_MAKER_SHAKING: return shake_draft(maker);
    case KM_MAKER_MENDING: return mend_draft(maker);
    case KM_MAKER_GRADING: return grade_draft(maker);
    case KM_MAKER_PROVING: return prove_draft(maker);
    default: return 0;
    }
}

void km_board_maker_end(km_board_maker *maker) {
    km_reasoner_close(&maker->grader.reasoner);
    if (maker->stage != KM_MAKER_PROVING) return;
    km_tsunagi_solver_end(&maker->solver);
    maker->stage = KM_MAKER_DRAFTING;
}
