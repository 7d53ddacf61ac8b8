"""`kumimoji simulate`."""

import json
import sys

import pytest

from kumimoji.analysis import simulate
from kumimoji.cli import main

BOTS = """
def chatty(party):
    print("thinking")
    return party.computer_turn("classic")

def fragile(party):
    assert party.seed != 1
    return chatty(party)

def impatient(party):
    if party.seed == 2:
        raise KeyboardInterrupt
    return chatty(party)
"""


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "my_bots.py").write_text(BOTS)
    return lambda line: (main(["simulate", *line.split()]), *capsys.readouterr())


def test_it_prints_the_librarys_results(run, tmp_path):
    results = simulate(["classic", "easy"], range(5, 15), rotate=True, level="hard")
    line = "classic easy --seed 5 --games 10 --rotate --level hard"
    assert run(f"{line} --csv games.csv") == (0, f"{results}\n", "")
    assert (tmp_path / "games.csv").read_text() == run(f"{line} --csv -")[1] == results.to_csv()
    data = json.loads(run(f"{line} --json --confidence 0.5")[1])
    assert data["summary"][1]["losses"] == results.summary(0.5)[1].losses._asdict()


@pytest.mark.parametrize(
    ("bot", "status", "games", "failed"),
    [
        ("my_bots:chatty", 0, 4, []),
        ("my_bots.py:fragile", 1, 3, [1]),
        ("my_bots.py:impatient", 130, 2, []),
    ],
)
def test_bots_are_loaded_and_what_was_played_is_kept(run, bot, status, games, failed):
    outcome, out, _ = run(f"{bot} easy --games 4 --json")
    data = json.loads(out)
    assert (outcome, data["games"]) == (status, games)
    assert [failure["seed"] for failure in data["failures"]] == failed


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("best", "is not a player"),
        ("absent.py:bot", "cannot load absent.py"),
        ("my_bots.py:absent", "has no function"),
        ("easy --workers 0", "1 or more"),
        ("easy --confidence 95", "between 0 and 1"),
        ("easy --seed 4294967295", "from 0 to"),
        ("easy --csv absent/games.csv", "cannot write"),
        ("easy --csv - --json", "both print"),
        ("easy " * 9, "1 to 8 players"),
    ],
)
def test_bad_input_is_one_line(run, line, message):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
