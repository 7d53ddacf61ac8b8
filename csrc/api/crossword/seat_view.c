/* SeatView. */
#include "api/crossword/party.h"
#include "kumimoji/race.h"

static km_seat_view *own_view(const kmb_call *call, km_seat_view *view) {
    return kmb_own_position(call, view);
}

static const km_player *own_player(const kmb_call *call, km_player *player) {
    km_seat_view view;
    own_view(call, &view);
    km_party_player(&view.race.party, view.seat, player);
    return player;
}

static kmb_value seen_seat(kmb_call *call) {
    km_seat_view view;
    return kmb_ordinal(call, own_view(call, &view)->seat);
}

static kmb_value seen_hand(kmb_call *call) {
    km_player player;
    own_player(call, &player);
    return kmb_tiles(call, call->self->lexicon, player.hand.tile, player.hand.count);
}

static kmb_value seen_grid(kmb_call *call) {
    km_player player;
    return kmb_grid(call, &own_player(call, &player)->grid);
}

static kmb_value seen_verdict(kmb_call *call) {
    km_player player;
    km_settings settings;
    km_settings_unpack(call->self->data, call->self->lexicon, &settings);
    return kmb_verdict(call, &own_player(call, &player)->grid, settings.diagonals);
}

static kmb_value seen_unseen(kmb_call *call) {
    km_seat_view view;
    km_tiles unseen = km_view_unseen(own_view(call, &view));
    return kmb_tiles(call, call->self->lexicon, unseen.tile, unseen.count);
}

static kmb_value seen_players(kmb_call *call) {
    return kmb_players(call, &kmb_seen_player_record);
}

static kmb_value seen_turn(kmb_call *call) {
    km_seat_view view;
    own_view(call, &view);
    return kmb_ordinal(call, view.is_race ? -1 : view.race.party.standing.turn);
}

static kmb_value seen_ticks(kmb_call *call) {
    km_seat_view view;
    return own_view(call, &view)->is_race ? kmb_integer(call, view.race.ticks) : kmb_none(call);
}

static kmb_value seen_game(kmb_call *call) {
    km_seat_view view;
    km_game game;
    km_view_game(own_view(call, &view), &game);
    return kmb_game(call, &game);
}

static kmb_value seen_guess(kmb_call *call) {
    km_shuffle shuffle;
    km_seat_view view;
    KMB_TRY(kmb_arg_shuffle(call, 0, &shuffle));
    km_view_guess(own_view(call, &view), shuffle);
    return kmb_position_value(call, view.is_race ? &kmb_race_class : &kmb_party_class, &view.race);
}

static kmb_value seen_from_json(kmb_call *call) {
    return kmb_from_json(call, &kmb_seat_view_class);
}

KMB_DEFINE_LENDER(lend_view_room, km_seat_view)

static kmb_play seen_play = {.game = &km_view_descriptor, .lend_room = lend_view_room};

static const kmb_field seen_fields[] = {
    KMB_DEALT_FIELDS,
    {"seat", "int", seen_seat, "Whose view it is."},
    {"hand", "tuple[str, ...]", seen_hand, "Its tiles in hand, in order."},
    {"grid", "Grid", seen_grid, "Its table."},
    {"verdict", "Verdict", seen_verdict, "What the judge says of that table."},
    {"left", "int", kmb_game_left, "How many tiles are in the bag."},
    {"unseen", "tuple[str, ...]", seen_unseen, "The bag and the rivals' hands together, sorted."},
    {"returned", "tuple[str, ...]", kmb_game_returned,
     "A party's traded tiles that are still to come, in order. A race hides them."},
    {"players", "tuple[SeenPlayer, ...]", seen_players, "Each seat's table and count of tiles."},
    {"turn", "int | None", seen_turn, "A party's mover; none in a race."},
    {"ticks", "int | None", seen_ticks, "A race's clock; none in a party."},
    {"over", "bool", kmb_is_over, "Whether the game has ended."},
    {"winners", "tuple[int, ...]", kmb_party_winners, "The seats that won."},
    {"game", "Game", seen_game,
     "Its tiles as a game alone, to think with. The tiles to come are some of `unseen`."},
    {0},
};

static const kmb_method seen_statics[] = {
    {"from_json", "text: Document, *, lexicon: LexiconLike | None = None", "SeatView | Refusal",
     seen_from_json, "The view in that text. A custom lexicon must be given."},
    {0},
};

static const kmb_method seen_methods[] = {
    KMB_MOVES_AS_DATA("RaceMoveName | PartyMoveName"),
    {"guess", KMB_SHUFFLE, "Party | Race | Refusal", seen_guess,
     "A whole position that agrees with the view, with the hidden tiles dealt at random."},
    {"to_json", "", "str", kmb_as_json, "The view as text that is safe to send to its seat."},
    {"to_text", "*, locale: str = 'en'", "str", kmb_as_text, "The view as text for people."},
    {0},
};

const kmb_class kmb_seat_view_class = {
    .name = "SeatView",
    .doc = "A party or a race as one seat sees it. A move is the seat's own, and gives a new view; "
           "`draw` and `trade` are refused as `hidden`, though `can` answers for them.",
    .statics = seen_statics,
    .methods = seen_methods,
    .play = &seen_play,
    .fields = seen_fields,
    .text = kmb_as_text,
};
