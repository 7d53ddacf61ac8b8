#include "api/crossword/convert.h"

#include "api/position.h"
#include "port/cpu.h"

km_code kmb_arg_optional_lexicon(kmb_call *call, int index, const km_lexicon **lexicon) {
    kmb_value value = call->args[index];
    const kmb_box *box = value ? kmb_to_box(call, value) : NULL;
    km_span name;
    int language = KM_ENGLISH;
    *lexicon = box && box->type == &kmb_lexicon_class ? box->lexicon : NULL;
    if (*lexicon || !value) return KM_OK;
    if (!kmb_to_text(call, value, &name))
        return kmb_refuse_type(call, index, "a Lexicon or its name", value);
    KM_TRY(kmb_arg_choice(call, index, km_language_names, &language));
    return km_open_builtin(&call->context, (km_language)language, lexicon);
}

km_code kmb_arg_lexicon(kmb_call *call, int index, const km_lexicon **lexicon) {
    KM_TRY(kmb_arg_optional_lexicon(call, index, lexicon));
    return *lexicon ? KM_OK : km_open_builtin(&call->context, KM_ENGLISH, lexicon);
}

static const km_lexicon *given_lexicon(kmb_call *call, int index) {
    const kmb_box *box = call->args[index] ? kmb_to_box(call, call->args[index]) : NULL;
    return box && box->type == &kmb_lexicon_class ? box->lexicon : NULL;
}

size_t kmb_vocabulary_room(kmb_call *call, int index, const km_lexicon *lexicon) {
    return given_lexicon(call, index) ? km_vocabulary_size(lexicon) : 0;
}

km_code kmb_arg_vocabulary_in(kmb_call *call, int index, const km_lexicon *lexicon, void *block,
                              const km_vocabulary **words) {
    if (!call->args[index]) return KM_OK;
    const km_lexicon *other = given_lexicon(call, index);
    if (other) {
        if (!block) block = kmb_scratch(call, km_vocabulary_size(lexicon));
        if (block) *words = km_shared_vocabulary(block, lexicon, other);
        return block ? KM_OK : KM_NO_MEMORY;
    }
    km_span name;
    int tier = KM_TIER_ALL;
    if (!kmb_to_text(call, call->args[index], &name))
        return kmb_refuse_type(call, index, "a vocabulary's name or a Lexicon", call->args[index]);
    KM_TRY(kmb_arg_choice(call, index, km_tier_names, &tier));
    *words = km_offered_vocabulary(lexicon, (km_tier)tier);
    return KM_OK;
}

km_code kmb_part_tile(kmb_call *call, int index, kmb_value part, const km_lexicon *lexicon,
                      km_tile *tile) {
    km_span text;
    if (!part || !kmb_to_text(call, part, &text))
        return kmb_refuse_type(call, index, "a tile, as a string", part);
    return km_tile_read(&call->context, lexicon, text, tile);
}

typedef struct {
    int index;
    const km_lexicon *lexicon;
    km_tiles *tiles;
} tile_listing;

static km_code add_listed_tile(kmb_call *call, kmb_value key, kmb_value item, void *state) {
    (void)key;
    const tile_listing *listing = state;
    km_tile tile = KM_BLANK;
    km_code code = kmb_part_tile(call, listing->index, item, listing->lexicon, &tile);
    if (code == KM_OK) return km_tiles_add(&call->context, listing->tiles, tile);
    return KM_WRAP(&call->context, code, "position %d",
                   listing->tiles->count + call->context.first_position);
}

km_code kmb_arg_tiles(kmb_call *call, int index, const km_lexicon *lexicon, km_tiles *tiles) {
    kmb_value value = call->args[index];
    km_span text;
    tiles->count = 0;
    if (value && kmb_to_text(call, value, &text))
        return km_tiles_read(&call->context, lexicon, text, tiles);
    return kmb_arg_each(call, index, "a string or a list of tiles", add_listed_tile,
                        &(tile_listing){index, lexicon, tiles});
}

