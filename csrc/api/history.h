/* How a Record lies in its box, and how one is made from another. */
#ifndef KMB_HISTORY_H
#define KMB_HISTORY_H

#include "api/position.h"
#include "play/record.h"

/* Only the digest counts in the box's size, so records are equal if their histories are. */
typedef struct {
    km_hash_key digest;
    const kmb_class *type;      /* of its positions */
    const km_event *head, *tip; /* where it stands, and as far as `redo` leads */
    size_t position_size;
    uint8_t position[]; /* packed, at the head */
} kmb_history;

static inline const kmb_history *kmb_own_history(const kmb_call *call) {
    return (const kmb_history *)call->self->data;
}

static inline kmb_value kmb_with_history_room(kmb_call *call, kmb_position_user use) {
    const kmb_class *type = kmb_own_history(call)->type;
    return type->play->lend_room(call, type, use);
}

/* Self's position, unpacked into `room`. */
static inline void *kmb_head_position(const kmb_call *call, void *room) {
    const kmb_history *history = kmb_own_history(call);
    history->type->play->game->unpack(history->position, call->self->lexicon, room);
    return room;
}

static inline km_recorded_game kmb_recorded_game(const kmb_call *call, struct km_move_room *room) {
    return (km_recorded_game){kmb_own_history(call)->type->play->game, call->self->lexicon, room};
}

/* A Record in the making. */
typedef struct {
    const kmb_class *type;
    kmb_value chain;
    const km_event *head, *tip;
} kmb_draft;

/* Of self. */
kmb_draft kmb_own_draft(kmb_call *call);

km_code kmb_start_draft(kmb_call *call, const kmb_box *start, kmb_draft *draft);

/* `position` is the one after those lines. Whatever could be redone is dropped. */
km_code kmb_add_lines(kmb_call *call, kmb_draft *draft, km_span lines, const void *position);

/* `position` is the one at the draft's head. */
kmb_value kmb_finish_draft(kmb_call *call, const kmb_draft *draft, const void *position);

#endif
