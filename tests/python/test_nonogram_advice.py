"""Advice, struck-out numbers and repaired pictures, checked against the answers."""

import itertools
import random

import pytest
from support import refused

from kumimoji import nonogram

LINE_REASONS = {"empty_line", "finished_line", "full_line", "overlap", "must_cover", "out_of_reach"}
STALLED = "4x4:2/1/2/1/1.1/2/1/1"  # one answer, and no line forces a cell
DEEP = (  # one answer, and at some point no single supposition fails
    "16x16:2.1.1.1/1/1.1.1.1.2/2.1.2.1/1.1.1.1/1.2/1.1.1.1.3/2.1.2.2.1/1.2.1.1.1/3.2.1/1.1.1.1/1.6/"
    "1.1.1.2.1.1/2.1/1/1.1.1.1.4/1.1.2.1/1.1.1.1/1.3.2.1.1/1.1.3/2.1.2/2.3.1/2.4.1/1.1.1/2.2/1.2.1/"
    "1.1.1/1.1.2.2.1/3.3.1/2.1.1.1.2/1.1.1/2.1.1,AaaAaBzIzzvzIVjhvzw"
)


def noise(seed, side, density=0.45):
    draw = random.Random(seed).random
    return ["".join(".#"[draw() < density] for _ in range(side)) for _ in range(side)]


def follow(game):
    """Each piece of advice, with the game that it was given in."""
    for _ in range(2 * game.puzzle.width * game.puzzle.height + 1):
        if not (advice := game.advice()):
            assert game.solved
            return
        yield game, advice
        for move in advice.moves:
            game = game.apply(move)
    raise AssertionError("the advice goes round in a circle")


def line_of(game, advice):
    """The clue and cells of the line that is named, and the places of the advice in it."""
    row, col = advice.cells[0]
    if advice.line == "row":
        return game.puzzle.rows[row], game.cells[row], [col for _, col in advice.cells]
    cells = "".join(line[col] for line in game.cells)
    return game.puzzle.columns[col], cells, [row for row, _ in advice.cells]


def test_advice_is_right_and_finishes_every_puzzle():
    seen = set()
    for seed in range(150):
        picture = noise(seed, 4 + seed % 9, (0.3, 0.45, 0.7)[seed % 3])
        puzzle = nonogram.Puzzle.from_picture(picture)
        is_unique = puzzle.solve().status == "unique"
        for game, advice in follow(puzzle.start()):
            seen.add(advice.reason)
            mark = ".#"[advice.filled]
            assert {game.cells[row][col] for row, col in advice.cells} == {"?"}
            assert game.advice(locale="ja").sentence != advice.sentence
            assert (advice.line is not None) == (advice.reason in LINE_REASONS)
            if advice.line:
                clue, cells, places = line_of(game, advice)
                assert {nonogram.solve_line(clue, cells)[at] for at in places} == {mark}
            if is_unique:
                assert advice.reason != "choice"
                assert {picture[row][col] for row, col in advice.cells} == {mark}
    assert seen >= LINE_REASONS | {"contradiction", "choice"}


def test_where_only_search_helps_it_says_so():
    puzzle = nonogram.Puzzle.from_text(DEEP)
    searched = [advice for _, advice in follow(puzzle.start()) if advice.reason == "search"]
    assert searched
    for advice in searched:
        ((row, col),) = advice.cells
        assert "search" in advice.sentence
        assert puzzle.solve().picture[row][col] == "#"


@pytest.mark.parametrize("seed", range(10))
def test_wrong_cells_are_pointed_out_first(seed):
    puzzle, rng = nonogram.generate(seed, width=8), random.Random(seed)
    answer, game = puzzle.deduce().cells, puzzle.start()
    wrong = set(rng.sample(list(itertools.product(range(8), repeat=2)), 3))
    for row, col in wrong:
        game = (game.mark if answer[row][col] == "#" else game.fill)(row, col)
    given = [advice for _, advice in follow(game)]
    assert [advice.reason == "mistake" for advice in given[:4]] == [True] * 3 + [False]
    assert {advice.cells[0] for advice in given[:3]} == wrong


