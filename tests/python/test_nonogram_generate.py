"""Every generated nonogram can be finished by line reasoning alone."""

import itertools

import pytest
from pictures import clues_of, columns_of, forced
from support import refused

import kumimoji as km
from kumimoji.nonogram import daily_seed, generate

DIFFICULTIES = ("easy", "medium", "hard")
SIZES = [(5, 5), (5, 128), (128, 5), (6, 9), (30, 30), (50, 50), (65, 63), (128, 128)]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("density", [0.3, 0.5, 0.7])
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_every_size_and_density_is_answered(width, height, density, difficulty):
    for seed in range(1, 2 + 500 // (width * height)):
        puzzle = generate(seed, width=width, height=height, density=density, difficulty=difficulty)
        deduction = puzzle.deduce()
        assert (puzzle.width, puzzle.height, puzzle.givens) == (width, height, None)
        assert (deduction.solved, puzzle.difficulty) == (True, difficulty)
        assert clues_of(deduction.cells) == (puzzle.rows, puzzle.columns)
        share = "".join(deduction.cells).count("#") / (width * height)
        # Breaking up plain lines takes a few cells, which is much of a tiny board.
        assert share == pytest.approx(density, abs=0.1 + 3 / (width * height))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_plain_reasoner_finishes_them_too(difficulty):
    for seed in range(1, 9):
        puzzle = generate(seed, width=10, height=8, difficulty=difficulty)
        cells, before = ("?" * 10,) * 8, None
        while cells != before:
            before = cells
            for clues in (puzzle.rows, puzzle.columns):
                cells = columns_of(list(map(forced, clues, cells)))
        assert "?" not in "".join(cells)
        assert cells == puzzle.solve().picture


def test_harder_puzzles_take_more_rounds():
    easy, medium, hard = (
        [generate(seed, difficulty=name).deduce().rounds for seed in range(1, 30)]
        for name in DIFFICULTIES
    )
    assert max(easy) < min(medium)
    assert max(medium) < min(hard)


@pytest.mark.parametrize("side", [10, 20, 30])
def test_pictures_are_blobs_with_no_plain_line(side):
    likeness = []
    for seed in range(1, 41):
        picture = generate(seed, width=side).deduce().cells
        lines = picture + columns_of(picture)
        alike = [a == b for line in lines for a, b in itertools.pairwise(line)]
        likeness.append(sum(alike) / len(alike))
        assert all(set(line) == {"#", "."} for line in lines)
    # Plain noise gives 0.5. One small picture may fall well below the mean.
    assert sum(likeness) / len(likeness) > 0.68
    assert min(likeness) > 0.55


def test_the_seed_decides_the_puzzle():
    assert generate(7) == generate(7, width=15, height=15, difficulty="medium", density=0.5)
    assert len({generate(seed) for seed in range(1, 101)}) == 100
    assert daily_seed("2026-02-03") == km.daily_seed("2026-02-03")
    assert generate(daily_seed("2026-02-03")) != generate(daily_seed("2026-02-04"))


@pytest.mark.parametrize(
    "options",
    [{"width": 4}, {"height": 4}, {"width": 129}, {"height": -1}, {"width": 2**32 + 10}]
    + [{"density": density} for density in (0.29, 0.71, 50, float("nan"), float("inf"))],
    ids=str,
)
def test_options_out_of_range(options):
    with refused("out_of_range"):
        generate(1, **options)


def test_mistaken_options():
    with pytest.raises(ValueError, match="easy"):
        generate(1, difficulty="fiendish")
    for options in ({"size": 10}, {"width": "10"}, {"density": "half"}):
        with pytest.raises(TypeError):
            generate(1, **options)
