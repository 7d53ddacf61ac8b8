/* Grids and games as text for people. */
#include "kumimoji/formats.h"

#include "base/utf8.h"
#include "crossword/rules/grid.h"
#include "lexicon/index.h"
#include "lexicon/spelling.h"

/* Kana are twice as wide as Latin letters, so they align with no spaces between them. */
static bool has_wide_letters(const km_lexicon *lexicon) {
    return km_is_hiragana(lexicon->alphabet.point[0]) && !lexicon->alphabet.long_letters;
}

static void write_square_text(km_writer *out, const km_lexicon *lexicon, km_tile tile) {
    bool wide = has_wide_letters(lexicon);
    if (tile == KM_NO_TILE)
        km_write(out, wide ? "・" : ".");
    else if (tile == KM_BLANK)
        km_write(out, wide ? "＊" : "*");
    else
        km_write_capital(out, &lexicon->alphabet, km_tile_letter(tile));
}

static int square_width(const km_lexicon *lexicon, km_tile tile) {
    if (tile == KM_NO_TILE || tile == KM_BLANK) return 1;
    return km_spelling_length(&lexicon->alphabet.spelling[km_tile_letter(tile)]);
}

/* From one square's start to the next, so that tiles of several letters leave the columns true. */
static int square_pitch(const km_grid *grid) {
    int widest = 1;
    for (int cell = 0; grid->lexicon->alphabet.long_letters && cell < grid->count; cell++)
        widest = km_max(widest, square_width(grid->lexicon, grid->tile[cell]));
    return widest + !has_wide_letters(grid->lexicon);
}

void km_grid_to_text(km_writer *out, const km_grid *grid) {
    int pitch = square_pitch(grid);
    for (int row = 0, cell = 0; row < grid->rows; row++) {
        if (row) km_write_char(out, '\n');
        for (int col = 0, gap = 0; col < grid->cols; col++) {
            bool taken = cell < grid->count && KM_SPOTS(grid)[cell] == row * KM_STRIDE + col;
            km_tile tile = taken ? grid->tile[cell++] : KM_NO_TILE;
            while (gap-- > 0) km_write_char(out, ' ');
            write_square_text(out, grid->lexicon, tile);
            gap = pitch - square_width(grid->lexicon, tile);
        }
    }
}

static void write_hand_text(km_writer *out, const km_lexicon *lexicon, const km_tiles *hand) {
    for (int at = 0; at < hand->count; at++) {
        bool lettered_wild = km_tile_is_wild(hand->tile[at]) && hand->tile[at] != KM_BLANK;
        if (at) km_write_char(out, ' ');
        if (lettered_wild) km_write_char(out, '[');
        write_square_text(out, lexicon, hand->tile[at]);
        if (lettered_wild) km_write_char(out, ']');
    }
}

enum { LABEL_ROOM = KM_MAX_TILE_BYTES * KM_MAX_BAG + 256 };

/* The values that the labels of one text may ask for, and the room that they are written in. */
typedef struct {
    km_locale locale;
    int count;
    km_placeholder value[8];
    km_writer room;
    size_t used;
} label_values;

/* Names what was written to the room since the last value. */
static void name_value(label_values *values, const char *name) {
    km_span text = {values->room.data + values->used, values->room.size - values->used};
    values->value[values->count++] = (km_placeholder){km_span_of(name), text};
    values->used = values->room.size;
}

static void name_number(label_values *values, const char *name, int64_t number) {
    km_write_integer(&values->room, number);
    name_value(values, name);
}

static void name_game_values(label_values *values, const km_game *game) {
    km_label language = (km_label)(KM_LABEL_ENGLISH + game->settings.lexicon->language);
    km_write(&values->room, km_label_text(values->locale, language));
    name_value(values, "language");
    name_number(values, "hand", game->settings.hand_size);
    name_number(values, "seed", game->seed);
    name_number(values, "count", km_game_left(game));
}

static void write_label_line(km_writer *out, const label_values *values, km_label label) {
    km_write_filled(out, km_span_of(km_label_text(values->locale, label)), values->value,
                    values->count);
    km_write_char(out, '\n');
}

static void write_title_line(km_writer *out, label_values *values, const km_game *game) {
    name_game_values(values, game);
    write_label_line(out, values, game->seeded ? KM_LABEL_TITLE : KM_LABEL_TITLE_OWN_BAG);
}