def test_a_hint_is_given_where_no_line_forces_a_cell():
    puzzle = nonogram.Puzzle.from_text(STALLED)
    hint = puzzle.start().hint()
    assert hint.line is None
    assert puzzle.solve().picture[hint.row][hint.col] == ".#"[hint.filled]


def placings(clue, cells):
    """The start of each run, for every way to fit the clue over the cells."""
    for starts in itertools.combinations(range(len(cells)), len(clue)):
        line = ["."] * (len(cells) + sum(clue))
        for start, run in zip(starts, clue, strict=True):
            line[start : start + run] = "#" * run
        runs = tuple(map(len, "".join(line[: len(cells)]).replace(".", " ").split()))
        fits = all(cell in ("?", mark) for cell, mark in zip(cells, line, strict=False))
        if runs == clue and fits and "#" not in line[len(cells) :]:
            yield starts


@pytest.mark.parametrize("seed", range(20))
def test_a_run_is_done_when_it_has_one_place_and_is_drawn(seed):
    picture, rng = noise(seed, 8, 0.55), random.Random(seed)
    game = nonogram.Puzzle.from_picture(picture).start()
    for row, col in rng.sample(list(itertools.product(range(8), repeat=2)), 3 * seed):
        game = (game.fill if picture[row][col] == "#" else game.mark)(row, col)
    lines = [*game.cells, *map("".join, zip(*game.cells, strict=True))]
    clues = game.puzzle.rows + game.puzzle.columns
    done = game.runs_done.rows + game.runs_done.columns
    for clue, cells, struck in zip(clues, lines, done, strict=True):
        places = [set(starts) for starts in zip(*placings(clue, cells), strict=True)]
        assert struck == tuple(
            len(starts) == 1 and cells.startswith("#" * run, min(starts))
            for run, starts in zip(clue, places, strict=True)
        )


@pytest.mark.parametrize("seed", range(30))
def test_a_repaired_picture_needs_no_guess(seed):
    picture = noise(seed, 3 + seed, (0.15, 0.3, 0.5)[seed % 3])
    given = nonogram.Puzzle.from_picture(picture, repair="givens")
    assert given.deduce().cells == tuple(picture)
    assert nonogram.Puzzle(given.rows, given.columns, givens=given.givens) == given
    changed = nonogram.Puzzle.from_picture(picture, repair="cells")
    assert changed.deduce().solved
    assert changed.givens is None


@pytest.mark.parametrize("repair", ["givens", "cells"])
def test_a_fair_picture_is_left_alone_and_a_diagonal_takes_one_cell(repair):
    fair = nonogram.generate(1, width=10)
    assert nonogram.Puzzle.from_picture(fair.deduce().cells, repair=repair) == fair
    puzzle = nonogram.Puzzle.from_picture(["#.", ".#"], repair=repair)
    changes = sum(map(str.__ne__, "".join(puzzle.deduce().cells), "#..#"))
    assert changes + sum(cell != "?" for cell in "".join(puzzle.givens or ())) == 1


def test_givens_must_fit_the_puzzle():
    with refused("bad_puzzle"):
        nonogram.Puzzle([[1], [1]], [[1], [1]], givens=["#??", "???"])


@pytest.mark.parametrize("nodes", [1, 37, 5000])
def test_slices_give_what_solve_gives(nodes):
    for seed in range(12):
        puzzle = nonogram.Puzzle.from_picture(noise(seed, 8 + seed))
        for budget in (40, 1_000_000):
            solver = nonogram.Solver(puzzle, budget=budget)
            while not solver.done:
                solver.step(nodes)
            assert solver.step(1) == puzzle.solve(budget=budget)
