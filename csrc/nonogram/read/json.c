/* Clues as JSON: an object with two arrays, or an array of such objects, bare or under "puzzles".
 */
#include "base/json.h"
#include "base/document.h"
#include "nonogram/read/draft.h"
#include "nonogram/read/readers.h"

/* Of the rows, and of the columns. "ver" is the list that stands down the side. */
static const char *const clue_keys[][2] = {{"rows", "columns"},
                                           {"rows", "cols"},
                                           {"row", "column"},
                                           {"row", "col"},
                                           {"ver", "hor"},
                                           {"row_clues", "column_clues"},
                                           {"row_clues", "col_clues"},
                                           {"rowClues", "colClues"},
                                           {"rowClues", "columnClues"},
                                           {"row_hints", "col_hints"},
                                           {"rowHints", "colHints"},
                                           {"Rows", "Columns"}};

static km_code add_json_run(km_context *context, km_json run, km_clue *clue) {
    km_span digits = run;
    int length;
    if (km_json_type_of(run) >= KM_JSON_ARRAY) return km_refuse_colour(context);
    if (km_take_number(&digits, &length) && (!digits.size || km_span_is(digits, ".0")))
        return km_clue_add(context, clue, length);
    return KM_FAIL(context, KM_BAD_PUZZLE, "a run is a whole number, not %s", km_quote(run).text);
}

/* An array of runs, a single run, or a text such as "1 2". */
static km_code read_json_clue(km_context *context, km_json value, km_clue *clue) {
    km_json_type type = km_json_type_of(value);
    if (type == KM_JSON_STRING)
        return km_read_runs(context, (km_span){value.data + 1, value.size - 2}, clue);
    if (type != KM_JSON_ARRAY) return add_json_run(context, value, clue);
    for (km_json run; km_json_next_item(&value, &run);) KM_TRY(add_json_run(context, run, clue));
    return KM_OK;
}

static km_code read_json_side(km_context *context, km_json clues, km_clue_draft *draft,
                              bool is_column) {
    km_clue *clue;
    for (km_json value; km_json_next_item(&clues, &value);) {
        KM_TRY(km_clue_draft_add(context, draft, is_column, &clue));
        KM_TRY(km_blame_last_clue(context, draft, is_column, read_json_clue(context, value, clue)));
    }
    return KM_OK;
}

static km_code read_json_puzzle(km_context *context, km_json object, km_nonogram *puzzle) {
    km_json inner = km_json_member(object, "clues");
    if (km_json_type_of(inner) == KM_JSON_OBJECT) object = inner;
    for (int i = 0; i < KM_COUNT_OF(clue_keys); i++) {
        km_json rows = km_json_member(object, clue_keys[i][0]);
        if (km_json_type_of(rows) != KM_JSON_ARRAY) continue;
        km_json columns = km_json_member(object, clue_keys[i][1]);
        if (km_json_type_of(columns) != KM_JSON_ARRAY) continue;
        km_clue_draft draft = {puzzle, {0, 0}};
        KM_TRY(read_json_side(context, rows, &draft, false));
        KM_TRY(read_json_side(context, columns, &draft, true));
        return km_clue_draft_finish(context, &draft);
    }
    return KM_FAIL(context, KM_BAD_PUZZLE,
                   "JSON clues are an object with the arrays \"rows\" and \"columns\"%s",
                   km_json_member(object, "game").size ? "; a saved game opens with from_json"
                                                       : "");
}

km_code km_read_json_clues(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    km_json object;
    km_span rest = lines->rest;
    km_json_take_value(&rest, &object);
    km_code code = read_json_puzzle(context, object, puzzle);
    if (code != KM_OK) return KM_WRAP(context, code, "line %d", lines->number + 1);
    km_pass_lines(lines, rest.data);
    return KM_OK;
}

/* Leaves just the puzzles: one, or an array's items, or one on each line. */
static km_code open_json_puzzles(km_context *context, km_clue_lines *lines) {
    km_span text = lines->rest, rest = text;
    km_json root;
    KM_TRY(km_check_document(context, text));
    bool is_valid = km_json_take_value(&rest, &root), are_many = km_starts_with(rest, '{');
    for (km_json next; is_valid && km_starts_with(rest, '{');)
        is_valid = km_json_take_value(&rest, &next);
    if (!is_valid || rest.size) return km_json_parse(context, text, &root);
    if (are_many) return KM_OK;
    km_json set = km_json_member(root, "puzzles");
    if (km_json_type_of(set) == KM_JSON_ARRAY) root = set;
    bool is_array = km_json_type_of(root) == KM_JSON_ARRAY;
    km_pass_lines(lines, root.data + is_array);
    lines->rest.size = root.size - 2 * (size_t)is_array;
    return KM_OK;
}

km_code km_seek_json_clues(km_context *context, km_clue_lines *lines, bool is_first, bool *found) {
    if (is_first) KM_TRY(open_json_puzzles(context, lines));
    km_span rest = lines->rest;
    while (rest.size && ((unsigned char)*rest.data <= ' ' || *rest.data == ',')) km_skip(&rest, 1);
    km_pass_lines(lines, rest.data);
    *found = rest.size > 0;
    return KM_OK;
}
