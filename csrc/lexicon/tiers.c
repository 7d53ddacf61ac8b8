/* The named vocabularies, from the lists of wordlists/; and that of two lexicons together. */
#include "lexicon/tiers.h"

#include "base/utf8.h"
#include "lexicon/builtin.h"
#include "lexicon/tile_text.h"
#include "lexicon/vocabulary.h"

const char *const km_tier_names[] = {"all", "clean", "everyday", "basic", NULL};

/* FROZEN: the marked words decide the bags that are dealt with a vocabulary. */
static const km_mark tier_marks[] = {
    [KM_TIER_CLEAN] = KM_MARK_OFFENSIVE,
    [KM_TIER_EVERYDAY] = KM_MARK_EVERYDAY,
    [KM_TIER_BASIC] = KM_MARK_BASIC,
};

static void mark_text(km_vocabulary *words, km_span text, bool held) {
    km_word word;
    int index =
        km_read_word(words->lexicon, text, &word) ? km_word_index(words->lexicon, &word) : -1;
    if (index >= 0) km_vocabulary_set(words, word.length, index, held);
}

void km_mark_listed(km_vocabulary *words, const char *const *pieces, bool held) {
    for (; *pieces; pieces++)
        for (const char *line = *pieces, *end; (end = strchr(line, '\n')); line = end + 1)
            mark_text(words, (km_span){line, (size_t)(end - line)}, held);
}

/* A lexicon with the list's own words takes the marks as they stand. */
static void copy_marks(km_vocabulary *words, const km_builtin_list *list, km_mark mark, bool held) {
    for (int length = KM_MIN_WORD; length <= KM_MAX_WORD; length++) {
        const km_listed_words *listed = &list->of_length[length];
        uint64_t *row = words->row[length];
        for (int block = 0; block * 64 < listed->count; block++) {
            uint64_t marked = listed->marks[block][mark];
            row[block] = held ? row[block] | marked : row[block] & ~marked;
        }
    }
}

static void mark_spelt(km_vocabulary *words, const km_builtin_list *list, int length, int index,
                       bool held) {
    char text[4 * KM_MAX_WORD];
    km_writer out = {text, sizeof text, 0};
    const char *listed = km_listed_word(list, length, index);
    for (int place = 0; place < length; place++)
        km_write_utf8(&out, list->point[listed[place] - list->first_letter]);
    mark_text(words, (km_span){text, out.size}, held);
}

/* Any other lexicon reads each marked word as text, through its own folds. */
static void look_up_marks(km_vocabulary *words, const km_builtin_list *list, km_mark mark,
                          bool held) {
    if (mark == KM_MARK_OFFENSIVE) {
        km_mark_listed(words, list->offensive, held);
        return;
    }
    for (int length = KM_MIN_WORD; length <= KM_MAX_WORD; length++)
        for (int block = 0; block * 64 < list->of_length[length].count; block++)
            for (uint64_t bits = list->of_length[length].marks[block][mark]; bits;)
                mark_spelt(words, list, length, block * 64 + km_pop_bit(&bits), held);
}

/* A custom lexicon may hold words of either language. */
static void mark_tier_lists(km_vocabulary *words, km_tier tier, bool held) {
    km_language own = words->lexicon->language;
    for (km_language language = KM_ENGLISH; language < KM_CUSTOM; language++) {
        const km_builtin_list *list = km_list_of_language(language);
        if (!list) continue;
        if (own == language) copy_marks(words, list, tier_marks[tier], held);
        if (own == KM_CUSTOM) look_up_marks(words, list, tier_marks[tier], held);
    }
}

/* A custom lexicon's folds may make one word of an everyday word and an offensive one. */
static void work_out_frozen(km_vocabulary *words, km_tier tier) {
    if (tier == KM_TIER_CLEAN)
        km_vocabulary_copy(words, &words->lexicon->all);
    else
        mark_tier_lists(words, tier, true);
    mark_tier_lists(words, KM_TIER_CLEAN, false);
}

const km_vocabulary *km_frozen_vocabulary(const km_lexicon *lexicon, km_tier tier) {
    if (tier == KM_TIER_ALL) return &lexicon->all;
    km_lazy_vocabulary *lazy = &lexicon->tiers->frozen[tier - KM_TIER_CLEAN];
    if (km_once_begin(&lazy->ready)) {
        work_out_frozen(&lazy->words, tier);
        km_vocabulary_finish(&lazy->words);
        km_once_done(&lazy->ready);
    }
    return &lazy->words;
}

const km_vocabulary *km_offered_vocabulary(const km_lexicon *lexicon, km_tier tier) {
    if (tier == KM_TIER_ALL) return &lexicon->all;
    km_lazy_vocabulary *lazy = &lexicon->tiers->offered[tier - KM_TIER_CLEAN];
    if (km_once_begin(&lazy->ready)) {
        km_vocabulary_copy(&lazy->words, km_frozen_vocabulary(lexicon, tier));
        km_mark_listed(&lazy->words, km_withheld_text, false);
        km_vocabulary_finish(&lazy->words);
        km_once_done(&lazy->ready);
    }
    return &lazy->words;
}

void km_lexicon_prepare(const km_lexicon *lexicon) {
    for (int length = KM_MIN_WORD; length <= KM_MAX_WORD; length++) km_shelf_of(lexicon, length);
    for (km_tier tier = KM_TIER_ALL; tier < KM_NO_TIER; tier++) {
        km_usage(km_frozen_vocabulary(lexicon, tier));
        km_usage(km_offered_vocabulary(lexicon, tier));
    }
}

km_tier km_lexicon_tier(const km_lexicon *lexicon, km_span text) {
    km_word word;
    int index = km_read_word(lexicon, text, &word) ? km_word_index(lexicon, &word) : -1;
    if (index < 0) return KM_NO_TIER;
    km_tier tier = KM_TIER_ALL;
    while (tier < KM_TIER_BASIC &&
           km_vocabulary_holds(km_offered_vocabulary(lexicon, tier + 1), word.length, index))
        tier++;
    return tier;
}

/* `letters` gives each letter of the shelf's alphabet in the other, or -1. */
static int index_in(const km_lexicon *other, const int *letters, const km_shelf *shelf, int index) {
    km_word word = km_shelf_copy(shelf, index);
    for (int place = 0; place < word.length; place++) {
        if (letters[word.letter[place]] < 0) return -1;
        word.letter[place] = (uint8_t)letters[word.letter[place]];
    }
    return km_word_index(other, &word);
}

/* The words of the smaller lexicon are looked up in the larger. */
const km_vocabulary *km_shared_vocabulary(void *block, const km_lexicon *lexicon,
                                          const km_lexicon *other) {
    km_vocabulary *words = km_vocabulary_begin(block, lexicon);
    const km_lexicon *few = other->word_count < lexicon->word_count ? other : lexicon;
    const km_lexicon *many = few == other ? lexicon : other;
    int letters[KM_MAX_ALPHABET];
    for (int letter = 0; letter < few->alphabet.count; letter++)
        letters[letter] =
            km_alphabet_find_spelling(&many->alphabet, &few->alphabet.spelling[letter]);
    for (int length = KM_MIN_WORD; length <= KM_MAX_WORD; length++)
        for (int index = 0; index < km_shelf_of(few, length)->count; index++) {
            int found = index_in(many, letters, km_shelf_of(few, length), index);
            if (found >= 0) km_vocabulary_set(words, length, few == lexicon ? index : found, true);
        }
    km_vocabulary_finish(words);
    return words;
}
