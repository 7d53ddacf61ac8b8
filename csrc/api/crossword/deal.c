/* Deal. */
#include "api/crossword/convert.h"
#include "kumimoji/describe.h"

static kmb_value deal_new(kmb_call *call) {
    km_settings settings;
    km_tiles bag;
    km_deal deal;
    KMB_TRY(kmb_arg_settings(call, 1, &settings));
    KMB_TRY(kmb_arg_tiles(call, 0, settings.lexicon, &bag));
    KMB_TRY(km_deal_of_bag(&call->context, &settings, &bag, &deal));
    return kmb_deal(call, &deal);
}

static km_deal *own_deal(const kmb_call *call, km_deal *deal) {
    km_deal_unpack(call->self->data, call->self->lexicon, deal);
    return deal;
}

static kmb_value deal_settings(kmb_call *call) {
    km_deal deal;
    return kmb_settings(call, &own_deal(call, &deal)->settings);
}

static kmb_value deal_seed(kmb_call *call) {
    km_deal deal;
    own_deal(call, &deal);
    return kmb_seed(call, deal.seeded, deal.seed);
}

static kmb_value deal_bag(kmb_call *call) {
    km_deal deal;
    own_deal(call, &deal);
    return kmb_tiles(call, deal.settings.lexicon, deal.bag.tile, deal.bag.count);
}

static kmb_value deal_solution(kmb_call *call) {
    km_deal deal;
    return own_deal(call, &deal)->seeded ? kmb_grid(call, &deal.solution) : kmb_none(call);
}

static kmb_value deal_start(kmb_call *call) {
    km_span progress = {NULL, 0};
    km_deal deal;
    km_game game;
    KMB_TRY(kmb_arg_text(call, 0, &progress));
    if (progress.data)
        KMB_TRY(km_game_open(&call->context, own_deal(call, &deal), progress, &game));
    else
        km_game_start(own_deal(call, &deal), &game);
    return kmb_game(call, &game);
}

static kmb_value deal_check(kmb_call *call) {
    km_span code;
    km_deal deal;
    km_grid answer;
    if (call->args[0] && kmb_to_text(call, call->args[0], &code)) {
        KMB_TRY(km_check_code(&call->context, own_deal(call, &deal), code, &answer));
    } else {
        KMB_TRY(kmb_arg_grid(call, 0, &answer));
        KMB_TRY(km_check_grid(&call->context, own_deal(call, &deal), &answer));
    }
    return kmb_grid(call, &answer);
}

static kmb_value deal_shuffled(kmb_call *call) {
    km_shuffle shuffle;
    km_deal deal;
    KMB_TRY(kmb_arg_shuffle(call, 0, &shuffle));
    km_deal_shuffle(own_deal(call, &deal), shuffle);
    return kmb_deal(call, &deal);
}

static kmb_value deal_text(kmb_call *call) {
    km_deal deal;
    KMB_RETURN_WRITTEN(call, km_describe_deal, own_deal(call, &deal));
}

static const kmb_field deal_fields[] = {
    {"settings", "Settings", deal_settings, "The settings that it was dealt with."},
    KMB_LEXICON_FIELD,
    {"seed", "int | None", deal_seed, "The seed, or none for a bag of one's own."},
    {"bag", "tuple[str, ...]", deal_bag, "The tiles, in the order that they are drawn."},
    {"solution", "Usually[Grid]", deal_solution,
     "One crossword of the bag, or none for a bag of one's own."},
    {0},
};

static const kmb_method deal_methods[] = {
    {"start", "progress: str | None = None", "Game | Refusal", deal_start,
     "A game on this bag: a new one, or at a progress code."},
    {"check", "answer: Grid | str", "Grid | Refusal", deal_check,
     "Check a grid or grid code, and give it with its blanks resolved."},
    {"shuffled", KMB_SHUFFLE, "Self | Refusal", deal_shuffled,
     "The same tiles in a fresh order, as a bag of one's own."},
    {0},
};

const kmb_class kmb_deal_class = {
    .name = "Deal",
    .doc = "Settings and a bag of tiles.",
    .constructor = {"Deal", "bag: Tiles, " KMB_SETTINGS_OPTIONS, "Self | Refusal", deal_new, NULL},
    .methods = deal_methods,
    .fields = deal_fields,
    .text = deal_text,
};
