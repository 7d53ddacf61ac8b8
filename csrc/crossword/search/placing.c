/*
 * The builder's choice of its next word. It looks at only a few candidates: trying again is far
 * cheaper than choosing well. A letter is worth more the more the rack has of it, for how often
 * short words use it, so rare letters go first and scarce vowels last, in any language.
 */
#include "crossword/search/placing.h"

#include <math.h>

enum {
    USUAL_LENGTHS = 4,   /* the shortest: their shelves are small, and their words fit anywhere */
    WINDOW_BLOCKS = 256, /* of a longer shelf, each choice sees one stretch */
    ENDGAME_TILES = 4,
    QUOTA = 4,
    ENDGAME_QUOTA = 6,
    SLOT_QUOTA = 4,
    NEUTRAL_WORTH = 20, /* a letter that the rack has its fair share of is worth 64 less this */
    WILD_WORTH = -60,
    WORTH_NOISE = 16,
    WORK_IN_A_NODE = 100
};

typedef struct {
    int from, blocks; /* from is -1 until it is worked out, and blocks 0 if no word passes */
    uint64_t words[WINDOW_BLOCKS];
} cover_window;

typedef struct {
    km_site *site;
    int remaining;
    int longest[2]; /* by direction */
    int target;     /* a letter that the word must lay, or -1 */
    int wilds;      /* that it may use */
    int quota, work, best_worth;
    km_placing best;
    int worth[KM_MAX_ALPHABET][2]; /* of a letter's first copy in a word, and of later ones */
    cover_window window[KM_MAX_WORD + 1];
} placing_search;

/* Gives the letter that is worth most. */
KM_INLINE int weigh_letters(placing_search *search) {
    const km_site *site = search->site;
    const float *usage = km_usage(site->board.words);
    int hardest = -1;
    for (uint64_t letters = site->rack.letters; letters;) {
        int letter = km_pop_bit(&letters), copies = site->rack.tally.of[letter];
        float scale =
            (float)site->urgency[letter] * 512 / (usage[letter] * (float)search->remaining);
        search->worth[letter][0] = (int)sqrtf(scale * (float)(2 * copies - 1)) - NEUTRAL_WORTH;
        search->worth[letter][1] =
            (int)sqrtf(scale * (float)km_max(2 * copies - 3, 0)) - NEUTRAL_WORTH;
        if (hardest < 0 || search->worth[letter][0] > search->worth[hardest][0]) hardest = letter;
    }
    return hardest;
}

/* The words that the rack could lay, given one letter from the board. */
KM_INLINE const cover_window *window_for(placing_search *search, const km_shelf *shelf) {
    km_site *site = search->site;
    cover_window *window = &search->window[shelf->length];
    if (window->from >= 0) return window;
    km_cover cover;
    window->blocks = km_min(shelf->blocks, WINDOW_BLOCKS);
    window->from =
        KM_LANE_WORDS *
        km_random_below(&site->random, (shelf->blocks - window->blocks) / KM_LANE_WORDS + 1);
    if (!km_cover_begin(&cover, site->board.words, shelf->length, &site->rack,
                        search->wilds + (site->board.count > 0))) {
        window->blocks = 0;
        return window;
    }
    search->work += 20 + window->blocks * (cover.row_count + 4) / 16;
    if (!km_cover_fill(&cover, window->from, window->blocks, window->words)) window->blocks = 0;
    return window;
}

/* False if the word cannot be laid there. */
KM_INLINE bool weigh_placing(placing_search *search, const km_reach *reach, const km_slot *slot,
                             const uint8_t *word) {
    const km_tally *held = &search->site->rack.tally;
    uint8_t used[KM_FAMILIES] = {0};
    int worth = 0, wilds = 0;
    search->work += 4;
    for (uint64_t fresh = km_slot_fresh(slot); fresh;) {
        int letter = word[km_pop_bit(&fresh)];
        bool plain = ++used[letter] <= held->of[letter];
        if (!plain && ++wilds > search->wilds) return false;
        worth += plain ? search->worth[letter][used[letter] > 1] : WILD_WORTH;
    }
    if ((search->target >= 0 && !used[search->target]) || !km_suits_diagonals(reach, slot, word))
        return false;
    bool finishes = slot->fresh_count == search->remaining;
    worth = finishes ? INT32_MAX
                     : worth + km_random_below(&search->site->random,
                                               WORTH_NOISE + 8 * (search->site->dead_ends % 32));
    search->quota = finishes ? 0 : search->quota - 1;
    if (worth > search->best_worth) {
        search->best_worth = worth;
        search->best = km_placing_in(reach, slot, word);
    }
    return true;
}

