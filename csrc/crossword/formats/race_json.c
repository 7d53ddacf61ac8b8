/* A saved race, and a seat's view of a race or a party. They have the same settings and players. */
#include "kumimoji/formats.h"
#include "port/bits.h"

#include "base/document.h"
#include "base/scan.h"
#include "crossword/formats/move_table.h"
#include "crossword/formats/party_fields.h"
#include "crossword/rules/plans.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"
#include "crossword/rules/unseen.h"
#include "play/move_text.h"

enum { RACE_FORMAT = 1, ALL_HANDS = -1 };

static void put_table_settings(km_json_writer *json, const km_settings *settings) {
    km_json_open(json, "settings", '{');
    km_json_put_integer(json, "size", settings->hand_size);
    km_json_put_string(json, "level", km_span_of(km_level_names[settings->level]));
    km_put_party_options(json, settings);
    km_put_fingerprint(json, settings->lexicon);
    km_json_close(json, '}');
}

static void put_racer(km_json_writer *json, const km_player *player, bool shows_hand) {
    const km_seat *seat = &player->seat;
    km_json_put_string(json, "name", (km_span){seat->name, seat->name_size});
    if (seat->strength != KM_PERSON) {
        km_json_put_boolean(json, "computer", true);
        km_json_put_string(json, "strength", km_span_of(km_strength_names[seat->strength]));
        km_put_tier(json, seat->tier);
        km_json_put_integer(json, "pace", seat->pace);
    }
    if (shows_hand)
        km_put_codes(json, "hand", player->grid.lexicon, player->hand.tile, player->hand.count);
    else
        km_json_put_integer(json, "handCount", player->hand.count);
    km_put_seated_table(json, player);
    km_put_corner(json, &player->grid);
}

/* The text of a move that can be under way needs no escapes. */
static void put_plan(km_json_writer *json, const km_race *race, int seat) {
    int32_t due = km_plan_due(race, seat);
    if (due == KM_WAITS) km_json_put_boolean(json, "waiting", true);
    if (due < 0) return;
    km_move_room room;
    km_move move = km_planned_move(race, seat, &room);
    km_json_put_integer(json, "due", due);
    km_json_open_string(json, "move");
    km_write_move(json->out, &km_solo_moves, race->party.game.settings.lexicon, &move);
    km_json_close_string(json);
}

static void put_racers(km_json_writer *json, const km_race *race, int shown) {
    km_json_open(json, "players", '[');
    for (int seat = 0; seat < race->party.standing.seat_count; seat++) {
        km_player player;
        km_party_player(&race->party, seat, &player);
        km_json_open(json, NULL, '{');
        put_racer(json, &player, shown == ALL_HANDS || shown == seat);
        put_plan(json, race, seat);
        km_json_close(json, '}');
    }
    km_json_close(json, ']');
}

static void put_race_standing(km_json_writer *json, const km_race *race) {
    km_json_put_integer(json, "ticks", race->ticks);
    km_put_seat_list(json, "resigned", &race->party.standing.resigned);
    km_put_seat_list(json, "winners", &race->party.standing.out);
}

void km_race_to_json(km_writer *out, const km_race *race) {
    const km_game *game = &race->party.game;
    km_json_writer json = km_json_open_save(out, RACE_FORMAT, KM_RACE_SAVE);
    put_table_settings(&json, &game->settings);
    if (game->seeded) km_json_put_integer(&json, "seed", game->seed);
    km_json_open_string(&json, "luck");
    for (int shift = 60; shift >= 0; shift -= 4)
        km_write_char(out, "0123456789abcdef"[race->luck >> shift & 15]);
    km_json_close_string(&json);
    km_put_codes(&json, "bag", game->settings.lexicon, game->supply.tile, game->supply.count);
    put_race_standing(&json, race);
    put_racers(&json, race, ALL_HANDS);
    km_json_close_save(&json);
}

void km_view_to_json(km_writer *out, const km_seat_view *view) {
    const km_party *party = &view->race.party;
    const km_lexicon *lexicon = party->game.settings.lexicon;
    km_tiles hidden = km_hidden_tiles(party, view->seat), returned = km_game_returned(&party->game);
    km_json_writer json = km_json_open_save(out, RACE_FORMAT, KM_VIEW_SAVE);
    km_json_put_boolean(&json, "race", view->is_race);
    km_json_put_integer(&json, "seat", view->seat);
    put_table_settings(&json, &party->game.settings);
    km_put_codes(&json, "hidden", lexicon, hidden.tile, hidden.count);
    if (view->is_race) {
        put_race_standing(&json, &view->race);
    } else {
        km_put_codes(&json, "returned", lexicon, returned.tile, returned.count);
        km_json_put_boolean(&json, "hints", party->standing.hints);
        km_put_standing(&json, party);
    }
    put_racers(&json, &view->race, view->seat);
    km_json_close_save(&json);
}

