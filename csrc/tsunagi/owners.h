/*
 * A board for the clause-learning search. The theory gives each node its number of links,
 * passes each stone's pair along the used links, and keeps different pairs apart. "This pair owns
 * this node" becomes a variable when it is first true, so that what is learnt from a dead end
 * speaks of where a path has got to, and holds however it got there.
 */
#ifndef KM_TSUNAGI_OWNERS_H
#define KM_TSUNAGI_OWNERS_H

#include "tsunagi/links.h"

typedef struct {
    bool is_tidy;      /* no path runs beside itself */
    bool leaves_gaps;  /* an empty cell may stay so */
    bool breaks_bumps; /* see bumps.h */
    bool is_plain;     /* what follows from the links must not depend on what was tried before */
} km_link_rules;

typedef struct {
    uint16_t link, node; /* the node at its other end */
} km_way_on;

typedef struct {
    uint16_t node;
    uint8_t pair;
} km_claim;

typedef struct {
    km_strands strands;
    km_link_rules rules;
    bool has_bridges;
    int seen; /* of the trail */
    uint8_t owner[KM_TSUNAGI_CELLS];
    km_literal owned[KM_TSUNAGI_CELLS]; /* the literal that says so, for a node with an owner */
    int16_t most[KM_TSUNAGI_CELLS][2];  /* of a node's links that may be unused, and used */
    km_way_on way[KM_TSUNAGI_CELLS][KM_HEADINGS];
    size_t block_size;
    int *variable_of;     /* by node and pair, from 1; the start of one block with those below */
    km_literal (*why)[2]; /* by variable: the true literals that made the theory set it */
    km_claim *claim;      /* by variable */
} km_owner_theory;

/* It adds none of the clauses of clauses.h. Whatever it gives, km_close_owner_search must follow.
 */
km_code km_open_owner_search(km_context *context, const km_sat_settings *settings,
                             const km_tsunagi *board, km_link_rules rules, km_owner_theory *theory,
                             km_sat *sat);
void km_close_owner_search(km_owner_theory *theory, km_sat *sat);

#endif
