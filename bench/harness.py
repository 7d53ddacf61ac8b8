"""Measures a workload in a fresh process of each language, and sets it beside the baseline."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

from bench.yardstick import yardstick_ms

Row = dict[str, str]
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

BENCH = Path(__file__).parent
BASELINE = json.loads((BENCH.parent / "tests/vectors/kumimoji/baseline.json").read_bytes())
ORIGINAL = {workload["id"]: workload for workload in BASELINE["workloads"]}
LANGUAGES = ("Python", "Lua")
REPEAT_SECONDS = 0.003


# The checkout whose modules the probes load. bench/release.py sets it to the release's.
CHECKOUT = ContextVar("checkout", default=BENCH.parent)


def interpreter(language: str) -> str:
    return sys.executable if language == "Python" else os.environ.get("LUA", "lua5.4")


def probe_command(probe: str, language: str) -> list[str]:
    if language == "C":
        return [str(CHECKOUT.get() / f"build/bench/{probe}")]
    suffix = "py" if language == "Python" else "lua"
    return [interpreter(language), str(BENCH / f"probes/{probe}.{suffix}")]


def probe_environment() -> dict[str, str]:
    return os.environ | {
        "PYTHONPATH": str(CHECKOUT.get() / "python"),
        "LUA_CPATH": f"{CHECKOUT.get()}/build/{interpreter('Lua')}/?.so;;",
    }


def run_probe(probe: str, language: str, arguments: Sequence[str], stdin: str = "") -> list[float]:
    """Runs a program of probes/, and gives the numbers that it prints."""
    command = [*probe_command(probe, language), *arguments]
    output = subprocess.check_output(
        command, input=stdin, env=probe_environment(), encoding="utf-8"
    )
    return [float(number) for number in output.split()]


def listed(items: Iterable[object]) -> str:
    """As the probes that take several inputs read them. An input may have many lines."""
    return "".join(f"{item}\0" for item in items)


class Code(NamedTuple):
    """Source text, so that the call is compiled into the timing loop with no wrapper round it.

    Both parts see `km`, and one input as the string `item`. Only `call`, an expression, is timed.
    """

    setup: str
    call: str


@dataclass(frozen=True)
class Calls:
    """One call in each language, timed over the same inputs."""

    inputs: Sequence[object]
    python: Code
    lua: Code
    repeat: bool = True  # as in the baseline: the mean of many calls an input, or a single call

    def code(self, language: str) -> Code:
        return self.python if language == "Python" else self.lua

    def times_ms(self, language: str) -> list[float]:
        seconds = REPEAT_SECONDS if self.repeat else 0
        # The baseline was taken warm, so an extra input goes first and its time is dropped.
        items = listed([self.inputs[-1], *self.inputs])
        return run_probe("calls", language, [*self.code(language), str(seconds)], items)[1:]

    def median_ms(self, language: str) -> float:
        return statistics.median(self.times_ms(language))

    def mean_ms(self, language: str) -> float:
        return statistics.mean(self.times_ms(language))


class Workload(NamedTuple):
    """Calls that the release can make too, to be timed and counted beside it."""

    name: str
    calls: Calls
    counted: int = 10  # how many of the inputs to count instructions on, since that is slow
    cold: bool = False  # counts what only the first call of a process does; not timed


class Round(NamedTuple):
    ratio: float
    their_ms: float
    our_ms: float


class Recorded(NamedTuple):
    """Another program's time, and the yardstick of the machine that it was taken on."""

    heading: str
    median_ms: float
    yardstick_ms: float


def recorded_original(name: str) -> Recorded:
    return Recorded("original", ORIGINAL[name]["medianMs"], BASELINE["yardstickMs"])


def between_yardsticks(
    measure: Callable[[], Result], rounds: int, baseline: Recorded
) -> Iterator[tuple[Result, float]]:
    """Each round's result, and the baseline's time scaled by the faster yardstick beside it.

    A slow spell therefore counts in our favour only if it covers the whole round, our own calls
    included.
    """
    before = yardstick_ms()
    for _ in range(rounds):
        result = measure()
        after = yardstick_ms()
        yield result, baseline.median_ms * min(before, after) / baseline.yardstick_ms
        before = after


def compare(
    name: str,
    target: int,
    measure: Callable[[str], float],
    rounds: int,
    baseline: Recorded | None = None,
    languages: Sequence[str] = LANGUAGES,
) -> Iterator[Row]:
    """Gives each language's median round against a baseline: by default, the original's `name`."""
    baseline = baseline or recorded_original(name)
    results: dict[str, list[Round]] = {language: [] for language in languages}
    for times, theirs in between_yardsticks(
        lambda: list(map(measure, languages)), rounds, baseline
    ):
        for language, ours in zip(languages, times, strict=True):
            results[language].append(Round(theirs / ours, theirs, ours))
    for language in languages:
        median = statistics.median_low(results[language])
        yield {
            "workload": name,
            "through": language,
            baseline.heading: duration(median.their_ms),
            "time": duration(median.our_ms),
            "times faster": ratio(median.ratio),
            "target": str(target),
            "result": outcome(median.ratio >= target),
        }


def duration(ms: float) -> str:
    value, unit = (ms, "ms") if ms >= 1 else (ms * 1e3, "µs") if ms >= 1e-3 else (ms * 1e6, "ns")
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def ratio(value: float) -> str:
    """Rounded down, so that a near miss never reads as the target."""
    return f"{int(value):,}" if value >= 20 else f"{int(value * 10) / 10}"


def outcome(met: bool) -> str:
    return "met" if met else "missed"


def timed_ms(
    call: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> tuple[float, Result]:
    """For a slow call whose result is wanted too: its CPU time in this process."""
    start = time.process_time()
    result = call(*args, **kwargs)
    return (time.process_time() - start) * 1000, result


def figure_row(name: str, figure: str, value: str, target: object, met: bool) -> Row:
    return {
        "workload": name,
        "figure": figure,
        "value": value,
        "target": str(target),
        "result": outcome(met),
    }
