/*
 * Tsunagi: join each pair of stones with a path, which the manual calls a line, using every open
 * cell. Boards, and their answers.
 */
#ifndef KUMIMOJI_TSUNAGI_H
#define KUMIMOJI_TSUNAGI_H

#include "kumimoji/budget.h"
#include "kumimoji/limits.h"
#include "kumimoji/text.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A cell is row * side + column. */
enum {
    KM_TSUNAGI_CELLS = KM_MAX_TSUNAGI_SIDE * KM_MAX_TSUNAGI_SIDE,
    KM_MAX_PAIRS = 82,
    KM_NO_PAIR = 255,
    KM_NO_CELL = -1
};

typedef enum {
    KM_CELL_EMPTY,
    KM_CELL_BLOCKED,
    KM_CELL_BRIDGE,
    KM_CELL_STONE,
    KM_CELL_WAYPOINT,
    KM_CELL_PORTAL
} km_cell_kind;

/*
 * Clockwise, so that opposites are three apart. Only hexagons have the two slanting ones.
 * FROZEN: a seed's board depends on the order.
 */
typedef enum {
    KM_HEADING_UP,
    KM_HEADING_UP_RIGHT,
    KM_HEADING_RIGHT,
    KM_HEADING_DOWN,
    KM_HEADING_DOWN_LEFT,
    KM_HEADING_LEFT,
    KM_HEADINGS
} km_heading;

static inline km_heading km_opposite(int heading) {
    return (km_heading)((heading + KM_HEADINGS / 2) % KM_HEADINGS);
}

typedef struct {
    uint8_t kind;     /* a km_cell_kind */
    uint8_t pair;     /* of a stone or waypoint; else KM_NO_PAIR */
    uint8_t walls;    /* a bit for each heading */
    bool off;         /* blocked, and outside a shaped board */
    uint16_t partner; /* of a stone or a portal cell; else 0 */
} km_tsunagi_cell;

/* Only the first side * side cells, and the first `pair_count` stones, mean anything. */
typedef struct {
    uint8_t side, pair_count;
    bool hex, shape, sparse, wrap;
    uint8_t boom, blast, strokes; /* 0 for none */
    uint16_t first_stone[KM_MAX_PAIRS];
    km_tsunagi_cell cell[KM_TSUNAGI_CELLS];
} km_tsunagi;

static inline int km_tsunagi_cell_count(const km_tsunagi *board) {
    return board->side * board->side;
}

/* The symbol of each pair, in order. */
KM_API extern const char km_pair_symbols[];

KM_API km_code km_tsunagi_decode(km_context *context, km_span code, int side, km_tsunagi *board);
KM_API void km_tsunagi_encode(km_writer *out, const km_tsunagi *board);

/* The next cell that way, across a seam too, whatever it holds and walls aside; or KM_NO_CELL. */
KM_API int km_neighbour(const km_tsunagi *board, int cell, int heading);

/* The first heading that leads from one cell to the other, walls aside; or -1. */
KM_API int km_heading_to(const km_tsunagi *board, int from, int to);

static inline bool km_has_wall(const km_tsunagi *board, int cell, int heading) {
    return (board->cell[cell].walls >> heading) & 1;
}

/* Where a path that enters a portal cell with this heading comes out, or KM_NO_CELL. */
KM_API int km_portal_exit(const km_tsunagi *board, int portal, int heading);

/* The cells that are neither blocked nor bridges, and two for each bridge. */
KM_API int km_tsunagi_fill(const km_tsunagi *board);

/* Each pair's path, from one of its stones: with its bridges, and both cells of each portal. */
typedef struct {
    uint16_t end[KM_MAX_PAIRS]; /* of each path in `cell`; the next begins there */
    uint16_t cell[2 * KM_TSUNAGI_CELLS];
} km_paths;

static inline int km_path_start(const km_paths *paths, int pair) {
    return pair ? paths->end[pair - 1] : 0;
}

/* The answer code, with . for a free cell. */
KM_API void km_write_answer(km_writer *out, const km_tsunagi *board, const km_paths *paths);

/* Gives the first failure; or the answer's paths, each from its first stone. */
KM_API km_code km_tsunagi_check(km_context *context, const km_tsunagi *board, km_span answer,
                                km_paths *paths);

#define KM_TSUNAGI_BUDGET 20000000

typedef struct {
    km_answers answers;
    km_paths paths[2]; /* as many as were found, each path from its first stone */
} km_tsunagi_solution;

/*
 * Under Flow's rules no path runs beside itself, so its answers are those that the checker accepts.
 * Numberlink's are Flow's, except that an empty cell may stay so.
 */
typedef enum { KM_RULES_TSUNAGI, KM_RULES_FLOW, KM_RULES_NUMBERLINK } km_tsunagi_rules;

/* In the order of the constants, and ending with NULL. */
KM_API extern const char *const km_tsunagi_rules_names[];

