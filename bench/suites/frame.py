"""What a game engine's frame pays, on Lua 5.4 and LuaJIT: a move and its picture, or a slice.

`frame/144` is the slowest of 15 tables, each as the mean of many calls with garbage collection.

A `step` row is the slowest `step(km.slice_nodes)`. `solver` is over all the racks. `solver-hard` is
over racks short of vowels or full of blanks, in English and kana, with and without diagonals, for
up to 100,000 nodes each. `planner` is over every turn of 24 full games between two experts, and the
puzzles are at sides 15 and 30. Starting a search counts as a step. Every round makes the same
steps, so each counts at its median over the rounds; `worst seen` is the slowest in any round. The
lexicons are prepared first, except in `unprepared`, which runs both sets of racks.
"""

import os
import statistics
import subprocess
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import kumimoji as km
from bench import harness
from bench.harness import BENCH, Row, duration, outcome
from bench.inputs import RACK_SIZES, deals, position, racks
from bench.suites.nonogram_solve import half_filled

LUAS = ["lua5.4", "luajit"]
FRAME_MS = 1000 / 60
SEEDS = range(1, 7)
BUDGET = 100_000
PUZZLE_SIDES = (15, 30)
RULES = ("plain", "diagonals")

# The last tile of a solution goes down, so the verdict and the model are of all 144.
TABLE = """
local bag, progress = item:match("(%S+) (%S*)")
local full = assert(km.Deal(bag, {hand_size = 11}):start(progress))
local last = full.grid:cells()[144]
local game = assert(full:lift(last.row, last.col))
local function frame()
   local grid = game:place(1, last.row, last.col).grid
   return km.view.board_model(grid, km.judge(grid))
end
assert(frame())
"""


class FrameTask(NamedTuple):
    name: str
    probe: str
    arguments: Sequence[str]
    inputs: Sequence[str]
    share: float  # of a frame, that it must stay under


def hard_racks() -> Iterator[str]:
    """Racks that use up the budget or branch most: short of easy letters, or full of blanks."""
    rare_kana = "".join(kana for kana, count in km.lexicon("japanese").mix.items() if count == 1)
    for rule in RULES:
        for copies in (1, 6, 13):
            yield f"english {rule} {'bcdfghjklmnpqrstvwxz' * copies}{'aeiou' * 2}"
        yield f"english {rule} {'jqxzvk' * 20}{'*' * 24}"
        yield f"japanese {rule} {rare_kana * 3}{'ん' * 90}"
        yield f"japanese {rule} {'ぬんる' * 40}{'*' * 12}"


def puzzle_tasks() -> Iterator[FrameTask]:
    puzzles = [each for side in PUZZLE_SIDES for each in half_filled(side)[: len(SEEDS)]]
    ids = [f"nonogram {puzzle.to_text('pattern').strip()}" for puzzle in puzzles]
    yield FrameTask("step/nonogram", "slices", [], ids, 0.1)
    boards = [km.tsunagi.generate(1, width=side) for side in PUZZLE_SIDES]
    rules = ("tsunagi", "flow", "numberlink")
    codes = [f"solve {rule} {board.size} {board.encode()}" for board in boards for rule in rules]
    yield FrameTask("step/tsunagi", "slices", [], codes, 0.1)
    requests = [f"generate {seed} {PUZZLE_SIDES[0]} {mark}" for seed in SEEDS for mark in ("", 4)]
    requests.append(f"generate 1 {PUZZLE_SIDES[-1]}")
    yield FrameTask("step/generator", "slices", [], requests, 0.1)


def frame_tasks() -> Iterator[FrameTask]:
    tables = [position(deal, "") for deal in deals(144)]
    timing = [TABLE, "frame()", str(harness.REPEAT_SECONDS * 10)]
    yield FrameTask("frame/144", "calls", timing, tables, 0.01)
    usual = [f"english plain {rack}" for size in RACK_SIZES for rack in racks(size)]
    yield FrameTask("step/solver", "steps", ["solver", str(BUDGET)], usual, 0.1)
    yield FrameTask("step/solver-hard", "steps", ["solver", str(BUDGET)], list(hard_racks()), 0.1)
    unprepared = ["solver", str(BUDGET), "unprepared"]
    yield FrameTask("step/unprepared", "steps", unprepared, [*usual, *hard_racks()], 1)
    games = [
        f"{lexicon} {rule} {seed}"
        for lexicon in ("english", "japanese")
        for rule in RULES
        for seed in SEEDS
    ]
    yield FrameTask("step/planner", "steps", ["planner"], games, 0.1)
    yield from puzzle_tasks()


def times_ms(workload: FrameTask, lua: str) -> list[float]:
    output = subprocess.check_output(
        [lua, BENCH / f"probes/{workload.probe}.lua", *workload.arguments],
        input=harness.listed(workload.inputs),
        env={**os.environ, "LUA_CPATH": f"{BENCH.parent}/build/{lua}/?.so"},
        encoding="utf-8",
    )
    return [float(number) for number in output.split()]


def rows(rounds: int) -> Iterator[Row]:
    for workload in frame_tasks():
        for lua in LUAS:
            # Every round does the same work in the same order, so its times line up.
            times = list(zip(*(times_ms(workload, lua) for _ in range(rounds)), strict=True))
            slowest = max(map(statistics.median, times))
            yield {
                "workload": workload.name,
                "through": lua,
                "cases": f"{len(times):,}",
                "slowest": duration(slowest),
                "worst seen": duration(max(map(max, times))),
                "of a frame": f"{slowest / FRAME_MS:.2%}",
                "target": f"{workload.share:.0%}",
                "result": outcome(slowest < workload.share * FRAME_MS),
            }
