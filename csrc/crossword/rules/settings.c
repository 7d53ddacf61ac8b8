#include "kumimoji/settings.h"

#include <math.h>

const char *const km_level_names[] = {"easy", "medium", "hard", NULL};
const char *const km_length_names[] = {"short", "medium", "full", NULL};

typedef struct {
    int hand_size, tiles, wilds[3];
} short_bag;

/* FROZEN, with km_settings_tiles and km_settings_wilds: they give the size of a seed's bag. */
static const short_bag *short_bag_for(int64_t hand_size) {
    static const short_bag bags[] = {{3, 5, {0, 0, 0}}, {7, 40, {6, 3, 0}}, {11, 50, {8, 4, 0}}};
    for (int i = 0; i < 3; i++)
        if (bags[i].hand_size == hand_size) return &bags[i];
    return NULL;
}

km_settings km_settings_default(const km_lexicon *lexicon) {
    return (km_settings){.lexicon = lexicon,
                         .hand_size = 7,
                         .level = KM_LEVEL_MEDIUM,
                         .length = KM_LENGTH_SHORT,
                         .tier = KM_NO_TIER};
}

static int tiles_in_sets(const km_settings *settings) {
    return km_lexicon_set_size(settings->lexicon) * (settings->double_set ? 2 : 1);
}

static km_code check_hand_and_tiles(km_context *context, const km_settings *settings,
                                    km_sizes sizes) {
    enum { FEWEST_TILES = 2 };
    if (!sizes.has_tiles && !short_bag_for(sizes.hand_size))
        return KM_FAIL(context, KM_BAD_CHOICE,
                       "hand_size must be 3, 7 or 11, not %lld, unless tiles is given too",
                       (long long)sizes.hand_size);
    if (!sizes.has_tiles) return KM_OK;
    if (sizes.tiles < FEWEST_TILES || sizes.tiles > tiles_in_sets(settings))
        return KM_FAIL(context, KM_BAD_SETTINGS, "tiles must be from %d to the %d of %s, not %lld",
                       FEWEST_TILES, tiles_in_sets(settings),
                       settings->double_set ? "the double set" : "one set", (long long)sizes.tiles);
    if (sizes.hand_size >= 1 && sizes.hand_size <= sizes.tiles) return KM_OK;
    return KM_FAIL(context, KM_BAD_SETTINGS,
                   "hand_size must be from 1 to the %d tiles of the bag, not %lld",
                   (int)sizes.tiles, (long long)sizes.hand_size);
}

static km_code check_wilds(km_context *context, const km_settings *settings, int64_t wilds) {
    if (wilds >= 0 && wilds <= km_settings_tiles(settings)) return KM_OK;
    return KM_FAIL(context, KM_BAD_SETTINGS,
                   "wilds must be from 0 to the %d tiles of the bag, not %lld",
                   km_settings_tiles(settings), (long long)wilds);
}

static void name_length(km_settings *settings) {
    km_settings named = *settings;
    named.tiles = 0;
    settings->length = KM_LENGTH_SHORT;
    for (named.length = 0; short_bag_for(named.hand_size) && named.length <= KM_LENGTH_FULL;
         named.length++) {
        if (km_settings_tiles(&named) != settings->tiles) continue;
        *settings = named;
        return;
    }
}

/* The level that was given is tried first, since several may have as many wilds. */
static void name_level(km_settings *settings) {
    km_settings named = *settings;
    named.has_wilds = false;
    named.wilds = 0;
    for (int next = KM_LEVEL_EASY; km_settings_wilds(&named) != settings->wilds; next++) {
        if (next > KM_LEVEL_HARD) return;
        named.level = (uint8_t)next;
    }
    *settings = named;
}

