#include "api/recording.h"

#include "api/crossword/computer.h"
#include "api/crossword/race.h"
#include "api/moves.h"

/* A frame of its own, which has gone when the record is made. */
KM_NOINLINE static km_code write_made_move(kmb_call *call, const kmb_class *type, void *position,
                                           km_writer *line) {
    const km_descriptor *game = type->play->game;
    kmb_move read;
    KM_TRY(kmb_arg_move(call, type->play, &read));
    km_stamp_move(game, position, &read.move);
    KM_TRY(game->apply(&call->context, position, &read.move));
    do km_write_move_line(line, kmb_recorded_game(call, NULL), &read.move);
    while (kmb_must_write_again(call, line));
    return line->data ? KM_OK : KM_NO_MEMORY;
}

static kmb_value after_recorded_move(kmb_call *call, const kmb_class *type, void *position) {
    char room[256];
    km_writer line = {room, sizeof room, 0};
    KMB_TRY(write_made_move(call, type, kmb_head_position(call, position), &line));
    kmb_draft draft = kmb_own_draft(call);
    KMB_TRY(kmb_add_lines(call, &draft, (km_span){line.data, line.size}, position));
    return kmb_finish_draft(call, &draft, position);
}

static kmb_value accepts_recorded_move(kmb_call *call, const kmb_class *type, void *room) {
    return kmb_accepts_move(call, type, kmb_head_position(call, room));
}

static kmb_value refusal_of_recorded_move(kmb_call *call, const kmb_class *type, void *room) {
    return kmb_refusal_of_move(call, type, kmb_head_position(call, room));
}

kmb_value kmb_history_apply(kmb_call *call) {
    return kmb_with_history_room(call, after_recorded_move);
}

kmb_value kmb_history_can(kmb_call *call) {
    return kmb_with_history_room(call, accepts_recorded_move);
}

kmb_value kmb_history_refusal(kmb_call *call) {
    return kmb_with_history_room(call, refusal_of_recorded_move);
}

#ifndef KM_NO_CROSSWORD
/* Writes down the moves that it hears. */
typedef struct {
    km_recorded_game of;
    km_writer lines;
} scribe;

static void write_heard_move(void *user, const km_move *move) {
    scribe *writing = user;
    km_write_move_line(&writing->lines, writing->of, move);
}

/* A line that only moves the clock says nothing once another follows it. */
static const km_event *without_idle_end(const km_event *head) {
    return km_timing_of_line(head->line) == KM_CLOCK ? head->parent : head;
}

/* Room for the lines of most steps, and of most whole games. */
enum { STEP_LINES_ROOM = 2 << 10, GAME_LINES_ROOM = 128 << 10 };

/* Lines cannot be given more room while the core runs, so too many are written in a second run. */
static km_code drive_and_write(kmb_call *call, kmb_driver drive, void *position, scribe *writing) {
    do {
        if (!writing->lines.data) return KM_NO_MEMORY;
        KM_TRY(drive(call, kmb_own_history(call)->type, kmb_head_position(call, position)));
    } while (kmb_must_write_again(call, &writing->lines));
    return writing->lines.data ? KM_OK : KM_NO_MEMORY;
}

static kmb_value record_after(kmb_call *call, kmb_driver drive, void *position, size_t room) {
    scribe writing = {kmb_recorded_game(call, NULL), {kmb_scratch(call, room), room, 0}};
    km_move_listener listener = {write_heard_move, &writing};
    call->context.listener = &listener;
    km_code code = drive_and_write(call, drive, position, &writing);
    call->context.listener = NULL;
    KMB_TRY(code);
    km_span lines = {writing.lines.data, writing.lines.size};
    kmb_draft draft = kmb_own_draft(call);
    if (lines.size && drive != kmb_drive_paid_move) draft.head = without_idle_end(draft.head);
    KMB_TRY(kmb_add_lines(call, &draft, lines, position));
    return kmb_finish_draft(call, &draft, position);
}

static km_code require_record_of(kmb_call *call, bool is_fit, const char *fit) {
    return is_fit ? KM_OK : KM_FAIL(&call->context, KM_BAD_TYPE, "it needs a record of %s", fit);
}

static kmb_value after_recorded_autoplay(kmb_call *call, const kmb_class *type, void *position) {
    bool is_race = type == &kmb_race_class;
    KMB_TRY(require_record_of(call, call->self->lexicon, "the word game"));
    if (is_race ? call->args[0] || call->args[1] : call->args[2] != KMB_FAILED)
        KMB_TRY(KM_FAIL(&call->context, KM_BAD_TYPE,
                        "a race takes only max_ticks, and only a race takes that"));
    return record_after(call, is_race ? kmb_drive_race_to_end : kmb_drive_to_end, position,
                        GAME_LINES_ROOM);
}

static kmb_value after_recorded_turn(kmb_call *call, const kmb_class *type, void *position) {
    KMB_TRY(require_record_of(call, type == &kmb_party_class, "a Party"));
    return record_after(call, kmb_drive_turn, position, STEP_LINES_ROOM);
}

static kmb_value after_recorded_ticks(kmb_call *call, const kmb_class *type, void *position) {
    KMB_TRY(require_record_of(call, type == &kmb_race_class, "a Race"));
    return record_after(call, kmb_drive_clock, position, STEP_LINES_ROOM);
}

/* Reading a move uses its arguments up, so there must be no need of a second run. */
static kmb_value after_recorded_beginning(kmb_call *call, const kmb_class *type, void *position) {
    KMB_TRY(require_record_of(call, type == &kmb_race_class, "a Race"));
    return record_after(call, kmb_drive_paid_move, position, KM_LONGEST_MOVE);
}

kmb_value kmb_history_autoplay(kmb_call *call) {
    return kmb_with_history_room(call, after_recorded_autoplay);
}

kmb_value kmb_history_computer_turn(kmb_call *call) {
    return kmb_with_history_room(call, after_recorded_turn);
}

kmb_value kmb_history_advance(kmb_call *call) {
    return kmb_with_history_room(call, after_recorded_ticks);
}

kmb_value kmb_history_begin(kmb_call *call) {
    return kmb_with_history_room(call, after_recorded_beginning);
}
#endif
