#include "lexicon/spelling.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "lexicon/first_rules.h"

static void add_folded(const km_alphabet *alphabet, uint32_t point, km_folded *folded) {
    const km_fold_rule *rule = km_alphabet_rule(alphabet, point);
    if (!rule) folded->point[folded->count++] = point;
    for (int i = 0; rule && i < km_spelling_length(&rule->to); i++)
        folded->point[folded->count++] = rule->to.point[i];
}

void km_take_folded(const km_alphabet *alphabet, bool by_first_rules, km_span *text,
                    km_folded *folded) {
    folded->count = 0;
    if (by_first_rules) {
        add_folded(alphabet, km_take_first_fold(text), folded);
        return;
    }
    km_cluster cluster;
    km_take_cluster(text, alphabet->dotless_i, &cluster);
    for (int i = 0; i < cluster.count; i++) add_folded(alphabet, cluster.point[i], folded);
}

static bool begins_with(const uint32_t *points, int count, const uint32_t *start, int length) {
    return length <= count && memcmp(points, start, sizeof *start * (size_t)length) == 0;
}

/* The longest letter that some points begin with, or -1. */
static int longest_letter(const km_alphabet *alphabet, const uint32_t *points, int count) {
    /* Of letters that begin alike, the longer comes later. */
    for (uint64_t letters = count > 1 ? alphabet->long_letters : 0; letters;) {
        int letter = km_highest_bit(letters);
        const km_spelling *spelling = &alphabet->spelling[letter];
        if (begins_with(points, count, spelling->point, km_spelling_length(spelling)))
            return letter;
        letters ^= km_bit(letter);
    }
    return km_alphabet_find(alphabet, points[0]);
}

static int split_folded(const km_alphabet *alphabet, const km_folded *folded, km_tile *letters) {
    int count = 0;
    for (int at = 0; at < folded->count; count++) {
        int letter = longest_letter(alphabet, folded->point + at, folded->count - at);
        if (letter < 0) return -1;
        letters[count] = (km_tile)letter;
        at += km_spelling_length(&alphabet->spelling[letter]);
    }
    return count;
}

static bool begins_long_letter(const km_alphabet *alphabet, const uint32_t *points, int count) {
    for (uint64_t letters = alphabet->long_letters; letters;)
        if (begins_with(alphabet->spelling[km_pop_bit(&letters)].point, KM_MAX_SPELLING, points,
                        count))
            return true;
    return false;
}

/* The longest letter of several characters that whole clusters spell, or -1. */
static int take_long_letter(const km_alphabet *alphabet, km_span *text) {
    km_spelling read = {{0}};
    km_span ahead = *text;
    km_folded folded;
    int found = -1, length = 0;
    for (int clusters = 0; clusters < 2 * KM_MAX_SPELLING && ahead.size; clusters++) {
        km_take_folded(alphabet, false, &ahead, &folded);
        if (length + folded.count > KM_MAX_SPELLING) break;
        for (int i = 0; i < folded.count; i++) read.point[length++] = folded.point[i];
        if (!length || !begins_long_letter(alphabet, read.point, length)) break;
        int letter = length > 1 && folded.count ? km_alphabet_find_spelling(alphabet, &read) : -1;
        if (letter < 0) continue;
        found = letter;
        *text = ahead;
    }
    return found;
}

/* The first rules take a cluster apart, where Unicode's would compose it. */
static int split_by_first_rules(const km_alphabet *alphabet, km_span cluster, km_tile *letters) {
    int count = 0;
    while (cluster.size) {
        km_folded folded;
        km_take_folded(alphabet, true, &cluster, &folded);
        int more = split_folded(alphabet, &folded, letters + count);
        if (more < 0) return -1;
        count += more;
    }
    return count;
}

/* How many of some decomposed points a letter is equal to, from their start; or 0. */
static int decomposed_match(uint32_t letter, const uint32_t *points, int count) {
    uint32_t parts[KM_MAX_DECOMPOSITION];
    int length = km_decompose(letter, parts);
    parts[0] = km_lower_case(parts[0]);
    return letter && begins_with(points, count, parts, length) ? length : 0;
}

