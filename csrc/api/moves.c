#include "api/moves.h"

#include "api/arguments.h"
#include "api/results.h"
#include "play/move_text.h"

static km_code make_own_move(kmb_call *call, const kmb_play *play, void *position) {
    kmb_move read;
    KM_TRY(kmb_arg_operands(call, play, &read));
    play->game->unpack(call->self->data, call->self->lexicon, position);
    return play->game->apply(&call->context, position, &read.move);
}

static kmb_value after_own_move(kmb_call *call, const kmb_class *type, void *position) {
    km_code code = make_own_move(call, type->play, position);
    bool made = code == KM_OK || (type->play->forgives && code != KM_OFF_BOARD &&
                                  km_code_kind(code) == KM_ILLEGAL_MOVE);
    return made ? kmb_position_value(call, type, position) : KMB_FAILED;
}

static kmb_value move_method(kmb_call *call) {
    return kmb_with_room(call, after_own_move);
}

static void list_move_methods(kmb_play *play) {
    for (int kind = 0, count = 0; kind < play->game->move_count; kind++) {
        const km_move_row *row = &play->game->moves[kind];
        if (!km_has_move(play->game, kind)) continue;
        play->kind[count] = (uint8_t)kind;
        play->method[count] =
            (kmb_method){row->name, row->parameters, "Self | Refusal", move_method, row->summary};
        kmb_parse_signature(&play->signature[kind], &play->method[count++]);
    }
}

const kmb_method *kmb_move_methods(const kmb_class *type) {
    kmb_play *play = type->play;
    if (!play) return NULL;
    if (km_once_begin(&play->listed)) {
        list_move_methods(play);
        km_once_done(&play->listed);
    }
    return play->game->ticks ? NULL : play->method;
}

kmb_value kmb_move_names(kmb_call *call, const km_descriptor *game) {
    int count = 0;
    for (int kind = 0; kind < game->move_count; kind++) count += km_has_move(game, kind);
    kmb_value list = kmb_new_list(call, count);
    for (int kind = 0, next = 0; next < count; kind++)
        if (km_has_move(game, kind))
            kmb_set_item(call, list, next++, kmb_string(call, game->moves[kind].name));
    return list;
}

typedef km_code (*move_rule)(km_context *context, void *position, const km_move *move);

static km_code pass_named_move(kmb_call *call, const kmb_play *play, move_rule rule,
                               void *position) {
    kmb_move read;
    KM_TRY(kmb_arg_move(call, play, &read));
    return rule(&call->context, position, &read.move);
}

static km_code check_named_move(kmb_call *call, const kmb_play *play, void *position) {
    const km_descriptor *game = play->game;
    return pass_named_move(call, play, game->check ? game->check : game->apply, position);
}

static bool is_refusal(km_code code) {
    return kmb_error_class_name(km_code_kind(code)) != NULL;
}

kmb_value kmb_accepts_move(kmb_call *call, const kmb_class *type, void *position) {
    km_code code = check_named_move(call, type->play, position);
    return code == KM_OK || is_refusal(code) ? kmb_boolean(call, code == KM_OK) : KMB_FAILED;
}

kmb_value kmb_refusal_of_move(kmb_call *call, const kmb_class *type, void *position) {
    km_code code = check_named_move(call, type->play, position);
    if (code == KM_OK) return kmb_none(call);
    return is_refusal(code) ? kmb_string(call, km_code_name(code)) : KMB_FAILED;
}

static kmb_value after_named_move(kmb_call *call, const kmb_class *type, void *room) {
    KMB_TRY(
        pass_named_move(call, type->play, type->play->game->apply, kmb_own_position(call, room)));
    return kmb_position_value(call, type, room);
}

static kmb_value accepts_named_move(kmb_call *call, const kmb_class *type, void *room) {
    return kmb_accepts_move(call, type, kmb_own_position(call, room));
}

static kmb_value refusal_of_named_move(kmb_call *call, const kmb_class *type, void *room) {
    return kmb_refusal_of_move(call, type, kmb_own_position(call, room));
}

kmb_value kmb_apply(kmb_call *call) {
    return kmb_with_room(call, after_named_move);
}

kmb_value kmb_can(kmb_call *call) {
    return kmb_with_room(call, accepts_named_move);
}

kmb_value kmb_refusal(kmb_call *call) {
    return kmb_with_room(call, refusal_of_named_move);
}

kmb_value kmb_read_move(kmb_call *call) {
    const km_descriptor *game = call->self->type->play->game;
    km_span line = {"", 0};
    kmb_move read;
    KMB_TRY(kmb_arg_text(call, 0, &line));
    KMB_TRY(km_read_move(&call->context, game, call->self->lexicon, line, &read.move, &read.room));
    if (read.move.timing > KM_MADE || read.move.seat < 0)
        KMB_TRY(KM_FAIL(&call->context, KM_BAD_MOVE, "%s is not a move that a seat can make",
                        km_quote(line).text));
    return kmb_move_value(call, game, &read.move);
}

kmb_value kmb_write_move(kmb_call *call) {
    const kmb_play *play = call->self->type->play;
    kmb_move read;
    KMB_TRY(kmb_arg_move(call, play, &read));
    if (call->stand_in_count)
        KMB_TRY(KM_FAIL(&call->context, KM_OUT_OF_RANGE, "%lld is too large for any move",
                        (long long)call->stand_ins[0].used));
    KMB_RETURN_WRITTEN(call, km_write_move, play->game, call->self->lexicon, &read.move);
}
