"""Both languages make, read, solve and play the same nonograms."""

import random
from contextlib import suppress

import pytest
from pictures import clue_of, clues_of, forced, random_picture
from support import refused

import kumimoji as km


@pytest.mark.parametrize("seed", range(1, 9))
def test_generating_and_playing(both, seed):
    rng, nonogram = random.Random(seed), both.nonogram
    width, height = rng.choice([5, 9, 15, 70]), rng.randint(5, 12)
    options = {"difficulty": ("easy", "medium", "hard")[seed % 3], "density": rng.uniform(0.3, 0.7)}
    puzzle = nonogram.generate(seed, width=width, height=height, **options)
    assert puzzle.deduce().cells == puzzle.solve().picture
    for name in ("non", "nin", "pattern", "picture"):
        assert str(nonogram.Puzzle.from_text(puzzle.to_text(name), format=name)) == str(puzzle)
    assert puzzle.to_svg() != puzzle.to_svg(solved=True)
    game = puzzle.start()
    for _ in range(25):
        action = rng.choice(["fill", "mark", "clear"])
        row, col = rng.randint(-1, height), rng.randint(-1, width)
        with suppress(km.IllegalMove):
            game = getattr(game, action)(row, col)
            game = game.drag(action, row, col, rng.choice([row, 0]), rng.choice([col, 0]))
        if hint := game.hint():
            game = (game.fill if hint.filled else game.mark)(hint.row, hint.col)
    assert nonogram.Game.from_json(game.to_json()).to_svg() == game.to_svg()
    assert str(game) == game.to_text()


@pytest.mark.parametrize("seed", range(8))
def test_searching(both, seed):
    picture = random_picture(random.Random(seed), 14, 12, 0.4)
    puzzle = both.nonogram.Puzzle.from_picture(picture)
    assert clues_of(puzzle.solve().picture) == clues_of(picture)
    assert puzzle.solve(budget=20).nodes <= puzzle.solve().nodes
    assert str(both.nonogram.Puzzle(*clues_of(picture))) == str(puzzle)
    bits = [[cell == "#" for cell in row] for row in picture]
    assert both.nonogram.Puzzle.from_picture(bits).deduce() == puzzle.deduce()


def test_lines(both):
    rng = random.Random(1)
    for _ in range(200):
        clue = clue_of(rng.choices("#.", k=9))
        cells = "".join(rng.choices("#.??????", k=10))
        assert both.nonogram.solve_line(clue, cells) == forced(clue, cells)


def test_refusals(both):
    nonogram = both.nonogram
    read = nonogram.Puzzle.from_text
    for code, call in [
        ("bad_puzzle", lambda: read("width 1\nheight 1\nrows\n1a\ncolumns\n1a\n")),
        ("bad_puzzle", lambda: nonogram.Puzzle([[1]], [[]])),
        ("bad_puzzle", lambda: nonogram.Puzzle([[2]], [[2]])),
        ("bad_puzzle", lambda: read("2x2:1/1/1/1,Ad").to_text("nin")),
        ("not_unique", lambda: read("2x2:1/1/1/1").to_text("picture")),
        ("impossible", lambda: read("2x2:2//2/").start()),
        ("too_large", lambda: nonogram.Puzzle.from_picture(["#" * 129])),
        ("out_of_range", lambda: nonogram.generate(1, density=0.9)),
        ("out_of_range", lambda: nonogram.generate(1, width=4)),
    ]:
        with refused(code):
            call()
