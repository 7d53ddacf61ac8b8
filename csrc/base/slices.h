/* Running a search that advances by small pieces. */
#ifndef KM_BASE_SLICES_H
#define KM_BASE_SLICES_H

#include "kumimoji/budget.h"

/* Does one piece, and gives the nodes that it took: at least 1, or 0 if the search had ended. */
typedef int (*km_advance)(void *search);

/* Advances until `nodes` are used or the search ends, asking the context now and then to go on. */
km_code km_run_slice(km_context *context, km_advance advance, void *search, int64_t nodes);

/*
 * For a search whose memory grows, and so must outlast each call: a context with the caller's
 * allocator and nothing else. A failure to allocate shows in its `code`.
 */
km_context km_lasting_context(const km_context *context);

/* km_run_slice for such a search. Once it has failed, every slice does. */
km_code km_run_lasting_slice(km_context *context, const km_context *lasting, km_advance advance,
                             void *search, int64_t nodes);

/* What such a search does when it is ended early, so that no slice can follow. */
void km_forbid_slices(km_context *lasting);

#endif