static void write_table_lines(km_writer *out, const label_values *values, const km_grid *grid) {
    km_grid_to_text(out, grid);
    if (grid->count)
        km_write_char(out, '\n');
    else
        write_label_line(out, values, KM_LABEL_EMPTY_TABLE);
}

/* These take their values by copy, so that what they name lasts for their own line alone. */
static void write_hand_line(km_writer *out, label_values values, const km_lexicon *lexicon,
                            const km_tiles *hand) {
    write_hand_text(&values.room, lexicon, hand);
    name_value(&values, "tiles");
    write_label_line(out, &values, hand->count ? KM_LABEL_HAND : KM_LABEL_EMPTY_HAND);
}

static void write_player_line(km_writer *out, label_values values, const km_party *party,
                              int seat) {
    km_seat shown = km_party_shown_seat(party, seat);
    km_write_printable(&values.room, (km_span){shown.name, shown.name_size});
    name_value(&values, "name");
    write_label_line(out, &values, km_player_label(party, seat));
}

void km_game_to_text(km_writer *out, const km_game *game, km_locale locale, double elapsed_ms) {
    char room[LABEL_ROOM];
    label_values values = {.locale = locale, .room = {room, sizeof room, 0}};
    write_title_line(out, &values, game);
    write_table_lines(out, &values, &game->grid);
    bool finished = km_game_finished(game);
    if (!finished) write_hand_line(out, values, game->settings.lexicon, &game->hand);
    write_label_line(out, &values, finished ? KM_LABEL_FINISHED : KM_LABEL_LEFT);
    km_write_clock(&values.room, elapsed_ms);
    name_value(&values, "clock");
    write_label_line(out, &values, KM_LABEL_TIME);
}

km_label km_player_label(const km_party *party, int seat) {
    km_seats winners = km_party_winners(party);
    if (km_seats_have(&winners, seat)) return KM_LABEL_PLAYER_WON;
    if (km_seats_have(&party->standing.out, seat)) return KM_LABEL_PLAYER_OUT;
    if (km_seats_have(&party->standing.resigned, seat)) return KM_LABEL_PLAYER_RESIGNED;
    return !winners.count && seat == party->standing.turn ? KM_LABEL_PLAYER_MOVING
                                                          : KM_LABEL_PLAYER;
}

static void write_hidden_hand_line(km_writer *out, label_values values, int count) {
    name_number(&values, "held", count);
    write_label_line(out, &values, KM_LABEL_HIDDEN_HAND);
}

enum { EVERY_HAND = -1, NO_CLOCK = -1 };

static void write_table_text(km_writer *out, const km_party *party, km_locale locale, int ticks,
                             int shown) {
    char room[LABEL_ROOM];
    label_values values = {.locale = locale, .room = {room, sizeof room, 0}};
    km_player player;
    write_title_line(out, &values, &party->game);
    write_label_line(out, &values, KM_LABEL_LEFT);
    name_number(&values, "ticks", ticks);
    if (ticks != NO_CLOCK) write_label_line(out, &values, KM_LABEL_TICKS);
    if (party->standing.last_turns.count) write_label_line(out, &values, KM_LABEL_LAST_ROUND);
    for (int seat = 0; seat < party->standing.seat_count; seat++) {
        km_party_player(party, seat, &player);
        km_write_char(out, '\n');
        write_player_line(out, values, party, seat);
        write_table_lines(out, &values, &player.grid);
        if (shown == EVERY_HAND || shown == seat)
            write_hand_line(out, values, player.grid.lexicon, &player.hand);
        else
            write_hidden_hand_line(out, values, player.hand.count);
    }
}

void km_party_to_text(km_writer *out, const km_party *party, km_locale locale) {
    write_table_text(out, party, locale, NO_CLOCK, EVERY_HAND);
}

void km_race_to_text(km_writer *out, const km_race *race, km_locale locale) {
    write_table_text(out, &race->party, locale, race->ticks, EVERY_HAND);
}

void km_view_to_text(km_writer *out, const km_seat_view *view, km_locale locale) {
    write_table_text(out, &view->race.party, locale, view->is_race ? view->race.ticks : NO_CLOCK,
                     view->seat);
}
