/* A game alone. */
#ifndef KUMIMOJI_GAME_H
#define KUMIMOJI_GAME_H

#include "kumimoji/deal.h"
#include "kumimoji/move.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The bag, followed by the tiles that trades returned. Tiles come from it at `taken`. */
typedef struct {
    uint16_t bag_count, count, taken;
    km_tile tile[KM_MAX_SUPPLY];
} km_supply;

typedef struct {
    km_settings settings;
    bool seeded; /* the bag is the one that `seed` deals; if not, `seed` is 0 */
    uint32_t seed;
    km_supply supply;
    km_tiles hand;
    km_grid grid;
} km_game;

KM_API void km_game_start(const km_deal *deal, km_game *game);

/* Quicker than assignment, since it copies only the tiles in use. */
KM_API void km_game_copy(km_game *to, const km_game *from);

/* The kinds of km_move. A game alone has those before KM_END_TURN. */
typedef enum {
    KM_PLACE, /* at, square */
    KM_MOVE,  /* square, target */
    KM_SWAP,  /* at, square */
    KM_LIFT,  /* square */
    KM_LIFT_ALL,
    KM_ASSIGN,    /* at, letter */
    KM_ASSIGN_AT, /* square, letter */
    KM_SORT,
    KM_SPELL, /* word */
    KM_DRAW,
    KM_TRADE,   /* at */
    KM_LAY,     /* word, square, and a km_direction as the choice */
    KM_ARRANGE, /* grid */
    KM_END_TURN,
    KM_RESIGN,
    KM_JOIN,  /* newcomer */
    KM_LEAVE, /* at */
    KM_FINISH
} km_move_kind;

/* Makes the move, or refuses it and changes nothing. */
KM_API km_code km_game_apply(km_context *context, km_game *game, const km_move *move);

static inline int km_game_left(const km_game *game) {
    return game->supply.count - game->supply.taken;
}

/* Since the bag was dealt. A shuffle keeps those whose tiles are still to come, and a leaver none.
 */
static inline int km_game_trades(const km_game *game) {
    return game->supply.count - game->supply.bag_count;
}

KM_API bool km_game_finished(const km_game *game);

/* The tiles to come: plain ones in alphabet order, then wilds with letters, then blanks. */
KM_API km_tiles km_game_unseen(const km_game *game);

/* Of those, the ones that trades returned, which come last and in this order. */
KM_API km_tiles km_game_returned(const km_game *game);

/* Draws the order of the others afresh, with no trace of the old one. The game then has no seed. */
KM_API void km_game_shuffle(km_game *game, km_shuffle shuffle);

/* The words that the hand's plain tiles spell, longest first. Gives their number. */
enum { KM_WORDS_IN_HAND = 40 };
KM_API int km_words_in_hand(const km_game *game, const km_vocabulary *offered,
                            km_word words[KM_WORDS_IN_HAND]);

/* Whether the hand holds a wild, or a word of its settings' vocabulary. */
KM_API bool km_game_can_spell(const km_game *game);

/* The progress code, taken:returned:hand:grid code. It opens only on a bag that it agrees with. */
KM_API void km_write_progress(km_writer *out, const km_game *game);
KM_API km_code km_game_open(km_context *context, const km_deal *deal, km_span progress,
                            km_game *game);

#ifdef __cplusplus
}
#endif
#endif
