#include "wordlist/plan.h"

#include "base/document.h"
#include "base/foreign.h"
#include "base/scan.h"
#include "wordlist/guess_encoding.h"
#include "wordlist/json_entries.h"
#include "wordlist/letters.h"
#include "wordlist/notes.h"
#include "wordlist/word_set.h"

/* One reading of the whole list. */
typedef struct {
    const km_word_list *list;
    km_list_shape shape;
    km_list_reader reader;
    bool all_bare;
    km_word_set met;
    km_word_taker take;
    void *user;
    km_list_plan *plan; /* the one being made, if any */
} list_pass;

static bool has_format(const km_word_list *list, km_list_format format) {
    return list->options.has_format && list->options.format == format;
}

static bool has_newer_options(const km_word_list *list) {
    const km_list_options *options = &list->options;
    return options->has_format || options->preset || options->encoding.size ||
           options->has_column || options->has_header || options->drops_proper_nouns ||
           (list->base && list->base->alphabet.rules == KM_UNICODE_RULES);
}

/* The best reading leaves out what cannot be played, without being told to. */
static bool skips_invalid(const km_word_list *list) {
    return list->skip_invalid || list->removing || list->options.preset ||
           has_format(list, KM_LIST_AUTO);
}

static void take_new_word(void *user, const km_word *word) {
    list_pass *pass = user;
    if (km_word_set_add(&pass->met, word)) pass->take(pass->user, word);
}

static void begin_list_pass(list_pass *pass, km_context *context, const km_word_list *list,
                            const km_list_plan *plan, km_word_taker take, void *user) {
    *pass = (list_pass){list,         plan->shape, .all_bare = true, .met = {.context = context},
                        .take = take, .user = user};
    km_list_reader *reader = &pass->reader;
    reader->context = context;
    reader->alphabet = plan->alphabet;
    reader->by_first_rules = plan->by_first_rules;
    reader->may_grow = !list->has_mix && !list->base && !list->options.preset;
    reader->skip_invalid = skips_invalid(list);
    reader->skip_broken = list->skip_invalid || list->removing;
    reader->drops_proper_nouns = list->options.drops_proper_nouns;
    reader->take = plan->sifts_repeats ? take_new_word : take;
    reader->user = plan->sifts_repeats ? pass : user;
}

/* `text` is the source's items, or its bytes as UTF-8. */
static km_code read_pass_entries(km_context *context, km_span text, void *state) {
    (void)context;
    list_pass *pass = state;
    km_code code;
    if (pass->list->source.is_items)
        code = km_read_item_entries(&pass->reader, text);
    else if (pass->shape.kind == KM_SHAPE_JSON)
        code = km_read_json_entries(&pass->reader, text, &pass->list->options,
                                    &pass->shape.may_be_other);
    else
        code = km_read_text_entries(&pass->reader, text, &pass->shape, &pass->all_bare);
    km_word_set_release(&pass->met);
    return code == KM_OK && pass->met.failed ? KM_NO_MEMORY : code;
}

static km_code read_source(list_pass *pass, km_encoding encoding, km_document_reader read) {
    km_word_source source = pass->list->source;
    km_context *context = pass->reader.context;
    return source.is_items ? read(context, source.bytes, pass)
                           : km_read_encoded_document(context, source.bytes, encoding, read, pass);
}

km_code km_follow_plan(km_context *context, const km_word_list *list, const km_list_plan *plan,
                       km_word_taker take, void *user) {
    list_pass pass;
    begin_list_pass(&pass, context, list, plan, take, user);
    return read_source(&pass, plan->encoding, read_pass_entries);
}

static void count_word(void *capacity, const km_word *word) {
    ((int *)capacity)[word->length]++;
}

static int total_words(const km_list_plan *plan) {
    int total = 0;
    for (int length = 0; length <= KM_MAX_WORD; length++) total += plan->capacity[length];
    return total;
}

