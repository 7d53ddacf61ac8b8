"""The PettingZoo environment keeps that library's contract, and the bag's secret."""

from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import kumimoji as km
from kumimoji.env import DRAW, END_TURN, FIRST_TRADE, REARRANGE, RESIGN, env, raw_env

CUSTOM = km.Lexicon(km.lexicon().words(2) + km.lexicon().words(3) + km.lexicon().words(4))
VARIANTS = [{}, {"seats": 8}, {"lexicon": "japanese", "diagonals": True}, {"lexicon": CUSTOM}]
VARIANTS += [{"lexicon": km.Lexicon(CUSTOM.words(), language="welsh")}]


def started(deal=None, seed=0, **options):
    table = env(**options)
    table.reset(seed=seed, options={"deal": deal})
    return table


def legal(table):
    return np.flatnonzero(table.last()[0]["action_mask"]).tolist()


def play(table, choose):
    """The final reward of each agent. The bound fails an episode that would not end."""
    rewards = {}
    for agent in table.agent_iter(5000):
        seen, rewards[agent], terminated, truncated, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        table.step(None if terminated or truncated else choose(legal(table)))
    assert table.agents == []
    return rewards


# PettingZoo excuses only its own games, by name, from this advice against masked observations.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize("options", VARIANTS)
def test_api(options, capsys):
    api_test(env(**options), num_cycles=100)
    assert "Passed API test" in capsys.readouterr().out


def test_seeds():
    seed_test(env, num_cycles=100)
    first, second = started(seed=1), started(seed=1)
    opening = first.party
    assert opening == second.party != started(seed=2).party
    first.reset()
    second.reset()
    assert opening != first.party == second.party


@pytest.mark.parametrize("options", VARIANTS)
def test_random_play_ends_and_rewards_the_winners(options):
    for seed in range(3):
        table = started(seed=seed, **options)
        rewards = play(table, Random(seed).choice)
        assert table.party.over
        assert sum(rewards.values()) == pytest.approx(0)
        kept = {agent for agent, reward in rewards.items() if reward >= 0}
        assert kept == {f"player_{seat}" for seat in table.party.winners}


def test_passing_for_ever_is_truncated():
    table = started(km.Deal("cat dog sz", hand_size=3), max_turns=6)
    assert play(table, lambda _: END_TURN) == {"player_0": 0, "player_1": 0}
    assert (table.party.turns, table.party.over) == (6, False)


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_the_bag_stays_hidden(seed):
    table, other, rng = started(seed=seed), started(), Random(seed)
    while not table.party.over:
        other.unwrapped._enter(table.party.shuffled(rng.getrandbits(32)))
        for agent in table.agents:
            np.testing.assert_equal(table.observe(agent), other.observe(agent))
        assert table.infos == other.infos
        table.step(rng.choice(legal(table)))


def test_observations_describe_the_position_and_the_actions():
    table = started(km.Deal("c*t dog sz", hand_size=3))
    count, _, _, _, _, *letters = table.split(table.last()[0]["observation"])["layings"][0]
    table.step(table.first_laying)
    mine, theirs = (table.split(table.observe(agent)["observation"]) for agent in table.agents)
    assert abs(mine["table"][mine["table"] != 0]).tolist() == letters[:count]
    assert (mine["table"] < 0).sum() == mine["laid"][0, -1] == 1
    assert theirs["hands"].sum(axis=1).tolist() == [3, 0]
    assert np.flatnonzero(mine["unseen"]).tolist() == [18, 25]
    assert legal(table) == [END_TURN, DRAW, RESIGN]
    assert not table.observe("player_1")["action_mask"].any()


def test_trading_and_rearranging():
    table = started(km.Deal("caq dog tse", hand_size=3))
    assert REARRANGE not in legal(table)
    table.step(FIRST_TRADE + km.lexicon().alphabet.index("q"))
    assert sorted(table.party.hand) == sorted("catse")
    table.step(REARRANGE)
    assert table.party.goes_out


def test_a_tile_of_two_letters_is_no_wild():
    welsh = km.Lexicon(CUSTOM.words(), language="welsh")
    deal = km.Deal(["ch", "a", "t", *"dogse"], hand_size=3, lexicon=welsh)
    table = started(deal, lexicon=welsh)
    hand = table.split(table.last()[0]["observation"])["hands"][0]
    assert (hand[welsh.alphabet.index("ch")], hand[-1]) == (1, 0)


def test_rearranging_keeps_to_the_vocabulary():
    assert REARRANGE in legal(started(km.Deal("auk dog se", hand_size=3)))
    everyday = km.Deal("auk dog se", hand_size=3, vocabulary="everyday")
    assert REARRANGE not in legal(started(everyday))


@pytest.mark.parametrize("action", [DRAW, -1, 10_000, None])
def test_a_masked_action_changes_nothing(action):
    table = started()
    before = table.party
    with pytest.raises(ValueError, match="the mask allows"):
        table.step(action)
    assert table.party == before


@pytest.mark.parametrize(
    "options", [{"max_turns": 0}, {"max_layings": 0}, {"render_mode": "svg"}, {"seats": 9}]
)
def test_bad_options(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        raw_env(**options)


def test_a_deal_of_another_lexicon_is_refused():
    with pytest.raises(ValueError, match="lexicon"):
        started(km.generate(1, lexicon="japanese"))


def test_rendering():
    table = started(render_mode="ansi")
    assert table.render() == table.party.to_text()


def test_reset_starts_from_a_given_party_or_says_why_not():
    game, party = env(), km.Party(km.generate(3), ["a", "b"]).computer_turn()
    game.reset(options={"party": party})
    assert (game.unwrapped.party, game.agent_selection) == (party, "player_1")
    for unfit, need in [
        (party.join("c"), "2 seats"),
        (party.autoplay(), "not be over"),
        (party.place(0, 0, 0), "sound tables"),
    ]:
        with pytest.raises(ValueError, match=need):
            game.reset(options={"party": unfit})
