/*
 * A computer making up its mind about one step, a piece at a time. It sees the hand, the tables
 * and which tiles are still to come, but not their order.
 */
#ifndef KM_CROSSWORD_SEARCH_THOUGHT_H
#define KM_CROSSWORD_SEARCH_THOUGHT_H

#include "crossword/search/classic.h"
#include "crossword/search/gift.h"
#include "crossword/search/steps.h"

/* How the expert's method weighs moving tiles: for a person to follow, against a clock, or hardly.
 */
typedef enum { KM_PATIENT, KM_RACING, KM_CARELESS } km_care;

/* What else it may know. */
typedef struct {
    km_style style; /* with nothing left out */
    bool may_trade, may_rearrange;
    const km_party *rivals; /* the party, if it is to play against the other seats; or NULL */
    int steps_left;         /* in this turn, this one included */
    km_care care;
} km_situation;

typedef enum {
    KM_THOUGHT_NEW,
    KM_THOUGHT_GIVING,
    KM_THOUGHT_SOLVING,
    KM_THOUGHT_DONE
} km_thought_stage;

typedef struct {
    const km_game *game;
    km_situation situation;
    km_thought_stage stage;
    km_step step;  /* once done. The rules may still refuse it, which means that it is stuck */
    km_tile spare; /* a tile being left out of the crossword, to trade it; or KM_NO_TILE */
    km_gift gift;
    km_grid table; /* without the spare tile, for the solver */
    union {
        km_solver solver; /* its solution is the grid of a step that rearranges */
        km_classic_search classic;
    };
} km_thought;

/* Fills in the words of a style that has its strength. `own` is the tier of the computer's seat. */
km_style km_whole_style(km_style style, const km_settings *settings, km_tier own);

/* Only the expert copes with a table that is neither empty nor sound. */
void km_thought_begin(km_thought *thought, const km_game *game, km_situation situation);

/* A km_advance. */
int km_thought_advance(void *search);

#endif
