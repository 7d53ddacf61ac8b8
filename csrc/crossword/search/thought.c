#include "crossword/search/thought.h"

#include "crossword/rules/grid.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"

enum {
    CLASSIC_NODES = 60,
    QUICK_BUDGET = 4000, /* when a trade is there to fall back on */
    LAST_BUDGET = 100000,
    QUICK_NEAR_NODES = 5000,
    LAST_NEAR_NODES = 9000,
    MOST_MOVED_FOR_A_TILE = 4,
    TICKS_LOST_BY_A_TRADE = 3 /* its own, and those of the two tiles more */
};

static km_tier usual_tier(km_strength strength, const km_settings *settings) {
    if (strength == KM_EASY && settings->lexicon->language != KM_CUSTOM) return KM_TIER_BASIC;
    if (settings->tier != KM_NO_TIER) return settings->tier;
    return strength == KM_CLASSIC ? KM_TIER_ALL : KM_TIER_CLEAN;
}

km_style km_whole_style(km_style style, const km_settings *settings, km_tier own) {
    km_tier tier = own == KM_NO_TIER ? usual_tier(style.strength, settings) : own;
    if (!style.words) style.words = km_offered_vocabulary(settings->lexicon, tier);
    return style;
}

void km_thought_begin(km_thought *thought, const km_game *game, km_situation situation) {
    thought->game = game;
    thought->situation = situation;
    thought->situation.may_trade &= km_game_left(game) >= KM_TRADE_TAKES;
    thought->stage = KM_THOUGHT_NEW;
    thought->spare = KM_NO_TILE;
}

static void conclude(km_thought *thought, km_step step) {
    thought->step = step;
    thought->stage = KM_THOUGHT_DONE;
}

/*
 * The easy computer knows only the two shortest lengths of word, and ends with only the shortest.
 */
static int longest_known_word(const km_game *game, km_style style) {
    const km_vocabulary *words = style.words;
    if (style.strength != KM_EASY) return KM_MAX_WORD;
    if (game->grid.count > 0 && game->hand.count <= 2) return words->shortest;
    int second = km_min(words->shortest + 1, words->longest);
    while (second < words->longest && words->count[second] == 0) second++;
    return second;
}

static km_step classic_step(km_thought *thought) {
    const km_game *game = thought->game;
    km_style style = thought->situation.style;
    km_step step = {.kind = game->hand.count ? KM_LAID : KM_DREW};
    if (game->hand.count && !km_classic_laying(&thought->classic, game, style.words,
                                               longest_known_word(game, style), &step.laying))
        return km_trade_step(game, km_classic_trade(game));
    return step;
}

static int position_in(const km_tiles *tiles, km_tile tile) {
    const km_tile *found = memchr(tiles->tile, tile, tiles->count);
    return found ? (int)(found - tiles->tile) : -1;
}

/* The place of the hand's plain tile that the fewest short words have; -1 if it has none. */
static int most_awkward(const km_tiles *hand, const km_vocabulary *words) {
    km_tally tiles = km_tally_of(hand->tile, hand->count);
    km_rack rack = km_rack_of(&tiles);
    return rack.count > 0 ? position_in(hand, (km_tile)km_rarest_letter(&rack, words)) : -1;
}

static void leave_out(km_tile spare, km_tiles *hand, km_grid *table) {
    int at = position_in(hand, spare), cell = table->count - 1;
    if (at >= 0) {
        km_hand_remove(hand, at);
        return;
    }
    while (table->tile[cell] != spare) cell--;
    km_grid_remove(table, cell);
}

static void begin_solving(km_thought *thought) {
    const km_game *game = thought->game;
    km_tiles hand = game->hand, unseen = km_supply_rest(&game->supply);
    km_grid *table = &thought->table;
    km_grid_copy(table, &game->grid);
    if (thought->spare != KM_NO_TILE) leave_out(thought->spare, &hand, table);
    km_solve_options options = km_solve_default(game->settings.lexicon, &hand);
    options.nearby = table;
    options.words = thought->situation.style.words;
    options.diagonals = game->settings.diagonals;
    options.budget = thought->situation.may_trade ? QUICK_BUDGET : LAST_BUDGET;
    /* No game holds more tiles than a solver takes, so this is never refused. */
    (void)km_solver_begin(NULL, &thought->solver, &options);
    km_tally to_come = km_tally_of(unseen.tile, unseen.count);
    int nodes = thought->situation.may_trade ? QUICK_NEAR_NODES : LAST_NEAR_NODES;
    if (thought->situation.care != KM_CARELESS)
        km_solver_look_ahead(&thought->solver, &to_come, nodes);
    thought->stage = KM_THOUGHT_SOLVING;
}

