/* The methods by which a Record grows. */
#ifndef KMB_RECORDING_H
#define KMB_RECORDING_H

#include "api/history.h"

kmb_value kmb_record_apply(kmb_call *call);
kmb_value kmb_record_can(kmb_call *call);
kmb_value kmb_record_refusal(kmb_call *call);

kmb_value kmb_record_autoplay(kmb_call *call);
kmb_value kmb_record_computer_turn(kmb_call *call);
kmb_value kmb_record_advance(kmb_call *call);
kmb_value kmb_record_begin(kmb_call *call);

#endif
