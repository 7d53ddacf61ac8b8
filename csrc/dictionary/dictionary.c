/*
 * A dictionary is UTF-8 text. Its first line names the format, the language and the size of the
 * rest. Each later line is one sense, with tabs where these have bars:
 *
 *     mice|mouse|a
 *     mouse||aany of numerous small rodents
 *     がっこう|学校|aschool
 *
 * First comes the form, by whose folded letters the lines are sorted, so a look-up is a binary
 * search with no index to build. Then the headword, if it differs. Then one letter for the part of
 * speech, a capital if the sense is offensive, and the gloss. A line with no gloss is an
 * inflection, and stands for its headword's senses of that part.
 */
#include "kumimoji/dictionary.h"

#include "base/utf8.h"
#include "lexicon/first_rules.h"
#include "lexicon/spelling.h"
#include "lexicon/tile_text.h"

const char *const km_part_names[] = {"noun",         "verb",       "adjective",   "adverb",
                                     "pronoun",      "determiner", "preposition", "conjunction",
                                     "interjection", "particle",   "prefix",      "suffix",
                                     "counter",      "numeral",    "expression",  NULL};

enum { PART_COUNT = sizeof km_part_names / sizeof *km_part_names - 1 };

typedef struct {
    km_context *context;
    const km_dictionary *dictionary;
    const km_lexicon *lexicon;
    km_tier tier;
    km_entries *found;
} sense_query;

/* Takes all up to the separator, and drops that. With none, it takes everything. */
static km_span take_until(km_span *text, char separator) {
    const char *end = text->size ? memchr(text->data, separator, text->size) : NULL;
    km_span taken = {text->data, end ? (size_t)(end - text->data) : text->size};
    size_t used = taken.size + (end != NULL);
    if (used) *text = (km_span){text->data + used, text->size - used};
    return taken;
}

static bool spans_equal(km_span one, km_span other) {
    return one.size == other.size && memcmp(one.data, other.data, one.size) == 0;
}

static bool is_decimal_of(km_span text, size_t number) {
    char digits[24];
    km_writer out = {digits, sizeof digits, 0};
    km_write_integer(&out, (int64_t)number);
    return spans_equal(text, (km_span){digits, out.size});
}

km_code km_dictionary_open(km_context *context, km_span bytes, km_dictionary *dictionary) {
    km_span heading = take_until(&bytes, '\n');
    if (!km_span_is(take_until(&heading, ' '), "kumimoji") ||
        !km_span_is(take_until(&heading, ' '), "dictionary"))
        return KM_FAIL(context, KM_UNREADABLE, "this is not the data of a kumimoji dictionary");
    km_span format = take_until(&heading, ' ');
    int language = km_find_name(km_language_names, take_until(&heading, ' '));
    if (!km_span_is(format, "1") || language < 0)
        return KM_FAIL(context, KM_UNREADABLE, "the dictionary is for another version of kumimoji");
    if (!is_decimal_of(heading, bytes.size))
        return KM_FAIL(context, KM_UNREADABLE,
                       "the %s dictionary was cut short, or its line ends were changed",
                       km_language_names[language]);
    *dictionary = (km_dictionary){(km_language)language, bytes};
    return KM_OK;
}

km_language km_dictionary_language(const km_lexicon *lexicon) {
    const km_alphabet *alphabet = &lexicon->alphabet;
    return km_is_hiragana(alphabet->spelling[alphabet->count - 1].point[0]) ? KM_JAPANESE
                                                                            : KM_ENGLISH;
}

/* As strcmp, of the form that `lines` begins with, once folded, and a word's folded letters. */
static int compare_form(km_span lines, km_span letters) {
    km_span form = take_until(&lines, '\t');
    while (form.size && letters.size) {
        uint32_t own = km_take_first_fold(&form), other = km_utf8_next(&letters);
        if (own != other) return own < other ? -1 : 1;
    }
    return (form.size > 0) - (letters.size > 0);
}

/* All the lines from the first whose form is not before the letters. */
static km_span lines_from(km_span lines, km_span letters) {
    size_t low = 0, high = lines.size; /* each is the start of a line, or the end of all */
    while (low < high) {
        size_t start = low + (high - low) / 2;
        while (start > low && lines.data[start - 1] != '\n') start--;
        km_span rest = {lines.data + start, high - start};
        if (compare_form(take_until(&rest, '\n'), letters) < 0)
            low = high - rest.size;
        else
            high = start;
    }
    return (km_span){lines.data + low, lines.size - low};
}

