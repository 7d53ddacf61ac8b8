/* A move of any game, as arguments and as a result. */
#ifndef KMB_MOVE_DATA_H
#define KMB_MOVE_DATA_H

#include "api/position.h"
#include "kumimoji/party.h"

/* A move, and the room for what it points to. */
typedef struct {
    km_move move;
    km_move_room room;
} kmb_move;

/* The arguments of a call whose signature is that of one of the game's moves. */
km_code kmb_arg_operands(kmb_call *call, const kmb_play *play, kmb_move *read);

/*
 * A name and its arguments, or a Move; in a race, with a seat before them unless the Move has one.
 * From then on the call is one of that move.
 */
km_code kmb_arg_move(kmb_call *call, const kmb_play *play, kmb_move *read);

/* A Move, in self's lexicon; and a list of just that. */
kmb_value kmb_move_value(kmb_call *call, const km_descriptor *game, const km_move *move);
kmb_value kmb_only_move(kmb_call *call, const km_descriptor *game, const km_move *move);

#define KMB_MOVES_MEMBER                                                                           \
    { "moves", "tuple[Move, ...]", "The moves that make it, for `apply`." }

#endif
