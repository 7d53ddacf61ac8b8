/* Building a custom lexicon: the list is read to plan and measure it, and again to fill the block.
 */
#include "kumimoji/word_list.h"

#include "base/memory.h"
#include "lexicon/build.h"
#include "lexicon/builtin.h"
#include "lexicon/vocabulary.h"
#include "wordlist/plan.h"

_Static_assert(sizeof(km_list_plan) <= sizeof((km_lexicon_room *)0)->opaque, "the plan must fit");

static const km_vocabulary *kept_words(const km_word_list *list) {
    return list->kept ? list->kept : &list->base->all;
}

km_code km_word_list_measure(km_context *context, const km_word_list *list, km_lexicon_room *room) {
    km_list_plan *plan = (km_list_plan *)room->opaque;
    int total = 0;
    KM_TRY(km_plan_list(context, list, plan));
    for (int length = 0; length <= KM_MAX_WORD; length++) {
        if (list->removing) plan->capacity[length] = 0;
        if (list->base) plan->capacity[length] += kept_words(list)->count[length];
        total += plan->capacity[length];
    }
    if (total > KM_MAX_WORDS)
        return KM_FAIL(context, KM_TOO_LARGE, "the list has more words than the limit of %d",
                       KM_MAX_WORDS);
    if (total == 0) return KM_FAIL(context, KM_NO_WORDS, "no word would be left");
    room->size = km_lexicon_block_size(plan->alphabet.count, plan->capacity);
    return KM_OK;
}

static void add_word(void *lexicon, const km_word *word) {
    km_lexicon_add(lexicon, word);
}

static void remove_word(void *words, const km_word *word) {
    km_vocabulary *left = words;
    int index = km_word_index(left->lexicon, word);
    if (index >= 0) km_vocabulary_set(left, word->length, index, false);
}

static void add_vocabulary(km_lexicon *lexicon, const km_vocabulary *words) {
    for (int length = KM_MIN_WORD; length <= KM_MAX_WORD; length++) {
        const km_shelf *shelf = km_shelf_of(words->lexicon, length);
        for (int index = 0; index < shelf->count; index++) {
            km_word word = km_shelf_copy(shelf, index);
            if (km_vocabulary_holds(words, length, index)) km_lexicon_add(lexicon, &word);
        }
    }
}

static km_code add_base_words(km_context *context, const km_word_list *list,
                              const km_list_plan *plan, km_lexicon *lexicon) {
    size_t size = km_vocabulary_size(list->base);
    void *block = km_allocate(context, size);
    if (!block) return KM_NO_MEMORY;
    km_vocabulary *left = km_vocabulary_begin(block, list->base);
    km_vocabulary_copy(left, kept_words(list));
    km_code code = list->removing ? km_follow_plan(context, list, plan, remove_word, left) : KM_OK;
    add_vocabulary(lexicon, left);
    km_release(context, block, size);
    return code;
}

/* Until then, each letter that is to have tiles has one. */
static void derive_list_mix(km_lexicon *lexicon) {
    km_alphabet *alphabet = &lexicon->alphabet;
    uint64_t tiled = 0;
    for (int letter = 0; letter < alphabet->count; letter++)
        tiled |= (uint64_t)(alphabet->mix[letter] > 0) << letter;
    alphabet->set_size = 0;
    km_derive_mix(lexicon, tiled);
}

km_code km_word_list_build(km_context *context, const km_word_list *list,
                           const km_lexicon_room *room, void *block, const km_lexicon **lexicon) {
    const km_list_plan *plan = (const km_list_plan *)room->opaque;
    memset(block, 0, room->size);
    km_lexicon *built = km_lexicon_begin(block, &plan->alphabet, plan->capacity);
    if (list->base) KM_TRY(add_base_words(context, list, plan, built));
    if (!list->removing) KM_TRY(km_follow_plan(context, list, plan, add_word, built));
    km_lexicon_finish(built);
    if (built->word_count == 0) return KM_FAIL(context, KM_NO_WORDS, "no word would be left");
    if (!list->has_mix && !list->base) derive_list_mix(built);
    if (!list->removing) built->skipped = plan->skipped;
    built->notes = plan->notes;
    built->preset = list->base ? list->base->preset : list->options.preset;
    built->fingerprint = km_compute_fingerprint(built);
    built->language = km_language_of_fingerprint(built->fingerprint);
    *lexicon = built;
    return KM_OK;
}
