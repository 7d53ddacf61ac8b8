/* The search itself: propagate, and from each conflict learn a clause that avoids it for good. */
#include "sat/store.h"

#include "base/memory.h"
#include "port/bits.h"

#include <string.h>

static void assign_literal(km_sat *sat, km_literal literal, int reason) {
    km_variable *variable = &sat->variable[literal / 2];
    sat->value[literal] = 1;
    sat->value[literal ^ 1] = -1;
    variable->level = sat->level;
    variable->reason = reason;
    variable->place = sat->trail_size;
    sat->trail[sat->trail_size++] = literal;
}

void km_sat_imply(km_sat *sat, km_literal literal, int cause) {
    assign_literal(sat, literal, KM_SAT_DECIDED - 1 - cause);
}

void km_sat_conflict(km_sat *sat, const km_literal *literals, int count) {
    sat->conflict = km_sat_store(sat, literals, count, KM_RANK_PASSING);
}

static void backtrack_to(km_sat *sat, int level) {
    if (sat->level <= level) return;
    int size = sat->level_start[level];
    if (sat->theory.undo) sat->theory.undo(sat->theory.user, sat, size);
    while (sat->trail_size > size) {
        km_literal literal = sat->trail[--sat->trail_size];
        sat->value[literal] = sat->value[literal ^ 1] = 0;
        sat->variable[literal / 2].phase = literal % 2 == 0;
        km_sat_offer(sat, literal / 2);
    }
    sat->propagated = size;
    sat->level = level;
}

void km_sat_add(km_sat *sat, const km_literal *literals, int count) {
    if (sat->failure != KM_OK) return;
    backtrack_to(sat, 0);
    int open = 0;
    for (int i = 0; i < count; i++) {
        if (sat->value[literals[i]] > 0) return;
        if (sat->value[literals[i]] == 0) sat->learnt[open++] = literals[i];
    }
    if (open == 0) sat->refuted = true;
    if (open == 1) assign_literal(sat, sat->learnt[0], KM_SAT_DECIDED);
    if (open > 1) km_sat_store(sat, sat->learnt, open, KM_RANK_GIVEN);
}

/* The decisions imply the rest, so any other answer differs in one of them. */
void km_sat_forbid_answer(km_sat *sat) {
    int count = sat->level;
    for (int level = 0; level < count; level++)
        sat->because[level] = sat->trail[sat->level_start[count - 1 - level]] ^ 1;
    km_sat_add(sat, sat->because, count);
}

/* Puts the false literal second. True if another was found to watch in its place. */
KM_INLINE bool move_watch(const int8_t *value, int *clause, km_literal falsified) {
    km_literal *literals = clause + KM_CLAUSE_LITERALS,
               first = literals[0] ^ literals[1] ^ falsified;
    literals[0] = first;
    literals[1] = falsified;
    if (value[first] > 0) return false;
    for (int i = 2, size = clause[KM_CLAUSE_SIZE]; i < size; i++) {
        if (value[literals[i]] < 0) continue;
        literals[1] = literals[i];
        literals[i] = falsified;
        return true;
    }
    return false;
}

/* The pool of watches may move whenever one is added to it. */
static bool visit_watches(km_sat *sat, km_literal falsified) {
    km_watches *list = &sat->watches[falsified];
    const int8_t *value = sat->value;
    int *pool = sat->watch_pool.item, *clauses = sat->clauses.item;
    int kept = list->start, at = list->start, end = list->start + list->count;
    bool consistent = true;
    sat->work += 2 + list->count / 2;
    for (; at < end && consistent; at += 2) {
        int clause = pool[at];
        km_literal other = pool[at + 1];
        if (value[other] <= 0) {
            bool moved = move_watch(value, clauses + clause, falsified);
            other = clauses[clause + KM_CLAUSE_LITERALS];
            if (moved) {
                km_sat_watch(sat, clauses[clause + KM_CLAUSE_LITERALS + 1], clause, other);
                pool = sat->watch_pool.item;
                continue;
            }
            if (value[other] == 0) assign_literal(sat, other, clause);
            consistent = value[other] > 0;
            sat->conflict = clause;
        }
        pool[kept++] = clause;
        pool[kept++] = other;
    }
    while (at < end) pool[kept++] = pool[at++];
    list->count = kept - list->start;
    return consistent;
}

