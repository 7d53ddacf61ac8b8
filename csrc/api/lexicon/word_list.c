#include "api/lexicon/word_list.h"

#include "kumimoji/word_list.h"

enum {
    MIX_ARGUMENT = 1,
    FOLD_ARGUMENT,
    SKIP_ARGUMENT,
    LANGUAGE_ARGUMENT,
    FORMAT_ARGUMENT,
    NOUNS_ARGUMENT,
    COLUMN_ARGUMENT,
    HEADER_ARGUMENT,
    ENCODING_ARGUMENT
};

/* The words of a host's list, copied into a buffer as the core's items. */
typedef struct {
    kmb_value buffer;
    km_writer out;
} gathered_words;

static km_code gather_word(kmb_call *call, kmb_value key, kmb_value item, void *state) {
    gathered_words *words = state;
    bool wanted;
    if (key && kmb_to_boolean(call, item, &wanted) && !wanted) return KM_OK;
    if (key) item = key;
    km_span text;
    if (!kmb_to_text(call, item, &text)) return kmb_refuse_type(call, 0, "a string", item);
    size_t needed = words->out.size + sizeof(uint32_t) + text.size;
    if (needed > KM_MAX_LIST_TEXT)
        return KM_FAIL(&call->context, KM_TOO_LARGE,
                       "the words are longer than the limit of %d bytes", KM_MAX_LIST_TEXT);
    uint32_t size = (uint32_t)text.size;
    KM_TRY(
        kmb_append(call, words->buffer, &words->out, (km_span){(const char *)&size, sizeof size}));
    return kmb_append(call, words->buffer, &words->out, text);
}

static km_code read_word_items(kmb_call *call, km_word_source *source) {
    gathered_words words = {kmb_new_buffer(call), {NULL, 0, 0}};
    if (!words.buffer) return KM_NO_MEMORY;
    const char *expected = "a list of words (Lexicon.from_text reads a whole text)";
    bool keyed = call->args[0] && !kmb_is_list(call, call->args[0]); /* a set, or counts */
    KM_TRY((keyed ? kmb_arg_pairs : kmb_arg_each)(call, 0, expected, gather_word, &words));
    *source = (km_word_source){{words.out.data, words.out.size}, true};
    return KM_OK;
}

static km_code add_mix_pair(kmb_call *call, kmb_value key, kmb_value item, void *list) {
    km_span letter;
    int count;
    if (!kmb_to_text(call, key, &letter))
        return kmb_refuse_type(call, MIX_ARGUMENT, "a letter", key);
    KM_TRY(kmb_part_int(call, MIX_ARGUMENT, item, &count));
    return km_word_list_mix(&call->context, list, letter, count);
}

static km_code add_fold_pair(kmb_call *call, kmb_value key, kmb_value item, void *list) {
    km_span from, to;
    if (!kmb_to_text(call, key, &from))
        return kmb_refuse_type(call, FOLD_ARGUMENT, "a letter", key);
    if (!kmb_to_text(call, item, &to))
        return kmb_refuse_type(call, FOLD_ARGUMENT, "a string", item);
    return km_word_list_fold(&call->context, list, from, to);
}

static kmb_value build_lexicon(kmb_call *call, km_word_list *list) {
    km_lexicon_room room;
    kmb_box *box;
    KMB_TRY_LONG(call, km_word_list_measure(&call->context, list, &room));
    kmb_value value = kmb_new_box(call, &kmb_lexicon_class, NULL, room.size, &box);
    if (!value) return KMB_FAILED;
    box->size = 0;
    kmb_begin_long_call(call);
    km_code code = km_word_list_build(&call->context, list, &room, box->data, &box->lexicon);
    kmb_end_long_call(call);
    for (int i = 0; code == KM_OK && km_lexicon_note(box->lexicon, i); i++)
        code = kmb_warn(call, km_lexicon_note(box->lexicon, i));
    return code == KM_OK ? value : kmb_discard(call, value);
}

static km_code read_list_options(kmb_call *call, km_list_options *options) {
    int preset = -1, format = -1;
    bool proper_nouns = true;
    KM_TRY(kmb_arg_choice(call, LANGUAGE_ARGUMENT, km_preset_names, &preset));
    KM_TRY(kmb_arg_choice(call, FORMAT_ARGUMENT, km_list_format_names, &format));
    KM_TRY(kmb_arg_boolean(call, NOUNS_ARGUMENT, &proper_nouns));
    *options = (km_list_options){.has_format = format >= 0,
                                 .format = (km_list_format)(format < 0 ? KM_LIST_AUTO : format),
                                 .preset = preset < 0 ? NULL : km_preset_names[preset],
                                 .drops_proper_nouns = !proper_nouns};
    return KM_OK;
}

