/* The data behind unicode.c. Each table is in the order of its first member, unless it says not. */
#ifndef KM_LEXICON_UNICODE_TABLES_H
#define KM_LEXICON_UNICODE_TABLES_H

#include <stdint.h>

/*
 * A run of characters that are alike. From the top: 21 bits for its first, 8 for their combining
 * class, one for whether they combine with what comes before, and two for their kind.
 */
enum { KM_RUN_START_SHIFT = 11, KM_RUN_CLASS_SHIFT = 3, KM_RUN_COMBINES = 4, KM_RUN_KIND = 3 };
extern const uint32_t km_property_runs[];

/* Every `step`-th character from `first` to `last` maps to the one `shift` further on. */
typedef struct {
    uint32_t first, last, step;
    int32_t shift;
} km_shift_range;

extern const km_shift_range km_small_ranges[], km_capital_ranges[];

/* One step of a canonical decomposition. `mark` may be 0. */
typedef struct {
    uint32_t point, base, mark;
} km_decomposition;

extern const km_decomposition km_decompositions[];

/* The places of the decompositions that compose again, in the order of their base and mark. */
extern const uint16_t km_compositions[];

extern const int km_property_run_count, km_small_range_count, km_capital_range_count,
    km_decomposition_count, km_composition_count;

#endif
