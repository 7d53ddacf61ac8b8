/*
 * The easiest way that a player could go on. A path can be drawn only from a stone, so what is
 * known of the links is advice only where it lets a path grow. The reasons are tried in order.
 */
#include "base/memory.h"
#include "tsunagi/explosion.h"
#include "tsunagi/game.h"
#include "tsunagi/reasoner.h"
#include "tsunagi/solver.h"

typedef struct {
    const km_tsunagi_game *game;
    km_tsunagi_advice *advice;
    bool is_only_answer;
    bool wants_whole_paths;       /* since strokes are counted against the player */
    km_tsunagi_solution solution; /* its first paths are the answer to steer to */
    km_graph graph;
    bool answer[KM_MAX_LINKS], drawn[KM_MAX_LINKS], known[KM_MAX_LINKS];
    bool is_taken[KM_TSUNAGI_CELLS]; /* by a drawn path or a stone */
    km_reasoner reasoner;
} board_adviser;

/* Of several answers, one that goes on from the drawn paths is better than the first. */
static km_code choose_answer(km_context *context, board_adviser *adviser) {
    const km_tsunagi_game *game = adviser->game;
    km_tsunagi_solution *solution = &adviser->solution;
    solution->answers = (km_answers){KM_ANSWERS_UNIQUE, 1, 0};
    solution->paths[0] = game->answer;
    if (!game->has_answer)
        KM_TRY(km_tsunagi_solve(context, &game->board, KM_TSUNAGI_BUDGET, solution));
    adviser->is_only_answer = solution->answers.status == KM_ANSWERS_UNIQUE;
    if (adviser->is_only_answer || !solution->answers.found) return KM_OK;
    KM_TRY(km_tsunagi_solve_onward(context, &game->board, adviser->drawn, solution));
    return solution->answers.found
               ? KM_OK
               : km_tsunagi_solve(context, &game->board, KM_TSUNAGI_BUDGET, solution);
}

/* The advice's cells are those after the last node that is right. */
static bool advise_on_wrong_path(board_adviser *adviser, int pair) {
    const uint16_t *path = km_path_cells(&adviser->game->settled, pair);
    int size = km_path_size(&adviser->game->settled, pair), at = 0;
    for (int link; at + 1 < size; at += 1 + adviser->graph.link[link].via_count)
        if (!adviser->answer[link = km_link_along(&adviser->graph, path, at)]) break;
    if (at + 1 >= size) return false;
    km_tsunagi_advice *advice = adviser->advice;
    advice->reason = KM_BECAUSE_WRONG_LINE;
    advice->pair = pair;
    advice->pressed = path[at];
    advice->count = size - at - 1;
    memcpy(advice->cell, path + at + 1, sizeof *path * (size_t)advice->count);
    return true;
}

/* The next link of the answer from a node, which was reached by `last`; or KM_NO_LINK at its end.
 */
static int next_answer_link(const board_adviser *adviser, int node, int last) {
    return km_used_link(&adviser->graph, adviser->answer, node, last);
}

/* A place from which a path could grow: the tip of one that is begun, or else either stone. */
typedef struct {
    int pair, node, last_link;
} growing_tip;

static int list_tips(const board_adviser *adviser, growing_tip *tips) {
    const km_tsunagi *board = &adviser->game->board;
    const km_paths *paths = &adviser->game->settled;
    int count = 0;
    for (int pair = 0; pair < board->pair_count; pair++) {
        int stone = board->first_stone[pair];
        if (!km_path_size(paths, pair)) {
            tips[count++] = (growing_tip){pair, stone, KM_NO_LINK};
            tips[count++] = (growing_tip){pair, board->cell[stone].partner, KM_NO_LINK};
        } else if (!km_path_is_joined(board, paths, pair)) {
            int tip = paths->cell[paths->end[pair] - 1];
            tips[count++] = (growing_tip){
                pair, tip, km_used_link(&adviser->graph, adviser->drawn, tip, KM_NO_LINK)};
        }
    }
    return count;
}

