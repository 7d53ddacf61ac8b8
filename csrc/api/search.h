/*
 * What the searches that run in slices share. Each is a mutable box: a lock, and the core's state.
 */
#ifndef KMB_SEARCH_H
#define KMB_SEARCH_H

#include "api/arguments.h"

/* For the methods below, which are the same for every such class. */
struct kmb_search {
    km_code (*step)(km_context *context, void *state, int64_t nodes);
    bool (*is_done)(const void *state);
    int64_t (*nodes)(const void *state);
    kmb_value (*result)(kmb_call *call, const void *state);
    void (*end)(void *state); /* NULL, unless it holds memory outside its state */
};

/* One for the core's functions PREFIX_step, _nodes and _end, and PREFIX_OUTCOME, at first NULL. */
#define KMB_DEFINE_SEARCH(name, prefix, outcome, result)                                           \
    static km_code name##_step(km_context *context, void *state, int64_t nodes) {                  \
        return prefix##_step(context, state, nodes);                                               \
    }                                                                                              \
    static bool name##_is_done(const void *state) {                                                \
        return prefix##_##outcome(state) != NULL;                                                  \
    }                                                                                              \
    static int64_t name##_nodes(const void *state) {                                               \
        return prefix##_nodes(state);                                                              \
    }                                                                                              \
    static void name##_end(void *state) {                                                          \
        prefix##_end(state);                                                                       \
    }                                                                                              \
    static const kmb_search name = {name##_step, name##_is_done, name##_nodes, result, name##_end};

/* A box with `size` bytes of state for the core to begin in. */
kmb_value kmb_new_search(kmb_call *call, const kmb_class *type, const km_lexicon *lexicon,
                         size_t size, void **state);

/* Gives the new search if the core began it, and otherwise fails with the core's error. */
kmb_value kmb_begun_search(kmb_call *call, kmb_value search, km_code begun);

kmb_value kmb_step_search(kmb_call *call);
extern const kmb_field kmb_search_fields[];
#define KMB_STEP_METHOD(result)                                                                    \
    {                                                                                              \
        "step", "nodes: int", result " | None | Refusal", kmb_step_search,                         \
            "Search for about that many nodes. Gives none until the result is ready."              \
    }

/* Runs `use` with self's state, or fails as KM_BUSY if another thread is using it. */
kmb_value kmb_with_search(kmb_call *call, kmb_value (*use)(kmb_call *call, void *state));

/* A count of nodes, which must be at least `least`. */
km_code kmb_arg_nodes(kmb_call *call, int index, const char *name, int least, int64_t *nodes);

#endif
