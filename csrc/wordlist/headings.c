#include "wordlist/headings.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "lexicon/unicode.h"
#include "port/bits.h"

static bool same_in_any_case(km_span one, km_span other) {
    while (one.size && other.size)
        if (km_lower_case(km_utf8_next(&one)) != km_lower_case(km_utf8_next(&other))) return false;
    return !one.size && !other.size;
}

/* `names` is parted by spaces. */
static bool is_among(km_span cell, const char *names) {
    km_span name;
    for (km_span rest = km_span_of(names); rest.size;) {
        km_take_field(&rest, ' ', &name);
        if (same_in_any_case(name, cell)) return true;
    }
    return false;
}

bool km_names_words(km_span cell) {
    return is_among(cell, "word words wordlist term entry lemma headword token mot wort palabra "
                          "paraula woord ord słowo слово λέξη kelime מילה gair 単語");
}

static bool names_other_column(km_span cell) {
    return is_among(cell, "id rank index count frequency freq score points length level definition "
                          "meaning gloss translation clue pos part type tag notes reading");
}

/* Whether a blank line or a rule comes next. */
static bool stands_apart(km_span row, const char *end) {
    km_span rest = {row.data + row.size, (size_t)(end - row.data) - row.size}, line;
    km_take_line(&rest, &line);
    return km_take_line(&rest, &line) && !km_row_has_content(line) &&
           !km_starts_with(km_trim(line), '#');
}

/* The ways in which a row may be like a title. */
enum { CAPITALISED = 1, SPACED = 2, APART = 4, ENDS_IN_COLON = 8, TITLE_TRAITS = 4 };

static int title_traits(km_span row, const char *end) {
    km_row cells = {row, "\t,;#", false};
    km_span first, rest;
    km_take_cell(&cells, &first);
    rest = first;
    return (first.size && km_is_capital(km_utf8_next(&rest)) ? CAPITALISED : 0) |
           (km_content_of(first) == KM_PHRASE ? SPACED : 0) | (stands_apart(row, end) ? APART : 0) |
           (first.size && first.data[first.size - 1] == ':' ? ENDS_IN_COLON : 0);
}

/* Those that more than a quarter of the rows after the first few have. */
static int usual_traits(const km_row_sample *sample, const char *end) {
    enum { ENOUGH_ROWS = 24 };
    int counts[TITLE_TRAITS] = {0}, usual = 0;
    int from = km_min(sample->count / 2, ENOUGH_ROWS / 2), to = km_min(sample->count, ENOUGH_ROWS);
    for (int i = from; i < to; i++)
        for (int trait = 0, traits = title_traits(sample->row[i], end); trait < TITLE_TRAITS;
             trait++)
            counts[trait] += traits >> trait & 1;
    for (int trait = 0; trait < TITLE_TRAITS; trait++)
        usual |= (counts[trait] * 4 > to - from) << trait;
    return usual;
}

/* A title is unlike the rows below in two ways, or in one if it is a capitalised phrase. */
static bool is_title(int traits, int usual) {
    int unusual = traits & ~usual;
    if (unusual & ENDS_IN_COLON) return true;
    if ((traits & (CAPITALISED | SPACED)) == (CAPITALISED | SPACED)) return unusual != 0;
    return km_count_bits((uint64_t)unusual) >= 2;
}

int km_count_titles(const km_row_sample *sample, const char *end) {
    enum { MOST_TITLES = 8 };
    int count = 0;
    if (sample->count < 2 || !title_traits(sample->row[0], end)) return 0;
    for (int usual = usual_traits(sample, end); count < km_min(MOST_TITLES, sample->count - 1);
         count++)
        if (!is_title(title_traits(sample->row[count], end), usual)) break;
    return count;
}

km_header_verdict km_judge_header(km_row row, const km_survey *below) {
    int cells = 0, named = 0, of_words = 0;
    bool tops_numbers = false, capitalised = false;
    km_span cell;
    for (int column = 0; km_take_cell(&row, &cell) && column < KM_SURVEYED_COLUMNS; column++) {
        if (!cell.size) continue;
        if (km_content_of(cell) == KM_NUMBER) return KM_NOT_HEADER;
        cells++;
        of_words += km_names_words(cell);
        named += km_names_words(cell) || names_other_column(cell);
        tops_numbers |= below->column[column].numbers * 5 >= below->rows * 4;
        capitalised = km_is_capital(km_utf8_next(&cell));
    }
    if (named > 1 || (named && tops_numbers)) return KM_SURE_HEADER;
    if (cells == 1 && capitalised && below->wide_rows == below->rows) return KM_LIKELY_HEADER;
    return tops_numbers || (of_words && (cells == 1 || capitalised)) ? KM_LIKELY_HEADER
                                                                     : KM_NOT_HEADER;
}

int km_find_heading(km_row row, km_span name) {
    km_span cell;
    for (int column = 0; km_take_cell(&row, &cell); column++)
        if (name.size ? same_in_any_case(cell, name) : km_names_words(cell)) return column;
    return -1;
}