static km_code read_sense(const sense_query *query, km_span line, km_entry *entry,
                          bool *offensive) {
    km_language language = query->dictionary->language;
    bool is_text = km_utf8_valid_size(line) == line.size;
    km_span form = take_until(&line, '\t'), headword = take_until(&line, '\t');
    int letter = line.size ? (unsigned char)*line.data : 0;
    *offensive = letter < 'a';
    int part = letter - (*offensive ? 'A' : 'a');
    if (!is_text || part < 0 || part >= PART_COUNT)
        return KM_FAIL(query->context, KM_UNREADABLE, "the %s dictionary is damaged at %s",
                       km_language_names[language], km_quote(form).text);
    *entry = (km_entry){.headword = headword.size ? headword : form,
                        .reading = {form.data, language == KM_JAPANESE ? form.size : 0},
                        .gloss = {line.data + 1, line.size - 1},
                        .part = part};
    return KM_OK;
}

static bool tier_offers(const km_lexicon *lexicon, km_tier tier, const km_word *word) {
    int index = km_word_index(lexicon, word);
    return index >= 0 &&
           km_vocabulary_holds(km_offered_vocabulary(lexicon, tier), word->length, index);
}

/* A word that is withheld must not come back as the headword of one that is not. */
static bool hides_headword(const sense_query *query, km_span headword) {
    km_word word;
    return query->tier != KM_TIER_ALL && km_read_word(query->lexicon, headword, &word) &&
           km_lexicon_has(query->lexicon, &word) &&
           !tier_offers(query->lexicon, KM_TIER_CLEAN, &word);
}

static void add_entry(km_entries *found, const km_entry *entry) {
    if (found->count < found->room) found->entry[found->count] = *entry;
    found->count++;
}

/* Takes the next sense of those letters that the tier allows. `taken` is false after the last. */
static km_code take_sense(const sense_query *query, km_span *lines, km_span letters,
                          km_entry *entry, bool *taken) {
    *taken = false;
    while (!*taken && lines->size && compare_form(*lines, letters) == 0) {
        bool offensive;
        KM_TRY(read_sense(query, take_until(lines, '\n'), entry, &offensive));
        *taken = !offensive || query->tier == KM_TIER_ALL;
    }
    return KM_OK;
}

static km_code add_headword_senses(const sense_query *query, const km_entry *inflection) {
    km_span lines = lines_from(query->dictionary->lines, inflection->headword);
    for (;;) {
        km_entry entry;
        bool taken;
        KM_TRY(take_sense(query, &lines, inflection->headword, &entry, &taken));
        if (!taken) return KM_OK;
        if (entry.gloss.size && entry.part == inflection->part) add_entry(query->found, &entry);
    }
}

static km_code add_senses(const sense_query *query, km_span letters) {
    km_span lines = lines_from(query->dictionary->lines, letters);
    for (;;) {
        km_entry entry;
        bool taken;
        KM_TRY(take_sense(query, &lines, letters, &entry, &taken));
        if (!taken) return KM_OK;
        if (entry.gloss.size)
            add_entry(query->found, &entry);
        else if (!hides_headword(query, entry.headword))
            KM_TRY(add_headword_senses(query, &entry));
    }
}

static void put_reading_first(km_entries *found, km_span reading) {
    for (int i = 0, first = 0; i < found->count && i < found->room; i++) {
        km_entry entry = found->entry[i];
        if (!spans_equal(entry.reading, reading)) continue;
        memmove(&found->entry[first + 1], &found->entry[first], sizeof entry * (size_t)(i - first));
        found->entry[first++] = entry;
    }
}

km_code km_define(km_context *context, const km_dictionary *dictionary, const km_lexicon *lexicon,
                  km_tier tier, km_span text, km_entries *found) {
    km_word word;
    found->count = 0;
    if (!km_read_word(lexicon, text, &word) || !tier_offers(lexicon, tier, &word)) return KM_OK;
    char letters[KM_MAX_LETTER_BYTES * KM_MAX_WORD];
    km_writer out = {letters, sizeof letters, 0};
    for (int place = 0; place < word.length; place++)
        km_write_spelling(&out, &lexicon->alphabet.spelling[word.letter[place]]);
    sense_query query = {context, dictionary, lexicon, tier, found};
    km_span folded = {letters, out.size};
    KM_TRY(add_senses(&query, folded));
    /* Kana that tiles cannot spell, as in パン, say which of the tiles' words is meant. */
    if (!spans_equal(km_trim(text), folded)) put_reading_first(found, km_trim(text));
    return KM_OK;
}
