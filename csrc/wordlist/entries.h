/* Finding the entries of a list in its text, once its shape is known. */
#ifndef KM_WORDLIST_ENTRIES_H
#define KM_WORDLIST_ENTRIES_H

#include "wordlist/reader.h"
#include "wordlist/shape.h"

/* As the first release has it: before any definition, count or comment, and perhaps in quotes. */
km_span km_first_word_of_line(km_span line);

/* The entries of one row, in turn. */
typedef struct {
    const km_list_shape *shape;
    km_row cells;
    int column;
} km_row_entries;

km_row_entries km_entries_of_row(const km_list_shape *shape, km_span row);
bool km_take_entry(km_row_entries *entries, km_span *entry);

/* For any shape but JSON's. `all_bare` is cleared if a line has more on it than its word. */
km_code km_read_text_entries(km_list_reader *reader, km_span text, const km_list_shape *shape,
                             bool *all_bare);

km_code km_read_item_entries(km_list_reader *reader, km_span items);

/* "line 3" or "position 2", of an entry that points into a source's text or items. */
km_phrase km_place_of_entry(const km_context *context, km_word_source source, km_span entry);

#endif
