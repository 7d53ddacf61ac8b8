/* The rules that go with the theory of owners.h as clauses. */
#ifndef KM_TSUNAGI_CLAUSES_H
#define KM_TSUNAGI_CLAUSES_H

#include "tsunagi/owners.h"

/* Those of the cells from `first` to before `end`, so that a large board can be set up in parts. */
void km_add_cell_rules(const km_owner_theory *theory, km_sat *sat, int first, int end);

/* Any answer but the one with these links. */
void km_forbid_links(const km_owner_theory *theory, km_sat *sat, const bool *used);

#endif
