#include "crossword/formats/save_fields.h"

#include "crossword/rules/seats.h"
#include "lexicon/tile_text.h"

void km_put_codes(km_json_writer *json, const char *key, const km_lexicon *lexicon,
                  const km_tile *tiles, int count) {
    km_json_open_string(json, key);
    km_write_codes(json->out, lexicon, tiles, count);
    km_json_close_string(json);
}

km_code km_field_tiles(km_context *context, km_json object, const char *key,
                       const km_lexicon *lexicon, km_tiles *tiles) {
    char buffer[KM_MAX_CODES_TEXT];
    km_span codes;
    KM_TRY(km_field_string(context, object, key, buffer, sizeof buffer, &codes));
    return km_within_field(
        context, key,
        km_read_codes(context, lexicon, codes, tiles->tile, KM_MAX_BAG, &tiles->count));
}

void km_put_seeded_settings(km_json_writer *json, const km_game *game) {
    km_json_put_integer(json, "size", game->settings.hand_size);
    km_json_put_string(json, "level", km_span_of(km_level_names[game->settings.level]));
    km_json_put_integer(json, "seed", game->seed);
}

void km_put_language(km_json_writer *json, const km_lexicon *lexicon) {
    km_language language = lexicon->alphabet.within_ascii ? KM_ENGLISH : KM_JAPANESE;
    km_json_put_string(json, "language", km_span_of(km_language_names[language]));
}

void km_put_tier(km_json_writer *json, km_tier tier) {
    if (tier != KM_NO_TIER) km_json_put_string(json, "vocabulary", km_span_of(km_tier_names[tier]));
}

void km_put_later_settings(km_json_writer *json, const km_settings *settings) {
    km_put_tier(json, settings->tier);
    if (settings->tiles) km_json_put_integer(json, "tiles", settings->tiles);
    if (settings->has_wilds) km_json_put_integer(json, "wilds", settings->wilds);
}

int km_settings_format(const km_settings *settings) {
    if (settings->tiles || settings->has_wilds) return KM_SIZES_FORMAT;
    return settings->tier == KM_NO_TIER ? KM_FIRST_FORMAT : KM_VOCABULARY_FORMAT;
}

int km_party_format(const km_party *party) {
    int format = km_settings_format(&party->game.settings);
    for (int seat = 0; seat < party->standing.seat_count; seat++)
        if (km_party_seat(party, seat).tier != KM_NO_TIER)
            format = km_max(format, KM_VOCABULARY_FORMAT);
    return format;
}

km_code km_check_format(km_context *context, int format, int needed) {
    if (format <= needed) return KM_OK;
    return KM_FAIL(context, KM_NEWER_FORMAT,
                   "the save has format %d, but nothing that this version writes in that format; "
                   "upgrade kumimoji",
                   format);
}

km_code km_read_tier(km_context *context, km_json object, int format, uint8_t *tier) {
    int choice = KM_NO_TIER;
    if (format >= KM_VOCABULARY_FORMAT && km_has_field(object, "vocabulary"))
        KM_TRY(km_field_choice(context, object, "vocabulary", km_tier_names, &choice));
    *tier = (uint8_t)choice;
    return KM_OK;
}

void km_put_fingerprint(km_json_writer *json, const km_lexicon *lexicon) {
    if (lexicon->language == KM_CUSTOM)
        km_json_put_string(json, "lexicon", km_span_of(km_lexicon_fingerprint_text(lexicon).text));
}

bool km_needs_corner(const km_grid *grid) {
    return grid->top != 0 || grid->left != 0;
}

void km_put_corner(km_json_writer *json, const km_grid *grid) {
    if (!km_needs_corner(grid)) return;
    km_json_put_integer(json, "top", grid->top);
    km_json_put_integer(json, "left", grid->left);
}

