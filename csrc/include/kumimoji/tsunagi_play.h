/* Drawing on a Tsunagi board, and the game that counts the strokes. */
#ifndef KUMIMOJI_TSUNAGI_PLAY_H
#define KUMIMOJI_TSUNAGI_PLAY_H

#include "kumimoji/move.h"
#include "kumimoji/tsunagi.h"

#ifdef __cplusplus
extern "C" {
#endif

static inline int km_path_size(const km_paths *paths, int pair) {
    return paths->end[pair] - km_path_start(paths, pair);
}

static inline const uint16_t *km_path_cells(const km_paths *paths, int pair) {
    return paths->cell + km_path_start(paths, pair);
}

KM_API bool km_path_is_joined(const km_tsunagi *board, const km_paths *paths, int pair);

/* How much of km_tsunagi_fill is done. Stones count from the start. */
KM_API int km_paths_filled(const km_tsunagi *board, const km_paths *paths);
KM_API bool km_paths_are_solved(const km_tsunagi *board, const km_paths *paths);

/* The kept-lines code. Reading refuses any paths that could not have been drawn. */
KM_API void km_kept_encode(km_writer *out, const km_tsunagi *board, const km_paths *paths);
KM_API km_code km_kept_decode(km_context *context, const km_tsunagi *board, km_span code,
                              km_paths *paths);

/* A drawing is the paths, and the stroke that is under way. No path ever ends on a portal. */
typedef struct {
    km_paths paths;
    uint8_t pair;                   /* a pair, or KM_NO_PAIR */
    int16_t reach_rows, reach_cols; /* from the finger to the tip, after a portal */
} km_drawing;

/* With nothing being drawn. `paths` is NULL for no paths. */
KM_API void km_drawing_start(km_drawing *drawing, const km_paths *paths);

/* The moves trust their cell, so take it from here: KM_OFF_BOARD if there is none. */
KM_API km_code km_cell_to_draw(km_context *context, const km_tsunagi *board, int row, int col,
                               int *cell);

KM_API void km_drawing_press(const km_tsunagi *board, km_drawing *drawing, int cell);
KM_API void km_drawing_drag(const km_tsunagi *board, km_drawing *drawing, int cell);
KM_API void km_drawing_drag_through(const km_tsunagi *board, km_drawing *drawing, int cell);
KM_API void km_drawing_drag_finger(const km_tsunagi *board, km_drawing *drawing, int cell);
KM_API void km_drawing_let_go(const km_tsunagi *board, km_drawing *drawing);

/*
 * After a portal, or on a wrapped board, a finger off the board may steer to a cell on it. The
 * first gives KM_OFF_BOARD for one that does not. The second is km_drawing_drag_finger for any
 * finger, and is false if that is off the tip and nothing moved.
 */
KM_API km_code km_check_finger(km_context *context, const km_tsunagi *board,
                               const km_drawing *drawing, km_square finger);
KM_API bool km_drawing_follow_finger(const km_tsunagi *board, km_drawing *drawing,
                                     km_square finger);

typedef enum { KM_EXPLOSIONS_ON, KM_EXPLOSIONS_SOFT, KM_EXPLOSIONS_OFF } km_explosions;
KM_API extern const char *const km_explosions_names[];

enum { KM_MAX_UNDOS = 200 };

/* A game lives in km_tsunagi_game_size() bytes of the caller's, aligned as by malloc. A copy of
 * them is a copy of the game. */
typedef struct km_tsunagi_game km_tsunagi_game;

KM_API size_t km_tsunagi_game_size(void);

/* `answer` is an answer code for km_tsunagi_read_answer, or NULL. */
KM_API km_code km_tsunagi_start(km_context *context, const km_tsunagi *board, const km_span *answer,
                                bool hints, km_explosions explosions, km_tsunagi_game *game);

/* Just after the start: puts down the paths of a kept-lines code, for no stroke. */
KM_API km_code km_tsunagi_open_lines(km_context *context, km_tsunagi_game *game, km_span code);

KM_API const km_tsunagi *km_tsunagi_game_board(const km_tsunagi_game *game);
KM_API const km_drawing *km_tsunagi_game_drawing(const km_tsunagi_game *game);
KM_API uint32_t km_tsunagi_game_strokes(const km_tsunagi_game *game);
KM_API int km_tsunagi_game_undos(const km_tsunagi_game *game);

/* Whether a hint has drawn a path since the start or the last restart. */
KM_API bool km_tsunagi_game_hinted(const km_tsunagi_game *game);

/* Both are -1 if the game has no such rule. */
KM_API int km_tsunagi_strokes_left(const km_tsunagi_game *game);
KM_API int km_tsunagi_strokes_to_explosion(const km_tsunagi_game *game);

/* The cells lost to an explosion at the last lift, until the next move. Gives their number. */
KM_API int km_tsunagi_game_blasted(const km_tsunagi_game *game, const uint16_t **cells);

KM_API bool km_tsunagi_is_solved(const km_tsunagi_game *game);
KM_API bool km_tsunagi_is_spent(const km_tsunagi_game *game);
KM_API bool km_tsunagi_is_over(const km_tsunagi_game *game);

/* A move that the rules refuse gives a KM_ILLEGAL_MOVE code, and changes nothing. */
KM_API km_code km_tsunagi_press(km_context *context, km_tsunagi_game *game, int row, int col);
KM_API km_code km_tsunagi_drag_finger(km_context *context, km_tsunagi_game *game, int row, int col);
KM_API km_code km_tsunagi_lift(km_context *context, km_tsunagi_game *game);
KM_API km_code km_tsunagi_undo(km_context *context, km_tsunagi_game *game);
KM_API km_code km_tsunagi_restart(km_context *context, km_tsunagi_game *game);
KM_API km_code km_tsunagi_cancel(km_context *context, km_tsunagi_game *game);

/* A game with no answer finds one, the same in every release; or fails as KM_NO_ANSWER. */
KM_API km_code km_tsunagi_hint(km_context *context, km_tsunagi_game *game);

/* The easiest first. docs/tsunagi.md says what each means. */
typedef enum {
    KM_BECAUSE_NO_STROKES,
    KM_BECAUSE_WRONG_LINE,
    KM_BECAUSE_ONLY_WAY,
    KM_BECAUSE_MUST_FILL,
    KM_BECAUSE_NO_TOUCHING,
    KM_BECAUSE_DEAD_END,
    KM_BECAUSE_SEARCH,
    KM_BECAUSE_CHOICE
} km_tsunagi_reason;

/* In the order of the constants, and ending with NULL. */
KM_API extern const char *const km_tsunagi_reason_names[];

/* Cells to add to a pair's path, from the one to press; or for a wrong path, the cells to take off.
 */
typedef struct {
    km_tsunagi_reason reason;
    int pair, count;
    int pressed; /* a stone, or the cell at which to take the path up */
    uint16_t cell[KM_TSUNAGI_CELLS];
} km_tsunagi_advice;

/* It is about the paths before any stroke under way. None is found once the game is solved. */
KM_API km_code km_tsunagi_advise(km_context *context, const km_tsunagi_game *game,
                                 km_tsunagi_advice *advice, bool *found);
KM_API void km_write_tsunagi_advice(km_writer *out, const km_tsunagi_advice *advice,
                                    km_locale locale);

KM_API void km_tsunagi_game_to_json(km_writer *out, const km_tsunagi_game *game);
KM_API km_code km_tsunagi_game_from_json(km_context *context, km_span bytes, km_tsunagi_game *game);

#ifdef __cplusplus
}
#endif
#endif
