/*
 * Collecting from samples. A sample is a stretch of one shelf, from a random word on to the 60th
 * that has the anchor's letter, tried through one anchor in one direction. Each candidate owns one
 * number of the stream, in the order of their words, and for one word from the anchor's first place
 * to its last. Rows of bits sift the stretch, and of the words left most are only counted.
 */
#include "crossword/deal/dealer.h"

/* A slot that holds more than the anchor, or where a diagonal allows only some letters. */
typedef struct {
    km_slot slot;
    km_slot_pattern pattern;
} fussy_slot;

/* The words of the stretch that lie in one block. */
typedef struct {
    int block;
    uint64_t words;
    uint64_t plain,
        fussy; /* those that are candidates in a plain slot, and may be in a fussy one */
} stretch_part;

typedef struct {
    km_padded_word padded;
    int index;
    uint8_t places; /* that have the anchor's letter */
    bool fussy;
} sifted_word;

typedef struct {
    km_dealer *dealer;
    km_ranking *ranking;
    double most_score[KM_DEAL_LONGEST]; /* by the tiles laid */
    km_reach reach;
    int letter;
    /* The rest is for the length in hand. */
    const km_shelf *shelf;
    uint32_t plain_places, fussy_places; /* where the anchor lies in each kind of slot */
    fussy_slot fussy[KM_DEAL_LONGEST];   /* by that place */
    int part_count;
    stretch_part part[KM_SAMPLE_SIZE + 1];
} sampler;

/* What makes a word a candidate in a plain slot. */
typedef struct {
    const uint64_t *row[KM_DEAL_LONGEST]; /* rows repeat to fill it, so that they need no loop */
    km_blend payable;
} plain_sieve;

KM_INLINE void begin_plain_sieve(plain_sieve *sieve, sampler *sample, km_slot_set slots) {
    const km_shelf *shelf = sample->shelf;
    uint32_t bits = (uint32_t)(slots >> 8 * shelf->length), places = 0;
    const uint64_t *row = km_words_with(shelf, 0, sample->letter);
    const uint64_t *spare = km_words_with(shelf, 7 - km_lowest_bit(bits), sample->letter);
    size_t stride = (size_t)(km_words_with(shelf, 1, sample->letter) - row);
    KM_UNROLL
    for (int place = 0; place < KM_DEAL_LONGEST; place++) {
        uint32_t open = bits >> (7 - place) & 1;
        sieve->row[place] = open ? row + (size_t)place * stride : spare;
        places |= open << place;
    }
    sieve->payable = km_payable_with(&sample->dealer->stock, shelf->length, sample->letter);
    sample->plain_places = places;
}

KM_INLINE uint64_t plain_candidates(const plain_sieve *sieve, int block, uint64_t words) {
    words &= km_blend_at(&sieve->payable, block);
    if (!words) return 0;
    uint64_t placed = 0;
    KM_UNROLL
    for (int place = 0; place < KM_DEAL_LONGEST; place++) placed |= sieve->row[place][block];
    return words & placed;
}

/* It keeps only the plain candidates, unless `all` words are wanted. False if it is left empty. */
KM_INLINE bool set_part(stretch_part *part, const plain_sieve *sieve, bool all, int block,
                        uint64_t words) {
    uint64_t plain = sieve ? plain_candidates(sieve, block, words) : 0;
    *part = (stretch_part){block, all ? words : plain, plain, 0};
    return part->words != 0;
}

/* The stretch wraps round the end of the shelf, and stops short of its own start. */
KM_INLINE void draw_stretch(sampler *sample, const plain_sieve *sieve, bool all) {
    km_dealer *dealer = sample->dealer;
    const km_shelf *shelf = sample->shelf;
    const km_vocabulary *dealt = dealer->stock.words;
    const uint64_t *with_letter = km_words_over(shelf, 0, sample->letter);
    const uint64_t *offered = dealt->row[shelf->length];
    int start = km_nth_word(&dealer->stock, shelf->length,
                            km_random_below(&dealer->random, dealt->count[shelf->length]));
    int block = start / 64, quota = dealer->sample_size, blocks = shelf->blocks;
    uint64_t before_start = km_bits_below(start % 64);
    uint64_t words = with_letter[block] & offered[block] & ~before_start;
    stretch_part *part = sample->part;
    for (int unread = blocks; unread > 0 && km_count_bits(words) < quota; unread--) {
        quota -= km_count_bits(words);
        part += set_part(part, sieve, all, block, words);
        block = block + 1 < blocks ? block + 1 : 0;
        words = with_letter[block] & offered[block] & (unread > 1 ? UINT64_MAX : before_start);
    }
    if (km_count_bits(words) > quota) words &= km_bits_below(km_select_bit(words, quota));
    part += set_part(part, sieve, all, block, words);
    sample->part_count = (int)(part - sample->part);
}

