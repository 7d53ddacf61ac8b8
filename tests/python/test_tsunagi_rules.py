"""Flow's and Numberlink's rules against a brute force, slices, and geometry."""

import itertools
import math
import random

import pytest
from numberlink import TWIST_SETS, Rules, random_board

import kumimoji as km
from kumimoji import tsunagi

STATUS = ["impossible", "unique", "multiple"]


def touches_itself(rules, path):
    """Whether a step joins two cells of the path that the path does not join that way."""
    steps = {path[at : at + size] for at in range(len(path)) for size in (2, 3, 4)}
    steps |= {step[::-1] for step in steps}
    return any(
        cells[-1] in path and (cell, *cells) not in steps and len(cells) == 1
        for cell in path
        if cell not in rules.bridges and cell not in rules.partner
        for cells, _ in rules.steps[cell]
    )


def tidy_solutions(board, *, may_leave_cells):
    rules = Rules(board)
    for fill in range(board.fill + 1) if may_leave_cells else [board.fill]:
        rules.fill = fill
        for paths in rules.solutions():
            if not any(touches_itself(rules, path) for path in paths):
                yield paths


@pytest.mark.parametrize("rules", ["flow", "numberlink"])
@pytest.mark.parametrize("twists", [(), ("blocked",), ("walls",), ("hex", "shape"), ("wrap",)])
def test_the_count_of_answers_is_a_brute_force_s(rules, twists):
    rng, seen = random.Random(1), set()
    boards = [random_board(rng, 3 + (not {"hex", "wrap"} & {*twists}), twists) for _ in range(40)]
    boards += [tsunagi.generate(seed, size=4) for seed in range(3)]
    for board in boards:
        every = list(tidy_solutions(board, may_leave_cells=rules == "numberlink"))
        found = board.solve(rules=rules)
        assert found.status == STATUS[min(len(every), 2)], board
        assert not every or found.lines.paths in every
        seen.add(found.status)
    assert len(seen) >= 2


def is_accepted(board, answer):
    try:
        return board.check(answer).solved
    except km.WrongAnswer:
        return False


@pytest.mark.parametrize("twists", TWIST_SETS)
def test_the_first_answer_is_one_that_check_accepts_if_any_is(twists):
    rng = random.Random(2)
    for _ in range(150):
        board = random_board(rng, 5, twists)
        found, flow = board.solve(), board.solve(rules="flow")
        assert (flow.answer is not None) == bool(found.answer and is_accepted(board, found.answer))
        assert flow.answer is None or is_accepted(board, flow.answer)


@pytest.mark.parametrize("rules", ["tsunagi", "flow", "numberlink"])
def test_slices_give_what_solve_gives(rules):
    for seed, budget in itertools.product(range(6), (30, 100_000)):
        board = tsunagi.generate(seed, size=6 + seed)
        solver = tsunagi.Solver(board, rules=rules, budget=budget)
        while not solver.done:
            solver.step(1 + 20 * seed)
        assert solver.step(1) == board.solve(rules=rules, budget=budget)


def test_a_board_of_forty_a_side():
    rows = [symbol + "." * 38 + symbol for symbol in "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmn"]
    board = tsunagi.Board.from_text("\n".join(rows))
    assert board.check(board.solve(rules="flow").answer).solved


@pytest.mark.parametrize("twists", TWIST_SETS)
def test_a_point_near_a_centre_is_in_that_cell(twists):
    board = tsunagi.generate(1, size=7, twists=twists)
    corners = [(row, col) for row, col in board.blocked if abs(row + col - 6) > 3]
    off = corners if board.hex and not board.shape else board.off
    for cell in itertools.product(range(7), repeat=2):
        x, y = board.centre(*cell)
        for turn in range(0, 360, 45):
            near = x + 0.49 * math.cos(turn), y + 0.49 * math.sin(turn)
            if cell not in off:
                assert board.cell_at(*near) == cell
        assert cell not in off or board.cell_at(x, y) is None
    assert board.cell_at(*board.centre(-3, 2)) is None
    assert board.cell_at(*board.centre(-3, 2), beyond=True) == (-3, 2)
    assert board.cell_at(*board.centre(-1, 2)) == ((6, 2) if board.wrap else None)


@pytest.mark.parametrize("twists", TWIST_SETS)
def test_segments_move_a_cell_at_a_time_and_cover_the_lines(twists):
    board = tsunagi.generate(2, size=7, twists=twists)
    lines, covered = board.solve().lines, [set() for _ in range(board.pairs)]
    for pair, points in lines.segments():
        assert all(math.isclose(math.dist(*step), 1) for step in itertools.pairwise(points))
        covered[pair] |= {board.cell_at(*point) for point in points}
    assert covered == list(map(set, lines.paths))
    assert board.lines().segments() == ()
