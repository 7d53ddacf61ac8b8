/* Record, over the positions of any game. */
#include "api/crossword/computer.h"
#include "api/crossword/race.h"
#include "api/nonogram/convert.h"
#include "api/recording.h"
#include "api/tsunagi/convert.h"

/* The first is the one that says what is wrong with a header that is nobody's. */
static const kmb_class *const recorded_classes[] = {
#ifndef KM_NO_CROSSWORD
    &kmb_game_class,          &kmb_party_class,        &kmb_race_class,
#endif
    &kmb_nonogram_game_class, &kmb_tsunagi_game_class, NULL};

static kmb_value begin_record(kmb_call *call, const kmb_class *type, void *position) {
    const kmb_box *start = kmb_to_box(call, call->args[0]);
    kmb_draft draft;
    KMB_TRY(kmb_start_draft(call, start, &draft));
    type->play->game->unpack(start->data, start->lexicon, position);
    return kmb_finish_draft(call, &draft, position);
}

static kmb_value record_new(kmb_call *call) {
    const kmb_box *start = call->args[0] ? kmb_to_box(call, call->args[0]) : NULL;
    for (const kmb_class *const *type = recorded_classes; start && *type; type++)
        if (start->type == *type) return start->type->play->lend_room(call, *type, begin_record);
    kmb_set_type_error(call, 0, "a Party, a Race, or the Game of any module", call->args[0]);
    return KMB_FAILED;
}

/* A text being read, and room to do so. */
typedef struct {
    km_record_text text;
    km_move_room room;
    char lines[KM_RECORD_CHUNK];
} record_reading;

static km_code read_start(kmb_call *call, const kmb_class *type, km_span header, void *position,
                          kmb_draft *draft) {
    const km_lexicon *lexicon = NULL;
#ifndef KM_NO_CROSSWORD
    KM_TRY(kmb_arg_optional_lexicon(call, 1, &lexicon));
#endif
    km_code code = type->play->game->from_json(&call->context, header, lexicon, position);
    if (code != KM_OK) return KM_WRAP(&call->context, code, "the save that begins the record");
    kmb_value start = kmb_position_value(call, type, position);
    code = start ? kmb_start_draft(call, kmb_to_box(call, start), draft) : KM_NO_MEMORY;
    kmb_discard(call, start);
    return code;
}

static kmb_value replay_text(kmb_call *call, const kmb_class *type, void *position) {
    record_reading *reading = call->work;
    const km_descriptor *game = type->play->game;
    kmb_draft draft;
    KMB_TRY(read_start(call, type, reading->text.header, position, &draft));
    km_recorded_game of = {game, game->lexicon ? game->lexicon(position) : NULL, &reading->room};
    call->context.first_position = 0; /* as the lines count */
    while (reading->text.rest.size) {
        km_writer out = {reading->lines, sizeof reading->lines, 0};
        KMB_TRY_LONG(call, km_replay_chunk(&call->context, of, &reading->text, position, &out));
        KMB_TRY(kmb_add_lines(call, &draft, (km_span){out.data, out.size}, position));
    }
    return kmb_finish_draft(call, &draft, position);
}

static kmb_value read_history(kmb_call *call, bool is_path) {
    km_span text;
    KMB_TRY(kmb_arg_collection(call, 0, is_path, &text));
    record_reading *reading = call->work = kmb_scratch(call, sizeof *reading);
    if (!reading) return KMB_FAILED;
    KMB_TRY(km_open_record(&call->context, text, &reading->text));
    const kmb_class *found = recorded_classes[0];
    for (const kmb_class *const *type = recorded_classes + 1; *type; type++)
        if (km_is_record_of(&reading->text, (*type)->play->game)) found = *type;
    return found->play->lend_room(call, found, replay_text);
}

static kmb_value record_from_text(kmb_call *call) {
    return read_history(call, false);
}

static kmb_value record_from_file(kmb_call *call) {
    return read_history(call, true);
}

static kmb_value written_record(kmb_call *call, const kmb_class *type, void *position) {
    (void)type;
    KMB_RETURN_WRITTEN(call, km_write_record, kmb_recorded_game(call, NULL),
                       kmb_own_history(call)->head, position);
}

static kmb_value record_text(kmb_call *call) {
    return kmb_with_history_room(call, written_record);
}

static kmb_value record_position(kmb_call *call) {
    const kmb_history *history = kmb_own_history(call);
    return kmb_packed(call, history->type, call->self->lexicon, history->position,
                      history->position + history->position_size);
}

static km_code rewind_to(kmb_call *call, const km_event *event, void *position) {
    km_move_room room;
    return km_position_at(&call->context, kmb_recorded_game(call, &room), event, position);
}

static kmb_value first_position(kmb_call *call, const kmb_class *type, void *position) {
    KMB_TRY(rewind_to(call, km_event_at(kmb_own_history(call)->head, 0), position));
    return kmb_position_value(call, type, position);
}

static kmb_value record_start(kmb_call *call) {
    return kmb_with_history_room(call, first_position);
}

static kmb_value list_positions(kmb_call *call, const kmb_class *type, void *position) {
    const km_event *head = kmb_own_history(call)->head;
    km_recorded_game of = kmb_recorded_game(call, kmb_scratch(call, sizeof(km_move_room)));
    if (!of.room) return KMB_FAILED;
    kmb_value list = kmb_new_list(call, head->moves + 1);
    for (int depth = 0, listed = 0; list && listed < head->moves; depth++) {
        const km_event *event = km_event_at(head, depth);
        if ((depth ? km_replay_event : km_position_at)(&call->context, of, event, position) !=
            KM_OK)
            return kmb_discard(call, list);
        if (event->moves == listed)
            kmb_set_item(call, list, listed++, kmb_position_value(call, type, position));
    }
    kmb_set_item(call, list, head->moves, record_position(call));
    return list;
}

