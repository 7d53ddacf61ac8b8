"""Bad bots are reported, and lawful ones are not."""

import json
import random
import sys

import pytest

import kumimoji as km
from kumimoji.analysis import simulate, turn_fault


def classic(party):
    return party.computer_turn("classic")


def edited(party, edit):
    save = json.loads(party.to_json())
    edit(save)
    return km.Party.from_json(json.dumps(save))


def reverse_next_hand(save):
    player = save["players"][save["turn"]]
    player["hand"] = player["hand"][::-1]


def move_again(save):
    save["turn"] = save["passedBy"]


def lay_for_the_next(party):
    return classic(party).place(0, 20, 20).lift(20, 20)


def trade_twice(party):
    return edited(party.trade(0), lambda save: save.update(traded=False)).trade(0).end_turn()


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        (lambda party: 1 / 0, "raised ZeroDivisionError: division by zero ("),
        (lambda party: sys.exit(3), "raised SystemExit"),
        (lambda party: party.draw(), "IllegalMove"),
        (lambda party: None, "returned None"),
        (lambda party: party.game, "type Game"),
        (lambda party: party, "made no progress"),
        (lambda party: party.trade(0), "did not end its turn"),
        (lambda party: classic(classic(party)), "played 2 turns"),
        (lambda party: classic(party.shuffled(1)), "another deal"),
        (lambda party: classic(party.join("Friend")), "who is playing"),
        (lambda party: classic(party).place(0, 20, 20), "another player's hand"),
        (lambda party: edited(classic(party), reverse_next_hand), "another player's hand"),
        (lay_for_the_next, "another player's hand"),
        (trade_twice, "traded more than once"),
        (lambda party: edited(party.trade(0).end_turn(), move_again), "does not give"),
    ],
)
def test_a_bad_turn_costs_only_its_game(bad, reason):
    def bot(party):
        return bad(party) if party.seed == 2 else classic(party)

    results = simulate(["easy", bot], 4, rotate=True)
    assert [failure[:3] for failure in results.failures] == [(2, 0, 1), (2, 1, 1)]
    assert reason in results.failures[1].reason
    assert "seed 2, rotation 1: bot " in str(results)
    assert list(results) == list(simulate(["easy", "classic"], [0, 1, 3], rotate=True))


def test_bots_that_only_pass_are_stopped():
    def idle(party):
        return (party if party.can("end_turn") else party.trade(0)).end_turn()

    results = simulate([idle, idle], 3)
    assert ["made no progress" in failure.reason for failure in results.failures] == [True] * 3


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (lambda game: game, "unchanged"),
        (lambda game: game.lift_all() if game.grid else game.place(0, 0, 0), "50 rounds"),
        (lambda game: game.shuffled(1).autoplay(), "another deal"),
        (lambda game: km.generate(6).start().autoplay(), "another deal"),
        (lambda game: km.generate(5).start() if game.trades else game.trade(0), "took back"),
    ],
)
def test_a_bad_solo_bot_is_reported(bot, reason):
    (failure,) = simulate(bot, [5]).failures
    assert failure[:3] == (5, 0, 0)
    assert reason in failure.reason


def wander(party, chance):
    """Some of a computer's turn, with trades, lettered wilds and stray tiles thrown in."""
    for _ in range(chance.randrange(5)):
        at = chance.randrange(max(1, len(party.hand)))
        for move in chance.sample(
            [("assign", at, "e"), ("trade", at), ("draw",), ("sort",), ("place", at, -9, at)], 2
        ):
            party = party.apply(*move) if party.can(*move) else party
        steps = party.plan_turn("classic")[:-1]
        party = chance.choice(steps).party if steps else party
    endings = [move for move in ("end_turn", "end_turn", "resign") if party.can(move)]
    return party.apply(chance.choice(endings)) if endings else classic(party)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_lawful_turn_is_accepted(seats):
    chance = random.Random(seats)
    for seed in range(40):
        party = km.Party(km.generate(seed, level="easy"), list("abcd"[:seats]))
        while not party.over and party.turns < 60:
            before, party = party, wander(party, chance)
            assert turn_fault(before, party) is None
