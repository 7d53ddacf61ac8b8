/* The methods by which a Record grows. */
#ifndef KMB_RECORDING_H
#define KMB_RECORDING_H

#include "api/history.h"

kmb_value kmb_history_apply(kmb_call *call);
kmb_value kmb_history_can(kmb_call *call);
kmb_value kmb_history_refusal(kmb_call *call);

kmb_value kmb_history_autoplay(kmb_call *call);
kmb_value kmb_history_computer_turn(kmb_call *call);
kmb_value kmb_history_advance(kmb_call *call);
kmb_value kmb_history_begin(kmb_call *call);

#endif
