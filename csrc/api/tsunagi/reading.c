#include "api/tsunagi/reading.h"

#include "kumimoji/tsunagi_text.h"

static kmb_value only_board(kmb_call *call, bool is_path) {
    km_span bytes = {"", 0};
    km_tsunagi board;
    KMB_TRY((is_path ? kmb_arg_file : kmb_arg_long_document)(call, 0, KM_MAX_TEXT, &bytes));
    KMB_TRY(km_tsunagi_from_text(&call->context, bytes, &board));
    return kmb_board(call, &board);
}

kmb_value kmb_board_from_text(kmb_call *call) {
    return only_board(call, false);
}

kmb_value kmb_board_from_file(kmb_call *call) {
    return only_board(call, true);
}

/* The file is read twice, since a list must know its length. */
static kmb_value all_boards(kmb_call *call, bool is_path) {
    km_span text;
    km_tsunagi board;
    km_tsunagi_file file;
    KMB_TRY(kmb_arg_collection(call, 0, is_path, &text));
    KMB_TRY(km_tsunagi_open(&call->context, text, &file));
    km_tsunagi_file counted = file;
    while (counted.has_more) KMB_TRY(km_tsunagi_next(&call->context, &counted, &board));
    kmb_value list = kmb_new_list(call, counted.count);
    while (file.has_more && km_tsunagi_next(&call->context, &file, &board) == KM_OK)
        kmb_set_item(call, list, file.count - 1, kmb_board(call, &board));
    return list;
}

kmb_value kmb_board_all_from_text(kmb_call *call) {
    return all_boards(call, false);
}

kmb_value kmb_board_all_from_file(kmb_call *call) {
    return all_boards(call, true);
}