static km_code read_column(kmb_call *call, km_list_options *options) {
    kmb_value column = call->args[COLUMN_ARGUMENT];
    options->has_column = column != KMB_FAILED;
    if (!column || kmb_to_text(call, column, &options->column_name)) return KM_OK;
    KM_TRY(kmb_arg_ordinal(call, COLUMN_ARGUMENT, &options->column));
    if (options->column >= 0) return KM_OK;
    return KM_FAIL(&call->context, KM_OUT_OF_RANGE, "column must be a name, or %d or more",
                   call->context.first_position);
}

static km_code read_header(kmb_call *call, km_list_options *options) {
    enum { MOST_HEADER_ROWS = 50 };
    kmb_value header = call->args[HEADER_ARGUMENT];
    bool is_there = false;
    options->has_header = header != KMB_FAILED;
    if (header && !kmb_to_boolean(call, header, &is_there))
        KM_TRY(kmb_arg_int(call, HEADER_ARGUMENT, &options->header));
    options->header += is_there;
    if (options->header >= 0 && options->header <= MOST_HEADER_ROWS) return KM_OK;
    return KM_FAIL(&call->context, KM_OUT_OF_RANGE, "header must be true, false, or 0 to %d rows",
                   MOST_HEADER_ROWS);
}

static km_code read_text_options(kmb_call *call, km_list_options *options) {
    KM_TRY(read_column(call, options));
    KM_TRY(read_header(call, options));
    KM_TRY(kmb_arg_text(call, ENCODING_ARGUMENT, &options->encoding));
    bool has_layout = options->has_column || options->has_header;
    if (!has_layout || !options->has_format || options->format != KM_LIST_LINES) return KM_OK;
    return KM_FAIL(&call->context, KM_BAD_CHOICE, "format \"lines\" takes no column or header");
}

static km_code check_item_format(kmb_call *call, const km_list_options *options) {
    if (options->format == KM_LIST_AUTO || options->format == KM_LIST_LINES) return KM_OK;
    return KM_FAIL(&call->context, KM_BAD_CHOICE,
                   "format must be auto or lines for a list of words; from_text takes the others");
}

static kmb_value build_with_options(kmb_call *call, km_word_source source, bool is_decoded) {
    km_word_list list = {.source = source, .has_mix = call->args[MIX_ARGUMENT] != KMB_FAILED};
    KMB_TRY(
        kmb_arg_pairs(call, MIX_ARGUMENT, "a mapping of letters to counts", add_mix_pair, &list));
    KMB_TRY(kmb_arg_pairs(call, FOLD_ARGUMENT, "a mapping of letters to letters", add_fold_pair,
                          &list));
    KMB_TRY(kmb_arg_boolean(call, SKIP_ARGUMENT, &list.skip_invalid));
    KMB_TRY(read_list_options(call, &list.options));
    KMB_TRY(source.is_items ? check_item_format(call, &list.options)
                            : read_text_options(call, &list.options));
    if (is_decoded && list.options.encoding.size) list.options.encoding = km_span_of("utf-8");
    return build_lexicon(call, &list);
}

kmb_value kmb_lexicon_new(kmb_call *call) {
    km_word_source source;
    KMB_TRY(read_word_items(call, &source));
    return build_with_options(call, source, true);
}

kmb_value kmb_lexicon_from_text(kmb_call *call) {
    km_word_source source = {0};
    bool is_decoded = !call->args[0] || !kmb_to_bytes(call, call->args[0], &source.bytes);
    KMB_TRY(kmb_arg_long_document(call, 0, KM_MAX_LIST_TEXT, &source.bytes));
    return build_with_options(call, source, is_decoded);
}

kmb_value kmb_lexicon_from_file(kmb_call *call) {
    km_word_source source = {0};
    KMB_TRY(kmb_arg_file(call, 0, KM_MAX_LIST_TEXT, &source.bytes));
    return build_with_options(call, source, false);
}

kmb_value kmb_lexicon_narrowed(kmb_call *call) {
    const km_lexicon *base = call->self->lexicon;
    int tier = KM_TIER_ALL;
    KMB_TRY(kmb_arg_choice(call, 0, km_tier_names, &tier));
    if (tier == KM_TIER_ALL) return kmb_lexicon(call, base);
    km_word_list list = {
        .source = {{"", 0}, true}, .base = base, .kept = km_frozen_vocabulary(base, (km_tier)tier)};
    return build_lexicon(call, &list);
}

kmb_value kmb_lexicon_with_words(kmb_call *call) {
    km_word_list list = {.base = call->self->lexicon};
    KMB_TRY(kmb_arg_boolean(call, 1, &list.skip_invalid));
    KMB_TRY(read_word_items(call, &list.source));
    return build_lexicon(call, &list);
}

kmb_value kmb_lexicon_without_words(kmb_call *call) {
    km_word_list list = {.base = call->self->lexicon, .removing = true};
    KMB_TRY(read_word_items(call, &list.source));
    return build_lexicon(call, &list);
}
