"""`Grid.from_text` reads a grid as people type it, and says why when it cannot be sure."""

from itertools import product
from random import Random

import pytest
from support import refused

import kumimoji as km

LEXICONS = [km.lexicon(), km.lexicon("japanese"), km.Lexicon(["añoß", "ёжик", "λόγος"])]


def typed(rng, table, empty, gap):
    """Rows that stop anywhere after their last tile, with letters in either case."""
    for row in range(5):
        width = max([col for at, col in table if at == row], default=0) + rng.randint(1, 3)
        squares = [table.get((row, col), empty) for col in range(width)]
        yield gap.join(rng.choice([square, square.upper()[: len(square)]]) for square in squares)


@pytest.mark.parametrize("empty", "._-・")
@pytest.mark.parametrize("lexicon", LEXICONS, ids=lambda lexicon: lexicon.name)
def test_every_way_of_typing(lexicon, empty):
    rng, tiles = Random(empty), [tile for tile in (*lexicon.alphabet, "*") if tile != "ß"]
    for gap, indent, end in product(["", " ", "\u3000"], ["", "    "], ["\n", " \r\n"]):
        squares = [(0, 0), (4, 2), *rng.sample(list(product(range(5), repeat=2)), 7)]
        grid = km.Grid({square: rng.choice(tiles) for square in squares}, lexicon=lexicon)
        text = "".join(indent + row + end for row in typed(rng, grid, empty, gap))
        assert km.Grid.from_text(text, lexicon=lexicon) == grid, text
        assert km.Grid.from_text(grid.to_text(), lexicon=lexicon) == grid


def test_marks_may_be_mixed_and_notes_added():
    text = "\n# my best\nc[a]T  # across\n_-o\n・.?\n\n"
    assert km.Grid.from_text(text) == km.Grid.decode("c~A;t/2o/2~*;")
    for header in [
        "#mine\n#\n#",
        "#######\n#Title#\n#######",
        "#across\n#puzzle",
        "#-----\n#-----",
    ]:
        assert km.Grid.from_text(f"{header}\ncat #across") == km.Grid.decode("cat")
    assert km.Grid.from_text("") == km.Grid.from_text(". .\n. .") == km.Grid()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("cat\n  o\n  w", 2, "spaces"),
        ("C A T\nO   O", 2, "spaces"),
        ("cat\no o", 2, "spaces"),
        ("cat dog", 1, "spaces"),
        ("cat\n\ndog", 2, "blank line"),
        ("c#t", 1, "#"),
        ("cats\n#q", 2, "#"),
        ("C A T S\n# # Q", 2, "#"),
        ("#####\n#cat#\n#####", 2, "#"),
        ("cat\n##q\n##z", 2, "#"),
        ("# # q\nc a t", 1, "#"),
        ("cat\n###\ndog", 2, "#"),
    ],
    ids=ascii,
)
def test_ambiguous_text_says_why(text, line, cause):
    with refused("bad_grid", "ambiguous", f"line {line}", cause, "write ."):
        km.Grid.from_text(text)


def test_a_stranger_is_named_with_its_place():
    with refused("bad_grid", "line 2", "square 3", "é"):
        km.Grid.from_text("cat\n..é")


@pytest.mark.parametrize("tile", ["a", "a\n"], ids=["wide", "tall"])
def test_the_size_of_the_table(tile):
    side = km.limits["table"]
    assert len(km.Grid.from_text(tile * side)) == side
    with refused("too_large", side):
        km.Grid.from_text(tile * (side + 1))
