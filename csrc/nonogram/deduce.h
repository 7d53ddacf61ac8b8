/* Strip reasoning, as the generator, the repairs and the advice need it. */
#ifndef KM_NONOGRAM_DEDUCE_H
#define KM_NONOGRAM_DEDUCE_H

#include "nonogram/puzzle.h"

/* km_deduce for clues that come from a picture, and so never contradict; it stops past
 * `most_rounds`. */
void km_deduce_sound(const km_nonogram *puzzle, int most_rounds, km_deduction *deduction);

/* The most rounds that a puzzle of this size and level takes. */
int km_most_rounds(const km_picture *picture, km_nonogram_level level);

/* Strip reasoning that can be told one more cell and go on. */
typedef struct {
    km_cells row[KM_MAX_NONOGRAM_SIDE], column[KM_MAX_NONOGRAM_SIDE];
    int known, rounds; /* the rounds of the last call */
} km_reasoning;

/* Both give false for a contradiction. The cell must be unknown. */
bool km_reason_from(const km_nonogram *puzzle, const km_picture *cells, km_reasoning *reasoning);
bool km_reason_on(const km_nonogram *puzzle, const km_reasoning *from, km_nonogram_cell cell,
                  bool filled, km_reasoning *to);

#endif
