#include "wordlist/word_set.h"

#include "base/memory.h"

/* The word's slot, or else the empty one that it would have. A word is zeros after its letters. */
static km_word *slot_for_word(const km_word_set *set, const km_word *word) {
    size_t at = (size_t)(km_key_hash(km_key_of(word, word->length)) >> 32) & (set->room - 1);
    while (set->slots[at].length && memcmp(&set->slots[at], word, sizeof *word) != 0)
        at = (at + 1) & (set->room - 1);
    return &set->slots[at];
}

static void grow_word_set(km_word_set *set) {
    km_word_set grown = *set;
    grown.room = set->room ? 2 * set->room : 1024;
    grown.slots = km_allocate(set->context, grown.room * sizeof(km_word));
    set->failed = !grown.slots;
    if (set->failed) return;
    memset(grown.slots, 0, grown.room * sizeof(km_word));
    for (size_t at = 0; at < set->room; at++)
        if (set->slots[at].length) *slot_for_word(&grown, &set->slots[at]) = set->slots[at];
    km_word_set_release(set);
    *set = grown;
}

bool km_word_set_add(km_word_set *set, const km_word *word) {
    if (!set->failed && 2 * set->count >= set->room) grow_word_set(set);
    if (set->failed || set->count > KM_MAX_WORDS) return false;
    km_word *slot = slot_for_word(set, word);
    if (slot->length) return false;
    *slot = *word;
    set->count++;
    return true;
}

void km_word_set_release(km_word_set *set) {
    if (set->slots) km_release(set->context, set->slots, set->room * sizeof(km_word));
}
