# Python's own part of the extension: see python/ext/study.c and episodes.c.
from collections.abc import Iterable
from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from ._core import Computer, Deal, Game, Race, SeatView, Settings

__all__ = ["Episodes", "play_out"]

@final
class Episodes:
    def __new__(
        cls,
        settings: Settings,
        opponents: Iterable[Computer],
        num_envs: int,
        max_layings: int,
        max_steps: int,
    ) -> Self: ...
    @property
    def positions(self) -> tuple[Game | Race, ...]: ...
    @property
    def shapes(self) -> dict[str, tuple[int, ...]]: ...
    def start(self, deal: Deal) -> None: ...
    def step(
        self,
        orders: NDArray[np.int64],
        observations: NDArray[np.int16],
        masks: NDArray[np.int8],
        outcomes: NDArray[np.int16],
    ) -> None: ...

def play_out(
    position: Game | SeatView, move: str, stand_in: Computer, seed: int, count: int
) -> tuple[float, ...]: ...
