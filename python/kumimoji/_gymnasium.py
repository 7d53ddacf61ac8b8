"""A game alone and a race as Gymnasium environments, one at a time or in batches."""

import operator
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, Unpack, cast

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle, seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._core import Computer, Game, Race, Settings
from ._episodes import ONLY_OBSERVE, EpisodeBatch, Observation
from ._workers import read_count, read_workers, usable_cpus

if TYPE_CHECKING:
    from ._core import _SettingsOptions

Opponents = str | Computer | Iterable[str | Computer]
Info = dict[str, Any]

MAX_LAYINGS, MAX_STEPS = 16, 1000
# With fewer, handing a share to a thread takes longer than stepping it.
LEAST_FOR_A_THREAD = 16
METADATA = {"render_modes": ["ansi"], "render_fps": 4}


def _computers(opponents: Opponents) -> list[Computer]:
    given = [opponents] if isinstance(opponents, str | Computer) else opponents
    return [each if isinstance(each, Computer) else Computer(cast(Any, each)) for each in given]


def _settings(options: "_SettingsOptions", rivals: int, render_mode: str | None) -> Settings:
    if render_mode not in (None, "ansi"):
        raise ValueError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
    return Settings(**options).for_seats(rivals + 1) if rivals else Settings(**options)


def _deal_order(random: np.random.Generator) -> int:
    return ~int(random.integers(2**32))


def _shown(position: Game | Race) -> str:
    return (position.seen_by(0) if isinstance(position, Race) else position).to_text()


def _refuse_unknown(options: dict[str, Any] | None, known: str) -> Any:
    if unknown := set(options or ()) - {known}:
        raise ValueError(f"the only option of this reset() is {known!r}, not {unknown.pop()!r}")
    return (options or {}).get(known)


