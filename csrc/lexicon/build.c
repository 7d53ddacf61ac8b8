/* Lays a lexicon out in its block, and works out what follows from its words. */
#include "lexicon/build.h"

#include "lexicon/vocabulary.h"

static int blocks_for(int words) {
    enum { LANE_BITS = 64 * KM_LANE_WORDS };
    return (words + LANE_BITS - 1) / LANE_BITS * KM_LANE_WORDS;
}

static km_shelf lay_out_shelf(km_arena *arena, int letter_count, int length, int capacity) {
    km_shelf shelf = {.length = length, .alphabet = letter_count, .blocks = blocks_for(capacity)};
    int bucket_bits = km_highest_bit((uint64_t)capacity * 3 / 2 + 1) + 1;
    size_t rows_size = sizeof(uint64_t) * (size_t)shelf.blocks * (size_t)(length * letter_count);
    shelf.bucket_shift = 64 - bucket_bits;
    size_t letters_size = (size_t)shelf.blocks * 64 * (size_t)length;
    shelf.letters = km_arena_take(arena, letters_size + sizeof(km_word));
    shelf.columns = km_arena_take(arena, length <= KM_DEAL_LONGEST ? letters_size : 0);
    shelf.buckets = km_arena_take(arena, sizeof(uint32_t) << bucket_bits);
    shelf.at = km_arena_take(arena, rows_size);
    shelf.over = km_arena_take(arena, rows_size);
    return shelf;
}

/* With no block in the arena it only measures, and the two structs are stand-ins. */
static void lay_out_lexicon(km_lexicon *lexicon, km_tier_store *tiers, km_arena *arena,
                            int letter_count, const int capacity[KM_MAX_WORD + 1]) {
    for (int length = 0; length <= KM_MAX_WORD; length++)
        lexicon->shelves[length] = lay_out_shelf(arena, letter_count, length, capacity[length]);
    lexicon->all.lexicon = lexicon;
    km_vocabulary_lay_out(&lexicon->all, lexicon->shelves, arena);
    for (int i = 0; i < KM_NO_TIER - KM_TIER_CLEAN; i++) {
        tiers->frozen[i].words.lexicon = tiers->offered[i].words.lexicon = lexicon;
        km_vocabulary_lay_out(&tiers->frozen[i].words, lexicon->shelves, arena);
        km_vocabulary_lay_out(&tiers->offered[i].words, lexicon->shelves, arena);
    }
}

size_t km_lexicon_block_size(int letter_count, const int capacity[KM_MAX_WORD + 1]) {
    km_lexicon lexicon;
    km_tier_store tiers;
    km_arena arena = {NULL, 0};
    km_arena_take(&arena, sizeof lexicon);
    km_arena_take(&arena, sizeof tiers);
    lay_out_lexicon(&lexicon, &tiers, &arena, letter_count, capacity);
    return arena.used;
}

km_lexicon *km_lexicon_begin(void *block, const km_alphabet *alphabet,
                             const int capacity[KM_MAX_WORD + 1]) {
    km_arena arena = {block, 0};
    km_lexicon *lexicon = block;
    km_arena_take(&arena, sizeof *lexicon);
    lexicon->language = KM_CUSTOM;
    lexicon->alphabet = *alphabet;
    lexicon->tiers = km_arena_take(&arena, sizeof *lexicon->tiers);
    lay_out_lexicon(lexicon, lexicon->tiers, &arena, alphabet->count, capacity);
    lexicon->bytes = arena.used;
    return lexicon;
}

size_t km_lexicon_bytes(const km_lexicon *lexicon) {
    return lexicon->bytes;
}

void km_lexicon_add(km_lexicon *lexicon, const km_word *word) {
    km_shelf *shelf = &lexicon->shelves[word->length];
    km_word_key key = km_key_of(word, word->length);
    memcpy(shelf->letters + (size_t)shelf->count++ * word->length, &key, sizeof key);
}

static void count_all_words(km_lexicon *lexicon) {
    for (int length = KM_MIN_WORD; length <= KM_MAX_WORD; length++) {
        int count = lexicon->shelves[length].count;
        lexicon->word_count += count;
        for (int block = 0; block * 64 < count; block++)
            lexicon->all.row[length][block] = km_block_range(block, 0, count);
    }
    km_vocabulary_finish(&lexicon->all);
}

/* Every shelf is indexed now, since the caller has chosen this moment to wait. */
void km_lexicon_finish(km_lexicon *lexicon) {
    for (int length = KM_MIN_WORD; length <= KM_MAX_WORD; length++) {
        km_shelf *shelf = &lexicon->shelves[length];
        km_shelf_sort(shelf);
        shelf->blocks = blocks_for(shelf->count);
        km_index_shelf(lexicon, length);
    }
    count_all_words(lexicon);
}

