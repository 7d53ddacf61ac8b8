/*
 * Dealing from a seed: build a crossword, and its tiles become the bag.
 *
 * FROZEN: a save holds only the seed. Every choice here stays, and every constant but
 * STEPS_BETWEEN_STOP_CHECKS, down to the order in which numbers are drawn.
 */
#include "kumimoji/generate.h"

#include "crossword/deal/dealer.h"

enum {
    FIRST_WORD_SAMPLE = 240,
    GROWING_ANCHORS = 8,
    WIDE_FINISH_NODES = 15,
    NARROW_FINISH_NODES = 2000,
    STEPS_BETWEEN_STOP_CHECKS = 1024
};

typedef struct {
    km_context *context;
    const km_settings *settings;
    int tiles, side;
    bool wide;
    int finish_nodes; /* in this attempt */
    int steps;        /* in all attempts */
    km_code failure;
    km_dealer dealer;
} deal_job;

/* Counts a step. Once it fails, every search unwinds. */
static bool may_step(deal_job *job) {
    if (job->failure == KM_OK && ++job->steps % STEPS_BETWEEN_STOP_CHECKS == 0)
        job->failure = km_check_stop(job->context);
    if (job->failure == KM_OK && job->steps > KM_MAX_DEAL_STEPS)
        job->failure = KM_FAIL(
            job->context, KM_CANNOT_DEAL,
            "no crossword of %d tiles was found within the limit of %d steps: the list is too "
            "small or lacks short words, or its mix does not suit it; add words of 3 to 6 letters, "
            "or deal a shorter game",
            job->tiles, KM_MAX_DEAL_STEPS);
    return job->failure == KM_OK;
}

/* `change` is -1 to lay the candidate, and 1 to take it back. */
static void move_candidate(km_dealer *dealer, const km_candidate *candidate, int change) {
    for (uint64_t fresh = candidate->fresh; fresh;) {
        int place = km_pop_bit(&fresh);
        int spot = candidate->spot + place * candidate->step;
        km_tile letter = candidate->word[place];
        if (change < 0) {
            km_board_put(&dealer->board, spot, letter);
            km_slot_memo_lay(&dealer->slots, &dealer->board, spot);
        } else {
            km_board_take(&dealer->board, spot);
        }
        dealer->stock.left[letter] += change;
        dealer->stock.wanted[letter] += change;
        dealer->remaining += change;
    }
}

static bool lay_best(km_dealer *dealer, const km_ranking *ranking) {
    if (ranking->count) move_candidate(dealer, &ranking->best[0], -1);
    return ranking->count > 0;
}

static void open_set(deal_job *job) {
    km_dealer *dealer = &job->dealer;
    km_tile set[KM_MAX_BAG];
    int size = 0;
    for (int letter = 0; letter < job->settings->lexicon->alphabet.count; letter++) {
        int copies = dealer->stock.left[letter] = km_settings_mix(job->settings, letter);
        dealer->stock.wanted[letter] = 0;
        while (copies-- > 0) set[size++] = (km_tile)letter;
    }
    KM_SHUFFLE(&dealer->random, km_tile, set, size);
    for (int i = 0; i < km_min(job->tiles, size); i++) dealer->stock.wanted[set[i]]++;
    dealer->remaining = job->tiles;
    km_board_clear(&dealer->board, job->settings->lexicon, job->settings->diagonals, job->side);
    dealer->board.words = dealer->stock.words;
    km_slot_memo_clear(&dealer->slots);
    km_stock_refresh(&dealer->stock);
}