/* For an alphabet whose own letters are not folded and composed as Unicode would have them. */
static int split_decomposed(const km_alphabet *alphabet, km_span text, km_tile *letters) {
    km_cluster cluster;
    km_take_decomposed(&text, alphabet->dotless_i, &cluster);
    int count = 0;
    for (int at = 0, longest = 0; at < cluster.count; at += longest, longest = 0, count++) {
        for (int letter = 0; letter < alphabet->count; letter++) {
            int length =
                decomposed_match(alphabet->point[letter], cluster.point + at, cluster.count - at);
            if (length <= longest) continue;
            longest = length;
            letters[count] = (km_tile)letter;
        }
        if (!longest) return -1;
    }
    return count;
}

/* The rules that made the alphabet are tried first, so that its words read back as they are. */
static int take_cluster_letters(const km_alphabet *alphabet, km_span *text, km_tile *letters) {
    km_span cluster = *text;
    km_folded folded;
    km_take_folded(alphabet, false, text, &folded);
    cluster.size -= text->size;
    int count = -1;
    if (alphabet->rules == KM_FIRST_RULES) count = split_by_first_rules(alphabet, cluster, letters);
    if (count < 0) count = split_folded(alphabet, &folded, letters);
    if (count < 0 && alphabet->rules == KM_EITHER_RULES)
        count = split_by_first_rules(alphabet, cluster, letters);
    return count < 0 ? split_decomposed(alphabet, cluster, letters) : count;
}

/* Most text is letters as the alphabet has them, each followed by one that leaves it alone. */
static int take_bare_letter(const km_alphabet *alphabet, km_span *text) {
    km_span rest = *text;
    int letter = km_alphabet_find(alphabet, km_utf8_next(&rest));
    km_span after = rest;
    uint32_t next = after.size ? km_utf8_next(&after) : ' ';
    if (letter < 0 || (!km_is_hiragana(next) && !km_stands_alone(next))) return -1;
    *text = rest;
    return letter;
}

int km_take_letters(const km_alphabet *alphabet, km_span *text, km_tile letters[KM_MAX_FOLDED]) {
    int letter = alphabet->long_letters ? take_long_letter(alphabet, text) : -1;
    if (letter < 0) letter = take_bare_letter(alphabet, text);
    letters[0] = (km_tile)letter;
    int count = letter >= 0 ? 1 : take_cluster_letters(alphabet, text, letters);
    if (count >= 0 && alphabet->long_letters) km_take_char(text, KM_LETTER_BREAK);
    return count;
}

bool km_needs_break(const km_alphabet *alphabet, const km_tile *tiles, int count) {
    uint32_t points[2 * KM_MAX_SPELLING];
    int length = 0;
    for (int i = 0; i < count && tiles[i] != KM_BLANK && length < KM_MAX_SPELLING; i++) {
        const km_spelling *spelling = &alphabet->spelling[km_tile_letter(tiles[i])];
        memcpy(points + length, spelling, sizeof *spelling);
        length += km_spelling_length(spelling);
    }
    return length && longest_letter(alphabet, points, length) != km_tile_letter(tiles[0]);
}

void km_write_spelling(km_writer *out, const km_spelling *spelling) {
    for (int i = 0; i < km_spelling_length(spelling); i++) km_write_utf8(out, spelling->point[i]);
}

static uint32_t capital_of(const km_alphabet *alphabet, uint32_t point) {
    enum { DOTTED_CAPITAL_I = 0x130 };
    if (alphabet->dotless_i && point == 'i') return DOTTED_CAPITAL_I;
    if (alphabet->dotless_i && point == KM_DOTLESS_I) return 'I';
    uint32_t capital = km_upper_case(point);
    bool is_taken =
        alphabet->rules == KM_FIRST_RULES &&
        (km_alphabet_find(alphabet, capital) >= 0 || km_alphabet_rule(alphabet, capital));
    return is_taken ? point : capital;
}

void km_write_capital(km_writer *out, const km_alphabet *alphabet, int letter) {
    const km_spelling *spelling = &alphabet->spelling[letter];
    for (int i = 0; i < km_spelling_length(spelling); i++)
        km_write_utf8(out, capital_of(alphabet, spelling->point[i]));
}

km_phrase km_quote_spelling(const km_spelling *spelling) {
    char text[KM_MAX_LETTER_BYTES];
    km_writer out = {text, sizeof text, 0};
    km_write_spelling(&out, spelling);
    return km_quote((km_span){text, out.size});
}
