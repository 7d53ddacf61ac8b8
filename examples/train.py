"""Trains a linear policy for the game alone, by policy gradient, in NumPy. Needs the env extra."""

import argparse
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from kumimoji.env import FIRST_TRADE

Array = NDArray[Any]

ENVS, RATE, DISCOUNT = 128, 0.6, 0.97
TRADE, LAYING, TILES_LAID, WILDS_LAID, WORD_LENGTH, FEATURES = range(FIRST_TRADE, FIRST_TRADE + 6)


def features(seen: dict[str, Array]) -> Array:
    """For each action of each game: which kind it is, and what a laying would lay."""
    layings = seen["layings"]
    first_laying = seen["action_mask"].shape[1] - layings.shape[1]
    found = np.zeros((*seen["action_mask"].shape, FEATURES), np.float32)
    found[:, :FIRST_TRADE, :FIRST_TRADE] = np.eye(FIRST_TRADE)
    found[:, FIRST_TRADE:first_laying, TRADE] = 1
    found[:, first_laying:, LAYING] = 1
    found[:, first_laying:, TILES_LAID] = layings[..., 0]
    found[:, first_laying:, WILDS_LAID] = layings[..., 1]
    found[:, first_laying:, WORD_LENGTH] = np.count_nonzero(layings[..., 5:], axis=-1) / 4
    return found


def play(envs: Any, weights: Array, seed: int) -> tuple[Array, Array]:
    """One game in each. Gives, by step and game, the reward and the gradient of the choice."""
    random, games = np.random.default_rng(seed), np.arange(ENVS)
    seen, _ = envs.reset(seed=seed * ENVS)
    playing, rewards, gradients = np.ones(ENVS, bool), [], []
    while playing.any():
        described = features(seen)
        scores = np.where(seen["action_mask"], described @ weights, -1e9)
        actions = (scores + random.gumbel(size=scores.shape)).argmax(1)
        chances = np.exp(scores - scores.max(1, keepdims=True))
        usual = np.einsum("ga,gaf->gf", chances / chances.sum(1, keepdims=True), described)
        seen, reward, terminated, truncated, _ = envs.step(actions)
        rewards.append(reward * playing)
        gradients.append((described[games, actions] - usual) * playing[:, None])
        playing &= ~(terminated | truncated)
    return np.array(rewards), np.array(gradients)


def improved(weights: Array, rewards: Array, gradients: Array) -> Array:
    """Each choice is credited with what followed it, less what followed in the other games."""
    returns = rewards.copy()
    for step in reversed(range(len(returns) - 1)):
        returns[step] += DISCOUNT * returns[step + 1]
    direction = np.einsum("sg,sgf->f", returns - returns.mean(1, keepdims=True), gradients)
    return np.asarray(weights + RATE * direction / (np.linalg.norm(direction) + 1e-9))


def main(rounds: int) -> None:
    envs = gymnasium.make_vec("kumimoji/Solo-v0", ENVS)
    weights = at_random = np.zeros(FEATURES)
    for seed in range(1, rounds + 1):
        weights = improved(weights, *play(envs, weights, seed))
    for name, policy in ("random", at_random), ("trained", weights):
        ticks = -play(envs, policy, seed=0)[0].sum(0)  # on deals that it has not met
        print(f"{name}: {ticks.mean():.0f} ± {2 * ticks.std() / ENVS**0.5:.0f} ticks a game")
    envs.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=25, help="default: %(default)s")
    main(parser.parse_args().rounds)