typedef struct {
    int from, blocks, count;
    const uint64_t *row[KM_MAX_WORD + 2]; /* each from block `from` on */
} slot_rows;

/* The window allows for one letter from the board; the last tiles may need to lean on more. */
KM_INLINE void list_slot_rows(placing_search *search, const km_reach *reach, const km_slot *slot,
                              const km_shelf *shelf, slot_rows *rows) {
    rows->from = rows->count = 0;
    rows->blocks = km_min(shelf->blocks, WINDOW_BLOCKS);
    if (slot->fresh_count >= slot->length - 1 || search->remaining > ENDGAME_TILES) {
        const cover_window *window = window_for(search, shelf);
        rows->from = window->from;
        rows->blocks = window->blocks;
        rows->row[rows->count++] = window->words;
    } else {
        rows->row[rows->count++] = reach->board->words->row[shelf->length];
    }
    if (search->target >= 0)
        rows->row[rows->count++] = km_words_over(shelf, 0, search->target) + rows->from;
    for (uint64_t taken = slot->taken; taken;) {
        int place = km_pop_bit(&taken);
        rows->row[rows->count++] =
            km_words_with(shelf, place, km_slot_letter(reach, slot, place)) + rows->from;
    }
}

KM_INLINE void try_slot(placing_search *search, const km_reach *reach, const km_slot *slot) {
    const km_shelf *shelf = km_shelf_of(reach->board->lexicon, slot->length);
    slot_rows rows;
    list_slot_rows(search, reach, slot, shelf, &rows);
    int block = KM_LANE_WORDS * km_random_below(&search->site->random, rows.blocks / KM_LANE_WORDS);
    int wanted = slot->taken ? SLOT_QUOTA : QUOTA,
        rotation = (int)((search->site->random.drawn + search->site->random.seed) * 23 % 64);
    for (int seen = 0; seen < rows.blocks;
         seen += KM_LANE_WORDS, block += KM_LANE_WORDS, search->work++) {
        if (block == rows.blocks) block = 0;
        uint64_t words[KM_LANE_WORDS];
        if (!km_lane_in_all(rows.row, rows.count, block, words)) continue;
        /* Each block is read from a rotating start, so that no word is always met first. */
        for (int i = 0; i < KM_LANE_WORDS; i++) {
            int within = (i + rotation) % KM_LANE_WORDS;
            for (uint64_t bits = words[within] >> rotation | words[within] << (-rotation & 63);
                 bits;) {
                int index = (rows.from + block + within) * 64 + (km_pop_bit(&bits) + rotation) % 64;
                if (weigh_placing(search, reach, slot, km_shelf_word(shelf, index)) &&
                    (--wanted == 0 || search->quota <= 0))
                    return;
            }
        }
    }
}

KM_INLINE void try_reach(placing_search *search, const km_reach *reach) {
    uint32_t own_starts = km_own_starts(reach);
    if (!own_starts || !reach->ends) return;
    int room = km_highest_bit(reach->ends) - km_lowest_bit(own_starts) + 1;
    for (int length = km_min(room, search->longest[reach->direction]); length >= KM_MIN_WORD;
         length--)
        for (uint64_t starts = km_reach_starts(reach, length) & own_starts;
             starts && search->quota > 0;) {
            km_slot slot = km_slot_at(reach, km_pop_bit(&starts), length);
            if (slot.fresh_count > 0 && slot.fresh_count <= search->remaining)
                try_slot(search, reach, &slot);
            search->work += 2;
        }
}

/* Along the longer side of the box. In a square one, seed 0 begins across. */
KM_INLINE int first_direction(km_site *site) {
    const km_request *request = site->request;
    if (request->most_rows != request->most_cols)
        return request->most_rows > request->most_cols ? KM_DOWN : KM_ACROSS;
    return request->seed == 0 ? KM_ACROSS : km_random_below(&site->random, 2);
}

/*
 * No one choice may take long. Where words are scarce, one in hand also ends the search for better
 * ones soon, though less soon in a large crossword and after dead ends.
 */