static km_code check_some_words(const list_pass *pass) {
    km_skipped skipped = pass->reader.skipped;
    if (pass->list->base || total_words(pass->plan) > 0) return KM_OK;
    return KM_FAIL(pass->reader.context, KM_NO_WORDS,
                   "the list has no words of %d to %d letters%s (%d were too short, %d too long "
                   "and %d invalid)",
                   KM_MIN_WORD, KM_MAX_WORD,
                   pass->reader.drops_proper_nouns ? " that begin with a small letter" : "",
                   skipped.too_short, skipped.too_long, skipped.invalid);
}

static km_phrase place_in(const list_pass *pass, km_span text, km_span entry) {
    return km_place_of_entry(pass->reader.context,
                             (km_word_source){text, pass->list->source.is_items}, entry);
}

/* skip_invalid once let such lists through, less all their words but a few. */
static bool is_wrong_to_skip(const list_pass *pass, km_span text, const km_list_shape *shape) {
    int invalid = pass->reader.skipped.invalid;
    bool is_elsewhere = shape->column > 0 || !strpbrk(shape->partings, "\t ;");
    if (shape->kind == KM_SHAPE_JSON || shape->has_flags) return invalid > 0;
    int headings = shape->body ? km_line_number(text, shape->body) : 0;
    return is_elsewhere && invalid > 4 * km_max(total_words(pass->plan) - headings, 0);
}

/* A list of nothing but words can only be wrong in its title. */
static km_span doubtful_part(const list_pass *pass, km_span text) {
    enum { ENOUGH_LINES = 16 };
    if (!pass->all_bare || pass->reader.skipped.invalid) return text;
    km_span rest = text, line;
    for (int i = 0; i < ENOUGH_LINES; i++) km_take_line(&rest, &line);
    return (km_span){text.data, text.size - rest.size};
}

/* Fails, with no message that matters, if the list is for the best reading after all. */
static km_code read_as_first_release(km_context *context, km_span text, void *state) {
    list_pass *pass = state;
    const km_word_list *list = pass->list;
    km_list_plan *plan = pass->plan;
    km_list_shape shape;
    KM_TRY(read_pass_entries(context, text, pass));
    KM_TRY(check_some_words(pass));
    km_span dispute = pass->reader.first_dispute;
    if (dispute.data) pass->reader.alphabet.rules = KM_FIRST_RULES;
    if (has_format(list, KM_LIST_LINES)) return KM_OK;
    if (!list->source.is_items) {
        KM_TRY(km_find_shape(context, doubtful_part(pass, text), &list->options, &shape));
        if (is_wrong_to_skip(pass, text, &shape)) return KM_BAD_WORD;
        km_note_misread_lines(&plan->notes, text, &shape, pass->all_bare);
    }
    if (dispute.data) km_note_dispute(&plan->notes, place_in(pass, text, dispute), dispute);
    return KM_OK;
}

static km_code read_at_best(km_context *context, km_span text, void *state) {
    list_pass *pass = state;
    const km_word_list *list = pass->list;
    const km_list_reader *reader = &pass->reader;
    if (!list->source.is_items) KM_TRY(km_find_shape(context, text, &list->options, &pass->shape));
    KM_TRY(read_pass_entries(context, text, pass));
    KM_TRY(check_some_words(pass));
    km_note_shape(&pass->plan->notes, text, &pass->shape);
    if (reader->skipped.invalid > km_max(total_words(pass->plan), 1) && !list->base &&
        !list->skip_invalid)
        km_note_many_invalid(&pass->plan->notes, place_in(pass, text, reader->first_invalid),
                             reader->first_invalid, reader->skipped.invalid);
    return KM_OK;
}

/* Starts the plan afresh, and fills it in by reading the list. */
static km_code try_reading(list_pass *pass, km_context *context, const km_word_list *list,
                           km_list_plan *plan, bool by_first_rules, km_encoding encoding) {
    *plan = (km_list_plan){.by_first_rules = by_first_rules, .encoding = encoding};
    KM_TRY(km_list_alphabet(context, list, by_first_rules, &plan->alphabet));
    begin_list_pass(pass, context, list, plan, count_word, plan->capacity);
    pass->plan = plan;
    pass->reader.seeks_disputes = by_first_rules;
    KM_TRY(read_source(pass, encoding, by_first_rules ? read_as_first_release : read_at_best));
    plan->shape = pass->shape;
    plan->skipped = pass->reader.skipped;
    plan->alphabet = pass->reader.alphabet;
    km_sort_alphabet(&plan->alphabet);
    return KM_OK;
}

