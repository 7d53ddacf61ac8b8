#include "wordlist/survey.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "lexicon/unicode.h"
#include "port/bits.h"

bool km_row_has_content(km_span row) {
    row = km_trim(row);
    if (km_starts_with(row, '#')) return km_starts_with_sheet_error(row);
    if (km_starts_with(row, '%') || km_take_word(&row, "//") || km_take_word(&row, "```") ||
        km_take_word(&row, "sep="))
        return false;
    while (row.size && *row.data && strchr("-=_*~|+:,;\" \t", *row.data)) km_skip(&row, 1);
    return row.size > 0;
}

static bool is_number_text(km_span cell) {
    bool has_digit = false;
    for (; cell.size; km_skip(&cell, 1)) {
        has_digit |= km_starts_with_digit(cell);
        if (!km_starts_with_digit(cell) && !(*cell.data && strchr(".,+-%()eE", *cell.data)))
            return false;
    }
    return has_digit;
}

km_content km_content_of(km_span cell) {
    if (!cell.size) return KM_NO_CONTENT;
    if (!km_is_ascii_letter(*cell.data) && is_number_text(cell)) return KM_NUMBER;
    int letters = 0, others = 0;
    while (cell.size) {
        uint32_t point = km_utf8_next(&cell);
        if (km_is_space(point)) return KM_PHRASE;
        bool is_syntax =
            point < 0x80 && !km_is_ascii_letter((char)point) && !strchr("'-.", (int)point);
        others += is_syntax;
        letters += !is_syntax && (point == KM_NOT_UTF8 || km_is_letter(point));
    }
    return letters && !others ? KM_ONE_WORD : KM_OTHER_CONTENT;
}

km_span km_bare_cell(km_span cell) {
    km_row row = {cell, " ", false};
    km_span word;
    if (!km_take_cell(&row, &word) || row.ended) return cell;
    km_span after = km_trim(row.rest);
    bool goes_on =
        after.size && (km_is_letter(km_utf8_next(&after)) || km_starts_with(row.rest, '\''));
    return goes_on ? cell : word;
}

void km_sample_rows(km_span text, km_row_sample *sample) {
    enum { FIRST_ROWS = KM_SAMPLED_ROWS / 2 };
    size_t stride = text.size / FIRST_ROWS;
    sample->count = 0;
    for (km_span row; sample->count < KM_SAMPLED_ROWS && km_take_row(&text, &row);) {
        if (!km_row_has_content(row)) continue;
        sample->row[sample->count++] = row;
        if (sample->count < FIRST_ROWS || stride <= row.size || stride >= text.size) continue;
        km_skip(&text, stride - row.size);
        km_take_line(&text, &row);
    }
}

static void count_column_word(km_column_survey *column, km_span word) {
    uint32_t hash = 0;
    for (size_t i = 0; i < word.size; i++) hash = (hash ^ (uint8_t)word.data[i]) * 0x9E3779B1U;
    uint64_t *seen = &column->seen[hash >> 29], bit = km_bit((int)(hash >> 23 & 63));
    column->words++;
    column->repeats += (*seen & bit) != 0;
    *seen |= bit;
}

static bool starts_with_capital(km_span text) {
    return text.size && km_is_capital(km_utf8_next(&text));
}

/* Definitions have little words or marks, or are in another case than their word. */
static bool continues_as_prose(km_span first, km_span cell) {
    static const char *const little[] = {"a",  "an", "the", "of",  "to",  "or",  "un",  "une",
                                         "de", "el", "la",  "der", "die", "das", "ein", NULL};
    bool ends_sentence = cell.data[cell.size - 1] == '.';
    return km_find_name(little, cell) >= 0 || km_content_of(cell) != KM_ONE_WORD || ends_sentence ||
           (starts_with_capital(first) && !starts_with_capital(cell));
}

static void survey_row(km_row row, km_survey *survey) {
    int cells = 0;
    bool is_prose = false;
    km_span first = {NULL, 0}, cell;
    for (int column = 0; km_take_cell(&row, &cell); column += column < KM_SURVEYED_COLUMNS) {
        if (!cell.size) continue;
        km_content content = km_content_of(km_bare_cell(cell));
        if (cells++) is_prose = is_prose || continues_as_prose(first, cell);
        if (cells == 1) first = cell;
        survey->words += content == KM_ONE_WORD;
        if (column == KM_SURVEYED_COLUMNS) continue;
        survey->column[column].numbers += content == KM_NUMBER;
        if (content == KM_ONE_WORD && cell.size > 1)
            count_column_word(&survey->column[column], cell);
    }
    survey->cells += cells;
    survey->wide_rows += cells > 1;
    survey->prose_rows += is_prose;
    survey->fewest_cells = survey->rows++ ? km_min(survey->fewest_cells, cells) : cells;
    survey->most_cells = km_max(survey->most_cells, cells);
}

void km_survey_rows(const km_span *rows, int count, const char *partings, km_survey *survey) {
    *survey = (km_survey){0};
    for (int i = 0; i < count; i++) survey_row((km_row){rows[i], partings, false}, survey);
}

int km_wordiest_column(const km_survey *survey) {
    enum { FEW_LABELS = 12 };
    int wordiest = -1;
    for (int column = 0, most = 0; column < KM_SURVEYED_COLUMNS; column++) {
        int different = survey->column[column].words - survey->column[column].repeats;
        if (different == 0 || different < 2 * most || most > FEW_LABELS) continue;
        wordiest = column;
        most = different;
        if (different * 2 > survey->rows ||
            (different * 2 == survey->rows && !survey->column[column].repeats))
            break;
    }
    return wordiest;
}
