"""`simulate` on two-seat classic games, dealing included: its rate, threads, journal and memory.

The rate is the mean wall-clock time of 2,000 short games, and the original's is its
`generate/short/7` plus its `game/2-computers-short-7`. The journal's cost is from the best round
with one and without, on one thread. Memory is the growth in peak resident size from 10,000 games to
100,000, each in a fresh process on two threads with a journal. Its target is the size of the added
rows, plus a quarter for the allocator's rounding and 1 MB for noise.
"""

import statistics
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.harness import (
    BASELINE,
    ORIGINAL,
    Recorded,
    Row,
    compare,
    duration,
    outcome,
    ratio,
    run_probe,
)

GAMES = 2_000
MEMORY_GAMES = (10_000, 100_000)
TARGET = 300
THREADS_TARGET = 1.7
MOST_SLOWING = 0.1
# The allocator rounds sizes up, and a process's peak varies a little from run to run.
ROUNDING = 1.25
SLACK_BYTES = 1e6


class Run(NamedTuple):
    ms_a_game: float
    peak_bytes: float  # negative where the system does not say
    row_bytes: float


def run(games: int, workers: int, journal: bool = False) -> Run:
    with TemporaryDirectory() as folder:
        path = [f"{folder}/journal.jsonl"] * journal
        return Run(*run_probe("simulate", "Python", [str(games), str(workers), *path]))


def row(workload: str, against: str, measured: str, figure: str, target: str, result: str) -> Row:
    return {
        "workload": f"simulate/{workload}",
        "against": against,
        "measured": measured,
        "figure": figure,
        "target": target,
        "result": result,
    }


def one_thread(rounds: int) -> Row:
    parts = ("generate/short/7", "game/2-computers-short-7")
    theirs = sum(ORIGINAL[part]["medianMs"] for part in parts)
    baseline = Recorded("original", theirs, BASELINE["yardstickMs"])
    (found,) = compare("", TARGET, lambda _: run(GAMES, 1).ms_a_game, rounds, baseline, ["Python"])
    return row(
        "1-thread",
        f"the original, {found['original']}",
        found["time"],
        f"{found['times faster']} times faster",
        found["target"],
        found["result"],
    )


def two_threads(rounds: int) -> Row:
    pairs = [(run(GAMES, 1).ms_a_game, run(GAMES, 2).ms_a_game) for _ in range(rounds)]
    gain, one, two = statistics.median_low((one / two, one, two) for one, two in pairs)
    return row(
        "2-threads",
        f"one thread, {duration(one)}",
        duration(two),
        f"{ratio(gain)} times faster",
        str(THREADS_TARGET),
        outcome(gain >= THREADS_TARGET),
    )


def journal(rounds: int) -> Row:
    """The best round of each, since the noise is larger than the difference."""
    pairs = [(run(GAMES, 1).ms_a_game, run(GAMES, 1, True).ms_a_game) for _ in range(rounds)]
    plain, journaled = map(min, zip(*pairs, strict=True))
    slowing = journaled / plain - 1
    return row(
        "journal",
        f"no journal, {duration(plain)}",
        duration(journaled),
        f"{slowing:+.1%}",
        f"under {MOST_SLOWING:.0%}",
        outcome(slowing < MOST_SLOWING),
    )


def memory() -> Row:
    few, many = (run(games, 2, journal=True) for games in MEMORY_GAMES)
    grown, held = many.peak_bytes - few.peak_bytes, many.row_bytes - few.row_bytes
    allowed = held * ROUNDING + SLACK_BYTES
    return row(
        "memory",
        f"the added rows, {held / 1e6:.1f} MB",
        f"{few.peak_bytes / 1e6:.1f} MB, then {many.peak_bytes / 1e6:.1f} MB",
        f"{grown / (MEMORY_GAMES[1] - MEMORY_GAMES[0]):,.0f} bytes a game",
        f"{allowed / 1e6:.1f} MB more",
        outcome(grown <= allowed) if few.peak_bytes > 0 else "not measured",
    )


def rows(rounds: int) -> Iterator[Row]:
    yield one_thread(rounds)
    yield two_threads(rounds)
    yield journal(rounds)
    yield memory()
