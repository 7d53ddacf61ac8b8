#include "crossword/rules/seats.h"

#include "base/pack.h"
#include "crossword/rules/packed.h"
#include "crossword/rules/supply.h"
#include "lexicon/index.h"

bool km_seats_have(const km_seats *seats, int seat) {
    for (int i = 0; i < seats->count; i++)
        if (seats->seat[i] == seat) return true;
    return false;
}

void km_seats_drop(km_seats *seats, int seat, bool renumber) {
    km_seats kept = {0};
    for (int i = 0; i < seats->count; i++)
        if (seats->seat[i] != seat)
            km_seats_add(&kept, seats->seat[i] - (renumber && seats->seat[i] > seat));
    *seats = kept;
}

km_seats km_still_in(const km_standing *standing, int first) {
    km_seats seats = {0};
    for (int i = 0, seat = first; i < standing->seat_count; i++, seat++) {
        if (seat >= standing->seat_count) seat = 0;
        if (!km_seats_have(&standing->resigned, seat)) km_seats_add(&seats, seat);
    }
    return seats;
}

void km_party_clear(km_party *party) {
    party->standing =
        (km_standing){.turn = KM_NO_SEAT, .passed_by = KM_NO_SEAT, .ending = KM_NOT_ENDED};
    party->start_table.count = 0;
    memset(KM_STORED_ENDS(party), 0, KM_STORED_ENDS_SIZE);
}

static size_t stored_start(const km_party *party, int seat) {
    return seat ? KM_STORED_ENDS(party)[seat - 1] : 0;
}

static const uint8_t *unpack_seat(const km_party *party, int index, km_seat *seat) {
    const uint8_t *in =
        km_get(KM_STORED(party) + stored_start(party, index), seat, offsetof(km_seat, name));
    return km_get(in, seat->name, seat->name_size);
}

km_seat km_party_seat(const km_party *party, int seat) {
    km_seat found;
    unpack_seat(party, seat, &found);
    return found;
}

/* Where a seat's hand and table begin, after its name. */
static size_t holdings_start(const km_party *party, int seat) {
    size_t start = stored_start(party, seat);
    return start + offsetof(km_seat, name) + KM_STORED(party)[start + offsetof(km_seat, name_size)];
}

static void unpack_holdings(const km_party *party, const uint8_t *in, km_tiles *hand,
                            km_grid *grid) {
    km_grid_unpack(km_tiles_unpack(in, hand), party->game.settings.lexicon, grid);
}

void km_party_player(const km_party *party, int seat, km_player *player) {
    const uint8_t *holdings = unpack_seat(party, seat, &player->seat);
    if (seat != party->standing.turn) {
        unpack_holdings(party, holdings, &player->hand, &player->grid);
        return;
    }
    player->hand = party->game.hand;
    km_grid_copy(&player->grid, &party->game.grid);
}

/* Makes the seat's bytes from `start` on `size` long, and gives them to be written. */
static uint8_t *resize_stored(km_party *party, int seat, size_t start, size_t size) {
    uint16_t *ends = KM_STORED_ENDS(party);
    size_t end = ends[seat];
    memmove(KM_STORED(party) + start + size, KM_STORED(party) + end, km_stored_size(party) - end);
    for (int later = seat, count = party->standing.seat_count; later < count; later++)
        ends[later] = (uint16_t)(ends[later] + start + size - end);
    return KM_STORED(party) + start;
}

/* `hand` is NULL for the mover, whose tiles are not stored. */
static void store_player(km_party *party, int index, const km_seat *seat, const km_tiles *hand,
                         const km_grid *grid) {
    size_t named = offsetof(km_seat, name) + seat->name_size;
    size_t size = named + (hand ? km_holdings_packed_size(hand, grid) : 0);
    uint8_t *out =
        km_put(resize_stored(party, index, stored_start(party, index), size), seat, named);
    if (hand) km_grid_pack(km_tiles_pack(out, hand), grid);
}

void km_party_set_player(km_party *party, int seat, const km_player *player) {
    km_standing *standing = &party->standing;
    if (seat == standing->seat_count) {
        KM_STORED_ENDS(party)[seat] = (uint16_t)km_stored_size(party);
        standing->seat_count++;
    }
    bool moving = seat == standing->turn;
    store_player(party, seat, &player->seat, moving ? NULL : &player->hand, &player->grid);
    if (!moving) return;
    party->game.hand = player->hand;
    km_grid_copy(&party->game.grid, &player->grid);
}

