/* The parts of a saved party that saved races and views have too. */
#ifndef KM_CROSSWORD_FORMATS_PARTY_FIELDS_H
#define KM_CROSSWORD_FORMATS_PARTY_FIELDS_H

#include "crossword/formats/save_fields.h"

/* The settings that follow the hand's size, the level and any seed. */
void km_put_party_options(km_json_writer *json, const km_settings *settings);

/* A player's "grid", without its corner. */
void km_put_seated_table(km_json_writer *json, const km_player *player);

void km_put_seat_list(km_json_writer *json, const char *key, const km_seats *seats);
km_code km_read_seat_list(km_context *context, km_json root, const char *key, int seat_count,
                          km_seats *seats);

/* Whose turn it is, who is out, and the like. Reading needs the players, and makes one the mover.
 */
void km_put_standing(km_json_writer *json, const km_party *party);
km_code km_read_standing(km_context *context, km_json root, km_party *party);

/* A player's seat and table. `ext` has the strength and the corner, and may be the object itself.
 */
km_code km_read_seated_table(km_context *context, km_json object, km_json ext, int format,
                             const km_lexicon *lexicon, km_player *player);

/* Seats the next player, and adds their tiles to `held`. */
km_code km_add_saved_player(km_context *context, km_party *party, const km_player *player,
                            int *held);

#endif
