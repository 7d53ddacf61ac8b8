#include "base/memory.h"

#include <stdlib.h>

void *km_allocate(km_context *context, size_t size) {
    if (size == 0) size = 1;
    void *block = context && context->allocator
                      ? context->allocator(context->allocator_user, NULL, 0, size)
                      : malloc(size);
    if (!block) km_set_error(context, KM_NO_MEMORY, "not enough memory");
    return block;
}

void km_release(km_context *context, void *block, size_t size) {
    if (!block) return;
    if (context && context->allocator)
        context->allocator(context->allocator_user, block, size ? size : 1, 0);
    else
        free(block);
}

km_code km_check_stop(km_context *context) {
    if (context && context->should_stop && context->should_stop(context->should_stop_user))
        return KM_FAIL(context, KM_STOPPED, "stopped by the caller");
    return KM_OK;
}