static bool lay_first_word(deal_job *job) {
    km_dealer *dealer = &job->dealer;
    int length = km_min(job->tiles, 3 + km_random_below(&dealer->random, 4));
    const km_shelf *shelf = km_shelf_of(job->settings->lexicon, length);
    int count = dealer->stock.words->count[length];
    if (count == 0) return false;
    int start = km_random_below(&dealer->random, count);
    int row = KM_FRAME_MARGIN + job->side / 2, col = KM_FRAME_MARGIN + (job->side - length) / 2;
    km_candidate candidate = {
        .fresh = (uint32_t)km_bits_below(length), .spot = row * KM_FRAME + col, .step = 1};
    km_ranking ranking;
    km_ranking_begin(&ranking, 1, false);
    for (int i = 0; i < km_min(FIRST_WORD_SAMPLE, count); i++) {
        candidate.word =
            km_shelf_word(shelf, km_nth_word(&dealer->stock, length, (start + i) % count));
        if (!km_stock_score(&dealer->stock, candidate.word, candidate.fresh, &candidate.score))
            continue;
        if (km_ranking_may_take(&ranking, candidate.score))
            km_ranking_offer(&ranking, &candidate, dealer->random);
        dealer->random.drawn++;
    }
    return lay_best(dealer, &ranking);
}

static void choose_anchors(km_dealer *dealer, int most) {
    int count = km_board_spots(&dealer->board, dealer->anchor);
    km_random random = dealer->random;
    KM_SHUFFLE(&random, uint16_t, dealer->anchor, count);
    dealer->random = random;
    dealer->anchor_count = km_min(count, most);
    km_stock_refresh(&dealer->stock);
}

static bool lay_from_samples(deal_job *job, int anchors) {
    km_ranking ranking;
    if (!may_step(job)) return false;
    km_ranking_begin(&ranking, 1, false);
    choose_anchors(&job->dealer, anchors);
    km_collect_samples(&job->dealer, &ranking);
    return lay_best(&job->dealer, &ranking);
}

static void rank_finishing_words(deal_job *job, km_ranking *ranking, int room) {
    km_ranking_begin(ranking, room, true);
    choose_anchors(&job->dealer, KM_MAX_BAG);
    (job->wide ? km_collect_samples : km_collect_sweep)(&job->dealer, ranking);
}

static bool finish_crossword(deal_job *job);

static bool finish_with(deal_job *job, const km_candidate *candidate) {
    move_candidate(&job->dealer, candidate, -1);
    if (finish_crossword(job)) return true;
    move_candidate(&job->dealer, candidate, 1);
    km_slot_memo_rewind(&job->dealer.slots, job->dealer.remaining);
    return false;
}

/*
 * The best candidate nearly always leads to a finish, and the best alone is far cheaper to find
 * than the best 40. So the others are ranked only when it fails, by replaying that part of the
 * stream.
 */
static bool finish_crossword(deal_job *job) {
    km_dealer *dealer = &job->dealer;
    if (dealer->remaining == 0) return true;
    if (job->finish_nodes >= (job->wide ? WIDE_FINISH_NODES : NARROW_FINISH_NODES) ||
        !may_step(job))
        return false;
    job->finish_nodes++;
    km_ranking ranking;
    km_random before = dealer->random;
    rank_finishing_words(job, &ranking, 1);
    if (ranking.count == 0) return false;
    if (job->finish_nodes == 1) km_stock_mark(&dealer->stock);
    km_slot_memo_mark(&dealer->slots, dealer->remaining);
    if (finish_with(job, &ranking.best[0])) return true;
    km_random after = dealer->random;
    dealer->random = before;
    rank_finishing_words(job, &ranking, KM_MOST_RANKED);
    dealer->random = after;
    for (int i = 1; i < ranking.count; i++)
        if (finish_with(job, &ranking.best[i])) return true;
    return false;
}

static bool attempt_crossword(deal_job *job) {
    open_set(job);
    if (!lay_first_word(job)) return false;
    while (job->dealer.remaining > KM_FINISHING_TILES)
        if (!lay_from_samples(job, GROWING_ANCHORS) &&
            !(job->wide && lay_from_samples(job, KM_MAX_BAG)))
            return false;
    job->finish_nodes = 0;
    return finish_crossword(job);
}

