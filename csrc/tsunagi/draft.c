/*
 * FROZEN: a seed's board depends on every constant and random draw here, and on which boards
 * km_tsunagi_settle and km_tsunagi_check accept.
 */
#include "tsunagi/draft.h"

#include "tsunagi/terrain.h"

bool km_board_draft_begin(km_board_draft *draft) {
    km_lay_terrain(&draft->terrain, &draft->random, draft->width, draft->height, draft->twists);
    return km_tsunagi_settle(NULL, &draft->terrain) == KM_OK &&
           km_path_cover_begin(&draft->cover, &draft->terrain, &draft->random);
}

/* The first end of each path, in reading order. Gives their number. */
static int list_first_ends(const km_path_cover *cover, uint16_t *ends) {
    km_trail trail;
    int count = 0;
    for (int node = 0; node < km_tsunagi_cell_count(cover->board); node++) {
        if (!km_is_path_end(cover, node)) continue;
        km_trace_path(cover, node, KM_NO_LINK, &trail);
        if (trail.node[trail.length - 1] >= node) ends[count++] = (uint16_t)node;
    }
    return count;
}

/* Its length; but a path over a bridge or through a portal cannot be done without. */
static int path_worth(const km_path_cover *cover, int end) {
    int worth = 1;
    for (int link = KM_NO_LINK;
         (link = km_used_link(&cover->graph, cover->used, end, link)) != KM_NO_LINK;
         end = km_other_end(&cover->graph.link[link], end))
        worth += cover->graph.link[link].via_count ? KM_COVER_CELLS : 1;
    return worth;
}

/*
 * Blocks out the least of the paths, until `most` are left or none can go. Gives how many are left.
 */
static int block_spare_paths(const km_path_cover *cover, uint16_t *ends, int count, int most,
                             km_tsunagi *board) {
    for (km_trail trail; count > most; count--) {
        int least = 0;
        for (int i = 1; i < count; i++)
            if (path_worth(cover, ends[i]) < path_worth(cover, ends[least])) least = i;
        if (path_worth(cover, ends[least]) > KM_COVER_CELLS) break;
        km_trace_path(cover, ends[least], KM_NO_LINK, &trail);
        for (int i = 0; i < trail.length; i++) board->cell[trail.node[i]].kind = KM_CELL_BLOCKED;
        memmove(ends + least, ends + least + 1, sizeof ends[0] * (size_t)(count - least - 1));
    }
    return count;
}

static void put_waypoints(km_board_draft *draft, const km_trail *trail, int pair,
                          km_tsunagi *board) {
    int gap = draft->waypoint_gap, inner = trail->length - 2;
    if (!gap && (!km_random_below(&draft->random, 2) || board->pair_count > KM_WAYPOINT_PAIRS))
        return;
    if (inner < 1 || pair >= KM_WAYPOINT_PAIRS) return;
    int step = gap ? gap : inner;
    for (int at = 1 + km_random_below(&draft->random, step); at <= inner; at += step)
        board->cell[trail->node[at]] = (km_tsunagi_cell){
            KM_CELL_WAYPOINT, (uint8_t)pair, board->cell[trail->node[at]].walls, false, 0};
}

/* False if a path is too short to be worth drawing. */
static bool put_stones(km_board_draft *draft, const uint16_t *ends, km_tsunagi *board) {
    for (int pair = 0; pair < board->pair_count; pair++) {
        km_trail trail;
        km_trace_path(&draft->cover, ends[pair], KM_NO_LINK, &trail);
        if (path_worth(&draft->cover, ends[pair]) < 3) return false;
        km_put_partners(board, ends[pair], trail.node[trail.length - 1], pair);
        if (km_has_bit(draft->twists, KM_TWIST_WAYPOINTS))
            put_waypoints(draft, &trail, pair, board);
    }
    return true;
}

/*
 * An explosion comes a little over half way, and a stroke limit leaves room to mend what it breaks.
 */
static void set_stroke_rules(unsigned twists, km_tsunagi *board) {
    int pairs = board->pair_count;
    board->boom = (uint8_t)(km_has_bit(twists, KM_TWIST_BOOM) ? pairs / 2 + 3 : 0);
    board->blast = (uint8_t)(km_has_bit(twists, KM_TWIST_BLAST) ? pairs / 2 + 4 : 0);
    board->strokes = (uint8_t)(km_has_bit(twists, KM_TWIST_STROKES)
                                   ? km_min(pairs + (board->boom || board->blast ? 8 : 2), 99)
                                   : 0);
}

bool km_board_draft_finish(km_board_draft *draft, int most, int sparse_pairs, km_tsunagi *board) {
    uint16_t ends[KM_COVER_CELLS] = {0};
    km_tsunagi_copy(board, &draft->terrain);
    int count = list_first_ends(&draft->cover, ends);
    if (board->sparse) count = block_spare_paths(&draft->cover, ends, count, sparse_pairs, board);
    board->pair_count = (uint8_t)km_min(count, most);
    set_stroke_rules(draft->twists, board);
    return count <= most && put_stones(draft, ends, board) &&
           km_tsunagi_settle(NULL, board) == KM_OK &&
           (km_tsunagi_twists(board) & draft->twists) == draft->twists;
}
