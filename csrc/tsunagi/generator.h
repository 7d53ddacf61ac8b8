/* Inside a generator. */
#ifndef KM_TSUNAGI_GENERATOR_H
#define KM_TSUNAGI_GENERATOR_H

#include "tsunagi/first_maker.h"
#include "tsunagi/maker.h"

struct km_tsunagi_generator {
    km_context lasting;
    bool is_first, is_done; /* the first says which maker it has */
    int64_t nodes, most_nodes;
    km_tsunagi board;
    km_board_draft draft;
    union {
        km_first_maker first_maker;
        km_board_maker maker;
    };
};

#endif
