/* A move as data. Games and parties take the same struct, and bindings expand the same table. */
#ifndef KUMIMOJI_MOVE_H
#define KUMIMOJI_MOVE_H

#include "kumimoji/grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The members of km_move that a move reads. Its parameters always come in this order. */
enum {
    KM_TAKES_WORD = 1 << 0,
    KM_TAKES_AT = 1 << 1,
    KM_TAKES_SQUARE = 1 << 2,
    KM_TAKES_TARGET = 1 << 3,
    KM_TAKES_LETTER = 1 << 4,
    KM_TAKES_DIRECTION = 1 << 5,
    KM_TAKES_GRID = 1 << 6,
    KM_TAKES_NEWCOMER = 1 << 7
};

/* X(constant, name, parameters, members read, summary) */
#define KM_GAME_MOVES(X)                                                                           \
    X(KM_PLACE, "place", "at, row, col", KM_TAKES_AT | KM_TAKES_SQUARE,                            \
      "Put a hand tile on an empty square.")                                                       \
    X(KM_MOVE, "move", "row, col, to_row, to_col", KM_TAKES_SQUARE | KM_TAKES_TARGET,              \
      "Move a table tile; a tile already there takes its place.")                                  \
    X(KM_SWAP, "swap", "at, row, col", KM_TAKES_AT | KM_TAKES_SQUARE,                              \
      "Exchange a hand tile and a table tile.")                                                    \
    X(KM_LIFT, "lift", "row, col", KM_TAKES_SQUARE, "Take a table tile into the hand.")            \
    X(KM_LIFT_ALL, "lift_all", "", 0, "Take every table tile into the hand.")                      \
    X(KM_ASSIGN, "assign", "at, letter=None", KM_TAKES_AT | KM_TAKES_LETTER,                       \
      "Give a wild in the hand a letter, or make it blank.")                                       \
    X(KM_ASSIGN_AT, "assign_at", "row, col, letter=None", KM_TAKES_SQUARE | KM_TAKES_LETTER,       \
      "Give a wild on the table a letter, or make it blank.")                                      \
    X(KM_SORT, "sort", "", 0, "Put the hand in alphabet order, wilds last.")                       \
    X(KM_SPELL, "spell", "word", KM_TAKES_WORD, "Bring a word's tiles to the front of the hand.")  \
    X(KM_DRAW, "draw", "", 0, "Take the next tile, given an empty hand and a sound table.")        \
    X(KM_TRADE, "trade", "at", KM_TAKES_AT, "Return one hand tile and take three.")                \
    X(KM_LAY, "lay", "word, row=None, col=None, direction='across'",                               \
      KM_TAKES_WORD | KM_TAKES_SQUARE | KM_TAKES_DIRECTION,                                        \
      "Lay a word from the hand through what is there, using wilds where needed.")                 \
    X(KM_ARRANGE, "arrange", "grid", KM_TAKES_GRID,                                                \
      "Replace the table with a grid of tiles held; the rest go to the hand.")

/* The moves that only a party has. */
#define KM_PARTY_MOVES(X)                                                                          \
    X(KM_END_TURN, "end_turn", "", 0, "Pass the turn on, going out if the mover can.")             \
    X(KM_RESIGN, "resign", "", 0, "Give up, once fewer than three tiles are left.")                \
    X(KM_JOIN, "join", "seat=None", KM_TAKES_NEWCOMER, "Seat a newcomer: a name or a Computer.")   \
    X(KM_LEAVE, "leave", "seat", KM_TAKES_AT,                                                      \
      "Take a seat away, and shuffle its tiles into the bag.")

#define KM_MOVE_CONSTANT(constant, name, parameters, takes, summary) constant,
typedef enum { KM_GAME_MOVES(KM_MOVE_CONSTANT) KM_PARTY_MOVES(KM_MOVE_CONSTANT) } km_move_kind;
#undef KM_MOVE_CONSTANT

typedef struct {
    km_move_kind kind;
    const km_tiles *word;
    int at; /* a position in the hand, or the seat that leaves; from 0 */
    km_square square, target;
    km_tile letter; /* KM_BLANK to make a wild blank */
    km_direction direction;
    const km_grid *grid;
    const struct km_seat *newcomer;
} km_move;

#ifdef __cplusplus
}
#endif
#endif
