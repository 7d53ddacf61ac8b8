"""Loading the module and a first deal or solve, against the original's loading of its list.

Each runs in a fresh process. `load` deals seed 1, and `first-solve` solves a bag of 40 and judges
the grid. `import-and-deal` is `load/english` beside the release, both imported from bytecode.
"""

import statistics
from collections.abc import Iterator
from functools import partial

import kumimoji as km
from bench import release
from bench.harness import (
    ORIGINAL,
    Calls,
    Code,
    Row,
    Workload,
    compare,
    recorded_original,
    run_probe,
)

TARGETS = {"english": 2, "japanese": 5}
SOLVE_TARGET = 1
RELEASE_TARGET = 2


def median_ms(lexicon: str, tiles: str | None, language: str) -> float:
    processes = range(ORIGINAL[f"load/{lexicon}"]["n"])
    arguments = [lexicon, tiles] if tiles else [lexicon]
    return statistics.median(run_probe("start", language, arguments)[0] for _ in processes)


def workloads() -> Iterator[Workload]:
    python = Code("", "km.generate(1, lexicon=item)")
    lua = Code("", "km.generate(1, {lexicon = item})")
    for lexicon in TARGETS:
        yield Workload(f"load/{lexicon}", Calls([lexicon], python, lua, repeat=False), cold=True)


def rows(rounds: int) -> Iterator[Row]:
    for lexicon, target in TARGETS.items():
        yield from compare(f"load/{lexicon}", target, partial(median_ms, lexicon, None), rounds)
    for deal in (km.generate(1), km.generate(1, lexicon="japanese")):
        lexicon = deal.lexicon.name
        measure = partial(median_ms, lexicon, "".join(deal.bag))
        loading = recorded_original(f"load/{lexicon}")
        yield from compare(f"first-solve/{lexicon}", SOLVE_TARGET, measure, rounds, loading)


def release_rows(rounds: int) -> Iterator[Row]:
    english = partial(median_ms, "english", None)
    yield from release.compare("import-and-deal/english", english, rounds, target=RELEASE_TARGET)
