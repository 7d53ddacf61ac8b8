/* Computer players, as the methods of Game and Party that use them. */
#ifndef KMB_CROSSWORD_COMPUTER_H
#define KMB_CROSSWORD_COMPUTER_H

#include "api/crossword/convert.h"
#include "api/position.h"
#include "kumimoji/computer.h"

/* A name, a Computer, or nothing for a person with no name. */
km_code kmb_part_seat(kmb_call *call, int index, kmb_value part, km_seat *seat);

/* A Computer, or a person's name. */
kmb_value kmb_seat(kmb_call *call, const km_seat *seat);

/* Drivers for a Record, whose first two arguments are a strength and a vocabulary. */
km_code kmb_drive_to_end(kmb_call *call, const kmb_class *type, void *game_or_party);
#define KMB_COMPUTER_TURN                                                                          \
    "strength: Strength | None = None, *, " KMB_VOCABULARY ", fair: bool = False"
km_code kmb_drive_turn(kmb_call *call, const kmb_class *type, void *party);

kmb_value kmb_game_hint(kmb_call *call);
kmb_value kmb_game_autoplay(kmb_call *call);
kmb_value kmb_party_hint(kmb_call *call);
kmb_value kmb_party_autoplay(kmb_call *call);
kmb_value kmb_party_planner(kmb_call *call);
kmb_value kmb_party_plan_turn(kmb_call *call);
kmb_value kmb_party_computer_turn(kmb_call *call);

#endif