static kmb_value record_positions(kmb_call *call) {
    return kmb_with_history_room(call, list_positions);
}

static kmb_value record_moves(kmb_call *call) {
    const km_event *event = kmb_own_history(call)->head;
    kmb_move read;
    km_recorded_game of = kmb_recorded_game(call, &read.room);
    kmb_value list = kmb_new_list(call, event->moves);
    for (; event->moves; event = event->parent) {
        if (event->moves == event->parent->moves) continue;
        if (km_read_move(&call->context, of.game, of.lexicon, event->line, &read.move, of.room) !=
            KM_OK)
            return kmb_discard(call, list);
        kmb_set_item(call, list, event->moves - 1, kmb_move_value(call, of.game, &read.move));
    }
    return list;
}

static kmb_value record_length(kmb_call *call) {
    return kmb_integer(call, kmb_own_history(call)->head->moves);
}

static kmb_value record_truth(kmb_call *call) {
    return kmb_boolean(call, true);
}

static kmb_value record_with_moves(kmb_call *call, int moves, void *position) {
    kmb_draft draft = kmb_own_draft(call);
    draft.head = km_event_within(draft.tip, moves);
    KMB_TRY(rewind_to(call, draft.head, position));
    return kmb_finish_draft(call, &draft, position);
}

static kmb_value record_undone(kmb_call *call, const kmb_class *type, void *position) {
    (void)type;
    int moves = kmb_own_history(call)->head->moves;
    if (!moves) KMB_TRY(KM_FAIL(&call->context, KM_NOTHING_TO_UNDO, "the record has no move"));
    return record_with_moves(call, moves - 1, position);
}

static kmb_value record_redone(kmb_call *call, const kmb_class *type, void *position) {
    (void)type;
    const kmb_history *history = kmb_own_history(call);
    if (history->head == history->tip)
        KMB_TRY(KM_FAIL(&call->context, KM_NOTHING_TO_REDO, "no move has just been undone"));
    return record_with_moves(call, history->head->moves + 1, position);
}

static kmb_value record_undo(kmb_call *call) {
    return kmb_with_history_room(call, record_undone);
}

static kmb_value record_redo(kmb_call *call) {
    return kmb_with_history_room(call, record_redone);
}

static kmb_value record_can_undo(kmb_call *call) {
    return kmb_boolean(call, kmb_own_history(call)->head->moves > 0);
}

static kmb_value record_can_redo(kmb_call *call) {
    return kmb_boolean(call, kmb_own_history(call)->head != kmb_own_history(call)->tip);
}

static const kmb_field record_fields[] = {
    {"position", "Any", record_position, "The game, party or race as it now stands."},
    {"start", "Any", record_start, "The one that it began with."},
    {"moves", "tuple[Move, ...]", record_moves, "The moves that have been made, in order."},
    {"can_undo", "bool", record_can_undo, "Whether it has a move."},
    {"can_redo", "bool", record_can_redo, "Whether a move has been undone, and none made since."},
    {0},
};

#ifdef KM_NO_CROSSWORD
#define RECORD_LEXICON ""
#else
#define RECORD_LEXICON ", *, lexicon: LexiconLike | None = None"
#endif

static const kmb_method record_statics[] = {
    {"from_text", "text: Document" RECORD_LEXICON, "Record | Refusal", record_from_text,
     "Replay a record's text through the rules. A custom lexicon must be given."},
    {"from_file", "path: Path" RECORD_LEXICON, "Record | Refusal", record_from_file,
     "The same, from a file."},
    {0},
};

#define RECORDED_MOVE "name: str | int | Move, *args: Any"

static const kmb_method record_methods[] = {
    {"apply", RECORDED_MOVE, "Self | Refusal", kmb_history_apply,
     "Add a move, given as to the position's `apply`."},
    {"can", RECORDED_MOVE, "bool", kmb_history_can, "Whether that move would be accepted."},
    {"refusal", RECORDED_MOVE, "Code | None", kmb_history_refusal,
     "The code that would refuse that move, or none."},
    {"undo", "", "Self | Refusal", record_undo, "The record without its last move."},
    {"redo", "", "Self | Refusal", record_redo, "The record with the last undone move made again."},
    {"positions", "", "tuple[Any, ...]", record_positions,
     "The start, and the position after each move. The last is `position`."},
#ifndef KM_NO_CROSSWORD
    {"autoplay", "strength: Strength | None = None, *, " KMB_VOCABULARY ", " KMB_MAX_TICKS,
     "Self | Refusal", kmb_history_autoplay, "Add the moves of the position's `autoplay`."},
    {"computer_turn", KMB_COMPUTER_TURN, "Self | Refusal", kmb_history_computer_turn,
     "Add the moves of a party's `computer_turn`."},
    {"advance", KMB_ADVANCE, "Self | Refusal", kmb_history_advance,
     "Add all that happens in a race's `advance`."},
    {"begin", RECORDED_MOVE, "Self | Refusal", kmb_history_begin, "Add a race's `begin`."},
#endif
    {"to_text", "", "str", record_text, "The start's save, and then a move a line."},
    {0},
};

const kmb_class kmb_history_class = {
    .name = "Record",
    .doc = "The history of a game, party, race, nonogram or Tsunagi game. Its length is the number "
           "of its moves. Each move gives a new record, which shares the old one's history.",
    .constructor = {"Record", "start: Any", "Self", record_new, NULL},
    .statics = record_statics,
    .methods = record_methods,
    .fields = record_fields,
    .text = record_text,
    .length = record_length,
    .truth = record_truth,
    .keeps_chain = true,
};
