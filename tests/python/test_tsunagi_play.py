"""Drawing and playing Tsunagi: what random strokes never break, and saves."""

import copy
import json
import pickle
import random

import pytest
from numberlink import TWIST_SETS, Rules, draw, random_board, random_stroke
from support import refused

import kumimoji as km
from kumimoji.tsunagi import Board, Game, generate

ROWS, ANSWER = Board.decode("A.AB.BC.C", 3), "AAABBBCCC"


def stroke(game, first, *rest):
    game = game.press(*first)
    for cell in rest:
        game = game.drag_finger(*cell)
    return game.lift()


def assert_legal(rules, lines):
    paths = lines.paths
    held = [rules.held(pair, path) for pair, path in enumerate(paths)]
    assert len(set().union(*held)) == sum(map(len, held)), paths
    assert lines.filled == len(set().union(*held, *rules.ends))
    joined = tuple(set(ends) <= set(path) for ends, path in zip(rules.ends, paths, strict=True))
    assert (lines.joined, lines.solved) == (joined, all(joined) and lines.filled == rules.fill)


def assert_at_rest(rules, lines):
    assert_legal(rules, lines)
    for path in filter(None, lines.paths):
        assert len(path) > 1
        assert path[-1] not in {*rules.bridges, *rules.partner}
    assert lines.drawing is None
    assert lines.board.lines(lines.encode()) == lines == lines.let_go()


@pytest.mark.parametrize("twists", TWIST_SETS, ids="+".join)
def test_random_strokes_keep_the_invariants(twists):
    rng = random.Random("+".join(twists))
    for size in (5, 5, 7):
        board = random_board(rng, size, twists)
        rules, lines = Rules(board), board.lines()
        for _ in range(40):
            first, *rest = random_stroke(rng, board, lines.paths)
            lines = lines.press(*first)
            for cell in rest:
                lines = rng.choice([lines.drag, lines.drag_through, lines.drag_finger])(*cell)
                assert_legal(rules, lines)
            lines = lines.let_go()
            assert_at_rest(rules, lines)


@pytest.mark.parametrize("explosion", ["boom", "blast"])
@pytest.mark.parametrize("twist", ["bridges", "portals", "hex", "wrap"])
def test_random_games_stay_legal_and_save_exactly(twist, explosion):
    rng, board = random.Random(twist + explosion), generate(2, size=5, twists=[twist, explosion])
    rules, game = Rules(board), board.start(answer=board.solve().answer, hints=True)
    for _ in range(60):
        game = stroke(game, *random_stroke(rng, board, game.lines.paths))
        assert_at_rest(rules, game.lines)
        game = getattr(game, rng.choice(["undo", "hint", "restart", "lift", "lift", "lift"]))()
        assert_at_rest(rules, game.lines)
        assert Game.from_json(game.to_json()) == game
    for _ in range(3 * board.pairs):
        game = game.hint()
    assert (game.solved, game.check()) == (True, ((), 0))


def test_a_line_cut_at_a_portals_exit_leaves_the_portal():
    board = Board.decode("." * 7 + "A" + "." * 19 + "B" + "." * 19 + "AB|portals9-33", 7)
    lines = board.lines().press(1, 0).drag_finger(1, 1).drag_finger(1, 2)
    assert (lines.paths[0][-1], lines.reach) == ((4, 6), (3, 4))
    assert draw(lines.let_go(), 1, [(3, 6), (4, 6)]).paths[0] == ((1, 0), (1, 1))


def test_a_game_spent_on_an_empty_board_restarts():
    game = stroke(Board.decode("A.AB.B...|strokes2", 3).start(), (0, 0), (0, 1))
    game = stroke(game, (0, 0))
    assert (game.spent, game.lines) == (True, game.board.lines())
    assert game.press(0, 0) == game
    assert (game.restart().over, game.restart().strokes) == (False, 0)


def test_the_latest_200_strokes_are_saved_and_undone():
    game, history = ROWS.start(), []
    for count in range(205):
        history.append(game.lines)
        game = stroke(game, (0, 0), (0, 1 + count % 2))
    game = Game.from_json(game.to_json())
    assert (game.strokes, game.undos) == (205, 200)
    for lines in reversed(history[-200:]):
        game = game.undo()
        assert game.lines == lines
    assert game.undo() == game


def test_check_reports_what_is_left():
    assert stroke(ROWS.start(), (1, 0), (1, 2)).check() == ((0, 2), 2)


def test_ignored_moves_give_an_equal_value():
    game, lines = ROWS.start(answer=ANSWER), ROWS.lines()
    assert game == game.hint() == game.undo() == game.lift() == game.drag_finger(0, 1)
    assert lines == lines.drag(0, 1) == lines.drag_through(0, 1) == lines.drag_finger(0, 1)


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (3, 0), (0, 3)])
def test_a_cell_off_the_board_is_refused(cell):
    lines, game = ROWS.lines().press(0, 0), ROWS.start()
    for move in (lines.press, lines.drag, lines.drag_through, game.press):
        with refused("off_board", *cell):
            move(*cell)


def test_values_copy_and_pickle_in_mid_stroke():
    game = stroke(ROWS.start(answer=ANSWER, explosions="soft"), (0, 0), (0, 2)).press(1, 0)
    for value in (ROWS, game.lines, game):
        assert len({value, pickle.loads(pickle.dumps(value)), copy.deepcopy(value)}) == 1


def test_a_damaged_save_is_refused():
    game = stroke(ROWS.start(answer=ANSWER, hints=True), (0, 0), (0, 1))
    text = game.to_json()
    save = json.loads(text)
    assert (save["format"], save["game"]) == (1, "tsunagi")
    assert Game.from_json(json.dumps(save, sort_keys=True)) == game
    changes = [{name: wrong} for name in save.keys() - {"generator"} for wrong in ("?", -1, [[7]])]
    for damaged in [text[:-9], "[]", *(json.dumps(save | change) for change in changes)]:
        with pytest.raises(km.FormatError):
            Game.from_json(damaged)
