/* The descriptor of km_tsunagi_game. */
#ifndef KM_TSUNAGI_DESCRIPTOR_H
#define KM_TSUNAGI_DESCRIPTOR_H

#include "play/descriptor.h"

/* The kinds of its moves. */
enum {
    KM_TSUNAGI_PRESS,
    KM_TSUNAGI_DRAG,
    KM_TSUNAGI_LIFT,
    KM_TSUNAGI_UNDO,
    KM_TSUNAGI_RESTART,
    KM_TSUNAGI_HINT,
    KM_TSUNAGI_CANCEL
};

extern const km_descriptor km_tsunagi_descriptor;

#endif
