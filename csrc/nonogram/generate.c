/*
 * Pictures are noise, blurred and cut at the wanted density. Where line reasoning stalls on one, it
 * is repaired there: a short stretch of cells is turned over, which merges runs and so sharpens the
 * clues. While puzzles come out too hard the blur widens. While they come out too easy it narrows,
 * and then the picture tilts, so that a dense one gets a sparse corner.
 */
#include "base/memory.h"
#include "base/random.h"
#include "nonogram/strip.h"

enum {
    LEAST_GENERATED_SIDE = 5,
    WIDEST_BLUR = 24,
    NOISE_SIDE = KM_MAX_NONOGRAM_SIDE + 2 * WIDEST_BLUR,
    SHADES = 256,
    MOST_REPAIRS = 12
};

typedef struct {
    km_random random;
    int radius, tilt, wanted_filled;
    km_picture picture;
    uint8_t noise[NOISE_SIDE * NOISE_SIDE + 3];
    uint8_t shade[KM_MAX_NONOGRAM_SIDE * KM_MAX_NONOGRAM_SIDE];
} picture_maker;

km_nonogram_options km_nonogram_default(void) {
    return (km_nonogram_options){15, 15, KM_NONOGRAM_MEDIUM, 0.5};
}

static void make_noise(picture_maker *maker, int count) {
    km_random random = maker->random;
    for (uint8_t *noise = maker->noise; noise < maker->noise + count;) {
        uint32_t bits = km_random_next(&random);
        for (int byte = 0; byte < 4; byte++) *noise++ = (uint8_t)(bits >> 8 * byte);
    }
    maker->random = random;
}

/* Sums each cell's square of noise, scaled so that the shades spread alike for every radius. */
static void blur_noise(picture_maker *maker, int of_shade[SHADES]) {
    int width = maker->picture.width, span = 2 * maker->radius + 1, stride = width + span - 1;
    int middle = 255 * span * span / 2, scale = 32768 / span, column[NOISE_SIDE];
    int diagonal = width + maker->picture.height, slope = maker->tilt * 24 * 65536 / diagonal;
    make_noise(maker, stride * (maker->picture.height + span - 1));
    memset(column, 0, sizeof(int) * (size_t)stride);
    for (int row = 1 - span; row < maker->picture.height; row++) {
        const uint8_t *entering = &maker->noise[(ptrdiff_t)(row + span - 1) * stride];
        for (int col = 0; col < stride; col++) column[col] += entering[col];
        if (row < 0) continue;
        int sum = -middle;
        for (int col = 0; col < span - 1; col++) sum += column[col];
        for (int col = 0; col < width; sum -= column[col++]) {
            sum += column[col + span - 1];
            int shade = km_min(
                km_max(SHADES / 2 + (sum * scale + slope * (row + col - diagonal / 2)) / 65536, 0),
                SHADES - 1);
            of_shade[maker->shade[row * width + col] = (uint8_t)shade]++;
        }
        for (int col = 0; col < stride; col++) column[col] -= maker->noise[row * stride + col];
    }
}

static void turn_over(km_picture *picture, int row, km_strip cells) {
    picture->row[row].filled ^= cells;
}

/* A line that is all filled or all blank gives itself away. */
static void break_plain_lines(picture_maker *maker) {
    km_picture *picture = &maker->picture;
    for (km_strip all = km_strip_all(picture->width), plain = all; plain;) {
        km_strip in_any = 0, in_every = all;
        for (int row = 0; row < picture->height; row++) {
            km_strip filled = picture->row[row].filled;
            if (filled == 0 || filled == all)
                turn_over(picture, row,
                          km_strip_bit(km_random_below(&maker->random, picture->width)));
            in_any |= picture->row[row].filled;
            in_every &= picture->row[row].filled;
        }
        plain = (all & ~in_any) | in_every;
        for (km_strip columns = plain; columns;)
            turn_over(picture, km_random_below(&maker->random, picture->height),
                      km_strip_bit(km_strip_pop(&columns)));
    }
}

static void draw_picture(picture_maker *maker) {
    km_picture *picture = &maker->picture;
    int of_shade[SHADES] = {0}, darkest = SHADES;
    blur_noise(maker, of_shade);
    for (int filled = 0;
         darkest > 0 && 2 * filled + of_shade[darkest - 1] < 2 * maker->wanted_filled;)
        filled += of_shade[--darkest];
    for (int row = 0; row < picture->height; row++) {
        km_strip filled = 0;
        for (int col = picture->width - 1; col >= 0; col--)
            filled = filled << 1 | (maker->shade[row * picture->width + col] >= darkest);
        picture->row[row].filled = filled;
    }
}

/* The unbroken stretch of `cells` through one of them, up to `reach` each way. */
static km_strip stretch_through(km_strip cells, int col, int reach) {
    km_strip stretch = km_strip_bit(col);
    while (reach-- > 0) stretch |= (stretch << 1 | stretch >> 1) & cells;
    return stretch;
}

