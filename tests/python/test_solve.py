"""The solver agrees with brute force, keeps to its budget, and gives one result however sliced."""

import copy
import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from random import Random

import brute
import pytest
from support import ENDLESS_RACK, ROOT, random_rack, refused

import kumimoji as km

AMPLE = 50_000_000
RACK_FILES = sorted((ROOT / "tests/vectors/racks").glob("*.txt"))
SETTINGS = list(product(["english", "japanese"], [False, True]))


def checked(tiles, *, keep=None, budget=AMPLE, **options):
    """Solves, and checks all that holds of a result whatever its status."""
    result = km.solve(tiles, keep=keep, budget=budget, **options)
    grid, kept, case = result.grid, keep or {}, (tiles, keep, options, result)
    held, used = [*tiles, *kept.values()], [*grid.values(), *result.unused]
    assert Counter(map(brute.family, used)) == Counter(map(brute.family, held)), case
    assert all(tile == brute.family(tile) for tile in result.unused), case
    assert 0 <= result.nodes <= budget
    for square, tile in kept.items():
        assert grid[square] == tile or (tile == "*" and grid[square][0] == "["), case
    if result.status == "solved" or len(grid) > len(kept):
        diagonals = options.get("diagonals", False)
        assert "*" not in grid.values(), case
        assert brute.sound(brute.table_of(grid), grid.lexicon.name, diagonals), case
        assert km.judge(grid, diagonals=diagonals).sound, case
        assert (result.status == "solved") == (not result.unused), case
        assert kept or grid.bounds[:2] == (0, 0), case
    return result


def agreed(tiles, keep=None, lexicon="english", diagonals=False):
    """The status, once brute force has given the same."""
    possible = any(brute.solutions(tiles, brute.table_of(keep or {}), lexicon, diagonals))
    status = checked(tiles, keep=keep, lexicon=lexicon, diagonals=diagonals).status
    assert status == ("solved" if possible else "impossible"), (tiles, keep)
    return status


@pytest.mark.parametrize(("lexicon", "diagonals"), SETTINGS)
def test_small_racks_agree_with_brute_force(lexicon, diagonals):
    rng, seen = Random(1), set()
    for _ in range(70):
        rack = random_rack(rng, rng.randint(2, 6 if diagonals else 7), lexicon)
        seen.add(agreed(rack, None, lexicon, diagonals))
    assert seen == {"solved", "impossible"}


@pytest.mark.parametrize("diagonals", [False, True])
@pytest.mark.parametrize("wilds", [0, 1, 2])
def test_awkward_racks_agree_with_brute_force(wilds, diagonals):
    rng, seen = Random(wilds), set()
    letters = ["aeiouybcdhmsvwxz", "bcfgjkqvwxzuih", "qqvvjzc"][wilds]
    for _ in range(30):
        rack = [*rng.choices(letters, k=rng.randint(3, 6 - diagonals) - wilds), *"*" * wilds]
        seen.add(agreed(rack, diagonals=diagonals))
    assert seen == {"solved", "impossible"}


def test_racks_whose_only_crossword_is_a_solid_block():
    pairs, words = brute.words_of("english", 2).split(), brute.ranks("english")
    blocks = {
        "".join(sorted(top + low))
        for top, low in product(pairs, repeat=2)
        if top[0] + low[0] in words and top[1] + low[1] in words
    }
    square = frozenset(product((0, 1), repeat=2))
    racks = [rack for rack in sorted(blocks) if list(brute.solutions(rack, {})) == [square]]
    assert racks
    for rack in racks:
        assert set(checked(rack).grid) == square, rack


KEPT = ["a", "q", "*", "at", "cat", "c*t", "qz", "ct", "a1e", "c1t", "a/1t", "ox//2a", "at/1o"]


@pytest.mark.parametrize("diagonals", [False, True])
def test_kept_tiles_agree_with_brute_force(diagonals):
    rng, seen = Random(2), set()
    for code in KEPT:
        cells = km.Grid.decode(code.replace("*", "~*;")).cells()
        keep = km.Grid([(row - 7, col + 40, tile) for row, col, tile in cells])
        for count in [0, 1, 1, 2, 2, 2, 3, 3, 3, 4 - diagonals]:
            rack = random_rack(rng, count, wilds=int(count > 0 and rng.random() < 0.25))
            seen.add(agreed(rack, keep, diagonals=diagonals))
    assert seen == {"solved", "impossible"}


def test_a_kept_wild_keeps_its_letter_and_a_loose_one_does_not():
    assert agreed(["z"], km.Grid([(0, 0, "[q]")])) == "impossible"
    assert agreed(["[q]", "x"]) == "solved"
    assert km.solve("[q]x") == km.solve("?X") == km.solve(["*", "x"])


def test_keep_supplies_the_lexicon():
    keep = km.Grid([(3, 3, "ね")], lexicon="japanese")
    assert checked("こ", keep=keep).grid.lexicon == keep.lexicon
    with refused("wrong_lexicon"):
        km.solve("a", keep=keep, lexicon="english")