km_code km_settings_resize(km_context *context, km_settings *settings, km_sizes sizes) {
    KM_TRY(check_hand_and_tiles(context, settings, sizes));
    km_settings sized = *settings;
    sized.hand_size = (uint16_t)sizes.hand_size;
    sized.tiles = (uint16_t)(sizes.has_tiles ? sizes.tiles : 0);
    if (sizes.has_tiles) name_length(&sized);
    if (sizes.has_wilds) KM_TRY(check_wilds(context, &sized, sizes.wilds));
    sized.has_wilds = sizes.has_wilds;
    sized.wilds = (uint16_t)(sizes.has_wilds ? sizes.wilds : 0);
    if (sizes.has_wilds) name_level(&sized);
    KM_TRY(km_settings_check(context, &sized));
    *settings = sized;
    return KM_OK;
}

km_code km_settings_check(km_context *context, const km_settings *settings) {
    km_sizes sizes = {settings->hand_size, settings->tiles, 0, settings->tiles > 0, false};
    KM_TRY(check_hand_and_tiles(context, settings, sizes));
    if (settings->level > KM_LEVEL_HARD || settings->length > KM_LENGTH_FULL ||
        settings->tier > KM_NO_TIER)
        return KM_FAIL(context, KM_BAD_CHOICE, "there is no such level, length or vocabulary");
    if (settings->double_set && km_lexicon_language(settings->lexicon) == KM_JAPANESE)
        return KM_FAIL(context, KM_BAD_SETTINGS,
                       "Japanese has no double set; leave double_set off");
    if (tiles_in_sets(settings) > KM_MAX_BAG)
        return KM_FAIL(context, KM_BAD_SETTINGS,
                       "a double set of this mix has %d tiles, past the limit of %d",
                       tiles_in_sets(settings), KM_MAX_BAG);
    if (km_settings_tiles(settings) > tiles_in_sets(settings))
        return KM_FAIL(context, KM_BAD_SETTINGS,
                       "a short game with this hand takes %d tiles, and the mix has only %d; "
                       "choose another hand or length",
                       km_settings_tiles(settings), tiles_in_sets(settings));
    return settings->has_wilds ? check_wilds(context, settings, settings->wilds) : KM_OK;
}

const km_vocabulary *km_settings_vocabulary(const km_settings *settings) {
    km_tier tier = settings->tier == KM_NO_TIER ? KM_TIER_ALL : settings->tier;
    return km_offered_vocabulary(settings->lexicon, tier);
}

int km_settings_tiles(const km_settings *settings) {
    if (settings->tiles) return settings->tiles;
    if (settings->length == KM_LENGTH_FULL) return tiles_in_sets(settings);
    if (settings->length == KM_LENGTH_MEDIUM) return tiles_in_sets(settings) / 2;
    return short_bag_for(settings->hand_size)->tiles * (settings->double_set ? 2 : 1);
}

int km_settings_wilds(const km_settings *settings) {
    if (settings->has_wilds) return settings->wilds;
    const short_bag *bag =
        short_bag_for(short_bag_for(settings->hand_size) ? settings->hand_size : 7);
    return (2 * bag->wilds[settings->level] * km_settings_tiles(settings) + bag->tiles) /
           (2 * bag->tiles);
}

int km_settings_mix(const km_settings *settings, int letter) {
    return km_lexicon_mix(settings->lexicon, letter) * (settings->double_set ? 2 : 1);
}

km_code km_points(km_context *context, int64_t count, double elapsed_ms, int *points) {
    if (count < 0 || count > KM_MAX_BAG)
        return KM_FAIL(context, KM_OUT_OF_RANGE, "count must be from 0 to %d, not %lld", KM_MAX_BAG,
                       (long long)count);
    if (isnan(elapsed_ms))
        return KM_FAIL(context, KM_OUT_OF_RANGE, "elapsed_ms must be a number, not NaN");
    double tiles = (double)count;
    /* Volatile, so that no compiler fuses the product with the sum and rounds another way. */
    volatile double bonus = count ? 10 * tiles * (1 - fmax(0, elapsed_ms) / (30000 * tiles)) : 0;
    *points = (int)(10 * tiles + fmax(0, floor(bonus + 0.5)));
    return KM_OK;
}
