/* Race. */
#include "api/crossword/race.h"

#include "api/crossword/party.h"
#include "kumimoji/computer.h"

static kmb_value race_value(kmb_call *call, const km_race *race) {
    return kmb_position_value(call, &kmb_race_class, race);
}

static km_race *own_race(const kmb_call *call, km_race *race) {
    return kmb_own_position(call, race);
}

static kmb_value race_new(kmb_call *call) {
    kmb_seating seating;
    km_race race;
    KMB_TRY(kmb_arg_seating(call, &seating));
    KMB_TRY(km_race_start(&call->context, &seating.deal, seating.seat, seating.count, &race));
    return race_value(call, &race);
}

static km_code pass_ticks(kmb_call *call, km_race *race, int64_t ticks, bool until_free) {
    kmb_begin_long_call(call);
    km_code code = km_race_advance(&call->context, race, ticks, until_free);
    kmb_end_long_call(call);
    return code;
}

km_code kmb_drive_clock(kmb_call *call, const kmb_class *type, void *race) {
    (void)type;
    int64_t ticks = 0;
    bool until_free = false;
    KM_TRY(kmb_arg_integer(call, 0, &ticks));
    KM_TRY(kmb_arg_boolean(call, 1, &until_free));
    return pass_ticks(call, race, ticks, until_free);
}

km_code kmb_drive_race_to_end(kmb_call *call, const kmb_class *type, void *race) {
    int last = 0, now = type->play->game->ticks(race);
    KM_TRY(kmb_arg_int(call, kmb_parameter_index(call->signature, km_span_of("max_ticks")), &last));
    if (last < 0 || last > KM_MAX_TICKS)
        return KM_FAIL(&call->context, KM_OUT_OF_RANGE, "max_ticks must be from 0 to %d, not %d",
                       KM_MAX_TICKS, last);
    return pass_ticks(call, race, last > now ? last - now : 0, false);
}

km_code kmb_drive_paid_move(kmb_call *call, const kmb_class *type, void *race) {
    kmb_move read;
    KM_TRY(kmb_arg_move(call, type->play, &read));
    return km_race_begin(&call->context, race, &read.move);
}

static kmb_value race_after(kmb_call *call, kmb_driver drive) {
    km_race race;
    KMB_TRY(drive(call, &kmb_race_class, own_race(call, &race)));
    return race_value(call, &race);
}

static kmb_value race_advance(kmb_call *call) {
    return race_after(call, kmb_drive_clock);
}

static kmb_value race_autoplay(kmb_call *call) {
    return race_after(call, kmb_drive_race_to_end);
}

static kmb_value race_begin(kmb_call *call) {
    return race_after(call, kmb_drive_paid_move);
}

static kmb_value race_cost(kmb_call *call) {
    km_race race;
    kmb_move read;
    int cost = 0;
    KMB_TRY(kmb_arg_move(call, kmb_race_class.play, &read));
    KMB_TRY(km_race_cost(&call->context, own_race(call, &race), &read.move, &cost));
    return kmb_integer(call, cost);
}

static kmb_value race_shuffled(kmb_call *call) {
    km_shuffle shuffle;
    km_race race;
    KMB_TRY(kmb_arg_shuffle(call, 0, &shuffle));
    km_race_shuffle(own_race(call, &race), shuffle);
    return race_value(call, &race);
}

static kmb_value race_ticks(kmb_call *call) {
    km_race race;
    return kmb_integer(call, own_race(call, &race)->ticks);
}

static kmb_value race_free_seats(kmb_call *call) {
    km_race race;
    return kmb_seat_list(call, km_race_free_seats(own_race(call, &race)));
}

static kmb_value race_from_json(kmb_call *call) {
    return kmb_from_json(call, &kmb_race_class);
}

kmb_value kmb_race_moves(kmb_call *call) {
    return kmb_move_names(call, &km_race_descriptor);
}

KMB_DEFINE_LENDER(lend_race_room, km_race)

static kmb_play race_play = {.game = &km_race_descriptor, .lend_room = lend_race_room};

static const kmb_field race_fields[] = {
    KMB_DEALT_FIELDS,
    {"seed", "int | None", kmb_game_seed, "The seed, or none for a bag of one's own."},
    {"ticks", "int", race_ticks, "The ticks that have passed."},
    {"players", "tuple[Player, ...]", kmb_party_players, "Each seat's player."},
    {"left", "int", kmb_game_left, "How many tiles are in the bag."},
    {"unseen", "tuple[str, ...]", kmb_game_unseen, "Those tiles, sorted."},
    {"free_seats", "tuple[int, ...]", race_free_seats,
     "The seats still in with no computer and no move under way, in this tick's order."},
    {"over", "bool", kmb_is_over, "Whether a seat has finished, or all have resigned."},
    {"winners", "tuple[int, ...]", kmb_party_winners, "The seat that finished, if one has."},
    {0},
};

static const kmb_method race_statics[] = {
    {"from_json", "text: Document, *, lexicon: LexiconLike | None = None", "Race | Refusal",
     race_from_json,
     "The race in a save. A given lexicon must be the save's, and a custom one must be given."},
    {0},
};

static const kmb_method race_methods[] = {
    KMB_MOVE_ROWS(KMB_SEATS_MOVE),
    {"cost", KMB_SEATS_MOVE, "int | Refusal", race_cost,
     "The ticks that the move takes a computer or a bot, at a pace of 1."},
    {"begin", KMB_SEATS_MOVE, "Self | Refusal", race_begin,
     "Have a free seat pay for a move, as a bot does: it lands once its ticks have passed."},
    {"advance", KMB_ADVANCE, "Self | Refusal", race_advance,
     "Pass that many ticks, in which computers play and moves land. With `until_free`, stop once "
     "one of `free_seats` has something new to decide on."},
    {"autoplay", "*, " KMB_MAX_TICKS, "Self | Refusal", race_autoplay,
     "Advance until the race is over, or `ticks` reaches `max_ticks`."},
    KMB_SEEN_BY_METHOD,
    {"shuffled", KMB_SHUFFLE, "Self | Refusal", race_shuffled,
     "The race with the bag in a fresh order, and no seed."},
    {"to_json", "", "str", kmb_as_json, "The saved race. It shows every tile, so keep it hidden."},
    {"to_svg", "*, locale: str = 'en'", "str", kmb_as_svg, "The race as a picture."},
    {"to_text", "*, locale: str = 'en'", "str", kmb_as_text, "The race as text for people."},
    {0},
};

const kmb_class kmb_race_class = {
    .name = "Race",
    .doc = "One to eight seats that share a bag and all move at once. Each move gives a new race.",
    .constructor = {"Race", "deal: Deal, seats: Iterable[Seat]", "Self | Refusal", race_new, NULL},
    .statics = race_statics,
    .methods = race_methods,
    .play = &race_play,
    .fields = race_fields,
    .text = kmb_as_text,
};
