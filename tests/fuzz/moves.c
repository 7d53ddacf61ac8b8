/* Move sequences in games, parties and races. */
#include "fuzz.h"

#include "crossword/formats/descriptor.h"
#include "crossword/rules/packed.h"
#include "kumimoji/computer.h"

/* Past the kinds of move come two more things to do. */
enum { BY_COMPUTER = KM_LEAVE + 1, SHUFFLE, ACTIONS, MOST_MOVES = 60 };

/* A move, with what it points to. */
typedef struct {
    km_move move;
    km_tiles word;
    km_grid grid;
    km_seat seat;
} whole_move;

/* Mostly near the table's corner; sometimes at the limit of its width or of the coordinates. */
static km_square take_square(km_span *input, const km_grid *grid) {
    int byte = take_byte(input);
    if (byte == 255) return (km_square){KM_MAX_COORDINATE, -KM_MAX_COORDINATE};
    if (byte >= 250) return (km_square){grid->top, grid->left + KM_MAX_SIDE + byte - 253};
    return (km_square){grid->top + byte / 16 - 2, grid->left + byte % 16 - 2};
}

static km_seat seat_of(int byte) {
    km_seat seat = km_computer_seat(byte & 2 ? KM_EASY : KM_CLASSIC, KM_NO_TIER);
    if (byte % 2 == 0)
        REQUIRE(km_person_seat(CONTEXT, km_span_of(byte & 2 ? "\"あ\\" : ""), &seat) == KM_OK);
    return seat;
}

static void take_move(km_span *input, const km_game *game, int kind, whole_move *whole) {
    int byte = take_byte(input), letters = km_lexicon_letter_count(game->settings.lexicon);
    km_move *move = &whole->move;
    *move = (km_move){.kind = (km_move_kind)kind, .word = &whole->word, .grid = &whole->grid};
    move->at = byte % 16 - 1;
    move->letter = byte & 128 ? KM_BLANK : (km_tile)(byte % letters);
    move->choice = byte & 64 ? KM_DOWN : KM_ACROSS;
    move->square = take_square(input, &game->grid);
    move->target = take_square(input, &game->grid);
    move->newcomer = &whole->seat;
    whole->seat = seat_of(byte);
    whole->word = game->hand;
    if (whole->word.count > byte % 8) whole->word.count = (uint16_t)(byte % 8);
    km_grid_copy(&whole->grid, &game->grid);
    accepted(km_grid_add(CONTEXT, &whole->grid, move->target, (km_tile)(byte % letters)));
}

static void play_game_move(km_span *input, km_game *game, bool searches) {
    int action = take_byte(input) % ACTIONS;
    whole_move whole;
    km_game before;
    km_step step;
    bool taken;
    if (action == SHUFFLE) {
        km_game_shuffle(game, (km_shuffle){.seed = (uint32_t)take_byte(input)});
    } else if (action > KM_ARRANGE) {
        if (!searches) return;
        accepted(km_game_take_hint(
            CONTEXT, game, (km_style){action % 2 ? KM_CLASSIC : KM_EASY, NULL}, &step, &taken));
    } else {
        take_move(input, game, action, &whole);
        km_game_copy(&before, game);
        if (!accepted(km_game_apply(CONTEXT, game, &whole.move)))
            REQUIRE(ALIKE(km_game_pack, game, &before));
    }
}

void play_party_move(km_span *input, km_party *party, bool searches) {
    int action = take_byte(input) % ACTIONS;
    whole_move whole;
    km_party before;
    if (action == SHUFFLE) {
        km_party_shuffle(party, (km_shuffle){.seed = (uint32_t)take_byte(input)});
    } else if (action == BY_COMPUTER) {
        if (!searches) return;
        int byte = take_byte(input);
        accepted(km_computer_turn(
            CONTEXT, party, (km_style){byte == 255 ? KM_EXPERT : (km_strength)(byte % 2), NULL}));
    } else {
        take_move(input, &party->game, action, &whole);
        km_party_copy(&before, party);
        if (!accepted(km_party_apply(CONTEXT, party, &whole.move)))
            REQUIRE(ALIKE(km_party_pack, party, &before));
    }
}

void play_race_move(km_span *input, km_race *race) {
    int action = take_byte(input) % (KM_FINISH + 4), byte = take_byte(input);
    whole_move whole;
    km_race before = *race;
    if (action > KM_FINISH) {
        accepted(km_race_advance(CONTEXT, race, byte % 4, byte & 4));
        return;
    }
    if (!km_has_move(&km_race_descriptor, action)) return;
    take_move(input, &race->party.game, action, &whole);
    whole.move.seat = byte % 4;
    if (!accepted((byte & 4 ? km_race_begin : km_race_apply)(CONTEXT, race, &whole.move)))
        REQUIRE(ALIKE(km_race_descriptor.pack, race, &before));
}

/* A save takes as long as hundreds of moves, and a whole game longer still. */
static bool is_one_in(size_t count, km_span input) {
    return input.size % count == 0;
}

static void play_game(km_span input, const km_deal *deal, bool searches) {
    km_game game;
    bool saves = searches || is_one_in(32, input);
    km_game_start(deal, &game);
    for (int i = 0; i < MOST_MOVES && input.size; i++) play_game_move(&input, &game, searches);
    if (saves) round_trip_game(&game);
}

static void play_party(km_span input, const km_deal *deal, int count, bool searches) {
    km_party party;
    km_seat seats[KM_MAX_SEATS];
    bool saves = searches || is_one_in(32, input), plays_out = searches && is_one_in(8, input);
    for (int i = 0; i < count; i++) seats[i] = seat_of(take_byte(&input));
    if (!accepted(km_party_start(CONTEXT, deal, seats, count, true, &party))) return;
    for (int i = 0; i < MOST_MOVES && input.size; i++) play_party_move(&input, &party, searches);
    if (saves) round_trip_party(&party);
    if (!plays_out) return;
    REQUIRE(km_party_autoplay(CONTEXT, &party, (km_style){KM_CLASSIC, NULL}) == KM_OK);
    REQUIRE(party.standing.ending != KM_NOT_ENDED);
}

/* A byte for the deal, one for the number of seats, one for each seat of a party, then moves. */
static void play(km_span input, bool searches) {
    km_deal deal;
    take_deal(&input, &deal);
    int count = take_byte(&input) % (KM_MAX_SEATS + 1);
    if (count < KM_MIN_SEATS)
        play_game(input, &deal, searches);
    else
        play_party(input, &deal, count, searches);
}

/* The rules alone, which are quick enough to be tried deeply. */
void fuzz_moves(km_span input) {
    play(input, false);
}

/* The same, with hints and computers' turns among the moves. */
void fuzz_computers(km_span input) {
    play(input, true);
}
