#include "sat/store.h"

#include "base/memory.h"
#include "port/bits.h"

#include <string.h>

static void lay_out_search(km_sat *sat, km_arena *arena) {
    size_t count = (size_t)sat->variable_room + 1;
    int **lists[] = {&sat->trail,  &sat->level_start, &sat->heap,
                     &sat->learnt, &sat->because,     &sat->marked};
    sat->variable = km_arena_take(arena, count * sizeof *sat->variable);
    sat->value = km_arena_take(arena, 2 * count);
    sat->watches = km_arena_take(arena, 2 * count * sizeof *sat->watches);
    for (int i = 0; i < KM_COUNT_OF(lists); i++)
        *lists[i] = km_arena_take(arena, count * sizeof(int));
}

km_sat_settings km_sat_default(void) {
    return (km_sat_settings){.tries_true = false,
                             .activity_growth = 1.0625F,
                             .restart_conflicts = 64,
                             .shortening_depth = 12,
                             .learnt_limit = 2000,
                             .learnt_limit_step = 300,
                             .dropped_one_in = 2,
                             .rank_always_kept = 3,
                             .passing_room = 1 << 20};
}

km_code km_sat_open_with_room(km_sat *sat, km_context *context, const km_sat_settings *settings,
                              int variable_count, int spare, km_theory theory) {
    *sat = (km_sat){.context = context,
                    .theory = theory,
                    .settings = *settings,
                    .variable_count = variable_count,
                    .variable_room = variable_count + spare,
                    .learnt_limit = settings->learnt_limit,
                    .bump = 1};
    km_arena arena = {NULL, 0};
    lay_out_search(sat, &arena);
    sat->block_size = arena.used;
    arena = (km_arena){km_allocate(context, arena.used), 0};
    if (!arena.block) return sat->failure = KM_NO_MEMORY;
    lay_out_search(sat, &arena);
    memset(sat->variable, 0, (size_t)variable_count * sizeof *sat->variable);
    memset(sat->value, 0, 2 * (size_t)variable_count);
    memset(sat->watches, 0, 2 * (size_t)variable_count * sizeof *sat->watches);
    for (; sat->heap_size < variable_count; sat->heap_size++)
        sat->heap[sat->heap_size] = sat->variable[sat->heap_size].heap_place = sat->heap_size;
    return KM_OK;
}

km_code km_sat_open(km_sat *sat, km_context *context, const km_sat_settings *settings,
                    int variable_count, km_theory theory) {
    return km_sat_open_with_room(sat, context, settings, variable_count, 0, theory);
}

int km_sat_add_variable(km_sat *sat) {
    km_literal literal = km_literal_of(sat->variable_count, true);
    sat->variable[sat->variable_count] = (km_variable){.heap_place = KM_SAT_NEVER_DECIDED};
    sat->value[literal] = sat->value[literal ^ 1] = 0;
    sat->watches[literal] = sat->watches[literal ^ 1] = (km_watches){0, 0, 0};
    return sat->variable_count++;
}

static void release_ints(km_sat *sat, km_ints *ints) {
    km_release(sat->context, ints->item, sizeof(int) * (size_t)ints->room);
}

void km_sat_close(km_sat *sat) {
    km_release(sat->context, sat->variable, sat->block_size);
    release_ints(sat, &sat->clauses);
    release_ints(sat, &sat->watch_pool);
}

/* Gives where the new items start, or -1. */
static int extend_ints(km_sat *sat, km_ints *ints, int more) {
    enum { LEAST_ROOM = 4096, MOST_ITEMS = 1 << 28 };
    int needed = ints->count + more;
    if (sat->failure == KM_OK && needed > MOST_ITEMS)
        sat->failure = KM_FAIL(sat->context, KM_NO_MEMORY, "not enough memory");
    if (sat->failure != KM_OK) return -1;
    if (needed > ints->room) {
        km_ints grown = {NULL, ints->count, km_max(2 * needed, LEAST_ROOM)};
        grown.item = km_allocate(sat->context, sizeof(int) * (size_t)grown.room);
        if (!grown.item) {
            sat->failure = KM_NO_MEMORY;
            return -1;
        }
        if (ints->count) memcpy(grown.item, ints->item, sizeof(int) * (size_t)ints->count);
        release_ints(sat, ints);
        *ints = grown;
    }
    ints->count = needed;
    return needed - more;
}

bool km_sat_grow_watches(km_sat *sat, km_watches *list) {
    int room = km_max(2 * list->room, 16), start = extend_ints(sat, &sat->watch_pool, room);
    if (start < 0) return false;
    memcpy(sat->watch_pool.item + start, sat->watch_pool.item + list->start,
           sizeof(int) * (size_t)list->count);
    *list = (km_watches){start, list->count, room};
    return true;
}

