"""Generating nonograms, side by side with Simon Tatham's Pattern where that is installed.

A row is the mean time to generate a puzzle and write its id, over 100 to 3,000 seeds. Pattern runs
in each round with `--generate`, and the cost of starting it is taken off. Where it is not
installed, its recorded rates are scaled by the yardstick, under the heading `Pattern, recorded`.
"""

import resource
import shutil
import statistics
import subprocess
from collections.abc import Iterator
from itertools import product

from bench.harness import LANGUAGES, Calls, Code, Round, Row, Workload, duration, outcome, ratio
from bench.yardstick import yardstick_ms

TARGET = 5
DIFFICULTIES = ("easy", "medium", "hard")
PUZZLES = {10: 3000, 15: 1500, 20: 600, 30: 100}  # by side
BATCH = 50  # puzzles in a call that is set beside the release
PATTERN = shutil.which("sgt-pattern") or shutil.which("sgt-pattern", path="/usr/games")

# Pattern 20230122, in puzzles a second: the better of two runs.
RECORDED_RATES = {10: 17_000, 15: 6_900, 20: 2_500, 30: 210}
RECORDED_YARDSTICK_MS = 70


def children_ms() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (usage.ru_utime + usage.ru_stime) * 1000


def process_ms(program: str, side: int, count: int) -> float:
    before = children_ms()
    ids = subprocess.check_output([program, "--generate", str(count), f"{side}x{side}#1"])
    if len(ids.split()) != count:
        raise SystemExit(f"{program} did not print {count:,} puzzles")
    return children_ms() - before


def pattern_ms(side: int) -> float:
    """The mean for a puzzle. A run that makes only one gives the cost of starting, to take off."""
    if PATTERN is None:
        return 1000 / RECORDED_RATES[side] * yardstick_ms() / RECORDED_YARDSTICK_MS
    count = PUZZLES[side]
    return max(process_ms(PATTERN, side, count + 1) - process_ms(PATTERN, side, 1), 0) / count


def batch(side: int, difficulty: str, count: int) -> Calls:
    """Each puzzle is written as an id, because Pattern's time includes that."""
    options = f'width = {side}, difficulty = "{difficulty}"'
    python = f'for seed in range({count}): km.nonogram.generate(seed, {options}).to_text("pattern")'
    lua = f"""local function batch()
       for seed = 0, {count - 1} do km.nonogram.generate(seed, {{{options}}}):to_text("pattern") end
    end"""
    return Calls([""], Code("", python), Code(lua, "batch()"), repeat=False)


def our_ms(side: int, difficulty: str, language: str) -> float:
    """The mean for a puzzle."""
    return batch(side, difficulty, PUZZLES[side]).median_ms(language) / PUZZLES[side]


def workloads() -> Iterator[Workload]:
    for side, difficulty in product(PUZZLES, DIFFICULTIES):
        yield Workload(f"nonogram/{side}-{difficulty}-x{BATCH}", batch(side, difficulty, BATCH))


def rows(rounds: int) -> Iterator[Row]:
    for side in PUZZLES:
        results: dict[tuple[str, str], list[Round]] = {
            case: [] for case in product(DIFFICULTIES, LANGUAGES)
        }
        for _ in range(rounds):
            theirs = pattern_ms(side)
            for case, found in results.items():
                ours = our_ms(side, *case)
                found.append(Round(theirs / ours, theirs, ours))
        for (difficulty, language), found in results.items():
            median = statistics.median_low(found)
            yield {
                "workload": f"nonogram/{side}-{difficulty}",
                "through": language,
                "Pattern" if PATTERN else "Pattern, recorded": duration(median.their_ms),
                "time": duration(median.our_ms),
                "times faster": ratio(median.ratio),
                "target": str(TARGET),
                "result": outcome(median.ratio >= TARGET),
            }
