#include "wordlist/shape.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "port/bits.h"
#include "wordlist/headings.h"

const char *const km_list_format_names[] = {"auto",  "lines",    "csv",  "tsv",
                                            "words", "hunspell", "json", NULL};

#define BY_MARKS "\t,;#"
#define BY_TABS "\t#"
#define BY_SPACES " ,;#"

typedef struct {
    km_context *context;
    const km_list_options *options;
    km_list_format format;
    km_list_shape *shape;
    km_row_sample sample;
    int top;          /* the first row of the sample that may be a word's */
    km_survey survey; /* of the rows from there on, by the shape's partings */
} shape_search;

static bool most_of(int part, int whole) {
    return part * 10 >= whole * 9;
}

static void survey_by(shape_search *search, const char *partings) {
    search->shape->partings = partings;
    km_survey_rows(search->sample.row + search->top, search->sample.count - search->top, partings,
                   &search->survey);
}

static km_row sampled_row(const shape_search *search, int index) {
    return (km_row){search->sample.row[index], search->shape->partings, false};
}

static int count_rows_with(const shape_search *search, char byte) {
    int count = 0;
    for (int i = search->top; i < search->sample.count; i++)
        count += memchr(search->sample.row[i].data, byte, search->sample.row[i].size) != NULL;
    return count;
}

/* A count comes first, and then stems, which may have flags after a slash. */
static bool find_hunspell(shape_search *search) {
    const km_row_sample *sample = &search->sample;
    km_span count = km_trim(sample->row[0]);
    int number, flagged = count_rows_with(search, '/');
    bool counted = km_take_number(&count, &number) && !km_trim(count).size;
    km_survey_rows(sample->row + counted, sample->count - counted, "/\t#", &search->survey);
    bool has_stems = search->survey.column[0].words * 2 > search->survey.rows;
    if (search->format != KM_LIST_HUNSPELL &&
        !(has_stems && (counted || (flagged > 1 && flagged * 2 >= sample->count))))
        return false;
    search->top = counted;
    *search->shape = (km_list_shape){KM_SHAPE_HUNSPELL, "/\t#", .has_flags = flagged > 0};
    return true;
}

static bool has_word_column(const km_survey *survey) {
    int column = km_wordiest_column(survey);
    if (column < 0) return false;
    for (int other = 0; other < KM_SURVEYED_COLUMNS; other++)
        if (survey->column[other].numbers * 2 >= survey->rows) return true;
    return survey->column[column].words * 2 >= survey->rows;
}

/* One mark that nearly every row has may be the only one that parts cells. */
static bool find_single_parting(shape_search *search) {
    static const char *const partings[] = {BY_TABS, ";#", "|#", ":#", "=#"};
    for (int i = 0; i < KM_COUNT_OF(partings); i++) {
        int rows = search->sample.count - search->top;
        if (!most_of(count_rows_with(search, partings[i][0]), rows)) continue;
        survey_by(search, partings[i]);
        bool is_mark = strchr(BY_MARKS, partings[i][0]) != NULL;
        if (!has_word_column(&search->survey) || !most_of(search->survey.wide_rows, rows)) continue;
        if (!is_mark || km_wordiest_column(&search->survey) > 0 || search->options->has_column)
            return true;
    }
    return false;
}

/* Otherwise a space is part of a phrase. */
static bool is_parted_by_spaces(const km_survey *survey) {
    bool has_definitions = survey->prose_rows * 2 >= survey->rows;
    bool is_full = survey->wide_rows >= survey->rows - (survey->most_cells > 2);
    return has_word_column(survey) && (has_definitions || is_full);
}

static void choose_partings(shape_search *search) {
    if (search->format == KM_LIST_TSV || search->format == KM_LIST_WORDS) {
        survey_by(search, search->format == KM_LIST_TSV ? BY_TABS : BY_SPACES);
        return;
    }
    if (find_single_parting(search)) return;
    survey_by(search, BY_MARKS);
    bool wants_more = search->options->has_column && search->survey.wide_rows == 0;
    if ((has_word_column(&search->survey) && !wants_more) || search->format == KM_LIST_CSV) return;
    survey_by(search, BY_SPACES);
    if (!is_parted_by_spaces(&search->survey) && !wants_more) survey_by(search, BY_MARKS);
}

/* Moves the top to just below a row, and says whether that row is a header. */
static km_header_verdict try_header(shape_search *search, int row) {
    search->top = row + 1;
    survey_by(search, search->shape->partings);
    return km_judge_header(sampled_row(search, row), &search->survey);
}

/* Whatever stands above a row that is surely a header is a title. */
static void pass_header(shape_search *search) {
    enum { MOST_ROWS_ABOVE = 3 };
    int top = search->top, last = km_min(top + MOST_ROWS_ABOVE, search->sample.count - 2);
    for (int row = top; row <= last; row++)
        if (km_find_heading(sampled_row(search, row), (km_span){"", 0}) >= 0 &&
            try_header(search, row) == KM_SURE_HEADER)
            return;
    km_header_verdict verdict = top <= last ? try_header(search, top) : KM_NOT_HEADER;
    search->shape->may_lack_header = verdict == KM_LIKELY_HEADER;
    if (verdict != KM_NOT_HEADER) return;
    search->top = top;
    survey_by(search, search->shape->partings);
}

