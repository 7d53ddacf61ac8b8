#include "api/nonogram/making.h"

#include "nonogram/read/draft.h"
#include "nonogram/strip.h"

typedef struct {
    int index, count;
    km_clue *clue;
} runs_listing;

static km_code add_listed_run(kmb_call *call, kmb_value key, kmb_value item, void *state) {
    (void)key;
    runs_listing *listing = state;
    int run;
    KM_TRY(kmb_part_int(call, listing->index, item, &run));
    KM_TRY(km_check_nonogram_size(&call->context, ++listing->count, 1));
    return km_clue_add(&call->context, listing->clue, run);
}

km_code kmb_part_clue(kmb_call *call, int index, kmb_value part, km_clue *clue) {
    clue->count = 0;
    if (!part || !kmb_is_list(call, part))
        return kmb_refuse_type(call, index, "a list of run lengths", part);
    return kmb_each_item(call, part, add_listed_run, &(runs_listing){index, 0, clue});
}

typedef struct {
    km_clue_draft draft;
    bool is_column; /* which is also the index of the argument */
} clues_listing;

static km_code add_listed_clue(kmb_call *call, kmb_value key, kmb_value item, void *state) {
    (void)key;
    clues_listing *listing = state;
    km_clue *clue;
    KM_TRY(km_clue_draft_add(&call->context, &listing->draft, listing->is_column, &clue));
    return km_blame_last_clue(&call->context, &listing->draft, listing->is_column,
                              kmb_part_clue(call, listing->is_column, item, clue));
}

typedef struct {
    km_picture *givens;
    int count;
} givens_listing;

static km_code add_given_row(kmb_call *call, kmb_value key, kmb_value item, void *state) {
    (void)key;
    givens_listing *listing = state;
    km_picture *givens = listing->givens;
    km_span text;
    int length, row = listing->count++;
    if (!kmb_to_text(call, item, &text))
        return kmb_refuse_type(call, 2, "a row, as a string", item);
    if (row == givens->height)
        return KM_FAIL(&call->context, KM_BAD_PUZZLE, "givens has more than %d rows", row);
    km_code code = km_cells_read(&call->context, text, &givens->row[row], &length);
    if (code == KM_OK) code = km_check_crosses(&call->context, text, &(km_marks_seen){0});
    if (code == KM_OK && length != givens->width)
        code = KM_FAIL(&call->context, KM_BAD_PUZZLE, "it has %d cells, not %d", length,
                       givens->width);
    return code == KM_OK ? KM_OK : KM_WRAP(&call->context, code, "row %d of givens", row);
}

static km_code read_givens(kmb_call *call, km_picture *givens) {
    givens_listing listing = {givens, 0};
    if (kmb_is_left_out(call, 2)) return KM_OK;
    KM_TRY(kmb_arg_each(call, 2, "a list of rows", add_given_row, &listing));
    if (listing.count == givens->height) return KM_OK;
    return KM_FAIL(&call->context, KM_BAD_PUZZLE, "givens has %d rows, not %d", listing.count,
                   givens->height);
}

kmb_value kmb_puzzle_new(kmb_call *call) {
    km_nonogram puzzle;
    clues_listing listing = {{.puzzle = &puzzle}, false};
    KMB_TRY(kmb_arg_each(call, 0, "a list of clues", add_listed_clue, &listing));
    listing.is_column = true;
    KMB_TRY(kmb_arg_each(call, 1, "a list of clues", add_listed_clue, &listing));
    KMB_TRY(km_clue_draft_finish(&call->context, &listing.draft));
    KMB_TRY(km_nonogram_check(&call->context, &puzzle));
    KMB_TRY(read_givens(call, &puzzle.givens));
    return kmb_puzzle(call, &puzzle);
}

typedef struct {
    km_cells cells;
    int length;
} row_listing;

static km_code add_listed_cell(kmb_call *call, kmb_value key, kmb_value item, void *state) {
    (void)key;
    row_listing *row = state;
    int64_t number = -1;
    bool filled = kmb_to_integer(call, item, &number) && number == 1;
    if (number != 0 && number != 1 && !kmb_to_boolean(call, item, &filled))
        return kmb_refuse_type(call, 0, "a boolean, 0 or 1", item);
    KM_TRY(km_check_nonogram_size(&call->context, row->length + 1, 1));
    km_cells_set(&row->cells, row->length++, filled);
    return KM_OK;
}

