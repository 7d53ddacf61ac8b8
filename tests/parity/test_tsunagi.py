"""Both languages make, solve, draw and save the same Tsunagi boards."""

import random

import pytest
from numberlink import TWIST_SETS, random_board, random_stroke
from support import refused

import kumimoji as km


@pytest.mark.parametrize("seed", range(len(TWIST_SETS)))
def test_generating_and_playing(both, seed):
    rng, twists = random.Random(seed), [*TWIST_SETS[seed], ("boom", "blast", "strokes")[seed % 3]]
    board = both.tsunagi.generate(seed + 1, size=5, twists=twists)
    answer, plain = board.solve().answer, km.tsunagi.Board.decode(board.encode(), 5)
    assert board.check(answer).solved
    game = board.start(answer=answer, hints=True, explosions=rng.choice(["on", "on", "soft"]))
    for _ in range(5):
        first, *rest = random_stroke(rng, plain, game.lines.paths)
        game = game.press(*first)
        for cell in rest[:4]:
            game = game.drag_finger(*cell)
        game = getattr(game.lift(), rng.choice(["undo", "hint", "restart", "lift"]))()
    assert game.check().unfilled == board.fill - game.lines.filled
    assert both.tsunagi.Game.from_json(game.to_json()).to_json() == game.to_json()


@pytest.mark.parametrize("seed", range(len(TWIST_SETS)))
def test_solving_and_drawing(both, seed):
    rng = random.Random(seed)
    plain = random_board(rng, 5, TWIST_SETS[seed])
    board = both.tsunagi.Board.decode(plain.encode(), 5)
    assert board.solve(budget=2).nodes <= board.solve().nodes
    lines = board.lines()
    for move in ("drag", "drag_through", "drag_finger"):
        first, *rest = random_stroke(rng, plain, lines.paths)
        lines = lines.press(*first)
        for cell in rest:
            lines = getattr(lines, move)(*cell)
        lines = lines.let_go()
    assert board.lines(lines.encode()).paths == lines.paths


def test_refusals(both):
    tsunagi = both.tsunagi
    board = tsunagi.Board.decode("A.AB.BC.C", 3)
    for code, call in [
        ("bad_layout", lambda: tsunagi.Board.decode("A..B", 2)),
        ("too_large", lambda: tsunagi.Board.decode("AA" + "." * 1679, 41)),
        ("bad_lines", lambda: board.lines("*")),
        ("off_board", lambda: board.lines().press(3, 0)),
        ("length", lambda: board.check("A")),
        ("line_shape", lambda: board.check("AAABABCCC")),
        ("bad_settings", lambda: tsunagi.generate(1, twists=["hex", "wrap"])),
        ("out_of_range", lambda: tsunagi.generate(1, size=31)),
    ]:
        with refused(code):
            call()
