/*
 * A small clause-learning search, for the puzzles that must prove an answer unique. Rules that
 * would take too many clauses come as a theory, which is asked for a reason only when one is
 * needed.
 *
 * FROZEN: some results that never change, such as a seed's Tsunagi board, depend on the work that
 * this search counts. So for given settings its every step and charge must stay. Tune it through
 * the settings, and put a new technique behind a new one that is off at 0.
 */
#ifndef KM_SAT_SAT_H
#define KM_SAT_SAT_H

#include "kumimoji/budget.h"

/* Twice a variable, plus 1 for its negation. */
typedef int km_literal;

static inline km_literal km_literal_of(int variable, bool value) {
    return 2 * variable + !value;
}

typedef struct km_sat km_sat;

typedef struct {
    /* Called when the clauses imply no more. Gives false after km_sat_conflict. */
    bool (*propagate)(void *user, km_sat *sat);
    /* The trail is about to be cut to `size`. May be NULL. */
    void (*undo)(void *user, const km_sat *sat, int size);
    /* Stores the false literals, all earlier on the trail, that forced `literal`. May be NULL. */
    int (*explain)(void *user, km_sat *sat, km_literal literal, int cause, km_literal *because);
    void *user;
} km_theory;

/* What steers a search. It changes the work and the order of the answers, never the answers. */
typedef struct {
    bool tries_true; /* first, at every decision; otherwise a variable takes its last value again */
    float activity_growth; /* what a conflict counts for, against the one before it; 1 to 2 */
    int restart_conflicts; /* in the shortest run between restarts; 1 or more */
    int shortening_depth;  /* the reasons to look back through for a redundant literal */
    int learnt_limit;      /* with this many learnt clauses, a restart drops the least useful */
    int learnt_limit_step; /* and raises the limit by this */
    int dropped_one_in;    /* the share that it drops, as one in this many; 1 or more */
    int rank_always_kept;  /* a clause of this rank or better is never dropped */
    int passing_room;      /* the ints that clauses may grow by before a theory's are swept out */
} km_sat_settings;

/* For the searches that may be tuned. A frozen one spells out settings of its own. */
km_sat_settings km_sat_default(void);

/* A list of ints that grows. */
typedef struct {
    int *item;
    int count, room;
} km_ints;

typedef struct {
    int start, count, room; /* in `watch_pool`: pairs of a clause and another of its literals */
} km_watches;

typedef struct {
    int level, place; /* on the trail */
    int reason;       /* a clause, KM_SAT_DECIDED, or below that a theory's cause */
    int heap_place;   /* or -1; or KM_SAT_NEVER_DECIDED */
    bool phase, seen;
    float activity;
} km_variable;

enum { KM_SAT_DECIDED = -1, KM_SAT_NEVER_DECIDED = -2, KM_SAT_WORK_IN_A_NODE = 60 };

struct km_sat {
    km_context *context;
    km_theory theory;
    km_sat_settings settings;
    km_code failure; /* once set, every search ends */
    bool refuted;
    int variable_count, trail_size, propagated, level, heap_size, conflict;
    int learnt_count, learnt_limit, tidy_size;
    int variable_room;
    int64_t work, conflicts, restarts, restart_at;
    float bump;
    size_t block_size;
    km_variable *variable; /* the start of one block, with the arrays below */
    int8_t *value;         /* by literal: 1, -1, or 0 while it is open */
    km_watches *watches;   /* by literal */
    int *trail, *level_start, *heap, *learnt, *because, *marked;
    km_ints clauses, watch_pool;
};

typedef enum { KM_SAT_FOUND, KM_SAT_NONE, KM_SAT_GAVE_UP } km_sat_result;

/* Whatever it gives, km_sat_close must follow. */
km_code km_sat_open(km_sat *sat, km_context *context, const km_sat_settings *settings,
                    int variable_count, km_theory theory);
void km_sat_close(km_sat *sat);

/* The same, with room for a theory to add variables as it needs them. Only it sets those. */
km_code km_sat_open_with_room(km_sat *sat, km_context *context, const km_sat_settings *settings,
                              int variable_count, int spare, km_theory theory);
int km_sat_add_variable(km_sat *sat);

/* Between searches. No variable may be in it twice. */
void km_sat_add(km_sat *sat, const km_literal *literals, int count);
#define KM_SAT_ADD(sat, ...)                                                                       \
    km_sat_add(sat, (km_literal[]){__VA_ARGS__},                                                   \
               (int)(sizeof((km_literal[]){__VA_ARGS__}) / sizeof(km_literal)))

/*
 * Searches until the nodes used in all reach `budget`. If it finds one, the values are the answer.
 */
km_sat_result km_sat_solve(km_sat *sat, int64_t budget);

/* The same in parts, which also end at a count of conflicts. Where they end changes no step. */
void km_sat_begin(km_sat *sat);
km_sat_result km_sat_resume(km_sat *sat, int64_t nodes, int64_t conflicts);

/*
 * For reasoning with no search. The first draws the consequences of the clauses. The second tries a
 * literal on top of those, and takes it back. Both give false for a contradiction.
 */
bool km_sat_settle(km_sat *sat);
bool km_sat_probe(km_sat *sat, km_literal literal);

/* After the caller has changed activities, to steer the decisions. */
void km_sat_reorder(km_sat *sat);

/* Rules out the answer that was just found. */
void km_sat_forbid_answer(km_sat *sat);

/*
 * A look for two answers. `keep` is called, with the theory's user, for each that it finds, and
 * gives how many there now are: it may make the second from the first.
 */
typedef struct {
    int64_t budget;
    int (*keep)(void *user, int found);
    km_answers answers;
    bool is_begun, is_done;
} km_sat_count;

/* Goes on for about that many more nodes or conflicts, or to the next answer. */
void km_sat_count_on(km_sat *sat, km_sat_count *count, int64_t nodes, int64_t conflicts);

/* The whole of it at once. */
km_code km_sat_count_answers(km_sat *sat, int64_t budget, int (*keep)(void *user, int found),
                             km_answers *answers);

static inline int64_t km_sat_nodes(const km_sat *sat) {
    return sat->work / KM_SAT_WORK_IN_A_NODE;
}

/* For a theory: sets an open literal; or reports literals that are all false, and cannot be. */
void km_sat_imply(km_sat *sat, km_literal literal, int cause);
void km_sat_conflict(km_sat *sat, const km_literal *literals, int count);

#endif
