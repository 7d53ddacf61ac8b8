#include "crossword/study/observation.h"

#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"
#include "crossword/rules/unseen.h"
#include "port/bits.h"

enum { SEEN_HAND, SEEN_UNSEEN, SEEN_SEATS, SEEN_STATUS, SEEN_TABLE, SEEN_LAYINGS };
enum { SEAT_NUMBERS = 3, STATUS_NUMBERS = 2, CELL_NUMBERS = 3, LAYING_HEAD = 5 };

static int part_size(km_observed_part part) {
    return km_max(part.rows, 1) * part.columns;
}

int km_observed_parts(const km_course *course, km_observed_part parts[KM_OBSERVED_PARTS]) {
    int kinds = km_tile_kinds(course), size = 0;
    parts[SEEN_HAND] = (km_observed_part){"hand", 0, kinds};
    parts[SEEN_UNSEEN] = (km_observed_part){"unseen", 0, kinds};
    parts[SEEN_SEATS] = (km_observed_part){"seats", course->seat_count, SEAT_NUMBERS};
    parts[SEEN_STATUS] = (km_observed_part){"status", 0, STATUS_NUMBERS};
    parts[SEEN_TABLE] =
        (km_observed_part){"table", km_settings_tiles(&course->settings), CELL_NUMBERS};
    parts[SEEN_LAYINGS] =
        (km_observed_part){"layings", course->most_layings, LAYING_HEAD + KM_MAX_WORD};
    for (int i = 0; i < KM_OBSERVED_PARTS; i++) size += part_size(parts[i]);
    return size;
}

static void observe_kinds(int kinds, const km_tiles *tiles, int16_t *counts) {
    for (int i = 0; i < tiles->count; i++) counts[km_kind_of_tile(kinds, tiles->tile[i])]++;
}

static void observe_seat(const km_tiles *hand, const km_grid *grid, bool resigned, int16_t *out) {
    out[0] = (int16_t)hand->count;
    out[1] = (int16_t)grid->count;
    out[2] = (int16_t)resigned;
}

static void observe_racers(const km_party *party, int16_t *out) {
    km_player player;
    for (int seat = 0; seat < party->standing.seat_count; seat++, out += SEAT_NUMBERS) {
        km_party_player(party, seat, &player);
        observe_seat(&player.hand, &player.grid, km_seats_have(&party->standing.resigned, seat),
                     out);
    }
}

static int16_t letter_number(int letter, bool negated) {
    return (int16_t)(negated ? -letter - 1 : letter + 1);
}

static void observe_table(const km_grid *grid, int16_t *out) {
    for (int cell = 0; cell < grid->count; cell++, out += CELL_NUMBERS) {
        km_square square = km_grid_square(grid, cell);
        out[0] = letter_number(km_tile_letter(grid->tile[cell]), km_tile_is_wild(grid->tile[cell]));
        out[1] = (int16_t)(square.row - grid->top);
        out[2] = (int16_t)(square.col - grid->left);
    }
}

static void observe_laying(const km_grid *grid, const km_laying *laying, int16_t *out) {
    out[0] = laying->count;
    out[1] = laying->wilds;
    out[2] = (int16_t)(laying->start.row - grid->top);
    out[3] = (int16_t)(laying->start.col - grid->left);
    out[4] = laying->direction;
    for (int place = 0; place < laying->word.length; place++) {
        km_square square = km_square_along(laying->start, laying->direction, place);
        out[LAYING_HEAD + place] =
            letter_number(laying->word.letter[place], km_grid_find(grid, square) >= 0);
    }
}

void km_observe(const km_course *course, const km_episode *episode, int16_t *numbers) {
    const km_game *game = &episode->game;
    km_observed_part parts[KM_OBSERVED_PARTS];
    int16_t *of[KM_OBSERVED_PARTS] = {numbers};
    memset(numbers, 0, sizeof *numbers * (size_t)km_observed_parts(course, parts));
    for (int i = 1; i < KM_OBSERVED_PARTS; i++) of[i] = of[i - 1] + part_size(parts[i - 1]);
    bool is_race = km_has_rivals(course);
    km_tiles unseen =
        is_race ? km_hidden_tiles(&episode->race.party, KM_LEARNER) : km_supply_rest(&game->supply);
    observe_kinds(km_tile_kinds(course), &game->hand, of[SEEN_HAND]);
    observe_kinds(km_tile_kinds(course), &unseen, of[SEEN_UNSEEN]);
    if (is_race)
        observe_racers(&episode->race.party, of[SEEN_SEATS]);
    else
        observe_seat(&game->hand, &game->grid, false, of[SEEN_SEATS]);
    of[SEEN_STATUS][0] = (int16_t)km_game_left(game);
    of[SEEN_STATUS][1] = (int16_t)km_min(episode->ticks, INT16_MAX);
    observe_table(&game->grid, of[SEEN_TABLE]);
    int16_t *out = of[SEEN_LAYINGS];
    for (int i = 0; i < episode->laying_count; i++, out += parts[SEEN_LAYINGS].columns)
        observe_laying(&game->grid, &episode->laying[i], out);
}
