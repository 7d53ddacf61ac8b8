"""The Tsunagi solver against brute force, and the generator against the solver and checker."""

import random
from collections import Counter
from contextlib import suppress
from itertools import islice

import pytest
from numberlink import SYMBOLS, TWIST_SETS, Rules, board_of, random_board, recorded
from support import refused

import kumimoji as km
from kumimoji.tsunagi import Board, daily_seed, generate, twists

LABELS = [("sparse",), ("boom",), ("blast",), ("strokes",)]
CROWDED = ("blocked", "walls", "bridges", "waypoints", "wrap", "blast", "strokes")


def name_of(chosen):
    return "+".join(chosen) or "plain"


def assert_agrees_with_brute_force(board):
    rules, solution = Rules(board), board.solve()
    found = list(islice(rules.solutions(), 2))
    assert solution.status == ("impossible", "unique", "multiple")[len(found)], board.encode()
    assert (solution.other is not None) == (len(found) == 2)
    assert (board.difficulty is not None) == (len(found) == 1)
    if not found:
        assert (solution.answer, solution.lines) == (None, None)
        return solution.status
    paths = solution.lines.paths
    assert (solution.lines.solved, solution.lines.answer) == (True, solution.answer)
    assert len(set().union(*map(rules.held, range(board.pairs), paths))) == rules.fill
    assert len(found) == 2 or paths == found[0]
    return solution.status


def test_the_brute_force_gives_the_recorded_counts():
    small = [case for case in recorded("counts") if case["size"] <= 5]
    counts = [len(list(Rules(board_of(case)).solutions())) for case in small]
    assert counts == [case["count"] for case in small]


@pytest.mark.parametrize("chosen", TWIST_SETS, ids=name_of)
def test_random_boards_agree_with_brute_force(chosen):
    rng = random.Random(name_of(chosen))
    for _ in range(60):
        assert_agrees_with_brute_force(random_board(rng, 5 if chosen == ("hex",) else 4, chosen))


def altered(rng, board):
    """The board with a pair taken out, or with a stone moved."""
    code, bar, segments = board.encode().partition("|")
    symbol = rng.choice(SYMBOLS[: board.pairs])
    if rng.random() < 0.5:
        code = code.replace(symbol, ".").replace(symbol.lower(), ".")
    else:
        at = rng.choice([at for at, cell in enumerate(code) if cell == "."])
        code = code.replace(symbol, ".", 1)
        code = code[:at] + symbol + code[at + 1 :]
    old = "".join(dict.fromkeys(filter(str.isupper, code)))
    new = SYMBOLS[: len(old)]
    code = code.translate(str.maketrans(old + old.lower(), new + new.lower()))
    return Board.decode(code + bar + segments, board.size)


@pytest.mark.parametrize("chosen", TWIST_SETS, ids=name_of)
def test_generated_and_altered_boards_agree_with_brute_force(chosen):
    """Few random boards have a solution; far more of these do."""
    rng, seen = random.Random(name_of(chosen)), Counter()
    for seed in range(1, 6):
        board = generate(seed, size=5 if seed == 1 or "hex" in chosen else 4, twists=chosen)
        assert assert_agrees_with_brute_force(board) == "unique"
        for _ in range(2 if seed == 1 else 8):
            with suppress(km.FormatError):  # A stone may land on a portal.
                seen[assert_agrees_with_brute_force(altered(rng, board))] += 1
    assert seen.total() > 10


def test_solutions_with_one_answer_code_still_count_as_two():
    solution = Board.decode("A.......A", 3).solve()
    assert (solution.status, solution.answer, solution.other) == ("multiple", "A" * 9, "A" * 9)


def test_a_spent_budget_leaves_it_unknown():
    board = Board.decode("A" + "." * 47 + "A", 7)
    cut_short = board.solve(budget=1)
    assert (cut_short.status, cut_short.other) == ("unknown", None)
    assert cut_short.nodes < board.solve().nodes
    with refused("out_of_range"):
        board.solve(budget=-1)


def assert_well_made(seed, size, chosen):
    board = generate(seed, size=size, twists=chosen)
    solution = board.solve()
    assert (board.size, solution.status) == (size, "unique"), board.encode()
    assert board.check(solution.answer) == solution.lines
    assert 1 <= board.difficulty <= 5
    assert Board.decode(board.encode(), size) == board
    allowed = {*chosen, "blocked"} if "sparse" in chosen else set(chosen)
    assert set(chosen) <= set(board.twists) <= allowed, board.encode()
    assert all(getattr(board, twist) for twist in chosen), board.encode()


@pytest.mark.parametrize("size", range(4, 16))
def test_every_size_is_generated(size):
    assert_well_made(size, size, ())


@pytest.mark.parametrize("chosen", [*TWIST_SETS[1:], *LABELS, CROWDED], ids=name_of)
def test_every_twist_is_generated(chosen):
    for size in (5, 7, 9) if chosen == ("hex",) else (4, 6, 9):
        assert_well_made(size, size, chosen)


def is_forbidden(chosen, size):
    clashes = [("hex", other) for other in ("walls", "bridges", "wrap", "portals")]
    clashes += [("shape", "wrap"), ("portals", "bridges"), ("boom", "blast")]
    no_hexagon = "hex" in chosen and "shape" not in chosen and size % 2 == 0
    return no_hexagon or any(set(clash) <= set(chosen) for clash in clashes)


@pytest.mark.parametrize("seed", range(60))
def test_any_set_of_twists_is_generated_or_forbidden(seed):
    rng = random.Random(seed)
    size, chosen = rng.randint(4, 8), rng.sample(twists, rng.randint(2, 4))
    if is_forbidden(chosen, size):
        with refused("bad_settings"):
            generate(seed, size=size, twists=chosen)
    else:
        assert_well_made(seed, size, chosen)


def test_the_seed_decides_the_board():
    assert generate(1) == generate(1, size=7, twists=[])
    assert len({generate(seed, size=6) for seed in range(1, 9)}) == 8
    assert generate(1, twists=["wrap", "walls"]) == generate(1, twists=["walls", "wrap"])
    assert daily_seed("2026-02-03") == km.daily_seed("2026-02-03")


def test_refused_settings():
    for size in (3, 31):
        with refused("out_of_range", size):
            generate(1, size=size)
    with pytest.raises(ValueError, match="portals"):
        generate(1, twists=["tunnels"])
    with refused("too_large"):
        Board.decode("AA" + "." * (41 * 41 - 2), 41)
