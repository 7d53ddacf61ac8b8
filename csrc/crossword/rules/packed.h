/*
 * Packed forms. The structs have room for the largest value, which suits working on one; a packed
 * form holds only what is in use, with no padding and no pointer, which suits keeping many. Two
 * values of one lexicon are equal exactly when their packed forms are.
 *
 * Packing writes at most KM_PACKED_ROOM bytes, and both ways give the end of what they used. The
 * form is for this process's memory, not for files: unpacking trusts it.
 */
#ifndef KM_CROSSWORD_RULES_PACKED_H
#define KM_CROSSWORD_RULES_PACKED_H

#include "kumimoji/judge.h"
#include "kumimoji/party.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { KM_PACKED_ROOM = sizeof(km_grid) + sizeof(km_verdict) };

uint8_t *km_settings_pack(uint8_t *out, const km_settings *settings);
const uint8_t *km_settings_unpack(const uint8_t *in, const km_lexicon *lexicon,
                                  km_settings *settings);

uint8_t *km_tiles_pack(uint8_t *out, const km_tiles *tiles);
const uint8_t *km_tiles_unpack(const uint8_t *in, km_tiles *tiles);

uint8_t *km_grid_pack(uint8_t *out, const km_grid *grid);
const uint8_t *km_grid_unpack(const uint8_t *in, const km_lexicon *lexicon, km_grid *grid);

/* Of a hand and then a table. */
size_t km_holdings_packed_size(const km_tiles *hand, const km_grid *grid);

uint8_t *km_verdict_pack(uint8_t *out, const km_grid *grid, const km_verdict *verdict);
const uint8_t *km_verdict_unpack(const uint8_t *in, const km_lexicon *lexicon, km_grid *grid,
                                 km_verdict *verdict);

uint8_t *km_deal_pack(uint8_t *out, const km_deal *deal);
const uint8_t *km_deal_unpack(const uint8_t *in, const km_lexicon *lexicon, km_deal *deal);

uint8_t *km_game_pack(uint8_t *out, const km_game *game);
const uint8_t *km_game_unpack(const uint8_t *in, const km_lexicon *lexicon, km_game *game);

/*
 * A party's opaque member holds its players, packed even while it is being worked on: where each
 * seat's bytes end (0 for an unused seat), and then those bytes.
 */
#define KM_STORED_ENDS(party) ((party)->opaque)
#define KM_STORED(party) ((uint8_t *)((party)->opaque + KM_MAX_SEATS))

enum {
    KM_STORED_ENDS_SIZE = KM_MAX_SEATS * sizeof(uint16_t),
    KM_STORED_ROOM = KM_MAX_SEATS * (sizeof(km_seat) + 16) + 3 * (size_t)KM_MAX_BAG
};

static inline size_t km_stored_size(const km_party *party) {
    int seats = party->standing.seat_count;
    return seats ? KM_STORED_ENDS(party)[seats - 1] : 0;
}

/* It begins with the packed form of its game, so km_game_unpack gives the mover's view of it. */
uint8_t *km_party_pack(uint8_t *out, const km_party *party);
const uint8_t *km_party_unpack(const uint8_t *in, const km_lexicon *lexicon, km_party *party);
size_t km_party_packed_size(const km_party *party);

#ifdef __cplusplus
}
#endif
#endif
