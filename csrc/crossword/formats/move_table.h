/* The word game's moves, for every way of playing it, and the text of what only they carry. */
#ifndef KM_CROSSWORD_FORMATS_MOVE_TABLE_H
#define KM_CROSSWORD_FORMATS_MOVE_TABLE_H

#include "kumimoji/party.h"
#include "play/descriptor.h"

extern const km_move_row km_word_game_moves[];

void km_write_tile_operand(km_writer *out, const km_lexicon *lexicon, km_operand operand,
                           const km_move *move);
km_code km_take_tile_operand(km_context *context, const km_lexicon *lexicon, km_operand operand,
                             km_span *text, km_move *move, km_move_room *room);

/* The members of a descriptor for the kinds below `count`. */
#define KM_WORD_GAME_MOVES(count)                                                                  \
    .moves = km_word_game_moves, .move_count = (count), .choices = km_direction_names,             \
    .write_operand = km_write_tile_operand, .take_operand = km_take_tile_operand

/* A descriptor with nothing but a game's moves, for reading and writing them. */
extern const km_descriptor km_solo_moves;

#define KM_RACE_SAVE "kumimoji-race"
#define KM_VIEW_SAVE "kumimoji-view"

#endif
