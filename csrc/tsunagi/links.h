/*
 * What both searches for a board's answers share. Each link of its graph is a variable with the
 * link's number, which is true if a path uses it.
 */
#ifndef KM_TSUNAGI_LINKS_H
#define KM_TSUNAGI_LINKS_H

#include "sat/sat.h"
#include "tsunagi/graph.h"

static inline km_literal km_link_is(int link, bool used) {
    return km_literal_of(link, used);
}

/* The used links, as the strands that they make. */
typedef struct {
    const km_tsunagi *board;
    km_tsunagi_solution *solution;
    int joined_count;
    uint16_t mate[KM_TSUNAGI_CELLS]; /* for an end of a strand, its other end */
    struct {
        int place; /* on the trail */
        uint16_t link, mate[2];
    } joined[KM_TSUNAGI_CELLS];
    bool used[KM_MAX_LINKS];
    km_graph graph;
} km_strands;

void km_strands_begin(km_strands *strands, const km_tsunagi *board, km_tsunagi_solution *solution);

/* For the link at that place on the trail. False, after km_sat_conflict, if it closes a loop. */
bool km_strands_join(km_strands *strands, km_sat *sat, int link, int place);

/* Takes out the links from that place on. */
void km_strands_part(km_strands *strands, int place);

/*
 * For a km_sat_count whose theory begins with its strands. It adds the answer to their `solution`,
 * and after a first answer also the one that turning a bump back gives, if there is a bump.
 */
int km_keep_paths(void *strands, int found);

/* Of any `size` of the links, at least one has this value. */
void km_add_subsets(km_sat *sat, const uint16_t *links, int count, int size, bool value);
void km_add_exactly(km_sat *sat, const uint16_t *links, int count, int used);

/* Both lanes of a bridge are used, and one passage of a portal. */
void km_add_crossing(const km_strands *strands, km_sat *sat, int cell);

/* No bump points right or down from this cell, and no loop goes round its square. See bumps.h. */
void km_add_no_bumps(const km_strands *strands, km_sat *sat, int cell);

#endif
