/* Collecting from samples of 60 words, and the exact scoring that sweeps use too. */
#include "deal/sample.h"

KM_INLINE int count_in_range(const km_sample *sample, const km_sample_slot *slot, int from,
                             int to) {
    if (from >= to) return 0;
    int first = from / 64, last = (to - 1) / 64;
    int count =
        km_count_bits(km_slot_candidates(sample, slot, first, km_block_range(first, from, to)));
    if (first == last) return count;
    for (int block = first + 1; block < last; block++)
        count += km_count_bits(km_slot_candidates(sample, slot, block, UINT64_MAX));
    return count +
           km_count_bits(km_slot_candidates(sample, slot, last, km_block_range(last, from, to)));
}

KM_INLINE int count_candidates(const km_sample *sample, const km_sample_slot *slot, int from,
                               int to) {
    int words = sample->shelf->count;
    return count_in_range(sample, slot, from, km_min(to, words)) +
           count_in_range(sample, slot, 0, to - words);
}

KM_DISPATCH(extern, int, km_count_candidates, count_candidates,
            (const km_sample *sample, const km_sample_slot *slot, int from, int to),
            (sample, slot, from, to))

void km_sample_consider(const km_sample *sample, int slot_index, int word_index,
                        km_ranking *ranking) {
    const km_slot *slot = &sample->slot[slot_index].slot;
    km_candidate candidate = {.fresh = km_slot_fresh(slot),
                              .word = km_shelf_word(sample->shelf, word_index),
                              .spot = km_slot_spot(sample->reach, slot, 0),
                              .step = km_line_step(sample->reach->direction)};
    if (!km_stock_score(sample->stock, candidate.word, candidate.fresh, &candidate.score) ||
        !km_ranking_may_take(ranking, candidate.score))
        return;
    int along = word_index + (word_index < sample->start ? sample->shelf->count : 0);
    km_random random = sample->random;
    for (int i = 0; i < sample->slot_count; i++)
        random.drawn += (uint32_t)km_count_candidates(sample, &sample->slot[i], sample->start,
                                                      along + (i < slot_index));
    candidate.drawn = random.drawn;
    candidate.score += 0.5 * km_random_fraction(&random);
    km_ranking_offer(ranking, &candidate);
}

/*
 * Gives the number of candidates among some words of a block. All slots that take only the anchor
 * have one bar, so their ceilings are checked together; few words match any other slot.
 */
KM_INLINE int sample_block(const km_sample *sample, int block, uint64_t words,
                           km_ranking *ranking) {
    uint64_t candidates[KM_DEAL_LONGEST], plain = 0, hopeful = 0;
    int found = 0, bar = 0;
    for (int i = 0; i < sample->slot_count; i++) {
        const km_sample_slot *slot = &sample->slot[i];
        candidates[i] = km_slot_candidates(sample, slot, block, words);
        found += km_count_bits(candidates[i]);
        if (slot->row_count == 1) bar = km_slot_bar(slot, ranking);
        *(slot->row_count == 1 ? &plain : &hopeful) |= candidates[i];
    }
    if (plain)
        hopeful |= km_words_reaching(&sample->stock->ceilings, sample->shelf, block, plain, bar);
    for (int i = 0; hopeful && i < sample->slot_count; i++)
        km_consider_block(sample, i, block, candidates[i] & hopeful, ranking);
    return found;
}

/* Walks from word `from` towards `to` while the quota lasts, and gives the candidates found. */
KM_INLINE int walk_sample(const km_sample *sample, int from, int to, int *quota,
                          km_ranking *ranking) {
    const uint64_t *with_letter = km_words_over(sample->shelf, 0, sample->letter);
    int found = 0;
    for (int block = from / 64; block * 64 < to && *quota > 0; block++) {
        uint64_t words = with_letter[block] & km_block_range(block, from, to);
        if (!words) continue;
        int count = km_count_bits(words);
        if (count > *quota) words &= km_bits_below(km_select_bit(words, *quota));
        *quota -= count;
        found += sample_block(sample, block, words, ranking);
    }
    return found;
}

KM_INLINE void sample_each_length(km_dealer *dealer, const km_reach *reach, km_ranking *ranking) {
    for (int length = KM_MIN_WORD; length <= KM_DEAL_LONGEST; length++) {
        km_sample sample;
        if (dealer->stock.lexicon->shelf[length].count == 0) continue;
        if (!reach || !km_sample_begin(&sample, dealer, reach, length)) {
            dealer->random.drawn++;
            continue;
        }
        km_sample_draw_start(&sample, &dealer->random);
        int quota = KM_SAMPLE_SIZE;
        int found = walk_sample(&sample, sample.start, sample.shelf->count, &quota, ranking);
        if (quota > 0) found += walk_sample(&sample, 0, sample.start, &quota, ranking);
        dealer->random.drawn += (uint32_t)found;
    }
}

KM_INLINE void collect_samples(km_dealer *dealer, km_ranking *ranking) {
    for (int i = 0; i < dealer->anchor_count; i++)
        for (int direction = KM_ACROSS; direction <= KM_DOWN; direction++) {
            km_reach reach;
            bool open = km_reach_from(&reach, &dealer->board, dealer->anchor[i], direction,
                                      KM_DEAL_LONGEST);
            sample_each_length(dealer, open ? &reach : NULL, ranking);
        }
}

KM_DISPATCH_VOID(extern, km_collect_samples, collect_samples,
                 (km_dealer * dealer, km_ranking *ranking), (dealer, ranking))
