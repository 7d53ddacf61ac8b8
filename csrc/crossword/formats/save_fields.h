/* The fields that saved games and saved parties share. */
#ifndef KM_CROSSWORD_FORMATS_SAVE_FIELDS_H
#define KM_CROSSWORD_FORMATS_SAVE_FIELDS_H

#include "base/fields.h"
#include "base/json_writer.h"
#include "kumimoji/party.h"

/* Of games and parties alike. A save has the earliest format that can say all there is to say. */
enum {
    KM_FIRST_FORMAT = 1,
    KM_VOCABULARY_FORMAT,
    KM_SIZES_FORMAT,
    KM_NEWEST_FORMAT = KM_SIZES_FORMAT
};
int km_settings_format(const km_settings *settings);
int km_party_format(const km_party *party);

/* So one that claims a later format than its contents need has something that is unknown here. */
km_code km_check_format(km_context *context, int format, int needed);

/* No string of codes, and no progress code, of a real game is longer. */
enum { KM_MAX_CODES_TEXT = 4 * KM_MAX_SUPPLY, KM_MAX_PROGRESS_TEXT = 8192 };

void km_put_codes(km_json_writer *json, const char *key, const km_lexicon *lexicon,
                  const km_tile *tiles, int count);
km_code km_field_tiles(km_context *context, km_json object, const char *key,
                       const km_lexicon *lexicon, km_tiles *tiles);

/* "size", "level" and "seed". */
void km_put_seeded_settings(km_json_writer *json, const km_game *game);

/* A custom lexicon goes by the language whose codes it uses, and has its fingerprint in "ext". */
void km_put_language(km_json_writer *json, const km_lexicon *lexicon);
/* The key "vocabulary", which KM_NO_TIER goes without. The first format has no such key. */
void km_put_tier(km_json_writer *json, km_tier tier);
km_code km_read_tier(km_context *context, km_json object, int format, uint8_t *tier);

/* The settings that came after the first format, each only if it is in use. */
void km_put_later_settings(km_json_writer *json, const km_settings *settings);

void km_put_fingerprint(km_json_writer *json, const km_lexicon *lexicon);

/* Where a grid stands, which its code does not say. It is written only if not at (0, 0). */
bool km_needs_corner(const km_grid *grid);
void km_put_corner(km_json_writer *json, const km_grid *grid);
km_code km_read_corner(km_context *context, km_json object, km_grid *grid);

/* Absent, if the save has none. */
km_code km_read_ext(km_context *context, km_json root, km_json *ext);

/* All but "diagonals", which only a saved party may leave out. `given` may be NULL. */
km_code km_read_settings(km_context *context, km_json object, km_json ext, int format,
                         const km_lexicon *given, km_settings *settings);

#endif
