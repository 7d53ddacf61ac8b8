/* Running a search that advances by small pieces. */
#ifndef KM_BASE_SLICES_H
#define KM_BASE_SLICES_H

#include "kumimoji/budget.h"

/* Does one piece, and gives the nodes that it took: at least 1, or 0 if the search had ended. */
typedef int (*km_advance)(void *search);

/* Advances until `nodes` are used or the search ends, asking the context now and then to go on. */
km_code km_run_slice(km_context *context, km_advance advance, void *search, int64_t nodes);

#endif