static void watch_clause(km_sat *sat, int clause) {
    const km_literal *literals = sat->clauses.item + clause + KM_CLAUSE_LITERALS;
    km_sat_watch(sat, literals[0], clause, literals[1]);
    km_sat_watch(sat, literals[1], clause, literals[0]);
}

int km_sat_store(km_sat *sat, const km_literal *literals, int count, int rank) {
    int clause = extend_ints(sat, &sat->clauses, KM_CLAUSE_LITERALS + count);
    if (clause < 0) return KM_NO_CLAUSE;
    int *stored = sat->clauses.item + clause;
    stored[KM_CLAUSE_SIZE] = count;
    stored[KM_CLAUSE_RANK] = rank;
    memcpy(stored + KM_CLAUSE_LITERALS, literals, sizeof(int) * (size_t)count);
    if (rank != KM_RANK_PASSING) watch_clause(sat, clause);
    sat->learnt_count += rank > 0;
    sat->work += count;
    return clause;
}

enum { RANKS_TOLD_APART = 64 };

/* The worst rank that is kept at all; `spare` is how many of that very rank must go. */
static int last_kept_rank(const km_sat *sat, int *spare) {
    int of_rank[RANKS_TOLD_APART] = {0}, rank = RANKS_TOLD_APART - 1;
    for (const int *clause = sat->clauses.item; clause < sat->clauses.item + sat->clauses.count;
         clause += KM_CLAUSE_LITERALS + clause[KM_CLAUSE_SIZE])
        of_rank[km_max(km_min(clause[KM_CLAUSE_RANK], RANKS_TOLD_APART - 1), 0)]++;
    for (*spare = sat->learnt_count / sat->settings.dropped_one_in;
         rank > sat->settings.rank_always_kept + 1 && of_rank[rank] < *spare; rank--)
        *spare -= of_rank[rank];
    return rank;
}

void km_sat_tidy(km_sat *sat) {
    int spare = 0, worst = RANKS_TOLD_APART, kept = 0;
    if (sat->learnt_count >= sat->learnt_limit) {
        worst = last_kept_rank(sat, &spare);
        sat->learnt_limit += sat->settings.learnt_limit_step;
    }
    for (int literal = 0; literal < 2 * sat->variable_count; literal++)
        sat->watches[literal].count = 0;
    sat->learnt_count = 0;
    for (int at = 0, size; at < sat->clauses.count; at += size) {
        const int *clause = sat->clauses.item + at;
        int rank = km_min(clause[KM_CLAUSE_RANK], RANKS_TOLD_APART - 1);
        size = KM_CLAUSE_LITERALS + clause[KM_CLAUSE_SIZE];
        if (rank == KM_RANK_PASSING || rank > worst || (rank == worst && spare-- > 0)) continue;
        memmove(sat->clauses.item + kept, clause, sizeof(int) * (size_t)size);
        watch_clause(sat, kept);
        sat->learnt_count += rank > 0;
        kept += size;
    }
    sat->work += sat->clauses.count / 4;
    sat->clauses.count = kept;
}

static void put_in_heap(km_sat *sat, int place, int variable) {
    sat->heap[place] = variable;
    sat->variable[variable].heap_place = place;
}

static float activity_in_heap(const km_sat *sat, int place) {
    return sat->variable[sat->heap[place]].activity;
}

static void float_up(km_sat *sat, int place, int variable) {
    for (; place > 0 && activity_in_heap(sat, (place - 1) / 2) < sat->variable[variable].activity;
         place = (place - 1) / 2)
        put_in_heap(sat, place, sat->heap[(place - 1) / 2]);
    put_in_heap(sat, place, variable);
}

void km_sat_offer(km_sat *sat, int variable) {
    if (sat->variable[variable].heap_place == -1) float_up(sat, sat->heap_size++, variable);
}

void km_sat_raise(km_sat *sat, int variable, float by) {
    km_variable *raised = &sat->variable[variable];
    raised->activity += by;
    if (raised->heap_place >= 0) float_up(sat, raised->heap_place, variable);
}

void km_sat_reorder(km_sat *sat) {
    for (int place = 0; place < sat->heap_size; place++) float_up(sat, place, sat->heap[place]);
    sat->work += sat->heap_size;
}

int km_sat_pick(km_sat *sat) {
    while (sat->heap_size > 0) {
        int top = sat->heap[0], last = sat->heap[--sat->heap_size], place = 0;
        for (int child; (child = 2 * place + 1) < sat->heap_size; place = child) {
            child += child + 1 < sat->heap_size &&
                     activity_in_heap(sat, child + 1) > activity_in_heap(sat, child);
            if (activity_in_heap(sat, child) <= sat->variable[last].activity) break;
            put_in_heap(sat, place, sat->heap[child]);
        }
        put_in_heap(sat, place, last);
        sat->variable[top].heap_place = -1;
        sat->work += 4;
        if (sat->value[km_literal_of(top, true)] == 0) return top;
    }
    return -1;
}