km_code kmb_part_square(kmb_call *call, int index, const kmb_value parts[2], km_square *square) {
    KM_TRY(kmb_part_int(call, index, parts[0], &square->row));
    return kmb_part_int(call, index, parts[1], &square->col);
}

km_code kmb_arg_grid(kmb_call *call, int index, km_grid *grid) {
    const kmb_box *box = NULL;
    KM_TRY(kmb_arg_box(call, index, &kmb_grid_class, &box));
    if (box) km_grid_unpack(box->data, box->lexicon, grid);
    return KM_OK;
}

/* Places in KMB_SETTINGS_OPTIONS. */
enum {
    HAND_SIZE_OPTION,
    LEVEL_OPTION,
    LENGTH_OPTION,
    LEXICON_OPTION,
    DOUBLE_SET_OPTION,
    DIAGONALS_OPTION,
    TIER_OPTION,
    TILES_OPTION,
    WILDS_OPTION
};

static km_code read_bag_sizes(kmb_call *call, int index, km_settings *settings) {
    km_sizes sizes = {.has_tiles = call->args[index + TILES_OPTION],
                      .has_wilds = call->args[index + WILDS_OPTION]};
    KM_TRY(kmb_arg_integer(call, index + HAND_SIZE_OPTION, &sizes.hand_size));
    KM_TRY(kmb_arg_integer(call, index + TILES_OPTION, &sizes.tiles));
    KM_TRY(kmb_arg_integer(call, index + WILDS_OPTION, &sizes.wilds));
    if (sizes.has_tiles && call->args[index + LENGTH_OPTION])
        return KM_FAIL(&call->context, KM_BAD_SETTINGS,
                       "tiles and length both give the size of the bag; leave one out");
    return kmb_blame(call, index, km_settings_resize(&call->context, settings, sizes));
}

km_code kmb_arg_settings(kmb_call *call, int index, km_settings *settings) {
    *settings = km_settings_default(NULL);
    int level = settings->level, length = settings->length, tier = settings->tier;
    KM_TRY(kmb_arg_choice(call, index + LEVEL_OPTION, km_level_names, &level));
    KM_TRY(kmb_arg_choice(call, index + LENGTH_OPTION, km_length_names, &length));
    KM_TRY(kmb_arg_lexicon(call, index + LEXICON_OPTION, &settings->lexicon));
    KM_TRY(kmb_arg_boolean(call, index + DOUBLE_SET_OPTION, &settings->double_set));
    KM_TRY(kmb_arg_boolean(call, index + DIAGONALS_OPTION, &settings->diagonals));
    KM_TRY(kmb_arg_choice(call, index + TIER_OPTION, km_tier_names, &tier));
    settings->tier = (uint8_t)tier;
    settings->level = (uint8_t)level;
    settings->length = (uint8_t)length;
    return read_bag_sizes(call, index, settings);
}

static bool read_hex_secret(km_span text, uint8_t *secret) {
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    if (text.size != (size_t)2 * KM_SECRET_SIZE) return false;
    for (size_t at = 0; at < text.size; at++) {
        const char *digit = memchr(digits, text.data[at], sizeof digits - 1);
        if (!digit) return false;
        secret[at / 2] = (uint8_t)(secret[at / 2] << 4 | (digit - digits) % 16);
    }
    return true;
}

km_code kmb_arg_shuffle(kmb_call *call, int index, km_shuffle *shuffle) {
    kmb_value given = call->args[index];
    km_span text = {"", 0};
    bool is_bytes = given && kmb_to_bytes(call, given, &text);
    *shuffle = (km_shuffle){.is_secret = is_bytes || (given && kmb_to_text(call, given, &text))};
    if (!shuffle->is_secret) return kmb_arg_seed(call, index, &shuffle->seed);
    if (is_bytes && text.size == KM_SECRET_SIZE)
        memcpy(shuffle->secret, text.data, text.size);
    else if (!read_hex_secret(text, shuffle->secret))
        return kmb_blame(
            call, index,
            KM_FAIL(&call->context, KM_BAD_TYPE,
                    "'seed' must be an integer, or 16 bytes or 32 hex digits, not these %zu bytes",
                    text.size));
    return KM_OK;
}

