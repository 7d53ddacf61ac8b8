#include "crossword/formats/move_table.h"

#include "base/json.h"
#include "base/json_writer.h"
#include "base/scan.h"
#include "play/move_text.h"

// clang-format off
const km_move_row km_word_game_moves[] = {
    [KM_PLACE] = {"place", "at: int, row: int, col: int", {KM_OPERAND_AT, KM_OPERAND_SQUARE},
        "Put the hand's tile at that position on an empty square."},
    [KM_MOVE] = {"move", "row: int, col: int, to_row: int, to_col: int",
        {KM_OPERAND_SQUARE, KM_OPERAND_TARGET},
        "Move a table tile; a tile already there takes its place."},
    [KM_SWAP] = {"swap", "at: int, row: int, col: int", {KM_OPERAND_AT, KM_OPERAND_SQUARE},
        "Exchange a hand tile and a table tile."},
    [KM_LIFT] = {"lift", "row: int, col: int", {KM_OPERAND_SQUARE},
        "Take a table tile to the end of the hand."},
    [KM_LIFT_ALL] = {"lift_all", "", {KM_NO_OPERAND},
        "Take every table tile to the end of the hand, in reading order."},
    [KM_ASSIGN] = {"assign", "at: int, letter: str | None = None",
        {KM_OPERAND_AT, KM_OPERAND_LETTER},
        "Give a wild in the hand a letter. None, `*` or `?` makes it blank."},
    [KM_ASSIGN_AT] = {"assign_at", "row: int, col: int, letter: str | None = None",
        {KM_OPERAND_SQUARE, KM_OPERAND_LETTER},
        "Give a wild on the table a letter, or make it blank."},
    [KM_SORT] = {"sort", "", {KM_NO_OPERAND}, "Put the hand in alphabet order, wilds last."},
    [KM_SPELL] = {"spell", "word: Tiles", {KM_OPERAND_WORD},
        "Bring a word's plain tiles to the front of the hand."},
    [KM_DRAW] = {"draw", "", {KM_NO_OPERAND},
        "Take the next tile, given an empty hand and a sound table."},
    [KM_TRADE] = {"trade", "at: int", {KM_OPERAND_AT}, "Return one hand tile and take three."},
    [KM_LAY] = {"lay",
        "word: Tiles | Laying, row: int | None = None, col: int | None = None, "
        "direction: Direction = 'across'",
        {KM_OPERAND_WORD, KM_OPERAND_SQUARE, KM_OPERAND_CHOICE},
        "Lay a word from the hand through what is there, using wilds where needed. "
        "A `Laying` stands for all four arguments."},
    [KM_ARRANGE] = {"arrange", "grid: Grid | str", {KM_OPERAND_GRID},
        "Replace the table with a grid, or grid code, of tiles held; the rest go to the hand."},

    [KM_END_TURN] = {"end_turn", "", {KM_NO_OPERAND},
        "Pass the turn on, going out if the mover can."},
    [KM_RESIGN] = {"resign", "", {KM_NO_OPERAND}, "Give up, once fewer than three tiles are left."},
    [KM_JOIN] = {"join", "seat: Seat | None = None", {KM_OPERAND_NEWCOMER},
        "Seat a newcomer: a name, a `Computer`, or a person with no name."},
    [KM_LEAVE] = {"leave", "seat: int", {KM_OPERAND_AT},
        "Take a seat away, and shuffle its tiles into the bag."},
    [KM_FINISH] = {"finish", "", {KM_NO_OPERAND},
        "Win a race, given an empty hand, a sound table, and too few tiles left for a draw."},
};
// clang-format on

const km_descriptor km_solo_moves = {KM_WORD_GAME_MOVES(KM_END_TURN)};

/* It stands for a word or a grid with no tiles. */
#define NO_TILES "\"\""

