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
    assert (game.shuffled(1).trades, party.shuffled(1).trades, party.leave(1).trades) == (2, 1, 0)


def test_autoplay_ends_a_party_that_would_pass_for_ever():
    words = km.Lexicon(km.lexicon().words(5))
    party = km.Party(km.generate(3, lexicon=words), [km.Computer("classic")] * 2)
    passing = party
    for _ in range(100):
        passing = passing.computer_turn()
    assert [step.kind for step in passing.plan_turn()] == ["done"]
    assert not passing.over
    assert party.autoplay().over
    assert party.autoplay().trades > passing.trades


@pytest.mark.parametrize("strength", ["easy", "expert"])
def test_our_own_strengths_trade_a_wild_rather_than_pass(strength):
    words = km.Lexicon(km.lexicon().words(5))
    for seed in range(1, 13):
        party = km.Party(km.generate(seed, level="easy", lexicon=words), ["Aki", "Ben"])
        while not party.over and party.turns < 100:
            party = party.computer_turn(strength)
        assert party.over


def test_the_expert_alone_trades_a_wild_rather_than_give_up():
    words = km.Lexicon(km.lexicon().words(4))
    games = [km.generate(seed, level="easy", lexicon=words).start() for seed in range(1, 9)]
    assert all(game.autoplay().finished for game in games)


def test_easy_knows_the_two_shortest_lengths_that_the_list_has():
    words = km.Lexicon(["zz", "abcde", "abcdea"])
    assert km.Deal("abcde aa", lexicon=words).start().hint("easy").word == "abcde"
