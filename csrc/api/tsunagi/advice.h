/* The method of Tsunagi's Game that helps the player. */
#ifndef KMB_TSUNAGI_ADVICE_H
#define KMB_TSUNAGI_ADVICE_H

#include "api/tsunagi/convert.h"

kmb_value kmb_tsunagi_advice(kmb_call *call);

#endif
