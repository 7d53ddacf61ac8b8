"""Environments for reinforcement learning.

Importing this registers `kumimoji/Solo-v0` and `kumimoji/Race-v0` with Gymnasium: see
docs/environments.md. `env` is a party for PettingZoo: see docs/pettingzoo.md.
"""

# ruff: noqa: E402 (the extra is checked before what it brings is imported)

import operator
from random import Random
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, Unpack, cast

from ._extras import require

require("pettingzoo", "env")

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ._actions import DRAW, END_TURN, FIRST_TRADE, REARRANGE, RESIGN, Choices, choices
from ._core import Deal, Party, Settings, generate, judge, limits
from ._gymnasium import TilesEnv, TilesVectorEnv, register
from ._observations import Array, Layout

if TYPE_CHECKING:
    from ._core import _SettingsOptions
from ._options import options_of

__all__ = [
    "DRAW",
    "END_TURN",
    "FIRST_TRADE",
    "REARRANGE",
    "RESIGN",
    "WAIT",
    "TilesEnv",
    "TilesVectorEnv",
    "env",
    "raw_env",
]

WAIT = END_TURN  # a race has no turn to end
register()

_NO_CHOICES = Choices({}, ())


class raw_env(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """The environment without wrappers. `party` is the whole position, secrets included."""

    metadata = {  # noqa: RUF012 (PettingZoo's convention)
        "name": "kumimoji_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        seats: int = 2,
        *,
        max_layings: int = 64,
        max_turns: int = 500,
        render_mode: str | None = None,
        **options: Unpack["_SettingsOptions"],
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        for name, value in ("max_layings", max_layings), ("max_turns", max_turns):
            if operator.index(value) < 1:
                raise ValueError(f"{name} must be at least 1, not {value}")
        self.settings = Settings(**options).for_seats(seats)
        self.render_mode, self.max_layings, self.max_turns = render_mode, max_layings, max_turns
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self._layout = Layout(self.settings.lexicon, seats, max_layings)
        self._random = Random()
        self.first_laying = FIRST_TRADE + len(self._layout.kinds)
        self._actions = self.first_laying + max_layings
        # Each agent has its own spaces, so that each can be seeded.
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self._actions) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}

    if TYPE_CHECKING:  # what PettingZoo's own members give here

        @property
        def unwrapped(self) -> Self: ...

        def last(
            self, observe: bool = True
        ) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]: ...

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the next bag of the seed's series, or takes `options["deal"]` or `["party"]`."""
        if seed is not None:
            self._random.seed(operator.index(seed))
        party = self._party(options or {})
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._enter(party)

    def step(self, action: SupportsIndex | None) -> None:
        """Makes one move for the selected agent. A masked action raises, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move = None if action is None else self._choices.moves.get(operator.index(action))
        if move is None:
            legal = sorted(self._choices.moves)
            raise ValueError(f"action {action} is not legal for {agent}; the mask allows {legal}")
        self._enter(self.party.apply(*move))
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        moves, layings = self._choices if seat == self.party.turn else _NO_CHOICES
        mask = np.zeros(self._actions, np.int8)
        mask[list(moves)] = 1
        return {"observation": self._layout.encode(self.party, seat, layings), "action_mask": mask}

    def split(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation's flat array."""
        return self._layout.split(observation)

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.party.to_text())
        return self.party.to_text() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _new_space(self) -> spaces.Dict:
        most = limits["line"]
        return spaces.Dict(
            observation=spaces.Box(-most, most, (self._layout.size,), np.int16),
            action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
        )

    def _party(self, options: dict[str, Any]) -> Party:
        if (party := options.get("party")) is None:
            return Party(self._deal(options.get("deal")), self.possible_agents)
        if not isinstance(party, Party):
            raise TypeError(f"options['party'] must be a Party, not {type(party).__name__}")
        seats, diagonals = len(self.possible_agents), party.settings.diagonals
        tables = [player.grid for player in party.players if player.grid]
        needs = {
            "come without options['deal']": options.get("deal") is None,
            "have the environment's lexicon": party.lexicon == self.settings.lexicon,
            f"have the environment's {seats} seats": len(party.players) == seats,
            "not be over": not party.over,
            f"have had fewer turns than max_turns, {self.max_turns}": party.turns < self.max_turns,
            "have only sound tables": all(judge(it, diagonals=diagonals).sound for it in tables),
        }
        if unmet := [need for need, is_met in needs.items() if not is_met]:
            raise ValueError(f"options['party'] must {unmet[0]}")
        return party

    def _deal(self, given: object) -> Deal:
        if given is None:
            return generate(self._random.getrandbits(32), **options_of(self.settings))
        if not isinstance(given, Deal):
            raise TypeError(f"options['deal'] must be a Deal, not {type(given).__name__}")
        if given.lexicon != self.settings.lexicon:
            raise ValueError("options['deal'] must have the environment's lexicon")
        return given

    def _enter(self, party: Party) -> None:
        self.party = party
        self.agent_selection = self.possible_agents[party.turn]
        self._choices = _NO_CHOICES
        if party.over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, _rewards(party), strict=True))
        elif party.turns >= self.max_turns:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._choices = choices(party, self._layout.kinds, self.max_layings)


def _rewards(party: Party) -> list[float]:
    """The winners share 1 and the others share -1; a win for everyone is worth nothing."""
    seats, winners = len(party.players), party.winners
    if len(winners) in (0, seats):
        return [0.0] * seats
    win, loss = 1 / len(winners), -1 / (seats - len(winners))
    return [win if seat in winners else loss for seat in range(seats)]


def env(seats: int = 2, **options: Any) -> raw_env:
    """A `raw_env` with the same arguments, wrapped to refuse calls made before `reset`."""
    # The wrapper hands on every public attribute, so it is used just as what it wraps.
    return cast(raw_env, OrderEnforcingWrapper(raw_env(seats, **options)))
