/* FROZEN: a seed's board depends on every constant and random draw here. */
#include "tsunagi/first_maker.h"

#include "base/slices.h"

enum { FIRST_PROOF_NODES_FOR_A_CELL = 500, FIRST_LEAST_PASSES = 12, FIRST_PASSES_FOR_A_SIDE = 30 };
enum { FIRST_NODES_IN_A_PIECE = 100 }; /* this one changes no board */

void km_first_maker_begin(km_first_maker *maker, km_context *lasting, km_board_draft *draft,
                          km_tsunagi *board) {
    maker->lasting = lasting;
    maker->draft = draft;
    maker->board = board;
    maker->stage = KM_FIRST_DRAFTING;
    maker->attempts = maker->tightness = 0;
}

static void begin_first_draft(km_first_maker *maker) {
    km_board_draft *draft = maker->draft;
    int side = draft->width;
    if (maker->attempts++ == KM_MAX_DEAL_STEPS)
        km_set_error(maker->lasting, KM_CANNOT_DEAL,
                     "no such board was found within the limit of %d attempts", KM_MAX_DEAL_STEPS);
    if (!km_board_draft_begin(draft)) return;
    maker->wanted = draft->terrain.sparse
                        ? km_most_sparse_pairs(side)
                        : side - 1 + km_random_below(&draft->random, 3) + maker->tightness;
    maker->passes = 0;
    maker->stage = KM_FIRST_SHAKING;
}

static int shake_first_draft(km_first_maker *maker) {
    km_board_draft *draft = maker->draft;
    int side = draft->width, most = draft->terrain.sparse ? maker->wanted : KM_MAX_PAIRS;
    bool is_shaken = km_path_cover_shake(&draft->cover, &draft->random, maker->wanted, NULL) &&
                     maker->passes >= FIRST_LEAST_PASSES;
    if (!is_shaken && ++maker->passes < FIRST_PASSES_FOR_A_SIDE * side) return 2 * side;
    maker->stage = KM_FIRST_DRAFTING;
    if (!km_board_draft_finish(draft, most, km_max(most - maker->tightness / 2, 2), maker->board))
        return 4 * side;
    (void)km_open_first_proof(maker->lasting, maker->board, &maker->solution, &maker->proof,
                              &maker->sat);
    maker->count = (km_sat_count){.budget = (int64_t)FIRST_PROOF_NODES_FOR_A_CELL * side * side,
                                  .keep = km_keep_paths};
    maker->stage = KM_FIRST_PROVING;
    return 3 * side * side;
}

static bool passes_checker(km_first_maker *maker) {
    char answer[KM_LARGEST_FIRST_SIDE * KM_LARGEST_FIRST_SIDE];
    km_writer out = {answer, sizeof answer, 0};
    km_context checking = km_lasting_context(maker->lasting);
    km_paths *paths = &maker->solution.paths[0];
    km_write_answer(&out, maker->board, paths);
    km_code code = km_tsunagi_check(&checking, maker->board, (km_span){answer, out.size}, paths);
    if (code == KM_NO_MEMORY) *maker->lasting = checking;
    return code == KM_OK;
}

static int prove_first_draft(km_first_maker *maker) {
    int64_t before = km_sat_nodes(&maker->sat);
    km_sat_count_on(&maker->sat, &maker->count, FIRST_NODES_IN_A_PIECE, INT32_MAX);
    int nodes = km_max((int)(km_sat_nodes(&maker->sat) - before), 1);
    if (!maker->count.is_done) return nodes;
    km_first_maker_end(maker);
    if (maker->count.answers.status == KM_ANSWERS_UNIQUE && passes_checker(maker))
        maker->stage = KM_FIRST_DONE;
    maker->tightness = (maker->tightness + 1) % (maker->draft->width + 2);
    return nodes;
}

int km_first_maker_advance(km_first_maker *maker) {
    switch (maker->stage) {
    case KM_FIRST_DRAFTING: begin_first_draft(maker); return 8 * maker->draft->width;
    case KM_FIRST_SHAKING: return shake_first_draft(maker);
    case KM_FIRST_PROVING: return prove_first_draft(maker);
    default: return 0;
    }
}

void km_first_maker_end(km_first_maker *maker) {
    if (maker->stage != KM_FIRST_PROVING) return;
    km_sat_close(&maker->sat);
    maker->stage = KM_FIRST_DRAFTING;
}
