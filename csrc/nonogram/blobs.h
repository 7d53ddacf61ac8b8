/* Pictures of blobs: noise, blurred and cut at the wanted density. */
#ifndef KM_NONOGRAM_BLOBS_H
#define KM_NONOGRAM_BLOBS_H

#include "base/random.h"
#include "nonogram/strip.h"

enum { KM_WIDEST_BLUR = 24 };

typedef struct {
    int radius; /* of the blur, from 0 to KM_WIDEST_BLUR */
    int tilt;   /* how much likelier the last corner is to be filled than the first */
    int filled; /* the cells to aim at filling */
} km_blob_style;

/* Sets the filled cells of a picture that has its size. */
void km_draw_blobs(km_random *random, const km_blob_style *style, km_picture *picture);

#endif
