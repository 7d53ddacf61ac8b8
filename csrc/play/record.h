/*
 * The history of a game: a chain of events, each a line of move_text.h, back to the start. An
 * event never changes, so records share all that they have in common, and adding a line copies
 * nothing. Events lie in blocks of the caller's, which must last as long as any later event does.
 */
#ifndef KM_PLAY_RECORD_H
#define KM_PLAY_RECORD_H

#include "base/siphash.h"
#include "play/move_text.h"

typedef struct km_event km_event;

struct km_event {
    const km_event *parent;
    const km_event *jump;    /* further back, so that any event is some twenty steps away */
    const uint8_t *position; /* packed, after this line; only the start and a few others have it */
    km_span line;
    int depth;          /* the lines so far */
    int moves;          /* of those, the ones that are moves, and do not just keep a race's time */
    int unsaved;        /* the lines since an event with a position */
    km_hash_key digest; /* of the start and the lines */
};

/* What a record is of. */
typedef struct {
    const km_descriptor *game;
    const struct km_lexicon *lexicon;
    struct km_move_room *room; /* for reading a line */
} km_recorded_game;

/*
 * Each makes events in a block of km_events_size bytes, and gives the last. Lines end with LF.
 * They are copied, but a packed position is not, and must last as long as the block.
 */
size_t km_events_size(km_span lines);
const km_event *km_first_event(void *block, km_span position);
const km_event *km_add_events(void *block, const km_event *parent, km_span lines,
                              const uint8_t *position);

/* Whether the position after those lines should be kept with them. If not, pass NULL. */
bool km_event_wants_position(const km_event *parent, km_span lines);

/* The event at that depth, and the last that has at most so many moves, on the way to `event`. */
const km_event *km_event_at(const km_event *event, int depth);
const km_event *km_event_within(const km_event *event, int moves);

/* Makes an event's move on the position before it. */
km_code km_replay_event(km_context *context, km_recorded_game of, const km_event *event,
                        void *position);
km_code km_position_at(km_context *context, km_recorded_game of, const km_event *event,
                       void *position);

/* A move as a record has it, with the end of its line. */
void km_write_move_line(km_writer *out, km_recorded_game of, const km_move *move);

/* The start's own save, and then the lines. `position` is room to work in. */
void km_write_record(km_writer *out, km_recorded_game of, const km_event *last, void *position);

/* A record's text, being read. */
typedef struct {
    km_span header, rest;
    int line; /* the last that was taken */
} km_record_text;

/* Finds the header in valid UTF-8. */
km_code km_open_record(km_context *context, km_span text, km_record_text *record);

/* Whether its header is a save of that game. */
bool km_is_record_of(const km_record_text *record, const km_descriptor *game);

/*
 * Makes the next few moves, and writes their lines afresh. `out` must have KM_RECORD_CHUNK bytes of
 * room. Failures are KM_BAD_RECORD, and name the line.
 */
enum { KM_LONGEST_MOVE = 8 << 10, KM_RECORD_CHUNK = 2 * KM_LONGEST_MOVE };
km_code km_replay_chunk(km_context *context, km_recorded_game of, km_record_text *record,
                        void *position, km_writer *out);

#endif
