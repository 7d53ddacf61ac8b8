/* Tiles to and from text. */
#include "lexicon/tile_text.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "lexicon/spelling.h"

static km_code refuse_character(km_context *context, const km_lexicon *lexicon, km_span character) {
    const km_alphabet *alphabet = &lexicon->alphabet;
    return KM_FAIL(
        context, KM_BAD_TILE,
        "%s is not a tile of the %s lexicon, which has letters from %s to %s and * for a wild",
        km_quote(character).text, km_lexicon_name(lexicon),
        km_quote_spelling(&alphabet->spelling[0]).text,
        km_quote_spelling(&alphabet->spelling[alphabet->count - 1]).text);
}

/* A blank, or a tile's code in saved text. */
static bool take_code(const km_alphabet *alphabet, km_span *text, km_tile *tile) {
    km_span ahead = *text;
    uint32_t point = km_take_plain(&ahead);
    if (km_is_letter(point)) return false;
    *tile = km_tile_of_code(alphabet, point == '?' ? '*' : point);
    if (*tile != KM_NO_TILE) *text = ahead;
    return *tile != KM_NO_TILE;
}

/* Takes one letter, which a fold rule may turn into several tiles or none. Gives their number. */
static km_code take_character(km_context *context, const km_lexicon *lexicon, km_span *text,
                              km_tile tiles[KM_MAX_FOLDED], int *count) {
    km_span start = *text;
    *count = km_take_letters(&lexicon->alphabet, text, tiles);
    if (*count >= 0) return KM_OK;
    km_span character = {start.data, start.size - text->size};
    *text = start;
    *count = 1;
    return take_code(&lexicon->alphabet, text, tiles)
               ? KM_OK
               : refuse_character(context, lexicon, character);
}

/* Of a letter and a sign that combines with it, each is a tile of its own. */
static bool take_first_of_cluster(const km_alphabet *alphabet, km_span *text, km_tile tile) {
    return km_alphabet_find(alphabet, km_take_plain(text)) == tile;
}

static km_code take_bare_tile(km_context *context, const km_lexicon *lexicon, km_span *text,
                              km_tile *tile) {
    km_tile tiles[KM_MAX_FOLDED];
    km_span start = *text;
    int count;
    KM_TRY(take_character(context, lexicon, text, tiles, &count));
    if (count == 0)
        return refuse_character(context, lexicon, (km_span){start.data, start.size - text->size});
    *tile = tiles[0];
    if (count == 1) return KM_OK;
    *text = start;
    if (take_first_of_cluster(&lexicon->alphabet, text, *tile)) return KM_OK;
    return KM_FAIL(context, KM_BAD_TILE,
                   "this letter folds onto the %d tiles %s, where just one is needed", count,
                   km_quote_letters(lexicon, tiles, count).text);
}

static bool take_symbol(km_span *text, uint32_t point) {
    km_span ahead = *text;
    if (!ahead.size || km_take_plain(&ahead) != point) return false;
    *text = ahead;
    return true;
}

km_code km_take_tile(km_context *context, const km_lexicon *lexicon, km_span *text, km_tile *tile) {
    if (!take_symbol(text, '[')) return take_bare_tile(context, lexicon, text, tile);
    *tile = KM_BLANK;
    if (text->size) KM_TRY(take_bare_tile(context, lexicon, text, tile));
    if (!take_symbol(text, ']'))
        return KM_FAIL(context, KM_BAD_TILE,
                       "a wild with a letter is that one letter between [ and ]");
    *tile |= KM_WILD;
    return KM_OK;
}

/* Most text is plain letters of ASCII, which need no folding unless a mark follows. */
static bool take_ascii_letter(const km_alphabet *alphabet, km_span *text, km_tile *tile) {
    unsigned char byte = (unsigned char)text->data[0];
    *tile = alphabet->by_low_byte[byte];
    if (byte >= 0x80 || alphabet->point[*tile] != byte || alphabet->long_letters ||
        (text->size > 1 && (text->data[1] & 0x80)))
        return false;
    km_skip(text, 1);
    return true;
}

enum { SEPARATOR = -1 };

/* Takes a wild in brackets, or a character, or a separator, for which the count is SEPARATOR. */
static km_code take_typed_tiles(km_context *context, const km_lexicon *lexicon, km_span *text,
                                km_tile tiles[KM_MAX_FOLDED], int *count) {
    *count = 1;
    if (take_ascii_letter(&lexicon->alphabet, text, tiles)) return KM_OK;
    km_span ahead = *text;
    uint32_t point = km_take_plain(&ahead);
    if (point == '[') return km_take_tile(context, lexicon, text, tiles);
    if (point != ',' && point != L'、' && !km_is_space(point))
        return take_character(context, lexicon, text, tiles, count);
    *text = ahead;
    *count = SEPARATOR;
    return KM_OK;
}

