/* Tsunagi's readers, and sequences of strokes. */
#include "fuzz.h"

#include "kumimoji/tsunagi_text.h"

static km_tsunagi_room played;
static km_tsunagi_solution solved;

static void round_trip_paths(const km_tsunagi *board, const km_paths *paths) {
    km_drawing one, other;
    km_paths back;
    km_kept_encode(fresh(), board, paths);
    REQUIRE(km_kept_decode(CONTEXT, board, written(), &back) == KM_OK);
    km_drawing_start(&one, paths);
    km_drawing_start(&other, &back);
    REQUIRE(packed_alike(km_drawing_pack(packed_one, board, &one),
                         km_drawing_pack(packed_other, board, &other)));
}

static void round_trip_tsunagi(const km_tsunagi_game *game) {
    static km_tsunagi_room back;
    km_tsunagi_game_to_json(fresh(), game);
    REQUIRE(km_tsunagi_game_from_json(CONTEXT, written(), &back.game) == KM_OK);
    REQUIRE(ALIKE(km_tsunagi_game_pack, game, &back.game));
    km_tsunagi_to_text(fresh(), &game->board, &game->drawing.paths);
    km_tsunagi_to_svg(fresh(), &game->board, &game->drawing.paths);
}

/* A hint or advice may solve the board, with no small budget. */
static bool is_quick_to_solve(const km_tsunagi_game *game) {
    return game->has_answer || game->board.side <= 6;
}

static void advise_if_quick(const km_tsunagi_game *game) {
    static km_tsunagi_advice advice;
    bool found;
    if (!is_quick_to_solve(game)) return;
    REQUIRE(km_tsunagi_advise(CONTEXT, game, &advice, &found) == KM_OK);
    REQUIRE(!found || advice.count > 0 || advice.reason == KM_BECAUSE_NO_STROKES);
}

/* A byte for the move, and one for its cell. */
static void play_stroke(km_span *input, km_tsunagi_game *game) {
    int action = take_byte(input), cell = take_byte(input) + 256 * (action / 64);
    cell %= km_tsunagi_cell_count(&game->board);
    int side = game->board.side;
    switch (action % 16) {
    case 0: (void)km_tsunagi_restart(NULL, game); break;
    case 1: (void)km_tsunagi_undo(NULL, game); break;
    case 2:
        if (is_quick_to_solve(game)) (void)km_tsunagi_hint(NULL, game);
        break;
    case 8: (void)km_tsunagi_cancel(NULL, game); break;
    case 9: advise_if_quick(game); break;
    case 3:
    case 4: (void)km_tsunagi_lift(NULL, game); break;
    case 5:
    case 6:
    case 7: (void)km_tsunagi_press(NULL, game, cell / side, cell % side); break;
    default: (void)km_tsunagi_drag_finger(NULL, game, cell / side, cell % side);
    }
}

/* The answer code of a solution that is quickly found. */
static bool quick_answer(const km_tsunagi *board, km_span *answer) {
    km_paths paths;
    REQUIRE(km_tsunagi_solve_under(CONTEXT, board, KM_RULES_NUMBERLINK, 100, &solved) == KM_OK);
    REQUIRE(km_tsunagi_solve(CONTEXT, board, 300, &solved) == KM_OK);
    if (!solved.answers.found) return false;
    REQUIRE(km_paths_are_solved(board, &solved.paths[0]));
    km_write_answer(fresh(), board, &solved.paths[0]);
    *answer = written();
    return accepted(km_tsunagi_read_answer(CONTEXT, board, *answer, &paths));
}

static void round_trip_board(const km_tsunagi *board) {
    km_tsunagi back;
    km_tsunagi_encode(fresh(), board);
    REQUIRE(km_tsunagi_decode(CONTEXT, written(), board->side, &back) == KM_OK);
    REQUIRE(ALIKE(km_tsunagi_pack, board, &back));
    km_tsunagi_to_text(fresh(), board, NULL);
}

/* A byte for the side, and a line with the layout. */
static bool take_board(km_span *input, km_tsunagi *board) {
    int side = take_byte(input) % 42;
    return accepted(km_tsunagi_decode(CONTEXT, take_line(input), side, board));
}

static void read_boards_in_turn(km_span input) {
    km_tsunagi board;
    km_tsunagi_file file;
    if (!accepted(km_tsunagi_open(CONTEXT, input, &file))) return;
    while (file.has_more && accepted(km_tsunagi_next(CONTEXT, &file, &board))) {
        REQUIRE((size_t)file.count <= input.size);
        round_trip_board(&board);
    }
}

/* A save, or typed text, or a board followed by an answer or a kept-lines code. */
void fuzz_tsunagi(km_span input) {
    km_tsunagi board;
    km_paths paths;
    if (accepted(km_tsunagi_game_from_json(CONTEXT, input, &played.game))) {
        round_trip_tsunagi(&played.game);
        km_span moves = {input.data + input.size - 24, 24};
        while (moves.size) play_stroke(&moves, &played.game);
        round_trip_tsunagi(&played.game);
    }
    if (accepted(km_tsunagi_from_text(CONTEXT, input, &board))) round_trip_board(&board);
    read_boards_in_turn(input);
    if (!take_board(&input, &board)) return;
    round_trip_board(&board);
    if (accepted(km_kept_decode(CONTEXT, &board, input, &paths))) round_trip_paths(&board, &paths);
    if (!accepted(km_tsunagi_check(CONTEXT, &board, input, &paths))) return;
    REQUIRE(km_tsunagi_start(CONTEXT, &board, &input, true, KM_EXPLOSIONS_ON, &played.game) ==
            KM_OK);
    round_trip_tsunagi(&played.game);
}

/* A board, a byte for the explosions, and then moves. */
void fuzz_strokes(km_span input) {
    km_tsunagi board;
    km_span answer;
    if (!take_board(&input, &board)) return;
    bool hints = quick_answer(&board, &answer);
    km_explosions explosions = (km_explosions)(take_byte(&input) % 3);
    REQUIRE(km_tsunagi_start(CONTEXT, &board, hints ? &answer : NULL, hints, explosions,
                             &played.game) == KM_OK);
    while (input.size) play_stroke(&input, &played.game);
    round_trip_tsunagi(&played.game);
}
