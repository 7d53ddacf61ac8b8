#include "play/record.h"

#include "base/document.h"
#include "base/fields.h"
#include "base/memory.h"
#include "base/scan.h"
#include "base/utf8.h"

enum { LINES_BETWEEN_POSITIONS = 64 };

static int count_lines(km_span lines) {
    int count = 0;
    for (km_span line; km_take_line(&lines, &line);) count++;
    return count;
}

size_t km_events_size(km_span lines) {
    return sizeof(km_event) * (size_t)(lines.size ? count_lines(lines) : 1) + lines.size;
}

static km_hash_key digest_after(km_hash_key digest, km_span bytes) {
    km_hash_key other = {{digest.half[0] + 1, digest.half[1]}};
    return (km_hash_key){
        {km_siphash(digest, bytes.data, bytes.size), km_siphash(other, bytes.data, bytes.size)}};
}

const km_event *km_first_event(void *block, km_span position) {
    km_event *event = block;
    *event = (km_event){.jump = event,
                        .position = (const uint8_t *)position.data,
                        .digest = digest_after((km_hash_key){{0, 0}}, position)};
    return event;
}

/* Two jumps of one length make a longer one, as a carry does in Myers's skew-binary lists. */
static const km_event *jump_after(const km_event *parent) {
    const km_event *near = parent->jump, *far = near->jump;
    return parent->depth - near->depth == near->depth - far->depth ? far : parent;
}

const km_event *km_add_events(void *block, const km_event *parent, km_span lines,
                              const uint8_t *position) {
    km_event *event = block;
    char *text = memcpy(event + count_lines(lines), lines.data, lines.size);
    for (km_span rest = {text, lines.size}, line; km_take_line(&rest, &line); parent = event++) {
        bool is_kept = !rest.size && position;
        *event = (km_event){.parent = parent,
                            .jump = jump_after(parent),
                            .position = is_kept ? position : NULL,
                            .line = line,
                            .depth = parent->depth + 1,
                            .moves = parent->moves + (km_timing_of_line(line) <= KM_MADE),
                            .unsaved = is_kept ? 0 : parent->unsaved + 1,
                            .digest = digest_after(parent->digest, line)};
    }
    return parent;
}

bool km_event_wants_position(const km_event *parent, km_span lines) {
    return parent->unsaved + count_lines(lines) >= LINES_BETWEEN_POSITIONS;
}

const km_event *km_event_at(const km_event *event, int depth) {
    while (event->depth > depth) event = event->jump->depth >= depth ? event->jump : event->parent;
    return event;
}

const km_event *km_event_within(const km_event *event, int moves) {
    while (event->moves > moves) event = event->jump->moves > moves ? event->jump : event->parent;
    return event;
}

km_code km_replay_event(km_context *context, km_recorded_game of, const km_event *event,
                        void *position) {
    km_move move;
    KM_TRY(km_read_move(context, of.game, of.lexicon, event->line, &move, of.room));
    return of.game->apply(context, position, &move);
}

km_code km_position_at(km_context *context, km_recorded_game of, const km_event *event,
                       void *position) {
    int kept = event->depth - event->unsaved;
    of.game->unpack(km_event_at(event, kept)->position, of.lexicon, position);
    for (int depth = kept + 1; depth <= event->depth; depth++)
        KM_TRY(km_replay_event(context, of, km_event_at(event, depth), position));
    return KM_OK;
}

void km_write_move_line(km_writer *out, km_recorded_game of, const km_move *move) {
    km_write_move(out, of.game, of.lexicon, move);
    km_write_char(out, '\n');
}

void km_write_record(km_writer *out, km_recorded_game of, const km_event *last, void *position) {
    of.game->unpack(km_event_at(last, 0)->position, of.lexicon, position);
    of.game->to_json(out, position, (km_display){KM_LOCALE_EN, 0});
    km_write(out, "\n# A move a line. Positions in a hand, and seats, count from 0.\n");
    for (int depth = 1; depth <= last->depth; depth++) {
        km_write_span(out, km_event_at(last, depth)->line);
        km_write_char(out, '\n');
    }
}

static bool is_remark_line(km_span line) {
    line = km_trim(line);
    return !line.size || km_starts_with(line, '#');
}

km_code km_open_record(km_context *context, km_span text, km_record_text *record) {
    KM_TRY(km_check_document(context, text));
    km_span start = text, line;
    for (km_span rest = text; km_take_line(&rest, &line) && is_remark_line(line);) start = rest;
    km_span rest = start;
    bool is_json = km_json_take_value(&rest, &record->header);
    if (is_json && km_json_type_of(record->header) == KM_JSON_OBJECT) {
        record->rest = rest;
        record->line = km_line_number(text, text.size - rest.size) - 1;
        return KM_OK;
    }
    return KM_FAIL(context, KM_BAD_SAVE,
                   "line %d: a record begins with a save, which is a JSON object",
                   km_line_number(text, text.size - (is_json ? start : rest).size));
}

bool km_is_record_of(const km_record_text *record, const km_descriptor *game) {
    const char *const names[] = {game->saved_as, NULL};
    int found;
    if (!game->saved_as) return !km_has_field(record->header, "game");
    return km_field_choice(NULL, record->header, "game", names, &found) == KM_OK;
}

static km_code replay_line(km_context *context, km_recorded_game of, km_span line, void *position,
                           km_writer *out) {
    km_move move;
    KM_TRY(km_read_move(context, of.game, of.lexicon, line, &move, of.room));
    km_stamp_move(of.game, position, &move);
    km_code code = of.game->apply(context, position, &move);
    if (code != KM_OK) return KM_WRAP(context, code, "%s is refused", km_quote(km_trim(line)).text);
    km_write_move_line(out, of, &move);
    return KM_OK;
}

km_code km_replay_chunk(km_context *context, km_recorded_game of, km_record_text *record,
                        void *position, km_writer *out) {
    km_span line;
    for (int count = 0; count < LINES_BETWEEN_POSITIONS && out->size < KM_LONGEST_MOVE &&
                        km_take_line(&record->rest, &line);) {
        record->line++;
        if (is_remark_line(line)) continue;
        km_code code = replay_line(context, of, line, position, out);
        if (code != KM_OK)
            return KM_WRAP(context, code == KM_NO_MEMORY ? code : KM_BAD_RECORD, "line %d",
                           record->line);
        count++;
    }
    return km_check_stop(context);
}
