#include "crossword/rules/plans.h"

#include "base/pack.h"
#include "base/siphash.h"
#include "crossword/rules/packed.h"
#include "crossword/rules/seats.h"
#include "crossword/rules/supply.h"
#include "crossword/rules/unseen.h"

/* A race's opaque member is where each seat's plan ends, and then the plans. A free seat has none.
 */
#define PLAN_ENDS(race) ((race)->opaque)
#define PLANS(race) ((uint8_t *)((race)->opaque + KM_MAX_SEATS))

/* A plan is this, and then the word of a lay or the grid of an arrange. */
typedef struct {
    int32_t due, kind, at, choice;
    km_square square, target;
} plan_head;

enum {
    PLAN_ENDS_SIZE = KM_MAX_SEATS * sizeof(uint16_t),
    PLANS_ROOM = KM_MAX_SEATS * (sizeof(plan_head) + 16 + KM_MAX_SIDE) + 3 * (size_t)KM_MAX_BAG
};
_Static_assert(PLAN_ENDS_SIZE + PLANS_ROOM <= sizeof((km_race *)0)->opaque, "the plans must fit");

static size_t plan_start(const km_race *race, int seat) {
    return seat ? PLAN_ENDS(race)[seat - 1] : 0;
}

static size_t plans_size(const km_race *race) {
    return PLAN_ENDS(race)[KM_MAX_SEATS - 1];
}

int32_t km_plan_due(const km_race *race, int seat) {
    int32_t due = KM_FREE;
    if (PLAN_ENDS(race)[seat] > plan_start(race, seat))
        KM_GET(PLANS(race) + plan_start(race, seat), due);
    return due;
}

/* Only what its kind uses, so that equal plans have equal bytes. */
static uint8_t *pack_plan(uint8_t *out, int32_t due, const km_move *move) {
    if (!move) return due == KM_FREE ? out : KM_PUT(out, due);
    int kind = move->kind;
    plan_head head = {due, kind, 0, 0, {0, 0}, {0, 0}};
    if (kind == KM_PLACE || kind == KM_SWAP || kind == KM_TRADE) head.at = move->at;
    if (kind != KM_TRADE && kind != KM_ARRANGE) head.square = move->square;
    if (kind == KM_MOVE) head.target = move->target;
    if (kind == KM_LAY) head.choice = move->choice;
    out = KM_PUT(out, head);
    if (kind == KM_LAY) return km_tiles_pack(out, move->word);
    return kind == KM_ARRANGE ? km_grid_pack(out, move->grid) : out;
}

void km_set_plan(km_race *race, int seat, int32_t due, const km_move *move) {
    size_t start = plan_start(race, seat), end = PLAN_ENDS(race)[seat];
    if (due == KM_FREE && start == end) return;
    uint8_t packed[PLANS_ROOM];
    size_t size = (size_t)(pack_plan(packed, due, move) - packed);
    memmove(PLANS(race) + start + size, PLANS(race) + end, plans_size(race) - end);
    memcpy(PLANS(race) + start, packed, size);
    for (uint16_t *later = PLAN_ENDS(race) + seat; later < PLAN_ENDS(race) + KM_MAX_SEATS; later++)
        *later = (uint16_t)(*later + start + size - end);
}

km_move km_planned_move(const km_race *race, int seat, km_move_room *room) {
    plan_head head;
    const uint8_t *in = KM_GET(PLANS(race) + plan_start(race, seat), head);
    if (head.kind == KM_LAY) km_tiles_unpack(in, &room->word);
    if (head.kind == KM_ARRANGE) km_grid_unpack(in, race->party.game.settings.lexicon, &room->grid);
    return (km_move){.kind = head.kind,
                     .at = head.at,
                     .square = head.square,
                     .target = head.target,
                     .choice = head.choice,
                     .seat = seat,
                     .word = &room->word,
                     .grid = &room->grid};
}

void km_clear_plans(km_race *race) {
    memset(PLAN_ENDS(race), 0, PLAN_ENDS_SIZE);
}

km_seats km_race_order(const km_race *race) {
    km_seats order = km_still_in(&race->party.standing, 0);
    km_shuffle_by_key(order.seat, order.count, (km_hash_key){{race->luck, (uint64_t)race->ticks}});
    return order;
}

/* FROZEN, with km_race_order: a deal gives the same race for ever. */
uint64_t km_luck_of(const km_party *party) {
    const km_supply *supply = &party->game.supply;
    return km_siphash((km_hash_key){{0, 0}}, supply->tile, supply->count);
}

void km_race_tidy_bag(km_party *party) {
    km_tiles rest = km_supply_rest(&party->game.supply);
    km_supply_begin(&party->game.supply, &rest);
}

uint8_t *km_race_pack(uint8_t *out, const km_race *race) {
    out = KM_PUT(KM_PUT(km_party_pack(out, &race->party), race->luck), race->ticks);
    return km_put(out, race->opaque, PLAN_ENDS_SIZE + plans_size(race));
}

const uint8_t *km_race_unpack(const uint8_t *in, const km_lexicon *lexicon, km_race *race) {
    in = KM_GET(KM_GET(km_party_unpack(in, lexicon, &race->party), race->luck), race->ticks);
    in = km_get(in, PLAN_ENDS(race), PLAN_ENDS_SIZE);
    return km_get(in, PLANS(race), plans_size(race));
}

size_t km_race_packed_size(const km_race *race) {
    return km_party_packed_size(&race->party) + sizeof race->luck + sizeof race->ticks +
           PLAN_ENDS_SIZE + plans_size(race);
}
