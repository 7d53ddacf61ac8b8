"""What solve's seed, include, within and prefer achieve on blind racks, and what they cost.

Each of 2,000 hands of 40 from the shuffled English set is solved once through Python, with a budget
of 100,000. Included words are everyday ones of 4 to 7 letters, drawn at random from those that the
hand has the tiles for. A box is rows times columns. Every grid is checked against its request.
"""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from statistics import mean, median, quantiles
from typing import Any, NamedTuple

import kumimoji as km
from bench.harness import Row, duration, outcome
from bench.inputs import hand
from bench.timing import cpu_time_us
from bench.verify import verify

SEEDS = range(1, 2001)
TILES, BUDGET, WORDS_DRAWN = 40, 100_000, 1000
LEAST_SMALLER, LEAST_DIFFERENT = 1 / 3, 0.99
BOXES = [(10, 10), (8, 8), (5, 15)]

Options = dict[str, Any]


class Trial(NamedTuple):
    """One request, made of every rack."""

    name: str
    grids: dict[int, km.Grid]  # by seed, for the racks that it solved
    times_ms: list[float]

    def row(self, figure: str = "", target: str = "", met: bool = False) -> Row:
        return {
            "workload": self.name,
            "solved": f"{len(self.grids):,} of {len(SEEDS):,}",
            "median": duration(median(self.times_ms)),
            "99th percentile": duration(quantiles(self.times_ms, n=100, method="inclusive")[-1]),
            "achieves": figure,
            "target": target,
            "result": outcome(met) if target else "",
        }


@cache
def rack(seed: int) -> str:
    return hand(TILES, seed)


def sides(grid: km.Grid) -> tuple[int, int]:
    assert grid.bounds is not None
    top, left, bottom, right = grid.bounds
    return bottom - top + 1, right - left + 1


def verify_request(grid: km.Grid, options: Options) -> None:
    rows, cols = sides(grid)
    most_rows, most_cols = options.get("within", (rows, cols))
    missing = set(options.get("include", ())) - {run.word for run in grid.runs()}
    if missing or rows > most_rows or cols > most_cols:
        raise SystemExit(f"not what {options} asks for: {grid!r}")


def trial(name: str, options_for: Callable[[int], Options]) -> Trial:
    results: list[km.SolveResult] = []

    def solve(options: Options) -> None:
        results.append(km.solve(budget=BUDGET, **options))

    grids, times_ms = {}, []
    for seed in SEEDS:
        options = {"tiles": rack(seed), **options_for(seed)}
        times_ms.append(cpu_time_us(solve, options) / 1000)
        if (result := results.pop()).status == "solved":
            verify(result.grid, rack(seed))
            verify_request(result.grid, options)
            grids[seed] = result.grid
    return Trial(name, grids, times_ms)


def asking(name: str, **options: Any) -> Trial:
    return trial(name, lambda _: options)


def including(count: int) -> Trial:
    """Words of 4 to 7 letters that the rack has the tiles for, all at once and with none shared."""
    words = [word for word in km.lexicon().narrowed("everyday").words() if 4 <= len(word) <= 7]

    def options_for(seed: int) -> Options:
        rng, left = Random(seed), list(rack(seed))
        chosen: list[str] = []
        for word in rng.choices(words, k=WORDS_DRAWN):
            if len(chosen) < count and all(word.count(it) <= left.count(it) for it in word):
                chosen.append(word)
                for letter in word:
                    left.remove(letter)
        return {"include": chosen}

    return trial(f"include/{count}", options_for)


def mean_box(it: Trial) -> float:
    return mean(rows * cols for rows, cols in map(sides, it.grids.values()))


def familiarity(it: Trial) -> str:
    tiers = [grid.lexicon.tier(run.word) for grid in it.grids.values() for run in grid.runs()]
    basic, everyday = (tiers.count(tier) / len(tiers) for tier in ("basic", "everyday"))
    return f"{basic + everyday:.1%} everyday words, {basic:.1%} basic"


def rows(rounds: int) -> Iterator[Row]:
    usual = asking("no request")
    yield usual.row(f"a mean box of {mean_box(usual):.1f}; {familiarity(usual)}")
    compact = asking("prefer/compact", prefer="compact")
    smaller = 1 - mean_box(compact) / mean_box(usual)
    figure = f"a mean box of {mean_box(compact):.1f}, {smaller:.1%} smaller"
    yield compact.row(figure, "a third smaller", smaller >= LEAST_SMALLER)
    common = asking("prefer/common", prefer="common")
    yield common.row(familiarity(common))
    seeded = trial("seed", lambda seed: {"seed": seed})
    different = mean(grid != usual.grids.get(seed) for seed, grid in seeded.grids.items())
    figure = f"{different:.1%} differ from seed 0's"
    yield seeded.row(figure, f"{LEAST_DIFFERENT:.0%}", different >= LEAST_DIFFERENT)
    for count in (1, 2, 3):
        yield including(count).row()
    for box in BOXES:
        yield asking("within/{}x{}".format(*box), within=box).row()
