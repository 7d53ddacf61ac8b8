/* The tiles that a player cannot see, with no trace of their order. */
#ifndef KM_CROSSWORD_RULES_UNSEEN_H
#define KM_CROSSWORD_RULES_UNSEEN_H

#include "base/siphash.h"
#include "kumimoji/party.h"

/* Plain ones in alphabet order, then wilds with letters, then blanks. */
km_tiles km_sorted_tiles(const km_tiles *tiles);

void km_shuffle_by_key(uint8_t *items, int count, km_hash_key key);
void km_shuffle_tiles(km_tiles *tiles, km_shuffle shuffle);

/* The bag, less any returned tiles, and the other seats' hands: sorted, and with wilds blank. */
km_tiles km_hidden_tiles(const km_party *party, int seat);

#endif
