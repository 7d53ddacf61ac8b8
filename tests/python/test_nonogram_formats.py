"""Nonograms read as people save them, written back, and refused with a reason."""

import copy
import pickle
import random
from xml.etree import ElementTree as ET

import pytest
from pictures import random_picture
from support import refused

import kumimoji as km
from kumimoji.nonogram import Puzzle, generate

PUZZLE = Puzzle([[1, 1], [1]], [[2], [], [1]])
NON = "width 3\nheight 2\nrows\n1,1\n1\ncolumns\n2\n0\n1\n"
NIN = "3 2\n1 1\n1\n2\n0\n1\n"
TEXTS = {
    "non": NON,
    "nin": NIN,
    "pattern": "3x2:2//1/1.1/1\n",
    "picture": "#.#\n#..\n",
    "columns first": "height 2\nwidth 3\n\ncolumns\n2\n0\n1\n\nrows\n1,1\n1\n",
    "sizes on the sections": "rows 2\n1,1\n1\ncolumns 3\n2\n0\n1\n",
    "spaces in a clue": NON.replace("1,1", "1 1"),
    "comma and space": NON.replace("1,1", "1, 1"),
    "blank as an empty clue": NON.replace("\n0\n", "\n\n"),
    "blank among the clues": NON.replace("1,1\n", "1,1\n\n"),
    "credits": '# mine\ntitle "No. #1: é"\nby "© A &copy; B"\nlicense CC0-1.0\nshelf 4\n' + NON,
    "comment among the clues": NON.replace("1,1\n", "1,1\n# next\n"),
    "goal": NON + 'goal "101100"\n',
    "goal over lines": NON + "goal\n101\n100\nsaved\n1??\n???\n",
    "goal first": NON.replace("rows", "goal 101100\nrows"),
    "nin with tabs": NIN.replace(" ", "\t"),
    "nin with sections apart": "3 2\n\n1 1\n1\n\n2\n0\n1\n",
    "pattern with zero": "3x2:2/0/1/1.1/1\n",
    "picture of digits": "101\n100\n",
    "picture indented": "  #.#\n  #..\n",
}
SAVINGS = {
    "plain": lambda text: text,
    "windows": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode(),
    "no last newline": str.rstrip,
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "blank lines round": lambda text: f"\n{text}\n\n",
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", TEXTS)
def test_texts_as_people_save_them(name, saving):
    assert Puzzle.from_text(SAVINGS[saving](TEXTS[name])) == PUZZLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_files_in_common_encodings(tmp_path, encoding):
    path = tmp_path / "é.non"
    path.write_text(TEXTS["credits"], encoding)
    assert Puzzle.from_file(path) == Puzzle.from_file(str(path), format="non") == PUZZLE


def test_a_missing_file(tmp_path):
    with pytest.raises(FileNotFoundError):
        Puzzle.from_file(tmp_path / "none.non")


def test_the_ways_to_give_clues_and_pictures():
    assert Puzzle(((1, 1), (1,)), ((2,), (0,), (1,))) == PUZZLE
    assert Puzzle.from_text("2:1/1/1/1") == Puzzle([[1], [1]], [[1], [1]])
    bits = [[1, 0, 1], [1, 0, 0]]
    for picture in ("#.#\n#..", ["#.#", "#.."], bits, [list(map(bool, row)) for row in bits]):
        assert Puzzle.from_picture(picture) == PUZZLE


@pytest.mark.parametrize("name", ["non", "nin", "pattern", "picture"])
def test_what_is_written_is_read_back(name):
    rng = random.Random(4)
    sizes = [(1, 1), (1, 9), (9, 1), (2, 2), (128, 3), (3, 128), (75, 20)] * 4
    puzzles = [Puzzle.from_picture(random_picture(rng, *size, rng.random())) for size in sizes]
    for puzzle in [PUZZLE, generate(1), *puzzles]:
        if name != "picture" or puzzle.deduce().solved:
            text = puzzle.to_text(name)
            assert Puzzle.from_text(text) == Puzzle.from_text(text, format=name) == puzzle
    assert PUZZLE.to_text(name).split() == TEXTS[name].split()


@pytest.mark.parametrize(("letters", "cells"), [("Azk", {0: "#"}), ("zcAh", {27: ".", 28: "#"})])
def test_givens(letters, cells):
    puzzle = Puzzle.from_text(f"6:{'/'.join('1' * 12)},{letters}")
    assert "".join(puzzle.givens) == "".join(cells.get(at, "?") for at in range(36))
    assert Puzzle.from_text(puzzle.to_text("pattern")) == puzzle
    assert puzzle != Puzzle(puzzle.rows, puzzle.columns)
    with refused("bad_puzzle", "pattern"):
        puzzle.to_text("non")


@pytest.mark.parametrize(
    ("text", "mentions"),
    [
        ("color a #ff0000\n" + NON.replace("1,1", "1a,1a"), ["colour", "line"]),
        (NON.replace("1,1", "1a,1b"), ["colour", "line 4"]),
        (NON.replace("1,1", "2,1"), ["line 4", "3"]),
        (NIN.replace("1 1", "2 1"), ["line 2", "3"]),
        (NON.replace("1,1", "1"), ["2", "3"]),
        (NON.replace("1,1", "4294967297,1"), ["line 4"]),
        (NON.replace("width 3", "width 0"), []),
        (NON.split("columns")[0], ["column"]),
        (NON + "1\n", []),
        (NIN + "1\n", []),
        (NIN[:-4], []),
        ("3x2:2//1/1.1", []),
        ("3x2:2//1/1.1/1/", []),
        ("3x2:2//1/1!1/1", []),
        ("3x2:3//1/1.1/2", ["column"]),
        ("2x2:1/1/1/1,Ab", []),
        ("2x2:1/1/1/1,Az", []),
        ("15x15#12345", ["seed"]),
        ("", []),
        ("Dear diary", []),
    ],
)
def test_a_bad_text_is_refused_with_its_cause(text, mentions):
    with refused("bad_puzzle", *mentions):
        Puzzle.from_text(text)


@pytest.mark.parametrize(
    ("rows", "columns"), [([[1]], [[]]), ([[2]], [[2]]), ([[-1]], [[-1]]), ([], [])]
)
def test_bad_clues(rows, columns):
    with refused("bad_puzzle"):
        Puzzle(rows, columns)


def test_the_limit_on_a_side():
    side = km.limits["nonogram_side"]
    for call in (
        lambda: Puzzle([[]] * (side + 1), [[]]),
        lambda: Puzzle.from_picture(["#" * (side + 1)]),
        lambda: Puzzle.from_picture([[1]] * (side + 1)),
        lambda: Puzzle.from_text(NON.replace("width 3", f"width {side + 1}")),
        lambda: km.nonogram.solve_line([1], "?" * (side + 1)),
    ):
        with refused("too_large", side):
            call()


def test_damaged_texts_are_refused_or_read_as_some_puzzle():
    rng, codes = random.Random(5), set()
    for text in rng.choices(list(TEXTS.values()), k=3000):
        data, at = text.encode(), rng.randrange(len(text))
        scrap = bytes(rng.choices(b"019,./:x#a \n\0\xff", k=rng.randint(0, 3)))
        try:
            puzzle = Puzzle.from_text(data[:at] + scrap + data[at + rng.randint(0, 3) :])
        except km.KumimojiError as error:
            codes.add(error.code)
        else:
            assert Puzzle.from_text(puzzle.to_text("pattern")) == puzzle
    assert "bad_puzzle" in codes


def test_drawings():
    puzzle = generate(3, width=8, height=6)
    game = puzzle.start()
    drawings = {puzzle.to_svg(), puzzle.to_svg(solved=True), game.mark(0, 0).to_svg()}
    assert [ET.fromstring(each).tag for each in drawings] == ["{http://www.w3.org/2000/svg}svg"] * 3
    assert str(game) == game.to_text() != str(game.fill(0, 0))
    for line, clue in zip(str(puzzle).splitlines()[-6:], puzzle.rows, strict=True):
        assert [int(word) for word in line.split() if word.isdigit()] == list(clue)


@pytest.mark.parametrize("text", [NON, "2x2:1/1/1/1,Ad"])
def test_puzzles_and_games_are_values(text):
    puzzle = Puzzle.from_text(text)
    for value in (puzzle, puzzle.start().fill(0, 1), puzzle.deduce(), puzzle.solve()):
        assert {pickle.loads(pickle.dumps(value)), copy.deepcopy(value)} == {value}
    with pytest.raises(AttributeError):
        puzzle.width = 9


@pytest.mark.parametrize("rows", [["#x#", "#xx"], ["■■", "XX"], ["x.", ".#"]])
def test_x_is_refused_where_it_may_mean_blank(rows):
    for picture in (rows, "\n".join(rows)):
        with refused("bad_puzzle", "x may be"):
            Puzzle.from_picture(picture)
    with refused("bad_puzzle", "x may be"):
        km.nonogram.solve_line([1], "x??")
    assert Puzzle.from_text("# an example\nx.X") == Puzzle.from_text("#.#")


@pytest.mark.parametrize(
    "text",
    ["###\n# #\n###", " #\n##", " #\n# ", "1,1,\n,1,1", "x\t\tx\n\tx\tx", "■\u3000■\n■■\u3000"],
)
def test_spaces_typed_for_blanks_are_named_as_the_cause(text):
    with refused("bad_puzzle", "spaces", "write ."):
        Puzzle.from_text(text)


def test_a_comment_never_becomes_a_row():
    assert Puzzle.from_text("# ----\n# Bar\n# ----\n.###.") == Puzzle.from_text(".###.")
    with refused("bad_puzzle", "line 1", "comment"):
        Puzzle.from_text("# 1\n#.\n##")


def test_a_decimal_is_not_three_cells():
    with refused("bad_puzzle", "line 1", "one character"):
        Puzzle.from_text("1.0,0.0\n1.0,1.0")
