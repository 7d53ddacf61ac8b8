#include "tsunagi/reasoner.h"

#include "tsunagi/clauses.h"

km_code km_reasoner_open(km_context *context, km_reasoner *reasoner, const km_tsunagi *board,
                         bool is_tidy) {
    km_sat_settings settings = km_sat_default();
    km_link_rules rules = {.is_tidy = is_tidy, .is_plain = true};
    km_reasoner_close(reasoner);
    reasoner->is_open = true;
    KM_TRY(
        km_open_owner_search(context, &settings, board, rules, &reasoner->theory, &reasoner->sat));
    km_add_cell_rules(&reasoner->theory, &reasoner->sat, 0, km_tsunagi_cell_count(board));
    km_sat_settle(&reasoner->sat);
    return reasoner->sat.failure;
}

void km_reasoner_close(km_reasoner *reasoner) {
    if (reasoner->is_open) km_close_owner_search(&reasoner->theory, &reasoner->sat);
    reasoner->is_open = false;
}
