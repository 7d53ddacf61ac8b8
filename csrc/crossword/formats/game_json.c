/* The saved game. */
#include "kumimoji/formats.h"

#include "base/document.h"
#include "crossword/formats/save_fields.h"
#include "kumimoji/generate.h"

#include <math.h>

#define LONGEST_ELAPSED_MS 9007199254740991.0

km_code km_check_elapsed(km_context *context, double elapsed_ms) {
    if (isfinite(elapsed_ms) && elapsed_ms <= LONGEST_ELAPSED_MS) return KM_OK;
    return KM_FAIL(context, KM_OUT_OF_RANGE, "elapsed_ms must be a finite number up to %.0f",
                   LONGEST_ELAPSED_MS);
}

static void put_game_ext(km_json_writer *json, const km_game *game) {
    const km_lexicon *lexicon = game->settings.lexicon;
    if (game->seeded && !km_needs_corner(&game->grid) && km_lexicon_language(lexicon) != KM_CUSTOM)
        return;
    km_json_open(json, "ext", '{');
    km_put_corner(json, &game->grid);
    if (!game->seeded)
        km_put_codes(json, "bag", lexicon, game->supply.tile, game->supply.bag_count);
    km_put_fingerprint(json, lexicon);
    km_json_close(json, '}');
}

void km_game_to_json(km_writer *out, const km_game *game, double elapsed_ms) {
    const km_settings *settings = &game->settings;
    km_json_writer json = km_json_open_save(out, km_settings_format(settings), "kumimoji");
    km_put_seeded_settings(&json, game);
    km_put_language(&json, settings->lexicon);
    km_json_put_string(&json, "gameLength", km_span_of(km_length_names[settings->length]));
    km_json_put_boolean(&json, "doubleSet", settings->double_set);
    km_json_put_boolean(&json, "diagonals", settings->diagonals);
    km_put_later_settings(&json, settings);
    km_json_open_string(&json, "progress");
    km_write_progress(out, game);
    km_json_close_string(&json);
    km_json_put_integer(&json, "elapsedMs",
                        (int64_t)round(fmin(fmax(elapsed_ms, 0), LONGEST_ELAPSED_MS)));
    put_game_ext(&json, game);
    km_json_close_save(&json);
}

static km_code parse_saved_game(km_context *context, km_span text, km_json *root) {
    return km_parse_save(context, text, KM_NEWEST_FORMAT, "kumimoji", root);
}

static km_code read_saved_deal(km_context *context, km_json root, km_json ext,
                               const km_lexicon *lexicon, km_deal *deal) {
    km_settings settings;
    uint32_t seed;
    km_tiles bag;
    int format;
    KM_TRY(km_field_int(context, root, "format", KM_FIRST_FORMAT, KM_NEWEST_FORMAT, &format));
    KM_TRY(km_read_settings(context, root, ext, format, lexicon, &settings));
    KM_TRY(km_field_uint32(context, root, "seed", &seed));
    KM_TRY(km_field_boolean(context, root, "diagonals", &settings.diagonals));
    KM_TRY(km_check_format(context, format, km_settings_format(&settings)));
    if (!km_has_field(ext, "bag")) return km_generate(context, &settings, seed, deal);
    KM_TRY(km_field_tiles(context, ext, "bag", settings.lexicon, &bag));
    return km_deal_of_bag(context, &settings, &bag, deal);
}

typedef struct {
    const km_lexicon *lexicon;
    km_game *game;
} game_reading;

static km_code read_saved_game(km_context *context, km_span text, void *result) {
    const game_reading *reading = result;
    char buffer[KM_MAX_PROGRESS_TEXT];
    km_json root, ext;
    km_span progress;
    km_deal deal;
    KM_TRY(parse_saved_game(context, text, &root));
    KM_TRY(km_read_ext(context, root, &ext));
    KM_TRY(km_field_string(context, root, "progress", buffer, sizeof buffer, &progress));
    KM_TRY(read_saved_deal(context, root, ext, reading->lexicon, &deal));
    km_code code = km_game_open(context, &deal, progress, reading->game);
    if (code != KM_OK && deal.seeded && km_lexicon_language(deal.settings.lexicon) == KM_JAPANESE)
        km_wrap_error(context, code,
                      "a Japanese save from the original cannot open, since its word list deals "
                      "other bags than ours");
    KM_TRY(km_within_field(context, "progress", code));
    return km_read_corner(context, ext, &reading->game->grid);
}

km_code km_game_from_json(km_context *context, km_span text, const km_lexicon *lexicon,
                          km_game *game) {
    game_reading reading = {lexicon, game};
    return km_read_document(context, text, KM_MAX_TEXT, read_saved_game, &reading);
}

static km_code read_saved_elapsed(km_context *context, km_span text, void *result) {
    km_json root;
    KM_TRY(parse_saved_game(context, text, &root));
    km_json saved = km_json_member(root, "elapsedMs");
    double elapsed_ms = km_json_type_of(saved) == KM_JSON_NUMBER ? km_json_number(saved) : 0;
    *(double *)result = isfinite(elapsed_ms) && elapsed_ms > 0 ? elapsed_ms : 0;
    return KM_OK;
}

km_code km_saved_elapsed(km_context *context, km_span text, double *elapsed_ms) {
    return km_read_document(context, text, KM_MAX_TEXT, read_saved_elapsed, elapsed_ms);
}
