/* Nonograms: black and white, in any rectangle up to 128 a side. */
#ifndef KUMIMOJI_NONOGRAM_H
#define KUMIMOJI_NONOGRAM_H

#include "kumimoji/budget.h"
#include "kumimoji/limits.h"
#include "kumimoji/text.h"
#include "kumimoji/wide.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A strip is a row or a column, which the manual calls a line. Bit n is its cell n. */
typedef km_wide km_strip;

typedef struct {
    uint8_t count;
    uint8_t run[KM_MAX_NONOGRAM_SIDE / 2];
} km_clue;

/* What is known of a strip. A cell in neither is unknown. */
typedef struct {
    km_strip filled, blank;
} km_cells;

/* Only the first `height` rows mean anything. */
typedef struct {
    int width, height;
    km_cells row[KM_MAX_NONOGRAM_SIDE];
} km_picture;

typedef struct {
    km_picture givens; /* its size is the puzzle's; most puzzles give no cell */
    km_clue clue[2 * KM_MAX_NONOGRAM_SIDE]; /* of the rows, and next of the columns */
} km_nonogram;

KM_API km_code km_check_nonogram_size(km_context *context, int width, int height);

/* Adds a run to a clue. A run of 0 adds nothing. */
KM_API km_code km_clue_add(km_context *context, km_clue *clue, int run);

/* Every clue empty, and nothing given. After filling in the clues, check them. */
KM_API km_code km_nonogram_clear(km_context *context, km_nonogram *puzzle, int width, int height);
KM_API km_code km_nonogram_check(km_context *context, const km_nonogram *puzzle);

KM_API void km_nonogram_of_picture(km_nonogram *puzzle, const km_picture *picture);
KM_API bool km_nonogram_has_givens(const km_nonogram *puzzle);

typedef enum { KM_REPAIR_GIVENS, KM_REPAIR_CELLS } km_repair;

/* In the order of the constants, and ending with NULL. */
KM_API extern const char *const km_repair_names[];

/* The picture's puzzle, with few givens added or few cells changed so that km_deduce solves it. */
KM_API km_code km_nonogram_repair(km_context *context, const km_picture *picture, km_repair repair,
                                  km_nonogram *puzzle);

/* Adds to `cells` every cell whose value is forced. False for a contradiction. */
KM_API bool km_solve_strip(const km_clue *clue, int length, km_cells *cells);

/* Strip reasoning until nothing changes. A round goes over the rows, or over the columns. */
typedef struct {
    bool solved, contradiction;
    int known, rounds;
    km_picture cells;
} km_deduction;

KM_API void km_deduce(const km_nonogram *puzzle, km_deduction *deduction);

#define KM_NONOGRAM_BUDGET 4000000

typedef struct {
    km_answers answers;
    km_picture picture[2]; /* as many as were found */
} km_nonogram_solution;

KM_API km_code km_nonogram_solve(km_context *context, const km_nonogram *puzzle, int64_t budget,
                                 km_nonogram_solution *solution);

/*
 * The same search in slices, with the same result however it is sliced. A solver lives in
 * km_nonogram_solver_size() bytes of the caller's, which must not move. It takes more from the
 * allocator of the context that begins it, so once it is begun it must be ended.
 */
typedef struct km_nonogram_solver km_nonogram_solver;

KM_API size_t km_nonogram_solver_size(void);
KM_API km_code km_nonogram_solver_begin(km_context *context, km_nonogram_solver *solver,
                                        const km_nonogram *puzzle, int64_t budget);
KM_API km_code km_nonogram_solver_step(km_context *context, km_nonogram_solver *solver,
                                       int64_t nodes);

/* NULL until the search has ended. */
KM_API const km_nonogram_solution *km_nonogram_solver_solution(const km_nonogram_solver *solver);
KM_API int64_t km_nonogram_solver_nodes(const km_nonogram_solver *solver);
KM_API void km_nonogram_solver_end(km_nonogram_solver *solver);

