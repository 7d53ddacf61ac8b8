/* The methods of Board and Lines that a front end draws by. */
#ifndef KMB_TSUNAGI_GEOMETRY_H
#define KMB_TSUNAGI_GEOMETRY_H

#include "api/tsunagi/convert.h"
#include "kumimoji/tsunagi_geometry.h"

kmb_value kmb_board_centre(kmb_call *call);
kmb_value kmb_board_cell_at(kmb_call *call);
kmb_value kmb_drawing_segments(kmb_call *call);

#endif
