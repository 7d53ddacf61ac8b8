/* The moves of every game, as methods and as data. */
#ifndef KMB_MOVES_H
#define KMB_MOVES_H

#include "api/move_data.h"

/* A method for each move, ending with a zero entry. NULL for a race, and for what is no game. */
const kmb_method *kmb_move_methods(const kmb_class *type);

kmb_value kmb_move_names(kmb_call *call, const km_descriptor *game);

kmb_value kmb_apply(kmb_call *call);
kmb_value kmb_can(kmb_call *call);
kmb_value kmb_refusal(kmb_call *call);
kmb_value kmb_read_move(kmb_call *call);
kmb_value kmb_write_move(kmb_call *call);

/* `can` and `refusal`, for a position that is already unpacked. */
kmb_value kmb_accepts_move(kmb_call *call, const kmb_class *type, void *position);
kmb_value kmb_refusal_of_move(kmb_call *call, const kmb_class *type, void *position);

/* The rows for the five methods above. `names` is the type of a move's name. */
#define KMB_MOVES_AS_DATA(names) KMB_MOVE_ROWS("name: " names " | Move, *args: Any")
// clang-format off
#define KMB_MOVE_ROWS(parameters) \
    {"apply", parameters, "Self | Refusal", kmb_apply, "Make the move of that name, or a `Move`."}, \
    {"can", parameters, "bool", kmb_can, "Whether that move would be accepted."}, \
    {"refusal", parameters, "Code | None", kmb_refusal, \
     "The code that would refuse that move, or none."}, \
    {"write_move", parameters, "str | Refusal", kmb_write_move, \
     "That move as a line of text, which is the same in both languages."}, \
    {"read_move", "text: str", "Move | Refusal", kmb_read_move, \
     "The move in such a line, whether it is legal or not."}
// clang-format on

#endif