@pytest.mark.parametrize("corner", [-1_000_000, 999_998])
def test_tiles_stay_within_the_coordinates(corner):
    keep = km.Grid([(corner + at, corner + 1, tile) for at, tile in enumerate("cat")])
    result = checked("resonatedlines", keep=keep)
    assert result.status == "solved"
    assert max(map(abs, result.grid.bounds)) <= km.limits["coordinate"]


@pytest.mark.parametrize("rack", ["", "a", "*", "qqzzxx", "q" * 288], ids=lambda rack: rack[:6])
def test_hopeless_racks_are_answered_at_once(rack):
    result = checked(rack, budget=1000 + 100 * len(rack))
    assert (result.status, len(result.grid), result.unused) == ("impossible", 0, (*sorted(rack),))


def test_an_impossible_rack_still_gives_a_grid():
    assert agreed("catqq") == "impossible"
    assert len(km.solve("catqq").grid) >= 3


@pytest.mark.parametrize("path", RACK_FILES, ids=lambda path: path.stem)
def test_every_recorded_rack_is_decided(path):
    racks = path.read_text("utf-8").split()
    assert racks
    assert [rack for rack in racks if checked(rack).status == "unknown"] == []


@pytest.mark.parametrize("length", ["short", "medium", "full"])
@pytest.mark.parametrize(("lexicon", "diagonals"), SETTINGS)
def test_dealt_bags_are_solved(lexicon, diagonals, length):
    options = {"lexicon": lexicon, "diagonals": diagonals}
    for seed in range(10):
        bag = km.generate(seed, length=length, **options).bag
        assert checked(bag, budget=1_000_000, **options).status == "solved", seed


def test_a_full_bag_of_wilds_is_solved():
    assert checked("*" * km.limits["bag"]).status == "solved"


@pytest.mark.parametrize("budget", [0, 1, 2, 7, 100, 3000, 50_000])
def test_a_spent_budget_proves_nothing(budget):
    result = checked(ENDLESS_RACK, budget=budget)
    assert result.status == "unknown"
    assert list(result.unused) == sorted(result.unused)
    assert len(result.grid) > 0 or budget < 50_000
    for seed in range(10):
        assert checked(km.generate(seed).bag, budget=budget).status != "impossible"


def test_threads_solve_what_one_thread_solves():
    bags = [km.generate(seed).bag for seed in range(40)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(km.solve, bags)) == [km.solve(bag) for bag in bags]


SEARCHES = {
    "solved": (km.generate(3, length="full").bag, {}),
    "diagonals": (km.generate(3, diagonals=True).bag, {"diagonals": True}),
    "japanese": (km.generate(3, lexicon="japanese").bag, {"lexicon": "japanese"}),
    "kept": ("retains*", {"keep": km.Grid.from_text("C * T")}),
    "impossible": ("aeitqqv", {}),
    "unknown": (ENDLESS_RACK, {"budget": 20_000}),
    "no budget": ("cat", {"budget": 0}),
    "no tiles": ("", {}),
}


@pytest.mark.parametrize("size", [1, 7, km.slice_nodes, 2**40])
@pytest.mark.parametrize(("tiles", "options"), SEARCHES.values(), ids=SEARCHES)
def test_slices_give_the_same_result(tiles, options, size):
    solver, spent = km.Solver(tiles, **options), 0
    while (result := solver.step(size)) is None:
        assert not solver.done
        assert solver.nodes >= spent
        spent = solver.nodes
    assert result == km.solve(tiles, **options) == solver.step(1)
    assert (solver.done, solver.nodes) == (True, result.nodes)


def test_a_slice_is_about_the_size_asked_for():
    solver = km.Solver(ENDLESS_RACK)
    for _ in range(100):
        before = solver.nodes
        assert solver.step(km.slice_nodes) is None
        assert 0 < solver.nodes - before <= 2 * km.slice_nodes


def test_a_result_is_a_record_and_a_solver_is_not_a_value():
    result, solver = km.solve("cat"), km.Solver("cat")
    assert type(result) is km.SolveResult
    assert result._fields == ("status", "grid", "unused", "nodes")
    assert pickle.loads(pickle.dumps(result)) == result
    assert len({solver, solver, km.Solver("cat")}) == 2
    for duplicate in (pickle.dumps, copy.copy):
        with pytest.raises(TypeError):
            duplicate(solver)


@pytest.mark.parametrize("search", [km.solve, km.Solver])
def test_bad_arguments(search):
    for tiles, keep in [("a" * 289, None), ("a" * 286, km.Grid.decode("cat"))]:
        with refused("too_large", 288):
            search(tiles, keep=keep)
    for budget in (-1, 2**53 + 2, 10**30):
        with refused("out_of_range", "budget"):
            search("cat", budget=budget)
    with refused("bad_tile", 7):
        search("ca7")
    with pytest.raises(TypeError, match="tiles"):
        search(5)
    for name in ("keep", "budget", "diagonals", "lexicon", "bugdet"):
        with pytest.raises(TypeError, match=name):
            search("cat", **{name: 1.5})


def test_a_refused_step_does_no_harm():
    solver = km.Solver("cat", budget=2**53)
    for nodes in (0, -1):
        with refused("out_of_range", "nodes"):
            solver.step(nodes)
    with pytest.raises(TypeError, match="nodes"):
        solver.step("many")
    assert solver.step(AMPLE) == km.solve("cat", budget=2**53)
