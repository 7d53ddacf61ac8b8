"""The line solver, deduce and solve, against brute force and the recorded puzzles."""

import json
import random
from collections import Counter

import pytest
from pictures import answers, clue_of, clues_of, fits, forced, random_picture
from support import ROOT, refused

from kumimoji.nonogram import Puzzle, solve_line

VECTORS = (ROOT / "tests/vectors/nonogram/random.jsonl").read_text("utf-8").splitlines()


def test_the_line_solver_agrees_with_brute_force():
    rng, impossible = random.Random(1), 0
    for _ in range(5000):
        length, hidden = rng.randint(1, 14), rng.random()
        line, other = random_picture(rng, length, 2, rng.random())
        clue = clue_of(rng.choice([line, line, other, other + "##"]))
        cells = "".join("?" if rng.random() < hidden else cell for cell in line)
        expected = forced(clue, cells)
        assert solve_line(clue, cells) == expected, (clue, cells)
        impossible += expected is None
    assert 1000 < impossible < 4000


@pytest.mark.parametrize("length", [31, 32, 33, 62, 63, 64, 65, 66, 126, 127, 128])
def test_lines_round_the_size_of_a_machine_word(length):
    rng = random.Random(length)
    assert solve_line([length], "?" * length) == "#" * length
    assert solve_line([], "?" * length) == "." * length
    for _ in range(25):
        line = ["#"] * length
        for at in rng.sample(range(length), rng.randint(1, 4)):
            line[at] = "."
        clue = clue_of(line)[rng.random() < 0.2 and line.count(".") < 3 :]
        cells = ["?"] * length
        for at in rng.sample(range(length), rng.randint(0, 4)):
            cells[at] = rng.choice([line[at], "#", "."])
        assert solve_line(clue, "".join(cells)) == forced(clue, cells), (clue, cells)


def test_lines_with_too_many_layouts_to_list():
    assert solve_line([1] * 12, "?" * 50) == "?" * 50
    assert solve_line([1] * 30, "?" * 126 + "##") is None
    assert solve_line([1] * 30, "?" * 127 + "#") == "?" * 126 + ".#"
    assert solve_line([1] * 64, "?" * 127) == "#." * 63 + "#"
    assert solve_line([1] * 64, "?" * 126) is None
    with refused("bad_puzzle", "too long for any line", 128):
        solve_line([1] * 65, "?" * 128)


@pytest.mark.parametrize("case", [*map(json.loads, VECTORS)], ids=lambda case: case["id"])
def test_a_recorded_puzzle(case):
    puzzle = Puzzle(case["rows"], case["columns"])
    deduction, solution = puzzle.deduce(), puzzle.solve()
    assert (puzzle.width, puzzle.height) == (case["width"], case["height"])
    assert (deduction.solved, deduction.known) == (case["line_solvable"], case["deduced"])
    assert not deduction.contradiction
    assert (puzzle.difficulty is not None) == case["line_solvable"]
    assert clues_of(solution.picture) == (puzzle.rows, puzzle.columns)
    assert fits("".join(solution.picture), "".join(deduction.cells))
    if case["unique"]:
        assert (solution.status, solution.other) == ("unique", None)
        assert "".join(solution.picture) == case["solution"].replace("0", ".").replace("1", "#")
    else:
        assert solution.status == "multiple"
        assert solution.other != solution.picture
        assert clues_of(solution.other) == clues_of(solution.picture)


def test_solve_agrees_with_brute_force_on_tiny_boards():
    rng, seen = random.Random(2), Counter()
    for _ in range(1000):
        rows, columns = clues_of(random_picture(rng, rng.randint(1, 5), rng.randint(1, 5), 0.4))
        if rng.random() < 0.5:
            columns = tuple(rng.sample(columns, len(columns)))
        expected, solution = answers(rows, columns), Puzzle(rows, columns).solve()
        count = min(len(expected), 2)
        assert solution.status == ("impossible", "unique", "multiple")[count], (rows, columns)
        assert len({solution.picture, solution.other} & expected) == count
        seen[solution.status] += 1
    assert len(seen) == 3
    assert min(seen.values()) > 30


def test_two_diagonals_cannot_be_told_apart():
    puzzle = Puzzle.from_text("2x2:1/1/1/1")
    deduction, solution = puzzle.deduce(), puzzle.solve()
    assert (deduction.solved, deduction.known, deduction.cells) == (False, 0, ("??", "??"))
    assert solution.status == "multiple"
    assert {solution.picture, solution.other} == {("#.", ".#"), (".#", "#.")}
    for needs_one in (lambda: puzzle.to_text("picture"), lambda: puzzle.to_svg(solved=True)):
        with refused("not_unique"):
            needs_one()


def test_a_given_settles_the_diagonal():
    assert Puzzle.from_text("2x2:1/1/1/1,Ad").deduce().cells == ("#.", ".#")
    assert Puzzle.from_text("2x2:1/1/1/1,ad").solve().picture == (".#", "#.")
    assert Puzzle.from_text("2x2:1/1/1/1,AAc").solve().status == "impossible"


def test_search_finds_what_line_reasoning_cannot():
    puzzle = Puzzle.from_text("4x4:2/1/2/1/1.1/2/1/1")
    solution = puzzle.solve()
    assert not puzzle.deduce().solved
    assert solution.status == "unique"
    assert {solution.picture} == answers(puzzle.rows, puzzle.columns)


def test_equal_sums_do_not_make_an_answer():
    puzzle = Puzzle([[2], []], [[2], []])
    assert puzzle.deduce().contradiction
    assert not puzzle.deduce().solved
    assert puzzle.solve()[:3] == ("impossible", None, None)
    with refused("impossible"):
        puzzle.start()


@pytest.mark.parametrize("budget", [1, 1000, 50_000])
def test_the_budget_ends_a_hard_search_at_the_same_place(budget):
    puzzle = Puzzle.from_picture(random_picture(random.Random(3), 90, 90, 0.35))
    solution = puzzle.solve(budget=budget)
    assert solution.status == "unknown"
    assert solution == puzzle.solve(budget=budget)


@pytest.mark.parametrize(("width", "height"), [(128, 1), (1, 128), (128, 128), (65, 64), (7, 127)])
def test_the_largest_boards(width, height):
    picture = random_picture(random.Random(width), width, height, 0.85)
    puzzle = Puzzle.from_picture(picture)
    assert (puzzle.rows, puzzle.columns) == clues_of(picture)
    assert fits("".join(picture), "".join(puzzle.deduce().cells))
    assert clues_of(puzzle.solve().picture) == clues_of(picture)
