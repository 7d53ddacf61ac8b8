/* The ways to read a Board. */
#ifndef KMB_TSUNAGI_READING_H
#define KMB_TSUNAGI_READING_H

#include "api/tsunagi/convert.h"

kmb_value kmb_board_from_text(kmb_call *call);
kmb_value kmb_board_from_file(kmb_call *call);
kmb_value kmb_board_all_from_text(kmb_call *call);
kmb_value kmb_board_all_from_file(kmb_call *call);

#endif
