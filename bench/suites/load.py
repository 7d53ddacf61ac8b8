"""Loading the module and dealing a first game, against the original's loading of its list alone."""

import statistics
from collections.abc import Iterator
from functools import partial

from bench.harness import ORIGINAL, Row, compare, run_probe

TARGETS = {"english": 2, "japanese": 5}


def median_ms(lexicon: str, language: str) -> float:
    processes = range(ORIGINAL[f"load/{lexicon}"]["n"])
    return statistics.median(run_probe("start", language, [lexicon])[0] for _ in processes)


def rows(rounds: int) -> Iterator[Row]:
    for lexicon, target in TARGETS.items():
        yield from compare(f"load/{lexicon}", target, partial(median_ms, lexicon), rounds)
