"""The moves that the vectors do not record: `lay`, `arrange` and the ways to clear a wild."""

import pytest
from support import refused

import kumimoji as km


def holding(tiles):
    return km.Deal(tiles, hand_size=7).start()


def test_a_game_from_deal_to_finish():
    game = km.generate(44, hand_size=3, level="hard").start().lay("now", 0, 0)
    assert not game.finished
    game = game.draw().place(0, 0, -1).draw().place(0, 0, 3)
    assert game.finished
    assert str(game.grid) == "S N O W Y"


@pytest.mark.parametrize(
    ("direction", "last"),
    [("across", (0, 2)), ("down", (2, 0)), ("down_right", (2, 2)), ("down_left", (2, -2))],
)
def test_lay_follows_its_direction(direction, last):
    game = holding("tacxyzq").lay("cat", 0, 0, direction)
    assert (len(game.grid), game.grid[last], game.hand) == (3, "t", tuple("xyzq"))


def test_lay_goes_through_tiles_on_the_table():
    game = holding("catowtq").lay("cat", 0, 0).lay("tow", 0, 2, "down")
    assert (game.grid.encode(), game.hand) == ("cat/2o/2w", ("t", "q"))


def test_lay_takes_a_wild_only_when_needed_or_asked():
    game = holding("*catxyz")
    assert list(game.lay("cat", 0, 0).grid.values()) == ["c", "a", "t"]
    assert list(game.lay("cut", 0, 0).grid.values()) == ["c", "[u]", "t"]
    assert list(game.lay("c[a]t", 0, 0).grid.values()) == ["c", "[a]", "t"]


def test_lay_gives_a_blank_on_the_table_its_letter():
    assert holding("*catxyz").place(0, 0, 1).lay("cut", 0, 0).grid[0, 1] == "[u]"


def test_lay_leaves_spelling_to_the_verdict():
    assert holding("*catxyz").lay("xyz", 0, 0).verdict.not_words == ("xyz",)


def test_arrange_replaces_the_table_and_returns_the_rest():
    game = holding("*catxyz").lay("xyz", 5, 5)
    grid = km.Grid([(-1, 0, "c"), (-1, 1, "[u]"), (-1, 2, "t")])
    assert game.arrange(grid).grid == grid
    assert sorted(game.arrange(grid).hand) == list("axyz")
    assert game.arrange("cat").grid == km.Grid.decode("cat")
    assert len(game.arrange(km.Grid()).hand) == 7
    with refused("missing_tiles"):
        game.arrange("tact")


@pytest.mark.parametrize("nothing", [(), (None,), ("*",), ("?",)])
def test_a_wild_is_made_blank_again(nothing):
    game = holding("[q]catxyz")
    assert game.assign(0, *nothing).hand[0] == "*"
    assert game.place(0, 0, 0).assign_at(0, 0, *nothing).grid[0, 0] == "*"


def test_arguments_may_be_named():
    game = holding("*catxyz")
    assert game.place(col=2, row=1, at=0) == game.place(0, 1, 2)
    assert game.lay("cat", 0, 0, direction="down") == game.apply("lay", "cat", 0, 0, "down")
