/* Checks what is asked of a board, and chooses the maker. */
#include "tsunagi/generator.h"

#include "base/memory.h"
#include "base/slices.h"

enum { SMALLEST_GENERATED_SIDE = 4 };

/* FROZEN from below. It bounds a request that cannot be met, such as one pair on a large board. */
enum { MOST_NODES_FOR_A_CELL = 100000 };

size_t km_tsunagi_generator_size(void) {
    return sizeof(km_tsunagi_generator);
}

static km_code check_board_option(km_context *context, const char *name, int value, int least,
                                  int most) {
    if (value >= least && value <= most) return KM_OK;
    return KM_FAIL(context, KM_OUT_OF_RANGE, "%s must be from %d to %d, not %d", name, least, most,
                   value);
}

static km_code check_board_options(km_context *context, const km_tsunagi_options *options,
                                   int width, int height) {
    KM_TRY(check_board_option(context, options->width ? "width" : "size", width,
                              SMALLEST_GENERATED_SIDE, KM_LARGEST_GENERATED_SIDE));
    KM_TRY(check_board_option(context, options->height ? "height" : "size", height,
                              SMALLEST_GENERATED_SIDE, KM_LARGEST_GENERATED_SIDE));
    if (options->difficulty)
        KM_TRY(check_board_option(context, "difficulty", options->difficulty, 1, KM_HIGHEST_MARK));
    if (options->most_pairs)
        KM_TRY(check_board_option(context, "pairs", options->most_pairs, 1, INT32_MAX));
    if (width != height && km_has_bit(options->twists, KM_TWIST_WRAP))
        return KM_FAIL(context, KM_BAD_SETTINGS, "a board with wrap must be square");
    unsigned shape = width != height ? 1U << KM_TWIST_SHAPE : 0;
    return km_check_twists(context, KM_BAD_SETTINGS, options->twists | shape, width);
}

km_code km_tsunagi_generator_begin(km_context *context, km_tsunagi_generator *generator,
                                   uint32_t seed, const km_tsunagi_options *options) {
    km_board_draft *draft = &generator->draft;
    draft->width = options->width ? options->width : options->side;
    draft->height = options->height ? options->height : draft->width;
    draft->twists = options->twists;
    draft->waypoint_gap = 0;
    draft->random = (km_random){seed, 0};
    KM_TRY(check_board_options(context, options, draft->width, draft->height));
    generator->lasting = km_lasting_context(context);
    generator->is_done = false;
    generator->nodes = 0;
    generator->most_nodes = (int64_t)MOST_NODES_FOR_A_CELL * draft->width * draft->height;
    generator->is_first = !options->width && !options->height && !options->difficulty &&
                          !options->most_pairs && options->side <= KM_LARGEST_FIRST_SIDE;
    if (generator->is_first)
        km_first_maker_begin(&generator->first_maker, &generator->lasting, draft,
                             &generator->board);
    else
        km_board_maker_begin(&generator->maker, &generator->lasting, draft, options,
                             &generator->board);
    return KM_OK;
}

static int advance_generator(void *state) {
    km_tsunagi_generator *generator = state;
    if (generator->is_done || generator->lasting.code != KM_OK) return 0;
    int nodes = generator->is_first ? km_first_maker_advance(&generator->first_maker)
                                    : km_board_maker_advance(&generator->maker);
    generator->nodes += nodes;
    generator->is_done = generator->lasting.code == KM_OK &&
                         (generator->is_first ? generator->first_maker.stage == KM_FIRST_DONE
                                              : generator->maker.stage == KM_MAKER_DONE);
    if (!generator->is_first && !generator->is_done && generator->nodes > generator->most_nodes)
        km_set_error(&generator->lasting, KM_CANNOT_DEAL,
                     "no such board was found within the limit of %lld nodes; allow more pairs, or "
                     "ask for fewer twists or another difficulty",
                     (long long)generator->most_nodes);
    return nodes;
}

km_code km_tsunagi_generator_step(km_context *context, km_tsunagi_generator *generator,
                                  int64_t nodes) {
    return km_run_lasting_slice(context, &generator->lasting, advance_generator, generator, nodes);
}

const km_tsunagi *km_tsunagi_generator_board(const km_tsunagi_generator *generator) {
    return generator->is_done ? &generator->board : NULL;
}

int64_t km_tsunagi_generator_nodes(const km_tsunagi_generator *generator) {
    return generator->nodes;
}

void km_tsunagi_generator_end(km_tsunagi_generator *generator) {
    if (generator->is_first)
        km_first_maker_end(&generator->first_maker);
    else
        km_board_maker_end(&generator->maker);
    km_forbid_slices(&generator->lasting);
}

km_code km_tsunagi_generate_with(km_context *context, uint32_t seed,
                                 const km_tsunagi_options *options, km_tsunagi *board) {
    km_tsunagi_generator *generator = km_allocate(context, sizeof *generator);
    if (!generator) return KM_NO_MEMORY;
    km_code code = km_tsunagi_generator_begin(context, generator, seed, options);
    if (code == KM_OK) {
        code = km_tsunagi_generator_step(context, generator, INT64_MAX);
        if (code == KM_OK) km_tsunagi_copy(board, &generator->board);
        km_tsunagi_generator_end(generator);
    }
    km_release(context, generator, sizeof *generator);
    return code;
}

km_code km_tsunagi_generate(km_context *context, uint32_t seed, int side, unsigned twists,
                            km_tsunagi *board) {
    return km_tsunagi_generate_with(context, seed,
                                    &(km_tsunagi_options){.side = side, .twists = twists}, board);
}
