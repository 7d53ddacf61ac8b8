/* The fields of Game, for every class whose packed form begins with a game's. */
#ifndef KMB_CROSSWORD_GAME_H
#define KMB_CROSSWORD_GAME_H

#include "api/crossword/convert.h"
#include "api/moves.h"
#include "crossword/formats/descriptor.h"

kmb_value kmb_game_settings(kmb_call *call);
kmb_value kmb_game_seed(kmb_call *call);
kmb_value kmb_game_hand(kmb_call *call);
kmb_value kmb_game_grid(kmb_call *call);
kmb_value kmb_game_unseen(kmb_call *call);
kmb_value kmb_game_returned(kmb_call *call);
kmb_value kmb_game_trades(kmb_call *call);
kmb_value kmb_game_left(kmb_call *call);
kmb_value kmb_game_verdict(kmb_call *call);

// clang-format off
#define KMB_DEALT_FIELDS \
    {"settings", "Settings", kmb_game_settings, "The settings that it is played with."}, \
    KMB_LEXICON_FIELD

#define KMB_POSITION_FIELDS \
    KMB_DEALT_FIELDS, \
    {"seed", "int | None", kmb_game_seed, "The seed, or none for a bag of one's own."}, \
    {"hand", "tuple[str, ...]", kmb_game_hand, "The mover's tiles in hand, in order."}, \
    {"grid", "Grid", kmb_game_grid, "The mover's table."}, \
    {"left", "int", kmb_game_left, "How many tiles are still to come."}, \
    {"unseen", "tuple[str, ...]", kmb_game_unseen, "Those tiles, sorted."}, \
    {"returned", "tuple[str, ...]", kmb_game_returned, \
     "The traded tiles among them, which come last and in this order."}, \
    {"trades", "int", kmb_game_trades, "The trades so far. A shuffle forgets those whose tiles have come again."}, \
    {"verdict", "Verdict", kmb_game_verdict, "What the judge says of the mover's table."}
// clang-format on

#endif
