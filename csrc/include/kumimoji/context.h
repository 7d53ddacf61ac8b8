/* Errors, and what a call may borrow from its caller: memory and a way to be stopped. */
#ifndef KUMIMOJI_CONTEXT_H
#define KUMIMOJI_CONTEXT_H

#include "kumimoji/export.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How a binding reports a code. The first four kinds are about data, and carry their code. */
typedef enum {
    KM_ILLEGAL_MOVE,
    KM_WRONG_ANSWER,
    KM_FORMAT_ERROR,
    KM_LIMIT_ERROR,
    KM_TYPE_ERROR,
    KM_CHOICE_ERROR,
    KM_SYSTEM_ERROR
} km_error_kind;

/* X(constant, name, kind). Programs match on the names, so a name never changes. */
#define KM_CODES(X)                                                                                \
    X(KM_NO_SUCH_TILE, "no_such_tile", KM_ILLEGAL_MOVE)                                            \
    X(KM_OCCUPIED, "occupied", KM_ILLEGAL_MOVE)                                                    \
    X(KM_EMPTY_SQUARE, "empty_square", KM_ILLEGAL_MOVE)                                            \
    X(KM_TOO_WIDE, "too_wide", KM_ILLEGAL_MOVE)                                                    \
    X(KM_NOT_WILD, "not_wild", KM_ILLEGAL_MOVE)                                                    \
    X(KM_MISSING_TILES, "missing_tiles", KM_ILLEGAL_MOVE)                                          \
    X(KM_NOTHING_TO_LAY, "nothing_to_lay", KM_ILLEGAL_MOVE)                                        \
    X(KM_HAND_NOT_EMPTY, "hand_not_empty", KM_ILLEGAL_MOVE)                                        \
    X(KM_NOT_SOUND, "not_sound", KM_ILLEGAL_MOVE)                                                  \
    X(KM_BAG, "bag", KM_ILLEGAL_MOVE)                                                              \
    X(KM_OVER, "over", KM_ILLEGAL_MOVE)                                                            \
    X(KM_MUST_TRADE, "trade", KM_ILLEGAL_MOVE)                                                     \
    X(KM_ALREADY_TRADED, "already_traded", KM_ILLEGAL_MOVE)                                        \
    X(KM_STANDING, "standing", KM_ILLEGAL_MOVE)                                                    \
    X(KM_TOO_EARLY, "too_early", KM_ILLEGAL_MOVE)                                                  \
    X(KM_FULL, "full", KM_ILLEGAL_MOVE)                                                            \
    X(KM_LAST_ROUND, "last_round", KM_ILLEGAL_MOVE)                                                \
    X(KM_OUT, "out", KM_ILLEGAL_MOVE)                                                              \
    X(KM_LAST_PERSON, "last_person", KM_ILLEGAL_MOVE)                                              \
    X(KM_BUSY, "busy", KM_ILLEGAL_MOVE)                                                            \
    X(KM_OFF_BOARD, "off_board", KM_ILLEGAL_MOVE)                                                  \
    X(KM_NOT_A_LINE, "not_a_line", KM_ILLEGAL_MOVE)                                                \
    X(KM_MID_STROKE, "mid_stroke", KM_ILLEGAL_MOVE)                                                \
    X(KM_NO_STROKE, "no_stroke", KM_ILLEGAL_MOVE)                                                  \
    X(KM_CANNOT_DRAW, "cannot_draw", KM_ILLEGAL_MOVE)                                              \
    X(KM_NOTHING_TO_UNDO, "nothing_to_undo", KM_ILLEGAL_MOVE)                                      \
    X(KM_NO_HINT, "no_hint", KM_ILLEGAL_MOVE)                                                      \
    X(KM_NOTHING_TO_REDO, "nothing_to_redo", KM_ILLEGAL_MOVE)                                      \
    X(KM_HAS_RESIGNED, "resigned", KM_ILLEGAL_MOVE)                                                \
    X(KM_NOT_YOUR_TURN, "not_your_turn", KM_ILLEGAL_MOVE)                                          \
    X(KM_HIDDEN, "hidden", KM_ILLEGAL_MOVE)                                                        \
    X(KM_MOVE_UNDER_WAY, "under_way", KM_ILLEGAL_MOVE)                                             \
    X(KM_BAG_SIZE, "bag_size", KM_WRONG_ANSWER)                                                    \
    X(KM_WILD_COUNT, "wild_count", KM_WRONG_ANSWER)                                                \
    X(KM_TILE_SET, "tile_set", KM_WRONG_ANSWER)                                                    \
    X(KM_NOT_A_GRID, "not_a_grid", KM_WRONG_ANSWER)                                                \
    X(KM_WRONG_TILES, "wrong_tiles", KM_WRONG_ANSWER)                                              \
    X(KM_APART, "apart", KM_WRONG_ANSWER)                                                          \
    X(KM_NOT_A_WORD, "not_a_word", KM_WRONG_ANSWER)                                                \
    X(KM_UNDECIDED, "undecided", KM_WRONG_ANSWER)                                                  \
    X(KM_WRONG_LENGTH, "length", KM_WRONG_ANSWER)                                                  \
    X(KM_WRONG_BLOCKED, "blocked", KM_WRONG_ANSWER)                                                \
    X(KM_BRIDGE_MARK, "bridge_mark", KM_WRONG_ANSWER)                                              \
    X(KM_NO_LINE, "no_line", KM_WRONG_ANSWER)                                                      \
    X(KM_WRONG_STONE, "stone", KM_WRONG_ANSWER)                                                    \
    X(KM_WRONG_WAYPOINT, "waypoint", KM_WRONG_ANSWER)                                              \
    X(KM_BRIDGE_LANES, "bridge_lanes", KM_WRONG_ANSWER)                                            \
    X(KM_PORTAL_OWNERS, "portal_owners", KM_WRONG_ANSWER)                                          \
    X(KM_LINE_SHAPE, "line_shape", KM_WRONG_ANSWER)                                                \
    X(KM_LINE_STRAY, "line_stray", KM_WRONG_ANSWER)                                                \
    X(KM_PORTAL_USE, "portal_use", KM_WRONG_ANSWER)                                                \
    X(KM_BAD_TILE, "bad_tile", KM_FORMAT_ERROR)                                                    \
    X(KM_BAD_GRID, "bad_grid", KM_FORMAT_ERROR)                                                    \
    X(KM_BAD_PROGRESS, "bad_progress", KM_FORMAT_ERROR)                                            \
    X(KM_BAD_DATE, "bad_date", KM_FORMAT_ERROR)                                                    \
    X(KM_BAD_SETTINGS, "bad_settings", KM_FORMAT_ERROR)                                            \
    X(KM_BAD_ENCODING, "bad_encoding", KM_FORMAT_ERROR)                                            \
    X(KM_BAD_WORD, "bad_word", KM_FORMAT_ERROR)                                                    \
    X(KM_BAD_MIX, "bad_mix", KM_FORMAT_ERROR)                                                      \
    X(KM_BAD_FOLD, "bad_fold", KM_FORMAT_ERROR)                                                    \
    X(KM_NO_WORDS, "no_words", KM_FORMAT_ERROR)                                                    \
    X(KM_UNREADABLE, "unreadable", KM_FORMAT_ERROR)                                                \
    X(KM_BAD_PUZZLE, "bad_puzzle", KM_FORMAT_ERROR)                                                \
    X(KM_NO_ANSWER, "impossible", KM_FORMAT_ERROR)                                                 \
    X(KM_NOT_UNIQUE, "not_unique", KM_FORMAT_ERROR)                                                \
    X(KM_BAD_LAYOUT, "bad_layout", KM_FORMAT_ERROR)                                                \
    X(KM_BAD_LINES, "bad_lines", KM_FORMAT_ERROR)                                                  \
    X(KM_BAD_JSON, "bad_json", KM_FORMAT_ERROR)                                                    \
    X(KM_BAD_SAVE, "bad_save", KM_FORMAT_ERROR)                                                    \
    X(KM_BAD_MOVE, "bad_move", KM_FORMAT_ERROR)                                                    \
    X(KM_BAD_RECORD, "bad_record", KM_FORMAT_ERROR)                                                \
    X(KM_NEWER_FORMAT, "newer_format", KM_FORMAT_ERROR)                                            \
    X(KM_WRONG_LEXICON, "wrong_lexicon", KM_FORMAT_ERROR)                                          \
    X(KM_OUT_OF_RANGE, "out_of_range", KM_LIMIT_ERROR)                                             \
    X(KM_TOO_LARGE, "too_large", KM_LIMIT_ERROR)                                                   \
    X(KM_SEAT_COUNT, "seat_count", KM_LIMIT_ERROR)                                                 \
    X(KM_CANNOT_DEAL, "cannot_deal", KM_LIMIT_ERROR)                                               \
    X(KM_BAD_TYPE, "bad_type", KM_TYPE_ERROR)                                                      \
    X(KM_BAD_CHOICE, "bad_choice", KM_CHOICE_ERROR)                                                \
    X(KM_NO_MEMORY, "no_memory", KM_SYSTEM_ERROR)                                                  \
    X(KM_STOPPED, "stopped", KM_SYSTEM_ERROR)

