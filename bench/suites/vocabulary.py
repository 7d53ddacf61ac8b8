"""Dealing, solving and playing with everyday words, beside the whole list.

Times are medians through Python over the bags of seeds 1 to 1,000. Every grid is checked, and must
keep to the vocabulary.
"""

from collections.abc import Iterator
from statistics import median
from typing import Any

import kumimoji as km
from bench.harness import Row, outcome
from bench.timing import cpu_times_us
from bench.verify import verify

SEEDS = range(1, 1001)
MOST_SLOWER, LEAST_FINISHED = 1.5, 0.995
BAGS: dict[str, dict[str, Any]] = {
    "short": {},
    "full": {"length": "full"},
    "japanese": {"lexicon": "japanese"},
}


def row(name: str, everyday: str, whole: str, target: str, met: bool) -> Row:
    figures = {"workload": name, "everyday": everyday, "whole list": whole}
    return figures | {"target": target, "result": outcome(met)}


def timed(name: str, narrow: float, whole: float) -> Row:
    target, met = f"at most {MOST_SLOWER} times", narrow <= MOST_SLOWER * whole
    return row(name, f"{narrow:.0f} µs", f"{whole:.0f} µs", target, met)


def is_everyday(grid: km.Grid, deal: km.Deal) -> bool:
    verify(grid, deal.bag)
    return all(grid.lexicon.tier(run.word) in ("everyday", "basic") for run in grid.runs())


def bag_rows(name: str, options: dict[str, Any], rounds: int) -> Iterator[Row]:
    def deal(seed: int, words: Any) -> km.Deal:
        return km.generate(seed, vocabulary=words, **options)

    def solve(it: km.Deal) -> km.SolveResult:
        return km.solve("".join(it.bag), lexicon=it.lexicon, vocabulary=it.settings.vocabulary)

    narrow, whole = ([deal(seed, words) for seed in SEEDS] for words in ("everyday", None))
    dealing = cpu_times_us([lambda it: deal(it, "everyday"), lambda it: deal(it, None)], SEEDS)
    yield timed(f"deal/{name}", *map(median, dealing))
    solving = cpu_times_us(
        [lambda it: solve(it[0]), lambda it: solve(it[1])], zip(narrow, whole, strict=True), rounds
    )
    yield timed(f"solve/{name}", *map(median, solving))
    results = zip(map(solve, narrow), narrow, strict=True)
    solved = sum(it.status == "solved" and is_everyday(it.grid, dealt) for it, dealt in results)
    yield row(f"solved/{name}", f"{solved:,} of {len(SEEDS):,}", "", "all", solved == len(SEEDS))
    if name != "full":
        games = ((dealt.start().autoplay(), dealt) for dealt in narrow)
        done = sum(game.finished and is_everyday(game.grid, dealt) for game, dealt in games)
        share = done / len(SEEDS)
        target = f"at least {LEAST_FINISHED:.1%}"
        yield row(f"expert finishes/{name}", f"{share:.1%}", "", target, share >= LEAST_FINISHED)


def rows(rounds: int) -> Iterator[Row]:
    for name, options in BAGS.items():
        yield from bag_rows(name, options, rounds)
