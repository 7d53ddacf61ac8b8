/* Party. */
#include "api/crossword/party.h"
#include "api/crossword/computer.h"

const kmb_record kmb_player_record = {
    .name = "Player",
    .doc = "One seat of a party or a race.",
    .fields = (const kmb_member[]){{"name", "str", "As it is shown."},
                                   {"hand", "tuple[str, ...]", NULL},
                                   {"grid", "Grid", NULL},
                                   {"computer", "bool", NULL},
                                   {"resigned", "bool", NULL},
                                   {"out", "bool", NULL},
                                   {"strength", "Strength | None", "None for a person."},
                                   {0}},
};

const kmb_record kmb_seen_player_record = {
    .name = "SeenPlayer",
    .doc = "One seat, as everyone at the table sees it.",
    .fields = (const kmb_member[]){{"name", "str", "As it is shown."},
                                   {"hand_count", "int", "How many tiles it has in hand."},
                                   {"grid", "Grid", NULL},
                                   {"computer", "bool", NULL},
                                   {"resigned", "bool", NULL},
                                   {"out", "bool", NULL},
                                   {"strength", "Strength | None", "None for a person."},
                                   {0}},
};

/* The walk ends at one seat too many, which the start then refuses. */
static km_code add_listed_seat(kmb_call *call, kmb_value key, kmb_value item, void *state) {
    (void)key;
    kmb_seating *seating = state;
    if (++seating->count > KM_MAX_SEATS) return KM_SEAT_COUNT;
    return kmb_part_seat(call, 1, item, &seating->seat[seating->count - 1]);
}

km_code kmb_arg_seating(kmb_call *call, kmb_seating *seating) {
    const kmb_box *box = NULL;
    seating->count = 0;
    KM_TRY(kmb_arg_box(call, 0, &kmb_deal_class, &box));
    km_deal_unpack(box->data, box->lexicon, &seating->deal);
    km_code code = kmb_arg_each(call, 1, "a list of names and Computers", add_listed_seat, seating);
    return code == KM_SEAT_COUNT ? KM_OK : code;
}

static kmb_value party_new(kmb_call *call) {
    kmb_seating seating;
    bool hints = false;
    km_party party;
    KMB_TRY(kmb_arg_seating(call, &seating));
    KMB_TRY(kmb_arg_boolean(call, 2, &hints));
    KMB_TRY(
        km_party_start(&call->context, &seating.deal, seating.seat, seating.count, hints, &party));
    return kmb_party(call, &party);
}

static km_standing own_standing(const kmb_call *call) {
    km_party party;
    return kmb_own_party(call, &party)->standing;
}

static kmb_value party_hints(kmb_call *call) {
    return kmb_boolean(call, own_standing(call).hints);
}

static kmb_value party_turn(kmb_call *call) {
    return kmb_ordinal(call, own_standing(call).turn);
}

static kmb_value party_turns(kmb_call *call) {
    return kmb_integer(call, own_standing(call).turns);
}

static kmb_value party_ending(kmb_call *call) {
    int ending = own_standing(call).ending;
    return ending == KM_NOT_ENDED ? kmb_none(call) : kmb_string(call, km_ending_names[ending]);
}

static kmb_value party_last_round(kmb_call *call) {
    km_standing standing = own_standing(call);
    return kmb_boolean(call, standing.last_round && standing.ending == KM_NOT_ENDED);
}

static kmb_value party_traded(kmb_call *call) {
    return kmb_boolean(call, own_standing(call).traded);
}

static kmb_value party_passed_by(kmb_call *call) {
    int seat = own_standing(call).passed_by;
    return kmb_ordinal(call, seat == KM_NO_SEAT ? -1 : seat);
}

static kmb_value party_last_standing(kmb_call *call) {
    km_party party;
    return kmb_boolean(call, km_party_last_standing(kmb_own_party(call, &party)));
}

static kmb_value party_goes_out(kmb_call *call) {
    km_party party;
    return kmb_boolean(call, km_party_goes_out(kmb_own_party(call, &party)));
}

kmb_value kmb_seat_list(kmb_call *call, km_seats seats) {
    kmb_value list = kmb_new_list(call, seats.count);
    for (int i = 0; i < seats.count; i++)
        kmb_set_item(call, list, i, kmb_ordinal(call, seats.seat[i]));
    return list;
}

kmb_value kmb_party_winners(kmb_call *call) {
    km_party party;
    return kmb_seat_list(call, km_party_winners(kmb_own_party(call, &party)));
}

static kmb_value player_record(kmb_call *call, const kmb_record *record, const km_party *party,
                               int seat) {
    km_seat shown = km_party_shown_seat(party, seat);
    bool computer = shown.strength != KM_PERSON;
    km_player player;
    km_party_player(party, seat, &player);
    return KMB_RECORD(
        call, record, kmb_text(call, (km_span){shown.name, shown.name_size}),
        record == &kmb_player_record
            ? kmb_tiles(call, player.grid.lexicon, player.hand.tile, player.hand.count)
            : kmb_integer(call, player.hand.count),
        kmb_grid(call, &player.grid), kmb_boolean(call, computer),
        kmb_boolean(call, km_seats_have(&party->standing.resigned, seat)),
        kmb_boolean(call, km_seats_have(&party->standing.out, seat)),
        computer ? kmb_string(call, km_strength_names[shown.strength]) : kmb_none(call));
}

