#include "api/tsunagi/geometry.h"

#include <stdlib.h>

const kmb_record kmb_spot_record = {
    .name = "Point",
    .doc = "A place in cell units, with y downwards.",
    .fields = (const kmb_member[]){{"x", "float", NULL}, {"y", "float", NULL}, {0}},
};
const kmb_record kmb_segment_record = {
    .name = "Segment",
    .doc = "An unbroken part of a pair's line.",
    .fields =
        (const kmb_member[]){{"pair", "int", NULL},
                             {"points", "tuple[Point, ...]", "The centres to draw it through."},
                             {0}},
};

static kmb_value centre_value(kmb_call *call, const km_tsunagi *board, km_square square) {
    km_spot spot = km_cell_centre(board, square);
    return KMB_RECORD(call, &kmb_spot_record, kmb_number(call, spot.x), kmb_number(call, spot.y));
}

kmb_value kmb_board_centre(kmb_call *call) {
    km_tsunagi board;
    km_square square;
    KMB_TRY(kmb_arg_square(call, 0, &square));
    if (llabs(square.row) > KM_MAX_COORDINATE || llabs(square.col) > KM_MAX_COORDINATE)
        KMB_TRY(KM_FAIL(&call->context, KM_OUT_OF_RANGE, "(%d, %d) is past the limit of %d",
                        square.row, square.col, KM_MAX_COORDINATE));
    return centre_value(call, kmb_own_board(call, &board), square);
}

kmb_value kmb_board_cell_at(kmb_call *call) {
    km_tsunagi board;
    km_spot spot = {0, 0};
    km_square square;
    bool beyond = false;
    KMB_TRY(kmb_arg_number(call, 0, &spot.x));
    KMB_TRY(kmb_arg_number(call, 1, &spot.y));
    KMB_TRY(kmb_arg_boolean(call, 2, &beyond));
    if (!km_cell_under(kmb_own_board(call, &board), spot, &square)) return kmb_none(call);
    if (beyond) return kmb_square(call, square);
    int cell = km_cell_shown(&board, square);
    return cell == KM_NO_CELL ? kmb_none(call) : kmb_board_square(call, &board, cell);
}

static kmb_value segment_points(kmb_call *call, const km_tsunagi *board,
                                const km_segment *segment) {
    kmb_value list = kmb_new_list(call, segment->count);
    for (int i = 0; i < segment->count; i++)
        kmb_set_item(
            call, list, i,
            centre_value(call, board, (km_square){segment->square[i].row, segment->square[i].col}));
    return list;
}

kmb_value kmb_drawing_segments(kmb_call *call) {
    kmb_drawing own;
    km_segment segment = {0};
    const km_paths *paths = &kmb_own_drawing(call, &own)->drawing.paths;
    int count = 0;
    while (km_next_segment(&own.board, paths, &segment)) count++;
    kmb_value list = kmb_new_list(call, count);
    segment.pair = segment.next = 0;
    for (int i = 0; km_next_segment(&own.board, paths, &segment); i++)
        kmb_set_item(call, list, i,
                     KMB_RECORD(call, &kmb_segment_record, kmb_ordinal(call, segment.pair),
                                segment_points(call, &own.board, &segment)));
    return list;
}
