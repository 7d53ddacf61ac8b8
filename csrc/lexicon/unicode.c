#include "lexicon/unicode.h"

#include "lexicon/unicode_tables.h"

#include <stddef.h>

/* A Hangul syllable is its three parts as the digits of a number. Final 0 stands for none. */
enum { FIRST_SYLLABLE = 0xAC00, FIRST_INITIAL = 0x1100, FIRST_VOWEL = 0x1161, NO_FINAL = 0x11A7 };
enum { INITIALS = 19, VOWELS = 21, FINALS = 28, SYLLABLES = INITIALS * VOWELS * FINALS };

enum { FIRST_DECOMPOSABLE = 0xC0, FIRST_MARK = 0x300 };

static uint32_t run_of(uint32_t point) {
    const uint32_t *run = km_property_runs;
    for (int span = km_property_run_count; span > 1; span -= span / 2)
        run += run[span / 2] >> KM_RUN_START_SHIFT <= point ? span / 2 : 0;
    return *run;
}

km_character_kind km_kind_of(uint32_t point) {
    if ((point | 0x20) - 'a' < 26) return KM_LETTER;
    return (km_character_kind)(run_of(point) & KM_RUN_KIND);
}

bool km_combines(uint32_t point) {
    bool is_greek_or_russian = point >= 0x370 && point <= 0x482;
    return point >= FIRST_MARK && !is_greek_or_russian && (run_of(point) & KM_RUN_COMBINES);
}

static int combining_class(uint32_t point) {
    return point < FIRST_MARK ? 0 : (int)(run_of(point) >> KM_RUN_CLASS_SHIFT & 0xFF);
}

static uint32_t shifted(const km_shift_range *range, int count, uint32_t point) {
    for (int span = count; span > 1; span -= span / 2)
        range += range[span / 2].first <= point ? span / 2 : 0;
    bool is_in =
        point >= range->first && point <= range->last && (point - range->first) % range->step == 0;
    return is_in ? point + (uint32_t)range->shift : point;
}

uint32_t km_lower_case(uint32_t point) {
    if (point < 0x80) return point - 'A' < 26 ? point + ('a' - 'A') : point;
    return shifted(km_small_ranges, km_small_range_count, point);
}

uint32_t km_upper_case(uint32_t point) {
    if (point < 0x80) return point - 'a' < 26 ? point - ('a' - 'A') : point;
    return shifted(km_capital_ranges, km_capital_range_count, point);
}

bool km_is_capital(uint32_t point) {
    uint32_t parts[KM_MAX_DECOMPOSITION];
    km_decompose(point, parts);
    return km_lower_case(parts[0]) != parts[0] &&
           km_upper_case(km_lower_case(parts[0])) == parts[0];
}

static uint32_t compose_hangul(uint32_t base, uint32_t mark) {
    if (base - FIRST_INITIAL < INITIALS && mark - FIRST_VOWEL < VOWELS)
        return FIRST_SYLLABLE + ((base - FIRST_INITIAL) * VOWELS + mark - FIRST_VOWEL) * FINALS;
    bool is_open = base - FIRST_SYLLABLE < SYLLABLES && (base - FIRST_SYLLABLE) % FINALS == 0;
    return is_open && mark > NO_FINAL && mark < NO_FINAL + FINALS ? base + mark - NO_FINAL : 0;
}

uint32_t km_compose(uint32_t base, uint32_t mark) {
    const uint16_t *place = km_compositions;
    for (int span = km_composition_count; span > 1; span -= span / 2) {
        const km_decomposition *middle = &km_decompositions[place[span / 2]];
        if (middle->base < base || (middle->base == base && middle->mark <= mark))
            place += span / 2;
    }
    const km_decomposition *found = &km_decompositions[*place];
    return found->base == base && found->mark == mark ? found->point : compose_hangul(base, mark);
}

static const km_decomposition *decomposition_of(uint32_t point) {
    if (point < FIRST_DECOMPOSABLE) return NULL;
    const km_decomposition *found = km_decompositions;
    for (int span = km_decomposition_count; span > 1; span -= span / 2)
        found += found[span / 2].point <= point ? span / 2 : 0;
    return found->point == point ? found : NULL;
}

static int decompose_hangul(uint32_t syllable, uint32_t points[KM_MAX_DECOMPOSITION]) {
    points[0] = FIRST_INITIAL + syllable / (VOWELS * FINALS);
    points[1] = FIRST_VOWEL + syllable / FINALS % VOWELS;
    points[2] = NO_FINAL + syllable % FINALS;
    return points[2] == NO_FINAL ? 2 : 3;
}

/* Only a base ever decomposes further, so the marks are met from the last to the first. */
int km_decompose(uint32_t point, uint32_t points[KM_MAX_DECOMPOSITION]) {
    if (point - FIRST_SYLLABLE < SYLLABLES) return decompose_hangul(point - FIRST_SYLLABLE, points);
    uint32_t marks[KM_MAX_DECOMPOSITION];
    int count = 0;
    for (const km_decomposition *step; (step = decomposition_of(point)); point = step->base)
        if (step->mark) marks[count++] = step->mark;
    points[0] = point;
    for (int i = 1; i <= count; i++) points[i] = marks[count - i];
    return 1 + count;
}

void km_order_marks(uint32_t *points, int count) {
    for (int next = 1; next < count; next++) {
        uint32_t mark = points[next];
        int at = next, rank = combining_class(mark);
        for (; at > 0 && rank > 0 && combining_class(points[at - 1]) > rank; at--)
            points[at] = points[at - 1];
        points[at] = mark;
    }
}

/* A mark joins the last base, unless one of its own class or a higher one has been left between. */
int km_compose_all(uint32_t *points, int count) {
    int kept = 1, base = 0, blocking = -1;
    for (int next = 1; next < count; next++) {
        int rank = combining_class(points[next]);
        uint32_t joined = rank > blocking ? km_compose(points[base], points[next]) : 0;
        if (joined) {
            points[base] = joined;
            continue;
        }
        if (rank == 0) base = kept;
        blocking = rank == 0 ? -1 : rank;
        points[kept++] = points[next];
    }
    return kept;
}