#define KM_CODE_CONSTANT(constant, name, kind) constant,
typedef enum { KM_OK, KM_CODES(KM_CODE_CONSTANT) KM_CODE_COUNT } km_code;
#undef KM_CODE_CONSTANT

KM_API const char *km_code_name(km_code code);
KM_API km_error_kind km_code_kind(km_code code);

/* The shape of lua_Alloc: a new size of 0 frees. Blocks need only 8-byte alignment. */
typedef void *(*km_allocator)(void *user, void *block, size_t old_size, size_t new_size);

enum { KM_MESSAGE_SIZE = 320 };

/*
 * Every call that can fail takes a context and returns a km_code. On failure it leaves its inputs
 * as they were, and writes the code and a message here. Pass NULL for the defaults and no message.
 */
typedef struct {
    km_allocator allocator; /* NULL for malloc and free */
    void *allocator_user;
    bool (*should_stop)(void *user); /* asked now and then by long calls; may be NULL */
    void *should_stop_user;
    const struct km_move_listener *listener; /* told the moves of computers; may be NULL */
    int first_position; /* what messages call the first place in a list: 0 or 1 */
    km_code code;
    char message[KM_MESSAGE_SIZE]; /* UTF-8, with no control characters */
    char word[KM_MESSAGE_SIZE];    /* after KM_NOT_A_WORD, and only then: the run that is not one */
} km_context;

KM_API void km_context_default(km_context *context);

/* An index from 0, as the caller counts it. */
static inline int km_ordinal(const km_context *context, int index) {
    return index + (context ? context->first_position : 0);
}

#if defined(__GNUC__) && !defined(_WIN32)
#define KM_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define KM_PRINTF(format_index)
#endif

KM_API void km_set_error(km_context *context, km_code code, const char *format, ...) KM_PRINTF(3);

/* Gives the present error a new code, and puts the place where it arose before its message. */
KM_API void km_wrap_error(km_context *context, km_code code, const char *format, ...) KM_PRINTF(3);

/* As macros, these two let compilers and analysers see that the result is the failing code. */
#define KM_FAIL(context, code, ...) (km_set_error(context, code, __VA_ARGS__), (code))
#define KM_WRAP(context, code, ...) (km_wrap_error(context, code, __VA_ARGS__), (code))

/* Passes a failure up to the caller. */
#define KM_TRY(call)                                                                               \
    do {                                                                                           \
        km_code km_tried = (call);                                                                 \
        if (km_tried != KM_OK) return km_tried;                                                    \
    } while (0)

#ifdef __cplusplus
}
#endif
#endif