kmb_value kmb_tile(kmb_call *call, const km_lexicon *lexicon, km_tile tile) {
    if (tile == KM_NO_TILE) return kmb_none(call);
    KMB_RETURN_WRITTEN(call, km_write_tile, lexicon, tile);
}

kmb_value kmb_tiles(kmb_call *call, const km_lexicon *lexicon, const km_tile *tiles, int count) {
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++) kmb_set_item(call, list, i, kmb_tile(call, lexicon, tiles[i]));
    return list;
}

kmb_value kmb_letters(kmb_call *call, const km_lexicon *lexicon, const km_tile *tiles, int count) {
    KMB_RETURN_WRITTEN(call, km_write_letters, lexicon, tiles, count);
}

kmb_value kmb_words(kmb_call *call, const km_lexicon *lexicon, const km_word *words, int count) {
    kmb_value list = kmb_new_list(call, count);
    for (int i = 0; i < count; i++)
        kmb_set_item(call, list, i, kmb_letters(call, lexicon, words[i].letter, words[i].length));
    return list;
}

kmb_value kmb_chosen_squares(kmb_call *call, const km_grid *grid, const bool *chosen) {
    int count = 0;
    for (int cell = 0; cell < grid->count; cell++) count += chosen[cell];
    kmb_value list = kmb_new_list(call, count);
    for (int cell = 0, next = 0; next < count; cell++)
        if (chosen[cell])
            kmb_set_item(call, list, next++, kmb_square(call, km_grid_square(grid, cell)));
    return list;
}

kmb_value kmb_tier(kmb_call *call, km_tier tier) {
    return tier == KM_NO_TIER ? kmb_none(call) : kmb_string(call, km_tier_names[tier]);
}

kmb_value kmb_seed(kmb_call *call, bool seeded, uint32_t seed) {
    return seeded ? kmb_integer(call, seed) : kmb_none(call);
}

kmb_value kmb_lexicon(kmb_call *call, const km_lexicon *lexicon) {
    kmb_box *box;
    kmb_value holder = kmb_lexicon_holder(call, lexicon);
    return holder ? kmb_lexicon_owner(call, holder)
                  : kmb_new_box(call, &kmb_lexicon_class, lexicon, 0, &box);
}

kmb_value kmb_own_lexicon(kmb_call *call) {
    return kmb_lexicon(call, call->self->lexicon);
}

kmb_value kmb_settings(kmb_call *call, const km_settings *settings) {
    uint8_t packed[sizeof *settings];
    return kmb_packed(call, &kmb_settings_class, settings->lexicon, packed,
                      km_settings_pack(packed, settings));
}

/* These three have frames of their own, so that no search runs with their buffers on the stack. */
KM_NOINLINE kmb_value kmb_grid(kmb_call *call, const km_grid *grid) {
    uint8_t packed[KM_PACKED_ROOM];
    return kmb_packed(call, &kmb_grid_class, grid->lexicon, packed, km_grid_pack(packed, grid));
}

KM_NOINLINE static kmb_value packed_verdict(kmb_call *call, const km_grid *grid,
                                            const km_verdict *verdict) {
    uint8_t packed[KM_PACKED_ROOM];
    return kmb_packed(call, &kmb_verdict_class, grid->lexicon, packed,
                      km_verdict_pack(packed, grid, verdict));
}

kmb_value kmb_verdict(kmb_call *call, const km_grid *grid, bool diagonals) {
    km_verdict verdict;
    km_judge(grid, diagonals, &verdict);
    return packed_verdict(call, grid, &verdict);
}

KM_NOINLINE kmb_value kmb_deal(kmb_call *call, const km_deal *deal) {
    uint8_t packed[KM_PACKED_ROOM];
    return kmb_packed(call, &kmb_deal_class, deal->settings.lexicon, packed,
                      km_deal_pack(packed, deal));
}

kmb_value kmb_game(kmb_call *call, const km_game *game) {
    return kmb_position_value(call, &kmb_game_class, game);
}

kmb_value kmb_party(kmb_call *call, const km_party *party) {
    return kmb_position_value(call, &kmb_party_class, party);
}
