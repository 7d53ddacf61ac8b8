/*
 * What every class of positions has, written once over the game's descriptor: its status, its
 * saves and its pictures. moves.h has its moves.
 */
#ifndef KMB_POSITION_H
#define KMB_POSITION_H

#include "api/call.h"
#include "play/descriptor.h"
#include "port/once.h"

typedef kmb_value (*kmb_position_user)(kmb_call *call, const kmb_class *type, void *position);

/* One for each class, in static storage. */
struct kmb_play {
    const km_descriptor *game;

    /* Runs `use` with room for a position on the stack, so that each game takes only its own. */
    kmb_value (*lend_room)(kmb_call *call, const kmb_class *type, kmb_position_user use);

    /* Its moves' own methods give an equal game for any refusal but KM_OFF_BOARD. */
    bool forgives;

    /* The rest is filled in from the table of moves, when it is first needed. */
    km_once listed;
    kmb_method method[KM_MAX_MOVE_KINDS + 1];
    uint8_t kind[KM_MAX_MOVE_KINDS];            /* of each method */
    kmb_signature signature[KM_MAX_MOVE_KINDS]; /* by kind */
};

#define KMB_DEFINE_LENDER(name, position_type)                                                     \
    static kmb_value name(kmb_call *call, const kmb_class *type, kmb_position_user use) {          \
        position_type position;                                                                    \
        return use(call, type, &position);                                                         \
    }

kmb_value kmb_position_value(kmb_call *call, const kmb_class *type, const void *position);

/* Reads the call's arguments, and lets computers or the clock act on a position of that class. */
typedef km_code (*kmb_driver)(kmb_call *call, const kmb_class *type, void *position);

/* For a method or field of a position. */
static inline kmb_value kmb_with_room(kmb_call *call, kmb_position_user use) {
    return call->self->type->play->lend_room(call, call->self->type, use);
}

/* Self, unpacked into `room`. */
static inline void *kmb_own_position(const kmb_call *call, void *room) {
    call->self->type->play->game->unpack(call->self->data, call->self->lexicon, room);
    return room;
}

kmb_value kmb_from_json(kmb_call *call, const kmb_class *type);

/* These take the options `locale` and `elapsed_ms`, if their rows of the table have them. */
kmb_value kmb_as_json(kmb_call *call);
kmb_value kmb_as_text(kmb_call *call);
kmb_value kmb_as_svg(kmb_call *call);

kmb_value kmb_is_won(kmb_call *call);
kmb_value kmb_is_lost(kmb_call *call);
kmb_value kmb_is_over(kmb_call *call);

#endif
