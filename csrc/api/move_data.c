#include "api/move_data.h"

#include "api/crossword/computer.h"
#include "port/bits.h"

const kmb_record kmb_move_record = {
    .name = "Move",
    .doc = "A move as data, which every `apply` takes.",
    .fields = (const kmb_member[]){{"name", "str", NULL}, {"args", "tuple[Any, ...]", NULL}, {0}},
    .attributes = (const kmb_member[]){{"seat", "int | None", "Whose it is, in a race."},
                                       {"tick", "int | None", "When a race's record has it."},
                                       {0}},
};

#ifdef KM_NO_CROSSWORD
#define read_tile_operand(call, operand, index, read) KM_OK
#define spread_laying(call) (void)0
#define tile_operand_value(call, operand, move) KMB_FAILED
#else
static km_code read_move_grid(kmb_call *call, int index, km_grid *grid) {
    km_span code;
    if (call->args[index] && kmb_to_text(call, call->args[index], &code))
        return km_grid_decode(&call->context, call->self->lexicon, code, grid);
    return kmb_arg_grid(call, index, grid);
}

static km_code read_tile_operand(kmb_call *call, km_operand operand, int index, kmb_move *read) {
    const km_lexicon *lexicon = call->self->lexicon;
    kmb_value given = call->args[index];
    switch (operand) {
    case KM_OPERAND_LETTER:
        return given ? kmb_part_tile(call, index, given, lexicon, &read->move.letter) : KM_OK;
    case KM_OPERAND_WORD: return kmb_arg_tiles(call, index, lexicon, &read->room.word);
    case KM_OPERAND_GRID: return read_move_grid(call, index, &read->room.grid);
    default: return kmb_part_seat(call, index, given, &read->room.newcomer);
    }
}

/* A Laying given alone stands for the four arguments of lay, which are its first four fields. */
static void spread_laying(kmb_call *call) {
    kmb_value fields[KMB_MAX_RECORD_FIELDS];
    if (call->args[0] && !call->args[1] && !call->args[2] && !call->args[3] &&
        kmb_to_record(call, call->args[0], &kmb_laying_record, fields))
        memcpy(call->args, fields, 4 * sizeof(kmb_value));
}

static kmb_value tile_operand_value(kmb_call *call, km_operand operand, const km_move *move) {
    const km_lexicon *lexicon = call->self->lexicon;
    if (operand == KM_OPERAND_LETTER) return kmb_letters(call, lexicon, &move->letter, 1);
    if (operand == KM_OPERAND_GRID) return kmb_grid(call, move->grid);
    if (operand == KM_OPERAND_NEWCOMER) return kmb_seat(call, move->newcomer);
    KMB_RETURN_WRITTEN(call, km_write_tiles, lexicon, move->word->tile, move->word->count);
}
#endif

static km_code read_operand(kmb_call *call, const km_descriptor *game, km_operand operand,
                            int index, kmb_move *read) {
    km_move *move = &read->move;
    switch (operand) {
    case KM_OPERAND_AT: return kmb_arg_ordinal(call, index, &move->at);
    case KM_OPERAND_SQUARE: return kmb_arg_square(call, index, &move->square);
    case KM_OPERAND_TARGET: return kmb_arg_square(call, index, &move->target);
    case KM_OPERAND_CHOICE: return kmb_arg_choice(call, index, game->choices, &move->choice);
    default: return read_tile_operand(call, operand, index, read);
    }
}

static int count_parameters(km_operand operand) {
    return operand == KM_OPERAND_SQUARE || operand == KM_OPERAND_TARGET ? 2 : 1;
}

km_code kmb_arg_operands(kmb_call *call, const kmb_play *play, kmb_move *read) {
    read->move = (km_move){.kind = play->kind[call->signature->method - play->method],
                           .letter = KM_BLANK,
                           .word = &read->room.word,
                           .grid = &read->room.grid,
                           .newcomer = &read->room.newcomer};
    const km_operand *operand = play->game->moves[read->move.kind].operands;
    if (operand[0] == KM_OPERAND_WORD && operand[1] == KM_OPERAND_SQUARE) spread_laying(call);
    for (int index = 0; *operand; index += count_parameters(*operand++))
        KM_TRY(read_operand(call, play->game, *operand, index, read));
    return KM_OK;
}