/* KM_NOT_UNIQUE unless it is proved to have just one. */
KM_API km_code km_nonogram_answer(km_context *context, const km_nonogram *puzzle,
                                  km_picture *answer);

typedef enum { KM_NONOGRAM_EASY, KM_NONOGRAM_MEDIUM, KM_NONOGRAM_HARD } km_nonogram_level;

/* In the order of the constants, and ending with NULL. */
KM_API extern const char *const km_nonogram_level_names[];

/* For a deduction that solved its puzzle. */
KM_API km_nonogram_level km_nonogram_level_of(const km_deduction *deduction);

typedef struct {
    int width, height;
    km_nonogram_level level;
    double density;
} km_nonogram_options;

KM_API km_nonogram_options km_nonogram_default(void);

/* Only puzzles that km_deduce solves. */
KM_API km_code km_nonogram_generate(km_context *context, uint32_t seed,
                                    const km_nonogram_options *options, km_nonogram *puzzle);

typedef enum {
    KM_FORMAT_NON,
    KM_FORMAT_NIN,
    KM_FORMAT_PATTERN,
    KM_FORMAT_PICTURE,
    KM_FORMAT_XML,
    KM_FORMAT_MK, /* from here on they are read, and not written */
    KM_FORMAT_CWD,
    KM_FORMAT_G,
    KM_FORMAT_TOURNAMENT,
    KM_FORMAT_JSON,
    KM_FORMAT_PBM,
    KM_FORMAT_PUZZLINK,
    KM_FORMAT_ANY
} km_nonogram_format;

/* In the order of the constants, without the last, and ending with NULL. */
KM_API extern const char *const km_nonogram_format_names[];

/* The same, of those that are written. */
KM_API extern const char *const km_nonogram_written_names[];

/* Takes a file's bytes, in any of the encodings that formats.h names. */
KM_API km_code km_nonogram_read(km_context *context, km_span bytes, km_nonogram_format format,
                                km_nonogram *puzzle);

/* A file of any number of puzzles, to be taken in turn while it has more. */
typedef struct {
    km_span rest;
    km_nonogram_format format;
    int line, count; /* that have been taken */
    bool has_more;
} km_nonogram_file;

/* `text` is as km_decode_file gives it, and must outlast the file. */
KM_API km_code km_nonogram_open(km_context *context, km_span text, km_nonogram_format format,
                                km_nonogram_file *file);
KM_API km_code km_nonogram_next(km_context *context, km_nonogram_file *file, km_nonogram *puzzle);

/* The picture itself, of a file in KM_FORMAT_PICTURE. */
KM_API km_code km_picture_read(km_context *context, km_span bytes, km_picture *picture);

/* A row of # for filled, . for blank and ? for unknown, or their usual stand-ins. */
KM_API km_code km_cells_read(km_context *context, km_span text, km_cells *cells, int *length);
KM_API void km_cells_write(km_writer *out, km_cells cells, int length);

/*
 * An x is filled to some people and blank to others, so it is refused beside a ? or another mark
 * for filled. Pass each row of a picture with the same `seen`, which starts as zeros.
 */
typedef struct {
    bool cross, rival;
} km_marks_seen;

KM_API km_code km_check_crosses(km_context *context, km_span text, km_marks_seen *seen);

/* Adds a row to a picture, which starts with height 0. All rows must be as long, and all known. */
KM_API km_code km_picture_add_row(km_context *context, km_picture *picture, km_cells cells,
                                  int length);

/* Givens fit only KM_FORMAT_PATTERN. For KM_FORMAT_PICTURE, write the answer instead. */
KM_API km_code km_nonogram_check_format(km_context *context, const km_nonogram *puzzle,
                                        km_nonogram_format format);
KM_API void km_nonogram_write(km_writer *out, const km_nonogram *puzzle, km_nonogram_format format);
KM_API void km_picture_write(km_writer *out, const km_picture *picture);

