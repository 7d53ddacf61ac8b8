"""`simulate`: its rows, where it runs, how it stops, and its results."""

import csv
import io
import itertools
import os
import pickle
import random
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from operator import methodcaller
from statistics import NormalDist

import pytest
from support import ROOT

import kumimoji as km
from kumimoji.analysis import Results, Row, simulate
from kumimoji.analysis._records import PACKED

# A bot that any worker can unpickle, without importing this file.
CLASSIC_BOT = methodcaller("computer_turn", "classic")
PAIR = ["classic", "easy"]


@pytest.fixture(scope="module")
def custom():
    return km.Lexicon([word for length in (2, 3, 4, 5) for word in km.lexicon().words(length)])


def played_by_hand(strengths, seed, rotation):
    order = [*range(rotation, len(strengths)), *range(rotation)]
    party = km.Party(km.generate(seed), [km.Computer(strengths[player]) for player in order])
    trades = 0
    while not party.over:
        steps = party.plan_turn()
        trades += sum(step.kind == "traded" for step in steps)
        party = steps[-1].party
    winners = tuple(sorted(order[seat] for seat in party.winners))
    laid = sum(len(player.grid) for player in party.players)
    return Row(seed, rotation, party.ending, winners, party.turns, trades, laid)


def test_rows_are_the_games_played_by_hand():
    strengths, seeds = ["easy", "classic", "expert"], [9, 2**32 - 1, 3, 3]
    expected = [played_by_hand(strengths, seed, first) for seed in seeds for first in range(3)]
    results = simulate(strengths, seeds, rotate=True)
    assert list(results) == expected
    assert (results[-1], results[1:5:2]) == (expected[-1], tuple(expected[1:5:2]))
    assert pickle.loads(pickle.dumps(results)) == results
    with pytest.raises(IndexError, match="no row 12"):
        results[12]


@pytest.mark.parametrize("strength", ["easy", "classic"])
def test_one_player_plays_alone(strength):
    results = simulate(strength, 40, level="hard")
    for row in results:
        game = km.generate(row.seed, level="hard").start().autoplay(strength)
        outcome = ("finished", (0,)) if game.finished else ("stuck", ())
        assert row[2:] == (*outcome, 1, game.trades, len(game.grid))
    assert list(simulate(methodcaller("autoplay", strength), 40, level="hard")) == list(results)


@pytest.mark.parametrize("seats", [2, 3, 8])
@pytest.mark.parametrize("options", [{}, {"level": "hard"}, {"lexicon": "japanese"}])
def test_bots_that_play_as_a_computer_get_its_rows(seats, options):
    bots = simulate([CLASSIC_BOT] * (seats - 1) + ["easy"], 8, **options)
    assert bots.failures == ()
    assert list(bots) == list(simulate(["classic"] * (seats - 1) + ["easy"], 8, **options))


@pytest.mark.parametrize("players", [PAIR, [CLASSIC_BOT, "easy"], "classic"])
def test_workers_change_nothing(players):
    expected = simulate(players, 60, rotate=True, workers=1)
    for workers in (2, 7):
        assert simulate(players, iter(range(60)), rotate=True, workers=workers) == expected


def check_executor(executor, custom):
    for players, lexicon in [(PAIR, "english"), (PAIR, custom), ([CLASSIC_BOT, "easy"], custom)]:
        expected = simulate(players, 12, lexicon=lexicon, rotate=True, workers=1)
        assert len(expected) == 24
        assert simulate(players, 12, lexicon=lexicon, rotate=True, executor=executor) == expected


def test_a_process_pool_gives_the_same_rows(custom):
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        check_executor(pool, custom)


class EndsItsWorker:
    def __reduce__(self):
        return os._exit, (1,)

    def __call__(self, party):
        return party


def test_a_broken_pool_is_reported_and_no_seed_is_blamed(tmp_path):
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        results = simulate([EndsItsWorker(), "easy"], 5, executor=pool, journal=tmp_path / "j")
    assert len((tmp_path / "j").read_text().splitlines()) == 1
    assert results.interrupted
    assert (results.failures[0].seed, results.failures[0].player) == (0, None)