KM_INLINE void sift_for_fussy_slots(sampler *sample, km_slot_set slots) {
    stretch_part *end = sample->part + sample->part_count;
    while (slots) {
        km_slot slot = km_slot_of_bit(&sample->reach, km_pop_bit(&slots));
        int place = KM_ANCHOR_BIT - slot.start;
        km_overlap sieve = km_slot_sieve(&sample->dealer->stock, &sample->reach, &slot);
        sample->fussy[place] = (fussy_slot){slot, km_pattern_of_slot(&sample->reach, &slot)};
        sample->fussy_places |= 1U << place;
        for (stretch_part *part = sample->part; part < end; part++)
            part->fussy |= km_overlap_at(&sieve, part->block);
    }
}

/* Leaves only the words that may be candidates, and the parts that have any. */
KM_INLINE void drop_sifted_words(sampler *sample) {
    int kept = 0;
    for (int i = 0; i < sample->part_count; i++) {
        stretch_part part = sample->part[i];
        part.words &= part.plain | part.fussy;
        sample->part[kept] = part;
        kept += part.words != 0;
    }
    sample->part_count = kept;
}

/* Draws the stretch, and keeps those of its words that may be candidates in the slots. */
KM_INLINE void sift_stretch(sampler *sample, km_slot_set plain, km_slot_set fussy) {
    sample->plain_places = sample->fussy_places = 0;
    if (plain) {
        plain_sieve sieve;
        begin_plain_sieve(&sieve, sample, plain);
        draw_stretch(sample, &sieve, fussy != 0);
    } else {
        draw_stretch(sample, NULL, true);
    }
    if (!fussy) return;
    sift_for_fussy_slots(sample, fussy);
    drop_sifted_words(sample);
}

/*
 * For a length that cannot be the best, whose candidates may thus use their numbers in any order.
 * It counts the words that fit only plain slots, without reading them, and leaves the rest.
 */
KM_INLINE void count_plain_words(sampler *sample) {
    uint32_t count = 0;
    for (uint64_t places = sample->plain_places; places;) {
        const uint64_t *row = km_words_with(sample->shelf, km_pop_bit(&places), sample->letter);
        for (stretch_part *part = sample->part, *end = part + sample->part_count; part < end;
             part++)
            count += (uint32_t)km_count_bits(row[part->block] & part->words & ~part->fussy);
    }
    sample->dealer->random.drawn += count;
    if (!sample->fussy_places) sample->part_count = 0;
    for (int i = 0; i < sample->part_count; i++) sample->part[i].plain = 0;
    drop_sifted_words(sample);
}

/* Reading the words in a loop of their own lets the waits for memory overlap. Gives their end. */
KM_INLINE sifted_word *read_sifted_words(sampler *sample, sifted_word *restrict word) {
    const km_shelf shelf = *sample->shelf;
    int letter = sample->letter;
    for (stretch_part *part = sample->part, *end = part + sample->part_count; part < end;) {
        int bit = km_pop_bit(&part->words), index = part->block * 64 + bit;
        uint32_t places = km_bytes_equal_to(km_eight_bytes(km_shelf_word(&shelf, index)), letter);
        *word++ = (sifted_word){km_pad_word(&shelf, index), index, (uint8_t)places,
                                km_has_bit(part->fussy, bit)};
        part += !part->words;
    }
    return word;
}

