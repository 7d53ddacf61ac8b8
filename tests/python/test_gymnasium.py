"""The Gymnasium environments, against the public API and against Gymnasium's own batch."""

import pickle
from collections import Counter

import pytest

import kumimoji as km

gymnasium = pytest.importorskip("gymnasium")
np = pytest.importorskip("numpy")
from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402

from kumimoji.env import DRAW, FIRST_TRADE, REARRANGE, RESIGN, WAIT  # noqa: E402

IDS = SOLO, RACE = "kumimoji/Solo-v0", "kumimoji/Race-v0"
SMALL = {"hand_size": 3, "tiles": 16}


@pytest.mark.parametrize("name", IDS)
@pytest.mark.parametrize("options", [{}, {"lexicon": "japanese", "diagonals": True, **SMALL}])
def test_check_env_passes(name, options):
    check_env(gymnasium.make(name, **options).unwrapped)


def counts(tiles, lexicon):
    found = Counter(tile if tile in lexicon.alphabet else "*" for tile in tiles)
    return [found[kind] for kind in (*lexicon.alphabet, "*")]


def offered_moves(seen, first_laying):
    """By action, from the public API."""
    game = seen.game if isinstance(seen, km.SeatView) else seen
    moves = {DRAW: ("finish",) if game is not seen and seen.can("finish") else ("draw",)}
    for at, tile in reversed(list(enumerate(game.hand))):
        moves[FIRST_TRADE + counts([tile], game.lexicon).index(1)] = ("trade", at)
    moves |= {at: ("lay", it) for at, it in enumerate(game.layings(limit=16), first_laying)}
    return {action: move for action, move in moves.items() if seen.can(*move)}


def check_observation(observation, seen):
    alphabet, (top, left, _, _) = seen.lexicon.alphabet, seen.grid.bounds or (0, 0, 0, 0)
    assert list(observation["hand"]) == counts(seen.hand, seen.lexicon)
    assert list(observation["unseen"]) == counts(seen.unseen, seen.lexicon)
    assert list(observation["seats"][0]) == [len(seen.hand), len(seen.grid), 0]
    assert observation["status"][0] == seen.left
    assert seen.grid == {
        (top + row, left + col): alphabet[n - 1] if n > 0 else f"[{alphabet[-n - 1]}]"
        for n, row, col in observation["table"].tolist()
        if n
    }


@pytest.mark.parametrize("name", IDS)
def test_masks_observations_and_moves_are_those_of_the_public_api(name):
    env, chance = gymnasium.make(name, **SMALL).unwrapped, np.random.default_rng(1)
    for seed in range(25):
        (observation, _), ended = env.reset(seed=seed), False
        while not ended:
            before = env.position
            seen = before.seen_by(0) if name == RACE else before
            moves = offered_moves(seen, env.first_laying)
            allowed = np.flatnonzero(observation["action_mask"])
            assert set(allowed) - {WAIT, RESIGN, REARRANGE} == set(moves)
            assert observation in env.observation_space
            check_observation(observation, seen)
            action = chance.choice(allowed)
            line = observation["layings"][max(action - env.first_laying, 0)]
            observation, reward, ended, _, _ = env.step(action)
            if action >= env.first_laying:
                word = "".join(seen.lexicon.alphabet[abs(n) - 1] for n in line[5:] if n)
                assert (word, sum(line[5:] > 0)) == (moves[action][1].word, line[0])
            if action in moves and name == SOLO:
                assert env.position == before.apply(*moves[action])
                assert -reward == len(env.position.grid) - len(before.grid) + (
                    moves[action][0] == "trade"
                )
            elif action in moves:
                after = before.begin(0, *moves[action])
                assert env.position == (
                    after if after.free_seats else after.advance(99, until_free=True)
                )
        assert name == SOLO or reward == (1 if env.position.winners == (0,) else -1)


def total_reward(env, seed, order):
    (observation, _), ended, total = env.reset(seed=seed), False, 0
    while not ended:
        action = next(action for action in order if observation["action_mask"][action])
        observation, reward, ended, _, _ = env.step(action)
        total += reward
    return total


