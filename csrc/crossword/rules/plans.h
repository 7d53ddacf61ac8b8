/* What each seat of a race is doing: nothing, a move that has yet to land, or waiting for a draw.
 */
#ifndef KM_CROSSWORD_RULES_PLANS_H
#define KM_CROSSWORD_RULES_PLANS_H

#include "kumimoji/race.h"

enum { KM_FREE = -1, KM_WAITS = -2 };

/* The tick at which the seat's move lands, or one of those two. */
int32_t km_plan_due(const km_race *race, int seat);

/* `move` is NULL unless `due` is a tick. It must be one that the seat has the tiles for. */
void km_set_plan(km_race *race, int seat, int32_t due, const km_move *move);

/* For a seat with a move under way. */
km_move km_planned_move(const km_race *race, int seat, km_move_room *room);

void km_clear_plans(km_race *race);

/* The seats still in, in the order that they act within this tick. */
km_seats km_race_order(const km_race *race);

/* A hash of all the tiles where they stand. */
uint64_t km_luck_of(const km_party *party);

/* Leaves just the tiles to come in a race's supply. */
void km_race_tidy_bag(km_party *party);

uint8_t *km_race_pack(uint8_t *out, const km_race *race);
const uint8_t *km_race_unpack(const uint8_t *in, const km_lexicon *lexicon, km_race *race);
size_t km_race_packed_size(const km_race *race);

#endif
