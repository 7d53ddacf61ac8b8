/*
 * A course in blocks of eight levels. The seventh teaches a twist, and the eighth tests it beside
 * the twist before, if the two can go together.
 *
 * FROZEN: a seed gives the same course for ever.
 */
#include "base/memory.h"
#include "tsunagi/generator.h"

enum { LEVELS_IN_A_BLOCK = 8, SMALLEST_LADDER_SIDE = 6, LARGEST_LADDER_SIDE = 15 };

/* The original's order, and then the four that it lacks. */
static const km_twist taught_twists[KM_LADDER_LEVELS / LEVELS_IN_A_BLOCK] = {
    KM_TWIST_BRIDGES, KM_TWIST_WALLS,   KM_TWIST_WAYPOINTS, KM_TWIST_WRAP,
    KM_TWIST_BOOM,    KM_TWIST_STROKES, KM_TWIST_HEX,       KM_TWIST_SPARSE,
    KM_TWIST_PORTALS, KM_TWIST_BLOCKED, KM_TWIST_SHAPE,     KM_TWIST_BLAST};

static km_tsunagi_options level_options(int side, int number) {
    int block = number / LEVELS_IN_A_BLOCK,
        to_go = LEVELS_IN_A_BLOCK - 1 - number % LEVELS_IN_A_BLOCK;
    unsigned twists = to_go <= 1 ? 1U << taught_twists[block] : 0;
    unsigned both = to_go == 0 && block > 0 ? twists | 1U << taught_twists[block - 1] : twists;
    if (km_check_twists(NULL, KM_BAD_SETTINGS, both, side | 1) == KM_OK) twists = both;
    return (km_tsunagi_options){.width = side | (int)km_has_bit(twists, KM_TWIST_HEX),
                                .twists = twists,
                                .difficulty = 1 + KM_HIGHEST_MARK * number / KM_LADDER_LEVELS};
}

static uint64_t squared_length(const km_tsunagi *board, int64_t rows, int64_t cols) {
    return (uint64_t)(rows * rows + cols * cols + (board->hex ? rows * cols : 0));
}

/*
 * A hash of how far each pair's stones lie from the middle and from each other. It is the same for
 * a board's turns and mirrors, and seldom for any other.
 */
static uint64_t level_likeness(const km_tsunagi_generator *generator) {
    uint64_t likeness =
        (uint64_t)km_tsunagi_twists(&generator->board) << 8 | generator->board.pair_count;
    const km_tsunagi *board = &generator->board;
    for (int pair = 0; pair < board->pair_count; pair++) {
        int one = board->first_stone[pair], other = board->cell[one].partner,
            middle = board->side - 1;
        uint64_t near = squared_length(board, 2 * (one / board->side) - middle,
                                       2 * (one % board->side) - middle);
        uint64_t far = squared_length(board, 2 * (other / board->side) - middle,
                                      2 * (other % board->side) - middle);
        uint64_t apart = squared_length(board, one / board->side - other / board->side,
                                        one % board->side - other % board->side);
        uint64_t mixed =
            (near * far + 7919 * (near + far) + 104729 * apart) * UINT64_C(0x9E3779B97F4A7C15);
        likeness += mixed ^ mixed >> 29;
    }
    return likeness;
}

/* Some twists do not allow every mark. Such a level takes one near it. */
static km_code make_level(km_context *context, km_tsunagi_generator *generator, uint32_t seed,
                          const km_tsunagi_options *options) {
    KM_TRY(km_tsunagi_generator_begin(context, generator, seed, options));
    generator->maker.is_strict = !options->twists;
    km_code code = km_tsunagi_generator_step(context, generator, INT64_MAX);
    km_tsunagi_generator_end(generator);
    return code;
}

static km_code make_levels(km_context *context, km_tsunagi_generator *generator, km_random *random,
                           int side, int count, km_tsunagi_level *levels) {
    uint64_t likeness[KM_LADDER_LEVELS];
    for (int number = 0; number < count; number++) {
        km_tsunagi_options options = level_options(side, number);
        for (int earlier = -1; earlier < number;) {
            KM_TRY(km_check_stop(context));
            KM_TRY(make_level(context, generator, km_random_next(random), &options));
            likeness[number] = level_likeness(generator);
            for (earlier = 0; likeness[earlier] != likeness[number];) earlier++;
        }
        km_tsunagi_copy(&levels[number].board, &generator->board);
        levels[number].difficulty = km_mark_of_points(km_grader_points(&generator->maker.grader));
        bool teaches = number % LEVELS_IN_A_BLOCK == LEVELS_IN_A_BLOCK - 2;
        levels[number].teaches = teaches ? (int)taught_twists[number / LEVELS_IN_A_BLOCK] : -1;
    }
    return KM_OK;
}

km_code km_tsunagi_ladder(km_context *context, uint32_t seed, int side, int count,
                          km_tsunagi_level *levels) {
    if (side < SMALLEST_LADDER_SIDE || side > LARGEST_LADDER_SIDE)
        return KM_FAIL(context, KM_OUT_OF_RANGE, "size must be from %d to %d, not %d",
                       SMALLEST_LADDER_SIDE, LARGEST_LADDER_SIDE, side);
    if (count < 0 || count > KM_LADDER_LEVELS)
        return KM_FAIL(context, KM_OUT_OF_RANGE, "count must be from 0 to %d, not %d",
                       KM_LADDER_LEVELS, count);
    km_tsunagi_generator *generator = km_allocate(context, sizeof *generator);
    if (!generator) return KM_NO_MEMORY;
    km_code code = make_levels(context, generator, &(km_random){seed, 0}, side, count, levels);
    km_release(context, generator, sizeof *generator);
    return code;
}
