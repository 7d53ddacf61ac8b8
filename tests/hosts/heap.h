/* An allocator for one Lua state, as unhelpful as Lua's contract allows. */
#ifndef KM_TESTS_HOSTS_HEAP_H
#define KM_TESTS_HOSTS_HEAP_H

#include <stddef.h>

typedef struct {
    size_t used, peak;
    long requests; /* for more memory, since it was last set to 0 */
    long first_refused, last_refused;
} test_heap;

/* A lua_Alloc. It aligns to 8 bytes only, spoils what is freed, and aborts on a wrong old size. */
void *heap_allocate(void *user, void *block, size_t old_size, size_t new_size);

#endif
