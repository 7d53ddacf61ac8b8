"""Batched environments and `evaluate`: what Python adds to the core's work, and their threads.

A step of 256 environments from `gymnasium.make_vec` is timed by the wall clock, with dealing,
observing and Python included, against a C program that makes only the moves and masks. Both take
the first laying. A step cannot take less than the core's part, so a ratio below 1 is noise.
`evaluate` is the first move of a race, with 50 guesses.
"""

import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import gymnasium
import numpy as np

import kumimoji as km
import kumimoji.env
from bench.harness import Row, duration, outcome, ratio, run_probe
from kumimoji import _study
from kumimoji.analysis import evaluate

ENVS = 256
STEPS = {"Solo": 160, "Race": 40}
SAMPLES = 50
MOST_OVERHEAD, THREADS_TARGET, CORE_SHARE = 2, 1.7, 0.9


def batched_step_ms(name: str, workers: int) -> float:
    """Wall-clock, for each action taken, so dealing afresh counts against it. Choosing does not."""
    envs: Any = gymnasium.make_vec(f"kumimoji/{name}-v0", ENVS, workers=workers)
    seen, _ = envs.reset(seed=0)
    spent, taken, ended = 0.0, 0, 0
    for _ in range(STEPS[name]):
        allowed = seen["action_mask"][:, envs.first_laying :: -1]
        actions = envs.first_laying - allowed.argmax(1)
        started = time.perf_counter()
        seen, _, terminated, truncated, _ = envs.step(actions)
        spent += time.perf_counter() - started
        taken, ended = taken + ENVS - ended, int(np.count_nonzero(terminated | truncated))
    envs.close()
    return spent * 1000 / taken


def core_step_ms(name: str) -> float:
    return run_probe("episodes", "C", [str(1 + (name == "Race")), str(ENVS * STEPS[name])])[0]


def evaluation_ms(workers: int) -> float:
    race = km.Race(km.generate(7), ["a", km.Computer("expert")])
    started = time.perf_counter()
    evaluate(race, seat=0, samples=SAMPLES, workers=workers)
    return (time.perf_counter() - started) * 1000


def core_and_whole_ms() -> tuple[float, float]:
    spent = 0.0

    def timed(*arguments: Any) -> object:
        nonlocal spent
        started = time.perf_counter()
        results = _study.play_out(*arguments)
        spent += time.perf_counter() - started
        return results

    with mock.patch("kumimoji.analysis._evaluate.play_out", timed):
        whole = evaluation_ms(1)
    return spent * 1000, whole


def ratio_row(
    name: str, pair: Callable[[], tuple[float, float]], rounds: int, least: float, most: float = 0
) -> Row:
    """The round with the median ratio of the pair's first time to its second."""
    times = [pair() for _ in range(rounds)]
    found, first, second = statistics.median_low((one / two, one, two) for one, two in times)
    return {
        "workload": f"study/{name}",
        "times": f"{duration(first)} / {duration(second)}",
        "ratio": f"{found:.3f}" if found < 1 else ratio(found),
        "target": f"at most {most}" if most else f"at least {least}",
        "result": outcome(found <= most if most else found >= least),
    }


def environment_rows(name: str, rounds: int) -> Iterator[Row]:
    def beside_the_core() -> tuple[float, float]:
        return batched_step_ms(name, 1), core_step_ms(name)

    def on_threads() -> tuple[float, float]:
        return batched_step_ms(name, 1), batched_step_ms(name, 2)

    yield ratio_row(f"{name}: a step / the core's", beside_the_core, rounds, 0, MOST_OVERHEAD)
    yield ratio_row(f"{name}: 1 thread / 2", on_threads, rounds, THREADS_TARGET)


def rows(rounds: int) -> Iterator[Row]:
    km.lexicon().prepare()
    for name in STEPS:
        yield from environment_rows(name, rounds)
    yield ratio_row(
        "evaluate: 1 thread / 2",
        lambda: (evaluation_ms(1), evaluation_ms(2)),
        rounds,
        THREADS_TARGET,
    )
    yield ratio_row("evaluate: the core / all", core_and_whole_ms, rounds, CORE_SHARE)
