/* A game alone and a party, as descriptors of km_game and km_party. */
#ifndef KM_CROSSWORD_FORMATS_DESCRIPTOR_H
#define KM_CROSSWORD_FORMATS_DESCRIPTOR_H

#include "play/descriptor.h"

extern const km_descriptor km_game_descriptor, km_party_descriptor, km_race_descriptor,
    km_view_descriptor;

/* For the descriptor of anything that begins with a km_party. */
const struct km_lexicon *km_lexicon_of_party(const void *party);

#endif
