/* The readers of races, views and records. */
#include "fuzz.h"

#include "crossword/formats/descriptor.h"
#include "nonogram/descriptor.h"
#include "play/record.h"
#include "tsunagi/descriptor.h"

#include <stdlib.h>

static void round_trip(const km_descriptor *game, const void *position, void *back) {
    km_display display = {KM_LOCALE_EN, 0};
    const km_lexicon *lexicon = game->lexicon ? game->lexicon(position) : NULL;
    game->to_json(fresh(), position, display);
    REQUIRE(game->from_json(CONTEXT, written(), lexicon, back) == KM_OK);
    REQUIRE(ALIKE(game->pack, position, back));
    REQUIRE(!game->packed_size ||
            game->pack(packed_one, position) == packed_one + game->packed_size(position));
    game->to_text(fresh(), position, display);
    REQUIRE(km_check_text(CONTEXT, written()) == KM_OK);
}

static void try_view(km_seat_view *view) {
    km_seat_view back;
    km_game game;
    round_trip(&km_view_descriptor, view, &back);
    km_view_game(view, &game);
    round_trip_game(&game);
    km_view_guess(view, (km_shuffle){.seed = 1});
    round_trip(view->is_race ? &km_race_descriptor : &km_party_descriptor, &view->race, &back);
}

/* A saved race or view. A race that loads is played on, by moves made of its own last bytes. */
void fuzz_races(km_span input) {
    km_race race, back;
    km_seat_view view;
    if (accepted(km_view_from_json(CONTEXT, input, NULL, &view))) try_view(&view);
    if (!accepted(km_race_from_json(CONTEXT, input, NULL, &race))) return;
    round_trip(&km_race_descriptor, &race, &back);
    for (km_span moves = {input.data + input.size - 32, 32}; moves.size;)
        play_race_move(&moves, &race);
    round_trip(&km_race_descriptor, &race, &back);
    REQUIRE(km_race_seen_by(CONTEXT, &race, 0, &view) == KM_OK);
    try_view(&view);
}

/* The lines that reading writes afresh must take `again` to the same position. */
static void replay(const km_descriptor *game, km_record_text record, void *position, void *again) {
    static km_move_room room;
    static char lines[KM_RECORD_CHUNK];
    if (!accepted(game->from_json(CONTEXT, record.header, NULL, position))) return;
    REQUIRE(game->from_json(CONTEXT, record.header, NULL, again) == KM_OK);
    km_recorded_game of = {game, game->lexicon ? game->lexicon(position) : NULL, &room};
    while (record.rest.size) {
        km_writer out = {lines, sizeof lines, 0};
        if (!accepted(km_replay_chunk(CONTEXT, of, &record, position, &out))) return;
        REQUIRE(out.size <= out.capacity);
        for (km_span rest = {lines, out.size}; rest.size;)
            REQUIRE(km_replay_event(CONTEXT, of, &(km_event){.line = take_line(&rest)}, again) ==
                    KM_OK);
        REQUIRE(ALIKE(game->pack, position, again));
    }
    round_trip(game, position, again);
}

/* The text of a record of any game. */
void fuzz_records(km_span input) {
    static const km_descriptor *const games[] = {&km_game_descriptor,    &km_party_descriptor,
                                                 &km_race_descriptor,    &km_nonogram_descriptor,
                                                 &km_tsunagi_descriptor, NULL};
    km_record_text record;
    if (!accepted(km_open_record(CONTEXT, input, &record))) return;
    size_t size = km_tsunagi_game_size() + sizeof(km_race) + sizeof(km_nonogram_game);
    void *position = malloc(size), *again = malloc(size);
    for (const km_descriptor *const *game = games; position && again && *game; game++)
        if (km_is_record_of(&record, *game)) replay(*game, record, position, again);
    free(position);
    free(again);
}
