#include "kumimoji/describe.h"

void km_describe_lexicon(km_writer *out, const km_lexicon *lexicon) {
    km_write(out, km_lexicon_name(lexicon));
    km_write(out, " lexicon of ");
    km_write_integer(out, km_lexicon_word_count(lexicon));
    km_write(out, " words");
}

void km_describe_settings(km_writer *out, const km_settings *settings) {
    km_write(out, km_lexicon_name(settings->lexicon));
    km_write(out, ", hand of ");
    km_write_integer(out, settings->hand_size);
    km_write(out, ", ");
    if (settings->has_wilds) km_write_integer(out, settings->wilds);
    km_write(out, settings->has_wilds ? "" : km_level_names[settings->level]);
    km_write(out, settings->has_wilds ? " wilds, " : " level, ");
    if (settings->tiles) km_write_integer(out, settings->tiles);
    km_write(out, settings->tiles ? "" : km_length_names[settings->length]);
    km_write(out, settings->tiles ? " tiles" : " length");
    if (settings->double_set) km_write(out, ", double set");
    if (settings->diagonals) km_write(out, ", diagonals");
    if (settings->tier == KM_NO_TIER) return;
    km_write(out, ", ");
    km_write(out, km_tier_names[settings->tier]);
    km_write(out, " words");
}

void km_describe_deal(km_writer *out, const km_deal *deal) {
    km_write(out, deal->seeded ? "seed " : "own bag");
    if (deal->seeded) km_write_integer(out, deal->seed);
    km_write(out, " (");
    km_describe_settings(out, &deal->settings);
    km_write(out, "): ");
    km_write_tiles(out, deal->settings.lexicon, deal->bag.tile, deal->bag.count);
}

static void describe_not_words(km_writer *out, const km_grid *grid, const km_verdict *verdict) {
    km_run runs[KM_MAX_RUNS];
    km_tile tiles[KM_MAX_SIDE];
    int count = km_verdict_not_words(grid, verdict, runs);
    for (int i = 0; i < count; i++) {
        km_write(out, i ? ", " : "; not words: ");
        km_run_tiles(grid, runs[i], tiles);
        km_write_letters(out, grid->lexicon, tiles, runs[i].length);
    }
}

void km_describe_verdict(km_writer *out, const km_grid *grid, const km_verdict *verdict) {
    int apart = 0;
    for (int cell = 0; cell < grid->count; cell++)
        apart += (verdict->mark[cell] & KM_MARK_APART) != 0;
    km_write(out, verdict->sound ? "sound" : "not sound");
    if (grid->count < 2) km_write(out, "; fewer than two tiles");
    describe_not_words(out, grid, verdict);
    if (apart) {
        km_write(out, "; tiles apart: ");
        km_write_integer(out, apart);
    }
    if (verdict->undecided) km_write(out, "; undecided: too many blanks to settle");
}
