/* A deal: settings and a bag. Making one of a bag, and checking an answer to it. */
#ifndef KUMIMOJI_DEAL_H
#define KUMIMOJI_DEAL_H

#include "kumimoji/daily.h"
#include "kumimoji/grid.h"
#include "kumimoji/settings.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    km_settings settings;
    bool seeded; /* false for a bag of one's own, which has seed 0 and an empty solution */
    uint32_t seed;
    km_tiles bag;
    km_grid solution;
} km_deal;

/* The bag may be any tiles of the alphabet: only checking an answer holds it to the settings. */
KM_API km_code km_deal_of_bag(km_context *context, const km_settings *settings, const km_tiles *bag,
                              km_deal *deal);

/*
 * What decides a fresh order. There are so few seeds that a player who sees a hand can try them
 * all, so a server needs a secret, of bytes that are random and used once.
 */
enum { KM_SECRET_SIZE = 16 };

typedef struct {
    uint32_t seed;
    bool is_secret;
    uint8_t secret[KM_SECRET_SIZE];
} km_shuffle;

/* Draws the order of the whole bag afresh. It is then a bag of one's own. */
KM_API void km_deal_shuffle(km_deal *deal, km_shuffle shuffle);

/* Gives the first failure, or KM_OK with the blanks of `answer` given their letters. */
KM_API km_code km_check_grid(km_context *context, const km_deal *deal, km_grid *answer);

/* The same for a grid code. `answer` is only written to. */
KM_API km_code km_check_code(km_context *context, const km_deal *deal, km_span code,
                             km_grid *answer);

#ifdef __cplusplus
}
#endif
#endif
