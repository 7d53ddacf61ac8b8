#include "wordlist/notes.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "wordlist/survey.h"

/* A note is made as an error's message is. */
#define ADD_NOTE(notes, ...)                                                                       \
    do {                                                                                           \
        km_context made;                                                                           \
        km_set_error(&made, KM_OK, __VA_ARGS__);                                                   \
        if ((notes)->count < KM_MAX_NOTES)                                                         \
            memcpy((notes)->text[(notes)->count++], made.message, strlen(made.message) + 1);       \
    } while (0)

#define OR_KEEP_LINES ", and format=\"lines\" keeps this reading"

static int line_of(km_span text, km_span part) {
    return km_line_number(text, (size_t)(part.data - text.data));
}

/* Whether the first release's reading of a line could have put a word in the lexicon. */
static bool gives_a_word(km_span first) {
    return km_content_of(first) == KM_ONE_WORD && km_utf8_length(first) >= KM_MIN_WORD;
}

static void note_misread_heading(km_notes *notes, km_span text, size_t body) {
    for (km_span rest = {text.data, body}, line; km_take_line(&rest, &line);) {
        km_span first = km_first_word_of_line(line);
        if (!gives_a_word(first)) continue;
        ADD_NOTE(notes,
                 "line %d looks like a title or header, but %s was read as a word; format=\"auto\" "
                 "leaves it out" OR_KEEP_LINES,
                 line_of(text, line), km_quote(first).text);
        return;
    }
}

/* Most rows are plainly a word, and then a mark that ends it by either reading. */
static bool begins_with_own_cell(const km_list_shape *shape, km_span row) {
    km_span rest = row;
    while (rest.size && km_is_ascii_letter(*rest.data)) km_skip(&rest, 1);
    if (rest.size && (unsigned char)*rest.data >= 0x80) {
        rest = row;
        km_skip(&rest, km_first_word_of_line(row).size);
        if (km_trim(row).data != row.data || km_starts_with(row, '"')) return false;
    }
    if (shape->kind != KM_SHAPE_TABLE || shape->column > 0 || rest.size == row.size) return false;
    if (!rest.size) return true;
    if (!*rest.data || !strchr("\t,; ", *rest.data)) return false;
    return strchr(shape->partings, *rest.data) ||
           (km_take_char(&rest, ' ') && km_starts_with_digit(rest));
}

/* What is wrong with reading just the first word of each of a row's lines, or NULL. */
static const char *misreading_of(const km_list_shape *shape, km_span row) {
    km_span rest = row, line = row, entry = {row.data, 0}, more;
    if (memchr(row.data, '"', row.size) && km_take_line(&rest, &line) && rest.size)
        return "has a cell that runs over several lines, each of which was read";
    if (begins_with_own_cell(shape, row)) return NULL;
    km_row_entries entries = km_entries_of_row(shape, row);
    km_span first = km_first_word_of_line(row);
    km_take_entry(&entries, &entry);
    if (km_take_entry(&entries, &more)) return "has several words, but only the first was read";
    if (entry.size == first.size && (entry.data == first.data || !entry.size)) return NULL;
    if (km_content_of(entry) == KM_PHRASE)
        return gives_a_word(first) ? "has a phrase, whose first word was read alone" : NULL;
    return gives_a_word(entry) || gives_a_word(first) ? "does not begin with its word" : NULL;
}

static void note_other_layout(km_notes *notes, km_span text, const km_list_shape *shape) {
    km_span rest = {text.data + shape->body, text.size - shape->body}, row = rest, cell;
    for (int cells = 0; cells < 2 && km_take_row(&rest, &row);) {
        km_row each = {row, shape->partings, !km_row_has_content(row)};
        for (cells = 0; km_take_cell(&each, &cell);) cells += cell.size > 0;
    }
    if (shape->kind == KM_SHAPE_WORDS)
        ADD_NOTE(notes,
                 "line %d, %s, was read as several words; if it is a word and its meaning, give "
                 "the column",
                 line_of(text, row), km_quote(row).text);
    else
        ADD_NOTE(notes,
                 "line %d, %s, has several words, but only one was read; format=\"words\" reads "
                 "them all, and giving the column keeps this reading",
                 line_of(text, row), km_quote(row).text);
}

void km_note_misread_lines(km_notes *notes, km_span text, const km_list_shape *shape,
                           bool all_bare) {
    note_misread_heading(notes, text, shape->body);
    km_span rest = {text.data + shape->body, text.size - shape->body}, row;
    while (!all_bare && km_take_row(&rest, &row)) {
        const char *misreading = misreading_of(shape, row);
        if (!misreading) continue;
        ADD_NOTE(notes, "line %d, %s, %s; format=\"auto\" reads such lines properly" OR_KEEP_LINES,
                 line_of(text, row), km_quote(row).text, misreading);
        return;
    }
    if (shape->may_be_other) note_other_layout(notes, text, shape);
}

void km_note_shape(km_notes *notes, km_span text, const km_list_shape *shape) {
    if (shape->kind == KM_SHAPE_JSON && shape->may_be_other)
        ADD_NOTE(notes,
                 "line 1: the JSON's keys were read as the words, though its values hold words "
                 "too; to read one of those, give its key as the column");
    else if (shape->may_be_other)
        note_other_layout(notes, text, shape);
    if (shape->may_lack_header)
        ADD_NOTE(notes, "line %d was left out as a header; if it is a word, give header=false",
                 km_line_number(text, shape->body));
    if (shape->has_flags)
        ADD_NOTE(notes,
                 "line 1: this is a hunspell dictionary, so only its stems were read; for their "
                 "inflections, first expand it with hunspell's unmunch and its .aff file");
}

void km_note_dispute(km_notes *notes, km_phrase place, km_span entry) {
    ADD_NOTE(notes,
             "%s: %s was read by older rules of case, accents and letters than Unicode's; "
             "format=\"auto\" applies Unicode's" OR_KEEP_LINES,
             place.text, km_quote(entry).text);
}

void km_note_many_invalid(km_notes *notes, km_phrase place, km_span entry, int count) {
    ADD_NOTE(notes,
             "%s: %s was left out, as were half or more of the entries (%d); check the list's "
             "language, format and column",
             place.text, km_quote(entry).text, count);
}

void km_note_encoding(km_notes *notes, km_span bytes, const char *encoding) {
    ADD_NOTE(notes,
             "line %d is not UTF-8, so the list was read as %s (Latin-1); give its encoding or its "
             "language to confirm or correct that",
             km_line_number(bytes, km_utf8_valid_size(bytes)), encoding);
}
