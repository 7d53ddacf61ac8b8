/* Who is in a party: names, starting, joining and leaving. */
#include "crossword/rules/seats.h"

#include "base/random.h"
#include "base/scan.h"
#include "base/utf8.h"
#include "crossword/rules/supply.h"
#include "port/bits.h"

const char *const km_strength_names[] = {"easy", "classic", "expert", NULL};

km_code km_person_seat(km_context *context, km_span name, km_seat *seat) {
    km_code code = km_check_text(context, name);
    if (code != KM_OK) return KM_WRAP(context, code, "the name");
    km_writer out = {seat->name, sizeof seat->name, 0};
    km_span rest = km_trim(name);
    for (int units = 0; rest.size;) {
        uint32_t point = km_utf8_next(&rest);
        if (km_is_space(point) && seat->name[out.size - 1] == ' ') continue;
        units += km_utf16_units(point);
        if (units > KM_MAX_NAME) break;
        km_write_utf8(&out, km_is_space(point) ? ' ' : point);
    }
    seat->pace = 1;
    seat->strength = KM_PERSON;
    seat->tier = KM_NO_TIER;
    seat->name_size = (uint8_t)out.size;
    return KM_OK;
}

km_seat km_computer_seat(km_strength strength, km_tier tier) {
    return (km_seat){.pace = 1, .strength = (uint8_t)strength, .tier = (uint8_t)tier};
}

km_code km_seat_set_pace(km_context *context, km_seat *seat, int pace) {
    if (pace < 1 || pace > KM_MAX_PACE)
        return KM_FAIL(context, KM_OUT_OF_RANGE, "pace must be from 1 to %d, not %d", KM_MAX_PACE,
                       pace);
    seat->pace = (uint16_t)pace;
    return KM_OK;
}

static void number_seat(km_seat *seat, const char *title, int number) {
    km_writer out = {seat->name, sizeof seat->name, 0};
    km_write(&out, title);
    km_write_integer(&out, number);
    seat->name_size = (uint8_t)out.size;
}

km_seat km_party_shown_seat(const km_party *party, int seat) {
    km_seat shown = km_party_seat(party, seat);
    if (shown.name_size == 0) number_seat(&shown, "Player ", seat + 1);
    return shown;
}

static bool name_is_taken(const km_party *party, const km_seat *newcomer) {
    for (int seat = 0; seat < party->standing.seat_count; seat++) {
        km_seat shown = km_party_shown_seat(party, seat);
        if (shown.name_size == newcomer->name_size &&
            memcmp(shown.name, newcomer->name, shown.name_size) == 0)
            return true;
    }
    return false;
}

static void give_free_name(const km_party *party, km_seat *seat, const char *title, int preferred) {
    number_seat(seat, title, preferred);
    for (int number = 1; name_is_taken(party, seat); number++) number_seat(seat, title, number);
}

static void seat_player(km_party *party, const km_seat *seat) {
    km_player player;
    player.seat = *seat;
    player.hand.count = 0;
    if (seat->strength != KM_PERSON) give_free_name(party, &player.seat, "Computer ", 1);
    km_grid_clear(&player.grid, party->game.settings.lexicon);
    km_supply_deal(&party->game.supply, &player.hand, party->game.settings.hand_size);
    km_party_set_player(party, party->standing.seat_count, &player);
}

km_code km_check_seat_count(km_context *context, int count) {
    if (count >= KM_MIN_SEATS && count <= KM_MAX_SEATS) return KM_OK;
    return KM_FAIL(context, KM_SEAT_COUNT, "a party has %d to %d seats, not %d%s", KM_MIN_SEATS,
                   KM_MAX_SEATS, count, count > KM_MAX_SEATS ? " or more" : "");
}

int km_max_seats(const km_settings *settings) {
    int seats = km_min(km_settings_tiles(settings) / (settings->hand_size + 1), KM_MAX_SEATS);
    return seats < KM_MIN_SEATS ? 0 : seats;
}

km_code km_settings_for_seats(km_context *context, km_settings *settings, int seats) {
    KM_TRY(km_check_seat_count(context, seats));
    km_settings tried = *settings;
    km_sizes sizes = {tried.hand_size, tried.tiles, tried.wilds, tried.tiles > 0, tried.has_wilds};
    if (sizes.has_tiles && km_max_seats(settings) < seats)
        return KM_FAIL(context, KM_BAD_SETTINGS,
                       "%d seats with hands of %d need %d tiles, and these settings give %d", seats,
                       tried.hand_size, seats * (tried.hand_size + 1), tried.tiles);
    for (int length = KM_LENGTH_SHORT;
         km_max_seats(&tried) < seats || km_settings_resize(NULL, &tried, sizes) != KM_OK;
         length++) {
        if (length > KM_LENGTH_FULL)
            return KM_FAIL(context, KM_BAD_SETTINGS,
                           "no length of this set holds %d seats with hands of %d", seats,
                           tried.hand_size);
        tried.length = (uint8_t)length;
    }
    *settings = tried;
    return KM_OK;
}

/* Several seats need enough for one draw too. */
km_code km_party_deal(km_context *context, const km_deal *deal, const km_seat *seats, int count,
                      km_party *party) {
    int needed = count * (deal->settings.hand_size + (count > 1));
    if (deal->bag.count < needed)
        return KM_FAIL(context, KM_BAD_SETTINGS,
                       "%d seats need a bag of %d tiles, and this one has %d; %s", count, needed,
                       deal->bag.count,
                       deal->settings.tiles ? "give more tiles"
                                            : "Settings.for_seats gives a length that holds them");
    km_game_start(deal, &party->game);
    party->game.supply.taken = 0;
    km_party_clear(party);
    for (int seat = 0; seat < count; seat++) seat_player(party, &seats[seat]);
    party->standing.dealt = (uint8_t)count;
    return KM_OK;
}

