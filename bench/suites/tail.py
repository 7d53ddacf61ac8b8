"""Racks drawn blind, beside the release. The few that are awkward set the mean.

Each size has 2,000 racks with no wilds, from the shuffled English set (two sets for 144 tiles, four
for 288), solved through Python and checked by the judge. The release runs in turn with this build:
once for a mean, and 250 racks at a time for a median, where each rack counts at its least time over
the rounds. Medians within a few percent of each other are inconclusive.
"""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import kumimoji as km
from bench import release
from bench.harness import Calls, Code, Row, duration, outcome
from bench.inputs import RACK_SIZES, hand
from bench.suites.solved import checked

SEEDS = range(1, 2001)
AWKWARD_SIZE = 15
MOST_UNKNOWN = 0.0005
TURN = 250


class Pair(NamedTuple):
    theirs: float
    ours: float


def blind_racks(size: int) -> list[str]:
    """From enough sets to leave half of the tiles undrawn, so that large racks differ too."""
    sets = -(-2 * size // sum(km.lexicon().mix.values()))
    return [hand(size, seed, sets) for seed in SEEDS]


def status_row(name: str, racks: Sequence[str], diagonals: bool) -> Row:
    statuses = Counter(checked(rack, km.lexicon(), diagonals).status for rack in racks)
    return {
        "workload": name,
        "figure": "unknown",
        "release": "",
        "measured": f"{statuses['unknown']} of {len(racks):,}",
        "speed-up": "",
        "target": f"at most {MOST_UNKNOWN:.2%}",
        "result": outcome(statuses["unknown"] <= MOST_UNKNOWN * len(racks)),
    }


def times_ms(racks: Sequence[str], diagonals: bool, rounds: int) -> list[Pair]:
    """Each rack's least time in the release and in this build, which take turns."""
    call = Code("", "km.solve(item, diagonals=True)" if diagonals else "km.solve(item)")
    calls = Calls(racks, call, call, repeat=False)
    least = [Pair(math.inf, math.inf)] * len(racks)
    for _ in range(rounds):
        with release.probing():
            theirs = calls.times_ms("Python")
        least = [
            Pair(min(pair.theirs, their_ms), min(pair.ours, our_ms))
            for pair, their_ms, our_ms in zip(least, theirs, calls.times_ms("Python"), strict=True)
        ]
    return least


def time_row(name: str, figure: Literal["mean", "median"], times: list[Pair], target: int) -> Row:
    summarise = statistics.fmean if figure == "mean" else statistics.median
    theirs, ours = (summarise(side) for side in zip(*times, strict=True))
    return {
        "workload": name,
        "figure": figure,
        "release": duration(theirs),
        "measured": duration(ours),
        "speed-up": release.fine_ratio(theirs / ours),
        "target": str(target),
        "result": outcome(theirs / ours >= target),
    }


def size_rows(size: int, rounds: int, *, diagonals: bool = False) -> Iterator[Row]:
    """Means are slow to take, and far apart. Medians are close, so the turns are kept short."""
    name = f"blind/{size}{'-diagonals' if diagonals else ''}"
    racks = blind_racks(size)
    yield status_row(name, racks, diagonals)
    if not release.is_built():
        return
    if size == AWKWARD_SIZE:
        yield time_row(name, "mean", times_ms(racks, diagonals, rounds=1), target=5)
    if not diagonals:
        turns = (racks[first : first + TURN] for first in range(0, len(racks), TURN))
        times = [pair for turn in turns for pair in times_ms(turn, diagonals, rounds)]
        yield time_row(name, "median", times, target=1)


def rows(rounds: int) -> Iterator[Row]:
    yield from size_rows(AWKWARD_SIZE, rounds, diagonals=True)
    for size in (AWKWARD_SIZE, *RACK_SIZES):
        yield from size_rows(size, rounds)