void km_party_remove_player(km_party *party, int seat) {
    km_standing *standing = &party->standing;
    resize_stored(party, seat, stored_start(party, seat), 0);
    for (int later = seat + 1; later < standing->seat_count; later++)
        KM_STORED_ENDS(party)[later - 1] = KM_STORED_ENDS(party)[later];
    KM_STORED_ENDS(party)[--standing->seat_count] = 0;
}

void km_party_load(km_party *party, int seat) {
    unpack_holdings(party, KM_STORED(party) + holdings_start(party, seat), &party->game.hand,
                    &party->game.grid);
}

void km_party_store(km_party *party, int seat) {
    const km_game *game = &party->game;
    uint8_t *out = resize_stored(party, seat, holdings_start(party, seat),
                                 km_holdings_packed_size(&game->hand, &game->grid));
    km_grid_pack(km_tiles_pack(out, &game->hand), &game->grid);
}

void km_party_unload(km_party *party) {
    party->game.hand.count = 0;
    km_grid_clear(&party->game.grid, party->game.settings.lexicon);
}

km_tiles km_party_hand(const km_party *party, int seat) {
    km_seat who;
    km_tiles hand;
    if (seat == party->standing.turn) return party->game.hand;
    km_tiles_unpack(unpack_seat(party, seat, &who), &hand);
    return hand;
}

void km_party_seat_game(const km_party *party, int seat, km_game *game) {
    km_seat who;
    km_game_copy(game, &party->game);
    if (seat != party->standing.turn)
        unpack_holdings(party, unpack_seat(party, seat, &who), &game->hand, &game->grid);
}

km_code km_check_seat_as(km_context *context, km_code code, const km_standing *standing, int seat) {
    if (seat >= 0 && seat < standing->seat_count) return KM_OK;
    return KM_FAIL(context, code, "there is no seat at position %d, only %d to %d",
                   km_ordinal(context, seat), km_ordinal(context, 0),
                   km_ordinal(context, standing->seat_count - 1));
}

void km_party_set_mover(km_party *party, int seat) {
    km_game *game = &party->game;
    km_seat who;
    if (party->standing.turn != KM_NO_SEAT) km_party_store(party, party->standing.turn);
    party->standing.turn = (uint8_t)seat;
    if (seat == KM_NO_SEAT) return;
    unpack_holdings(party, unpack_seat(party, seat, &who), &game->hand, &game->grid);
    store_player(party, seat, &who, NULL, NULL);
}

/* FROZEN: a saved party's start table is compared with this, tile by tile. */
km_tiles km_sorted_table(const km_grid *grid) {
    const km_alphabet *alphabet = &grid->lexicon->alphabet;
    uint16_t copies[KM_BLANK + 1] = {0};
    uint64_t present[2] = {0, 0}; /* the letters of plain tiles, and of wilds */
    for (int cell = 0; cell < grid->count; cell++) {
        copies[grid->tile[cell]]++;
        present[km_tile_is_wild(grid->tile[cell])] |= km_bit(km_tile_letter(grid->tile[cell]));
    }
    km_tiles sorted;
    sorted.count = copies[KM_BLANK];
    memset(sorted.tile, KM_BLANK, sorted.count);
    /* Capitals come before small letters, but the other wild codes come after the plain ones. */
    for (int pass = 0; pass < 2; pass++) {
        int wild = alphabet->within_ascii != pass;
        for (uint64_t letters = present[wild] & ~km_bit(KM_NO_LETTER); letters;) {
            km_tile tile = (km_tile)(km_pop_bit(&letters) | (wild ? KM_WILD : 0));
            while (copies[tile]--) km_hand_add(&sorted, tile);
        }
    }
    return sorted;
}

void km_party_begin_turn(km_party *party) {
    party->standing.traded = false;
    party->start_table = km_sorted_table(&party->game.grid);
}

void km_party_restock(km_party *party, const km_tiles *pot, const km_tiles *returned) {
    km_tiles held = {0};
    km_player player;
    for (int seat = 0; seat < party->standing.seat_count; seat++) {
        km_party_player(party, seat, &player);
        km_add_holdings(&held, &player.hand, &player.grid);
    }
    km_supply_restock(&party->game.supply, &held, pot, returned);
}