static void fill_bag(deal_job *job, km_deal *deal) {
    km_grid *solution = &deal->solution;
    km_random *random = &job->dealer.random;
    uint16_t cells[KM_MAX_BAG];
    km_board_to_grid(&job->dealer.board, solution);
    solution->top = solution->left = 0;
    int count = deal->bag.count = solution->count;
    for (int cell = 0; cell < count; cell++) cells[cell] = (uint16_t)cell;
    KM_SHUFFLE(random, uint16_t, cells, count);
    for (int i = 0; i < km_min(km_settings_wilds(job->settings), count); i++)
        solution->tile[cells[i]] |= KM_WILD;
    for (int cell = 0; cell < count; cell++)
        deal->bag.tile[cell] =
            km_tile_is_wild(solution->tile[cell]) ? KM_BLANK : solution->tile[cell];
    KM_SHUFFLE(random, km_tile, deal->bag.tile, count);
}

static void lay_out_dealer(deal_job *job, const km_vocabulary *words, km_arena *arena) {
    km_dealer *dealer = &job->dealer;
    dealer->sweep = job->wide ? NULL : km_sweep_lay_out(words->lexicon, arena);
    km_slot_memo_lay_out(&dealer->slots, job->tiles, arena);
    km_stock_lay_out(&dealer->stock, words, arena);
}

static void begin_deal_job(deal_job *job, km_context *context, const km_settings *settings,
                           uint32_t seed) {
    job->context = context;
    job->settings = settings;
    job->tiles = km_settings_tiles(settings);
    job->side = KM_LEAST_SIDE;
    while (job->side * job->side < 4 * job->tiles) job->side++;
    job->wide = settings->diagonals || job->tiles > KM_WIDE_ABOVE;
    job->steps = 0;
    job->failure = KM_OK;
    job->dealer.drains_stock =
        job->wide &&
        job->tiles * 4 > km_lexicon_set_size(settings->lexicon) * (settings->double_set ? 6 : 3);
    job->dealer.random = (km_random){seed, 0};
    memset(job->dealer.board.tile, 0, sizeof job->dealer.board.tile);
}

/*
 * FROZEN. A large bag takes all or most of the set, and a narrow vocabulary seldom has a word for a
 * Q that is left to the end. So its awkward letters are laid early, which spares six attempts in
 * seven.
 */
static void suit_vocabulary(deal_job *job, const km_vocabulary *words) {
    bool hurried = job->tiles > KM_WIDE_ABOVE && words != &words->lexicon->all;
    job->dealer.sample_size = hurried ? KM_SAMPLE_SIZE / 2 : KM_SAMPLE_SIZE;
    for (int letter = 0; letter < words->lexicon->alphabet.count; letter++)
        job->dealer.stock.urgency[letter] = hurried ? 0.05 / km_usage(words)[letter] : 0;
}

km_code km_generate(km_context *context, const km_settings *settings, uint32_t seed,
                    km_deal *deal) {
    KM_TRY(km_settings_check(context, settings));
    km_tier tier = settings->tier == KM_NO_TIER ? KM_TIER_ALL : settings->tier;
    const km_vocabulary *words = km_frozen_vocabulary(settings->lexicon, tier);
    deal_job job;
    begin_deal_job(&job, context, settings, seed);
    suit_vocabulary(&job, words);
    km_arena arena = {NULL, 0};
    lay_out_dealer(&job, words, &arena);
    arena = (km_arena){km_allocate(context, arena.used), 0};
    if (!arena.block) return KM_NO_MEMORY;
    lay_out_dealer(&job, words, &arena);
    while (may_step(&job) && !attempt_crossword(&job)) continue;
    km_release(context, arena.block, arena.used);
    if (job.failure != KM_OK) return job.failure;
    deal->settings = *settings;
    deal->seeded = true;
    deal->seed = seed;
    fill_bag(&job, deal);
    return KM_OK;
}
