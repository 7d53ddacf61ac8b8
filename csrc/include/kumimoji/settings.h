/* What kind of game is played, and what a finish is worth. */
#ifndef KUMIMOJI_SETTINGS_H
#define KUMIMOJI_SETTINGS_H

#include "kumimoji/vocabulary.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { KM_LEVEL_EASY, KM_LEVEL_MEDIUM, KM_LEVEL_HARD } km_level;
typedef enum { KM_LENGTH_SHORT, KM_LENGTH_MEDIUM, KM_LENGTH_FULL } km_length;

/* In the order of the constants; each list ends with NULL. */
KM_API extern const char *const km_level_names[];
KM_API extern const char *const km_length_names[];

typedef struct {
    const km_lexicon *lexicon;
    uint16_t hand_size; /* 3, 7 or 11, unless `tiles` is given */
    uint16_t tiles; /* 0 for those of the length; km_settings_resize sets this and the next two */
    uint16_t wilds;
    bool has_wilds; /* in place of the level's */
    uint8_t level;  /* a km_level */
    uint8_t length; /* a km_length */
    bool double_set;
    bool diagonals;
    uint8_t tier; /* a km_tier: the vocabulary that is dealt and offered, or KM_NO_TIER */
} km_settings;

/* A hand of 7, medium level, short, one set, no diagonals, no vocabulary. */
KM_API km_settings km_settings_default(const km_lexicon *lexicon);

/*
 * Gives the settings these sizes, and checks them. Sizes that a length or a level has become that
 * length or level, so that equal games have equal settings.
 */
typedef struct {
    int64_t hand_size, tiles, wilds;
    bool has_tiles, has_wilds;
} km_sizes;

KM_API km_code km_settings_resize(km_context *context, km_settings *settings, km_sizes sizes);

/* Calls that deal or start a game check their settings; the two counts below assume it was done. */
KM_API km_code km_settings_check(km_context *context, const km_settings *settings);

/* What help offers: the words of the settings' vocabulary, or with none, all of them. */
KM_API const km_vocabulary *km_settings_vocabulary(const km_settings *settings);

/* The tiles in the bag, and the wilds among them. */
KM_API int km_settings_tiles(const km_settings *settings);
KM_API int km_settings_wilds(const km_settings *settings);

/* The tiles of one letter in the set, or in the two sets. */
KM_API int km_settings_mix(const km_settings *settings, int letter);

/* For finishing `count` tiles in `elapsed_ms`. */
KM_API km_code km_points(km_context *context, int64_t count, double elapsed_ms, int *points);

#ifdef __cplusplus
}
#endif
#endif
