/* Telling no answer from one, and one from several. */
#include "sat/sat.h"

static void end_count(const km_sat *sat, km_sat_count *count, km_answers_status status) {
    count->answers.status = status;
    count->answers.nodes = km_sat_nodes(sat) < count->budget ? km_sat_nodes(sat) : count->budget;
    count->is_done = true;
}

void km_sat_count_on(km_sat *sat, km_sat_count *count, int64_t nodes, int64_t conflicts) {
    km_answers *answers = &count->answers;
    int64_t left = count->budget - km_sat_nodes(sat);
    if (!count->is_begun) km_sat_begin(sat);
    count->is_begun = true;
    km_sat_result result = km_sat_resume(sat, km_sat_nodes(sat) + (nodes < left ? nodes : left),
                                         sat->conflicts + conflicts);
    if (result == KM_SAT_FOUND) {
        answers->found = count->keep(sat->theory.user, answers->found);
        km_sat_forbid_answer(sat);
        count->is_begun = false;
        if (answers->found >= 2) end_count(sat, count, KM_ANSWERS_MULTIPLE);
    } else if (result == KM_SAT_NONE) {
        end_count(sat, count, answers->found ? KM_ANSWERS_UNIQUE : KM_ANSWERS_IMPOSSIBLE);
    } else if (sat->failure != KM_OK || km_sat_nodes(sat) >= count->budget) {
        end_count(sat, count, KM_ANSWERS_UNKNOWN);
    }
}

km_code km_sat_count_answers(km_sat *sat, int64_t budget, int (*keep)(void *user, int found),
                             km_answers *answers) {
    km_sat_count count = {.budget = budget, .keep = keep};
    while (!count.is_done) km_sat_count_on(sat, &count, budget, INT32_MAX);
    *answers = count.answers;
    return sat->failure;
}
