#include "crossword/rules/judge.h"

#include "base/utf8.h"
#include "crossword/rules/blanks.h"
#include "lexicon/tile_text.h"

typedef enum { RUN_IS_WORD, RUN_IS_NOT_WORD, RUN_HAS_BLANK } run_reading;

static run_reading read_long_run(const km_run_map *map, km_run run) {
    for (int place = 0; place < run.length; place++)
        if (map->grid->tile[km_run_cell(map, run, place)] == KM_BLANK) return RUN_HAS_BLANK;
    return RUN_IS_NOT_WORD;
}

KM_INLINE run_reading read_run(const km_run_map *map, km_run run) {
    const km_grid *grid = map->grid;
    const uint16_t *cell = &map->cell_at[KM_SPOTS(grid)[run.cell]];
    int step = km_spot_step(run.direction);
    if (KM_RARELY(run.length > KM_MAX_WORD)) return read_long_run(map, run);
    km_word word = {{0}, run.length};
    for (int place = 0; place < run.length; place++, cell += step) {
        km_tile tile = grid->tile[*cell];
        if (tile == KM_BLANK) return RUN_HAS_BLANK;
        word.letter[place] = (uint8_t)km_tile_letter(tile);
    }
    return km_word_index(grid->lexicon, &word) >= 0 ? RUN_IS_WORD : RUN_IS_NOT_WORD;
}

static void mark_misspelt(const km_run_map *map, km_run run, km_verdict *verdict) {
    for (int place = 0; place < run.length; place++)
        verdict->mark[km_run_cell(map, run, place)] |= KM_MARK_MISSPELT;
    verdict->sound = false;
}

static void judge_groups(const km_run_map *map, km_verdict *verdict) {
    uint16_t group[KM_MAX_CELLS];
    if (km_find_leaders(map, group) <= 1) return;
    km_rank_groups(map->grid->count, group);
    for (int cell = 0; cell < map->grid->count; cell++)
        if (group[cell] != 0) verdict->mark[cell] |= KM_MARK_APART;
    verdict->sound = false;
}

/* Leaves in the map only the runs that hold a blank. */
static void judge_runs(km_run_map *map, km_verdict *verdict) {
    int kept = 0;
    for (int i = 0; i < map->run_count; i++) {
        run_reading reading = read_run(map, map->run[i]);
        if (reading == RUN_HAS_BLANK) map->run[kept++] = map->run[i];
        if (reading == RUN_IS_NOT_WORD) mark_misspelt(map, map->run[i], verdict);
    }
    map->run_count = kept;
}

static void heed_blanks(const km_run_map *map, km_blanks_result result, km_verdict *verdict) {
    if (result == KM_BLANKS_SETTLED) return;
    verdict->sound = verdict->resolved = false;
    verdict->undecided = result == KM_BLANKS_UNDECIDED;
    for (int i = 0; i < map->run_count && !verdict->undecided; i++)
        mark_misspelt(map, map->run[i], verdict);
}

/*
 * Judges all but the blanks. If those are left to settle, it gives true, and the map has their
 * runs in `blank_runs`. It is a frame of its own so that the search can have its stack.
 */
KM_NOINLINE static bool judge_letters(km_run_map *map, const km_grid *grid,
                                      const km_vocabulary *words, km_verdict *verdict,
                                      km_run blank_runs[KM_MAX_BLANK_RUNS]) {
    km_run runs[KM_MAX_RUNS];
    km_map_runs(map, grid, verdict->diagonals, runs);
    judge_groups(map, verdict);
    judge_runs(map, verdict);
    bool are_few = map->run_count <= KM_MAX_BLANK_RUNS;
    if (are_few) {
        memcpy(blank_runs, runs, sizeof runs[0] * (size_t)map->run_count);
    } else {
        bool is_hopeless = km_has_hopeless_run(map, words, map->run_count);
        heed_blanks(map, is_hopeless ? KM_BLANKS_IMPOSSIBLE : KM_BLANKS_UNDECIDED, verdict);
    }
    map->run = blank_runs;
    return are_few && memchr(grid->tile, KM_BLANK, grid->count);
}

void km_judge_within(const km_grid *grid, bool diagonals, const km_vocabulary *words,
                     km_verdict *verdict) {
    km_run blank_runs[KM_MAX_BLANK_RUNS];
    km_run_map map;
    verdict->diagonals = diagonals;
    verdict->sound = grid->count >= 2;
    verdict->undecided = false;
    verdict->resolved = true;
    verdict->effort = 5 * grid->count;
    memset(verdict->mark, 0, grid->count);
    memcpy(verdict->tile, grid->tile, grid->count);
    if (judge_letters(&map, grid, words, verdict, blank_runs))
        heed_blanks(&map,
                    km_settle_blanks(&map, words, map.run_count, verdict->tile, &verdict->effort),
                    verdict);
}

