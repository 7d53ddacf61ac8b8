/*
 * A cheap sign that a cover would give a board with several answers: a few neighbouring paths can
 * be taken up and laid again in fewer cells. The cells that they free can then nearly always be
 * filled by bumps. Nine drafts in ten have such a shortcut, and most of those without one are
 * unique.
 */
#ifndef KM_TSUNAGI_SHORTCUTS_H
#define KM_TSUNAGI_SHORTCUTS_H

#include "kumimoji/wide.h"
#include "tsunagi/cover.h"

enum { KM_MOST_RELAID = 3 }; /* four would find few more, at five times the cost */

typedef struct {
    const km_path_cover *cover;
    int path_count;
    int64_t steps; /* the work so far */
    struct {
        uint16_t end[2], length;
        bool is_fixed; /* by a bridge or a portal */
        km_wide beside;
    } path[KM_MAX_PAIRS];
    uint8_t owner[KM_COVER_CELLS];              /* KM_NO_PAIR for an end, which nobody may cross */
    uint8_t path_at[KM_COVER_CELLS];            /* the same, with the ends */
    uint16_t next[KM_COVER_CELLS][KM_HEADINGS]; /* by plain links */
    uint8_t degree[KM_COVER_CELLS];
    int taken_count;
    uint8_t taken[KM_MOST_RELAID]; /* the paths that are up */
    bool is_up[KM_NO_PAIR + 1], is_laid[KM_COVER_CELLS];
    uint32_t visit, visited[KM_COVER_CELLS];
    uint16_t from[KM_COVER_CELLS], queue[KM_COVER_CELLS];
} km_shortcuts;

/* For each new terrain. */
void km_shortcuts_begin(km_shortcuts *search, const km_path_cover *cover);

/* After each change of the cover, which must have at most KM_MAX_PAIRS paths. It numbers them. */
void km_shortcuts_survey(km_shortcuts *search);

/* Whether that path has one. The paths to be laid again are then in `taken`. */
bool km_find_shortcut(km_shortcuts *search, int path);

#endif
