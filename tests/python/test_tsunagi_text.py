"""Tsunagi boards read from typed grids, and shown as text and SVG."""

import random
from collections import Counter
from xml.etree import ElementTree

import pytest

import kumimoji as km
from kumimoji import tsunagi
from kumimoji.tsunagi import Board

OBLONG = "A..AB..B########|shape"


@pytest.mark.parametrize(
    ("text", "code", "size"),
    [
        ("R.R\nr.r\nG.G", "A.AB.BC.C", 3),
        ("赤 . 赤\r\n青 . 青\r\n\r\n# # #\r\n", "A.AB.B###", 3),
        ("#a.\n.+.\n#a#", "#A..+.#A#", 3),
        ("z..z\na..a\n".encode("utf-16"), OBLONG, 4),
        ("#first\n# from a book\n4 2\n0..0\nb..b\n0 0\n", OBLONG, 4),
        ("4 2\n12 0 0 12\n1 0 0 1\n", OBLONG, 4),
        ("2\n4\n2 - - 2\n1 - - 1\n", OBLONG, 4),
        ("7 0 0 7\n3\t0\t0\t3", OBLONG, 4),
        ("1 2\n0 0\n1 2\n", "AB#..#AB#|shape", 3),
        ("11\n22\n", "AABB", 2),
        ("3\nR.R\nG.G\nB.B", "A.AB.BC.C", 3),
        ("3\n101\n202\n303", "A.AB.BC.C", 3),
        ("# 12\n3x3\nR_R\nG_G\nB_B", "A.AB.BC.C", 3),
        ("# 12\nR..R\nG..G", OBLONG, 4),
        ("4,2\n1,0,0,1\n2, 0, 0, 2", OBLONG, 4),
        ("R;;;R\nG;;;G", OBLONG, 4),
        ("#,a,\n,+,\n#,a,#", "#A..+.#A#", 3),
    ],
)
def test_typed_grids(text, code, size):
    assert Board.from_text(text) == Board.decode(code, size)


@pytest.mark.parametrize(
    ("text", "code", "complaint"),
    [
        ("", "bad_grid", "no grid"),
        ("5 5", "bad_grid", "no grid"),
        ("..\n..", "bad_grid", "no stones"),
        ("A.A\n#.", "bad_grid", "line 2: this row is 2 wide"),
        ("A.A\n.B.", "bad_grid", 'line 2: .*"B" has 1'),
        ("12 12 12", "bad_grid", "12 has 3"),
        ("R   R\nG   G\nB   B", "bad_grid", "line 1: the spaces may or may not be empty"),
        ("R  G\n B  \nR BG", "bad_grid", "line 2: the spaces may or may not be empty"),
        ("R,.,R,\nG,.,G,", "bad_grid", "line 1: an empty field"),
        ("1,0,1\n2,0,2\n,,", "bad_grid", "line 3: an empty field"),
        ("# 3 3\nR..\nGG.\nR..", "bad_grid", "line 1: this may be a row or a remark"),
        ("#Easy\nR.R", "bad_grid", "the first, on line 1, is 5"),
        ("A . red", "bad_grid", '"red" is not a cell'),
        ("A\0A", "bad_grid", "not a cell"),
        ("3 3\nA.A\nB.B", "bad_grid", "grid is 3 by 2"),
        ("3 1\nA.A\n3 1\nB.B", "bad_grid", "line 3: only one board"),
        ("A+A\n...\n...", "bad_grid", "bridge"),
        ("AA" + "." * 39, "too_large", "40"),
        ("AA\n" + "..\n" * 40, "too_large", "line 41"),
        (
            "".join(f"{n} {n}\n" if n % 7 == 0 else f"{n} {n} " for n in range(1, 85)),
            "too_large",
            "82",
        ),
    ],
)
def test_bad_grids(text, code, complaint):
    with pytest.raises(km.KumimojiError, match=complaint) as caught:
        Board.from_text(text)
    assert caught.value.code == code


def test_random_grids_read_back_from_their_text():
    rng = random.Random(9)
    for _ in range(200):
        width, height = rng.randint(3, 30), rng.randint(2, 30)
        pairs = rng.randint(1, min(82, width * height // 2 - 1))
        cells = [*range(1, pairs + 1)] * 2 + [0] * (width * height - 2 * pairs)
        rng.shuffle(cells)
        rows = (" ".join(map(str, cells[at : at + width])) for at in range(0, len(cells), width))
        board = Board.from_text("\n".join(rows))
        stones = {frozenset(cells[row * width + col] for row, col in ends) for ends in board.ends}
        assert stones == {frozenset([number]) for number in range(1, pairs + 1)}
        assert Board.from_text(board.to_text()) == board


@pytest.mark.parametrize("twist", ["walls", "waypoints", "wrap", "hex", "portals", "boom"])
def test_a_twist_is_never_lost_by_reading_a_picture(twist):
    with pytest.raises(km.FormatError):
        Board.from_text(tsunagi.generate(1, twists=[twist]).to_text())


def test_text_shows_lines_walls_and_seams():
    walled = Board.decode("AABB|0-2", 2)
    assert walled.to_text("AABB") == "A-A\n#\nB-B\nwalls: # between two cells\n"
    wrapped = Board.decode("A.AB.BC.C|wrap|boom2|strokes5", 3).lines().press(0, 0).drag(0, 2)
    assert wrapped.to_text().splitlines() == [
        *("-A . A-", "", " B . B", "", " C . C"),
        *("wrap: opposite edges meet", "boom every 2, stroke limit 5"),
    ]


@pytest.mark.parametrize("show", [Board.to_text, Board.to_svg])
def test_only_a_right_answer_is_shown(show):
    with pytest.raises(km.WrongAnswer):
        show(Board.decode("AABB", 2), "ABAB")


@pytest.mark.parametrize("twist", tsunagi.twists)
def test_svg_shows_every_twist(twist):
    board = tsunagi.generate(2, twists=[twist])
    solution = board.solve()
    svg = board.to_svg(solution.answer)
    drawn = Counter(each.get("class") for each in ElementTree.fromstring(svg))
    expected = {
        "cell": board.fill - len(board.bridges),
        "stone": 2 * board.pairs,
        "line": board.pairs,
        "wall": len(board.walls),
        "bridge": len(board.bridges),
        "waypoint": len(board.waypoints),
        "portal": 2 * len(board.portals),
        "wrap": board.wrap,
        "rules": bool(board.boom or board.blast or board.strokes),
    }
    assert {name: drawn[name] for name in expected} == expected
    assert svg == solution.lines.to_svg()
    assert board.to_svg() == board.lines().to_svg()
