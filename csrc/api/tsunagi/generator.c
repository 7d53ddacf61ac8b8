#include "api/tsunagi/generator.h"

#include "api/search.h"

const kmb_record kmb_level_record = {
    .name = "Level",
    .doc = "One level of a ladder.",
    .fields =
        (const kmb_member[]){{"board", "Board", NULL},
                             {"difficulty", "int", "The board's own."},
                             {"teaches", "Twist | None", "The twist that it is the first to have."},
                             {0}},
};

static km_code add_named_twist(kmb_call *call, kmb_value key, kmb_value item, void *twists) {
    (void)key;
    km_span name;
    if (!kmb_to_text(call, item, &name)) return kmb_refuse_type(call, 2, "a twist's name", item);
    int twist = km_find_name(km_twist_names, name);
    if (twist < 0)
        return KM_FAIL(&call->context, KM_BAD_CHOICE, "each of twists must be %s, not %s",
                       km_list_names(km_twist_names).text, km_quote(name).text);
    *(unsigned *)twists |= 1U << twist;
    return KM_OK;
}

/* The core takes 0 for an option that is left out. */
static km_code read_board_option(kmb_call *call, int index, int *value) {
    KM_TRY(kmb_arg_int(call, index, value));
    if (*value || kmb_is_left_out(call, index)) return KM_OK;
    return KM_FAIL(&call->context, KM_OUT_OF_RANGE, "%s cannot be 0",
                   kmb_parameter_name(call, index).text);
}

static km_code read_board_request(kmb_call *call, uint32_t *seed, km_tsunagi_options *options) {
    *options = (km_tsunagi_options){0};
    KM_TRY(kmb_arg_seed(call, 0, seed));
    KM_TRY(kmb_arg_int(call, 1, &options->side));
    KM_TRY(kmb_arg_each(call, 2, "a list of names", add_named_twist, &options->twists));
    KM_TRY(read_board_option(call, 3, &options->difficulty));
    KM_TRY(read_board_option(call, 4, &options->width));
    KM_TRY(read_board_option(call, 5, &options->height));
    return read_board_option(call, 6, &options->most_pairs);
}

kmb_value kmb_tsunagi_generate(kmb_call *call) {
    uint32_t seed = 0;
    km_tsunagi_options options;
    km_tsunagi board;
    KMB_TRY(read_board_request(call, &seed, &options));
    KMB_TRY_LONG(call, km_tsunagi_generate_with(&call->context, seed, &options, &board));
    return kmb_board(call, &board);
}

static kmb_value generator_new(kmb_call *call) {
    uint32_t seed = 0;
    km_tsunagi_options options;
    void *generator;
    KMB_TRY(read_board_request(call, &seed, &options));
    kmb_value value =
        kmb_new_search(call, &kmb_generator_class, NULL, km_tsunagi_generator_size(), &generator);
    if (!value) return KMB_FAILED;
    return kmb_begun_search(call, value,
                            km_tsunagi_generator_begin(&call->context, generator, seed, &options));
}

static kmb_value result_of_generator(kmb_call *call, const void *generator) {
    return kmb_board(call, km_tsunagi_generator_board(generator));
}

KMB_DEFINE_SEARCH(board_making, km_tsunagi_generator, board, result_of_generator)

const kmb_class kmb_generator_class = {
    .name = "Generator",
    .doc = "The work of generate, run in slices.",
    .constructor = {"Generator", KMB_BOARD_REQUEST, "Self | Refusal", generator_new, NULL},
    .methods = (const kmb_method[]){KMB_STEP_METHOD("Board"), {0}},
    .search = &board_making,
    .fields = kmb_search_fields,
    .is_mutable = true,
};

kmb_value kmb_tsunagi_ladder(kmb_call *call) {
    uint32_t seed = 0;
    int side = 0, count = 0;
    KMB_TRY(kmb_arg_seed(call, 0, &seed));
    KMB_TRY(kmb_arg_int(call, 1, &side));
    KMB_TRY(kmb_arg_int(call, 2, &count));
    km_tsunagi_level *levels = kmb_scratch(call, sizeof *levels * KM_LADDER_LEVELS);
    if (!levels) return KMB_FAILED;
    KMB_TRY_LONG(call, km_tsunagi_ladder(&call->context, seed, side, count, levels));
    kmb_value list = kmb_new_list(call, count);
    for (const km_tsunagi_level *level = levels; level < levels + count; level++)
        kmb_set_item(call, list, (int)(level - levels),
                     KMB_RECORD(call, &kmb_level_record, kmb_board(call, &level->board),
                                kmb_integer(call, level->difficulty),
                                level->teaches < 0
                                    ? kmb_none(call)
                                    : kmb_string(call, km_twist_names[level->teaches])));
    return list;
}