void km_lexicon_finish_listed(km_lexicon *lexicon, const km_builtin_list *list) {
    lexicon->list = list;
    for (int length = KM_MIN_WORD; length <= KM_MAX_WORD; length++)
        lexicon->shelves[length].count = list->of_length[length].count;
    count_all_words(lexicon);
}

enum { DERIVED_SET_SIZE = 144, SHORT_WORDS_TO_A_USE = 2000 };

static int64_t count_letter(const km_lexicon *lexicon, int letter, int longest) {
    int64_t count = 0;
    for (int length = KM_MIN_WORD; length <= longest; length++) {
        const km_shelf *shelf = km_shelf_of(lexicon, length);
        for (int copies = 0; copies < shelf->most[letter]; copies++)
            for (int block = 0; block < shelf->blocks; block++)
                count += km_count_bits(km_words_over(shelf, copies, letter)[block]);
    }
    return count;
}

/*
 * Each tile goes to the letter that is furthest below its share (Sainte-Lague's rule). Every letter
 * starts with one, unless next to no short word has it, like the ê of German: a full deal must lay
 * every tile, and the dealer would almost never meet a word for that one.
 *
 * FROZEN, with its two constants: a list's mix decides its bags, and is part of its fingerprint.
 */
void km_derive_mix(km_lexicon *lexicon, uint64_t tiled) {
    km_alphabet *alphabet = &lexicon->alphabet;
    int64_t uses[KM_MAX_ALPHABET] = {0};
    int short_words = 0;
    for (int length = KM_MIN_WORD; length <= KM_DEAL_LONGEST; length++)
        short_words += lexicon->shelves[length].count;
    for (int letter = 0; letter < alphabet->count; letter++) {
        if (!km_has_bit(tiled, letter)) continue;
        uses[letter] = count_letter(lexicon, letter, KM_MAX_WORD);
        alphabet->mix[letter] =
            count_letter(lexicon, letter, KM_DEAL_LONGEST) > short_words / SHORT_WORDS_TO_A_USE;
        alphabet->set_size += alphabet->mix[letter];
    }
    for (; alphabet->set_size < DERIVED_SET_SIZE; alphabet->set_size++) {
        int neediest = 0;
        for (int letter = 1; letter < alphabet->count; letter++)
            if (uses[letter] * (2 * alphabet->mix[neediest] + 1) >
                uses[neediest] * (2 * alphabet->mix[letter] + 1))
                neediest = letter;
        alphabet->mix[neediest]++;
    }
}

/* FNV-1a. */
static uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) hash = (hash ^ bytes[i]) * UINT64_C(0x100000001B3);
    return hash;
}

static uint64_t hash_number(uint64_t hash, uint32_t number) {
    uint8_t bytes[] = {(uint8_t)number, (uint8_t)(number >> 8), (uint8_t)(number >> 16),
                       (uint8_t)(number >> 24)};
    return hash_bytes(hash, bytes, sizeof bytes);
}

static uint64_t hash_spelling(uint64_t hash, const km_spelling *spelling) {
    for (int i = 0; i < KM_MAX_SPELLING; i++) hash = hash_number(hash, spelling->point[i]);
    return hash;
}

/* FROZEN: saves name a custom list by this, so the hash, what it covers and the order all stay. */
uint64_t km_compute_fingerprint(const km_lexicon *lexicon) {
    const km_alphabet *alphabet = &lexicon->alphabet;
    uint64_t hash = hash_number(UINT64_C(0xCBF29CE484222325), (uint32_t)alphabet->count);
    for (int letter = 0; letter < alphabet->count; letter++) {
        hash = hash_number(hash_number(hash, alphabet->point[letter]), alphabet->mix[letter]);
        if (!alphabet->point[letter]) hash = hash_spelling(hash, &alphabet->spelling[letter]);
    }
    for (int length = KM_MIN_WORD; length <= KM_MAX_WORD; length++) {
        const km_shelf *shelf = km_shelf_of(lexicon, length);
        hash = hash_number(hash, (uint32_t)shelf->count);
        hash = hash_bytes(hash, shelf->letters, (size_t)shelf->count * (size_t)length);
    }
    for (const km_fold_rule *rule = alphabet->fold; rule < alphabet->fold + alphabet->fold_count;
         rule++)
        hash = hash_spelling(hash_number(hash, rule->from), &rule->to);
    return alphabet->dotless_i ? hash_number(hash, 'I') : hash;
}