/* Gives how many cells the known links add, and stores them if `cells` is not NULL. */
static int grow_from(const board_adviser *adviser, growing_tip tip, uint16_t *cells) {
    int count = 0, index;
    while ((index = next_answer_link(adviser, tip.node, tip.last_link)) != KM_NO_LINK &&
           adviser->known[index]) {
        const km_graph_link *link = &adviser->graph.link[index];
        for (int i = 0; cells && i < link->via_count; i++)
            cells[count + i] = link->via[tip.node == link->end[0] ? i : link->via_count - 1 - i];
        count += link->via_count + 1;
        tip = (growing_tip){tip.pair, km_other_end(link, tip.node), index};
        if (cells) cells[count - 1] = (uint16_t)tip.node;
    }
    return index != KM_NO_LINK && adviser->wants_whole_paths ? 0 : count;
}

/* Takes the place of the advice so far, if the known links take this tip further. */
static void consider_tip(board_adviser *adviser, growing_tip tip, km_tsunagi_reason reason) {
    km_tsunagi_advice *advice = adviser->advice;
    if (grow_from(adviser, tip, NULL) <= advice->count) return;
    advice->reason = reason;
    advice->pair = tip.pair;
    advice->pressed = tip.node;
    advice->count = grow_from(adviser, tip, advice->cell);
}

static bool advise_on_known_links(board_adviser *adviser, km_tsunagi_reason reason) {
    growing_tip tips[2 * KM_MAX_PAIRS];
    for (int i = 0, count = list_tips(adviser, tips); i < count; i++)
        consider_tip(adviser, tips[i], reason);
    return adviser->advice->count > 0;
}

/* Of a tip's links, those into a free cell, or into its pair's other stone. */
static int count_ways_on(const board_adviser *adviser, growing_tip tip, const bool *is_passed) {
    int count = 0;
    for (int i = 0; i < adviser->graph.degree[tip.node]; i++) {
        int next = km_other_end(&adviser->graph.link[adviser->graph.at[tip.node][i]], tip.node);
        int owner = adviser->game->board.cell[next].pair;
        count += !is_passed[next] && (owner == KM_NO_PAIR || owner == tip.pair);
    }
    return count;
}

/* Each tip is judged alone, since what is forced from one end need not be from the other. */
static bool advise_on_only_ways(board_adviser *adviser) {
    const km_paths *paths = &adviser->game->settled;
    growing_tip tips[2 * KM_MAX_PAIRS];
    for (int i = 0, count = list_tips(adviser, tips); i < count; i++) {
        memset(adviser->known, false, sizeof adviser->known);
        memset(adviser->is_taken, false, sizeof adviser->is_taken);
        for (int at = 0; at < km_paths_size(&adviser->game->board, paths); at++)
            adviser->is_taken[paths->cell[at]] = true;
        growing_tip tip = tips[i];
        for (int link; (link = next_answer_link(adviser, tip.node, tip.last_link)) != KM_NO_LINK &&
                       count_ways_on(adviser, tip, adviser->is_taken) == 1;) {
            adviser->is_taken[tip.node] = adviser->known[link] = true;
            tip = (growing_tip){tip.pair, km_other_end(&adviser->graph.link[link], tip.node), link};
        }
        consider_tip(adviser, tips[i], KM_BECAUSE_ONLY_WAY);
    }
    return adviser->advice->count > 0;
}

static void take_verdicts(board_adviser *adviser) {
    km_sat_settle(&adviser->reasoner.sat);
    for (int link = 0; link < adviser->graph.link_count; link++)
        adviser->known[link] = km_link_verdict(&adviser->reasoner, link) > 0;
}

static km_code know_by_rules(km_context *context, board_adviser *adviser, bool is_tidy) {
    KM_TRY(km_reasoner_open(context, &adviser->reasoner, &adviser->game->board, is_tidy));
    for (int link = 0; link < adviser->graph.link_count; link++)
        if (adviser->drawn[link]) KM_SAT_ADD(&adviser->reasoner.sat, km_link_is(link, true));
    take_verdicts(adviser);
    return adviser->reasoner.sat.failure;
}

