/* How the measures of difficulty are spread among boards of each size. */
#ifndef KM_TSUNAGI_QUANTILES_H
#define KM_TSUNAGI_QUANTILES_H

#include <stdint.h>

enum { KM_CORNERS, KM_GUESSING, KM_NOT_FORCED, KM_LONGEST, KM_MEASURES };
enum { KM_QUANTILES = 11 }; /* the least, the nine deciles, and the most */

typedef struct {
    int side;
    uint16_t of[KM_MEASURES][KM_QUANTILES];
} km_quantile_row;

/* It ends with a side of 0. */
extern const km_quantile_row km_quantile_rows[];

#endif
