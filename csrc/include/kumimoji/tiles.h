/* Tiles, and the two ways to write them: as people read them, and as the saved formats' codes. */
#ifndef KUMIMOJI_TILES_H
#define KUMIMOJI_TILES_H

#include "kumimoji/lexicon.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A letter's place in the alphabet, with KM_WILD added for a wild that was given that letter. */
typedef uint8_t km_tile;

enum { KM_NO_LETTER = 63, KM_WILD = 64, KM_BLANK = KM_WILD | KM_NO_LETTER, KM_NO_TILE = 255 };

static inline bool km_tile_is_wild(km_tile tile) {
    return (tile & KM_WILD) != 0;
}

/* KM_NO_LETTER for a blank. */
static inline int km_tile_letter(km_tile tile) {
    return tile & KM_NO_LETTER;
}

/* All wilds are one family, and each plain letter is its own. */
enum { KM_WILD_FAMILY = 63, KM_FAMILIES = 64 };

static inline int km_tile_family(km_tile tile) {
    return km_tile_is_wild(tile) ? (int)KM_WILD_FAMILY : tile;
}

/* The most UTF-8 that a letter takes, and a tile with its brackets and a separator. */
enum { KM_MAX_LETTER_BYTES = 4 * KM_MAX_SPELLING, KM_MAX_TILE_BYTES = KM_MAX_LETTER_BYTES + 3 };

/* A hand, a bag or a rack. */
typedef struct km_tiles {
    uint16_t count;
    km_tile tile[KM_MAX_BAG];
} km_tiles;

/* KM_TOO_LARGE if there is no room for it. */
KM_API km_code km_tiles_add(km_context *context, km_tiles *tiles, km_tile tile);

/* How many tiles there are of each family. */
typedef struct {
    int16_t of[KM_FAMILIES];
} km_tally;

/* Adds `sign`, which is 1 or -1, for each tile. */
KM_API void km_tally_add(km_tally *tally, const km_tile *tiles, int count, int sign);
KM_API km_tally km_tally_of(const km_tile *tiles, int count);

/* Plain tiles in alphabet order, then the wilds in the order that they had. */
KM_API void km_tiles_sort(km_tiles *tiles);

/*
 * Reads a text such as "QUARTZ e? [s]". Case, katakana, voicing marks and
 * full-width letters fold; spaces and commas are skipped. Where a tile may be several letters, the
 * longest is taken, and "c|h" is two.
 */
KM_API km_code km_tiles_read(km_context *context, const km_lexicon *lexicon, km_span text,
                             km_tiles *tiles);

/* The same, for a text that must be exactly one tile. */
KM_API km_code km_tile_read(km_context *context, const km_lexicon *lexicon, km_span text,
                            km_tile *tile);

/* "a", "*" or "[a]". */
KM_API void km_write_tile(km_writer *out, const km_lexicon *lexicon, km_tile tile);

/* One after another, so that km_tiles_read gives them back. */
KM_API void km_write_tiles(km_writer *out, const km_lexicon *lexicon, const km_tile *tiles,
                           int count);

/* The letters alone, with * for a blank: wilds that have a letter are not marked. */
KM_API void km_write_letters(km_writer *out, const km_lexicon *lexicon, const km_tile *tiles,
                             int count);

/* One character a tile, as in saved text. */
KM_API void km_write_codes(km_writer *out, const km_lexicon *lexicon, const km_tile *tiles,
                           int count);

#ifdef __cplusplus
}
#endif
#endif
