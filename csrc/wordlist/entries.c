#include "wordlist/entries.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "wordlist/survey.h"

static bool ends_first_field(uint32_t point) {
    return point == ',' || point == ';' || point == '#' || point == L'、' || point == L'，' ||
           point == L'；' || km_is_space(point);
}

/* FROZEN. */
km_span km_first_word_of_line(km_span line) {
    km_span word = km_trim(line), quoted, rest = word;
    if (km_take_char(&rest, '"') && km_take_field(&rest, '"', &quoted)) return km_trim(quoted);
    for (rest = word; rest.size;) {
        size_t size = word.size - rest.size;
        uint32_t point = km_utf8_next(&rest);
        if ((point < 'A' || point > 'z') && ends_first_field(point))
            return (km_span){word.data, size};
    }
    return word;
}

/* Hunspell takes an indented line for a comment. */
km_row_entries km_entries_of_row(const km_list_shape *shape, km_span row) {
    bool is_remark = shape->kind == KM_SHAPE_HUNSPELL && km_starts_with(row, '\t');
    bool is_indented = shape->column == 0 && shape->kind != KM_SHAPE_HUNSPELL;
    return (km_row_entries){
        shape,
        {is_indented ? km_trim(row) : row, shape->partings, is_remark || !km_row_has_content(row)},
        0};
}

/* A stem may be followed by fields such as po:noun. */
static km_span stem_of(km_span cell) {
    km_span field = cell, stem;
    bool has_field = km_take_field(&field, ' ', &stem) && field.size > 2 && field.data[2] == ':';
    return has_field ? stem : cell;
}

bool km_take_entry(km_row_entries *entries, km_span *entry) {
    const km_list_shape *shape = entries->shape;
    while (km_take_cell(&entries->cells, entry)) {
        if (shape->kind != KM_SHAPE_WORDS && entries->column++ < shape->column) continue;
        if (shape->kind != KM_SHAPE_WORDS) entries->cells.ended = true;
        *entry = km_bare_cell(shape->kind == KM_SHAPE_HUNSPELL ? stem_of(*entry) : *entry);
        if (entry->size) return true;
    }
    return false;
}

static bool take_item(km_span *items, km_span *item) {
    uint32_t size;
    if (!items->size) return false;
    memcpy(&size, items->data, sizeof size);
    *item = (km_span){items->data + sizeof size, size};
    km_skip(items, sizeof size + size);
    return true;
}

km_phrase km_place_of_entry(const km_context *context, km_word_source source, km_span entry) {
    km_phrase place = {{0}};
    km_writer out = {place.text, sizeof place.text - 1, 0};
    int index = 0;
    for (km_span item, rest = source.bytes;
         source.is_items && take_item(&rest, &item) && item.data + item.size < entry.data;)
        index++;
    km_write(&out, source.is_items ? "position " : "line ");
    km_write_integer(&out,
                     source.is_items
                         ? km_ordinal(context, index)
                         : km_line_number(source.bytes, (size_t)(entry.data - source.bytes.data)));
    return place;
}

static inline km_code read_placed_entry(km_list_reader *reader, km_word_source source,
                                        km_span entry) {
    km_code code = km_read_entry(reader, entry);
    if (code == KM_OK) return KM_OK;
    return KM_WRAP(reader->context, code, "%s",
                   km_place_of_entry(reader->context, source, entry).text);
}

static km_code read_row_entries(km_list_reader *reader, km_word_source source,
                                km_row_entries entries) {
    for (km_span entry; km_take_entry(&entries, &entry);) {
        if (km_content_of(entry) == KM_PHRASE)
            km_skip_entry(reader, entry);
        else
            KM_TRY(read_placed_entry(reader, source, entry));
    }
    return KM_OK;
}

km_code km_read_text_entries(km_list_reader *reader, km_span text, const km_list_shape *shape,
                             bool *all_bare) {
    km_word_source source = {text, false};
    km_skip(&text, shape->body);
    for (km_span row;;) {
        if (shape->column == 0)
            *all_bare &=
                km_read_quick_lines(reader, &text, shape->kind == KM_SHAPE_LINES ? "\t ,;" : "");
        if (!(shape->kind == KM_SHAPE_LINES ? km_take_line : km_take_row)(&text, &row))
            return KM_OK;
        if (shape->kind != KM_SHAPE_LINES) {
            KM_TRY(read_row_entries(reader, source, km_entries_of_row(shape, row)));
            continue;
        }
        km_span word = km_first_word_of_line(row);
        *all_bare &= word.size == row.size;
        KM_TRY(read_placed_entry(reader, source, word));
    }
}

km_code km_read_item_entries(km_list_reader *reader, km_span items) {
    km_word_source source = {items, true};
    for (km_span item; take_item(&items, &item);)
        KM_TRY(read_placed_entry(reader, source, km_trim(item)));
    return KM_OK;
}
