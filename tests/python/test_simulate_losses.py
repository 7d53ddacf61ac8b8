"""Whatever stops a study, each game is a row, a failure or listed as not played."""

import asyncio
import functools
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import bots
import pytest
from support import ROOT

import kumimoji as km
from kumimoji.analysis import simulate

PAIR = ["classic", "easy"]
needs_signals = pytest.mark.skipif(os.name != "posix", reason="needs signals")


def assert_accounted_for(results, seeds):
    rows, failed = [row.seed for row in results], [failure.seed for failure in results.failures]
    assert sorted([*rows, *failed, *results.unplayed]) == sorted(seeds)
    assert list(results) == list(simulate(PAIR, rows))


@pytest.mark.parametrize("workers", [1, 3])
@pytest.mark.parametrize("last", ["x", -1])
def test_a_bad_seed_from_an_iterator_keeps_the_games_before_it(workers, last):
    results = simulate(PAIR, iter([*range(50), last, 51]), workers=workers)
    assert (len(results), results.interrupted) == (50, True)
    assert "a seed must be" in results.cause
    assert results.cause in str(results)


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("error", [asyncio.CancelledError, GeneratorExit, TimeoutError])
def test_no_exception_of_a_bot_costs_more_than_its_game(error, workers):
    def bot(party):
        if party.seed == 2:
            raised = error("the message")
            raised.add_note("a note")
            raise raised
        return bots.classic(party)

    results = simulate([bot, "easy"], 5, workers=workers, time_limit=60)
    assert f"{error.__name__}: the message (" in results.failures[0].reason
    assert_accounted_for(results, range(5))
    assert len(results) == 4


@pytest.mark.parametrize("cancel", [False, True])
def test_an_executor_that_is_shut_down_leaves_the_games_so_far(cancel):
    def bot(party):
        if party.seed == 30:
            pool.shutdown(wait=False, cancel_futures=cancel)
        return bots.classic(party)

    with ThreadPoolExecutor(1) as pool:
        results = simulate([bot, "easy"], 5000, executor=pool)
    assert results.interrupted
    assert len(results) > 30
    assert_accounted_for(results, range(5000))


def test_a_long_range_that_is_cut_short_is_not_listed_until_asked_for():
    def bot(party):
        if party.seed == 2:
            raise KeyboardInterrupt
        return bots.classic(party)

    results = simulate([bot, "easy"], 10**9, rotate=True)
    assert (len(results), results.unplayed_count) == (4, 10**9 - 2)
    assert "seed 2 still under way" in results.cause


def test_a_large_executor_is_kept_busy():
    together = threading.Barrier(40, timeout=60)

    def bot(game):
        together.wait()
        return game.autoplay("expert")

    with ThreadPoolExecutor(40) as pool:
        assert len(simulate(bot, 40, executor=pool)) == 40


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("bot", [bots.sleeps_on_3, bots.spins_on_3])
def test_a_time_limit_fails_only_the_game_that_hangs(bot, workers):
    results = simulate([bot, "easy"], 6, workers=workers, time_limit=1)
    assert results.failures == ((3, 0, 0, "ran past the time limit of 1 s"),)
    assert_accounted_for(results, range(6))


@needs_signals
def test_a_dead_process_is_named_and_a_journal_gets_past_it(tmp_path):
    players = [functools.partial(bots.dies_on, 150), "easy"]

    def study():
        with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
            results = simulate(players, 400, executor=pool, journal=tmp_path / "journal")
        assert_accounted_for(results, range(400))
        return results

    first = study()
    assert first.interrupted
    assert 150 in [failure.seed for failure in first.failures]
    assert len(first.failures) <= 2  # one for each worker
    study()
    last = study()
    assert [failure[:3] for failure in last.failures] == [(150, 0, None)]
    assert (len(last), last.interrupted) == (399, False)


@pytest.fixture(scope="module")
def client():
    distributed = pytest.importorskip("distributed")
    dask = pytest.importorskip("dask")
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        distributed.LocalCluster(
            n_workers=1,
            threads_per_worker=2,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            worker_dashboard_address="127.0.0.1:0",
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client


def test_a_dask_cluster_gives_the_same_rows(client):
    custom = km.Lexicon([word for length in (2, 3, 4, 5) for word in km.lexicon().words(length)])
    for players, lexicon in [(PAIR, "english"), ([bots.classic, "easy"], custom)]:
        study = functools.partial(simulate, players, 12, lexicon=lexicon, rotate=True)
        assert study(executor=client.get_executor()) == study(workers=1)


def test_dask_plays_equal_games_as_often_as_they_are_listed(client, tmp_path):
    def counting(game):
        with open(tmp_path / "count", "a") as file:
            file.write(".")
        return game.autoplay("expert")

    results = simulate(counting, [7] * 60, executor=client.get_executor())
    assert len(results) == len((tmp_path / "count").read_text()) == 60


@needs_signals
def test_a_killed_dask_worker_costs_only_the_fatal_game(client):
    players = [functools.partial(bots.dies_on, 15), "easy"]
    results = simulate(players, 30, executor=client.get_executor())
    assert results.failures == ((15, 0, None, "ended its worker: KilledWorker"),)
    assert (len(results), results.interrupted) == (29, False)
    assert_accounted_for(results, range(30))


def start_command(folder, line, games_first):
    """Returns once the journal has that many games."""
    arguments = [*line.split(), "--journal", "journal"]
    process = subprocess.Popen(
        [sys.executable, "-m", "kumimoji", "simulate", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "tests"), *sys.path])},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    journal, deadline = folder / "journal", time.monotonic() + 60
    while not journal.exists() or journal.read_bytes().count(b"\n") <= games_first:
        assert process.poll() is None
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return process


@needs_signals
def test_after_kill_9_the_same_call_gives_the_rows_of_an_unbroken_run(tmp_path):
    with start_command(tmp_path, "classic easy --games 1000000 --rotate", 50) as process:
        with pytest.raises(km.FormatError, match="another run is writing"):
            simulate(PAIR, 10**6, rotate=True, journal=tmp_path / "journal")
        process.kill()
    seeds = (tmp_path / "journal").read_bytes().count(b"\n") + 500
    resumed = simulate(PAIR, seeds, rotate=True, journal=tmp_path / "journal")
    assert resumed == simulate(PAIR, seeds, rotate=True)


@needs_signals
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_ends_the_command_with_its_rows_though_a_bot_hangs(tmp_path, name):
    line = "bots:sleeps_on_3 easy --games 20 --workers 2 --csv rows.csv"
    with start_command(tmp_path, line, 17) as process:
        process.send_signal(getattr(signal, name))
        assert "seed 3 still under way" in process.communicate(timeout=60)[0]
    assert process.returncode == 130
    assert len((tmp_path / "rows.csv").read_text().splitlines()) > 17