/* A person's name in quotes, or else a computer, as expert or easy:basic. */
static void write_newcomer(km_writer *out, const km_seat *seat) {
    if (seat->strength == KM_PERSON) {
        km_json_put_string(&(km_json_writer){.out = out}, NULL,
                           (km_span){seat->name, seat->name_size});
        return;
    }
    km_write(out, km_strength_names[seat->strength]);
    if (seat->tier == KM_NO_TIER) return;
    km_write_char(out, ':');
    km_write(out, km_tier_names[seat->tier]);
}

/* Its code, and then the row and column of its corner. */
static void write_placed_grid(km_writer *out, const km_grid *grid) {
    if (!grid->count) km_write(out, NO_TILES);
    km_grid_encode(out, grid);
    km_write_char(out, ' ');
    km_write_integer(out, grid->top);
    km_write_char(out, ' ');
    km_write_integer(out, grid->left);
}

void km_write_tile_operand(km_writer *out, const km_lexicon *lexicon, km_operand operand,
                           const km_move *move) {
    switch (operand) {
    case KM_OPERAND_LETTER: km_write_letters(out, lexicon, &move->letter, 1); break;
    case KM_OPERAND_WORD:
        if (!move->word->count) km_write(out, NO_TILES);
        km_write_tiles(out, lexicon, move->word->tile, move->word->count);
        break;
    case KM_OPERAND_GRID: write_placed_grid(out, move->grid); break;
    default: write_newcomer(out, move->newcomer);
    }
}

/* A name that was cut at the limit may end in a space, which tidying it again would drop. */
static km_code read_tidied_name(km_context *context, km_writer *name, km_seat *seat) {
    km_span given = {name->data, name->size};
    km_write_char(name, '.');
    KM_TRY(km_person_seat(context, (km_span){name->data, name->size}, seat));
    bool is_as_cut = seat->name_size == given.size && !memcmp(seat->name, given.data, given.size);
    return is_as_cut ? KM_OK : km_person_seat(context, given, seat);
}

static km_code read_newcomer(km_context *context, km_span token, km_seat *seat) {
    km_span rest = token, name;
    if (km_json_take_value(&rest, &name) && km_json_type_of(name) == KM_JSON_STRING) {
        char text[2 * KM_NAME_ROOM];
        km_writer out = {text, sizeof text, 0};
        km_json_string(name, &out);
        if (out.size < sizeof text) return read_tidied_name(context, &out, seat);
    }
    rest = token;
    bool has_tier = km_take_field(&rest, ':', &name);
    int strength = km_find_name(km_strength_names, name),
        tier = has_tier ? km_find_name(km_tier_names, rest) : KM_NO_TIER;
    if (strength < 0 || tier < 0)
        return KM_FAIL(context, KM_BAD_MOVE,
                       "a newcomer is a short name in quotes, or a computer's strength");
    *seat = km_computer_seat((km_strength)strength, (km_tier)tier);
    return KM_OK;
}

static km_code take_placed_grid(km_context *context, const km_lexicon *lexicon, km_span code,
                                km_span *text, km_grid *grid) {
    int top = 0, left = 0;
    KM_TRY(km_grid_decode(context, lexicon, code, grid));
    KM_TRY(km_take_move_number(context, text, &top));
    KM_TRY(km_take_move_number(context, text, &left));
    return km_grid_move_to(context, grid, (km_square){top, left});
}

km_code km_take_tile_operand(km_context *context, const km_lexicon *lexicon, km_operand operand,
                             km_span *text, km_move *move, km_move_room *room) {
    km_span token = km_take_token(text),
            tiles = km_span_is(token, NO_TILES) ? km_span_of("") : token;
    if (!token.size) return KM_FAIL(context, KM_BAD_MOVE, "the line ends too soon");
    move->word = &room->word;
    move->grid = &room->grid;
    move->newcomer = &room->newcomer;
    switch (operand) {
    case KM_OPERAND_LETTER: return km_tile_read(context, lexicon, token, &move->letter);
    case KM_OPERAND_WORD: return km_tiles_read(context, lexicon, tiles, &room->word);
    case KM_OPERAND_GRID: return take_placed_grid(context, lexicon, tiles, text, &room->grid);
    default: return read_newcomer(context, token, &room->newcomer);
    }
}
