#include "lexicon/rack.h"

km_rack km_rack_of(const km_tally *tiles) {
    km_rack rack = {*tiles, 0, 0};
    rack.tally.of[KM_WILD_FAMILY] = 0;
    /* Most alphabets leave the upper half of a tally empty. */
    enum { HALF = 32 };
    int upper = 0;
    for (int letter = HALF; letter < KM_FAMILIES; letter++) upper |= rack.tally.of[letter];
    for (int letter = (upper ? KM_MAX_ALPHABET : HALF) - 1; letter >= 0; letter--) {
        rack.letters = 2 * rack.letters + (tiles->of[letter] > 0);
        rack.count += tiles->of[letter];
    }
    return rack;
}

int km_rarest_letter(const km_rack *rack, const km_vocabulary *words) {
    const float *usage = km_usage(words);
    int rarest = -1;
    for (uint64_t letters = rack->letters; letters;) {
        int letter = km_pop_bit(&letters);
        if (rarest < 0 || usage[letter] < usage[rarest]) rarest = letter;
    }
    return rarest;
}

static int list_used_rows(const km_shelf *shelf, const km_rack *rack, const uint64_t **rows) {
    int count = 0;
    for (uint64_t letters = rack->letters; letters;) {
        int letter = km_pop_bit(&letters);
        int useful = km_min(rack->tally.of[letter], shelf->most[letter]);
        for (int copies = 0; copies < useful; copies++)
            rows[count++] = km_words_over(shelf, copies, letter);
    }
    return count;
}

/* Of one letter, no more rows matter than would use up the slack, which is 0 or 1. */
static int list_lacking_rows(const km_shelf *shelf, const km_rack *rack, int slack,
                             const uint64_t **restrict rows) {
    const uint64_t *any = km_words_over(shelf, 0, 0), **next = rows;
    ptrdiff_t a_copy_more = km_words_over(shelf, 1, 0) - any;
    for (int letter = 0; letter < shelf->alphabet; letter++, any += shelf->blocks) {
        int held = rack->tally.of[letter], lacking = shelf->most[letter] - held;
        if (lacking <= 0) continue;
        *next++ = any + held * a_copy_more;
        if (slack && lacking > 1) *next++ = any + (held + 1) * a_copy_more;
    }
    return (int)(next - rows);
}

bool km_cover_begin(km_cover *cover, const km_vocabulary *words, int length, const km_rack *rack,
                    int slack) {
    if (words->count[length] == 0 || rack->count + slack < length) return false;
    const km_shelf *shelf = km_shelf_of(words->lexicon, length);
    cover->offered = words->row[length];
    cover->shelf = shelf;
    cover->counts_lacking = slack <= 1 && rack->count * 3 > shelf->alphabet * (1 + 2 * slack);
    cover->threshold = cover->counts_lacking ? slack + 1 : km_max(shelf->length - slack, 0);
    cover->row_count = cover->counts_lacking ? list_lacking_rows(shelf, rack, slack, cover->row)
                                             : list_used_rows(shelf, rack, cover->row);
    return cover->counts_lacking || cover->row_count >= cover->threshold;
}

KM_INLINE void pass_by_lacking(const km_cover *cover, int block, km_uint64s *passed) {
    km_uint64s one = {0}, two = {0};
    if (cover->threshold == 1) {
        for (int i = 0; i < cover->row_count; i++) one |= KM_WORDS_AT(cover->row[i] + block);
        *passed = ~one;
        return;
    }
    if (cover->row_count % 2) one = KM_WORDS_AT(cover->row[0] + block);
    for (int i = cover->row_count % 2; i < cover->row_count; i += 2) {
        km_uint64s a = KM_WORDS_AT(cover->row[i] + block);
        km_uint64s b = KM_WORDS_AT(cover->row[i + 1] + block);
        two |= (one & (a | b)) | (a & b);
        one |= a | b;
    }
    *passed = ~two;
}

/*
 * A four-bit counter for each word, one bit of it in each vector. It starts at 16 - threshold, so
 * the words that pass are those whose counter overflows.
 */
KM_INLINE void pass_by_used(const km_cover *cover, int block, km_uint64s *passed) {
    const km_uint64s zero = {0};
    uint64_t start = 16 - (uint64_t)cover->threshold;
    km_uint64s ones = zero - (start & 1), twos = zero - (start >> 1 & 1);
    km_uint64s fours = zero - (start >> 2 & 1), eights = zero - (start >> 3 & 1);
    *passed = zero - (start >> 4);
    for (int i = 0; i < cover->row_count; i += 2) {
        km_uint64s a = KM_WORDS_AT(cover->row[i] + block);
        km_uint64s b = i + 1 < cover->row_count ? KM_WORDS_AT(cover->row[i + 1] + block) : zero;
        km_uint64s to_twos = (a & b) | (ones & (a ^ b));
        km_uint64s to_fours = twos & to_twos;
        km_uint64s to_eights = fours & to_fours;
        *passed |= eights & to_eights;
        ones ^= a ^ b;
        twos ^= to_twos;
        fours ^= to_fours;
        eights ^= to_eights;
    }
}

KM_INLINE bool fill_cover(const km_cover *cover, int from, int blocks, uint64_t *words) {
    km_uint64s any = {0};
    for (int block = from; block < from + blocks; block += KM_VECTOR_WORDS) {
        km_uint64s passed;
        if (cover->counts_lacking)
            pass_by_lacking(cover, block, &passed);
        else
            pass_by_used(cover, block, &passed);
        passed &= KM_WORDS_AT(cover->offered + block);
        *(km_uint64s *)(words + block - from) = passed;
        any |= passed;
    }
    return KM_ANY_BIT(any);
}

KM_DISPATCH(extern, bool, km_cover_fill, fill_cover,
            (const km_cover *cover, int from, int blocks, uint64_t *words),
            (cover, from, blocks, words))
