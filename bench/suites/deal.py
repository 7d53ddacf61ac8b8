"""Dealing from a seed. Each seed is dealt once.

`generate/LENGTH/HAND` is at the medium level, for 10 to 30 seeds. The targets against the release
are for the mean over seeds 1 to 1,000.
"""

import json
from collections.abc import Iterator

from bench import release
from bench.harness import ORIGINAL, Calls, Code, Row, Workload, compare

KINDS: list[tuple[str, int, dict[str, object]]] = [
    ("short/7", 500, {"hand_size": 7}),
    ("short/11", 500, {}),
    ("medium/11", 500, {"length": "medium"}),
    ("full/11", 150, {"length": "full"}),
    ("double-full/11", 150, {"length": "full", "double_set": True}),
    ("short-diagonals/11", 150, {"diagonals": True}),
    ("full-diagonals/11", 150, {"length": "full", "diagonals": True}),
    ("japanese-short/11", 500, {"lexicon": "japanese"}),
    ("japanese-full/11", 150, {"lexicon": "japanese", "length": "full"}),
]
SEEDS_BESIDE_THE_RELEASE = 1000
TIMES_THE_RELEASE = {"short/7": 1.3, "short/11": 1.3, "full/11": 2, "double-full/11": 2}


def dealing(seeds: int, changes: dict[str, object]) -> Calls:
    options = {"hand_size": 11, **changes}
    fields = ", ".join(f"{key} = {json.dumps(value)}" for key, value in options.items())
    return Calls(
        range(1, seeds + 1),
        Code("seed = int(item)", f"km.generate(seed, **{options})"),
        Code("local seed = tonumber(item)", f"assert(km.generate(seed, {{{fields}}}))"),
        repeat=False,
    )


def workloads() -> Iterator[Workload]:
    for kind, _, changes in KINDS:
        name = f"generate/{kind}"
        yield Workload(name, dealing(ORIGINAL[name]["n"], changes), counted=5)


def rows(rounds: int) -> Iterator[Row]:
    for workload, (_, target, _) in zip(workloads(), KINDS, strict=True):
        yield from compare(workload.name, target, workload.calls.median_ms, rounds)


def release_rows(rounds: int) -> Iterator[Row]:
    for kind, _, changes in KINDS:
        if kind in TIMES_THE_RELEASE:
            calls = dealing(SEEDS_BESIDE_THE_RELEASE, changes)
            name = f"{SEEDS_BESIDE_THE_RELEASE}-seeds/{kind}"
            yield from release.compare(name, calls.mean_ms, rounds, target=TIMES_THE_RELEASE[kind])