km_code km_read_corner(km_context *context, km_json object, km_grid *grid) {
    if (!km_has_field(object, "top") && !km_has_field(object, "left")) return KM_OK;
    int top, left;
    KM_TRY(km_field_int(context, object, "top", -KM_MAX_COORDINATE, KM_MAX_COORDINATE, &top));
    KM_TRY(km_field_int(context, object, "left", -KM_MAX_COORDINATE, KM_MAX_COORDINATE, &left));
    return km_within_field(context, "ext", km_grid_move_to(context, grid, (km_square){top, left}));
}

km_code km_read_ext(km_context *context, km_json root, km_json *ext) {
    *ext = (km_json){NULL, 0};
    return km_has_field(root, "ext") ? km_field(context, root, "ext", KM_JSON_OBJECT, ext) : KM_OK;
}

static km_code check_custom_lexicon(km_context *context, km_json ext, const km_lexicon *given) {
    char buffer[64];
    km_span saved;
    KM_TRY(km_field_string(context, ext, "lexicon", buffer, sizeof buffer, &saved));
    if (!given)
        return KM_FAIL(context, KM_WRONG_LEXICON,
                       "the save was made with a custom word list (fingerprint %s); pass that list "
                       "as the lexicon",
                       km_quote(saved).text);
    if (km_span_is(saved, km_lexicon_fingerprint_text(given).text)) return KM_OK;
    return KM_FAIL(
        context, KM_WRONG_LEXICON,
        "the save was made with the word list of fingerprint %s, but this lexicon's is \"%s\"; "
        "if it is the same list, read it with the same options, or with format=\"lines\" if an "
        "older version made the save",
        km_quote(saved).text, km_lexicon_fingerprint_text(given).text);
}

static km_code read_saved_lexicon(km_context *context, km_json object, km_json ext,
                                  const km_lexicon *given, const km_lexicon **lexicon) {
    int language;
    KM_TRY(km_field_choice(context, object, "language", km_language_names, &language));
    *lexicon = given;
    if (km_has_field(ext, "lexicon")) return check_custom_lexicon(context, ext, given);
    const km_lexicon *builtin;
    KM_TRY(km_open_builtin(context, (km_language)language, &builtin));
    if (given) return km_check_same_lexicon(context, "the call", given, builtin);
    *lexicon = builtin;
    return KM_OK;
}

static km_code read_sizes(km_context *context, km_json object, int format, km_settings *settings) {
    int hand_size, tiles = 0, wilds = 0;
    bool has_tiles = format >= KM_SIZES_FORMAT && km_has_field(object, "tiles");
    bool has_wilds = format >= KM_SIZES_FORMAT && km_has_field(object, "wilds");
    KM_TRY(km_field_int(context, object, "size", 0, KM_MAX_BAG, &hand_size));
    if (has_tiles) KM_TRY(km_field_int(context, object, "tiles", 0, KM_MAX_BAG, &tiles));
    if (has_wilds) KM_TRY(km_field_int(context, object, "wilds", 0, KM_MAX_BAG, &wilds));
    km_code code = km_settings_resize(context, settings,
                                      (km_sizes){hand_size, tiles, wilds, has_tiles, has_wilds});
    return km_within_field(
        context, code == KM_BAD_CHOICE || has_tiles || has_wilds ? "size" : "doubleSet", code);
}

km_code km_read_settings(km_context *context, km_json object, km_json ext, int format,
                         const km_lexicon *given, km_settings *settings) {
    int level, length;
    KM_TRY(km_field_choice(context, object, "level", km_level_names, &level));
    KM_TRY(km_field_choice(context, object, "gameLength", km_length_names, &length));
    *settings = (km_settings){.level = (uint8_t)level, .length = (uint8_t)length};
    KM_TRY(km_read_tier(context, object, format, &settings->tier));
    KM_TRY(km_field_boolean(context, object, "doubleSet", &settings->double_set));
    KM_TRY(read_saved_lexicon(context, object, ext, given, &settings->lexicon));
    /* The original's party may have the flag, which changed nothing but the bag that it saves. */
    if (km_has_field(object, "hints") && km_lexicon_language(settings->lexicon) == KM_JAPANESE)
        settings->double_set = false;
    return read_sizes(context, object, format, settings);
}
