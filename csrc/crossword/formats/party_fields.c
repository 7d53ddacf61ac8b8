#include "crossword/formats/party_fields.h"

#include "base/utf8.h"
#include "crossword/rules/seats.h"
#include "kumimoji/formats.h"

void km_put_party_options(km_json_writer *json, const km_settings *settings) {
    km_json_put_string(json, "gameLength", km_span_of(km_length_names[settings->length]));
    km_put_language(json, settings->lexicon);
    km_json_put_boolean(json, "doubleSet", settings->double_set);
    km_json_put_boolean(json, "diagonals", settings->diagonals);
    km_put_later_settings(json, settings);
}

void km_put_seated_table(km_json_writer *json, const km_player *player) {
    km_json_open_string(json, "grid");
    km_grid_encode(json->out, &player->grid);
    km_json_close_string(json);
}

void km_put_seat_list(km_json_writer *json, const char *key, const km_seats *seats) {
    km_json_open(json, key, '[');
    for (int i = 0; i < seats->count; i++) km_json_put_integer(json, NULL, seats->seat[i]);
    km_json_close(json, ']');
}

void km_put_standing(km_json_writer *json, const km_party *party) {
    const km_standing *standing = &party->standing;
    km_json_put_integer(json, "turn", standing->turn);
    km_json_put_integer(json, "turns", standing->turns);
    km_put_seat_list(json, "out", &standing->out);
    standing->last_round ? km_put_seat_list(json, "lastTurns", &standing->last_turns)
                         : km_json_put_null(json, "lastTurns");
    km_put_seat_list(json, "resigned", &standing->resigned);
    km_put_seat_list(json, "resignRun", &standing->resign_run);
    standing->ending == KM_NOT_ENDED
        ? km_json_put_null(json, "ending")
        : km_json_put_string(json, "ending", km_span_of(km_ending_names[standing->ending]));
    km_put_codes(json, "startTable", party->game.settings.lexicon, party->start_table.tile,
                 party->start_table.count);
    km_json_put_boolean(json, "traded", standing->traded);
    standing->passed_by == KM_NO_SEAT ? km_json_put_null(json, "passedBy")
                                      : km_json_put_integer(json, "passedBy", standing->passed_by);
    if (standing->dealt != standing->seat_count)
        km_json_put_integer(json, "dealt", standing->dealt);
}

km_code km_read_seat_list(km_context *context, km_json root, const char *key, int seat_count,
                          km_seats *seats) {
    km_json list, item;
    KM_TRY(km_field(context, root, key, KM_JSON_ARRAY, &list));
    for (int seat; km_json_next_item(&list, &item); km_seats_add(seats, seat)) {
        KM_TRY(km_item_int(context, item, key, 0, seat_count - 1, &seat));
        if (km_seats_have(seats, seat))
            return KM_FAIL(context, KM_BAD_SAVE, "\"%s\" has seat %d twice", key, seat);
    }
    return KM_OK;
}

static km_code read_saved_standing(km_context *context, km_json root, km_standing *standing) {
    int seats = standing->seat_count, ending = KM_NOT_ENDED, passed_by = KM_NO_SEAT, dealt = seats;
    standing->last_round = !km_field_is_null(root, "lastTurns");
    KM_TRY(km_field_uint32(context, root, "turns", &standing->turns));
    KM_TRY(km_field_boolean(context, root, "traded", &standing->traded));
    KM_TRY(km_read_seat_list(context, root, "out", seats, &standing->out));
    KM_TRY(km_read_seat_list(context, root, "resigned", seats, &standing->resigned));
    KM_TRY(km_read_seat_list(context, root, "resignRun", seats, &standing->resign_run));
    if (standing->last_round)
        KM_TRY(km_read_seat_list(context, root, "lastTurns", seats, &standing->last_turns));
    if (!km_field_is_null(root, "ending"))
        KM_TRY(km_field_choice(context, root, "ending", km_ending_names, &ending));
    if (!km_field_is_null(root, "passedBy"))
        KM_TRY(km_field_int(context, root, "passedBy", 0, seats - 1, &passed_by));
    if (km_has_field(root, "dealt"))
        KM_TRY(km_field_int(context, root, "dealt", KM_MIN_SEATS, KM_MAX_SEATS, &dealt));
    standing->ending = (uint8_t)ending;
    standing->passed_by = (uint8_t)passed_by;
    /* A party of one was dealt for more, whether or not the save says so. */
    standing->dealt = (uint8_t)(dealt < KM_MIN_SEATS ? KM_MIN_SEATS : dealt);
    return KM_OK;
}

km_code km_read_standing(km_context *context, km_json root, km_party *party) {
    int turn;
    KM_TRY(read_saved_standing(context, root, &party->standing));
    KM_TRY(km_field_tiles(context, root, "startTable", party->game.settings.lexicon,
                          &party->start_table));
    KM_TRY(km_field_int(context, root, "turn", 0, party->standing.seat_count - 1, &turn));
    km_party_set_mover(party, turn);
    return km_check_standing(context, party);
}

static km_code read_saved_seat(km_context *context, km_json object, km_json ext, km_seat *seat) {
    km_span name;
    bool computer = false;
    int units = 0, strength = KM_CLASSIC;
    KM_TRY(km_field_string(context, object, "name", seat->name, sizeof seat->name, &name));
    seat->name_size = (uint8_t)name.size;
    while (name.size) units += km_utf16_units(km_utf8_next(&name));
    if (units > KM_MAX_NAME)
        return KM_FAIL(context, KM_BAD_SAVE, "\"name\" is longer than the limit of %d characters",
                       KM_MAX_NAME);
    KM_TRY(km_field_optional_boolean(context, object, "computer", &computer));
    if (km_has_field(ext, "strength"))
        KM_TRY(km_field_choice(context, ext, "strength", km_strength_names, &strength));
    seat->strength = (uint8_t)(computer ? strength : KM_PERSON);
    seat->tier = KM_NO_TIER;
    seat->pace = 1;
    return KM_OK;
}

km_code km_read_seated_table(km_context *context, km_json object, km_json ext, int format,
                             const km_lexicon *lexicon, km_player *player) {
    char buffer[KM_MAX_PROGRESS_TEXT];
    km_span code;
    KM_TRY(read_saved_seat(context, object, ext, &player->seat));
    if (player->seat.strength != KM_PERSON)
        KM_TRY(km_read_tier(context, object, format, &player->seat.tier));
    KM_TRY(km_field_string(context, object, "grid", buffer, sizeof buffer, &code));
    KM_TRY(km_within_field(context, "grid", km_grid_decode(context, lexicon, code, &player->grid)));
    return km_read_corner(context, ext, &player->grid);
}

km_code km_add_saved_player(km_context *context, km_party *party, const km_player *player,
                            int *held) {
    int tiles = player->hand.count + player->grid.count;
    if (party->standing.seat_count == KM_MAX_SEATS)
        return KM_FAIL(context, KM_BAD_SAVE, "there are more players than the limit of %d",
                       KM_MAX_SEATS);
    /* Left as the last one standing, such a player could neither move nor end the party. */
    if (tiles == 0) return KM_FAIL(context, KM_BAD_SAVE, "the player holds no tiles");
    *held += tiles;
    if (*held > KM_MAX_BAG)
        return KM_FAIL(context, KM_BAD_SAVE, "the players hold more tiles than the limit of %d",
                       KM_MAX_BAG);
    km_party_set_player(party, party->standing.seat_count, player);
    return KM_OK;
}
