/*
 * One description of a game, so that code which plays, saves or shows a position is written once
 * for all of them. A position is the game's own struct, behind a void pointer.
 */
#ifndef KM_PLAY_DESCRIPTOR_H
#define KM_PLAY_DESCRIPTOR_H

#include "kumimoji/move.h"
#include "kumimoji/text.h"

struct km_lexicon;
struct km_move_room;

/* The members of km_move. A square and a target are each two parameters. */
typedef enum {
    KM_NO_OPERAND,
    KM_OPERAND_AT,
    KM_OPERAND_SQUARE,
    KM_OPERAND_TARGET,
    KM_OPERAND_CHOICE,
    KM_OPERAND_LETTER,
    KM_OPERAND_WORD,
    KM_OPERAND_GRID,
    KM_OPERAND_NEWCOMER
} km_operand;

enum { KM_MAX_OPERANDS = 3, KM_MAX_MOVE_KINDS = 24 };

/* A row of a game's table of moves. Its place in the table is the move's kind. */
typedef struct {
    const char *name;
    const char *parameters;                   /* as users pass them; api/api.h has the notation */
    km_operand operands[KM_MAX_OPERANDS + 1]; /* the members that those fill, in order */
    const char *summary;
} km_move_row;

/* A party that is over is KM_WON, by someone. */
typedef enum { KM_PLAYING, KM_WON, KM_LOST } km_status;

/* What a front end knows and a position does not. A game may ignore either. */
typedef struct {
    km_locale locale;
    double elapsed_ms;
} km_display;

typedef void (*km_position_writer)(km_writer *out, const void *position, km_display display);

enum { KM_USUAL_PACKED_ROOM = 1 << 15 };

typedef struct {
    const km_move_row *moves;
    int move_count;
    uint32_t omitted;           /* a bit for each kind in a shared table that this game lacks */
    const char *const *choices; /* the names of km_move.choice, ending with NULL */
    const char *saved_as;       /* the "game" of its saves; NULL if they have none */

    /* The text of the operands from KM_OPERAND_LETTER on, for a game that has them. */
    void (*write_operand)(km_writer *out, const struct km_lexicon *lexicon, km_operand operand,
                          const km_move *move);
    km_code (*take_operand)(km_context *context, const struct km_lexicon *lexicon,
                            km_operand operand, km_span *text, km_move *move,
                            struct km_move_room *room);

    /* Makes the move, or refuses it and changes nothing. */
    km_code (*apply)(km_context *context, void *position, const km_move *move);
    km_status (*status)(const void *position);

    /* NULL, unless a move may be legal though `apply` cannot make it. */
    km_code (*check)(km_context *context, void *position, const km_move *move);

    /* NULL, unless it has a clock. Its moves then each name their seat. */
    int32_t (*ticks)(const void *position);

    /*
     * The packed form holds only what is in use, with no padding and no pointer, so it leaves the
     * lexicon out. `packed_size` saves a copy of a large position, and may be NULL if
     * KM_USUAL_PACKED_ROOM is always enough. `lexicon` is NULL for a game without words.
     */
    uint8_t *(*pack)(uint8_t *out, const void *position);
    void (*unpack)(const uint8_t *in, const struct km_lexicon *lexicon, void *position);
    size_t (*packed_size)(const void *position);
    const struct km_lexicon *(*lexicon)(const void *position);

    km_code (*from_json)(km_context *context, km_span bytes, const struct km_lexicon *lexicon,
                         void *position);
    km_position_writer to_json, to_text, to_svg;
} km_descriptor;

static inline bool km_has_move(const km_descriptor *game, int kind) {
    return !(game->omitted >> kind & 1);
}

/* For a record: a move that is made at once is made at the position's present tick. */
static inline void km_stamp_move(const km_descriptor *game, const void *position, km_move *move) {
    if (!game->ticks || move->timing != KM_AT_ONCE) return;
    move->timing = KM_MADE;
    move->tick = game->ticks(position);
}

/* The kind of the game's move with that name, or KM_BAD_CHOICE with the names that there are. */
km_code km_find_move(km_context *context, const km_descriptor *game, km_span name, int *kind);

#endif
