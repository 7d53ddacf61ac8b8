"""Episodes in the core, as NumPy arrays. A large batch is shared among threads."""

from collections import deque
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import accumulate, pairwise
from math import prod
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._actions import FIRST_TRADE
from ._core import Computer, Game, Race, Settings, limits
from ._study import Episodes

Observation = dict[str, NDArray[Any]]

# An order is an action, the complement of a seed to deal from, or this.
ONLY_OBSERVE = np.iinfo(np.int64).min
TERMINATED, TRUNCATED = 1, 2
# A step that deals or rearranges takes many times longer, so threads take small shares as they go.
SHARES_FOR_A_THREAD = 6


class Stepped(NamedTuple):
    observations: Observation
    rewards: NDArray[np.float64]
    terminations: NDArray[np.bool_]
    truncations: NDArray[np.bool_]


class EpisodeBatch:
    def __init__(
        self,
        settings: Settings,
        opponents: Iterable[Computer],
        count: int,
        max_layings: int,
        max_steps: int,
        workers: int = 1,
    ) -> None:
        shares = min(count, workers * SHARES_FOR_A_THREAD) if workers > 1 else 1
        edges = [count * share // shares for share in range(shares + 1)]
        self._helpers = workers - 1
        self._slices = [slice(*ends) for ends in pairwise(edges)]
        self.shares = [
            Episodes(settings, opponents, part.stop - part.start, max_layings, max_steps)
            for part in self._slices
        ]
        self._pool = ThreadPoolExecutor(workers - 1, "kumimoji") if workers > 1 else None
        self._shapes = self.shares[0].shapes
        self._edges = [0, *accumulate(map(prod, self._shapes.values()))]
        self.first_laying = FIRST_TRADE + self._shapes["hand"][0]
        self.actions = self.first_laying + max_layings

    @property
    def positions(self) -> tuple[Game | Race, ...]:
        return tuple(position for share in self.shares for position in share.positions)

    def new_space(self) -> spaces.Dict:
        highs = dict.fromkeys(self._shapes, limits["line"]) | {"status": np.iinfo(np.int16).max}
        lows = {"table": -limits["line"], "layings": -limits["line"]}
        parts: dict[str, spaces.Space[Any]] = {
            name: spaces.Box(lows.get(name, 0), highs[name], shape, np.int16)
            for name, shape in self._shapes.items()
        }
        return spaces.Dict(parts | {"action_mask": spaces.Box(0, 1, (self.actions,), np.int8)})

    def step(self, orders: NDArray[np.int64]) -> Stepped:
        """The arrays are new each time, so the caller may keep them."""
        count = len(orders)
        numbers = np.empty((count, self._edges[-1]), np.int16)
        masks, outcomes = np.empty((count, self.actions), np.int8), np.empty((count, 2), np.int16)
        self._step_shares(orders, numbers, masks, outcomes)
        observations: Observation = {
            name: numbers[:, start:end].reshape(count, *shape)
            for (name, shape), (start, end) in zip(
                self._shapes.items(), pairwise(self._edges), strict=True
            )
        }
        observations["action_mask"] = masks
        rewards, ends = outcomes.T
        return Stepped(observations, rewards.astype(float), ends == TERMINATED, ends == TRUNCATED)

    def _step_shares(self, *arrays: NDArray[Any]) -> None:
        if self._pool is None:
            self.shares[0].step(*arrays)
            return
        waiting = deque(
            (share, [array[part] for array in arrays])
            for share, part in zip(self.shares, self._slices, strict=True)
        )

        def step_waiting() -> None:
            with suppress(IndexError):
                while True:
                    share, parts = waiting.popleft()
                    share.step(*parts)

        others = [self._pool.submit(step_waiting) for _ in range(self._helpers)]
        try:
            step_waiting()
        finally:
            wait(others)
        for other in others:
            other.result()

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown()
