"""Whole parties played in one call, and the count of trades."""

import pytest

import kumimoji as km


@pytest.mark.parametrize("strength", [None, "easy", "classic", "expert"])
@pytest.mark.parametrize("seed", range(4))
def test_autoplay_is_every_turn_in_order(seed, strength):
    start = party = km.Party(km.generate(seed), ["Aki", km.Computer("easy"), km.Computer("expert")])
    trades = 0
    while not party.over:
        steps = party.plan_turn(strength)
        trades += sum(step.kind == "traded" for step in steps)
        party = steps[-1].party
    assert start.autoplay(strength) == party
    assert party.trades == trades


def test_trades_are_counted_and_saved():
    deal = km.generate(3)
    game, party = deal.start().trade(0).trade(0), km.Party(deal, ["Aki", "Ben"]).trade(0)
    assert (deal.start().trades, game.trades, party.trades) == (0, 2, 1)
    assert km.Game.from_json(game.to_json()).trades == 2
    assert km.Party.from_json(party.to_json()).trades == 1
    assert game.shuffled(1).trades == party.shuffled(1).trades == party.leave(1).trades == 0