@pytest.mark.parametrize("workers", [1, 3])
def test_ctrl_c_keeps_the_games_played(workers):
    pressed = threading.Lock()

    def bot(party):
        if party.seed == 20 and pressed.acquire(blocking=False):
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return CLASSIC_BOT(party)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        results = simulate([bot, "easy"], itertools.count(), workers=workers)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert results.interrupted
    assert "Interrupted" in str(results)
    assert len(results) >= (20 if workers == 1 else 1)
    assert list(results) == list(simulate(PAIR, sorted({row.seed for row in results})))


def test_little_work_is_in_flight():
    waiting, peak = set(), 0

    class Watched(ThreadPoolExecutor):
        def submit(self, *args):
            nonlocal peak
            waiting.add(future := super().submit(*args))
            peak = max(peak, sum(not each.done() for each in waiting))
            return future

    with Watched(1) as pool:
        assert len(simulate(PAIR, 500, executor=pool, workers=1)) == 500
    assert peak <= 3 < len(waiting)


def test_the_summary_counts_rows_and_gives_wilson_intervals():
    results = simulate([*PAIR, "classic"], 180)
    assert results.players == ("classic 1", "easy", "classic 3")
    z = NormalDist().inv_cdf(0.95)
    for player, standing in enumerate(results.summary(0.9)):
        assert standing.wins.count == sum(row.winners == (player,) for row in results)
        assert standing.losses.count == sum(player not in row.winners for row in results)
        assert sum(rate.count for rate in standing[2:]) == standing.games == 180
        for _, rate, low, high in standing[2:]:
            assert low <= rate <= high
            for end in (low, high):  # the shares from which the rate seen is z deviations away
                assert (rate - end) ** 2 == pytest.approx(z * z * end * (1 - end) / 180)
    with pytest.raises(ValueError, match="between 0 and 1"):
        results.summary(95)


def test_games_of_one_deal_count_as_one_sample():
    once, thrice = simulate(PAIR, 40), simulate(PAIR, [*range(40)] * 3)
    for single, triple in zip(once.summary(), thrice.summary(), strict=True):
        assert triple.wins == pytest.approx((3 * single.wins.count, *single.wins[1:]))
    assert thrice.compare()[2:] == pytest.approx(once.compare()[2:])


def test_the_difference_is_paired():
    results = simulate({"a": "expert", "b": "easy", "c": "easy"}, 30, rotate=True)
    mean = sum((0 in row.winners) - (2 in row.winners) for row in results) / 90
    player, other, difference, low, high = results.compare("a", "c")
    assert (player, other, difference) == ("a", "c", pytest.approx(mean))
    assert 0 < low < difference < high < 1
    assert results.compare(2, 0)[2:] == pytest.approx((-difference, -high, -low))
    assert "classic against easy: +" in str(simulate(PAIR, 30))
    with pytest.raises(ValueError, match="no player 'd'"):
        results.compare("a", "d")


@pytest.mark.parametrize("players", [["classic", "classic"], PAIR])
def test_95_percent_intervals_cover_about_95_percent(players):
    """Studies of 150 deals, drawn from a population of 1,000 whose true rates are known."""
    whole = simulate(players, 1000, rotate=True)
    size, chance = 2 * PACKED.size, random.Random(1)
    deals = [whole._packed[at + 4 : at + size] for at in range(0, len(whole._packed), size)]

    def measures(results):
        return [
            results.summary()[0].shared[1:],
            results.summary()[0].wins[1:],
            results.compare()[2:],
        ]

    def renumbered(seed, deal):
        key = seed.to_bytes(4, "little")
        return key + deal[: PACKED.size - 4] + key + deal[PACKED.size :]

    truths, covered = [rate for rate, _, _ in measures(whole)], [0, 0, 0]
    for _ in range(400):
        packed = bytearray().join(map(renumbered, range(150), chance.choices(deals, k=150)))
        found = measures(Results(whole.players, whole.settings, packed, (), False))
        for at, (truth, (_, low, high)) in enumerate(zip(truths, found, strict=True)):
            covered[at] += low <= truth <= high
    # Equal computers split every deal evenly, so their difference is 0 in every study.
    exact = [2] if players[0] == players[1] else []
    assert [count for at, count in enumerate(covered) if not 368 <= count <= 394] == [400] * len(
        exact
    )


