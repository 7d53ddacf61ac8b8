"""What is asked of a board is what it has, and a board's mark is its own."""

import hashlib
import itertools
import json

import pytest
from numberlink import TWIST_SETS, Rules
from support import ROOT, refused

import kumimoji as km
from kumimoji import tsunagi

PINNED = ROOT / "tests/fixtures/boards-4.jsonl"


@pytest.mark.parametrize("side", range(6, 16))
def test_each_difficulty_can_be_asked_for(side):
    for mark in range(1, 6):
        board = tsunagi.generate(side, size=side, difficulty=mark)
        assert tsunagi.Board.decode(board.encode(), side).difficulty == mark


@pytest.mark.parametrize("twists", [*TWIST_SETS, ("sparse",), ("boom", "strokes"), ("blast",)])
def test_a_board_has_its_twists_and_one_answer(twists):
    small = tsunagi.generate(1, width=5, twists=twists)
    assert len(list(Rules(small).solutions())) == 1
    for board in (small, tsunagi.generate(2, width=11, twists=twists)):
        found = board.solve()
        assert found.status == "unique"
        assert board.check(found.answer).solved
        assert set(twists) <= set(board.twists)


@pytest.mark.parametrize(("width", "height"), [(4, 12), (13, 5), (20, 20), (30, 6)])
def test_oblongs_and_large_boards(width, height):
    board = tsunagi.generate(3, width=width, height=height)
    assert (board.width, board.height, board.fill) == (width, height, width * height)
    assert board.solve().status == "unique"


def test_pairs_is_a_cap():
    assert all(tsunagi.generate(seed, size=9, pairs=7).pairs <= 7 for seed in range(10))
    with refused("cannot_deal"):
        tsunagi.generate(1, size=4, pairs=1)


@pytest.mark.parametrize(
    ("code", "options"),
    [
        ("out_of_range", {"width": 31}),
        ("out_of_range", {"height": 3}),
        ("out_of_range", {"difficulty": 0}),
        ("out_of_range", {"difficulty": 6}),
        ("out_of_range", {"pairs": -1}),
        ("bad_settings", {"width": 6, "height": 7, "twists": ["wrap"]}),
    ],
)
def test_bad_requests(code, options):
    for make in (tsunagi.generate, tsunagi.Generator):
        with refused(code):
            make(1, **options)


@pytest.mark.parametrize("options", [{}, {"size": 9, "twists": ["walls"]}, {"difficulty": 4}])
def test_slices_give_what_generate_gives(options):
    for nodes in (1, 333):
        generator = tsunagi.Generator(8, **options)
        while not generator.done:
            generator.step(nodes)
        assert generator.step(1) == tsunagi.generate(8, **options)


def turned(board):
    """The eight turns and mirrors of a board whose twists are all in its cells, or are wrap."""
    cells, _, rest = board.encode().partition("|")
    rows = [cells[at : at + board.size] for at in range(0, len(cells), board.size)]
    for turn in range(8):
        rows = ["".join(row) for row in zip(*(rows if turn == 4 else rows[::-1]), strict=True)]
        code = tsunagi.Board.from_text("\n".join(rows)).encode()
        yield tsunagi.Board.decode(code + "|" * bool(rest) + rest, board.size)


@pytest.mark.parametrize("twists", [(), ("blocked",), ("bridges",), ("wrap",)])
def test_turns_and_mirrors_have_one_mark(twists):
    for seed in range(12):
        boards = list(turned(tsunagi.generate(seed, size=5 + seed // 2, twists=twists)))
        assert len({board.encode() for board in boards}) == 8
        assert len({board.difficulty for board in boards}) == 1


def test_small_boards_have_every_mark():
    marks = [tsunagi.generate(seed, size=5).difficulty for seed in range(200)]
    assert len(set(marks)) >= 4
    assert max(map(marks.count, marks)) < 140


@pytest.mark.parametrize("size", [6, 9])
def test_the_ladder_rises_and_teaches_one_twist_at_a_time(size):
    levels, known = tsunagi.ladder(4, size=size), set()
    assert tsunagi.ladder(4, size=size, count=9) == levels[:9]
    assert len({level.board for level in levels}) == 96
    for level in levels:
        assert level.board.difficulty == level.difficulty
        fresh = set(level.board.twists) - known
        assert fresh - {"blocked"} <= {level.teaches}  # a sparse board may have blocked cells
        known |= fresh
    assert sorted(filter(None, (level.teaches for level in levels))) == sorted(tsunagi.twists)
    plain = [level.difficulty for level in levels if not level.board.twists]
    assert plain == sorted(plain)
    assert {*plain} == {1, 2, 3, 4, 5}


def pinned_requests():
    for seed, twists in enumerate(itertools.chain(TWIST_SETS, [("sparse", "boom", "strokes")])):
        yield "generate", seed, {"width": 5 + seed % 5 * 2, "twists": list(twists)}
    for mark in range(1, 6):
        yield "generate", mark, {"size": 5 + 2 * mark, "difficulty": mark}
    yield "generate", 1, {"width": 12, "height": 7, "pairs": 9}
    yield "generate", 1, {"size": 20}
    yield "ladder", 1, {}


def pinned_result(name, seed, options):
    made = getattr(tsunagi, name)(seed, **options)
    if name == "generate":
        return [made.encode(), made.difficulty]
    return hashlib.sha256(" ".join(level.board.encode() for level in made).encode()).hexdigest()


def test_a_seed_gives_the_same_board_for_ever():
    entries = [json.loads(line) for line in PINNED.read_bytes().splitlines()]
    assert [tuple(entry[:3]) for entry in entries] == list(pinned_requests())
    for *request, result in entries:
        assert pinned_result(*request) == result, request


def test_a_generator_that_failed_says_so_again():
    generator = tsunagi.Generator(1, size=4, pairs=1)
    for _ in range(2):
        with pytest.raises(km.KumimojiError, match="no such board"):
            generator.step(10**9)
