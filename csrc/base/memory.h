/* Memory and interruption, both by way of the caller's context. */
#ifndef KM_BASE_MEMORY_H
#define KM_BASE_MEMORY_H

#include "kumimoji/context.h"

/* NULL, with KM_NO_MEMORY in the context, if there is none. */
void *km_allocate(km_context *context, size_t size);
void km_release(km_context *context, void *block, size_t size);

/* KM_STOPPED if the caller has asked for a long call to end. */
km_code km_check_stop(km_context *context);

/* Hands out the parts of one block. With no block it only adds up the room that they need. */
typedef struct {
    unsigned char *block;
    size_t used;
} km_arena;

static inline void *km_arena_take(km_arena *arena, size_t size) {
    size_t start = arena->used;
    arena->used += (size + 7) & ~(size_t)7;
    return arena->block ? arena->block + start : NULL;
}

#endif
