"""Solving half-filled nonograms and settling their uniqueness, against recorded peers.

A row is the total over 200 pictures drawn in turn from `random.Random(SIDE)`. Reading is not timed.
A puzzle that takes over 1 s or ends `unknown` counts as unsettled and as 1 s.
"""

import random
import statistics
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bench.harness import (
    LANGUAGES,
    Calls,
    Code,
    Recorded,
    Row,
    Workload,
    between_yardsticks,
    duration,
    listed,
    outcome,
    ratio,
    run_probe,
)
from kumimoji import nonogram

PUZZLES = 200
LIMIT_MS = 1000
TARGET = 3

# On the same sets with the same limit. The best peer is LalaFrogKK at 25, and pbnsolve at 30.
BEST_SETTLED = {25: 200, 30: 194}
PBNSOLVE_MS = {25: 2_200, 30: 10_000}
PEER_YARDSTICK_MS = 70

CALLS = {
    "Python": Code("puzzle = km.nonogram.Puzzle.from_text(item)", "puzzle.solve()"),
    "Lua": Code("local puzzle = assert(km.nonogram.Puzzle.from_text(item))", "puzzle:solve()"),
}


class Round(NamedTuple):
    ratio: float
    their_ms: float
    our_ms: float
    settled: int


def half_filled(side: int) -> list[nonogram.Puzzle]:
    stream = random.Random(side)
    return [
        nonogram.Puzzle.from_picture(
            [[stream.random() < 0.5 for _ in range(side)] for _ in range(side)]
        )
        for _ in range(PUZZLES)
    ]


def settles(puzzle: nonogram.Puzzle) -> bool:
    """Checks the verdict against its pictures. The search is the same in every timed run."""
    found = puzzle.solve()
    if found.status == "unknown":
        return False
    pictures = {picture for picture in (found.picture, found.other) if picture}
    meet = all(nonogram.Puzzle.from_picture(picture) == puzzle for picture in pictures)
    if not meet or len(pictures) != {"unique": 1, "multiple": 2}.get(found.status):
        raise SystemExit(f"a wrong verdict of {found.status}: {puzzle!r}")
    return True


def tally(times: Sequence[float], settled: Sequence[bool]) -> tuple[float, int]:
    """The total time and the count settled. An overrun or an `unknown` costs the whole limit."""
    kept = [ms for ms, done in zip(times, settled, strict=True) if done and ms <= LIMIT_MS]
    return sum(kept) + LIMIT_MS * (len(times) - len(kept)), len(kept)


def measure(side: int, rounds: int) -> dict[str, list[Round]]:
    puzzles = half_filled(side)
    settled = [settles(puzzle) for puzzle in puzzles]
    ids = listed(puzzle.to_text("pattern").strip() for puzzle in puzzles)

    def run() -> dict[str, list[float]]:
        return {name: run_probe("calls", name, [*CALLS[name], "0"], ids) for name in LANGUAGES}

    results: dict[str, list[Round]] = {language: [] for language in LANGUAGES}
    pbnsolve = Recorded("pbnsolve", PBNSOLVE_MS[side], PEER_YARDSTICK_MS)
    for times, theirs in between_yardsticks(run, rounds, pbnsolve):
        for language in LANGUAGES:
            ours, count = tally(times[language], settled)
            results[language].append(Round(theirs / ours, theirs, ours, count))
    return results


def workloads() -> Iterator[Workload]:
    for side in BEST_SETTLED:
        ids = [puzzle.to_text("pattern").strip() for puzzle in half_filled(side)]
        calls = Calls(ids, CALLS["Python"], CALLS["Lua"], repeat=False)
        # A search's cost varies a hundredfold between puzzles, so ten of them say little.
        yield Workload(f"half-filled/{side}", calls, counted=50)


def rows(rounds: int) -> Iterator[Row]:
    for side, best in BEST_SETTLED.items():
        for language, found in measure(side, rounds).items():
            median = statistics.median_low(found)
            yield {
                "workload": f"half-filled/{side}",
                "through": language,
                "best peer settles": str(best),
                "settled": str(median.settled),
                "pbnsolve": duration(median.their_ms),
                "time": duration(median.our_ms),
                "times faster": ratio(median.ratio),
                "target": str(TARGET),
                "result": outcome(median.settled >= best and median.ratio >= TARGET),
            }
