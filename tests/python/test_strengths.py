"""Every strength plays by the rules, sees nothing hidden, and plans alike in slices."""

import pickle
from collections import Counter
from random import Random

import pytest
from brute import family
from support import STRENGTHS, random_options, refused

import kumimoji as km

each_strength = pytest.mark.parametrize("strength", STRENGTHS)


def hinted(seed, strength):
    """Each position of a solo game, with the hint taken from it."""
    options = {**random_options(Random(seed)), "length": "short", "double_set": False}
    game = km.generate(seed, **options).start()
    while hint := game.hint(strength):
        yield game, hint
        game = hint.game


def turns(seed, strength):
    """The party at the start of each turn, with that strength in the first seat."""
    deal = km.generate(seed, lexicon=["english", "japanese"][seed % 2], diagonals=seed % 3 == 2)
    party = km.Party(deal, [km.Computer(strength), km.Computer()])
    while not party.over:
        assert party.turns < 300
        yield party
        party = party.computer_turn()


def held(position):
    return Counter(map(family, [*position.hand, *position.grid.values()]))


def check_step(before, step, after):
    """The step is one that a person could have made with the public moves."""
    if step.kind == "drew":
        assert after == before.draw()
    elif step.kind == "traded":
        places = [at for at, tile in enumerate(before.hand) if tile == step.tile]
        assert after in [before.trade(at) for at in places]
    elif step.kind == "rebuilt":
        assert after == before.lift_all()
    elif step.kind == "done":
        assert after == before.end_turn()
    elif step.kind == "resigned":
        assert after == before.resign()
    else:
        assert step.kind in ("laid", "rearranged")
        assert (held(after), after.unseen) == (held(before), before.unseen)
        assert after.verdict.sound
        assert step.kind != "laid" or before.grid.keys() < after.grid.keys()


@each_strength
def test_solo_steps_are_legal_and_add_up_to_autoplay(strength):
    kinds = set()
    for seed in range(8):
        steps = list(hinted(seed, strength))
        for game, hint in steps:
            check_step(game, hint, hint.game)
            kinds.add(hint.kind)
        assert not steps or steps[0][0].autoplay(strength) == steps[-1][1].game
    assert ("rearranged" in kinds) == (strength == "expert")


@each_strength
def test_party_steps_are_legal_and_eight_to_a_turn(strength):
    for seed in range(6):
        for party in turns(seed, strength):
            steps = party.plan_turn()
            befores = [party, *(step.party for step in steps[:-1])]
            for at, (before, step) in enumerate(zip(befores, steps, strict=True)):
                check_step(before, step, step.party)
                assert at < 8 or step is steps[-1] or not before.can("end_turn")
            assert steps[-1].party == party.computer_turn()


@each_strength
def test_a_hint_does_not_depend_on_the_order_of_the_bag(strength):
    for seed in range(6):
        for number, (game, hint) in enumerate(hinted(seed, strength)):
            other = game.shuffled(number).hint(strength)
            assert (*other[:3], other.game.grid) == (*hint[:3], hint.game.grid)


def choices(party):
    """What the mover does, up to the step that shows it a tile from the bag."""
    made = []
    for step in party.plan_turn():
        made.append((step.kind, step.word, step.tile, step.party.players[party.turn].grid))
        if step.kind in ("drew", "traded"):
            break
    return made


@each_strength
def test_a_turn_does_not_depend_on_the_order_of_the_bag(strength):
    for seed in range(8):
        for party in turns(seed, strength):
            assert choices(party.shuffled(party.turns)) == choices(party)


@each_strength
def test_play_does_not_depend_on_the_deals_solution(strength):
    for seed in range(5):
        deal = km.generate(seed)
        games = [dealt.start().autoplay(strength) for dealt in (deal, km.Deal(deal.bag))]
        assert games[0].progress == games[1].progress


@each_strength
@pytest.mark.parametrize("size", [1, 37, km.slice_nodes, 2**40])
def test_a_planner_gives_the_plan_however_sliced(strength, size):
    for party in list(turns(2, strength))[:: 3 if size == 1 else 1]:
        for given in (None, strength):
            planner = party.planner(given)
            while (steps := planner.step(size)) is None:
                assert not planner.done
            assert planner.done
            assert steps == party.plan_turn(given) == planner.step(1)


def test_a_planner_refuses():
    party = km.Party(km.Deal("catdogse", hand_size=3), ["Aiko", "Ben"])
    with refused("out_of_range", "nodes"):
        party.planner().step(0)
    with refused("over"):
        party.resign().resign().planner()
    with pytest.raises(ValueError, match="expert"):
        party.planner("wizard")
    with pytest.raises(TypeError):
        pickle.dumps(party.planner())


@each_strength
def test_a_seats_strength_survives_a_save(strength):
    party = km.Party(km.generate(4, length="medium"), [km.Computer(strength), "Aiko"])
    party = party.join(km.Computer("easy"))
    for loaded in (km.Party.from_json(party.to_json()), pickle.loads(pickle.dumps(party))):
        assert [player.strength for player in loaded.players] == [strength, None, "easy"]
        assert loaded == party
        assert loaded.plan_turn() == party.plan_turn(strength)


def test_defaults():
    game = km.generate(3).start()
    assert (game.hint(), game.autoplay()) == (game.hint("expert"), game.autoplay("expert"))
    assert km.Computer() == km.Computer("classic") != km.Computer("expert")


def test_the_expert_finishes_solo_games():
    assert [seed for seed in range(40) if not km.generate(seed).start().autoplay().finished] == []


def test_the_strengths_are_in_order():
    wins = Counter()
    for seed in range(60):
        for strength in STRENGTHS:
            wins[strength] += list(turns(seed * 6, strength))[-1].computer_turn().winners == (0,)
    assert wins["easy"] < wins["classic"] < wins["expert"]


def test_unseen_is_the_rest_of_the_line_sorted():
    game = km.Deal("catzebra", hand_size=3).start()
    assert game.unseen == tuple("aberz")
    assert game.trade(0).unseen == tuple("acr")
    assert "[q]" in km.Deal("*atzebra", hand_size=3).start().assign(0, "q").trade(0).unseen


@pytest.mark.parametrize("seats", [None, ["Aiko", km.Computer("expert")]], ids=["game", "party"])
def test_shuffled_changes_only_the_order_to_come(seats):
    deal = km.generate(9)
    value = (km.Party(deal, seats) if seats else deal.start()).trade(0).place(0, 2, 2)
    mixed = value.shuffled(1)
    for name in ("hand", "grid", "left", "unseen", "settings", *["players"] * bool(seats)):
        assert getattr(mixed, name) == getattr(value, name)
    assert (mixed.seed, len(mixed.unseen)) == (None, value.left)
    assert mixed == value.shuffled(1) == value.shuffled(2).shuffled(1)
    assert len({value.shuffled(seed) for seed in range(20)}) == 20
    assert type(value).from_json(mixed.to_json()) == mixed
    for seed in (-1, 2**32):
        with refused("out_of_range", "seed"):
            value.shuffled(seed)


def test_any_unseen_tile_can_come_next():
    game = km.Deal("catbdefg", hand_size=3).start().lay("cat", 0, 0)
    drawn = Counter(game.shuffled(seed).draw().hand[0] for seed in range(500))
    assert tuple(sorted(drawn)) == game.unseen
    assert min(drawn.values()) > 60
