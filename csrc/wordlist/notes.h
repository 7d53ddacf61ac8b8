/* Saying what was doubtful in reading a list: where, why, and the remedy. */
#ifndef KM_WORDLIST_NOTES_H
#define KM_WORDLIST_NOTES_H

#include "wordlist/entries.h"

/* Of a text that was read as lines: the first places where its shape gives other words. */
void km_note_misread_lines(km_notes *notes, km_span text, const km_list_shape *shape,
                           bool all_bare);

/* Of one that was read by its shape: what that may have got wrong, or cannot give. */
void km_note_shape(km_notes *notes, km_span text, const km_list_shape *shape);

void km_note_dispute(km_notes *notes, km_phrase place, km_span entry);
void km_note_many_invalid(km_notes *notes, km_phrase place, km_span entry, int count);
void km_note_encoding(km_notes *notes, km_span bytes, const char *encoding);

#endif