/* Tries a word with the anchor at each of some places, just as the original does. */
KM_INLINE void try_sampled_word(sampler *sample, const uint8_t *word, uint64_t places) {
    const km_reach *reach = &sample->reach;
    km_random *random = &sample->dealer->random;
    while (places) {
        int place = km_pop_bit(&places), step = km_track_step(reach->direction);
        uint32_t taken = 1U << place;
        if (km_has_bit(sample->fussy_places, place)) {
            const fussy_slot *fussy = &sample->fussy[place];
            if (!km_pattern_fits(fussy->pattern, word) ||
                !km_suits_diagonals(reach, &fussy->slot, word))
                continue;
            taken = fussy->slot.taken;
        }
        km_candidate candidate = {.fresh = (uint32_t)km_bits_below(sample->shelf->length) & ~taken,
                                  .word = word,
                                  .spot = reach->anchor - place * step,
                                  .step = step};
        if (!km_stock_score(&sample->dealer->stock, word, candidate.fresh, &candidate.score))
            continue;
        if (km_ranking_may_take(sample->ranking, candidate.score))
            km_ranking_offer(sample->ranking, &candidate, *random);
        random->drawn++;
    }
}

/* A word that fits only plain slots and cannot be the best just uses up its numbers. */
KM_INLINE void try_sifted_words(sampler *sample) {
    const km_stock *stock = &sample->dealer->stock;
    const km_shelf *shelf = sample->shelf;
    uint32_t open_places = sample->plain_places | sample->fussy_places;
    /* The anchor earns nothing, and nor do the zeros that pad a word to the longest length. */
    double unearned = stock->most_worth[sample->letter] +
                      (KM_DEAL_LONGEST - shelf->length) * stock->most_worth[0];
    sifted_word words[KM_SAMPLE_SIZE];
    for (const sifted_word *word = words, *end = read_sifted_words(sample, words); word < end;
         word++) {
        if (word->fussy ||
            km_ranking_may_take(sample->ranking, km_most_worth(stock, &word->padded) - unearned))
            try_sampled_word(sample, km_shelf_word(shelf, word->index), word->places & open_places);
        else
            sample->dealer->random.drawn +=
                (uint32_t)km_count_bits(word->places & sample->plain_places);
    }
}

/* Each of the `stocked` lengths uses a number of the stream, whether or not a word of it fits. */
KM_INLINE void sample_each_length(sampler *sample, km_slot_set slots, uint64_t stocked) {
    km_dealer *dealer = sample->dealer;
    km_slot_set plain = km_lone_slots(&sample->reach, sample->reach.choosy);
    sample->letter = dealer->board.tile[sample->reach.anchor];
    while (slots) {
        int length = km_lowest_bit(slots) / 8;
        km_slot_set these = km_slots_of_length(slots, length);
        slots ^= these;
        if (!km_has_bit(stocked, length)) continue;
        dealer->random.drawn += (uint32_t)km_count_bits(stocked & km_bits_below(length));
        stocked &= ~km_bits_below(length + 1);
        sample->shelf = km_shelf_of(dealer->stock.lexicon, length);
        sift_stretch(sample, these & plain, these & ~plain);
        if (!km_ranking_may_take(sample->ranking, sample->most_score[length - 1]))
            count_plain_words(sample);
        if (sample->part_count) try_sifted_words(sample);
    }
    dealer->random.drawn += (uint32_t)km_count_bits(stocked);
}

KM_INLINE void collect_samples(km_dealer *dealer, km_ranking *ranking) {
    sampler sample;
    sample.dealer = dealer;
    sample.ranking = ranking;
    km_stock_bound_scores(&dealer->stock, sample.most_score);
    uint64_t stocked = 0;
    for (int length = KM_MIN_WORD; length <= KM_DEAL_LONGEST; length++)
        stocked |= (uint64_t)(dealer->stock.words->count[length] > 0) << length;
    for (int i = 0; i < dealer->anchor_count; i++)
        for (int direction = KM_ACROSS; direction <= KM_DOWN; direction++) {
            km_slot_set slots =
                km_dealer_reach(dealer, &sample.reach, dealer->anchor[i], direction);
            if (slots)
                sample_each_length(&sample, slots, stocked);
            else
                dealer->random.drawn += (uint32_t)km_count_bits(stocked);
        }
}

KM_DISPATCH_VOID(extern, km_collect_samples, collect_samples,
                 (km_dealer * dealer, km_ranking *ranking), (dealer, ranking))
