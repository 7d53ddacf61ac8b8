/*
 * A move as a line of text: its name and its arguments, parted by spaces, with positions from 0.
 * A race's move has its seat first, and in a record its tick before that:
 *
 *   lay cat 0 0 across        @12 1 trade 3        @12 1 begins trade 3        @15
 *
 * FROZEN: records hold these lines.
 */
#ifndef KM_PLAY_MOVE_TEXT_H
#define KM_PLAY_MOVE_TEXT_H

#include "play/descriptor.h"

/* The largest number in a move, or in any call. */
enum { KM_FARTHEST_NUMBER = 2000000000 };

/* With no line end. */
void km_write_move(km_writer *out, const km_descriptor *game, const struct km_lexicon *lexicon,
                   const km_move *move);

/* What the move points to is put in `room`. A # starts a comment. Failures are KM_BAD_MOVE. */
km_code km_read_move(km_context *context, const km_descriptor *game,
                     const struct km_lexicon *lexicon, km_span line, km_move *move,
                     struct km_move_room *room);

/* Of a line that km_write_move wrote. */
km_timing km_timing_of_line(km_span line);

/* For a game's own operands. A token is a JSON string, or else runs to a space. */
km_span km_take_token(km_span *text);
km_code km_take_move_number(km_context *context, km_span *text, int *number);

#endif
