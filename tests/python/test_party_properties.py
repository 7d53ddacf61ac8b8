"""What holds for every party, whatever its people and computers try."""

# ruff: noqa: PT017 (a call here may succeed or be refused, so pytest.raises does not fit)

import json
from collections import Counter
from random import Random

import pytest
from support import random_options, random_party_move, random_table, refused

import kumimoji as km


def families(tiles):
    return Counter("*" if tile[0] in "*[" else tile for tile in tiles)


def all_tiles(party):
    """Every hand and table, and the rest of the line as the save gives it."""
    save = json.loads(party.to_json())
    rest = (save["bag"] + save["returned"])[save["taken"] :]
    assert len(rest) == party.left
    wild = [code == "*" or code.isupper() or code >= "\uf000" for code in rest]
    plain = [code for code, is_wild in zip(rest, wild, strict=True) if not is_wild]
    letters = [party.lexicon.alphabet[ord(code) - 0xE000] if code > "z" else code for code in plain]
    held = [tile for player in party.players for tile in (*player.hand, *player.grid.values())]
    return families([*held, *letters, *"*" * sum(wild)])


def check_and_reload(party, bag):
    assert all_tiles(party) == families(bag)
    assert party.over == (party.ending is not None) == bool(party.winners)
    mover, game = party.players[party.turn], party.game
    assert party.over or not (mover.resigned or mover.out)
    assert (mover.hand, mover.grid) == (party.hand, party.grid) == (game.hand, game.grid)
    assert (game.left, game.seed) == (party.left, None)
    loaded = km.Party.from_json(party.to_json())
    assert (loaded, hash(loaded), loaded.to_json()) == (party, hash(party), party.to_json())
    return loaded


def try_move(party, name, args, seen):
    before, code = party.to_json(), party.refusal(name, *args)
    assert party.can(name, *args) == (code is None)
    try:
        after = party.apply(name, *args)
    except km.KumimojiError as error:
        assert error.code == code
        after = party
    else:
        assert (code, party.over) == (None, False)
        assert after == getattr(party, name)(*args)
    assert party.to_json() == before
    seen[code or name] += 1
    return after


def give_up(party):
    """Ends any party: a trade shrinks the bag by two, and a small bag lets everyone resign."""
    for _ in range(2 * party.left + 2 * len(party.players)):
        if party.over:
            break
        if party.can("resign"):
            party = party.resign()
            continue
        party = party.lift_all()
        party = party.trade(0) if party.can("trade", 0) else party.end_turn()
    return party


def play_at_random(seed, seen):
    rng = Random(seed)
    options, seats = random_table(rng)
    deal = km.generate(rng.getrandbits(32), **options)
    party = km.Party(deal, [km.Computer() if seat is None else seat for seat in seats])
    thinking = rng.choice([0.05, 0.2, 0.6])
    for step in range(150):
        if not party.over and rng.random() < thinking:
            plan = party.plan_turn()
            assert plan[-1].party == party.computer_turn()
            # Stopping part of the way leaves random moves a position that they seldom reach.
            party = rng.choice([plan[-1], rng.choice(plan)]).party
        else:
            party = try_move(party, *random_party_move(rng, party), seen)
        loaded = check_and_reload(party, deal.bag)
        party = rng.choice([party, loaded])
        if step % 10 == 0:
            assert check_and_reload(give_up(party), deal.bag).over
        if party.over:
            seen["ended", party.ending] += 1
            for _ in range(10):
                assert try_move(party, *random_party_move(rng, party), seen) == party
            with refused("over"):
                party.computer_turn()
            return


def test_random_play_keeps_every_promise():
    seen = Counter()
    for seed in range(120):
        play_at_random(seed, seen)
    assert seen.keys() >= set(km.party_moves)
    assert seen.keys() >= {("ended", "out"), ("ended", "standing"), ("ended", "tied")}
    assert seen.keys() >= {"over", "full", "last_round", "last_person", "already_traded"}


@pytest.mark.parametrize("seed", range(20))
def test_computers_end_their_party(seed):
    options, seats = random_table(Random(seed))
    deal = km.generate(seed, **options)
    party = km.Party(deal, [km.Computer()] * len(seats))
    for _ in range(2 * len(deal.bag)):
        if not party.over:
            party = check_and_reload(party.computer_turn(), deal.bag)
    assert party.over


@pytest.mark.parametrize("seed", range(20))
def test_autoplay_follows_the_hints(seed):
    deal = km.generate(seed, **random_options(Random(seed)))
    game = deal.start()
    for _ in range(4 * len(deal.bag)):
        if hint := game.hint("classic"):
            game = hint.game
    assert game.hint("classic") is None
    assert game == deal.start().autoplay("classic")
    assert len(game.hand) + len(game.grid) + game.left == len(deal.bag)
    assert game.verdict.sound or not game.grid