static km_code choose_encoding(km_context *context, const km_word_list *list,
                               km_encoding *encoding) {
    const km_list_options *options = &list->options;
    *encoding = (km_encoding){0};
    if (list->source.is_items) return KM_OK;
    if (options->encoding.size) return km_find_encoding(context, options->encoding, encoding);
    if (has_format(list, KM_LIST_LINES)) return KM_OK;
    return km_guess_encoding(context, list->source.bytes, km_find_preset(options->preset),
                             encoding);
}

/* A word that is refused may not be the first thing wrong, so the error says how it was read. */
static km_code explain_reading(km_context *context, const list_pass *pass, km_encoding encoding,
                               km_code code) {
    if (code != KM_BAD_WORD && code != KM_NO_WORDS) return code;
    if (pass->shape.kind == KM_SHAPE_HUNSPELL)
        km_wrap_error(context, code, "as a hunspell dictionary");
    if (pass->shape.column > 0)
        km_wrap_error(context, code, "column %d", km_ordinal(context, pass->shape.column));
    if (encoding.page && !pass->list->options.encoding.size)
        km_wrap_error(context, code, "in the encoding %s%s, as the list is not UTF-8",
                      encoding.page->name, pass->list->options.preset ? "" : " (Latin-1)");
    return code;
}

static km_code plan_best_reading(list_pass *pass, km_context *context, const km_word_list *list,
                                 km_list_plan *plan) {
    km_encoding encoding;
    KM_TRY(choose_encoding(context, list, &encoding));
    *pass = (list_pass){.list = list};
    km_code code = try_reading(pass, context, list, plan, false, encoding);
    if (code != KM_OK) return explain_reading(context, pass, encoding, code);
    if (encoding.page && !list->options.encoding.size && !list->options.preset)
        km_note_encoding(&plan->notes, list->source.bytes, encoding.page->name);
    return KM_OK;
}

/* A mix or folds that the first rules refuse, such as a tile of two letters, need Unicode's. */
static bool is_for_first_rules(const km_word_list *list, km_alphabet *scratch) {
    bool is_asked = has_format(list, KM_LIST_LINES) && !list->options.preset;
    return (is_asked || !has_newer_options(list)) &&
           km_list_alphabet(NULL, list, true, scratch) == KM_OK;
}

static km_code choose_reading(km_context *context, const km_word_list *list, km_list_plan *plan) {
    list_pass pass;
    km_encoding encoding = {0};
    bool is_lines = has_format(list, KM_LIST_LINES);
    if (is_lines) KM_TRY(choose_encoding(context, list, &encoding));
    if (is_for_first_rules(list, &plan->alphabet)) {
        km_code code = try_reading(&pass, context, list, plan, true, encoding);
        if (is_lines || code == KM_NO_MEMORY) return code;
        bool hides_encoding = code == KM_OK && pass.reader.broken &&
                              (choose_encoding(NULL, list, &encoding) != KM_OK || encoding.page);
        if (code == KM_OK && !hides_encoding) return KM_OK;
    }
    return plan_best_reading(&pass, context, list, plan);
}

km_code km_plan_list(km_context *context, const km_word_list *list, km_list_plan *plan) {
    if (!list->source.is_items) {
        KM_TRY(km_check_text_size(context, list->source.bytes, KM_MAX_LIST_TEXT));
        if (!has_format(list, KM_LIST_LINES))
            KM_TRY(km_refuse_foreign_file(context, list->source.bytes));
    }
    KM_TRY(choose_reading(context, list, plan));
    if (total_words(plan) <= KM_MAX_WORDS) return KM_OK;
    plan->sifts_repeats = true;
    memset(plan->capacity, 0, sizeof plan->capacity);
    return km_follow_plan(context, list, plan, count_word, plan->capacity);
}