/* With nothing to lay, or nothing to keep, the classic step may be all there is to find. */
static bool takes_classic_step(km_thought *thought) {
    const km_game *game = thought->game;
    bool is_simple = game->hand.count == 0
                         ? !km_needs_rebuilding(game)
                         : game->grid.count == 0 && game->hand.count <= KM_MAX_WORD;
    if (!is_simple) return false;
    km_step step = classic_step(thought);
    if (step.kind == KM_TRADED || step.laying.count < game->hand.count) return false;
    conclude(thought, step);
    return true;
}

static void play_without_gift(km_thought *thought) {
    if (!takes_classic_step(thought)) begin_solving(thought);
}

/* A gift is worth the turn's one trade, if steps are left to lay what it brings and to draw. */
static bool can_give(const km_thought *thought, int steps_before) {
    const km_situation *situation = &thought->situation;
    const km_party *party = situation->rivals;
    if (!party || party->standing.last_round || !situation->may_trade) return false;
    int drawing = km_still_in(&party->standing, 0).count;
    return drawing > 1 && km_game_left(thought->game) >= drawing + KM_TRADE_TAKES - 1 &&
           situation->steps_left >= steps_before + 3;
}

/* Any but its most awkward tile is given only once the rest are known to make a crossword. */
static void act_on_gift(km_thought *thought) {
    km_tile gift = thought->gift.best;
    int at = position_in(&thought->game->hand, gift);
    if (gift == KM_NO_TILE || !can_give(thought, at < 0)) {
        play_without_gift(thought);
    } else if (at >= 0 && gift == thought->gift.candidate[0]) {
        conclude(thought, km_trade_step(thought->game, at));
    } else {
        thought->spare = gift;
        begin_solving(thought);
    }
}

static void begin_thinking(km_thought *thought) {
    const km_situation *situation = &thought->situation;
    if (situation->style.strength != KM_EXPERT || !situation->may_rearrange) {
        conclude(thought, classic_step(thought));
    } else if (can_give(thought, 0)) {
        km_gift_begin(&thought->gift, situation->rivals, situation->style.words);
        thought->stage = KM_THOUGHT_GIVING;
    } else {
        play_without_gift(thought);
    }
}

/* Short of a solution: trade an awkward tile, or else get as many down as can be. */
static km_step expert_fallback(km_thought *thought) {
    const km_game *game = thought->game;
    const km_grid *fullest = &thought->solver.solution.grid;
    int at = most_awkward(&game->hand, thought->situation.style.words);
    bool unsound = km_needs_rebuilding(game);
    if (thought->situation.may_trade && at >= 0) return km_trade_step(game, at);
    if (fullest->count > (unsound ? 0 : game->grid.count))
        return km_step_to_grid(&game->grid, fullest);
    return unsound ? km_rebuild_step(game) : classic_step(thought);
}

/* A trade brings two more tiles to lay, which is less work than taking the table apart for one. */
static km_step step_to_solution(const km_thought *thought) {
    const km_game *game = thought->game;
    km_step step = km_step_to_grid(&game->grid, &thought->solver.solution.grid);
    int most_moved = thought->situation.care == KM_RACING
                         ? TICKS_LOST_BY_A_TRADE
                         : MOST_MOVED_FOR_A_TILE * game->hand.count;
    bool is_drastic =
        thought->spare == KM_NO_TILE && thought->solver.table_is_sound && step.moved > most_moved;
    if (!is_drastic || !thought->situation.may_trade) return step;
    int at = most_awkward(&game->hand, thought->situation.style.words);
    return at < 0 ? step : km_trade_step(game, at);
}

/* Lifting the spare tile can leave a word that the solver takes for one of the player's own. */
static bool is_usable(const km_thought *thought, const km_solution *solution) {
    if (solution->status != KM_SOLVED) return false;
    return thought->spare == KM_NO_TILE ||
           km_keeps_to(&solution->grid, thought->game->settings.diagonals,
                       thought->situation.style.words);
}

static void act_on_solution(km_thought *thought) {
    const km_game *game = thought->game;
    const km_solution *solution = &thought->solver.solution;
    int spare_at = position_in(&game->hand, thought->spare);
    if (is_usable(thought, solution)) {
        conclude(thought,
                 spare_at >= 0 ? km_trade_step(game, spare_at) : step_to_solution(thought));
    } else if (thought->spare != KM_NO_TILE) {
        thought->spare = KM_NO_TILE;
        play_without_gift(thought);
    } else {
        conclude(thought, expert_fallback(thought));
    }
}

int km_thought_advance(void *search) {
    km_thought *thought = search;
    if (thought->stage == KM_THOUGHT_DONE) return 0;
    if (thought->stage == KM_THOUGHT_NEW) {
        begin_thinking(thought);
    } else if (thought->stage == KM_THOUGHT_GIVING) {
        if (!km_gift_is_chosen(&thought->gift))
            return km_gift_advance(&thought->gift, &thought->solver);
        act_on_gift(thought);
    } else {
        int nodes = km_solver_advance(&thought->solver);
        if (nodes > 0) return nodes;
        act_on_solution(thought);
    }
    return CLASSIC_NODES;
}