kmb_value kmb_players(kmb_call *call, const kmb_record *record) {
    km_party party;
    int count = kmb_own_party(call, &party)->standing.seat_count;
    kmb_value list = kmb_new_list(call, count);
    for (int seat = 0; seat < count; seat++)
        kmb_set_item(call, list, seat, player_record(call, record, &party, seat));
    return list;
}

kmb_value kmb_party_players(kmb_call *call) {
    return kmb_players(call, &kmb_player_record);
}

/* The position is unpacked where the view will lie, to spare the stack a second one. */
kmb_value kmb_seen_by(kmb_call *call) {
    km_seat_view view;
    int seat = 0;
    KMB_TRY(kmb_arg_ordinal(call, 0, &seat));
    kmb_own_position(call, &view.race);
    KMB_TRY(call->self->type->play->game->ticks
                ? km_race_seen_by(&call->context, &view.race, seat, &view)
                : km_party_seen_by(&call->context, &view.race.party, seat, &view));
    return kmb_position_value(call, &kmb_seat_view_class, &view);
}

static kmb_value party_game(kmb_call *call) {
    km_party party;
    km_game game;
    km_party_game(kmb_own_party(call, &party), &game);
    return kmb_game(call, &game);
}

static kmb_value party_shuffled(kmb_call *call) {
    km_shuffle shuffle;
    km_party party;
    KMB_TRY(kmb_arg_shuffle(call, 0, &shuffle));
    km_party_shuffle(kmb_own_party(call, &party), shuffle);
    return kmb_party(call, &party);
}

static kmb_value party_from_json(kmb_call *call) {
    return kmb_from_json(call, &kmb_party_class);
}

KMB_DEFINE_LENDER(lend_party_room, km_party)

static kmb_play party_play = {.game = &km_party_descriptor, .lend_room = lend_party_room};

static const kmb_field party_fields[] = {
    KMB_POSITION_FIELDS,
    {"hints", "bool", party_hints, "A flag for the front end, which is saved and changes no rule."},
    {"players", "tuple[Player, ...]", kmb_party_players, "Each seat's player."},
    {"turn", "int", party_turn, "The mover's seat."},
    {"turns", "int", party_turns, "A count that goes up when the turn passes or a seat leaves."},
    {"over", "bool", kmb_is_over, "Whether there is an ending."},
    {"ending", "Ending | None", party_ending, "out, standing or tied; or none."},
    {"winners", "tuple[int, ...]", kmb_party_winners,
     "The seats that won; empty until it is over."},
    {"last_round", "bool", party_last_round, "Whether the others are taking their last turns."},
    {"last_standing", "bool", party_last_standing,
     "Whether all but the mover resigned before the last round."},
    {"goes_out", "bool", party_goes_out, "Whether the mover would go out by ending the turn."},
    {"traded", "bool", party_traded, "Whether the mover has traded this turn."},
    {"passed_by", "int | None", party_passed_by, "The seat that last passed the turn, or none."},
    {"game", "Game", party_game,
     "The mover's position as a game alone with no seed, to think with."},
    {0},
};

static const kmb_method party_statics[] = {
    {"from_json", "text: Document, *, lexicon: LexiconLike | None = None", "Party | Refusal",
     party_from_json,
     "The party in a save. A given lexicon must be the save's, and a custom one must be given."},
    {0},
};

static const kmb_method party_methods[] = {
    KMB_MOVES_AS_DATA("PartyMoveName"),
    {"hint", "strength: Strength = 'expert', *, " KMB_VOCABULARY, "Step | None", kmb_party_hint,
     "Advice for the mover's own table, with no tactics against rivals; none once it is over."},
    {"plan_turn", "strength: Strength | None = None, *, " KMB_VOCABULARY,
     "tuple[Step, ...] | Refusal", kmb_party_plan_turn,
     "The steps of a computer's turn for the mover, each with the party after it."},
    {"planner", "strength: Strength | None = None, *, " KMB_VOCABULARY, "Planner | Refusal",
     kmb_party_planner, "The search of plan_turn, to run in slices."},
    KMB_SEEN_BY_METHOD,
    {"shuffled", KMB_SHUFFLE, "Self | Refusal", party_shuffled,
     "The party with the tiles to come in a fresh order, returned ones still last, and no seed."},
    {"computer_turn", KMB_COMPUTER_TURN, "Self | Refusal", kmb_party_computer_turn,
     "The party after a computer plays the mover's turn. With `fair`, it knows only the mover's "
     "view."},
    {"to_json", "", "str", kmb_as_json, "The saved party, which the original reads too."},
    {"autoplay", "strength: Strength | None = None, *, " KMB_VOCABULARY, "Self", kmb_party_autoplay,
     "The party when computers have played to the end: at the strength given, or else each seat's "
     "own, or classic for a person."},
    {"to_svg", "*, locale: str = 'en'", "str", kmb_as_svg, "The party as a picture."},
    {"to_text", "*, locale: str = 'en'", "str", kmb_as_text, "The party as text for people."},
    {0},
};

const kmb_class kmb_party_class = {
    .name = "Party",
    .doc =
        "Two to eight seats that share one bag. Each move is the mover's, and gives a new party.",
    .constructor = {"Party", "deal: Deal, seats: Iterable[Seat], *, hints: bool = False",
                    "Self | Refusal", party_new, NULL},
    .statics = party_statics,
    .methods = party_methods,
    .play = &party_play,
    .fields = party_fields,
    .text = kmb_as_text,
};
