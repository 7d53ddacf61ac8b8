/* The functions of kumimoji.tsunagi, and its table. */
#include "api/daily.h"
#include "api/moves.h"
#include "api/tsunagi/generator.h"
#include "kumimoji/tsunagi_play.h"
#include "tsunagi/descriptor.h"

static kmb_value tsunagi_twists(kmb_call *call) {
    return kmb_twist_list(call, ~0U);
}

static const kmb_method tsunagi_functions[] = {
    {"generate", KMB_BOARD_REQUEST, "Board | Refusal", kmb_tsunagi_generate,
     "A board that is proved to have one solution. `pairs` is the most pairs."},
    {"ladder", "seed: int, *, size: int = 7, count: int = 96", "tuple[Level, ...] | Refusal",
     kmb_tsunagi_ladder,
     "The first levels of a course that rises in difficulty, and brings in the twists one at a "
     "time."},
    KMB_DAILY_SEED_FUNCTION,
    {0},
};

static kmb_value tsunagi_move_names(kmb_call *call) {
    return kmb_move_names(call, &km_tsunagi_descriptor);
}

static const kmb_alias tsunagi_aliases[] = {
    {.name = "Twist", .choices = km_twist_names},
    {.name = "Explosions", .choices = km_explosions_names},
    {.name = "Rules", .choices = km_tsunagi_rules_names},
    {.name = "Reason", .choices = km_tsunagi_reason_names},
    {.name = "MoveName", .list_choices = tsunagi_move_names},
    {0},
};

const kmb_module kmb_tsunagi_module = {
    .name = "kumimoji.tsunagi",
    .doc = "Tsunagi: join each pair of stones with a line, using every open cell.",
    .classes =
        (const kmb_class *const[]){&kmb_board_class, &kmb_drawing_class, &kmb_tsunagi_game_class,
                                   &kmb_tsunagi_solver_class, &kmb_generator_class, NULL},
    .records =
        (const kmb_record *const[]){&kmb_waypoint_record, &kmb_tsunagi_solution_record,
                                    &kmb_check_record, &kmb_tsunagi_advice_record,
                                    &kmb_level_record, &kmb_spot_record, &kmb_segment_record, NULL},
    .aliases = tsunagi_aliases,
    .functions = tsunagi_functions,
    .constants = (const kmb_field[]){{"twists", "tuple[Twist, ...]", tsunagi_twists,
                                      "The names that `generate` takes."},
                                     {0}},
};
