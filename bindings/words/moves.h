/* The moves as methods, and as data. */
#ifndef KM_BINDINGS_WORDS_MOVES_H
#define KM_BINDINGS_WORDS_MOVES_H

#include "words/convert.h"

#define KMB_COUNT_MOVE(constant, name, parameters, takes, summary) KMB_COUNTED_##constant,
enum { KM_GAME_MOVES(KMB_COUNT_MOVE) KMB_GAME_MOVE_COUNT };

/* In the order of km_move_kind. */
extern const kmb_method kmb_move_methods[];

kmb_value kmb_apply(kmb_call *call);
kmb_value kmb_can(kmb_call *call);
kmb_value kmb_refusal(kmb_call *call);

#endif