/* A party has no clock, and so saves no pace. */
static km_seat unhurried(km_seat seat) {
    seat.pace = 1;
    return seat;
}

km_code km_party_start(km_context *context, const km_deal *deal, const km_seat *seats, int count,
                       bool hints, km_party *party) {
    km_seat seated[KM_MAX_SEATS];
    KM_TRY(km_check_seat_count(context, count));
    for (int seat = 0; seat < count; seat++) seated[seat] = unhurried(seats[seat]);
    KM_TRY(km_party_deal(context, deal, seated, count, party));
    party->standing.hints = hints;
    km_party_set_mover(party, 0);
    return KM_OK;
}

km_code km_party_join(km_context *context, km_party *party, const km_seat *seat) {
    const km_standing *standing = &party->standing;
    int left = km_game_left(&party->game), hand_size = party->game.settings.hand_size;
    if (standing->seat_count == KM_MAX_SEATS)
        return KM_FAIL(context, KM_FULL, "all %d seats are taken", KM_MAX_SEATS);
    if (standing->last_round)
        return KM_FAIL(context, KM_LAST_ROUND, "nobody can join in the last round");
    if (left < hand_size)
        return KM_FAIL(context, KM_BAG, "a newcomer takes %d from the bag, which has %d left",
                       hand_size, left);
    km_seat named = unhurried(*seat);
    if (named.name_size == 0) give_free_name(party, &named, "Player ", standing->seat_count + 1);
    seat_player(party, &named);
    return KM_OK;
}

static km_code check_leaver(km_context *context, const km_party *party, int seat) {
    const km_standing *standing = &party->standing;
    int number = km_ordinal(context, seat), people = 0;
    KM_TRY(km_check_seat_as(context, KM_OVER, standing, seat));
    if (km_seats_have(&standing->out, seat))
        return KM_FAIL(context, KM_OUT,
                       "the seat at position %d has gone out, and stays to the end", number);
    for (int other = 0; other < standing->seat_count; other++)
        people += km_party_seat(party, other).strength == KM_PERSON;
    if (standing->seat_count == 1 ||
        (people == 1 && km_party_seat(party, seat).strength == KM_PERSON))
        return KM_FAIL(context, KM_LAST_PERSON,
                       "the seat at position %d is the last %s, and cannot leave", number,
                       standing->seat_count == 1 ? "one" : "person's");
    return KM_OK;
}

static void fix_shown_names(km_party *party) {
    km_player player;
    for (int seat = 0; seat < party->standing.seat_count; seat++) {
        km_party_player(party, seat, &player);
        player.seat = km_party_shown_seat(party, seat);
        km_party_set_player(party, seat, &player);
    }
}

/* FROZEN: a saved party must go on to the same bag when a seat leaves, as in the original. */
static km_tiles shuffled_pot(const km_party *party, int leaver) {
    const km_game *game = &party->game;
    km_tiles pot = km_supply_rest(&game->supply);
    km_player player;
    km_party_player(party, leaver, &player);
    km_add_holdings(&pot, &player.hand, &player.grid);
    for (int i = km_game_left(game); i < pot.count; i++)
        if (km_tile_is_wild(pot.tile[i])) pot.tile[i] = KM_BLANK;
    km_random random = {game->seed ^ (party->standing.turns + 1) * 0x9E3779B1U ^
                            (game->supply.taken + 1U) * 0x85EBCA6BU,
                        0};
    KM_SHUFFLE(&random, km_tile, pot.tile, pot.count);
    return pot;
}

static void renumber_without(km_standing *standing, int seat) {
    km_seats_drop(&standing->out, seat, true);
    km_seats_drop(&standing->resigned, seat, true);
    km_seats_drop(&standing->resign_run, seat, true);
    km_seats_drop(&standing->last_turns, seat, true);
    if (standing->passed_by == seat) standing->passed_by = KM_NO_SEAT;
    if (standing->passed_by != KM_NO_SEAT && standing->passed_by > seat) standing->passed_by--;
}

/* `vacated` is where the leaver sat, which the seat after theirs has now moved up to. */
static int mover_after_leaver(km_standing *standing, int vacated) {
    if (!standing->last_round) return km_still_in(standing, vacated).seat[0];
    if (standing->last_turns.count) return standing->last_turns.seat[0];
    standing->ending = KM_ENDED_OUT;
    return standing->out.seat[0];
}

km_code km_party_leave(km_context *context, km_party *party, int seat) {
    KM_TRY(check_leaver(context, party, seat));
    km_standing *standing = &party->standing;
    km_tiles pot = shuffled_pot(party, seat);
    int mover = standing->turn;
    km_party_set_mover(party, KM_NO_SEAT);
    fix_shown_names(party);
    km_party_remove_player(party, seat);
    renumber_without(standing, seat);
    km_party_restock(party, &pot, &(km_tiles){0});
    km_count_turn(standing);
    km_party_set_mover(party,
                       mover == seat ? mover_after_leaver(standing, seat) : mover - (mover > seat));
    if (mover == seat) km_party_begin_turn(party);
    if (!standing->last_round && standing->resigned.count == standing->seat_count) {
        standing->ending = KM_ENDED_TIED;
        if (standing->resign_run.count == 0) standing->resign_run = standing->resigned;
    }
    return KM_OK;
}
