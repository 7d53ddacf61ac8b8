"""A study's journal: resuming from it, and refusing what is not its own."""

import functools
import json
import time

import bots
import pytest
from support import ROOT

import kumimoji as km
from kumimoji.analysis import simulate

PAIR = ["classic", "easy"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "journal.jsonl"


@pytest.mark.parametrize("form", [list, iter])
def test_a_game_in_the_journal_is_not_played_again(path, form):
    played = []

    def bot(party):
        played.append(party.seed)
        assert party.seed != 1
        return bots.classic(party)

    seeds = [0, 1, km.generate(9).shuffled(1), 3, 4]
    study = functools.partial(simulate, [bot, "easy"], rotate=True, record=True)
    study(form(seeds[:3]), journal=path)
    played.clear()
    resumed = study(form(seeds), journal=path)
    assert set(played) == {3, 4}
    assert resumed == study(seeds)
    assert (len(resumed.records), len(resumed.failures)) == (8, 2)


def test_a_journal_that_is_torn_anywhere_resumes(path):
    expected = simulate(PAIR, 3, journal=path, workers=1)
    whole = path.read_bytes()
    for size in [*range(0, len(whole), 11), len(whole) - 1]:
        path.write_bytes(whole[:size])
        assert simulate(PAIR, 3, journal=path, workers=1) == expected
        assert path.read_bytes() == whole


def test_an_editor_may_have_saved_it(path):
    expected = simulate(PAIR, 3, journal=path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert simulate(PAIR, 3, journal=path) == expected
    assert simulate(PAIR, 4, journal=path) == simulate(PAIR, 4, journal=path) == simulate(PAIR, 4)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"players": ["easy", "classic"]}, "players"),
        ({"players": ["classic", km.Computer("easy", vocabulary="clean")]}, "players"),
        ({"players": {"classic": bots.classic, "easy": "easy"}}, "players"),
        ({"level": "hard"}, "settings"),
        ({"lexicon": "japanese"}, "settings"),
        ({"race": True}, "race"),
        ({"rotate": True}, "rotations"),
        ({"record": True}, "record"),
        ({"seeds": [0, 1, 7]}, "line 4 has the seed 2, where this one has 7"),
        ({"seeds": 2}, "no more seeds"),
    ],
)
def test_another_study_is_refused_and_the_file_is_left_alone(path, change, named):
    simulate(PAIR, 3, journal=path, workers=1)
    path.write_bytes(before := path.read_bytes() + b'{"ga')
    with pytest.raises(km.FormatError, match=f"another study.*{named}"):
        simulate(**{"players": PAIR, "seeds": 3, "journal": path} | change)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "wrap", [int, lambda n: (n,), lambda n: {"a": [n] * 99}, lambda n: {n}, lambda n: {(0, 1): n}]
)
def test_a_bot_with_other_arguments_is_another_study(path, wrap):
    for _ in range(2):
        simulate([functools.partial(bots.dies_on, wrap(-1)), "easy"], 1, journal=path)
    with pytest.raises(km.FormatError, match="another study"):
        simulate([functools.partial(bots.dies_on, wrap(-2)), "easy"], 1, journal=path)


def test_a_game_that_ran_out_of_time_is_played_again(path):
    naps = [1000]

    def bot(party):
        time.sleep(naps.pop() if naps else 0)
        return bots.classic(party)

    assert simulate([bot, "easy"], 1, journal=path, time_limit=0.2).failures
    assert len(simulate([bot, "easy"], 1, journal=path)) == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"my notes", "not that of a journal"),
        (b"seed,rotation\n1,0\n", "not that of a journal"),
        (b"[1]\n", "not that of a journal"),
        ('{"journal": "kumimoji"}\n'.encode("utf-16"), "UTF-16"),
        (b'{"journal": "kumimoji", "format": 2}\n', "newer version"),
    ],
)
def test_another_file_is_refused_and_left_alone(path, content, message):
    path.write_bytes(content)
    with pytest.raises(km.FormatError, match=message):
        simulate(PAIR, 1, journal=path)
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    "damage", [{"game": 10**9}, {"game": "1"}, {"winners": [2]}, {"ending": "won"}, {"turns": -1}]
)
def test_a_damaged_line_is_named(path, damage):
    simulate(PAIR, 3, journal=path)
    lines = path.read_text().splitlines()
    lines[2] = json.dumps(json.loads(lines[2]) | damage)
    path.write_text("\n".join([*lines, ""]))
    with pytest.raises(km.FormatError, match="line 3 is damaged"):
        simulate(PAIR, 10**9, journal=path)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_full_disk_stops_the_run_and_keeps_its_games(path, monkeypatch, workers):
    def write(self, line):
        if json.loads(line).get("game", 0) >= 5:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("kumimoji.analysis._journal.Journal._write", write)
    results = simulate(PAIR, 5000, journal=path, workers=workers)
    assert "No space left" in results.cause
    assert 0 < len(results) == 5000 - len(results.unplayed) < 5000


def test_the_first_format_opens(path):
    """Its bot fails wherever it is called, so every row must come from the file."""
    path.write_bytes((ROOT / "tests/fixtures/journal-1.jsonl").read_bytes())

    def bot(party):
        raise AssertionError

    seeds = [1, km.Deal("cat dog se", hand_size=3), 2]
    results = simulate([bot, "easy"], seeds, record=True, journal=path)
    assert [row[:4] for row in results] == [(1, 0, "tied", (0, 1)), (None, 0, "out", (0,))]
    assert results.failures == ((2, 0, 0, "returned None, not the Party after its turn"),)
    assert all(record.position.over for record in results.records)


@pytest.mark.parametrize("record", [False, True])
def test_each_line_is_as_json_would_write_it(path, record):
    simulate(PAIR, [1, km.Deal(km.generate(2).bag)], journal=path, record=record)
    lines = path.read_text("utf-8").splitlines()
    assert [json.dumps(json.loads(line)) for line in lines] == lines
    assert ["record" in json.loads(line) for line in lines[1:]] == [record] * 2
