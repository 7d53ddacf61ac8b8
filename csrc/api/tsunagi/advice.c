#include "api/tsunagi/advice.h"

#include "api/move_data.h"
#include "tsunagi/descriptor.h"

const kmb_record kmb_tsunagi_advice_record = {
    .name = "Advice",
    .doc = "How a player could go on with one line, and why.",
    .fields =
        (const kmb_member[]){{"cells", "tuple[Square, ...]",
                              "Those to add to the line, in order; or those of it that are wrong."},
                             {"reason", "Reason", NULL},
                             {"sentence", "str", "It names the pair by its symbol."},
                             {"pair", "int", NULL},
                             KMB_MOVES_MEMBER,
                             {0}},
};

typedef struct {
    km_tsunagi_advice advice;
    km_drawing drawing;
    int count;
    struct {
        int kind;
        km_square square;
    } move[KM_TSUNAGI_CELLS + 3];
} advised_stroke;

static void add_stroke_move(advised_stroke *stroke, int kind, km_square square) {
    stroke->move[stroke->count].kind = kind;
    stroke->move[stroke->count++].square = square;
}

/* The stroke is drawn here too, to learn where the finger must be after each portal. */
static void plan_stroke(advised_stroke *stroke, const km_tsunagi_game *game) {
    const km_tsunagi *board = &game->board;
    const km_tsunagi_advice *advice = &stroke->advice;
    km_drawing *drawing = &stroke->drawing;
    int side = board->side, count = advice->reason == KM_BECAUSE_WRONG_LINE ? 0 : advice->count;
    stroke->count = 0;
    if (game->drawing.pair != KM_NO_PAIR)
        add_stroke_move(stroke, KM_TSUNAGI_CANCEL, (km_square){0, 0});
    if (advice->reason == KM_BECAUSE_NO_STROKES) {
        add_stroke_move(stroke, KM_TSUNAGI_RESTART, (km_square){0, 0});
        return;
    }
    add_stroke_move(stroke, KM_TSUNAGI_PRESS,
                    (km_square){advice->pressed / side, advice->pressed % side});
    km_drawing_start(drawing, &game->settled);
    km_drawing_press(board, drawing, advice->pressed);
    for (int at = 0; at < count;
         at += km_cell_is(board, advice->cell[at], KM_CELL_PORTAL) ? 3 : 1) {
        km_square finger = {advice->cell[at] / side - drawing->reach_rows,
                            advice->cell[at] % side - drawing->reach_cols};
        add_stroke_move(stroke, KM_TSUNAGI_DRAG, finger);
        (void)km_drawing_follow_finger(board, drawing, finger);
    }
    add_stroke_move(stroke, KM_TSUNAGI_LIFT, (km_square){0, 0});
}

static kmb_value stroke_moves(kmb_call *call, const advised_stroke *stroke) {
    kmb_value list = kmb_new_list(call, stroke->count);
    for (int i = 0; i < stroke->count; i++) {
        km_move move = {.kind = stroke->move[i].kind, .square = stroke->move[i].square};
        kmb_set_item(call, list, i, kmb_move_value(call, &km_tsunagi_descriptor, &move));
    }
    return list;
}

static kmb_value tsunagi_sentence(kmb_call *call, const km_tsunagi_advice *advice,
                                  km_locale locale) {
    KMB_RETURN_WRITTEN(call, km_write_tsunagi_advice, advice, locale);
}

kmb_value kmb_tsunagi_advice(kmb_call *call) {
    km_tsunagi_game game;
    km_locale locale = KM_LOCALE_EN;
    bool found;
    KMB_TRY(kmb_arg_locale(call, 0, &locale));
    advised_stroke *stroke = kmb_scratch(call, sizeof *stroke);
    if (!stroke) return KMB_FAILED;
    const km_tsunagi_advice *advice = &stroke->advice;
    km_tsunagi_game_unpack_head(call->self->data, &game);
    KMB_TRY_LONG(call, km_tsunagi_advise(&call->context, &game, &stroke->advice, &found));
    if (!found) return kmb_none(call);
    plan_stroke(stroke, &game);
    return KMB_RECORD(call, &kmb_tsunagi_advice_record,
                      kmb_board_squares(call, &game.board, advice->cell, advice->count),
                      kmb_string(call, km_tsunagi_reason_names[advice->reason]),
                      tsunagi_sentence(call, advice, locale), kmb_ordinal(call, advice->pair),
                      stroke_moves(call, stroke));
}
