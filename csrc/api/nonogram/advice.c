#include "api/nonogram/advice.h"

#include "nonogram/descriptor.h"
#include "port/wide.h"

const kmb_record kmb_nonogram_hint_record = {
    .name = "Hint",
    .doc = "A forced cell, and whether its row or its column forces it.",
    .fields =
        (const kmb_member[]){{"row", "int", NULL},
                             {"col", "int", NULL},
                             {"filled", "bool", NULL},
                             {"line", "Literal['row', 'column'] | None",
                              "Which of the two forces the cell; none if neither does alone."},
                             {0}},
    .attributes = (const kmb_member[]){KMB_MOVES_MEMBER, {0}},
};

const kmb_record kmb_nonogram_advice_record = {
    .name = "Advice",
    .doc = "Some cells that a player could settle next, and why.",
    .fields = (const kmb_member[]){{"cells", "tuple[Square, ...]", NULL},
                                   {"reason", "Reason", NULL},
                                   {"sentence", "str", "It counts rows and columns from 1."},
                                   {"filled", "bool", "Whether the cells are filled, or blank."},
                                   {"line", "Literal['row', 'column'] | None",
                                    "The line of those cells that shows it, if one does alone."},
                                   KMB_MOVES_MEMBER,
                                   {0}},
};

static km_move settling_move(km_square cell, bool filled) {
    return (km_move){.kind = filled ? KM_ACTION_FILL : KM_ACTION_MARK, .square = cell};
}

static kmb_value line_name(kmb_call *call, bool is_by_strip, bool by_column) {
    return is_by_strip ? kmb_string(call, by_column ? "column" : "row") : kmb_none(call);
}

/* Takes it out of `cells`. */
static km_square next_advised_cell(const km_nonogram_game *game, int strip, km_strip *cells) {
    int cell = km_wide_pop(cells), height = game->cells.height;
    return strip < height ? (km_square){strip, cell} : (km_square){cell, strip - height};
}

static kmb_value hint_value(kmb_call *call, km_square cell, bool filled, bool is_by_strip,
                            bool by_column) {
    km_move move = settling_move(cell, filled);
    return KMB_RECORD(call, &kmb_nonogram_hint_record, kmb_integer(call, cell.row),
                      kmb_integer(call, cell.col), kmb_boolean(call, filled),
                      line_name(call, is_by_strip, by_column),
                      kmb_only_move(call, &km_nonogram_descriptor, &move));
}

kmb_value kmb_nonogram_hint(kmb_call *call) {
    km_nonogram_game game;
    km_nonogram_hint hint;
    bool found, is_by_strip;
    km_nonogram_game_unpack(call->self->data, &game);
    found = is_by_strip = km_nonogram_find_hint(&game, &hint);
    if (!found) KMB_TRY_LONG(call, km_nonogram_search_hint(&call->context, &game, &hint, &found));
    if (!found) return kmb_none(call);
    return hint_value(call, (km_square){hint.cell.row, hint.cell.col}, hint.filled, is_by_strip,
                      hint.by_column);
}

static kmb_value advised_cells(kmb_call *call, const km_nonogram_game *game,
                               const km_nonogram_advice *advice, bool as_moves) {
    km_strip rest = advice->cells;
    kmb_value list = kmb_new_list(call, km_wide_count(rest));
    for (int i = 0; km_wide_any(rest); i++) {
        km_move move = settling_move(next_advised_cell(game, advice->strip, &rest), advice->filled);
        kmb_set_item(call, list, i,
                     as_moves ? kmb_move_value(call, &km_nonogram_descriptor, &move)
                              : kmb_square(call, move.square));
    }
    return list;
}

static kmb_value nonogram_sentence(kmb_call *call, const km_nonogram_game *game,
                                   const km_nonogram_advice *advice, km_locale locale) {
    KMB_RETURN_WRITTEN(call, km_write_nonogram_advice, game, advice, locale);
}

kmb_value kmb_nonogram_advice(kmb_call *call) {
    km_nonogram_game game;
    km_nonogram_advice advice;
    km_locale locale = KM_LOCALE_EN;
    bool found;
    KMB_TRY(kmb_arg_locale(call, 0, &locale));
    km_nonogram_game_unpack(call->self->data, &game);
    KMB_TRY_LONG(call, km_nonogram_advise(&call->context, &game, &advice, &found));
    if (!found) return kmb_none(call);
    return KMB_RECORD(call, &kmb_nonogram_advice_record, advised_cells(call, &game, &advice, false),
                      kmb_string(call, km_nonogram_reason_names[advice.reason]),
                      nonogram_sentence(call, &game, &advice, locale),
                      kmb_boolean(call, advice.filled),
                      line_name(call, advice.is_by_strip, advice.strip >= game.cells.height),
                      advised_cells(call, &game, &advice, true));
}
