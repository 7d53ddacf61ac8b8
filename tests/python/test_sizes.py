"""Hands, bags and wilds of any size."""

import json
import pickle
import random

import pytest
from support import refused

import kumimoji as km
from kumimoji.analysis import simulate


@pytest.mark.parametrize("seed", range(30))
def test_any_size_is_dealt_checked_and_saved(seed):
    rng = random.Random(seed)
    tiles = rng.randint(2, 144)
    sizes = {
        "hand_size": rng.randint(1, tiles),
        "tiles": tiles,
        "wilds": rng.randint(0, tiles // 3),
    }
    deal = km.generate(seed, **sizes)
    game = deal.start()
    assert (len(game.hand), len(deal.bag), deal.bag.count("*")) == tuple(sizes.values())
    assert deal.check(deal.solution)
    assert km.Game.from_json(game.to_json()) == game
    assert pickle.loads(pickle.dumps(deal)) == deal
    assert eval(repr(deal.settings), vars(km)) == deal.settings


def test_released_sizes_give_the_released_bag_and_format():
    deal = km.generate(3, hand_size=11, tiles=72, wilds=0)
    assert deal == km.generate(3, hand_size=11, length="medium", level="hard")
    assert json.loads(deal.start().to_json())["format"] == 1
    assert json.loads(km.generate(3, wilds=1).start().to_json())["format"] == 3


@pytest.mark.parametrize(
    "options",
    [
        {"tiles": 40, "length": "short"},
        {"tiles": 145},
        {"tiles": 1},
        {"tiles": 2**40},
        {"tiles": 20, "hand_size": 21},
        {"wilds": 41},
        {"wilds": -1},
    ],
)
def test_sizes_that_do_not_fit(options):
    with refused("bad_settings"):
        km.Settings(**options)


def test_a_new_hand_size_needs_tiles():
    with pytest.raises(ValueError, match="unless tiles is given"):
        km.Settings(hand_size=21)


def test_given_tiles_are_never_changed_for_seats():
    settings = km.Settings(hand_size=21, tiles=100)
    assert settings.for_seats(4) == settings
    with refused("bad_settings", "110 tiles"):
        settings.for_seats(5)
    assert simulate(["expert"] * 2, 2, hand_size=21, tiles=100).settings == settings
    with pytest.raises(ValueError, match="40 tiles seat at most 5"):
        simulate(["expert"] * 6, 2, tiles=40)


def test_the_command_deals_any_size(command):
    dealt = json.loads(command("deal 1 --hand-size 21 --tiles 100 --wilds 1 --json").out)
    assert (len(dealt["hand"]), dealt["settings"]["tiles"], dealt["bag"].count("*")) == (21, 100, 1)
    assert command("deal 1 --hand-size 21").status == 2
