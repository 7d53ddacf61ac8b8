/*
 * A run can lie at any offset from its leftmost place, up to the strip's slack, and no run has a
 * smaller offset than the one before it. A blank cell weighs 1, and a filled one its odds.
 */
#include "nonogram/beliefs.h"

KM_BEGIN_UNFUSED

/* A product of 128 such odds, times the ways that runs can lie, is still within a double's range.
 */
#define MOST_ODDS 128.0

typedef struct {
    const km_clue *clue;
    int length, offsets;
    double product[KM_MAX_NONOGRAM_SIDE + 1]; /* of the odds of the cells before each */
    double inverse[KM_MAX_NONOGRAM_SIDE + 1];
    double may_be_blank[KM_MAX_NONOGRAM_SIDE + 2]; /* 0 or 1, from one cell before the first */
    uint8_t room[KM_MAX_NONOGRAM_SIDE + 1];        /* for a run, from each cell on */
    double change[KM_MAX_NONOGRAM_SIDE + 1];       /* in the weight of the ways that fill a cell */
} weighed_strip;

void km_beliefs_begin(km_beliefs *beliefs, const km_nonogram *puzzle, double *odds) {
    beliefs->puzzle = puzzle;
    beliefs->odds = odds;
    for (size_t i = 0; i < km_odds_size(puzzle) / sizeof *odds; i++) odds[i] = 1;
}

static void weigh_cells(weighed_strip *strip, km_cells known, const double *heard, size_t stride) {
    km_strip settled = km_cells_known(known);
    strip->product[0] = strip->inverse[0] = 1;
    strip->may_be_blank[0] = strip->may_be_blank[strip->length + 1] = 1;
    strip->room[strip->length] = 0;
    strip->change[strip->length] = 0;
    for (int cell = 0, back = strip->length - 1; back >= 0; cell++, back--, heard += stride) {
        strip->product[cell + 1] = strip->product[cell] * (km_wide_has(settled, cell) ? 1 : *heard);
        strip->inverse[cell + 1] = 1 / strip->product[cell + 1];
        strip->may_be_blank[cell + 1] = !km_wide_has(known.filled, cell);
        strip->room[back] = km_wide_has(known.blank, back) ? 0 : strip->room[back + 1] + 1;
        strip->change[cell] = 0;
    }
}

/* For each run and offset: its own weight, and that of all the ways for what lies before it. */
static void weigh_forwards(km_beliefs *beliefs, const weighed_strip *strip) {
    double *before = beliefs->before, *weight = beliefs->weight;
    for (int n = 0, first = 0; n < strip->clue->count; first += strip->clue->run[n++] + 1) {
        double ways = n == 0;
        for (int start = first, run = strip->clue->run[n]; start < first + strip->offsets;
             start++) {
            if (n > 0) ways += before[-strip->offsets] * weight[-strip->offsets];
            ways *= strip->may_be_blank[start];
            *before++ = ways;
            bool fits = strip->room[start] >= run;
            // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): no strip is empty
            *weight++ = fits ? strip->product[start + run] * strip->inverse[start] : 0;
        }
    }
}

/* Gives the weight of all the ways. */
static double weigh_backwards(const km_beliefs *beliefs, weighed_strip *strip) {
    double after[KM_MAX_NONOGRAM_SIDE], total = 0; /* by offset: the later runs, with their own */
    int offsets = strip->offsets, count = strip->clue->count;
    for (int offset = 0; offset < offsets; offset++) after[offset] = offset == offsets - 1;
    for (int n = count - 1, end = strip->length - offsets + 1; n >= 0; n--) {
        int run = strip->clue->run[n], first = end - run;
        double ways = 0;
        total = 0;
        for (int offset = offsets - 1, at = (n + 1) * offsets - 1; offset >= 0; offset--, at--) {
            ways = (ways + after[offset]) * strip->may_be_blank[end + offset + 1];
            after[offset] = ways * beliefs->weight[at];
            double here = after[offset] * beliefs->before[at];
            strip->change[first + offset] += here;
            strip->change[end + offset] -= here;
            total += here;
        }
        end = first - 1;
    }
    return total;
}

static void tell_odds(const weighed_strip *strip, double total, km_cells known, const double *heard,
                      double *told, size_t stride) {
    km_strip settled = km_cells_known(known);
    double filled = 0;
    for (int cell = 0; cell < strip->length; cell++, heard += stride, told += stride) {
        filled += strip->change[cell];
        if (km_wide_has(settled, cell)) continue;
        double blank = (total - filled) * *heard;
        double odds = filled >= MOST_ODDS * blank   ? MOST_ODDS
                      : blank >= MOST_ODDS * filled ? 1 / MOST_ODDS
                                                    : filled / blank;
        /* Half way from the old chance to the new, since beliefs that jump go round in circles. */
        *told = (*told + odds + 2 * *told * odds) / (2 + *told + odds);
    }
}

int km_revise_beliefs(km_beliefs *beliefs, int index, km_cells known) {
    const km_picture *size = &beliefs->puzzle->givens;
    weighed_strip strip;
    strip.clue = &beliefs->puzzle->clue[index];
    strip.length = km_strip_length(size, index);
    if (km_wide_count(km_cells_known(known)) == strip.length) return 0;
    strip.offsets = strip.length + 2 - strip.clue->count;
    for (int n = 0; n < strip.clue->count; n++) strip.offsets -= strip.clue->run[n];
    bool is_row = index < size->height;
    size_t stride = is_row ? 2 : 2 * (size_t)size->width;
    double *own = beliefs->odds + (is_row ? 2 * index * size->width : 2 * (index - size->height));
    weigh_cells(&strip, known, own + is_row, stride);
    weigh_forwards(beliefs, &strip);
    tell_odds(&strip, weigh_backwards(beliefs, &strip), known, own + is_row, own + !is_row, stride);
    return strip.clue->count * strip.offsets + 2 * strip.length;
}

KM_END_UNFUSED