static bool propagate_all(km_sat *sat) {
    do {
        while (sat->propagated < sat->trail_size)
            if (!visit_watches(sat, sat->trail[sat->propagated++] ^ 1)) return false;
        if (!sat->theory.propagate(sat->theory.user, sat)) return false;
    } while (sat->propagated < sat->trail_size);
    return true;
}

/* The clause that forced a variable, which a theory writes when it is first asked for. */
static int reason_for(km_sat *sat, int index) {
    km_variable *variable = &sat->variable[index];
    if (variable->reason >= KM_SAT_DECIDED) return variable->reason;
    km_literal literal = sat->because[0] = sat->trail[variable->place];
    int count = sat->theory.explain(sat->theory.user, sat, literal,
                                    KM_SAT_DECIDED - 1 - variable->reason, sat->because + 1);
    return variable->reason = km_sat_store(sat, sat->because, count + 1, KM_RANK_PASSING);
}

typedef struct {
    int size, marked_count;
    uint64_t levels; /* of the clause's literals, modulo 64 */
} learning;

static void mark_variable(km_sat *sat, learning *state, int index) {
    sat->variable[index].seen = true;
    sat->marked[state->marked_count++] = index;
}

/* Takes in a clause's literals, and gives how many more are of the present level. */
static int resolve_with(km_sat *sat, learning *state, int clause) {
    const int *stored = sat->clauses.item + clause;
    int pending = 0;
    sat->work += 3 * (int64_t)stored[KM_CLAUSE_SIZE];
    for (int i = 0; i < stored[KM_CLAUSE_SIZE]; i++) {
        km_literal literal = stored[KM_CLAUSE_LITERALS + i];
        const km_variable *variable = &sat->variable[literal / 2];
        if (variable->seen || variable->level == 0) continue;
        mark_variable(sat, state, literal / 2);
        km_sat_raise(sat, literal / 2, sat->bump);
        pending += variable->level == sat->level;
        if (variable->level == sat->level) continue;
        sat->learnt[state->size++] = literal;
        state->levels |= km_bit(variable->level % 64);
    }
    return pending;
}

/* Whether the rest of the clause implies a variable's value, by reasons already written. */
static bool is_redundant(km_sat *sat, learning *state, int index, int depth) {
    int clause = sat->variable[index].reason;
    if (clause < 0 || depth == 0) return false;
    const int *stored = sat->clauses.item + clause;
    sat->work += stored[KM_CLAUSE_SIZE];
    for (int i = 0; i < stored[KM_CLAUSE_SIZE]; i++) {
        int other = stored[KM_CLAUSE_LITERALS + i] / 2;
        const km_variable *variable = &sat->variable[other];
        if (other == index || variable->seen || variable->level == 0) continue;
        if (!km_has_bit(state->levels, variable->level % 64) ||
            !is_redundant(sat, state, other, depth - 1))
            return false;
        mark_variable(sat, state, other);
    }
    return true;
}

/* Puts the literal of the latest level second, and gives that level. */
static int shorten_learnt(km_sat *sat, learning *state) {
    int kept = 1, latest = 0;
    for (int i = 1; i < state->size; i++) {
        km_literal literal = sat->learnt[i];
        if (is_redundant(sat, state, literal / 2, sat->settings.shortening_depth)) continue;
        sat->learnt[kept++] = literal;
        if (sat->variable[literal / 2].level <= latest) continue;
        latest = sat->variable[literal / 2].level;
        sat->learnt[kept - 1] = sat->learnt[1];
        sat->learnt[1] = literal;
    }
    state->size = kept;
    return latest;
}

static void age_activities(km_sat *sat) {
    sat->bump *= sat->settings.activity_growth;
    if (sat->bump < 0x1p100F) return;
    sat->bump *= 0x1p-100F;
    for (int index = 0; index < sat->variable_count; index++)
        sat->variable[index].activity *= 0x1p-100F;
}

