#include "kumimoji/face.h"

#include "base/utf8.h"
#include "lexicon/index.h"
#include "lexicon/spelling.h"

/* These play as a tile too, but are too rare to earn room in its corner. */
static bool is_left_off_corner(uint32_t kana) {
    for (const wchar_t *rare = L"ぁぃぅぇぉゎゐゑゔゕゖ"; *rare; rare++)
        if ((uint32_t)*rare == kana) return true;
    return false;
}

static void write_kana_forms(km_face *face, const km_alphabet *alphabet, km_tile tile) {
    uint32_t letter = alphabet->point[tile];
    km_writer forms = {face->forms, sizeof face->forms - 1, 0},
              corner = {face->corner, sizeof face->corner - 1, 0};
    km_write_spelling(&forms, &alphabet->spelling[tile]);
    for (uint32_t kana = KM_FIRST_HIRAGANA; km_is_hiragana(letter) && kana <= KM_LAST_HIRAGANA;
         kana++) {
        if (kana == letter || km_plain_kana(kana) != letter) continue;
        km_write_utf8(&forms, kana);
        if (!is_left_off_corner(kana)) km_write_utf8(&corner, kana);
    }
}

const char *const km_mark_names[] = {"sound", "misspelt", "apart", NULL};

void km_write_glyph(km_writer *out, const km_lexicon *lexicon, km_tile tile) {
    if (tile == KM_BLANK)
        km_write(out, "五");
    else
        km_write_spelling(out, &lexicon->alphabet.spelling[km_tile_letter(tile)]);
}

km_face km_tile_face(const km_lexicon *lexicon, km_tile tile) {
    km_face face = {{0}, {0}, {0}, {0}};
    km_writer capital = {face.capital, sizeof face.capital - 1, 0};
    km_write_glyph(&(km_writer){face.glyph, sizeof face.glyph - 1, 0}, lexicon, tile);
    if (tile == KM_BLANK)
        km_write_glyph(&capital, lexicon, tile);
    else
        km_write_capital(&capital, &lexicon->alphabet, km_tile_letter(tile));
    if (!km_tile_is_wild(tile)) write_kana_forms(&face, &lexicon->alphabet, tile);
    return face;
}

void km_describe_tile(km_writer *out, const km_lexicon *lexicon, km_tile tile, km_locale locale) {
    km_face face = km_tile_face(lexicon, tile);
    km_span other_forms = km_span_of(face.forms + (face.forms[0] ? strlen(face.glyph) : 0));
    km_placeholder values[] = {{km_span_of("letter"), km_span_of(face.capital)},
                               {km_span_of("forms"), other_forms}};
    km_label plain = other_forms.size ? KM_LABEL_TILE_FORMS : KM_LABEL_TILE;
    km_label label = tile == KM_BLANK        ? KM_LABEL_TILE_BLANK
                     : km_tile_is_wild(tile) ? KM_LABEL_TILE_WILD
                                             : plain;
    km_write_filled(out, km_span_of(km_label_text(locale, label)), values, 2);
}
