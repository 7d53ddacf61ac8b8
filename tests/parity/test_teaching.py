"""Both languages give the same advice, slices, repairs, levels and geometry."""

import pytest
from numberlink import TWIST_SETS
from support import refused

DIAGONAL = ["#...", ".#..", "..##", "#..#"]


def finish(search):
    while not search.done:
        search.step(50)
    return search.step(1)


@pytest.mark.parametrize("repair", ["givens", "cells"])
def test_nonograms(both, repair):
    plain = both.nonogram.Puzzle.from_picture(DIAGONAL)
    assert finish(both.nonogram.Solver(plain, budget=1000)).status == plain.solve().status
    game = both.nonogram.Puzzle.from_picture(DIAGONAL, repair=repair).start().fill(0, 3)
    while advice := game.advice(locale="ja"):
        for row, col in advice.cells:
            game = (game.fill if advice.filled else game.mark)(row, col)
    assert game.solved
    assert all(map(all, game.runs_done.rows))


@pytest.mark.parametrize("seed", range(len(TWIST_SETS)))
def test_tsunagi(both, seed):
    options = {"width": 5, "pairs": 9, "twists": list(TWIST_SETS[seed])}
    board = finish(both.tsunagi.Generator(seed, **options))
    assert board.encode() == both.tsunagi.generate(seed, **options).encode()
    found = finish(both.tsunagi.Solver(board, rules="flow"))
    assert found.lines.segments()
    assert board.solve(rules="numberlink").answer
    assert board.cell_at(*board.centre(2, 2), beyond=True) == (2, 2)
    game = board.start(hints=True)
    while game.advice(locale=("en", "ja")[seed % 2]):
        game = game.hint()
    assert game.hinted
    assert board.start(lines=game.lines.encode()).solved


def test_the_ladder_and_refusals(both):
    assert both.tsunagi.ladder(2, size=6, count=8)[6].teaches == "bridges"
    for code, call in [
        ("out_of_range", lambda: both.tsunagi.ladder(1, count=97)),
        ("out_of_range", lambda: both.tsunagi.Generator(1, difficulty=6)),
        ("impossible", lambda: both.tsunagi.Board.decode("ABBA", 2).start(hints=True).hint()),
    ]:
        with refused(code):
            call()


def test_the_largest_puzzles_fit_a_small_stack(both):
    rows = [symbol + "." * 38 + symbol for symbol in "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmn"]
    board = both.tsunagi.Board.from_text("\n".join(rows))
    game = board.start(answer=board.solve(rules="flow").answer, hints=True).hint()
    assert both.tsunagi.Game.from_json(game.to_json()).advice()
    assert board.difficulty
    assert game.lines.segments()
    assert game.to_svg() != game.to_text()
    assert board.start(hints=True).hint().hinted
    picture = ["#" * count + "." * (128 - count) for count in range(126)]
    picture += ["." * 126 + "#.", "." * 127 + "#"]
    for repair in ("givens", "cells"):
        shading = both.nonogram.Puzzle.from_picture(picture, repair=repair).start()
        assert shading.advice()
        assert shading.runs_done
    assert finish(both.nonogram.Solver(both.nonogram.Puzzle.from_picture(picture))).picture
