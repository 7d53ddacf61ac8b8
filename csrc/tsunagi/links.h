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

/* The used links, as the runs that they make. */
typedef struct {
    const km_tsunagi *board;
    km_tsunagi_solution *solution;
    int joined_count;
    uint16_t mate[KM_TSUNAGI_CELLS]; /* for an end of a run, its other end */
    struct {
        int place; /* on the trail */
        uint16_t link, mate[2];
    } joined[KM_TSUNAGI_CELLS];
    bool used[KM_MAX_LINKS];
    km_graph graph;
} km_link_runs;

void km_runs_begin(km_link_runs *runs, const km_tsunagi *board, km_tsunagi_solution *solution);

/* For the link at that place on the trail. False, after km_sat_conflict, if it closes a loop. */
bool km_runs_join(km_link_runs *runs, km_sat *sat, int link, int place);

/* Takes out the links from that place on. */
void km_runs_part(km_link_runs *runs, int place);

/*
 * For a km_sat_count whose theory begins with its runs. It adds the answer to their `solution`, and
 * after a first answer also the one that turning a bump back gives, if there is a bump.
 */
int km_keep_paths(void *runs, int found);

/* Of any `size` of the links, at least one has this value. */
void km_add_subsets(km_sat *sat, const uint16_t *links, int count, int size, bool value);
void km_add_exactly(km_sat *sat, const uint16_t *links, int count, int used);

/* Both lanes of a bridge are used, and one passage of a portal. */
void km_add_crossing(const km_link_runs *runs, km_sat *sat, int cell);

/* No bump points right or down from this cell, and no loop goes round its square. See bumps.h. */
void km_add_no_bumps(const km_link_runs *runs, km_sat *sat, int cell);

#endif
