/* What an episode's learner can see, as numbers. docs/environments.md says what each part holds. */
#ifndef KM_CROSSWORD_STUDY_OBSERVATION_H
#define KM_CROSSWORD_STUDY_OBSERVATION_H

#include "crossword/study/episode.h"

typedef struct {
    const char *name;
    int rows, columns; /* 0 rows for a part with one dimension */
} km_observed_part;

enum { KM_OBSERVED_PARTS = 6 };

/* Lists the parts in the order that they lie in, and gives their numbers altogether. */
int km_observed_parts(const km_course *course, km_observed_part parts[KM_OBSERVED_PARTS]);

/* The episode's bag must be no larger than the course's. */
void km_observe(const km_course *course, const km_episode *episode, int16_t *numbers);

#endif