def test_rearranging_at_every_step_and_giving_up_are_far_worse_than_laying_words():
    env = gymnasium.make(SOLO)
    usual = range(env.unwrapped.first_laying, -1, -1)
    laying, rearranging, giving_up = (
        sum(total_reward(env, seed, order) for seed in range(10))
        for order in (usual, [REARRANGE, *usual], [RESIGN, *usual[1:]])
    )
    assert max(rearranging, giving_up) < 3 * laying < 3 * -400


@pytest.mark.parametrize("name", IDS)
def test_a_masked_action_wastes_a_tick_until_the_episode_is_cut_short(name):
    env = gymnasium.make(name, max_steps=3)
    first, _ = env.reset(seed=1)
    steps = [env.step(RESIGN) for _ in range(3)]
    assert [step[1:4] for step in steps] == [(-(name == SOLO), False, at == 2) for at in range(3)]
    assert (steps[-1][0]["status"][1], list(steps[0][0]["hand"])) == (3, list(first["hand"]))
    with pytest.raises(km.IllegalMove, match="call reset"):
        env.step(RESIGN)


def test_hidden_tiles_do_not_show():
    env = gymnasium.make(RACE, hand_size=3)
    one, other = (km.Deal(f"cat {rest}", hand_size=3) for rest in ("dog sex", "xes god"))
    assert data_equivalence(env.reset(options={"deal": one}), env.reset(options={"deal": other}))


@pytest.mark.parametrize(("name", "workers"), [(SOLO, 1), (SOLO, 3), (RACE, 2)])
def test_the_batch_is_gymnasiums_own_step_for_step(name, workers):
    options = {"max_steps": 20, **SMALL}
    ours = gymnasium.make_vec(name, 5, workers=workers, **options)
    plain = gymnasium.make_vec(name, 5, vectorization_mode="sync", **options)
    assert type(ours).__name__ == "TilesVectorEnv"
    chance, ends = np.random.default_rng(2), 0
    for picked in None, np.array([True, False, False, True, False]):
        found, expected = (
            it.reset(seed=7, options=None if picked is None else {"reset_mask": picked})
            for it in (ours, plain)
        )
        assert data_equivalence(found[0], expected[0])
        for _ in range(60):
            actions = (
                found[0]["action_mask"] + 1.02 * chance.random(ours.action_masks().shape)
            ).argmax(1)
            found, expected = ours.step(actions), plain.step(actions)
            assert data_equivalence(found, expected)
            ends += sum(found[2])
    assert ends > 5
    assert found[0] in ours.observation_space
    ours.close()


def test_opponents_and_a_custom_lexicon_are_kept():
    words = km.Lexicon([word for length in (2, 3, 4) for word in km.lexicon().words(length)])
    rivals = ["expert", km.Computer("easy", pace=2)]
    env = pickle.loads(
        pickle.dumps(gymnasium.make(RACE, opponents=rivals, lexicon=words).unwrapped)
    )
    env.reset(seed=1)
    assert [player.strength for player in env.position.players] == [None, "expert", "easy"]
    assert env.position.lexicon == words


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: gymnasium.make(SOLO).unwrapped.step(0), "call reset"),
        (lambda: gymnasium.make(SOLO).unwrapped.step(-1), "from 0 to 46, not -1"),
        (lambda: gymnasium.make(SOLO, max_layings=0), "max_layings must be from 1"),
        (lambda: gymnasium.make(RACE, opponents=["easy"] * 8), "seats"),
        (lambda: gymnasium.make(SOLO).reset(options={"party": 1}), "only option"),
        (lambda: gymnasium.make(SOLO).reset(options={"deal": km.generate(1, length="full")}), "40"),
        (lambda: gymnasium.make_vec(SOLO, 2).step([0, 47]), "number 1 is 47"),
        (lambda: gymnasium.make_vec(SOLO, 2).step([0.5, 1]), "2 integers"),
        (lambda: gymnasium.make_vec(SOLO, 2).step([0, 1]), "call reset"),
    ],
)
def test_misuse_is_named(use, message):
    with pytest.raises(ValueError, match=message):
        use()