typedef struct {
    km_picture picture;
    km_marks_seen marks;
} picture_listing;

static km_code read_listed_row(kmb_call *call, kmb_value item, km_marks_seen *marks,
                               row_listing *row) {
    km_span text;
    if (kmb_to_text(call, item, &text)) {
        KM_TRY(km_cells_read(&call->context, text, &row->cells, &row->length));
        return km_check_crosses(&call->context, text, marks);
    }
    return kmb_is_list(call, item) ? kmb_each_item(call, item, add_listed_cell, row)
                                   : kmb_refuse_type(call, 0, "a row, as a string or a list", item);
}

static km_code add_listed_row(kmb_call *call, kmb_value key, kmb_value item, void *state) {
    (void)key;
    picture_listing *listing = state;
    km_picture *picture = &listing->picture;
    row_listing row = {km_no_cells(), 0};
    km_code code = read_listed_row(call, item, &listing->marks, &row);
    if (code == KM_OK) code = km_picture_add_row(&call->context, picture, row.cells, row.length);
    return code == KM_OK ? KM_OK : KM_WRAP(&call->context, code, "row %d", picture->height);
}

static kmb_value read_puzzle(kmb_call *call, km_span bytes, int format) {
    km_nonogram puzzle;
    KMB_TRY(km_nonogram_read(&call->context, bytes, (km_nonogram_format)format, &puzzle));
    return kmb_puzzle(call, &puzzle);
}

kmb_value kmb_puzzle_from_picture(kmb_call *call) {
    km_span text;
    picture_listing rows = {0};
    km_nonogram puzzle;
    int repair = -1;
    KMB_TRY(kmb_arg_choice(call, 1, km_repair_names, &repair));
    bool is_text = call->args[0] && kmb_to_text(call, call->args[0], &text);
    if (is_text && repair < 0) return read_puzzle(call, text, KM_FORMAT_PICTURE);
    KMB_TRY(is_text ? km_picture_read(&call->context, text, &rows.picture)
                    : kmb_arg_each(call, 0, "a text or a list of rows", add_listed_row, &rows));
    KMB_TRY(km_check_nonogram_size(&call->context, rows.picture.width, rows.picture.height));
    if (repair < 0)
        km_nonogram_of_picture(&puzzle, &rows.picture);
    else
        KMB_TRY_LONG(call,
                     km_nonogram_repair(&call->context, &rows.picture, (km_repair)repair, &puzzle));
    return kmb_puzzle(call, &puzzle);
}

static kmb_value read_in_given_format(kmb_call *call, km_span bytes) {
    int format = KM_FORMAT_ANY;
    KMB_TRY(kmb_arg_choice(call, 1, km_nonogram_format_names, &format));
    return read_puzzle(call, bytes, format);
}

kmb_value kmb_puzzle_from_text(kmb_call *call) {
    km_span bytes = {"", 0};
    KMB_TRY(kmb_arg_document(call, 0, &bytes));
    return read_in_given_format(call, bytes);
}

kmb_value kmb_puzzle_from_file(kmb_call *call) {
    km_span bytes = {"", 0};
    KMB_TRY(kmb_arg_file(call, 0, KM_MAX_TEXT, &bytes));
    return read_in_given_format(call, bytes);
}

/* The file is read twice, since a list must know its length. */
static kmb_value all_puzzles(kmb_call *call, bool is_path) {
    int format = KM_FORMAT_ANY;
    km_span text;
    km_nonogram puzzle;
    km_nonogram_file file;
    KMB_TRY(kmb_arg_choice(call, 1, km_nonogram_format_names, &format));
    KMB_TRY(kmb_arg_collection(call, 0, is_path, &text));
    KMB_TRY(km_nonogram_open(&call->context, text, (km_nonogram_format)format, &file));
    km_nonogram_file counted = file;
    while (counted.has_more) KMB_TRY(km_nonogram_next(&call->context, &counted, &puzzle));
    kmb_value list = kmb_new_list(call, counted.count);
    while (file.has_more && km_nonogram_next(&call->context, &file, &puzzle) == KM_OK)
        kmb_set_item(call, list, file.count - 1, kmb_puzzle(call, &puzzle));
    return list;
}

kmb_value kmb_puzzle_all_from_text(kmb_call *call) {
    return all_puzzles(call, false);
}

kmb_value kmb_puzzle_all_from_file(kmb_call *call) {
    return all_puzzles(call, true);
}
