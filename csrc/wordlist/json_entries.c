#include "wordlist/json_entries.h"

#include "base/document.h"
#include "base/json.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "wordlist/headings.h"

/* Far more than a word takes, even in escapes. */
enum { ENTRY_ROOM = 512 };

typedef struct {
    km_list_reader *reader;
    km_span text;
    const km_list_options *options;
} json_list;

/* A string's text, which lies in `room` if it has escapes. One too long for that is cut short. */
static km_span string_text(km_json string, char room[ENTRY_ROOM]) {
    km_span text = {string.data + 1, string.size - 2};
    if (!memchr(text.data, '\\', text.size)) return km_trim(text);
    km_writer out = {room, ENTRY_ROOM, 0};
    km_json_string(string, &out);
    text = (km_span){room, out.size < ENTRY_ROOM ? out.size : ENTRY_ROOM};
    return km_trim((km_span){room, km_utf8_valid_size(text)});
}

static bool is_json_word(km_json value) {
    char room[ENTRY_ROOM];
    return km_json_type_of(value) == KM_JSON_STRING &&
           km_content_of(string_text(value, room)) == KM_ONE_WORD;
}

static bool is_key_of_words(const json_list *list, km_json key) {
    char room[ENTRY_ROOM];
    km_span text = string_text(key, room), name = list->options->column_name;
    if (!name.size) return km_names_words(text);
    return name.size == text.size && memcmp(name.data, text.data, name.size) == 0;
}

static km_code place_json_error(const json_list *list, km_json value, km_code code) {
    return KM_WRAP(list->reader->context, code, "line %d of the JSON",
                   km_line_number(list->text, (size_t)(value.data - list->text.data)));
}

static km_code read_json_string(const json_list *list, km_json string) {
    km_list_reader *reader = list->reader;
    char room[ENTRY_ROOM];
    km_span entry = string_text(string, room);
    bool had_invalid = reader->skipped.invalid > 0;
    km_code code = KM_OK;
    if (km_content_of(entry) == KM_PHRASE)
        km_skip_entry(reader, entry);
    else
        code = km_read_entry(reader, entry);
    if (!had_invalid) reader->first_invalid = string; /* `room` does not last */
    return code == KM_OK ? KM_OK : place_json_error(list, string, code);
}

/* The member or item that the options ask for; or else one that is named so; or the first string.
 */
static km_json word_of_record(const json_list *list, km_json record) {
    const km_list_options *options = list->options;
    bool is_object = km_json_type_of(record) == KM_JSON_OBJECT;
    km_json found = {NULL, 0}, key = {"\"\"", 2}, value;
    for (int column = 0;
         (!is_object || km_json_next_item(&record, &key)) && km_json_next_item(&record, &value);
         column++) {
        if (km_json_type_of(value) != KM_JSON_STRING) continue;
        bool by_place = options->has_column && !options->column_name.size;
        if (by_place ? column == options->column : is_object && is_key_of_words(list, key))
            return value;
        if (!options->has_column && (!found.size || (!is_json_word(found) && is_json_word(value))))
            found = value;
    }
    return found;
}

static km_code read_json_array(const json_list *list, km_json array) {
    for (km_json item; km_json_next_item(&array, &item);) {
        km_json_type type = km_json_type_of(item);
        km_json word = type >= KM_JSON_ARRAY ? word_of_record(list, item) : item;
        if (word.data && km_json_type_of(word) == KM_JSON_STRING) {
            KM_TRY(read_json_string(list, word));
        } else if (list->reader->skip_invalid) {
            km_skip_entry(list->reader, item);
        } else {
            km_set_error(list->reader->context, KM_BAD_WORD,
                         "%s holds no word; give the column that does, or leave such items out "
                         "with skip_invalid",
                         km_quote(item).text);
            return place_json_error(list, item, KM_BAD_WORD);
        }
    }
    return KM_OK;
}

typedef struct {
    int members, word_keys, arrays, word_arrays;
    km_json named, last_array; /* the first is an array or object under a key such as "words" */
} object_survey;

static object_survey survey_object(const json_list *list, km_json object) {
    object_survey survey = {0};
    for (km_json key, value;
         km_json_next_item(&object, &key) && km_json_next_item(&object, &value);) {
        km_json_type type = km_json_type_of(value);
        km_json items = value, first;
        char room[ENTRY_ROOM];
        survey.members++;
        survey.word_keys += is_json_word(key) && km_utf8_length(string_text(key, room)) > 1;
        if (type >= KM_JSON_ARRAY && is_key_of_words(list, key)) survey.named = value;
        if (type != KM_JSON_ARRAY) continue;
        survey.arrays++;
        survey.word_arrays += !km_json_next_item(&items, &first) || is_json_word(first);
        survey.last_array = value;
    }
    return survey;
}

static km_code read_json_members(const json_list *list, km_json object, bool by_keys) {
    for (km_json key, value;
         km_json_next_item(&object, &key) && km_json_next_item(&object, &value);)
        KM_TRY(by_keys ? read_json_string(list, key) : read_json_array(list, value));
    return KM_OK;
}

/* What a small object wraps, beside a name or a version; or else absent. */
static km_json wrapped_list(const json_list *list, const object_survey *survey) {
    enum { MOST_WRAPPER_MEMBERS = 12 };
    bool is_small = survey->members <= MOST_WRAPPER_MEMBERS;
    if (survey->named.size && (is_small || list->options->column_name.size)) return survey->named;
    return is_small && survey->arrays == 1 ? survey->last_array : (km_json){NULL, 0};
}

km_code km_read_json_entries(km_list_reader *reader, km_span text, const km_list_options *options,
                             bool *keys_in_doubt) {
    json_list list = {reader, text, options};
    km_json root;
    KM_TRY(km_check_document(reader->context, text));
    KM_TRY(km_json_parse(reader->context, text, &root));
    object_survey survey = {0};
    if (km_json_type_of(root) == KM_JSON_OBJECT) survey = survey_object(&list, root);
    km_json wrapped = wrapped_list(&list, &survey);
    if (wrapped.size) root = wrapped;
    if (km_json_type_of(root) == KM_JSON_ARRAY) return read_json_array(&list, root);
    if (km_json_type_of(root) != KM_JSON_OBJECT)
        return KM_FAIL(reader->context, KM_BAD_JSON, "the JSON is neither an array nor an object");
    if (wrapped.size) survey = survey_object(&list, root);
    /* Words may be filed under their first letter or their length. */
    bool holds_words = survey.word_arrays == survey.members;
    bool by_keys = !holds_words || survey.word_keys * 2 > survey.members;
    *keys_in_doubt = holds_words && by_keys;
    return read_json_members(&list, root, by_keys);
}
