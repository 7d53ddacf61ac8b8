"""Nonograms, Numberlink boards and word grids in other people's formats, one or many to a file."""

import gzip
import json
from random import Random

import pytest
from support import ROOT, refused

import kumimoji as km
from kumimoji.nonogram import Puzzle
from kumimoji.tsunagi import Board

INPUTS = ROOT / "tests/fixtures/inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text("utf-8"))


def of_kind(kind):
    return [name for name, case in EXPECTED.items() if case["kind"] == kind]


@pytest.mark.parametrize("name", of_kind("nonogram"))
def test_each_kind_of_nonogram_file(name):
    puzzle = Puzzle.from_file(INPUTS / name)
    assert puzzle == Puzzle(EXPECTED[name]["right"]["rows"], EXPECTED[name]["right"]["columns"])
    assert Puzzle.all_from_file(INPUTS / name) == (puzzle,)


@pytest.mark.parametrize("name", sorted({*of_kind("numberlink")} - {"trailing-comma.csv"}))
def test_each_kind_of_numberlink_file(name):
    board = Board.from_file(INPUTS / name)
    assert json.loads(json.dumps(board.ends)) == EXPECTED[name]["right"]["ends"]
    assert Board.all_from_file(INPUTS / name) == (board,)


@pytest.mark.parametrize("name", ["self-touch.txt", "unfilled.txt"])
def test_a_numberlink_file_is_solved_under_its_own_rules(name, command):
    board, case = Board.from_file(INPUTS / name), EXPECTED[name]
    found = board.solve(**case["options"])
    assert found.status == "unique" != board.solve().status
    assert found.answer == "".join(case["right"].get("answer", "AAA.B..B."))
    assert command(f"tsunagi solve {INPUTS / name} --rules {case['options']['rules']}").status == 0
    assert ("Under Flow's" in command(f"tsunagi solve {INPUTS / name}").out) == ("touch" in name)


def clues(some, empty="0", between=" "):
    return "".join((between.join(map(str, clue)) or empty) + "\n" for clue in some)


def link_numbers(places):
    text = "".join(f"-{n:x}" if n > 15 else f"{n:x}" if n else "g" for n in places)
    return text.replace("g" * 20, "z").replace("ggg", "i")


