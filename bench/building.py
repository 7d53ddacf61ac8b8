"""Builds a custom lexicon in fresh processes, for the suites that time it."""

import statistics
from typing import NamedTuple

from bench.harness import run_probe

WORDS = 110_000
PROCESSES = 3


class Cost(NamedTuple):
    ms: float
    added_bytes: float  # negative where the system does not say


def build_cost(source: str, path: str, count: int, language: str) -> Cost:
    """The median cost of building from `source`, "words" or "file", whose words are `count`."""
    runs = [run_probe("build", language, [source, path]) for _ in range(PROCESSES)]
    times, sizes, counts = zip(*runs, strict=True)
    if set(counts) != {count}:
        raise SystemExit(f"{language} kept {counts[0]:,.0f} of {count:,} words")
    return Cost(statistics.median(times), statistics.median(sizes))
