/* What a game holds. */
#ifndef KM_TSUNAGI_GAME_H
#define KM_TSUNAGI_GAME_H

#include "tsunagi/kept.h"

/* A move needs room for one more undo than the game has. */
struct km_tsunagi_game {
    km_tsunagi board;
    km_drawing drawing;
    km_paths settled; /* the paths before the stroke under way; with none, the paths */
    km_paths answer;  /* no paths unless `has_answer` */
    bool has_answer, hints, hinted;
    uint8_t explosions; /* a km_explosions */
    uint8_t undos;
    uint32_t strokes;
    uint16_t blasted_count; /* of cells lost to an explosion, until the next move */
    uint16_t blasted[2 * KM_TSUNAGI_CELLS];
    uint8_t undo[]; /* oldest first, half a byte a cell */
};

/* A game with room for that many bytes of undos, and one undo more. */
#define KM_TSUNAGI_ROOM(history)                                                                   \
    union {                                                                                        \
        km_tsunagi_game game;                                                                      \
        uint8_t bytes[sizeof(km_tsunagi_game) + (history) + KM_TSUNAGI_CELLS / 2];                 \
    }

/* Room for any game: about 200 KB, of which only what is in use is ever touched. */
typedef KM_TSUNAGI_ROOM(KM_MAX_UNDOS *KM_TSUNAGI_CELLS / 2) km_tsunagi_room;

/* Forgets the oldest entry if the stack is full. */
void km_push_undo(km_tsunagi_game *game, const km_paths *paths);

#endif
