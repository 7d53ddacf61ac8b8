"""Values behave as Python programmers expect of immutable ones."""

import copy
import gc
import pickle
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from support import ROOT

import kumimoji as km

MAKERS = {
    "lexicon": lambda: km.lexicon("japanese"),
    "settings": lambda: km.Settings(hand_size=11, level="easy", double_set=True, diagonals=True),
    "empty grid": km.Grid,
    "grid": lambda: km.Grid([(-3, 5, "a"), (-3, 6, "[t]"), (2, 2, "*")]),
    "kana grid": lambda: km.Grid([(0, 0, "ね"), (0, 1, "[こ]")], lexicon="japanese"),
    "verdict": lambda: km.judge(km.Grid.decode("c~*;t/2x"), diagonals=True),
    "deal": lambda: km.generate(7),
    "own deal": lambda: km.Deal("cat*[s]", hand_size=3),
    "game": lambda: km.generate(7).start().trade(0).place(0, -4, 9),
    "kana game": lambda: km.generate(7, lexicon="japanese").start().place(0, 1, 1),
    "own game": lambda: km.Deal("c*ts", hand_size=3).start().assign(1, "a").place(1, 2, 2),
    "computer": km.Computer,
    "expert": lambda: km.Computer("expert"),
    "shuffled game": lambda: km.generate(7).start().trade(0).shuffled(1),
    "expert party": lambda: km.Party(km.generate(7), ["", km.Computer("expert")]).shuffled(1),
    "party": lambda: km.Party(km.generate(7), ["Aiko", km.Computer()], hints=True).computer_turn(),
    "kana party": lambda: km.Party(km.generate(7, lexicon="japanese"), ["", "ねこ"]).leave(1),
    "own party": lambda: km.Party(km.Deal("c*tsdogs", hand_size=3), ["", ""]).place(1, -2, 2),
}
each_maker = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@each_maker
def test_equal_only_to_its_like(make):
    assert make() == make()
    assert hash(make()) == hash(make())
    assert all(make() != other() for other in MAKERS.values() if other is not make)
    assert make() != object()


@each_maker
def test_copies_and_pickles(make):
    value = make()
    assert copy.copy(value) == copy.deepcopy(value) == value
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(value, protocol)) == value


@each_maker
def test_repr_rebuilds_it(make):
    namespace = {}
    exec("from kumimoji import *", namespace)
    assert eval(repr(make()), namespace) == make()


@each_maker
def test_cannot_be_changed(make):
    value = make()
    for name in [name for name in dir(value) if not name.startswith("_")] + ["novel"]:
        with pytest.raises(AttributeError):
            setattr(value, name, None)
    with pytest.raises(TypeError):
        sorted([value, value])


@pytest.mark.parametrize("kind", [km.Game, km.Verdict, km.Planner])
def test_no_value_without_contents(kind):
    with pytest.raises(TypeError):
        kind()
    with pytest.raises(TypeError):
        object.__new__(kind)


def test_order_of_play_leaves_no_trace():
    start = km.Deal("cat", hand_size=3).start()
    forwards = start.place(0, 0, 0).place(0, 0, 1).place(0, 0, 2)
    backwards = start.place(2, 50, 50).move(50, 50, 0, 2).place(1, 0, 1).place(0, 0, 0)
    assert len({forwards, backwards, start.lay("cat", 0, 0)}) == 1
    assert forwards.lift_all() == start
    assert forwards != start.lay("cat", 1, 0)


def test_parts_outlive_their_owner():
    game = km.Deal("cat", hand_size=3).start().lay("cat", 0, 0)
    verdict, squares = game.verdict, iter(game.grid)
    del game
    gc.collect()
    assert str(verdict.grid) == "C A T"
    assert list(squares) == [(0, 0), (0, 1), (0, 2)]


def test_grid_is_a_mapping_in_reading_order():
    table = {(1, -1): "*", (0, 1): "[t]", (0, 0): "a"}
    grid = km.Grid(table)
    assert isinstance(grid, Mapping)
    assert list(grid.items()) == sorted(table.items())
    assert (len(grid), grid[0, 1], grid.get((9, 9)), grid.get((9, 9), "")) == (3, "[t]", None, "")
    assert (0, 0) in grid
    assert (9, 9) not in grid
    assert "a" not in grid
    assert km.Grid(grid) == km.Grid(iter(grid.cells())) == grid
    assert grid
    assert not km.Grid()
    with pytest.raises(KeyError):
        grid[9, 9]


def test_records_are_named_tuples():
    grid = km.Grid([(2, 3, "a"), (3, 3, "[t]")])
    records = [next(iter(grid)), grid.cells()[1], grid.bounds, grid.runs()[0]]
    assert [type(record) for record in records] == [km.Square, km.Cell, km.Bounds, km.Run]
    assert [record._asdict() for record in records] == [
        {"row": 2, "col": 3},
        {"row": 3, "col": 3, "tile": "[t]"},
        {"top": 2, "left": 3, "bottom": 3, "right": 3},
        {"word": "at", "row": 2, "col": 3, "direction": "down", "tiles": ("a", "[t]")},
    ]
    assert pickle.loads(pickle.dumps(records)) == records


def test_verdict_is_true_when_sound():
    assert km.judge(km.Grid.decode("cat"))
    assert not km.judge(km.Grid.decode("cta"))


def test_str_is_the_text_form():
    game = MAKERS["game"]()
    assert (str(game), str(game.grid)) == (game.to_text(), game.grid.to_text())


def test_tables_are_read_only():
    for table in (km.limits, km.error_codes):
        with pytest.raises(TypeError):
            table["text"] = 1


def test_version_is_the_cores():
    header = (ROOT / "csrc/include/kumimoji/version.h").read_text("utf-8")
    assert f'KM_VERSION "{km.version}"' in header
    assert km.__version__ == km.version


def test_daily_seed_defaults_to_today_in_utc():
    before = km.daily_seed(datetime.now(UTC).date())
    assert before <= km.daily_seed() <= km.daily_seed(datetime.now(UTC).date())


def test_threads_deal_what_one_thread_deals():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(km.generate, range(40))) == [km.generate(seed) for seed in range(40)]
