/* Searches are bounded by a count of nodes, never by a clock, so their results do not vary. */
#ifndef KUMIMOJI_BUDGET_H
#define KUMIMOJI_BUDGET_H

#include "kumimoji/context.h"

#ifdef __cplusplus
extern "C" {
#endif

/* KM_OUT_OF_RANGE unless it is from `least` to 2^53, which every language counts exactly. */
km_code km_check_nodes(km_context *context, const char *name, int64_t nodes, int least);

#ifdef __cplusplus
}
#endif
#endif
