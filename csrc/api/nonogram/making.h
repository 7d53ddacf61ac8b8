/* Making a Puzzle: from clues, from a picture, or from a text. */
#ifndef KMB_NONOGRAM_MAKING_H
#define KMB_NONOGRAM_MAKING_H

#include "api/nonogram/convert.h"

km_code kmb_part_clue(kmb_call *call, int index, kmb_value part, km_clue *clue);

kmb_value kmb_puzzle_new(kmb_call *call);
kmb_value kmb_puzzle_from_picture(kmb_call *call);
kmb_value kmb_puzzle_from_text(kmb_call *call);
kmb_value kmb_puzzle_from_file(kmb_call *call);
kmb_value kmb_puzzle_all_from_text(kmb_call *call);
kmb_value kmb_puzzle_all_from_file(kmb_call *call);

#endif
