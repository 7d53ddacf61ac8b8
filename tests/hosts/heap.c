#include "heap.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Called through a volatile pointer, or the compiler would drop a memset before a free. */
static void *(*volatile const spoil)(void *, int, size_t) = memset;

static bool refuses(test_heap *heap) {
    heap->requests++;
    return heap->requests >= heap->first_refused && heap->requests <= heap->last_refused;
}

static void *take(test_heap *heap, size_t size) {
    uint64_t *header = malloc(sizeof *header + size);
    if (!header) abort();
    *header = size;
    heap->used += size;
    if (heap->used > heap->peak) heap->peak = heap->used;
    return header + 1;
}

static void give_back(test_heap *heap, void *block, size_t size) {
    uint64_t *header = (uint64_t *)block - 1;
    if (*header != size) {
        fprintf(stderr, "a block of %zu bytes was freed as %zu\n", (size_t)*header, size);
        abort();
    }
    heap->used -= size;
    spoil(header, 0xDD, sizeof *header + size);
    free(header);
}

void *heap_allocate(void *user, void *block, size_t old_size, size_t new_size) {
    if (!block) old_size = 0;
    if (new_size > old_size && refuses(user)) return NULL;
    void *moved = new_size ? take(user, new_size) : NULL;
    if (moved && block) memcpy(moved, block, old_size < new_size ? old_size : new_size);
    if (block) give_back(user, block, old_size);
    return moved;
}
