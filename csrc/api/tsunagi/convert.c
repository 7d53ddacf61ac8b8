#include "api/tsunagi/convert.h"

kmb_value kmb_board(kmb_call *call, const km_tsunagi *board) {
    uint8_t packed[sizeof *board];
    return kmb_packed(call, &kmb_board_class, NULL, packed, km_tsunagi_pack(packed, board));
}

kmb_value kmb_board_square(kmb_call *call, const km_tsunagi *board, int cell) {
    return kmb_square(call, (km_square){cell / board->side, cell % board->side});
}

kmb_value kmb_board_squares(kmb_call *call, const km_tsunagi *board, const uint16_t *cells,
                            int count) {
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++)
        kmb_set_item(call, list, i, kmb_board_square(call, board, cells[i]));
    return list;
}

kmb_value kmb_twist_list(kmb_call *call, unsigned twists) {
    int count = 0;
    for (int twist = 0; twist < KM_TWIST_COUNT; twist++) count += (int)(twists >> twist & 1);
    kmb_value list = kmb_new_list(call, count);
    for (int twist = 0, next = 0; next < count; twist++)
        if (twists >> twist & 1)
            kmb_set_item(call, list, next++, kmb_string(call, km_twist_names[twist]));
    return list;
}

kmb_value kmb_drawing_value(kmb_call *call, const km_tsunagi *board, const km_drawing *drawing) {
    uint8_t packed[KM_DRAWING_PACKED_ROOM];
    return kmb_packed(call, &kmb_drawing_class, NULL, packed,
                      km_drawing_pack(packed, board, drawing));
}

kmb_value kmb_drawing_of_paths(kmb_call *call, const km_tsunagi *board, const km_paths *paths) {
    km_drawing drawing;
    km_drawing_start(&drawing, paths);
    return kmb_drawing_value(call, board, &drawing);
}

kmb_value kmb_drawing_board(kmb_call *call) {
    km_tsunagi board;
    return kmb_board(call, kmb_own_board(call, &board));
}
