"""The bots and the study of examples/ run, and do what they say."""

import os
import runpy
import subprocess
import sys

import pytest
from support import ROOT

import kumimoji as km
from kumimoji.analysis import simulate


def bot(name):
    return runpy.run_path(str(ROOT / f"examples/{name}.py"))["play"]


def run(name, *arguments):
    command = [sys.executable, ROOT / f"examples/{name}.py", *arguments]
    return subprocess.check_output(command, encoding="utf-8", env=os.environ | {"PYTHONUTF8": "1"})


def test_the_short_bot_beats_the_classic_beyond_chance():
    results = simulate([bot("bot"), "classic"], 60, rotate=True)
    ours, theirs = results.summary(confidence=0.99)
    assert not results.failures
    assert ours.wins.low > theirs.wins.high


@pytest.mark.parametrize(
    "options", [{"hand_size": 3, "level": "hard"}, {"lexicon": "japanese"}, {"diagonals": True}]
)
def test_the_short_bot_ends_games_against_itself(options):
    results = simulate([bot("bot")] * 2, 5, **options)
    assert not results.failures
    assert len(results) == 5


def test_the_monte_carlo_bot_does_not_read_the_bag():
    play = bot("monte_carlo")
    chosen = []
    opened = play.__globals__["opened"]
    play.__globals__["opened"] = lambda party, trade: chosen.append(trade) or opened(party, trade)
    party = km.Party(km.generate(3), ["Aki", "Ben"])
    trades = set()
    for order in range(4):
        play(party.shuffled(order))
        trades.add(chosen[-1])
    assert len(trades) == 1


def test_the_monte_carlo_bot_plays_legal_turns():
    results = simulate([bot("monte_carlo"), "classic"], 2, rotate=True)
    assert not results.failures
    assert len(results) == 4


@pytest.mark.parametrize("command", [["bot"], ["monte_carlo", "--seeds", "1"]])
def test_a_bot_run_as_a_program_prints_its_match(command):
    assert "classic" in run(*command)


def test_the_racing_bot_ends_races_against_itself_and_beats_easy():
    play = bot("race_bot")
    assert len(simulate([play, play], 12, race=True)) == 12
    assert simulate([play, "easy"], 12, race=True).summary()[0].wins.count > 6
    assert "bot against expert" in run("race_bot", "--seeds", "1")


def test_the_trained_policy_clearly_beats_random_play():
    pytest.importorskip("gymnasium")
    lines = run("train", "--rounds", "3").splitlines()
    (random, spread), (trained, _) = ([int(word) for word in line.split()[1:4:2]] for line in lines)
    assert trained < random - 4 * spread


def test_the_study_prints_a_row_for_each_party_size_and_saves_its_plot(tmp_path):
    pytest.importorskip("matplotlib")
    table = run("first_move", "--games", "4", "--output", tmp_path / "plot.png")
    assert [int(line.split()[0]) for line in table.splitlines()[1:]] == list(range(2, 9))
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