static void find_top(shape_search *search, const char *end) {
    const km_list_options *options = search->options;
    bool is_counted = options->has_header && options->header != 1;
    search->top = is_counted ? km_min(options->header, search->sample.count)
                             : km_count_titles(&search->sample, end);
    choose_partings(search);
    if (is_counted) return;
    pass_header(search);
    bool is_promised = options->has_header || options->column_name.size;
    if (is_promised) search->shape->may_lack_header = false;
    if (!is_promised || search->top > 0) return;
    search->top = 1;
    survey_by(search, search->shape->partings);
}

static int named_column(const shape_search *search, km_span name) {
    int column = -1;
    for (int i = search->top - 1; i >= 0 && column < 0; i--)
        column = km_find_heading(sampled_row(search, i), name);
    return column;
}

/* A header that the survey took for a row of words is known by the name that it was asked for. */
static km_code choose_given_column(shape_search *search) {
    const km_list_options *options = search->options;
    int *column = &search->shape->column;
    *column =
        options->column_name.size ? named_column(search, options->column_name) : options->column;
    if (*column < 0 && search->top < search->sample.count && options->column_name.size)
        *column = km_find_heading(sampled_row(search, search->top++), options->column_name);
    if (*column >= 0) return KM_OK;
    return KM_FAIL(search->context, KM_NO_WORDS,
                   "no header has a column named %s; the first row is %s",
                   km_quote(options->column_name).text, km_quote(search->sample.row[0]).text);
}

/* Rows that are all words may be a table too, of translations or of parts of speech. */
static void weigh_several_words(const km_survey *survey, km_list_shape *shape) {
    bool by_spaces = strchr(shape->partings, ' ') != NULL;
    if (!survey->wide_rows || !most_of(survey->words, survey->cells)) return;
    if (by_spaces && survey->prose_rows * 2 >= survey->rows) return;
    const km_column_survey *second = &survey->column[1];
    if (second->repeats * 2 >= second->words && second->repeats > 0) return;
    bool is_even = survey->fewest_cells == survey->most_cells && survey->rows > 1;
    if (survey->most_cells > 2 || survey->rows == 1) shape->kind = KM_SHAPE_WORDS;
    shape->may_be_other = survey->rows > 1 && (is_even || by_spaces || survey->most_cells == 2);
}

static km_code choose_column(shape_search *search) {
    km_list_shape *shape = search->shape;
    if (search->options->has_column) return choose_given_column(search);
    shape->column = search->survey.wide_rows ? named_column(search, (km_span){"", 0}) : -1;
    if (shape->column >= 0) return KM_OK;
    shape->column = km_max(km_wordiest_column(&search->survey), 0);
    bool has_header =
        search->top > 0 && km_judge_header(sampled_row(search, search->top - 1), &search->survey);
    if (search->format == KM_LIST_AUTO && !has_header) weigh_several_words(&search->survey, shape);
    return KM_OK;
}

static km_code refuse_markup(km_context *context, km_span text) {
    if (!km_take_word(&text, "<?xml") && !km_take_any_case(&text, "<!doctype") &&
        !km_take_any_case(&text, "<html"))
        return KM_OK;
    return KM_FAIL(context, KM_BAD_ENCODING,
                   "the file is XML or HTML; save its words as plain text, CSV or JSON");
}

/* A section's name in brackets, as in [animals], is not JSON. */
static bool starts_as_json(km_span text) {
    if (!km_take_char(&text, '[') && !km_take_char(&text, '{')) return false;
    while (text.size && (unsigned char)*text.data <= ' ') km_skip(&text, 1);
    return text.size && !km_is_ascii_letter(*text.data) && (unsigned char)*text.data < 0x80;
}

static km_span first_content(km_span text) {
    for (km_span rest = text, line; km_take_line(&rest, &line) && !km_row_has_content(line);)
        text = rest;
    while (text.size && (unsigned char)*text.data <= ' ') km_skip(&text, 1);
    return text;
}

km_code km_find_shape(km_context *context, km_span text, const km_list_options *options,
                      km_list_shape *shape) {
    shape_search search = {context, options, options->has_format ? options->format : KM_LIST_AUTO,
                           shape, .top = 0};
    *shape = (km_list_shape){search.format == KM_LIST_LINES ? KM_SHAPE_LINES : KM_SHAPE_TABLE,
                             BY_MARKS, .column = 0};
    km_span start = first_content(text);
    if (search.format == KM_LIST_JSON || (search.format == KM_LIST_AUTO && starts_as_json(start)))
        shape->kind = KM_SHAPE_JSON;
    if (shape->kind != KM_SHAPE_TABLE) return KM_OK;
    KM_TRY(refuse_markup(context, start));
    km_sample_rows(text, &search.sample);
    if (!search.sample.count) return KM_OK;
    bool may_be_hunspell = search.format == KM_LIST_HUNSPELL ||
                           (search.format == KM_LIST_AUTO && !options->has_column);
    if (!may_be_hunspell || !find_hunspell(&search)) {
        find_top(&search, text.data + text.size);
        KM_TRY(choose_column(&search));
    }
    if (search.format == KM_LIST_WORDS) shape->kind = KM_SHAPE_WORDS;
    if (search.top == 0) return KM_OK;
    km_span last = search.sample.row[search.top - 1];
    shape->body = (size_t)(last.data - text.data) + last.size;
    return KM_OK;
}
