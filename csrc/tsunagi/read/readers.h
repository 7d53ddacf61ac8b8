/* A reader for each format. Each takes one board off the front of valid UTF-8. */
#ifndef KM_TSUNAGI_READ_READERS_H
#define KM_TSUNAGI_READ_READERS_H

#include "tsunagi/read/labels.h"

/* This one takes all of the text. */
km_code km_read_typed_board(km_context *context, km_typed_lines lines, km_tsunagi *board);

/* If the text starts with a size: takes it, and as many rows as it gives. */
bool km_take_sized_grid(km_typed_lines *lines);

km_code km_read_board_url(km_context *context, km_typed_lines *lines, km_tsunagi *board);

bool km_starts_adc(km_span line);
km_code km_read_adc(km_context *context, km_typed_lines *lines, km_tsunagi *board);

#endif
