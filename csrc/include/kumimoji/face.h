/* What is printed on a tile. */
#ifndef KUMIMOJI_FACE_H
#define KUMIMOJI_FACE_H

#include "kumimoji/judge.h"
#include "kumimoji/labels.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each is UTF-8, ending with a NUL. */
typedef struct {
    char glyph[KM_MAX_LETTER_BYTES + 1];   /* the letter, or 五 for a blank */
    char capital[KM_MAX_LETTER_BYTES + 1]; /* the same, as a capital where it has one */
    char corner[8]; /* the other kana that it plays, printed small; none on a wild */
    char forms[24]; /* the letter, then every other kana that plays as it; none on a wild */
} km_face;

KM_API km_face km_tile_face(const km_lexicon *lexicon, km_tile tile);

KM_API void km_write_glyph(km_writer *out, const km_lexicon *lexicon, km_tile tile);

/* For a screen reader. */
KM_API void km_describe_tile(km_writer *out, const km_lexicon *lexicon, km_tile tile,
                             km_locale locale);

typedef enum { KM_SHOWN_SOUND, KM_SHOWN_MISSPELT, KM_SHOWN_APART } km_shown_mark;

/* In the order of the constants, and ending with NULL. */
KM_API extern const char *const km_mark_names[];

/* A tile shows one mark: misspelt, or else apart, or else sound. */
static inline km_shown_mark km_mark_shown(const km_verdict *verdict, int cell) {
    if (verdict->mark[cell] & KM_MARK_MISSPELT) return KM_SHOWN_MISSPELT;
    return verdict->mark[cell] & KM_MARK_APART ? KM_SHOWN_APART : KM_SHOWN_SOUND;
}

#ifdef __cplusplus
}
#endif
#endif