typedef struct {
    const km_lexicon *lexicon;
    km_race *race;
    km_seat_view *view; /* NULL for a whole race */
    int shown;          /* the seat whose hand is written, or ALL_HANDS */
    km_tiles pool;      /* the tiles that no hand has taken yet */
    int held;
} race_reading;

static km_code open_race_save(km_context *context, km_span text, race_reading *reading,
                              km_json *root) {
    km_party *party = &reading->race->party;
    km_json settings;
    KM_TRY(km_parse_save(context, text, RACE_FORMAT, reading->view ? KM_VIEW_SAVE : KM_RACE_SAVE,
                         root));
    KM_TRY(km_field(context, *root, "settings", KM_JSON_OBJECT, &settings));
    KM_TRY(km_read_settings(context, settings, settings, KM_NEWEST_FORMAT, reading->lexicon,
                            &party->game.settings));
    KM_TRY(km_field_boolean(context, settings, "diagonals", &party->game.settings.diagonals));
    party->game.seeded = false;
    party->game.seed = 0;
    reading->race->luck = 0;
    reading->race->ticks = 0;
    km_party_clear(party);
    km_party_unload(party);
    km_clear_plans(reading->race);
    return km_field_tiles(context, *root, reading->view ? "hidden" : "bag",
                          party->game.settings.lexicon, &reading->pool);
}

static km_code read_racer(km_context *context, km_json object, race_reading *reading) {
    km_party *party = &reading->race->party;
    const km_lexicon *lexicon = party->game.settings.lexicon;
    km_player player;
    int number = 1;
    KM_TRY(km_read_seated_table(context, object, object, KM_NEWEST_FORMAT, lexicon, &player));
    if (player.seat.strength != KM_PERSON && (!reading->view || reading->view->is_race))
        KM_TRY(km_field_int(context, object, "pace", 1, KM_MAX_PACE, &number));
    player.seat.pace = (uint16_t)number;
    if (reading->shown == ALL_HANDS || reading->shown == party->standing.seat_count) {
        KM_TRY(km_field_tiles(context, object, "hand", lexicon, &player.hand));
    } else {
        KM_TRY(km_field_int(context, object, "handCount", 0, reading->pool.count, &number));
        for (player.hand.count = 0; number > 0; number--)
            km_hand_add(&player.hand, reading->pool.tile[--reading->pool.count]);
    }
    return km_add_saved_player(context, party, &player, &reading->held);
}

static km_code read_racers(km_context *context, km_json root, race_reading *reading,
                           const km_tiles *returned) {
    km_party *party = &reading->race->party;
    km_json list, item;
    KM_TRY(km_field(context, root, "players", KM_JSON_ARRAY, &list));
    for (int seat = 0; km_json_next_item(&list, &item); seat++)
        if (read_racer(context, item, reading) != KM_OK)
            return KM_WRAP(context, KM_BAD_SAVE, "seat %d", seat);
    if (party->standing.seat_count <= km_max(reading->shown, 0))
        return KM_FAIL(context, KM_BAD_SAVE, "\"players\" has too few");
    if (reading->held + reading->pool.count + returned->count > KM_MAX_BAG)
        return KM_FAIL(context, KM_BAD_SAVE, "there are more tiles than the limit of %d",
                       KM_MAX_BAG);
    if (reading->held < 2 * returned->count)
        return KM_FAIL(context, KM_BAD_SAVE,
                       "more tiles are returned than trades could have given");
    party->standing.dealt = party->standing.seat_count;
    km_party_restock(party, &reading->pool, returned);
    return KM_OK;
}

/* The last moves are made again, so that the rules vouch for them. */
static km_code read_race_standing(km_context *context, km_json root, km_race *race) {
    static const char *const keys[] = {"resigned", "winners"};
    int ticks;
    KM_TRY(km_field_int(context, root, "ticks", 0, KM_MAX_TICKS, &ticks));
    race->ticks = ticks;
    km_race_tidy_bag(&race->party);
    for (int won = 0; won < 2; won++) {
        km_seats seats = {0};
        KM_TRY(
            km_read_seat_list(context, root, keys[won], race->party.standing.seat_count, &seats));
        for (int i = 0; i < seats.count; i++) {
            km_move move = {.kind = won ? KM_FINISH : KM_RESIGN, .seat = seats.seat[i]};
            KM_TRY(km_within_field(context, keys[won], km_race_apply(context, race, &move)));
        }
    }
    return KM_OK;
}

