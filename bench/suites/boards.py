"""Tsunagi's generator when it is given a size or a difficulty: time, pairs, and the mark met.

Sides 15, 20 and 30 take `width=SIDE` on 40, 20 and 6 seeds, beside the release's `size=15`. Each
difficulty is asked for at sides 6 to 15, on 5 seeds.
"""

import statistics
from collections.abc import Iterator
from itertools import product

from bench import release
from bench.harness import Calls, Code, Row, duration, figure_row, timed_ms
from kumimoji import tsunagi

SEEDS = range(1, 41)
LARGE = {20: (20, 1000), 30: (6, 10_000)}  # by side: how many seeds, and the target in ms
SIDES = range(6, 16)
SEEDS_FOR_A_MARK = 5


def made(count: int, side: int) -> tuple[float, float]:
    """The mean time and the mean number of pairs."""
    results = [timed_ms(tsunagi.generate, seed, width=side) for seed in SEEDS[:count]]
    times, boards = zip(*results, strict=True)
    return statistics.mean(times), statistics.mean(board.pairs for board in boards)


def middling_rows() -> Iterator[Row]:
    ms, pairs = made(len(SEEDS), 15)
    yield figure_row("boards/15", "mean pairs", f"{pairs:.2f}", 17, pairs <= 17)
    if release.is_built():
        call = Code("", "km.tsunagi.generate(int(item), size=15)")
        with release.probing():
            theirs = Calls(SEEDS, call, call, repeat=False).mean_ms("Python")
        value = f"{release.fine_ratio(theirs / ms)} ({duration(ms)} for {duration(theirs)})"
        yield figure_row("boards/15", "times the release's speed", value, 3, theirs >= 3 * ms)


def large_rows() -> Iterator[Row]:
    for side, (count, target) in LARGE.items():
        ms, pairs = made(count, side)
        name, density = f"boards/{side}", pairs / side**2
        yield figure_row(name, "mean time", duration(ms), duration(target), ms < target)
        yield figure_row(name, "pairs a cell", f"{density:.4f}", 0.085, density <= 0.085)


def mark_row() -> Row:
    asked = list(product(SIDES, range(1, 6), SEEDS[:SEEDS_FOR_A_MARK]))
    met = sum(
        tsunagi.generate(seed, size=side, difficulty=mark).difficulty == mark
        for side, mark, seed in asked
    )
    value = f"{met} of {len(asked)}"
    return figure_row("boards/difficulty", "as asked", value, len(asked), met == len(asked))


def rows(rounds: int) -> Iterator[Row]:
    yield from middling_rows()
    yield from large_rows()
    yield mark_row()
