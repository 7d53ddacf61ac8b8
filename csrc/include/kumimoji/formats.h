/*
 * Saves and text. Readers take a file's bytes: UTF-8 or UTF-16, with or without a BOM, with any
 * line ends. After a failure their result means nothing.
 */
#ifndef KUMIMOJI_FORMATS_H
#define KUMIMOJI_FORMATS_H

#include "kumimoji/labels.h"
#include "kumimoji/race.h"

#ifdef __cplusplus
extern "C" {
#endif

/* KM_OUT_OF_RANGE for a time that a save could not give back: not finite, or 2^53 or more. */
KM_API km_code km_check_elapsed(km_context *context, double elapsed_ms);

KM_API void km_game_to_json(km_writer *out, const km_game *game, double elapsed_ms);

/* `lexicon` may be NULL, unless the game was played with a custom one. */
KM_API km_code km_game_from_json(km_context *context, km_span text, const km_lexicon *lexicon,
                                 km_game *game);

KM_API km_code km_saved_elapsed(km_context *context, km_span text, double *elapsed_ms);

KM_API void km_party_to_json(km_writer *out, const km_party *party);
KM_API km_code km_party_from_json(km_context *context, km_span text, const km_lexicon *lexicon,
                                  km_party *party);

KM_API void km_race_to_json(km_writer *out, const km_race *race);
KM_API km_code km_race_from_json(km_context *context, km_span text, const km_lexicon *lexicon,
                                 km_race *race);

KM_API void km_view_to_json(km_writer *out, const km_seat_view *view);
KM_API km_code km_view_from_json(km_context *context, km_span text, const km_lexicon *lexicon,
                                 km_seat_view *view);

/* Rows joined by LF. Wilds that have a letter are not marked. */
KM_API void km_grid_to_text(km_writer *out, const km_grid *grid);
KM_API km_code km_grid_from_text(km_context *context, const km_lexicon *lexicon, km_span text,
                                 km_grid *grid);

KM_API void km_game_to_text(km_writer *out, const km_game *game, km_locale locale,
                            double elapsed_ms);
/* The label that shows a seat's name with how it stands. */
KM_API km_label km_player_label(const km_party *party, int seat);
KM_API void km_party_to_text(km_writer *out, const km_party *party, km_locale locale);
KM_API void km_race_to_text(km_writer *out, const km_race *race, km_locale locale);
KM_API void km_view_to_text(km_writer *out, const km_seat_view *view, km_locale locale);

/* A tile is a group of class "tile", and perhaps "wild", "misspelt" and "apart". */
KM_API void km_grid_to_svg(km_writer *out, const km_grid *grid, bool diagonals, bool marked);
KM_API void km_game_to_svg(km_writer *out, const km_game *game, km_locale locale);
KM_API void km_party_to_svg(km_writer *out, const km_party *party, km_locale locale);

#ifdef __cplusplus
}
#endif
#endif
