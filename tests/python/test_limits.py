"""Input past each limit is refused, in a process whose memory and processor time are capped."""

import itertools
import subprocess
import sys
from pathlib import Path
from string import ascii_lowercase

import pytest

import kumimoji as km

MEMORY_BYTES = 1 << 30
CPU_SECONDS = 20


def letters(count):
    return [chr(0x4E00 + index) for index in range(count)]


def long_line(limit):
    """A progress code that claims more trades than any line has room for."""
    return km.Deal("a" * 288).start("7:" + "a" * (limit - 287) + ":aaaaaaa:")


def different_words(count):
    endings = "".join(f"#{a}{b}{c}\n" for a, b, c in itertools.product(ascii_lowercase, repeat=3))
    starts = itertools.islice(itertools.product(ascii_lowercase, repeat=2), count // 26**3 + 1)
    return "".join(endings.replace("#", a + b) for a, b in starts)


def open_table():
    game = km.Deal("*" * 70, hand_size=11).start()
    for _ in range(16):
        game = game.trade(0)
    return game.lay("interrelations", 0, 0).lay("interrelations", 0, 0, "down")


PAST = {
    "bag": [lambda n: km.Deal("a" * (n + 1)), lambda n: km.Deal(itertools.repeat("a"))],
    "line": [long_line],
    "table": [lambda n: km.Grid([(0, 0, "a"), (0, n, "a")])],
    "coordinate": [lambda n: km.Grid([(n + 1, 0, "a")]), lambda n: km.Grid([(0, -n - 1, "a")])],
    "alphabet": [lambda n: km.Lexicon([letter * 2 for letter in letters(n + 1)])],
    "seats": [lambda n: km.Party(km.generate(1), itertools.repeat("a"))],
    "ticks": [lambda n: km.Race(km.generate(1), ["a"]).advance(n + 1)],
    "pace": [lambda n: km.Computer(pace=n + 1)],
    "layings": [lambda n: open_table().layings()],
    "text": [
        lambda n: km.Game.from_json(" " * (n + 1)),
        lambda n: km.Party.from_json(" " * (n + 1)),
        lambda n: km.Grid.from_text(" " * (n + 1)),
        lambda n: km.nonogram.Puzzle.from_text(" " * (n + 1)),
        lambda n: km.tsunagi.Board.from_text(" " * (n + 1)),
    ],
    "words": [lambda n: km.Lexicon.from_text(different_words(n + 1))],
    "spelling": [lambda n: km.Lexicon(["aa"], mix={"a" * (n + 1): 9})],
    "xml_depth": [lambda n: km.nonogram.Puzzle.from_text("<a>" * 300_000)],
    "puzzles": [
        lambda n: km.nonogram.Puzzle.all_from_text("1:1/1\n" * (n + 1)),
        lambda n: km.tsunagi.Board.all_from_text("p?numlin/2/1/11\n" * (n + 1)),
    ],
    "list_text": [
        lambda n: km.Lexicon.from_text(bytes(n + 1)),
        lambda n: km.Lexicon(itertools.repeat("a" * 100_000)),
    ],
    "include": [lambda n: km.solve("cat", include=km.lexicon().words())],
    "folds": [lambda n: km.Lexicon(["at"], fold=dict.fromkeys(letters(n + 1), "a"))],
    "nonogram_side": [
        lambda n: km.nonogram.generate(1, width=n + 1),
        lambda n: km.nonogram.Puzzle(itertools.repeat([1]), [[1]]),
    ],
    "tsunagi_side": [lambda n: km.tsunagi.Board.decode("." * (n + 1) ** 2, n + 1)],
    "json_depth": [
        lambda n: km.Game.from_json("[" * (n + 1) + "]" * (n + 1)),
        lambda n: km.Game.from_json("[" * 1_000_000),
    ],
}


def refuse_all():
    for name, calls in PAST.items():
        limit = km.limits[name]
        for call in calls:
            with pytest.raises(km.KumimojiError) as caught:
                call(limit)
            stated = limit - km.limits["bag"] if name == "line" else limit  # as trades
            assert str(stated) in str(caught.value).replace(",", ""), (name, caught.value)
    # These three cut the input, or the work, short.
    assert km.Lexicon(["at", "a" * (km.limits["word"] + 1)]).skipped.too_long == 1
    party = km.Party(km.generate(1), ["a" * 100_000, "b"])
    assert len(party.players[0].name) == km.limits["name"]
    with pytest.raises(km.LimitError):
        km.generate(1, lexicon=km.Lexicon(["ab", "cd"]), length="full")


def test_every_limit_is_tried():
    assert {*PAST, "word", "name", "deal_steps"} == set(km.limits)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_input_past_a_limit_is_refused_within_the_caps():
    child = subprocess.run([sys.executable, __file__], capture_output=True, text=True)
    assert child.returncode == 0, child.stderr


if __name__ == "__main__":
    import resource

    # On top of what is mapped: a free-threaded Python reserves a gigabyte as it starts, and under
    # a cap that is already spent even the stack cannot grow.
    mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (mapped + MEMORY_BYTES, mapped + MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    refuse_all()