class TilesEnv(gymnasium.Env[Observation, np.int64], EzPickle):
    """A race against the opponents, or with none a game alone. See docs/environments.md."""

    metadata = METADATA

    def __init__(
        self,
        opponents: Opponents = (),
        *,
        max_layings: int = MAX_LAYINGS,
        max_steps: int = MAX_STEPS,
        render_mode: str | None = None,
        **options: Unpack["_SettingsOptions"],
    ) -> None:
        rivals = _computers(opponents)
        sizes = {"max_layings": max_layings, "max_steps": max_steps}
        EzPickle.__init__(self, rivals, render_mode=render_mode, **sizes, **options)
        self.settings, self.render_mode = _settings(options, len(rivals), render_mode), render_mode
        self._batch = EpisodeBatch(self.settings, rivals, 1, **sizes)
        self.first_laying = self._batch.first_laying
        self.observation_space = cast(Any, self._batch.new_space())
        self.action_space = spaces.Discrete(self._batch.actions)
        self._mask = np.zeros(self._batch.actions, np.bool_)

    @property
    def position(self) -> Game | Race:
        """The whole position, secrets included."""
        return self._batch.positions[0]

    def action_masks(self) -> NDArray[np.bool_]:
        return self._mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deals the next bag of the seed's series, or takes `options["deal"]`."""
        super().reset(seed=seed)
        if (deal := _refuse_unknown(options, "deal")) is not None:
            self._batch.shares[0].start(deal)
        seen, *_, info = self._obey(_deal_order(self.np_random) if deal is None else ONLY_OBSERVE)
        return seen, info

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask forbids wastes a tick."""
        if not 0 <= (number := operator.index(action)) < self._batch.actions:
            raise ValueError(f"an action is from 0 to {self._batch.actions - 1}, not {number}")
        return self._obey(number)

    def _obey(self, order: int) -> tuple[Observation, float, bool, bool, Info]:
        batch, rewards, terminations, truncations = self._batch.step(np.array([order], np.int64))
        seen = {name: part[0] for name, part in batch.items()}
        self._mask = seen["action_mask"].astype(np.bool_)
        info = {"action_mask": seen["action_mask"].copy()}
        return seen, float(rewards[0]), bool(terminations[0]), bool(truncations[0]), info

    def render(self) -> Any:
        return _shown(self.position) if self.render_mode else None


class TilesVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """As many TilesEnv in a SyncVectorEnv, step for step, but stepped inside the core."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        opponents: Opponents = (),
        *,
        max_layings: int = MAX_LAYINGS,
        max_steps: int = MAX_STEPS,
        max_episode_steps: int | None = None,
        workers: int | None = None,
        render_mode: str | None = None,
        **options: Unpack["_SettingsOptions"],
    ) -> None:
        rivals, count = _computers(opponents), read_count("num_envs", num_envs)
        usual = max(1, min(usable_cpus(), count // LEAST_FOR_A_THREAD))
        workers = usual if workers is None else min(read_workers(workers), count)
        self.settings, self.render_mode = _settings(options, len(rivals), render_mode), render_mode
        steps = min(max_steps, max_episode_steps or max_steps)
        self._batch = EpisodeBatch(self.settings, rivals, count, max_layings, steps, workers)
        self.num_envs, self.first_laying = count, self._batch.first_laying
        self.single_observation_space = self._batch.new_space()
        self.single_action_space = spaces.Discrete(self._batch.actions)
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._randoms = [seeding.np_random()[0] for _ in range(count)]
        self._ended = np.zeros(count, np.bool_)
        self._masks = np.zeros((count, self._batch.actions), np.bool_)

    @property
    def positions(self) -> tuple[Game | Race, ...]:
        """The whole positions, secrets included."""
        return self._batch.positions

    def action_masks(self) -> NDArray[np.bool_]:
        return self._masks

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """One seed counts up through the batch. `options["reset_mask"]` picks those to reset."""
        picked = _refuse_unknown(options, "reset_mask")
        picked = np.ones(self.num_envs, np.bool_) if picked is None else np.asarray(picked, bool)
        seeds = self._seeds(seed)
        if picked.shape != (self.num_envs,) or len(seeds) != self.num_envs:
            raise ValueError(f"the seeds and the reset_mask must each have {self.num_envs} items")
        for at in map(int, np.flatnonzero(picked)):
            if seeds[at] is not None:
                self._randoms[at] = seeding.np_random(seeds[at])[0]
        seen, *_, info = self._obey(np.full(self.num_envs, ONLY_OBSERVE, np.int64), picked)
        return seen, info

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        return list(seed) if isinstance(seed, Iterable) else range(seed, seed + self.num_envs)

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """An episode that has just ended is dealt afresh, and its action is not used."""
        given, most = np.asarray(actions), self._batch.actions - 1
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(
                f"the actions must be {self.num_envs} integers, not {given.dtype} {given.shape}"
            )
        if (wrong := np.flatnonzero(((given < 0) | (given > most)) & ~self._ended)).size:
            at = wrong[0]
            raise ValueError(f"an action is from 0 to {most}, and number {at} is {given[at]}")
        return self._obey(given.astype(np.int64), self._ended)

    def _obey(
        self, orders: NDArray[np.int64], dealing: NDArray[np.bool_]
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        for at in np.flatnonzero(dealing):
            orders[at] = _deal_order(self._randoms[at])
        seen, rewards, terminations, truncations = self._batch.step(orders)
        self._ended = terminations | truncations
        self._masks = seen["action_mask"].astype(np.bool_)
        everyone = np.ones(self.num_envs, np.bool_)
        info = {"action_mask": seen["action_mask"].copy(), "_action_mask": everyone}
        return seen, rewards, terminations, truncations, info

    def render(self) -> Any:
        return tuple(map(_shown, self.positions)) if self.render_mode else None

    def close_extras(self, **options: Any) -> None:
        self._batch.close()


def register() -> None:
    for name, options in ("Solo", {}), ("Race", {"opponents": ("easy",)}):
        if (full_name := f"kumimoji/{name}-v0") not in gymnasium.registry:
            gymnasium.register(
                full_name,
                entry_point="kumimoji.env:TilesEnv",
                vector_entry_point="kumimoji.env:TilesVectorEnv",
                kwargs=options,
            )
