/* The nonogram formats and the saved game. */
#include "fuzz.h"

/* Starting a game solves its puzzle, which for a large one is too slow to do on every input. */
enum { MOST_CELLS_PLAYED = 150 };

static void round_trip_nonogram_game(const km_nonogram_game *game) {
    static km_nonogram_game back;
    km_nonogram_hint hint;
    km_nonogram_game_to_json(fresh(), game);
    REQUIRE(km_nonogram_game_from_json(CONTEXT, written(), &back) == KM_OK);
    REQUIRE(ALIKE(km_nonogram_game_pack, game, &back));
    km_nonogram_find_hint(game, &hint);
    km_nonogram_to_text(fresh(), &game->puzzle, &game->cells);
    km_nonogram_to_svg(fresh(), &game->puzzle, &game->cells);
}

static void advise_on_nonogram(const km_nonogram_game *game) {
    km_nonogram_advice advice;
    bool found;
    REQUIRE(km_nonogram_advise(CONTEXT, game, &advice, &found) == KM_OK);
    REQUIRE(found != km_nonogram_is_solved(game));
    if (found) km_write_nonogram_advice(fresh(), game, &advice, KM_LOCALE_JA);
    for (int strip = 0; strip < game->cells.width + game->cells.height; strip++)
        km_nonogram_runs_done(game, strip);
}

static void play_nonogram(km_span input, km_nonogram_game *game) {
    while (input.size) {
        int from = take_byte(&input), to = take_byte(&input);
        accepted(km_nonogram_drag(CONTEXT, game, (km_nonogram_action)((from + to) % 3),
                                  (km_nonogram_cell){from / 16, from % 16},
                                  (km_nonogram_cell){to / 16, to % 16}));
    }
    if (game->cells.width * game->cells.height <= MOST_CELLS_PLAYED) advise_on_nonogram(game);
    round_trip_nonogram_game(game);
}

static void round_trip_puzzle(const km_nonogram *puzzle) {
    static km_nonogram back;
    for (km_nonogram_format format = KM_FORMAT_NON; format <= KM_FORMAT_XML; format++) {
        if (format == KM_FORMAT_PICTURE ||
            !accepted(km_nonogram_check_format(CONTEXT, puzzle, format)))
            continue;
        km_nonogram_write(fresh(), puzzle, format);
        REQUIRE(km_nonogram_read(CONTEXT, written(), format, &back) == KM_OK);
        REQUIRE(ALIKE(km_nonogram_pack, puzzle, &back));
    }
}

static void read_in_turn(km_span input) {
    static km_nonogram puzzle;
    km_nonogram_file file;
    if (!accepted(km_nonogram_open(CONTEXT, input, KM_FORMAT_ANY, &file))) return;
    while (file.has_more && accepted(km_nonogram_next(CONTEXT, &file, &puzzle)))
        REQUIRE((size_t)file.count <= input.size);
}

/* A file of any of the formats, or a save. */
void fuzz_nonogram(km_span input) {
    static km_nonogram puzzle;
    static km_nonogram_game game;
    static km_nonogram_solution solution;
    if (accepted(km_nonogram_game_from_json(CONTEXT, input, &game))) play_nonogram(input, &game);
    read_in_turn(input);
    for (km_nonogram_format format = KM_FORMAT_NON; format < KM_FORMAT_ANY; format++)
        if (accepted(km_nonogram_read(CONTEXT, input, format, &puzzle))) round_trip_puzzle(&puzzle);
    if (!accepted(km_nonogram_read(CONTEXT, input, KM_FORMAT_ANY, &puzzle))) return;
    REQUIRE(km_nonogram_solve(CONTEXT, &puzzle, 500, &solution) == KM_OK);
    if (puzzle.givens.width * puzzle.givens.height > MOST_CELLS_PLAYED) return;
    if (accepted(km_nonogram_start(CONTEXT, &puzzle, &game))) play_nonogram(input, &game);
}