/* A frame of its own, so that a search does not keep the verdict on its stack. */
KM_NOINLINE bool km_resolve_within(km_grid *grid, bool diagonals, const km_vocabulary *words) {
    km_verdict verdict;
    km_judge_within(grid, diagonals, words, &verdict);
    if (verdict.resolved) km_verdict_resolve(&verdict, grid);
    return verdict.sound;
}

void km_judge(const km_grid *grid, bool diagonals, km_verdict *verdict) {
    km_judge_within(grid, diagonals, &grid->lexicon->all, verdict);
}

km_word km_run_word(const km_grid *grid, km_run run) {
    km_tile tiles[KM_MAX_SIDE];
    km_word word = {{0}, run.length};
    km_run_tiles(grid, run, tiles);
    for (int place = 0; place < km_min(word.length, KM_MAX_WORD); place++)
        word.letter[place] = (uint8_t)km_tile_letter(tiles[place]);
    return word;
}

bool km_keeps_to(const km_grid *grid, bool diagonals, const km_vocabulary *words) {
    km_run runs[KM_MAX_RUNS];
    for (int i = km_grid_runs(grid, diagonals, runs) - 1; i >= 0; i--) {
        km_word word = km_run_word(grid, runs[i]);
        if (!km_vocabulary_has(words, &word)) return false;
    }
    return true;
}

bool km_is_sound(const km_grid *grid, bool diagonals) {
    km_verdict verdict;
    km_judge(grid, diagonals, &verdict);
    return verdict.sound;
}

/* A marked tile may owe its mark to a run that crosses this one, so the run is read again. */
static bool is_not_word(const km_run_map *map, km_run run, const km_verdict *verdict) {
    if (!(verdict->mark[run.cell] & KM_MARK_MISSPELT)) return false;
    run_reading reading = read_run(map, run);
    return reading == RUN_HAS_BLANK ? !verdict->resolved && !verdict->undecided
                                    : reading == RUN_IS_NOT_WORD;
}

int km_verdict_not_words(const km_grid *grid, const km_verdict *verdict, km_run runs[KM_MAX_RUNS]) {
    if (verdict->sound) return 0;
    km_run_map map;
    km_map_runs(&map, grid, verdict->diagonals, runs);
    int kept = 0;
    for (int i = 0; i < map.run_count; i++)
        if (is_not_word(&map, runs[i], verdict)) runs[kept++] = runs[i];
    return kept;
}

void km_verdict_resolve(const km_verdict *verdict, km_grid *grid) {
    memcpy(grid->tile, verdict->tile, grid->count);
}

static km_code first_tile_apart(km_context *context, const km_grid *grid,
                                const km_verdict *verdict) {
    for (int cell = 0; cell < grid->count; cell++) {
        if (!(verdict->mark[cell] & KM_MARK_APART)) continue;
        km_square square = km_grid_square(grid, cell);
        return KM_FAIL(context, KM_APART,
                       "the tile at (%d, %d) is apart from the rest; all must join up", square.row,
                       square.col);
    }
    return KM_OK;
}

static km_code first_not_word(km_context *context, const km_grid *grid, const km_verdict *verdict) {
    km_run runs[KM_MAX_RUNS];
    km_tile tiles[KM_MAX_SIDE];
    if (km_verdict_not_words(grid, verdict, runs) == 0) return KM_OK;
    km_square square = km_grid_square(grid, runs[0].cell);
    km_run_tiles(grid, runs[0], tiles);
    if (context) {
        km_writer word = {context->word, sizeof context->word - 1, 0};
        km_write_letters(&word, grid->lexicon, tiles, runs[0].length);
        km_span kept = {word.data, word.size < word.capacity ? word.size : word.capacity};
        context->word[km_utf8_valid_size(kept)] = '\0';
    }
    return KM_FAIL(context, KM_NOT_A_WORD, "%s, %s from (%d, %d), is not a word",
                   km_quote_letters(grid->lexicon, tiles, runs[0].length).text,
                   km_direction_names[runs[0].direction], square.row, square.col);
}

km_code km_first_fault(km_context *context, const km_grid *grid, const km_verdict *verdict) {
    if (verdict->sound) return KM_OK;
    KM_TRY(first_tile_apart(context, grid, verdict));
    KM_TRY(first_not_word(context, grid, verdict));
    if (!verdict->undecided) return KM_OK;
    return KM_FAIL(context, KM_UNDECIDED,
                   "there are too many blanks to settle; give some of them letters");
}

km_code km_require_sound(km_context *context, const km_grid *grid, bool diagonals) {
    km_verdict verdict;
    km_judge(grid, diagonals, &verdict);
    if (verdict.sound) return KM_OK;
    if (km_first_fault(context, grid, &verdict) != KM_OK)
        return KM_WRAP(context, KM_NOT_SOUND, "the table is not sound");
    return KM_FAIL(context, KM_NOT_SOUND, "the table is not sound: it needs at least two tiles");
}