/* `used` counts the arguments that have been read. */
static km_code take_seat_argument(kmb_call *call, int *used, int *seat) {
    kmb_value given = call->args[0], fields[2];
    int64_t number;
    *used = given && kmb_to_integer(call, given, &number);
    if (!*used) {
        bool is_move = given && kmb_to_record(call, given, &kmb_move_record, fields);
        given = is_move ? kmb_attribute(call, given, "seat") : KMB_FAILED;
    }
    if (!given)
        return kmb_blame(call, 0,
                         KM_FAIL(&call->context, KM_BAD_TYPE,
                                 "a race's move needs a seat first, or a Move that has one"));
    KM_TRY(kmb_part_int(call, 0, given, seat));
    *seat -= call->context.first_position;
    return KM_OK;
}

static void drop_arguments(kmb_call *call, int count) {
    call->given = call->given > count ? call->given - count : 0;
    for (int i = 0; i < call->given + count; i++)
        call->args[i] = i < call->given ? call->args[i + count] : KMB_FAILED;
}

/* The name, or a Move, is that argument. It leaves the move's own arguments as the call's. */
static km_code take_move_name(kmb_call *call, int index, km_span *name) {
    kmb_value given = call->args[index], fields[2];
    bool is_name = given && kmb_to_text(call, given, name);
    if (!is_name && !(given && kmb_to_record(call, given, &kmb_move_record, fields) && fields[0] &&
                      kmb_to_text(call, fields[0], name)))
        return kmb_refuse_type(call, km_min(index, call->signature->count - 1),
                               "a string or a Move", given);
    drop_arguments(call, index + 1);
    if (is_name) return KM_OK;
    if (call->given) return KM_FAIL(&call->context, KM_BAD_TYPE, "no argument may follow a Move");
    call->given = fields[1] ? kmb_spread(call, fields[1], call->args, KMB_MAX_ARGS) : 0;
    return call->given < 0 ? KM_FAIL(&call->context, KM_BAD_TYPE, "a Move's args must be a list")
                           : KM_OK;
}

km_code kmb_arg_move(kmb_call *call, const kmb_play *play, kmb_move *read) {
    km_span name = {"", 0};
    int used = 0, seat = 0, kind;
    if (play->game->ticks) KM_TRY(take_seat_argument(call, &used, &seat));
    KM_TRY(take_move_name(call, used, &name));
    KM_TRY(km_find_move(&call->context, play->game, name, &kind));
    call->signature = &play->signature[kind];
    KM_TRY(kmb_set_given(call, call->given));
    KM_TRY(kmb_arg_operands(call, play, read));
    read->move.seat = seat;
    return KM_OK;
}

/* `part` is which of the operand's parameters. */
static kmb_value operand_value(kmb_call *call, const km_descriptor *game, km_operand operand,
                               int part, const km_move *move) {
    switch (operand) {
    case KM_OPERAND_AT: return kmb_integer(call, (int64_t)move->at + call->context.first_position);
    case KM_OPERAND_SQUARE: return kmb_integer(call, part ? move->square.col : move->square.row);
    case KM_OPERAND_TARGET: return kmb_integer(call, part ? move->target.col : move->target.row);
    case KM_OPERAND_CHOICE: return kmb_string(call, game->choices[move->choice]);
    default: return tile_operand_value(call, operand, move);
    }
}

static kmb_value list_operands(kmb_call *call, const km_descriptor *game, const km_move *move) {
    const km_operand *operands = game->moves[move->kind].operands;
    int count = 0;
    for (const km_operand *operand = operands; *operand; operand++)
        count += count_parameters(*operand);
    kmb_value list = kmb_new_list(call, count);
    for (int index = 0; *operands; operands++)
        for (int part = 0; part < count_parameters(*operands); part++)
            kmb_set_item(call, list, index++, operand_value(call, game, *operands, part, move));
    return list;
}

kmb_value kmb_move_value(kmb_call *call, const km_descriptor *game, const km_move *move) {
    return KMB_RECORD(call, &kmb_move_record, kmb_string(call, game->moves[move->kind].name),
                      list_operands(call, game, move),
                      kmb_ordinal(call, game->ticks ? move->seat : -1),
                      move->timing == KM_AT_ONCE ? kmb_none(call) : kmb_integer(call, move->tick));
}

kmb_value kmb_only_move(kmb_call *call, const km_descriptor *game, const km_move *move) {
    kmb_value list = kmb_new_list(call, 1);
    kmb_set_item(call, list, 0, kmb_move_value(call, game, move));
    return list;
}