/* One link at a time, so that it stops at the first that helps. */
static bool advise_by_dead_ends(board_adviser *adviser) {
    km_sat *sat = &adviser->reasoner.sat;
    for (int link = 0; link < adviser->graph.link_count && sat->failure == KM_OK; link++) {
        km_literal right = km_link_is(link, adviser->answer[link]);
        if (km_link_verdict(&adviser->reasoner, link) || km_sat_probe(sat, right ^ 1)) continue;
        KM_SAT_ADD(sat, right);
        take_verdicts(adviser);
        if (advise_on_known_links(adviser, KM_BECAUSE_DEAD_END)) return true;
    }
    return false;
}

/* One step, unless strokes count: reasoning may do the rest. */
static bool advise_by_search(board_adviser *adviser) {
    growing_tip tips[2 * KM_MAX_PAIRS];
    if (!list_tips(adviser, tips)) return false;
    memset(adviser->known, adviser->wants_whole_paths, sizeof adviser->known);
    adviser->known[next_answer_link(adviser, tips[0].node, tips[0].last_link)] = true;
    return advise_on_known_links(adviser,
                                 adviser->is_only_answer ? KM_BECAUSE_SEARCH : KM_BECAUSE_CHOICE);
}

/* Not with explosions, under which a fresh start might do no better. */
static bool advise_on_strokes_left(const km_tsunagi_game *game, km_tsunagi_advice *advice) {
    int unjoined = 0, left = km_tsunagi_strokes_left(game);
    if (left < 0 || km_tsunagi_strokes_to_explosion(game) >= 0) return false;
    advice->reason = KM_BECAUSE_NO_STROKES;
    advice->pair = 0;
    for (int pair = game->board.pair_count - 1; pair >= 0; pair--) {
        if (km_path_is_joined(&game->board, &game->settled, pair)) continue;
        advice->pair = pair;
        unjoined++;
    }
    return left < km_max(unjoined, 1);
}

static km_code find_board_advice(km_context *context, board_adviser *adviser, bool *found) {
    const km_tsunagi *board = &adviser->game->board;
    const km_paths *answer = &adviser->solution.paths[0];
    km_graph_build(&adviser->graph, board);
    km_links_of_paths(&adviser->graph, board, &adviser->game->settled, adviser->drawn);
    KM_TRY(choose_answer(context, adviser));
    if (!adviser->solution.answers.found) return KM_OK;
    km_links_of_paths(&adviser->graph, board, answer, adviser->answer);
    bool must_restart = advise_on_strokes_left(adviser->game, adviser->advice);
    *found = must_restart || !km_tsunagi_is_over(adviser->game);
    if (must_restart || !*found) return KM_OK;
    for (int pair = 0; pair < board->pair_count; pair++)
        if (advise_on_wrong_path(adviser, pair)) return KM_OK;
    if (advise_on_only_ways(adviser)) return KM_OK;
    KM_TRY(know_by_rules(context, adviser, false));
    if (advise_on_known_links(adviser, KM_BECAUSE_MUST_FILL)) return KM_OK;
    if (adviser->is_only_answer && km_is_tidy(&adviser->graph, board, answer, adviser->answer)) {
        KM_TRY(know_by_rules(context, adviser, true));
        if (advise_on_known_links(adviser, KM_BECAUSE_NO_TOUCHING)) return KM_OK;
    }
    *found = advise_by_dead_ends(adviser) || advise_by_search(adviser);
    return adviser->reasoner.sat.failure;
}

km_code km_tsunagi_advise(km_context *context, const km_tsunagi_game *game,
                          km_tsunagi_advice *advice, bool *found) {
    *found = false;
    advice->count = 0;
    if (km_tsunagi_is_solved(game)) return KM_OK;
    board_adviser *adviser = km_allocate(context, sizeof *adviser);
    if (!adviser) return KM_NO_MEMORY;
    adviser->game = game;
    adviser->advice = advice;
    adviser->wants_whole_paths =
        game->board.strokes || km_explosion_period(&game->board, (km_explosions)game->explosions);
    adviser->reasoner.is_open = false;
    km_code code = find_board_advice(context, adviser, found);
    km_reasoner_close(&adviser->reasoner);
    km_release(context, adviser, sizeof *adviser);
    return code;
}