def clue_link(puzzle):
    sides = ((puzzle.columns, puzzle.height), (puzzle.rows, puzzle.width))
    places = [
        n
        for side, length in sides
        for clue in side
        for n in [*clue[::-1], *[0] * length][: (length + 1) // 2]
    ]
    return f"https://puzz.link/p?nonogram/{puzzle.width}/{puzzle.height}/{link_numbers(places)}\n"


def bits(picture):
    rows = ("".join(map(str, row)) + "0" * (-len(row) % 8) for row in picture)
    return b"".join(int(row, 2).to_bytes(len(row) // 8, "big") for row in rows)


WRITERS = {
    "xml": lambda p, _: p.to_text("xml"),
    "mk": lambda p, _: f"{p.height} {p.width}\n{clues(p.rows)}#\n{clues(p.columns)}",
    "mk with blanks": lambda p, _: (
        f"{p.height} {p.width}\n{clues(p.rows, '')}#\n{clues(p.columns, '')}"
    ),
    "nin with a gap": lambda p, _: f"{p.width} {p.height}\n{clues(p.rows)}#\n{clues(p.columns)}",
    "cwd": lambda p, _: f"{p.height}\n{p.width}\n{clues(p.rows)}\n{clues(p.columns)}",
    "cwd with blanks": lambda p, _: (
        f"{p.height}\n{p.width}\n{clues(p.rows, '')}\n{clues(p.columns, '')}"
    ),
    "g": lambda p, _: (
        f"A title\n#d\n 1:* black\n: rows\n{clues(p.rows)}\n: columns\n{clues(p.columns)}".replace(
            "\n\n", "\n"
        )
    ),
    "g with blanks": lambda p, _: (
        f":columns\n{clues(p.columns, '')}:rows\n{clues(p.rows, '')}: end\n"
    ),
    "json": lambda p, _: json.dumps({"name": "x", "rows": p.rows, "cols": p.columns}, indent=1),
    "json of ver": lambda p, _: json.dumps({"ver": p.rows, "hor": p.columns}),
    "puzzlink": lambda p, _: clue_link(p),
    "pbm": lambda p, cells: f"P1\n# art\n{p.width} {p.height}\n{clues(cells, between='')}",
    "pbm in bits": lambda p, cells: f"P4\n{p.width} {p.height}\n".encode() + bits(cells),
}


@pytest.mark.parametrize("name", WRITERS)
def test_random_nonograms_in_each_format(name):
    rng = Random(name)
    for _ in range(60):
        width, height, share = rng.randint(3, 24), rng.randint(3, 24), rng.choice([0.15, 0.5, 0.95])
        cells = [[int(rng.random() < share) for _ in range(width)] for _ in range(height)]
        cells[0][:3] = cells[-1][-3:] = 1, 0, 1
        cells[1][:2] = 1, 1
        puzzle = Puzzle.from_picture(cells)
        text = WRITERS[name](puzzle, cells)
        assert Puzzle.from_text(text) == puzzle, text
        assert Puzzle.from_text(text, format=name.split()[0]) == puzzle
        if isinstance(text, str):
            assert Puzzle.from_text(text.replace("\n", "\r\n").encode("utf-16")) == puzzle


PUZZLES = tuple(km.nonogram.generate(seed, width=6, height=6) for seed in range(3))


def each(write, between=""):
    return between.join(map(write, PUZZLES))


def element(puzzle):
    return puzzle.to_text("xml").partition("<puzzleset>")[2].partition("</puzzleset>")[0]


def as_object(puzzle):
    return json.dumps({"rows": puzzle.rows, "columns": puzzle.columns})


PACKS = {
    "non": each(Puzzle.to_text, "====\n"),
    "pattern": each(lambda p: p.to_text("pattern").strip(), "\n# next\n"),
    "tournament": each(lambda p: "$1\n" + clues(p.columns + p.rows, between="\t")),
    "xml": f"<puzzleset><title>A &amp; B</title>{each(element)}<!-- <puzzle> --></puzzleset>",
    "json": f"[{each(as_object, ',')}]",
    "json under a key": f'{{"puzzles": [{each(as_object, ",")}]}}',
    "json lines": each(as_object, "\n"),
    "puzzlink": each(clue_link),
}


@pytest.mark.parametrize("text", PACKS.values(), ids=PACKS)
def test_a_pack_is_read_in_turn(text):
    for data in (text, text.encode("utf-16"), gzip.compress(text.encode())):
        assert Puzzle.all_from_text(data) == PUZZLES
    with refused("bad_puzzle", "line ", "all_from_text"):
        Puzzle.from_text(text)


def test_a_fault_in_a_pack_names_its_puzzle_and_line():
    with refused("bad_puzzle", "puzzle 2", "line 3"):
        Puzzle.all_from_text("1x1:1/1\n\n1x1:2/1\n")


XML = PUZZLES[0].to_text("xml")


def test_xml_as_it_is_written_elsewhere():
    declared = '<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd" [<!ENTITY a "&b;>">]>\n<puzzleset>&copy;<a/>'
    assert Puzzle.from_text(XML.replace("<puzzleset>", declared)) == PUZZLES[0]
    assert Puzzle.from_text(XML.replace(">1<", " color='black'> &#x31; <")) == PUZZLES[0]
    assert Puzzle.from_text(XML.replace(">2<", "><![CDATA[2]]><")) == PUZZLES[0]
    goal = "<puzzle><solution type='goal'><image>\n|X.X|\n|X..|\n</image></solution></puzzle>"
    assert Puzzle.from_text(goal) == Puzzle.from_picture("#.#\n#..")


@pytest.mark.parametrize(
    ("text", "mention"),
    [
        (XML.replace("<count>", "<count color='red'>", 1), "colour"),
        (": rows\n1a 1b\n: columns\n1a\n1b\n", "colour"),
        ('{"rows": [[[1, "red"]]], "columns": [[[1, "red"]]]}', "colour"),
        ("P3\n1 1\n255\n0 0 0\n", "colour"),
        (XML.replace('"grid"', '"triddler"'), "triddler"),
        (XML.replace("</line>", "</lime>", 1), "line 7"),
        (XML[:-30], "XML"),
        (XML.replace(">1<", ">&one;<"), "&one;"),
        ("<html></html>", "webpbn"),
        ('{"rows": [[1]]}', "columns"),
        ("P1\n2 2\n1 0 1\n", "row 1"),
        ("P1\n1 1\n1 0\n", "more than"),
        ("$1\n1\n1\n1\n", "square"),
        ("https://puzz.link/p?sudoku/4/4/z", "sudoku"),
        ("https://puzz.link/p?nonogram/2/2/11", "too short"),
    ],
)
def test_a_nonogram_that_cannot_be_read(text, mention):
    with refused("bad_puzzle", mention):
        Puzzle.from_text(text)


def test_a_stray_gap_does_not_make_a_nin_a_mk():
    assert Puzzle.from_text("3 2\n1 1\n1\n2\n\n0\n1\n") == Puzzle.from_picture("#.#\n#..")


def test_a_png_is_named():
    for read in (Puzzle.from_text, Puzzle.all_from_text, Board.from_text, km.Grid.from_text):
        with refused("bad_encoding", "PNG"):
            read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\xd8\0\0")


def test_non_files_that_both_its_descriptions_allow():
    expected = Puzzle([[1], [2]], [[2], [1]])
    assert Puzzle.from_text("rows 2\ncolumns 2\nrows\n1\n2\ncolumns\n2\n1\n") == expected
    assert (
        Puzzle.from_text("width 2\nheight 2\nrows\n1\n2\n----\ncolumns\n2\n1\n----\n") == expected
    )


BOARD = Board.from_text("1..1\n....\n2..2")
BOARDS = {
    "tabs": "1\t\t\t1\n\t\t\t\n2\t\t\t2\n",
    "quoted": '"1","","","1"\n"","","",""\n"2","","","2"\n',
    "a size settles a last comma": "4x3\n1,,,1,\n,,,,\n2,,,2,\n",
    "link": "http://pzv.jp/p.html?numlin/4/3/1h1j-20h-20\n",
    "adc": "SIZE 4X3\nLINE_NUM 2\n\nLINE#1 (0,0)-(3,0)\nLINE#2 (0,2)-(3,2)\n",
    "adc with layers": "SIZE 4X3X1\nLINE_NUM 2\nLINE#1 (0,0,1) (3,0,1)\nLINE#2 (0,2,1) (3,2,1)\n",
    "sized": "4 3\nA..A\n....\nB..B\n",
}


@pytest.mark.parametrize("text", BOARDS.values(), ids=BOARDS)
def test_boards_one_and_many(text):
    assert Board.from_text(text) == BOARD
    many = f"# Level 1\n{text}\n# Level 2\n{text}\n{text}"
    assert Board.all_from_text(many.encode("utf-16")) == (BOARD,) * 3
    with refused("bad_grid", "all_from_text"):
        Board.from_text(many)


def test_a_long_pack_of_sized_boards_needs_no_blank_lines():
    assert Board.all_from_text(BOARDS["sized"] * 5000) == (BOARD,) * 5000


@pytest.mark.parametrize(
    ("text", "mention"),
    [
        ((INPUTS / "trailing-comma.csv").read_text(), "4 or 5 wide"),
        ("#REF!\t1\t1\n2\t\t2\n", "#REF!"),
        ("SIZE 4X3X2\n", "layers"),
        ("SIZE 4X3\nLINE_NUM 2\nLINE#1 (0,0)-(3,0)\n", "LINE_NUM"),
        ("SIZE 4X3\nLINE#1 (0,0)-(4,0)\n", "line 2: (4,0) is off"),
        ("https://puzz.link/p?numlin/2/2/11.g", "address"),
        ("https://puzz.link/p?nurikabe/2/2/j", "nurikabe"),
        ("AA\nBB\n\nAA\nBC\n", "board 2"),
    ],
)
def test_a_board_that_cannot_be_read(text, mention):
    with refused("bad_grid", mention):
        Board.all_from_text(text)


@pytest.mark.parametrize("parting", ",;\t")
@pytest.mark.parametrize(
    "text", ["c,a,t\n,,o\n,,w", 'sep=,\r\n"C","A","T",\r\n#,-,O,\r\n,,W,\r\n,,,\r\n']
)
def test_a_word_grid_from_a_spreadsheet(text, parting):
    assert km.Grid.from_text(text.replace(",", parting)) == km.Grid.decode("cat/2o/2w")


def test_a_spreadsheets_empty_cells_are_never_closed_up():
    assert km.Grid.from_text("a\t\tb\n\t\t\nc\t\td") == km.Grid.from_text("a.b\n...\nc.d")
    with refused("bad_grid", "line 2", "cell 2", "ow"):
        km.Grid.from_text("c,a\n,ow")


def test_the_command_solves_each_in_turn_and_says_the_size(command):
    status, out, _ = command("nonogram solve -", PACKS["tournament"])
    assert (status, out.count("One answer"), out.count("# Puzzle")) == (0, 3, 3)
    data = json.loads(command("tsunagi solve - --json", "AA\nBB\n\nA.A\nB.B\n")[1])
    assert [(board["width"], board["height"]) for board in data["boards"]] == [(2, 2), (3, 2)]
    assert "# Read as 4x3, with 2 pairs." in command("tsunagi solve -", BOARDS["link"])[1]
