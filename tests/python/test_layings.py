"""`layings` lists what brute force finds, in the same order, and `lay` takes each of them."""

import pickle
from random import Random

import brute
import pytest
from support import random_rack, refused

import kumimoji as km


def position(hand, grid, **options):
    """A game with this table and this hand, which together are the 3, 7 or 11 tiles dealt."""
    tiles = [*hand, *map(brute.family, grid.values())]
    deal = km.Deal(tiles, hand_size=len(tiles), lexicon=grid.lexicon, **options)
    return deal.start().arrange(grid)


def agreed(game):
    """The layings, once brute force has listed the same and a spread of them has been laid."""
    listed, table = game.layings(), brute.table_of(game.grid)
    expected = brute.layings(game.hand, table, game.lexicon.name, game.settings.diagonals)
    assert list(listed) == expected, game
    for laying in listed[:: len(listed) // 40 + 1]:
        after = game.lay(laying)
        assert after == game.lay(*laying[:4])
        assert after.verdict.sound, (game, laying)
        assert len(after.grid) - len(game.grid) == laying.count
        wilds = [[*map(brute.family, held.hand)].count("*") for held in (game, after)]
        assert wilds[0] - wilds[1] == laying.wilds
    for limit in (0, 1, 5, len(listed) // 2, len(listed) + 1):
        assert game.layings(limit=limit) == listed[:limit]
    return listed


POSITIONS = {
    "empty table": ("retains", ""),
    "empty table, wilds": ("q**", ""),
    "one tile": ("e*", "x"),
    "extensions": ("sere", "cat"),
    "a wild": ("so*", "cat/2o"),
    "two wilds": ("**", "cat/2o/2e"),
    "a wild that has a letter": (["[z]", "s", "e"], "cat/2o"),
    "a blank on the table": ("soe", "c*t/2o"),
    "blanks that cross": ("sh", "c**/2*/2e"),
    "a lettered wild on the table": ("soe", "c~A;t/2o"),
    "a misspelt run": ("aesu", "qat"),
    "a run to complete": ("aest", "str"),
    "two misspelt runs": ("aes", "ct/1r/1y"),
    "a gap": ("aeo*t", "c1t"),
    "groups apart": ("aes", "at//at"),
    "groups apart on a slant": ("aet", "at/3o/3x"),
}


@pytest.mark.parametrize("diagonals", [False, True])
@pytest.mark.parametrize(("hand", "code"), POSITIONS.values(), ids=POSITIONS)
def test_chosen_positions_agree_with_brute_force(hand, code, diagonals):
    grid = km.Grid.decode(code.replace("*", "~*;")) if code else km.Grid()
    listed = agreed(position(hand, grid, diagonals=diagonals))
    assert listed or not km.judge(grid, diagonals=diagonals).sound


@pytest.mark.parametrize("diagonals", [False, True])
@pytest.mark.parametrize("lexicon", ["english", "japanese"])
def test_random_positions_agree_with_brute_force(lexicon, diagonals):
    rng, total = Random(5), 0
    for case in range(10):
        tiles = random_rack(rng, 8, lexicon)
        cells = km.solve(tiles, lexicon=lexicon, diagonals=diagonals, budget=5000).grid.cells()
        cells = [(row - 3, col + 9, tile) for row, col, tile in cells]
        if len(cells) < 7:
            continue
        if case % 3 == 1:
            cells.pop(rng.randrange(len(cells)))
        if case % 5 == 2:
            cells[0] = (*cells[0][:2], "*")
        hand = random_rack(rng, 11 - len(cells), lexicon, wilds=int(case % 4 == 0))
        total += len(agreed(position(hand, km.Grid(cells, lexicon=lexicon), diagonals=diagonals)))
    assert total > 20


def test_nothing_to_lay():
    assert position("", km.Grid.decode("cat")).layings() == ()
    assert position("qqq", km.Grid()).layings() == ()


@pytest.mark.parametrize("edge", [-1_000_000, 1_000_000])
def test_layings_stay_within_the_coordinates(edge):
    game = position("sere", km.Grid([(edge, at, tile) for at, tile in enumerate("cat")]))
    everywhere = brute.layings(game.hand, brute.table_of(game.grid))
    inside = [laying for laying in everywhere if game.can("lay", *laying[:4])]
    assert list(game.layings()) == inside
    assert 0 < len(inside) < len(everywhere)


def test_a_laying_is_a_move_of_a_game_and_of_a_party():
    party = km.Party(km.Deal("catdogse", hand_size=3), ["Aiko", "Ben"])
    laying = party.game.layings()[0]
    assert laying == km.Laying("act", 0, 0, "across", 3, 0) == pickle.loads(pickle.dumps(laying))
    for value in (party, party.game):
        assert value.can("lay", laying)
        assert value.lay(laying) == value.apply("lay", laying) == value.lay("act", 0, 0)
        assert value.lay(laying).refusal("lay", laying) == "nothing_to_lay"


def test_bad_limits():
    game = km.generate(1).start()
    with refused("out_of_range", "limit"):
        game.layings(limit=-1)
    with pytest.raises(TypeError, match="limit"):
        game.layings(limit="3")


def test_too_many_layings_need_a_limit():
    game = km.Deal("*" * 70, hand_size=11).start()
    for _ in range(16):
        game = game.trade(0)
    game = game.lay("interrelations", 0, 0).lay("interrelations", 0, 0, "down")
    with refused("too_large", km.limits["layings"]):
        game.layings()
    assert len(game.layings(limit=3)) == 3
