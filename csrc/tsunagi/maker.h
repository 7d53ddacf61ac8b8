/*
 * The generator for chosen difficulties, oblongs, caps on pairs and large sides. It keeps one draft
 * and mends it. Where a few paths have a shortcut, or the proof finds another answer or is slow,
 * only the paths there are stirred. For a difficulty, it keeps each stir that brings the mark no
 * further.
 */
#ifndef KM_TSUNAGI_MAKER_H
#define KM_TSUNAGI_MAKER_H

#include "tsunagi/draft.h"
#include "tsunagi/grader.h"
#include "tsunagi/shortcuts.h"
#include "tsunagi/solver.h"

typedef enum {
    KM_MAKER_DRAFTING,
    KM_MAKER_SHAKING,
    KM_MAKER_MENDING,
    KM_MAKER_GRADING,
    KM_MAKER_PROVING,
    KM_MAKER_DONE
} km_maker_stage;

typedef struct {
    int miss; /* in points from the wanted mark */
    int path_count;
    bool used[KM_MAX_LINKS];
    uint8_t links_at[KM_COVER_CELLS];
} km_kept_cover;

typedef struct {
    km_context *lasting;
    km_board_draft *draft;
    km_tsunagi *board;
    int difficulty, most_pairs;
    int leeway; /* the points by which it may miss the mark, which grows only if it is not strict */
    bool is_strict;
    km_maker_stage stage;
    int drafts, wanted, extra_pairs;
    int passes, mends, failed_proofs, gradings; /* of this draft */
    int next_path, sound_paths;                 /* in a row with no shortcut */
    bool answer[KM_MAX_LINKS];                  /* by the board's own links */
    bool stirred[KM_COVER_CELLS];
    km_kept_cover nearest;
    km_shortcuts shortcuts;
    km_grader grader;
    km_tsunagi_solver solver; /* begun while it is proving */
} km_board_maker;

void km_board_maker_begin(km_board_maker *maker, km_context *lasting, km_board_draft *draft,
                          const km_tsunagi_options *options, km_tsunagi *board);

/* A km_advance. It never gives up. */
int km_board_maker_advance(km_board_maker *maker);

void km_board_maker_end(km_board_maker *maker);

#endif
