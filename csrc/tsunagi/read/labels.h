/* A board as a label on each cell, which is what every format comes down to. */
#ifndef KM_TSUNAGI_READ_LABELS_H
#define KM_TSUNAGI_READ_LABELS_H

#include "kumimoji/tsunagi.h"
#include "tsunagi/read/lines.h"

typedef struct {
    int width, height;
    uint32_t empty; /* the label of an empty cell, or 0 if none was seen */
    uint32_t label[KM_MAX_TSUNAGI_SIDE][KM_MAX_TSUNAGI_SIDE];
    int line[KM_MAX_TSUNAGI_SIDE]; /* of each row, for messages */
} km_labels;

km_code km_check_typed_side(km_context *context, int side, int line);

/* All empty. */
km_code km_labels_clear(km_context *context, km_labels *labels, int width, int height, int line);

/* It is written as a layout code, whose reader has the rules. */
km_code km_board_of_labels(km_context *context, const km_labels *labels, km_tsunagi *board);

#endif
