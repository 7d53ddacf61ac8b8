#include "wordlist/reader.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "lexicon/first_rules.h"
#include "lexicon/spelling.h"

/* A word as folded code points. Its length goes on counting past the longest word. */
typedef struct {
    int length;
    uint32_t point[KM_MAX_WORD];
} folded_word;

/* A sign is a letter only after one of its own script. */
static bool is_new_letter(bool by_first_rules, uint32_t point, uint32_t before) {
    if (by_first_rules) return km_is_first_letter(point);
    km_character_kind kind = km_kind_of(point);
    return kind == KM_LETTER || (kind == KM_SIGN && before >> 8 == point >> 8);
}

enum { NO_FAULT = KM_NOT_UTF8 + 1 };

/* Gives the first code point that cannot be played, or NO_FAULT. */
static uint32_t fold_entry(const km_list_reader *reader, bool by_first_rules, km_span text,
                           folded_word *word) {
    km_folded folded;
    word->length = 0;
    for (uint32_t before = 0; text.size;) {
        km_take_folded(&reader->alphabet, by_first_rules, &text, &folded);
        for (int i = 0; i < folded.count; i++, word->length += word->length <= KM_MAX_WORD) {
            uint32_t point = folded.point[i];
            if (reader->may_grow ? !is_new_letter(by_first_rules, point, before)
                                 : km_alphabet_find(&reader->alphabet, point) < 0)
                return point;
            if (word->length < KM_MAX_WORD) word->point[word->length] = before = point;
        }
    }
    return NO_FAULT;
}

enum { ATTACHES = 0, NEEDS_CARE = -1, NOT_YET_MET = -2 };

static bool same_words(const folded_word *one, const folded_word *other) {
    if (one->length > KM_MAX_WORD && other->length > KM_MAX_WORD) return true;
    return one->length == other->length &&
           memcmp(one->point, other->point, sizeof one->point[0] * (size_t)one->length) == 0;
}

static bool may_begin_long_letter(const km_alphabet *alphabet, uint32_t point) {
    for (uint64_t letters = alphabet->long_letters; letters;)
        if (alphabet->spelling[km_pop_bit(&letters)].point[0] == point) return true;
    return false;
}

/* Finds the letters that a text is by either rules, whatever comes before. Gives their count. */
static int learn_text(const km_list_reader *reader, km_span text, uint8_t *letters) {
    km_span rest = text;
    uint32_t point = km_utf8_next(&rest);
    folded_word own, first;
    if (!km_stands_alone(point) || km_kind_of(point) == KM_SIGN) return ATTACHES;
    if (reader->drops_proper_nouns && km_is_capital(point)) return NEEDS_CARE;
    if (fold_entry(reader, false, text, &own) != NO_FAULT || !own.length ||
        own.length > KM_MAX_SPELLING)
        return NEEDS_CARE;
    if (reader->by_first_rules &&
        (fold_entry(reader, true, text, &first) != NO_FAULT || !same_words(&own, &first)))
        return NEEDS_CARE;
    for (int i = 0; i < own.length; i++) {
        int letter = km_alphabet_find(&reader->alphabet, own.point[i]);
        if (may_begin_long_letter(&reader->alphabet, own.point[i])) return NEEDS_CARE;
        if (letter < 0) return NOT_YET_MET;
        letters[i] = (uint8_t)letter;
    }
    return own.length;
}

KM_INLINE km_known_text known_text(km_list_reader *reader, uint64_t points, km_span text) {
    km_known_text *known =
        &reader->known[points * UINT64_C(0x9E3779B97F4A7C15) >> (64 - KM_KNOWN_BITS)];
    if (known->points == points && known->count != NOT_YET_MET) return *known;
    known->points = points;
    known->count = (int8_t)learn_text(reader, text, known->letter);
    if (points < 0x80 && known->count == 1) reader->quick[points] = known->letter[0] + 1;
    return *known;
}

/* Takes a character and those that attach to it, of which the key has room for two. */
static km_known_text take_known_cluster(km_list_reader *reader, km_span *text) {
    enum { POINT_BITS = 21 };
    const char *start = text->data;
    uint64_t points = km_utf8_next(text);
    for (km_span ahead = *text; ahead.size && (unsigned char)*ahead.data >= 0xCC; *text = ahead) {
        uint32_t next = km_utf8_next(&ahead);
        if (known_text(reader, next, (km_span){text->data, text->size - ahead.size}).count !=
            ATTACHES)
            break;
        if (points >> 2 * POINT_BITS) return (km_known_text){0, NEEDS_CARE, {0}};
        points = points << POINT_BITS | next;
    }
    return known_text(reader, points, (km_span){start, (size_t)(text->data - start)});
}

/* Goes on from any ASCII letters, the last of which may yet have a mark. */
static void take_known_letters(km_list_reader *reader, km_span *text, km_word *word) {
    if (word->length) {
        *text = (km_span){text->data - 1, text->size + 1};
        word->length--;
    }
    for (km_span ahead = *text; ahead.size && (unsigned char)*ahead.data > ' '; *text = ahead) {
        km_known_text known = take_known_cluster(reader, &ahead);
        if (known.count <= 0 || word->length + known.count > KM_MAX_WORD) return;
        for (int i = 0; i < known.count; i++) word->letter[word->length++] = known.letter[i];
    }
}

/* Most words are all letters that were met before. Takes those, up to the longest word. */
KM_INLINE void take_quick_letters(km_list_reader *reader, km_span *text, km_word *word) {
    size_t length = 0, most = text->size < KM_MAX_WORD ? text->size : KM_MAX_WORD;
    for (uint8_t letter; length < most && (letter = reader->quick[(uint8_t)text->data[length]]);)
        word->letter[length++] = letter - 1;
    word->length = (uint8_t)length;
    km_skip(text, length);
    if (text->size && (unsigned char)*text->data > ';') take_known_letters(reader, text, word);
}

