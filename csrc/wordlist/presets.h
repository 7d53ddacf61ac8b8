/* Each language's custom in word games: its tiles, and what its other letters play as. */
#ifndef KM_WORDLIST_PRESETS_H
#define KM_WORDLIST_PRESETS_H

#include "kumimoji/word_list.h"

/* Each text is items parted by spaces. */
typedef struct {
    const char *tiles;
    const char *untiled;   /* letters that only a wild plays */
    const char *folds;     /* a character, and then what it plays as, if anything */
    const char *encodings; /* those that its lists had before UTF-8 */
    /* A letter in this range plays as its base letter, unless the texts above have it. */
    uint16_t first_accented, last_accented;
    bool dotless_i;
} km_preset;

/* NULL for NULL, or for a name that is not one of km_preset_names. */
const km_preset *km_find_preset(const char *name);

#endif
