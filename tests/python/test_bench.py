"""The benchmarks run, on the right inputs, and noise cannot flatter them. No time is asserted."""

import json
from itertools import islice
from pathlib import Path

import pytest
from support import LUA

import kumimoji as km
from bench import harness, inputs, instructions, release
from bench.__main__ import SUITES, main
from bench.suites import nonogram_generate, nonogram_solve
from bench.verify import verify

RANDOM = Path(__file__).parents[1] / "vectors/kumimoji/random.jsonl"
# Each with the number of its targets.
COUNTING = {"hints": 10, "race": 6, "requests": 2, "solved": 18, "strength": 4, "vocabulary": 11}
OWN_TESTS = ["boards", "frame", "public", "records", "simulate", "study", "tail", "tsunagi"]


@pytest.mark.parametrize(
    "suite",
    [suite for suite in SUITES if suite not in [*COUNTING, *OWN_TESTS]],
)
def test_suite_prints_a_table_for_both_languages(suite, monkeypatch, capsys):
    monkeypatch.setattr(harness, "yardstick_ms", lambda: 70)
    monkeypatch.setattr(harness, "REPEAT_SECONDS", 0.00002)
    monkeypatch.setattr(nonogram_generate, "PUZZLES", {10: 50})
    monkeypatch.setattr(nonogram_solve, "PUZZLES", 3)
    main(["--rounds", "1", suite])
    table = capsys.readouterr().out
    assert table.count("| Python |") == table.count("| Lua |") > 0


@pytest.mark.parametrize(("suite", "targets"), COUNTING.items())
def test_counting_suite_reports_on_each_target(suite, targets, monkeypatch, capsys):
    monkeypatch.setattr(f"bench.suites.{suite}.SEEDS", range(1, 4))
    main([suite])
    table = capsys.readouterr().out
    assert table.count("| met |") + table.count("| missed |") == targets


def test_records_suite_has_a_row_for_each_length(monkeypatch, capsys):
    monkeypatch.setattr("bench.suites.records.LENGTHS", (10, 100))
    main(["--rounds", "1", "records"])
    assert capsys.readouterr().out.count(" moves |") == 2


def test_frame_suite_reports_on_the_table_and_each_search(monkeypatch, capsys):
    monkeypatch.setattr("bench.suites.frame.LUAS", [LUA])
    monkeypatch.setattr("bench.suites.frame.SEEDS", range(1, 2))
    monkeypatch.setattr("bench.suites.frame.BUDGET", 2000)
    monkeypatch.setattr("bench.suites.frame.PUZZLE_SIDES", (6,))
    monkeypatch.setattr(harness, "REPEAT_SECONDS", 0.00002)
    main(["--rounds", "1", "frame"])
    table = capsys.readouterr().out
    assert table.count("| met |") + table.count("| missed |") == 8


def test_boards_suite_reports_on_pairs_times_and_marks(monkeypatch, capsys):
    monkeypatch.setenv("KUMIMOJI_RELEASE", str(harness.BENCH.parent))
    monkeypatch.setattr("bench.suites.boards.SEEDS", range(1, 2))
    monkeypatch.setattr("bench.suites.boards.LARGE", {8: (1, 1000)})
    monkeypatch.setattr("bench.suites.boards.SIDES", [6])
    main(["boards"])
    table = capsys.readouterr().out
    assert table.count("| boards/") == 5
    assert "| 5 of 5 |" in table


