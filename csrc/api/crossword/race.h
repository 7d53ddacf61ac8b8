/* What moves a race on, for Race and for its Record. */
#ifndef KMB_CROSSWORD_RACE_H
#define KMB_CROSSWORD_RACE_H

#include "api/position.h"

#define KMB_ADVANCE "ticks: int, *, until_free: bool = False"
km_code kmb_drive_clock(kmb_call *call, const kmb_class *type, void *race);

#define KMB_MAX_TICKS "max_ticks: int = 1000000"
km_code kmb_drive_race_to_end(kmb_call *call, const kmb_class *type, void *race);

#define KMB_SEATS_MOVE "seat: int | Move, name: RaceMoveName | Move | None = None, *args: Any"
km_code kmb_drive_paid_move(kmb_call *call, const kmb_class *type, void *race);

kmb_value kmb_race_moves(kmb_call *call);

#endif