bool km_read_quick_lines(km_list_reader *reader, km_span *text, const char *enders) {
    bool all_bare = true;
    for (km_span rest = *text, passed;; *text = rest) {
        km_word word = {{0}, 0};
        take_quick_letters(reader, &rest, &word);
        if (!rest.size || word.length < KM_MIN_WORD) return all_bare;
        if (!km_take_char(&rest, '\n')) {
            bool is_bare = *rest.data == '\r';
            if (!is_bare && !(*rest.data && strchr(enders, *rest.data))) return all_bare;
            all_bare &= is_bare;
            km_take_line(&rest, &passed);
        }
        reader->take(reader->user, &word);
    }
}

void km_skip_entry(km_list_reader *reader, km_span entry) {
    if (!reader->skipped.invalid++) reader->first_invalid = entry;
}

static km_code refuse_entry(km_list_reader *reader, km_span entry, uint32_t point) {
    bool is_broken = km_utf8_valid_size(entry) < entry.size;
    reader->broken += is_broken;
    km_skip_entry(reader, entry);
    if (is_broken ? reader->skip_broken : reader->skip_invalid) return KM_OK;
    if (is_broken)
        return KM_FAIL(reader->context, KM_BAD_ENCODING,
                       "%s is not UTF-8; save the list again as UTF-8, give its encoding, or leave "
                       "such words out with skip_invalid",
                       km_quote(entry).text);
    if (km_kind_of(point) == KM_LETTER)
        return KM_FAIL(reader->context, KM_BAD_WORD,
                       "%s has %s, which is not in the mix; add it there, fold it onto other "
                       "letters, or leave such words out with skip_invalid",
                       km_quote(entry).text, km_quote_point(point).text);
    return KM_FAIL(reader->context, KM_BAD_WORD,
                   "%s has %s, which is not a letter; remove the word, or leave such words out "
                   "with skip_invalid",
                   km_quote(entry).text, km_quote_point(point).text);
}

static bool has_playable_length(km_list_reader *reader, int length) {
    reader->skipped.too_short += length < KM_MIN_WORD;
    reader->skipped.too_long += length > KM_MAX_WORD;
    return length >= KM_MIN_WORD && length <= KM_MAX_WORD;
}

static km_code find_listed_letter(km_list_reader *reader, uint32_t point, uint8_t *letter) {
    km_alphabet *alphabet = &reader->alphabet;
    int found = km_alphabet_find(alphabet, point);
    if (found < 0 && alphabet->count == KM_MAX_ALPHABET)
        return KM_FAIL(reader->context, KM_TOO_LARGE,
                       "%s is one letter more than the limit of %d; give a language, fold some "
                       "letters onto others, or give a mix and skip_invalid",
                       km_quote_point(point).text, KM_MAX_ALPHABET);
    *letter = (uint8_t)(found < 0 ? alphabet->count : found);
    if (found < 0) km_alphabet_add(alphabet, (km_spelling){{point}}, 1);
    return KM_OK;
}

static void seek_dispute(km_list_reader *reader, km_span entry, const folded_word *first,
                         bool is_valid) {
    folded_word own;
    if (!reader->seeks_disputes || reader->first_dispute.data) return;
    if ((fold_entry(reader, false, entry, &own) == NO_FAULT) != is_valid ||
        (is_valid && !same_words(&own, first)))
        reader->first_dispute = entry;
}

static km_code read_character_by_character(km_list_reader *reader, km_span entry) {
    folded_word folded;
    uint32_t fault = fold_entry(reader, reader->by_first_rules, entry, &folded);
    seek_dispute(reader, entry, &folded, fault == NO_FAULT);
    if (fault != NO_FAULT) return refuse_entry(reader, entry, fault);
    if (!has_playable_length(reader, folded.length)) return KM_OK;
    km_word word = {{0}, (uint8_t)folded.length};
    for (int place = 0; place < word.length; place++)
        KM_TRY(find_listed_letter(reader, folded.point[place], &word.letter[place]));
    reader->take(reader->user, &word);
    return KM_OK;
}

/* Where a tile may be several characters, an entry is split as typed text is. */
static km_code read_letter_by_letter(km_list_reader *reader, km_span entry) {
    km_word word = {{0}, 0};
    km_tile letters[KM_MAX_FOLDED];
    for (km_span rest = entry; rest.size;) {
        km_span character = rest;
        int count = km_take_letters(&reader->alphabet, &rest, letters);
        if (count < 0) return refuse_entry(reader, entry, km_lower_case(km_utf8_next(&character)));
        for (int i = 0; i < count && word.length <= KM_MAX_WORD; i++, word.length++)
            if (word.length < KM_MAX_WORD) word.letter[word.length] = letters[i];
    }
    if (has_playable_length(reader, word.length)) reader->take(reader->user, &word);
    return KM_OK;
}

/* Out of line, so that the quick path sets up no frame for it. */
KM_NOINLINE static km_code read_with_care(km_list_reader *reader, km_span entry) {
    km_span rest = entry;
    if (!entry.size || (reader->drops_proper_nouns && km_is_capital(km_utf8_next(&rest))))
        return KM_OK;
    return reader->alphabet.long_letters ? read_letter_by_letter(reader, entry)
                                         : read_character_by_character(reader, entry);
}

km_code km_read_entry(km_list_reader *reader, km_span entry) {
    km_word word = {{0}, 0};
    km_span rest = entry;
    take_quick_letters(reader, &rest, &word);
    if (rest.size || word.length < KM_MIN_WORD) return read_with_care(reader, entry);
    reader->take(reader->user, &word);
    return KM_OK;
}