def test_public_suite_reports_on_the_files_that_it_is_given(monkeypatch, capsys, tmp_path):
    image = pytest.importorskip("PIL.Image")
    (tmp_path / "pack.txt").write_text("$1\n2\n1\n2\n1\n")
    (tmp_path / "one.non").write_text(km.nonogram.generate(1, width=5).to_text("non"))
    (tmp_path / "boards").write_text("R.R\nG.G\n\nA..\n...\n.A.\n")
    image.radial_gradient("L").save(tmp_path / "disc.png")
    for name in ("TOURNAMENT", "SURVEY", "ICONS"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("JANKO", str(tmp_path / "boards"))
    monkeypatch.setenv("KUMIMOJI_RELEASE", str(harness.BENCH.parent))
    main(["--rounds", "1", "public"])
    table = capsys.readouterr().out
    assert table.count("| met |") + table.count("| missed |") == 8
    assert "| 2 of 2 answered |" in table


def test_simulate_suite_reports_on_rate_threads_and_memory(monkeypatch, capsys):
    monkeypatch.setattr(harness, "yardstick_ms", lambda: 70)
    monkeypatch.setattr("bench.suites.simulate.GAMES", 10)
    monkeypatch.setattr("bench.suites.simulate.MEMORY_GAMES", (10, 100))
    main(["--rounds", "1", "simulate"])
    assert capsys.readouterr().out.count("| simulate/") == 4


def test_study_suite_reports_on_each_environment_and_on_evaluate(monkeypatch, capsys):
    monkeypatch.setattr("bench.suites.study.ENVS", 2)
    monkeypatch.setattr("bench.suites.study.SAMPLES", 2)
    main(["--rounds", "1", "study"])
    assert capsys.readouterr().out.count("| study/") == 6


def test_tail_suite_reports_on_unknowns_and_on_times_beside_the_release(monkeypatch, capsys):
    monkeypatch.setenv("KUMIMOJI_RELEASE", str(harness.BENCH.parent))
    monkeypatch.setattr("bench.suites.tail.SEEDS", range(1, 4))
    main(["--rounds", "1", "tail"])
    table = capsys.readouterr().out
    assert [table.count(f"| {figure} |") for figure in ("unknown", "mean", "median")] == [8, 2, 7]


def test_tsunagi_suite_compares_only_proofs_with_the_original(monkeypatch, capsys, tmp_path):
    board = km.tsunagi.generate(1, size=5)
    level = {"set": "classic", "size": 5, "layout": board.encode(), "answer": board.solve().answer}
    (tmp_path / "levels").write_text(json.dumps(level))
    monkeypatch.setenv("LEVELS", str(tmp_path / "levels"))
    monkeypatch.delenv("KUMIMOJI_RELEASE", raising=False)
    monkeypatch.setattr(harness, "yardstick_ms", lambda: 70)
    monkeypatch.setattr(harness, "REPEAT_SECONDS", 0.00002)
    main(["--rounds", "1", "tsunagi"])
    table = capsys.readouterr().out
    assert table.count("| tsunagi/") == table.count("| 1 of 1 |") == 2


def test_without_pattern_its_recorded_rate_is_scaled(monkeypatch):
    monkeypatch.setattr(nonogram_generate, "yardstick_ms", lambda: 140)
    monkeypatch.setattr(nonogram_generate, "PATTERN", None)
    assert nonogram_generate.pattern_ms(20) == pytest.approx(2 * 1000 / 2500)


def test_a_slow_or_unknown_nonogram_is_unsettled_and_costs_a_second():
    assert nonogram_solve.tally([5, 1500, 20], [True, True, False]) == (2005, 1)


@pytest.mark.parametrize(("code", "tiles"), [("cta", "cat"), ("cat", "cats"), ("cat", "ca*")])
def test_a_grid_that_is_unsound_or_of_other_tiles_stops_the_run(code, tiles):
    with pytest.raises(SystemExit):
        verify(km.Grid.decode(code), tiles)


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


def test_a_target_against_the_release_is_judged_on_the_median_round(monkeypatch, tmp_path):
    monkeypatch.setenv("KUMIMOJI_RELEASE", str(tmp_path))
    theirs = iter([9, 1.2, 1] * 2)

    def measure(language):
        is_release = harness.probe_environment()["PYTHONPATH"] == str(tmp_path / "python")
        return next(theirs) if is_release else 1

    for target, result in [(1.3, "missed"), (1.1, "met")]:
        (row,) = release.compare("x", measure, 3, target=target, languages=["Lua"])
        assert (row["times faster"], row["result"]) == ("1.20", result)


def test_a_suite_is_timed_beside_the_release(monkeypatch, capsys):
    monkeypatch.setenv("KUMIMOJI_RELEASE", str(harness.BENCH.parent))
    monkeypatch.setattr(harness, "REPEAT_SECONDS", 0.00002)
    main(["--rounds", "1", "party"])
    assert capsys.readouterr().out.partition("| release |")[2].count("| place/") == 4


def test_over_a_twentieth_more_instructions_fails_the_run(monkeypatch, tmp_path):
    def count(workloads, language, indexing=""):
        return [100, 100] if harness.CHECKOUT.get() == tmp_path else [105, 106]

    monkeypatch.setenv("KUMIMOJI_RELEASE", str(tmp_path))
    monkeypatch.setattr(instructions, "count", count)
    with pytest.raises(SystemExit, match=r": place/8-seats \(Python\), place/8-seats \(Lua\)$"):
        main(["--instructions", "party"])
