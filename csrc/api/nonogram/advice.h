/* The methods of a nonogram's Game that help the player. */
#ifndef KMB_NONOGRAM_ADVICE_H
#define KMB_NONOGRAM_ADVICE_H

#include "api/nonogram/convert.h"

kmb_value kmb_nonogram_hint(kmb_call *call);
kmb_value kmb_nonogram_advice(kmb_call *call);

#endif