/* The cells with the clues round them. */
KM_API void km_nonogram_to_text(km_writer *out, const km_nonogram *puzzle, const km_picture *cells);
KM_API void km_nonogram_to_svg(km_writer *out, const km_nonogram *puzzle, const km_picture *cells);

typedef struct {
    km_nonogram puzzle;
    km_picture sure;  /* the one answer; or failing that, what strip reasoning knows */
    km_picture cells; /* the player's, where blank means marked */
    uint32_t mistakes;
} km_nonogram_game;

typedef enum { KM_ACTION_FILL, KM_ACTION_MARK, KM_ACTION_CLEAR } km_nonogram_action;

/* In the order of the constants, and ending with NULL. */
KM_API extern const char *const km_nonogram_action_names[];

typedef struct {
    int row, col;
} km_nonogram_cell;

KM_API km_code km_nonogram_start(km_context *context, const km_nonogram *puzzle,
                                 km_nonogram_game *game);

/* Acting on one cell overwrites it. A drag passes over the cells that are in another state. */
KM_API km_code km_nonogram_act(km_context *context, km_nonogram_game *game,
                               km_nonogram_action action, km_nonogram_cell cell);
KM_API km_code km_nonogram_drag(km_context *context, km_nonogram_game *game,
                                km_nonogram_action action, km_nonogram_cell from,
                                km_nonogram_cell to);

/* Strips are numbered as the clues are. */
KM_API bool km_nonogram_strip_is_met(const km_nonogram_game *game, int strip);
KM_API bool km_nonogram_is_solved(const km_nonogram_game *game);

/* A bit for each run of a strip's clue that the player's cells leave just one place, and fill. */
KM_API uint64_t km_nonogram_runs_done(const km_nonogram_game *game, int strip);

/* The easiest first. docs/nonograms.md says what each means. */
typedef enum {
    KM_REASON_MISTAKE,
    KM_REASON_EMPTY_LINE,
    KM_REASON_FINISHED_LINE,
    KM_REASON_FULL_LINE,
    KM_REASON_OVERLAP,
    KM_REASON_MUST_COVER,
    KM_REASON_OUT_OF_REACH,
    KM_REASON_CONTRADICTION,
    KM_REASON_SEARCH,
    KM_REASON_CHOICE
} km_nonogram_reason;

/* In the order of the constants, and ending with NULL. */
KM_API extern const char *const km_nonogram_reason_names[];

/* Some cells of one strip, which are all filled or all blank. */
typedef struct {
    km_nonogram_reason reason;
    int strip;
    km_strip cells;
    bool filled;
    bool is_by_strip; /* that strip alone shows it; if not, it is one cell of a row */
} km_nonogram_advice;

/* None is found for a solved game, or if reasoning is stuck and the search gives up. */
KM_API km_code km_nonogram_advise(km_context *context, const km_nonogram_game *game,
                                  km_nonogram_advice *advice, bool *found);

/* A sentence, which counts rows and columns from 1. */
KM_API void km_write_nonogram_advice(km_writer *out, const km_nonogram_game *game,
                                     const km_nonogram_advice *advice, km_locale locale);

typedef struct {
    km_nonogram_cell cell;
    bool filled, by_column;
} km_nonogram_hint;

/* False if no single strip forces another cell. */
KM_API bool km_nonogram_find_hint(const km_nonogram_game *game, km_nonogram_hint *hint);

/* For when there is no such cell: one of the only answer. None is found unless that is proved. */
KM_API km_code km_nonogram_search_hint(km_context *context, const km_nonogram_game *game,
                                       km_nonogram_hint *hint, bool *found);

KM_API void km_nonogram_game_to_json(km_writer *out, const km_nonogram_game *game);
KM_API km_code km_nonogram_game_from_json(km_context *context, km_span bytes,
                                          km_nonogram_game *game);

#ifdef __cplusplus
}
#endif
#endif