/* Turns over stretches where cells are unknown: filling or emptying, whichever mends the density.
 */
static void repair_picture(picture_maker *maker, const km_deduction *deduction) {
    enum { UNKNOWN_TO_A_REPAIR = 48 };
    km_picture *picture = &maker->picture;
    int filled = 0,
        repairs = 1 + (picture->width * picture->height - deduction->known) / UNKNOWN_TO_A_REPAIR;
    for (int row = 0; row < picture->height; row++)
        filled += km_strip_count(picture->row[row].filled);
    for (int tries = 8 * picture->height + repairs; repairs > 0 && tries > 0; tries--) {
        int row = km_random_below(&maker->random, picture->height);
        bool filling = filled <= maker->wanted_filled;
        km_strip unknown = km_strip_all(picture->width) &
                           ~(deduction->cells.row[row].filled | deduction->cells.row[row].blank);
        km_strip choices =
                     unknown & (filling ? ~picture->row[row].filled : picture->row[row].filled),
                 rest = choices;
        if (!choices) continue;
        for (int skip = km_random_below(&maker->random, km_strip_count(choices)); skip > 0; skip--)
            km_strip_pop(&rest);
        km_strip stretch = stretch_through(choices, km_strip_pop(&rest), maker->radius);
        turn_over(picture, row, stretch);
        filled += (filling ? 1 : -1) * km_strip_count(stretch);
        repairs--;
    }
}

/* Gives the level reached, or one past the hardest if line reasoning does not finish it. */
static int attempt_puzzle(picture_maker *maker, int most_rounds, bool breaks_lines,
                          km_nonogram *puzzle) {
    km_deduction deduction;
    int cells = maker->picture.width * maker->picture.height;
    draw_picture(maker);
    for (int repairs = 0;; repairs++) {
        if (breaks_lines) break_plain_lines(maker);
        km_nonogram_of_picture(puzzle, &maker->picture);
        km_deduce_sound(puzzle, most_rounds, &deduction);
        if (deduction.solved) return km_nonogram_level_of(&deduction);
        if (repairs == MOST_REPAIRS || deduction.rounds > most_rounds ||
            2 * deduction.known < cells)
            return KM_NONOGRAM_HARD + 1;
        repair_picture(maker, &deduction);
    }
}

static km_code check_nonogram_options(km_context *context, const km_nonogram_options *options) {
    if (km_min(options->width, options->height) < LEAST_GENERATED_SIDE ||
        km_max(options->width, options->height) > KM_MAX_NONOGRAM_SIDE)
        return KM_FAIL(context, KM_OUT_OF_RANGE, "width and height must be from %d to %d",
                       LEAST_GENERATED_SIDE, KM_MAX_NONOGRAM_SIDE);
    if (options->density >= 0.3 && options->density <= 0.7) return KM_OK;
    return KM_FAIL(context, KM_OUT_OF_RANGE, "density must be from 0.3 to 0.7");
}

km_code km_nonogram_generate(km_context *context, uint32_t seed, const km_nonogram_options *options,
                             km_nonogram *puzzle) {
    enum {
        MISSES_TO_A_CHANGE = 8,
        STRICT_ATTEMPTS = 200,
        LEAST_BLURRED_SIDE = 8,
        STEEPEST_TILT = 12
    };
    KM_TRY(check_nonogram_options(context, options));
    picture_maker maker;
    maker.random = (km_random){seed, 0};
    int side = km_min(options->width, options->height), softness = 1 + km_max(side - 21, 0) / 16;
    maker.wanted_filled = (int)(options->density * options->width * options->height);
    km_picture_clear(&maker.picture, options->width, options->height);
    for (int attempt = 1, too_hard = 0; attempt <= KM_MAX_DEAL_STEPS; attempt++) {
        maker.radius = km_max(softness, side >= LEAST_BLURRED_SIDE);
        maker.tilt = km_max(maker.radius - softness, 0);
        int level = attempt_puzzle(&maker, km_most_rounds(&maker.picture, options->level),
                                   attempt <= STRICT_ATTEMPTS, puzzle);
        if (level == (int)options->level) return KM_OK;
        too_hard += level > (int)options->level ? 1 : -1;
        if (too_hard % MISSES_TO_A_CHANGE == 0 && too_hard != 0) {
            softness += too_hard / MISSES_TO_A_CHANGE;
            softness = softness < -STEEPEST_TILT ? 1 : km_min(softness, WIDEST_BLUR);
            too_hard = 0;
        }
        if (attempt % 64 == 0) KM_TRY(km_check_stop(context));
    }
    return KM_FAIL(context, KM_CANNOT_DEAL,
                   "no such puzzle was found within the limit of %d attempts", KM_MAX_DEAL_STEPS);
}