KM_INLINE int work_allowed(const placing_search *search) {
    enum { MOST_WORK = 60 * WORK_IN_A_NODE, WORK_A_TILE = 10 };
    const km_site *site = search->site;
    if (!search->best.word || search->remaining <= ENDGAME_TILES) return MOST_WORK;
    int tiles = site->board.count + search->remaining;
    return km_min(WORK_A_TILE * tiles * (1 + site->dead_ends % 16), MOST_WORK);
}

KM_INLINE bool search_site(placing_search *search, int target, int wilds) {
    km_site *site = search->site;
    int count = site->board.count, work_before = search->work;
    search->target = target;
    search->wilds = km_min(wilds, site->wilds);
    search->quota =
        (search->remaining <= ENDGAME_TILES ? ENDGAME_QUOTA : QUOTA) + site->dead_ends % 16;
    for (int length = 0; length <= KM_MAX_WORD; length++) search->window[length].from = -1;
    km_reach reach;
    km_reach_on_empty(&reach, site, count == 0 ? first_direction(site) : KM_ACROSS);
    int ways = km_max(2 * count, 1); /* each tile, in each direction */
    unsigned way = (unsigned)km_random_below(&site->random, 2 * count);
    for (int untried = ways;
         untried > 0 && search->quota > 0 && search->work - work_before < work_allowed(search);
         untried--, search->work += 2) {
        int direction = (int)(way % 2);
        if (count == 0 || km_reach_on_site(&reach, site, site->spot[way / 2], direction,
                                           search->longest[direction]))
            try_reach(search, &reach);
        if (++way == (unsigned)ways) way = 0;
    }
    return search->best.word != NULL;
}

/* Roughly how many words of a length the rack could lay, given one letter from the board. */
KM_INLINE float likely_words(const km_site *site, int length) {
    const km_vocabulary *words = site->board.words;
    const float *usage = km_usage(words);
    float share_held = 0, likely = (float)words->count[length];
    for (uint64_t letters = site->rack.letters; letters;) share_held += usage[km_pop_bit(&letters)];
    for (int place = 1; place < length; place++) likely *= share_held;
    return likely;
}

/*
 * A shelf takes as long to search however few of its words pass, so one with little to offer is
 * left out. The last few tiles try a length more, since one word may finish them.
 */
KM_INLINE int usual_longest(const km_site *site) {
    enum { WORTHWHILE_WORDS = 300, FEW_TILES = 12 };
    int shortest = site->board.words->shortest;
    int always = shortest + (km_site_remaining(site) <= FEW_TILES ? 2 : 1);
    int length = km_min(shortest + USUAL_LENGTHS - 1, KM_MAX_WORD);
    while (length > always && likely_words(site, length) < WORTHWHILE_WORDS) length--;
    return length;
}

/* Dead ends bring in longer words by turns, since an awkward letter may be in no short one. */
KM_INLINE int longest_to_try(const km_site *site) {
    int longer = site->dead_ends / 2 % 6;
    return longer == 5 ? KM_MAX_WORD : km_min(usual_longest(site) + longer, KM_MAX_WORD);
}

/* Wilds are kept for a letter that will go no other way, and for the end. */
KM_INLINE bool choose_placing(km_site *site, km_placing *placing, int *nodes) {
    placing_search search;
    search.site = site;
    search.remaining = km_site_remaining(site);
    int longest = longest_to_try(site);
    search.longest[KM_ACROSS] = km_min(longest, site->request->most_cols);
    search.longest[KM_DOWN] = km_min(longest, site->request->most_rows);
    search.work = WORK_IN_A_NODE;
    search.best_worth = INT32_MIN;
    search.best.word = NULL;
    int hardest = weigh_letters(&search);
    bool aimed = hardest >= 0 && search.remaining > ENDGAME_TILES;
    for (int pass = aimed ? 0 : 2; pass <= 2; pass++) {
        if (pass == 1 && site->wilds == 0) continue;
        if (search_site(&search, pass < 2 ? hardest : -1,
                        pass == 0   ? 0
                        : pass == 1 ? 2
                                    : KM_MAX_WORD))
            break;
    }
    *nodes += search.work / WORK_IN_A_NODE;
    *placing = search.best;
    return placing->word != NULL;
}

KM_DISPATCH(extern, bool, km_choose_placing, choose_placing,
            (km_site * site, km_placing *placing, int *nodes), (site, placing, nodes))