def test_results_pickled_by_the_release_open():
    old = pickle.loads(bytes.fromhex((ROOT / "tests/fixtures/results-1.hex").read_text()))
    new = simulate(["classic", "classic"], [5, 5, 2], rotate=True)
    assert old == new
    assert [row.deal for row in old] == [0, 0, 1, 1, 2, 2]


def test_rotation_cancels_going_first():
    one, other = simulate(["classic", km.Computer()], 50, rotate=True).summary()
    assert one[1:] == other[1:]


def test_no_seeds_give_empty_results():
    results = simulate(PAIR, 0)
    assert results.summary()[0].wins == (0, 0, 0, 1)
    assert "0 games" in str(results)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "\t=1", "\r=1", "007", '"a",\nb'])
def test_names_stay_text_in_csv(name, tmp_path):
    results = simulate({name: "expert", "あき": "easy"}, 10)
    results.to_csv(tmp_path / "games.csv")
    assert (tmp_path / "games.csv").read_bytes().decode() == results.to_csv()
    lines = list(csv.DictReader(io.StringIO(results.to_csv(), newline="")))
    assert [int(line["turns"]) for line in lines] == [row.turns for row in results]
    assert {line["winner_names"] for line in lines if line["winners"] == "0"} == {f"'{name}"}
    assert len(str(results).splitlines()) == 4


def test_to_pandas_has_the_rows():
    pytest.importorskip("pandas")
    results = simulate(PAIR, 10)
    frame = results.to_pandas()
    assert list(frame[list(Row._fields)].itertuples(index=False)) == list(results)
    assert (frame.winner_names == "classic").sum() == results.summary()[0].wins.count
    assert simulate(PAIR, 0).to_pandas().seed.dtype == frame.seed.dtype


def test_the_bar_counts_games(capsys):
    pytest.importorskip("tqdm")
    simulate(PAIR, 5, rotate=True)
    assert capsys.readouterr().err == ""
    simulate(PAIR, 5, rotate=True, progress=True)
    assert "10/10" in capsys.readouterr().err


def test_a_missing_extra_is_named(monkeypatch):
    for module in ("pandas", "tqdm", "tqdm.auto"):
        monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImportError, match=r"\[analysis\]"):
        simulate(PAIR, 1).to_pandas()
    with pytest.raises(ImportError, match=r"\[analysis\]"):
        simulate(PAIR, 1, progress=True)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"players": []}, ValueError, "1 to 8 players"),
        ({"players": ["easy"] * 9}, ValueError, "1 to 8 players"),
        ({"players": "best"}, ValueError, "classic"),
        ({"players": [3]}, TypeError, "a player must be"),
        ({"players": {1: "easy"}}, TypeError, "names must be strings"),
        ({"players": ["easy"] * 8, "length": "short"}, ValueError, "seats at most"),
        ({"seeds": -1}, ValueError, "0 or more"),
        ({"seeds": 1e3}, TypeError, "a count or an iterable"),
        ({"seeds": [1, "2"]}, TypeError, "must be an integer"),
        ({"seeds": 2**40}, ValueError, "from 0 to"),
        ({"workers": 0}, ValueError, "1 or more"),
        ({"time_limit": 0}, ValueError, "more than 0"),
        ({"time_limit": "1"}, TypeError, "number of seconds"),
        ({"players": [CLASSIC_BOT], "race": True}, TypeError, "pass fair"),
        ({"seeds": iter(["x"])}, TypeError, "must be an integer"),
        ({"executor": 4}, TypeError, "get_executor"),
        ({"colour": "red"}, TypeError, "colour"),
    ],
)
def test_bad_arguments_are_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        simulate(**{"players": PAIR, "seeds": 2} | arguments)
