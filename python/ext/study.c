/* kumimoji._study: the core's part of `analysis` and `env`. Only Python has it, and it is private.
 */
#include "api/crossword/computer.h"
#include "api/crossword/party.h"
#include "crossword/study/playout.h"
#include "play/move_text.h"
#include "python_host.h"

enum { MOST_PLAYOUTS_IN_A_CALL = 1024 };

typedef struct {
    km_playout playout;
    km_game game;
    km_seat_view view;
    km_move_room room;
    double results[MOST_PLAYOUTS_IN_A_CALL];
} playout_call;

static km_code read_playout(kmb_call *call, playout_call *read) {
    const kmb_box *box = call->args[0] ? kmb_to_box(call, call->args[0]) : NULL;
    bool is_alone = box && box->type == &kmb_game_class;
    km_span line = {"", 0};
    if (!is_alone) KM_TRY(kmb_arg_box(call, 0, &kmb_seat_view_class, &box));
    const km_descriptor *game = box->type->play->game;
    game->unpack(box->data, box->lexicon, is_alone ? (void *)&read->game : &read->view);
    read->playout = (km_playout){.game = is_alone ? &read->game : NULL, .view = &read->view};
    KM_TRY(kmb_arg_text(call, 1, &line));
    KM_TRY(
        km_read_move(&call->context, game, box->lexicon, line, &read->playout.move, &read->room));
    KM_TRY(kmb_arg_box(call, 2, &kmb_computer_class, &box));
    return kmb_part_seat(call, 2, call->args[2], &read->playout.stand_in);
}

static kmb_value study_play_out(kmb_call *call) {
    uint32_t seed = 0;
    int count = 0;
    playout_call *read = kmb_scratch(call, sizeof *read);
    if (!read) return KMB_FAILED;
    KMB_TRY(read_playout(call, read));
    KMB_TRY(kmb_arg_seed(call, 3, &seed));
    KMB_TRY(kmb_arg_limit(call, 4, &count));
    if (count > MOST_PLAYOUTS_IN_A_CALL) count = MOST_PLAYOUTS_IN_A_CALL;
    kmp_begin_unbroken_call(call);
    km_code code = km_play_out(&call->context, &read->playout, seed, count, read->results);
    kmb_end_long_call(call);
    KMB_TRY(code);
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++) kmb_set_item(call, list, i, kmb_number(call, read->results[i]));
    return list;
}

static const kmb_method study_functions[] = {
    {"play_out", "position: Game | SeatView, move: str, stand_in: Computer, seed: int, count: int",
     "tuple[float, ...]", study_play_out, "The result of a move on each of up to 1,024 guesses."},
    {0},
};

const kmb_module kmp_study_module = {
    .name = "kumimoji._study",
    .doc = "The core's part of `analysis` and `env`.",
    .classes = (const kmb_class *const[]){&kmp_episodes_class, NULL},
    .records = (const kmb_record *const[]){NULL},
    .functions = study_functions,
};
