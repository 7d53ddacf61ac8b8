/* Making Boards: one at once, one in slices, or a course of them. */
#ifndef KMB_TSUNAGI_GENERATOR_H
#define KMB_TSUNAGI_GENERATOR_H

#include "api/tsunagi/convert.h"

#define KMB_BOARD_REQUEST                                                                          \
    "seed: int, *, size: int = 7, twists: Iterable[Twist] = (), difficulty: int | None = None, "   \
    "width: int | None = None, height: int | None = None, pairs: int | None = None"
kmb_value kmb_tsunagi_generate(kmb_call *call);

kmb_value kmb_tsunagi_ladder(kmb_call *call);

#endif
