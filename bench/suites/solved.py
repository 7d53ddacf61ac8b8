"""How many racks and dealt bags the solver settles within its default budget.

The bags are those of seeds 1 to 1,000. Nothing is timed, and the judge checks every solution.
"""

import statistics
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Literal

import kumimoji as km
from bench.harness import Row, outcome
from bench.inputs import RACK_SIZES, racks
from bench.verify import verify

SEEDS = range(1, 1001)
LANGUAGES = (km.lexicon("english"), km.lexicon("japanese"))
LENGTHS: tuple[Literal["short", "medium", "full"], ...] = ("short", "medium", "full")


def checked(tiles: Sequence[str], lexicon: km.Lexicon, diagonals: bool) -> km.SolveResult:
    result = km.solve(tiles, lexicon=lexicon, diagonals=diagonals)
    if result.status == "solved":
        verify(result.grid, tiles, diagonals=diagonals)
    return result


def summary(name: str, results: Iterable[km.SolveResult], *, all_solvable: bool) -> Row:
    statuses, nodes = zip(*((result.status, result.nodes) for result in results), strict=True)
    failed = "unknown" in statuses or (all_solvable and "impossible" in statuses)
    return {
        "workload": name,
        **{status: f"{statuses.count(status):,}" for status in ("solved", "impossible", "unknown")},
        "median nodes": f"{statistics.median_high(nodes):,}",
        "most nodes": f"{max(nodes):,}",
        "result": outcome(not failed),
    }


def rows(rounds: int) -> Iterator[Row]:
    """Counts do not vary from run to run, so there is one round."""
    for size in RACK_SIZES:
        results = (checked(rack, km.lexicon(), False) for rack in racks(size))
        yield summary(f"racks/{size}", results, all_solvable=False)
    for lexicon, length, diagonals in product(LANGUAGES, LENGTHS, (False, True)):
        deals = (
            km.generate(seed, lexicon=lexicon, length=length, diagonals=diagonals) for seed in SEEDS
        )
        name = f"bags/{lexicon.name}-{length}{'-diagonals' if diagonals else ''}"
        results = (checked(deal.bag, lexicon, diagonals) for deal in deals)
        yield summary(name, results, all_solvable=True)
