#include "base/slices.h"

#include "base/memory.h"

const char *const km_answers_names[] = {"unique", "multiple", "impossible", "unknown", NULL};

km_code km_check_nodes(km_context *context, const char *name, int64_t nodes, int least) {
    if (nodes >= least && nodes <= INT64_C(1) << 53) return KM_OK;
    return KM_FAIL(context, KM_OUT_OF_RANGE, "%s must be from %d to 2^53", name, least);
}

km_code km_run_slice(km_context *context, km_advance advance, void *search, int64_t nodes) {
    enum { NODES_BETWEEN_STOP_CHECKS = 50000 };
    for (int used, unchecked = 0; nodes > 0 && (used = advance(search)) > 0; nodes -= used) {
        unchecked += used;
        if (unchecked < NODES_BETWEEN_STOP_CHECKS) continue;
        unchecked = 0;
        KM_TRY(km_check_stop(context));
    }
    return KM_OK;
}

km_context km_lasting_context(const km_context *context) {
    if (!context) return (km_context){0};
    return (km_context){.allocator = context->allocator, .allocator_user = context->allocator_user};
}

km_code km_run_lasting_slice(km_context *context, const km_context *lasting, km_advance advance,
                             void *search, int64_t nodes) {
    if (lasting->code == KM_OK) KM_TRY(km_run_slice(context, advance, search, nodes));
    return lasting->code == KM_OK ? KM_OK : KM_FAIL(context, lasting->code, "%s", lasting->message);
}

void km_forbid_slices(km_context *lasting) {
    if (lasting->code == KM_OK) km_set_error(lasting, KM_OVER, "the search has been ended");
}
