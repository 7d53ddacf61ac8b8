"""Generating Tsunagi boards, and proving unique the levels in the file that LEVELS names.

A row is the median `board.solve()` at one side of a set, against the original's recorded median.
Each level must be proved unique, with its own answer. Generating, and proving generated boards, are
compared only with the release, so without LEVELS there is no table against the original.
"""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bench.harness import Calls, Code, Recorded, Row, Workload, compare
from kumimoji import tsunagi

SEEDS = 100
TARGET = 10
TARGET_SIDES = range(7, 16)  # of the classic set; elsewhere the target is to be no slower

# The original's median time to prove a level unique, by set and side. It gives one figure for the
# portal levels of sides 5 to 8 together.
# fmt: off
ORIGINAL_MS = {
    "classic-5": 0.2, "classic-6": 0.6, "classic-7": 19, "classic-8": 21, "classic-9": 66,
    "classic-10": 87, "classic-11": 160, "classic-12": 248, "classic-13": 83, "classic-14": 253,
    "classic-15": 371, "classic-20": 648, "classic-25": 222, "classic-30": 4281,
    "portals-5-to-8": 0.3, "portals-15": 416,
}
# fmt: on
ORIGINAL_YARDSTICK_MS = 70

PYTHON = Code(
    "size, code = item.split(); board = km.tsunagi.Board.decode(code, int(size))", "board.solve()"
)
LUA = Code(
    """local size, code = item:match("(%d+) (.+)")
    local board = assert(km.tsunagi.Board.decode(code, tonumber(size)))""",
    "board:solve()",
)


class Level(NamedTuple):
    set: str
    size: int
    layout: str
    answer: str

    @property
    def group(self) -> str:
        small_portals = self.set == "portals" and 5 <= self.size <= 8
        return "portals-5-to-8" if small_portals else f"{self.set}-{self.size}"

    def is_proved(self) -> bool:
        found = tsunagi.Board.decode(self.layout, self.size).solve()
        return (found.status, found.answer) == ("unique", self.answer)


def read_levels() -> list[Level]:
    path = os.environ.get("LEVELS")
    if not path:
        return []
    try:
        lines = Path(path).read_text("utf-8").splitlines()
        entries = [json.loads(line) for line in lines if line.strip()]
        return [Level(*(entry[key] for key in Level._fields)) for entry in entries]
    except (OSError, ValueError, KeyError, TypeError) as error:
        keys = ", ".join(Level._fields)
        raise SystemExit(f"LEVELS must name a file of JSON Lines with {keys}: {error}") from None


def original(group: str) -> Recorded:
    return Recorded("original", ORIGINAL_MS[group], ORIGINAL_YARDSTICK_MS)


def proof_rows(group: str, levels: list[Level], rounds: int) -> Iterator[Row]:
    """A group with a level left unproved misses its target, however fast it was."""
    proved = sum(level.is_proved() for level in levels)
    target = TARGET if levels[0].set == "classic" and levels[0].size in TARGET_SIDES else 1
    calls = Calls([f"{level.size} {level.layout}" for level in levels], PYTHON, LUA)
    for row in compare(f"tsunagi/{group}", target, calls.median_ms, rounds, original(group)):
        result = row["result"] if proved == len(levels) else "missed"
        yield row | {"result": result, "proved unique": f"{proved} of {len(levels)}"}


def workloads() -> Iterator[Workload]:
    """The original's levels may not be at hand, so the boards to prove are generated."""
    python = Code("seed = int(item)", "km.tsunagi.generate(seed, size=9)")
    lua = Code("local seed = tonumber(item)", "km.tsunagi.generate(seed, {size = 9})")
    yield Workload("tsunagi/generate-9", Calls(range(SEEDS), python, lua, repeat=False), counted=20)
    for size in (5, 9, 12):
        boards = [f"{size} {tsunagi.generate(seed, size=size).encode()}" for seed in range(10)]
        yield Workload(f"tsunagi/prove-{size}", Calls(boards, PYTHON, LUA, repeat=False))


def rows(rounds: int) -> Iterator[Row]:
    levels = read_levels()
    if unknown := {level.group for level in levels} - set(ORIGINAL_MS):
        raise SystemExit(f"the original has no recorded time for {', '.join(sorted(unknown))}")
    for group in ORIGINAL_MS:
        if members := [level for level in levels if level.group == group]:
            yield from proof_rows(group, members, rounds)
