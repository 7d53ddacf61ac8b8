#include "api/nonogram/convert.h"

kmb_value kmb_puzzle(kmb_call *call, const km_nonogram *puzzle) {
    uint8_t packed[KM_NONOGRAM_PACKED_ROOM];
    return kmb_packed(call, &kmb_puzzle_class, NULL, packed, km_nonogram_pack(packed, puzzle));
}

kmb_value kmb_cells(kmb_call *call, km_cells cells, int length) {
    KMB_RETURN_WRITTEN(call, km_cells_write, cells, length);
}

kmb_value kmb_picture(kmb_call *call, const km_picture *picture) {
    kmb_value list = kmb_new_list(call, picture->height);
    for (int row = 0; row < picture->height; row++)
        kmb_set_item(call, list, row, kmb_cells(call, picture->row[row], picture->width));
    return list;
}

static kmb_value found_picture(kmb_call *call, const km_nonogram_solution *solution, int nth) {
    return nth < solution->answers.found ? kmb_picture(call, &solution->picture[nth])
                                         : kmb_none(call);
}

kmb_value kmb_nonogram_solution(kmb_call *call, const km_nonogram_solution *solution) {
    return KMB_RECORD(call, &kmb_nonogram_solution_record,
                      kmb_string(call, km_answers_names[solution->answers.status]),
                      found_picture(call, solution, 0), found_picture(call, solution, 1),
                      kmb_integer(call, solution->answers.nodes));
}
