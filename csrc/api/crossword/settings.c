/* Settings. */
#include "api/crossword/convert.h"
#include "kumimoji/describe.h"

static km_settings own_settings(const kmb_call *call) {
    km_settings settings;
    km_settings_unpack(call->self->data, call->self->lexicon, &settings);
    return settings;
}

static kmb_value settings_new(kmb_call *call) {
    km_settings settings;
    KMB_TRY(kmb_arg_settings(call, 0, &settings));
    return kmb_settings(call, &settings);
}

static kmb_value settings_hand_size(kmb_call *call) {
    return kmb_integer(call, own_settings(call).hand_size);
}

static kmb_value settings_level(kmb_call *call) {
    return kmb_string(call, km_level_names[own_settings(call).level]);
}

static kmb_value settings_length(kmb_call *call) {
    km_settings settings = own_settings(call);
    return settings.tiles ? kmb_none(call) : kmb_string(call, km_length_names[settings.length]);
}

static kmb_value settings_double_set(kmb_call *call) {
    return kmb_boolean(call, own_settings(call).double_set);
}

static kmb_value settings_diagonals(kmb_call *call) {
    return kmb_boolean(call, own_settings(call).diagonals);
}

static kmb_value settings_vocabulary(kmb_call *call) {
    return kmb_tier(call, own_settings(call).tier);
}

static kmb_value settings_tiles(kmb_call *call) {
    km_settings settings = own_settings(call);
    return kmb_integer(call, km_settings_tiles(&settings));
}

static kmb_value settings_wilds(kmb_call *call) {
    km_settings settings = own_settings(call);
    return kmb_integer(call, km_settings_wilds(&settings));
}

static kmb_value settings_max_seats(kmb_call *call) {
    km_settings settings = own_settings(call);
    return kmb_integer(call, km_max_seats(&settings));
}

static kmb_value settings_for_seats(kmb_call *call) {
    km_settings settings = own_settings(call);
    int seats = 0;
    KMB_TRY(kmb_arg_int(call, 0, &seats));
    KMB_TRY(km_settings_for_seats(&call->context, &settings, seats));
    return kmb_settings(call, &settings);
}

static kmb_value settings_text(kmb_call *call) {
    km_settings settings = own_settings(call);
    KMB_RETURN_WRITTEN(call, km_describe_settings, &settings);
}

static const kmb_field settings_fields[] = {
    {"hand_size", "int", settings_hand_size,
     "The tiles that a player starts with: 3, 7 or 11, or with `tiles` any number."},
    {"level", "Level", settings_level,
     "easy, medium or hard, which sets the number of wilds unless that is given."},
    {"length", "Usually[Length]", settings_length,
     "short, medium (half a set) or full (a whole set); none for any other number of tiles."},
    KMB_LEXICON_FIELD,
    {"double_set", "bool", settings_double_set,
     "Whether two sets of tiles are used: not in Japanese, nor with a set of over 144."},
    {"diagonals", "bool", settings_diagonals,
     "Whether diagonal runs of three or more must be words."},
    {"vocabulary", "Tier | None", settings_vocabulary,
     "The words that the bag is dealt for, and that hints, help and computers keep to; or none."},
    {"tiles", "int", settings_tiles, "The tiles in the bag."},
    {"wilds", "int", settings_wilds, "The wilds among them."},
    {"max_seats", "int", settings_max_seats, "The largest party that the bag holds, or 0."},
    {0},
};

static const kmb_method settings_methods[] = {
    {"for_seats", "n: int", "Settings | Refusal", settings_for_seats,
     "These settings if they hold `n` seats, or else the same with the shortest length that does."},
    {0},
};

const kmb_class kmb_settings_class = {
    .name = "Settings",
    .doc = "What kind of game is played.",
    .constructor = {"Settings", KMB_SETTINGS_OPTIONS, "Self | Refusal", settings_new, NULL},
    .methods = settings_methods,
    .fields = settings_fields,
    .text = settings_text,
};
