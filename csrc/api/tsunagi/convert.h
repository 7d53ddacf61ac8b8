/* Tsunagi's types as results, and the names of its classes and records. */
#ifndef KMB_TSUNAGI_CONVERT_H
#define KMB_TSUNAGI_CONVERT_H

#include "api/arguments.h"
#include "api/results.h"
#include "kumimoji/tsunagi_play.h"
#include "tsunagi/packed.h"

extern const kmb_module kmb_tsunagi_module;
extern const kmb_class kmb_board_class, kmb_drawing_class, kmb_tsunagi_game_class,
    kmb_tsunagi_solver_class, kmb_generator_class;
extern const kmb_record kmb_waypoint_record, kmb_tsunagi_solution_record, kmb_check_record,
    kmb_tsunagi_advice_record, kmb_level_record, kmb_spot_record, kmb_segment_record;

kmb_value kmb_board(kmb_call *call, const km_tsunagi *board);

kmb_value kmb_twist_list(kmb_call *call, unsigned twists);

/* A cell as a Square, and some cells as a list of them. */
kmb_value kmb_board_square(kmb_call *call, const km_tsunagi *board, int cell);
kmb_value kmb_board_squares(kmb_call *call, const km_tsunagi *board, const uint16_t *cells,
                            int count);

/* For Lines and a Game too, whose packed forms begin with their board's. */
static inline km_tsunagi *kmb_own_board(const kmb_call *call, km_tsunagi *board) {
    km_tsunagi_unpack(call->self->data, board);
    return board;
}

/* Lines with these paths, and nothing being drawn. */
kmb_value kmb_drawing_of_paths(kmb_call *call, const km_tsunagi *board, const km_paths *paths);

kmb_value kmb_drawing_value(kmb_call *call, const km_tsunagi *board, const km_drawing *drawing);

typedef struct {
    km_tsunagi board;
    km_drawing drawing;
} kmb_drawing;

/* Self, which is Lines; or a Game, whose packed form begins with its drawing's. */
static inline kmb_drawing *kmb_own_drawing(const kmb_call *call, kmb_drawing *own) {
    km_drawing_unpack(call->self->data, &own->board, &own->drawing);
    return own;
}

/* The field `board` of both. */
kmb_value kmb_drawing_board(kmb_call *call);

#endif
