#include "api/search.h"

#include "api/results.h"
#include "kumimoji/budget.h"
#include "port/atomic.h"

typedef struct {
    km_atomic busy;
    bool is_begun;
    _Alignas(8) unsigned char state[];
} locked_search;

kmb_value kmb_new_search(kmb_call *call, const kmb_class *type, const km_lexicon *lexicon,
                         size_t size, void **state) {
    kmb_box *box;
    kmb_value value = kmb_new_box(call, type, lexicon, sizeof(locked_search) + size, &box);
    if (!value) return KMB_FAILED;
    locked_search *search = (locked_search *)box->data;
    km_atomic_store(&search->busy, false);
    search->is_begun = false;
    *state = search->state;
    return value;
}

kmb_value kmb_begun_search(kmb_call *call, kmb_value search, km_code begun) {
    if (begun != KM_OK) return kmb_discard(call, search);
    ((locked_search *)kmb_to_box(call, search)->data)->is_begun = true;
    return search;
}

bool kmb_needs_release(const kmb_class *type) {
    return type->search && type->search->end;
}

void kmb_release(kmb_box *box) {
    locked_search *search = (locked_search *)box->data;
    if (search->is_begun) box->type->search->end(search->state);
}

kmb_value kmb_with_search(kmb_call *call, kmb_value (*use)(kmb_call *call, void *state)) {
    locked_search *search = (locked_search *)call->self->data;
    /* A host with no threads needs no lock, and might leave by longjmp with one held. */
    if (!KMB_HOST_HAS_THREADS) return use(call, search->state);
    if (!km_atomic_replace(&search->busy, false, true))
        KMB_TRY(KM_FAIL(&call->context, KM_BUSY,
                        "this %s is already being stepped, on another thread",
                        call->self->type->name));
    kmb_value result = use(call, search->state);
    km_atomic_store(&search->busy, false);
    return result;
}

km_code kmb_arg_nodes(kmb_call *call, int index, const char *name, int least, int64_t *nodes) {
    KM_TRY(kmb_arg_integer(call, index, nodes));
    return km_check_nodes(&call->context, name, *nodes, least);
}

static kmb_value step_search(kmb_call *call, void *state) {
    const kmb_search *search = call->self->type->search;
    int64_t nodes = 0;
    KMB_TRY(kmb_arg_nodes(call, 0, "nodes", 1, &nodes));
    KMB_TRY_LONG(call, search->step(&call->context, state, nodes));
    return search->is_done(state) ? search->result(call, state) : kmb_none(call);
}

static kmb_value is_search_done(kmb_call *call, void *state) {
    return kmb_boolean(call, call->self->type->search->is_done(state));
}

static kmb_value count_search_nodes(kmb_call *call, void *state) {
    return kmb_integer(call, call->self->type->search->nodes(state));
}

kmb_value kmb_step_search(kmb_call *call) {
    return kmb_with_search(call, step_search);
}

static kmb_value search_done(kmb_call *call) {
    return kmb_with_search(call, is_search_done);
}

static kmb_value search_nodes(kmb_call *call) {
    return kmb_with_search(call, count_search_nodes);
}

const kmb_field kmb_search_fields[] = {
    {"done", "bool", search_done, "Whether the result is ready."},
    {"nodes", "int", search_nodes, "The nodes used so far."},
    {0},
};
