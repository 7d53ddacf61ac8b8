#include "crossword/search/request.h"

#include "lexicon/tile_text.h"

static int place_among(const km_word *words, int count, const km_word *word) {
    for (int i = 0; i < count; i++)
        if (words[i].length == word->length &&
            memcmp(words[i].letter, word->letter, word->length) == 0)
            return i;
    return -1;
}

static km_code refuse_more_words(km_context *context) {
    return KM_FAIL(context, KM_TOO_LARGE, "the words to include are more than the limit of %d",
                   KM_MAX_INCLUDE);
}

km_code km_solve_include(km_context *context, km_solve_options *options, km_span text) {
    km_word word;
    if (!km_read_word(options->lexicon, text, &word) || !km_lexicon_has(options->lexicon, &word))
        return KM_FAIL(context, KM_BAD_WORD, "cannot include %s, which is not in the word list",
                       km_quote(text).text);
    if (place_among(options->include, options->include_count, &word) >= 0) return KM_OK;
    if (options->include_count == KM_MAX_INCLUDE) return refuse_more_words(context);
    options->include[options->include_count++] = word;
    return KM_OK;
}

static km_code check_box_side(km_context *context, int side, const char *lines) {
    if (side >= 1 && side <= KM_MAX_SIDE) return KM_OK;
    return KM_FAIL(context, KM_OUT_OF_RANGE, "within must have from 1 to %d %s, not %d",
                   KM_MAX_SIDE, lines, side);
}

km_code km_request_begin(km_context *context, km_request *request,
                         const km_solve_options *options) {
    KM_TRY(check_box_side(context, options->most_rows, "rows"));
    KM_TRY(check_box_side(context, options->most_cols, "columns"));
    if (options->include_count > KM_MAX_INCLUDE) return refuse_more_words(context);
    request->words = options->words ? options->words : &options->lexicon->all;
    request->diagonals = options->diagonals;
    request->most_rows = options->most_rows;
    request->most_cols = options->most_cols;
    request->seed = options->seed;
    request->include_count = 0;
    for (int i = 0; i < options->include_count; i++) {
        const km_word *word = &options->include[i];
        if (!km_lexicon_has(options->lexicon, word))
            return KM_FAIL(context, KM_BAD_WORD, "word %d to include is not in the word list",
                           km_ordinal(context, i));
        if (km_request_find(request, word) < 0) request->include[request->include_count++] = *word;
    }
    return KM_OK;
}

int km_request_find(const km_request *request, const km_word *word) {
    return place_among(request->include, request->include_count, word);
}

bool km_request_is_met(const km_request *request, const km_grid *grid) {
    if (!km_request_has_room(request, grid)) return false;
    if (request->include_count == 0) return true;
    uint64_t missing = km_bits_below(request->include_count);
    km_run runs[KM_MAX_RUNS];
    for (int i = km_grid_runs(grid, request->diagonals, runs) - 1; i >= 0; i--) {
        km_word word = km_run_word(grid, runs[i]);
        int found = km_request_find(request, &word);
        if (found >= 0) missing &= ~km_bit(found);
    }
    return missing == 0;
}

/*
 * A letter takes as many tiles as any one word has of it. Words can share tiles, but a tile serves
 * only one word in each direction, and two words share at most one.
 */
static bool lacks_letters(const km_request *request, const km_tally *held) {
    int directions = request->diagonals ? 4 : 2, words = request->include_count;
    km_tally in_all = {{0}}, in_one = {{0}};
    for (const km_word *word = request->include; word < request->include + words; word++) {
        km_tally own = km_tally_of(word->letter, word->length);
        km_tally_add(&in_all, word->letter, word->length, 1);
        for (int letter = 0; letter < KM_MAX_ALPHABET; letter++)
            in_one.of[letter] = (int16_t)km_max(in_one.of[letter], own.of[letter]);
    }
    int lacking = 0, lacking_unshared = 0, wilds = held->of[KM_WILD_FAMILY];
    for (int letter = 0; letter < KM_MAX_ALPHABET; letter++) {
        int least = km_max(in_one.of[letter], (in_all.of[letter] + directions - 1) / directions);
        lacking += km_max(least - held->of[letter], 0);
        lacking_unshared += km_max(in_all.of[letter] - held->of[letter], 0);
    }
    return lacking > wilds || lacking_unshared > wilds + words * (words - 1) / 2;
}

bool km_request_is_hopeless(const km_request *request, const km_grid *keep, const km_tally *tiles) {
    if (km_request_is_plain(request)) return false;
    km_tally held = *tiles;
    for (int cell = 0; cell < keep->count; cell++) held.of[km_tile_letter(keep->tile[cell])]++;
    int count = 0;
    for (int family = 0; family < KM_FAMILIES; family++) count += held.of[family];
    if (!km_request_has_room(request, keep) || count > request->most_rows * request->most_cols)
        return true;
    for (int i = 0; i < request->include_count; i++)
        if (request->include[i].length > km_max(request->most_rows, request->most_cols))
            return true;
    return lacks_letters(request, &held);
}
