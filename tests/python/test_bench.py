"""The benchmarks run, on the right inputs, and noise cannot flatter them. No time is asserted."""

import json
from itertools import islice
from pathlib import Path

import pytest

from bench import harness, inputs
from bench.__main__ import SUITES, main

RANDOM = Path(__file__).parents[1] / "vectors/kumimoji/random.jsonl"


@pytest.mark.parametrize("suite", SUITES)
def test_suite_prints_a_table_for_both_languages(suite, monkeypatch, capsys):
    monkeypatch.setattr(harness, "yardstick_ms", lambda: 70)
    monkeypatch.setattr(harness, "REPEAT_SECONDS", 0.00002)
    main(["--rounds", "1", suite])
    table = capsys.readouterr().out
    assert table.count("| Python |") == table.count("| Lua |") > 0


def test_a_round_is_scaled_by_its_faster_yardstick_and_the_median_round_is_shown(monkeypatch):
    yardsticks = iter([140, 35, 700, 70])
    monkeypatch.setattr(harness, "yardstick_ms", lambda: next(yardsticks))
    row = next(harness.compare("generate/short/7", 500, lambda _: 0.25, rounds=3))
    assert (row["time"], row["times faster"], row["result"]) == ("250 µs", "442", "missed")


def test_inputs_come_from_the_games_random_stream():
    cases = [json.loads(line) for line in RANDOM.read_text("utf-8").splitlines()]
    expected = {case["seed"]: case["values"] for case in cases if case["kind"] == "values"}
    assert expected
    assert {seed: list(islice(inputs.mulberry32(seed), 3)) for seed in expected} == expected