/* Resolves back to the one literal of this level that led to the conflict. */
static void learn_from_conflict(km_sat *sat) {
    learning state = {1, 0, 0};
    int pending = resolve_with(sat, &state, sat->conflict), place = sat->trail_size;
    for (;; pending--) {
        while (!sat->variable[sat->trail[--place] / 2].seen) continue;
        if (pending == 1) break;
        int reason = reason_for(sat, sat->trail[place] / 2);
        if (reason == KM_NO_CLAUSE) return;
        pending += resolve_with(sat, &state, reason);
    }
    sat->learnt[0] = sat->trail[place] ^ 1;
    backtrack_to(sat, shorten_learnt(sat, &state));
    while (state.marked_count) sat->variable[sat->marked[--state.marked_count]].seen = false;
    int clause = state.size > 1
                     ? km_sat_store(sat, sat->learnt, state.size, km_count_bits(state.levels) + 1)
                     : KM_SAT_DECIDED;
    assign_literal(sat, sat->learnt[0], clause);
    age_activities(sat);
}

/* A theory may notice a conflict late, when none of its literals is of the present level. */
static void handle_conflict(km_sat *sat) {
    const int *stored = sat->clauses.item + sat->conflict;
    int level = 0;
    for (int i = 0; i < stored[KM_CLAUSE_SIZE]; i++)
        level = km_max(level, sat->variable[stored[KM_CLAUSE_LITERALS + i] / 2].level);
    backtrack_to(sat, level);
    sat->refuted = level == 0;
    if (!sat->refuted) learn_from_conflict(sat);
    if (++sat->conflicts % 512 == 0 && sat->failure == KM_OK)
        sat->failure = km_check_stop(sat->context);
}

/* Luby's sequence: 1, 1, 2, 1, 1, 2, 4, ... */
static int64_t restart_length(int64_t nth) {
    while ((nth + 1) & nth) nth -= (int64_t)km_bits_below(km_highest_bit((uint64_t)nth));
    return (nth + 1) / 2;
}

static void restart_search(km_sat *sat) {
    sat->restart_at =
        sat->conflicts + sat->settings.restart_conflicts * restart_length(++sat->restarts);
    backtrack_to(sat, 0);
    if (sat->learnt_count < sat->learnt_limit &&
        sat->clauses.count < sat->tidy_size + sat->settings.passing_room)
        return;
    km_sat_tidy(sat);
    sat->tidy_size = sat->clauses.count;
}

static void decide_literal(km_sat *sat, km_literal literal) {
    sat->level_start[sat->level++] = sat->trail_size;
    assign_literal(sat, literal, KM_SAT_DECIDED);
}

/* False if nothing is left to decide. */
static bool decide_next(km_sat *sat) {
    int index = km_sat_pick(sat);
    if (index < 0) return false;
    decide_literal(sat,
                   km_literal_of(index, sat->settings.tries_true || sat->variable[index].phase));
    return true;
}

void km_sat_begin(km_sat *sat) {
    sat->restarts = 1;
    sat->restart_at = sat->conflicts + sat->settings.restart_conflicts;
    sat->tidy_size = sat->clauses.count;
}

km_sat_result km_sat_resume(km_sat *sat, int64_t nodes, int64_t conflicts) {
    while (!sat->refuted && sat->failure == KM_OK) {
        if (!propagate_all(sat)) {
            if (sat->failure == KM_OK) handle_conflict(sat);
            continue;
        }
        bool is_full = sat->trail_size == sat->variable_count;
        if (!is_full && (km_sat_nodes(sat) >= nodes || sat->conflicts >= conflicts))
            return KM_SAT_GAVE_UP;
        if (!is_full && sat->conflicts >= sat->restart_at)
            restart_search(sat);
        else if (is_full || !decide_next(sat))
            return sat->failure == KM_OK ? KM_SAT_FOUND : KM_SAT_GAVE_UP;
    }
    return sat->failure == KM_OK ? KM_SAT_NONE : KM_SAT_GAVE_UP;
}

km_sat_result km_sat_solve(km_sat *sat, int64_t budget) {
    km_sat_begin(sat);
    return km_sat_resume(sat, budget, INT64_MAX);
}

bool km_sat_settle(km_sat *sat) {
    backtrack_to(sat, 0);
    sat->refuted = sat->refuted || sat->failure != KM_OK || !propagate_all(sat);
    return !sat->refuted;
}

bool km_sat_probe(km_sat *sat, km_literal literal) {
    int stored = sat->clauses.count;
    decide_literal(sat, literal);
    bool is_consistent = propagate_all(sat);
    backtrack_to(sat, 0);
    sat->clauses.count = stored; /* a theory's conflict, which nothing watches */
    return is_consistent;
}