/* Only a trade can have become illegal since it was begun. */
static km_code read_planned_move(km_context *context, km_json object, km_race *race, int seat) {
    char buffer[KM_MAX_PROGRESS_TEXT];
    km_span text;
    km_move move;
    km_move_room room;
    int due, cost = 1;
    KM_TRY(km_field_int(context, object, "due", 0, KM_MAX_TICKS + KM_MAX_BAG * KM_MAX_PACE, &due));
    KM_TRY(km_field_string(context, object, "move", buffer, sizeof buffer, &text));
    KM_TRY(km_read_move(context, &km_solo_moves, race->party.game.settings.lexicon, text, &move,
                        &room));
    move.seat = seat;
    if (move.kind != KM_TRADE) KM_TRY(km_race_cost(context, race, &move, &cost));
    if (cost == 0)
        return KM_FAIL(context, KM_BAD_SAVE, "a move that costs nothing is never under way");
    km_set_plan(race, seat, due, &move);
    return KM_OK;
}

static km_code read_plan(km_context *context, km_json object, km_race *race, int seat) {
    const km_standing *standing = &race->party.standing;
    bool is_waiting = false, has_move = km_has_field(object, "move");
    KM_TRY(km_field_optional_boolean(context, object, "waiting", &is_waiting));
    if (!is_waiting && !has_move) return KM_OK;
    if (standing->ending != KM_NOT_ENDED || km_seats_have(&standing->resigned, seat))
        return KM_FAIL(context, KM_BAD_SAVE, "it is no longer in the race, so it can have no plan");
    if (!has_move && km_party_seat(&race->party, seat).strength == KM_PERSON)
        return KM_FAIL(context, KM_BAD_SAVE, "only a computer waits");
    km_set_plan(race, seat, KM_WAITS, NULL);
    return has_move ? read_planned_move(context, object, race, seat) : KM_OK;
}

static km_code read_luck(km_context *context, km_json root, uint64_t *luck) {
    char buffer[16];
    km_span digits;
    uint32_t high, low;
    KM_TRY(km_field_string(context, root, "luck", buffer, sizeof buffer, &digits));
    if (!km_take_hex(&digits, 8, &high) || !km_take_hex(&digits, 8, &low))
        return KM_FAIL(context, KM_BAD_SAVE, "\"luck\" must be 16 hexadecimal digits");
    *luck = (uint64_t)high << 32 | low;
    return KM_OK;
}

static km_code read_saved_race(km_context *context, km_span text, void *state) {
    race_reading *reading = state;
    km_race *race = reading->race;
    km_json root, item;
    KM_TRY(open_race_save(context, text, reading, &root));
    race->party.game.seeded = km_has_field(root, "seed");
    if (race->party.game.seeded)
        KM_TRY(km_field_uint32(context, root, "seed", &race->party.game.seed));
    KM_TRY(read_luck(context, root, &race->luck));
    KM_TRY(read_racers(context, root, reading, &(km_tiles){0}));
    KM_TRY(read_race_standing(context, root, race));
    km_json list = km_json_member(root, "players");
    for (int seat = 0; km_json_next_item(&list, &item); seat++)
        if (read_plan(context, item, race, seat) != KM_OK)
            return KM_WRAP(context, KM_BAD_SAVE, "seat %d", seat);
    return KM_OK;
}

km_code km_race_from_json(km_context *context, km_span text, const km_lexicon *lexicon,
                          km_race *race) {
    race_reading reading = {.lexicon = lexicon, .race = race, .shown = ALL_HANDS};
    return km_read_document(context, text, KM_MAX_TEXT, read_saved_race, &reading);
}

static km_code read_saved_view(km_context *context, km_span text, void *state) {
    race_reading *reading = state;
    km_seat_view *view = reading->view;
    km_party *party = &view->race.party;
    km_tiles returned = {0};
    km_json root;
    KM_TRY(open_race_save(context, text, reading, &root));
    KM_TRY(km_field_boolean(context, root, "race", &view->is_race));
    KM_TRY(km_field_int(context, root, "seat", 0, KM_MAX_SEATS - 1, &reading->shown));
    if (!view->is_race) {
        KM_TRY(km_field_tiles(context, root, "returned", party->game.settings.lexicon, &returned));
        KM_TRY(km_field_boolean(context, root, "hints", &party->standing.hints));
    }
    KM_TRY(read_racers(context, root, reading, &returned));
    KM_TRY(view->is_race ? read_race_standing(context, root, &view->race)
                         : km_read_standing(context, root, party));
    return km_race_seen_by(context, &view->race, reading->shown, view);
}

km_code km_view_from_json(km_context *context, km_span text, const km_lexicon *lexicon,
                          km_seat_view *view) {
    race_reading reading = {.lexicon = lexicon, .race = &view->race, .view = view};
    return km_read_document(context, text, KM_MAX_TEXT, read_saved_view, &reading);
}