/* The first answer is one that the checker accepts, if half the budget finds any such. */
KM_API km_code km_tsunagi_solve_under(km_context *context, const km_tsunagi *board,
                                      km_tsunagi_rules rules, int64_t budget,
                                      km_tsunagi_solution *solution);

/* The same, under Tsunagi's own rules. */
KM_API km_code km_tsunagi_solve(km_context *context, const km_tsunagi *board, int64_t budget,
                                km_tsunagi_solution *solution);

/*
 * The same search in slices, with the same result however it is sliced. A solver lives in
 * km_tsunagi_solver_size() bytes of the caller's, which must not move. It takes more from the
 * allocator of the context that begins it, so once it is begun it must be ended.
 */
typedef struct km_tsunagi_solver km_tsunagi_solver;

KM_API size_t km_tsunagi_solver_size(void);
KM_API km_code km_tsunagi_solver_begin(km_context *context, km_tsunagi_solver *solver,
                                       const km_tsunagi *board, km_tsunagi_rules rules,
                                       int64_t budget);
KM_API km_code km_tsunagi_solver_step(km_context *context, km_tsunagi_solver *solver,
                                      int64_t nodes);
KM_API const km_tsunagi *km_tsunagi_solver_board(const km_tsunagi_solver *solver);

/* NULL until the search has ended. */
KM_API const km_tsunagi_solution *km_tsunagi_solver_solution(const km_tsunagi_solver *solver);
KM_API int64_t km_tsunagi_solver_nodes(const km_tsunagi_solver *solver);
KM_API void km_tsunagi_solver_end(km_tsunagi_solver *solver);

/* As km_tsunagi_check, but it also takes an answer in which a path runs beside itself. */
KM_API km_code km_tsunagi_read_answer(km_context *context, const km_tsunagi *board, km_span answer,
                                      km_paths *paths);

/* The same, for drawing: it also takes an answer under Numberlink's rules, with . for no path. */
KM_API km_code km_tsunagi_read_any_answer(km_context *context, const km_tsunagi *board,
                                          km_span answer, km_paths *paths);

/* 1 to 5 for its size, and the same for its turns and mirrors; 0 unless it is proved unique. */
KM_API km_code km_tsunagi_difficulty(km_context *context, const km_tsunagi *board, int *difficulty);

/* Bit n of a set of twists stands for name n. The list ends with NULL. */
typedef enum {
    KM_TWIST_BLOCKED,
    KM_TWIST_WALLS,
    KM_TWIST_BRIDGES,
    KM_TWIST_WAYPOINTS,
    KM_TWIST_WRAP,
    KM_TWIST_HEX,
    KM_TWIST_SHAPE,
    KM_TWIST_SPARSE,
    KM_TWIST_PORTALS,
    KM_TWIST_BOOM,
    KM_TWIST_BLAST,
    KM_TWIST_STROKES,
    KM_TWIST_COUNT
} km_twist;

KM_API extern const char *const km_twist_names[];

KM_API unsigned km_tsunagi_twists(const km_tsunagi *board);

/* Only boards that are proved unique, and whose answer passes the checker. */
KM_API km_code km_tsunagi_generate(km_context *context, uint32_t seed, int side, unsigned twists,
                                   km_tsunagi *board);

/* What else may be asked of a board. Each of the last four is 0 if it is not. */
typedef struct {
    int side;
    unsigned twists;
    int width, height; /* in place of the side */
    int difficulty, most_pairs;
} km_tsunagi_options;

/* With none of those, and a side of up to 15, it gives the board of km_tsunagi_generate. */
KM_API km_code km_tsunagi_generate_with(km_context *context, uint32_t seed,
                                        const km_tsunagi_options *options, km_tsunagi *board);

/* The same in slices, on the terms of a km_tsunagi_solver. */
typedef struct km_tsunagi_generator km_tsunagi_generator;

KM_API size_t km_tsunagi_generator_size(void);
KM_API km_code km_tsunagi_generator_begin(km_context *context, km_tsunagi_generator *generator,
                                          uint32_t seed, const km_tsunagi_options *options);
KM_API km_code km_tsunagi_generator_step(km_context *context, km_tsunagi_generator *generator,
                                         int64_t nodes);

/* NULL until it is made. */
KM_API const km_tsunagi *km_tsunagi_generator_board(const km_tsunagi_generator *generator);
KM_API int64_t km_tsunagi_generator_nodes(const km_tsunagi_generator *generator);
KM_API void km_tsunagi_generator_end(km_tsunagi_generator *generator);

/* A course of levels that rises in difficulty, and brings in the twists one at a time. */
enum { KM_LADDER_LEVELS = 96 };

typedef struct {
    km_tsunagi board;
    int difficulty;
    int teaches; /* the km_twist that it is the first to have, or -1 */
} km_tsunagi_level;

/* Its first `count` levels. */
KM_API km_code km_tsunagi_ladder(km_context *context, uint32_t seed, int side, int count,
                                 km_tsunagi_level *levels);

#ifdef __cplusplus
}
#endif
#endif