km_code km_tiles_read(km_context *context, const km_lexicon *lexicon, km_span text,
                      km_tiles *tiles) {
    KM_TRY(km_check_text_size(context, text, KM_MAX_TEXT));
    tiles->count = 0;
    for (km_span rest = text; rest.size;) {
        km_tile taken[KM_MAX_FOLDED];
        int count;
        if (take_typed_tiles(context, lexicon, &rest, taken, &count) != KM_OK)
            return KM_WRAP(context, KM_BAD_TILE, "position %d of %s",
                           km_ordinal(context, tiles->count), km_quote(text).text);
        for (int i = 0; i < count; i++) KM_TRY(km_tiles_add(context, tiles, taken[i]));
    }
    return KM_OK;
}

/* As km_tiles_read, but false if the text is too long for a word, or a space or comma parts it. */
bool km_read_word(const km_lexicon *lexicon, km_span text, km_word *word) {
    if (km_check_text_size(NULL, text, KM_MAX_TEXT) != KM_OK) return false;
    *word = (km_word){{0}, 0};
    for (km_span rest = km_trim(text); rest.size;) {
        km_tile taken[KM_MAX_FOLDED];
        int count;
        if (take_typed_tiles(NULL, lexicon, &rest, taken, &count) != KM_OK) return false;
        if (count == SEPARATOR || word->length + count > KM_MAX_WORD) return false;
        for (int i = 0; i < count; i++)
            word->letter[word->length++] = (uint8_t)km_tile_letter(taken[i]);
    }
    return true;
}

bool km_lexicon_has_text(const km_lexicon *lexicon, km_span text) {
    km_word word;
    return km_read_word(lexicon, text, &word) && km_word_index(lexicon, &word) >= 0;
}

km_code km_tile_read(km_context *context, const km_lexicon *lexicon, km_span text, km_tile *tile) {
    KM_TRY(km_check_text_size(context, text, KM_MAX_TEXT));
    km_span rest = km_trim(text);
    if (rest.size) {
        KM_TRY(km_take_tile(context, lexicon, &rest, tile));
        if (!rest.size) return KM_OK;
    }
    return KM_FAIL(context, KM_BAD_TILE, "%s is not exactly one tile", km_quote(text).text);
}

km_code km_read_codes(km_context *context, const km_lexicon *lexicon, km_span codes, km_tile *tiles,
                      int capacity, uint16_t *count) {
    for (*count = 0; codes.size; ++*count) {
        uint32_t code = km_utf8_next(&codes);
        if (*count == capacity)
            return KM_FAIL(context, KM_TOO_LARGE, "there are more tiles than the limit of %d",
                           capacity);
        tiles[*count] = km_tile_of_code(&lexicon->alphabet, code);
        if (tiles[*count] == KM_NO_TILE)
            return KM_FAIL(context, KM_BAD_TILE,
                           "character %d, %s, is not the code of a tile of the %s lexicon",
                           *count + 1, km_quote_point(code).text, km_lexicon_name(lexicon));
    }
    return KM_OK;
}

static void write_letter(km_writer *out, const km_alphabet *alphabet, km_tile tile) {
    uint32_t point = tile == KM_BLANK ? '*' : alphabet->point[km_tile_letter(tile)];
    if (point - 1 < 0x7F)
        km_write_char(out, (char)point);
    else if (point)
        km_write_utf8(out, point);
    else
        km_write_spelling(out, &alphabet->spelling[km_tile_letter(tile)]);
}

void km_write_letters(km_writer *out, const km_lexicon *lexicon, const km_tile *tiles, int count) {
    const km_alphabet *alphabet = &lexicon->alphabet;
    for (int i = 0; i < count; i++) {
        write_letter(out, alphabet, tiles[i]);
        if (KM_RARELY(alphabet->long_letters != 0) &&
            km_needs_break(alphabet, tiles + i, count - i))
            km_write_char(out, KM_LETTER_BREAK);
    }
}

void km_write_tile(km_writer *out, const km_lexicon *lexicon, km_tile tile) {
    bool bracketed = km_tile_is_wild(tile) && tile != KM_BLANK;
    if (bracketed) km_write_char(out, '[');
    write_letter(out, &lexicon->alphabet, tile);
    if (bracketed) km_write_char(out, ']');
}

void km_write_tiles(km_writer *out, const km_lexicon *lexicon, const km_tile *tiles, int count) {
    for (int from = 0, to = 0; from < count; from = ++to) {
        while (to < count && !km_tile_is_wild(tiles[to])) to++;
        km_write_letters(out, lexicon, tiles + from, to - from);
        if (to < count) km_write_tile(out, lexicon, tiles[to]);
    }
}

void km_write_codes(km_writer *out, const km_lexicon *lexicon, const km_tile *tiles, int count) {
    for (int i = 0; i < count; i++) km_write_utf8(out, km_tile_code(&lexicon->alphabet, tiles[i]));
}

km_phrase km_quote_letters(const km_lexicon *lexicon, const km_tile *tiles, int count) {
    char text[KM_MAX_TILE_BYTES * KM_MAX_BAG];
    km_writer out = {text, sizeof text, 0};
    km_write_letters(&out, lexicon, tiles, km_min(count, KM_MAX_BAG));
    return km_quote((km_span){text, out.size});
}

km_phrase km_quote_family(const km_lexicon *lexicon, int family) {
    km_tile tile = family == KM_WILD_FAMILY ? KM_BLANK : (km_tile)family;
    return km_quote_letters(lexicon, &tile, 1);
}
