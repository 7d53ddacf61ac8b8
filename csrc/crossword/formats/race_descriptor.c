/* The descriptors of a race, and of a seat's view. */
#include "crossword/formats/descriptor.h"

#include "crossword/formats/move_table.h"
#include "crossword/rules/plans.h"
#include "kumimoji/formats.h"

static km_code apply_to_race(km_context *context, void *race, const km_move *move) {
    return km_race_apply(context, race, move);
}

/* A race begins with its party, and a view with its race. */
static km_status status_of_race(const void *race) {
    const km_party *party = race;
    if (party->standing.ending == KM_NOT_ENDED) return KM_PLAYING;
    return km_party_winners(party).count ? KM_WON : KM_LOST;
}

static int32_t ticks_of_race(const void *race) {
    return ((const km_race *)race)->ticks;
}

static uint8_t *pack_race(uint8_t *out, const void *race) {
    return km_race_pack(out, race);
}

static void unpack_race(const uint8_t *in, const km_lexicon *lexicon, void *race) {
    km_race_unpack(in, lexicon, race);
}

static size_t packed_size_of_race(const void *race) {
    return km_race_packed_size(race);
}

static km_code load_race(km_context *context, km_span bytes, const km_lexicon *lexicon,
                         void *race) {
    return km_race_from_json(context, bytes, lexicon, race);
}

static void save_race(km_writer *out, const void *race, km_display display) {
    (void)display;
    km_race_to_json(out, race);
}

static void print_race(km_writer *out, const void *race, km_display display) {
    km_race_to_text(out, race, display.locale);
}

static void picture_race(km_writer *out, const void *race, km_display display) {
    km_party_to_svg(out, &((const km_race *)race)->party, display.locale);
}

const km_descriptor km_race_descriptor = {
    KM_WORD_GAME_MOVES(KM_FINISH + 1),
    .omitted = 1U << KM_END_TURN | 1U << KM_JOIN | 1U << KM_LEAVE,
    .saved_as = KM_RACE_SAVE,
    .apply = apply_to_race,
    .status = status_of_race,
    .ticks = ticks_of_race,
    .pack = pack_race,
    .unpack = unpack_race,
    .packed_size = packed_size_of_race,
    .lexicon = km_lexicon_of_party,
    .from_json = load_race,
    .to_json = save_race,
    .to_text = print_race,
    .to_svg = picture_race,
};

static km_code apply_to_view(km_context *context, void *view, const km_move *move) {
    return km_view_apply(context, view, move);
}

static km_code check_in_view(km_context *context, void *view, const km_move *move) {
    return km_view_check(context, view, move);
}

static uint8_t *pack_view(uint8_t *out, const void *position) {
    const km_seat_view *view = position;
    out = km_race_pack(out, &view->race);
    *out++ = view->is_race;
    *out++ = view->seat;
    return out;
}

static void unpack_view(const uint8_t *in, const km_lexicon *lexicon, void *position) {
    km_seat_view *view = position;
    in = km_race_unpack(in, lexicon, &view->race);
    view->is_race = in[0];
    view->seat = in[1];
}

static km_code load_view(km_context *context, km_span bytes, const km_lexicon *lexicon,
                         void *view) {
    return km_view_from_json(context, bytes, lexicon, view);
}

static void save_view(km_writer *out, const void *view, km_display display) {
    (void)display;
    km_view_to_json(out, view);
}

static void print_view(km_writer *out, const void *view, km_display display) {
    km_view_to_text(out, view, display.locale);
}

const km_descriptor km_view_descriptor = {
    KM_WORD_GAME_MOVES(KM_FINISH + 1),
    .omitted = 1U << KM_JOIN | 1U << KM_LEAVE,
    .saved_as = KM_VIEW_SAVE,
    .apply = apply_to_view,
    .check = check_in_view,
    .status = status_of_race,
    .pack = pack_view,
    .unpack = unpack_view,
    .lexicon = km_lexicon_of_party,
    .from_json = load_view,
    .to_json = save_view,
    .to_text = print_view,
};
