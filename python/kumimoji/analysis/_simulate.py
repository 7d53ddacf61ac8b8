"""`simulate`: checks its arguments, and chooses where the games run."""

import operator
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias, Unpack, cast

from .. import Computer, Settings, limits
from ._match import Bot, Match
from ._progress import progress_bar
from ._results import Results
from ._runner import Runner

if TYPE_CHECKING:
    from .._core import _SettingsOptions

Entrant: TypeAlias = str | Computer | Bot
Entrants: TypeAlias = Entrant | Iterable[Entrant] | Mapping[str, Entrant]

MAX_SEED = 2**32 - 1


def simulate(
    players: Entrants,
    seeds: int | Iterable[int],
    *,
    rotate: bool = False,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
    **options: Unpack["_SettingsOptions"],
) -> Results:
    """Plays a game for each seed: alone for one player, and as a party for two to eight.

    A player is a strength, a Computer, or a bot: a callable that takes a party (or a game, alone)
    and returns it after its turn. A mapping gives the players names. `seeds` is an iterable, or a
    count from 0. `rotate` plays each seed once with each player first. The other options are those
    of `Settings`; with no `length`, the bag is the shortest that seats everyone.

    `workers` is a number of threads: by default one for each CPU, or with a bot only the calling
    thread. With an `executor`, which is left open, it is how many of its workers to keep busy. The
    rows depend on neither, so long as a bot's turn depends only on its position.

    `progress` shows or hides a bar; by default a long run has one if tqdm is installed. A game
    that a bot spoils goes into `failures`, and Ctrl-C returns the games played so far.
    """
    names, entrants = _read_players(players)
    settings = _read_settings(options, len(entrants))
    checked_seeds, count = _read_seeds(seeds)
    if options.get("tiles") is None:
        options["length"] = settings.length
    match = Match(entrants, dict(options), rotate)
    workers = _read_workers(workers, alone=match.has_bots and executor is None)
    with progress_bar(progress, None if count is None else count * match.rotations) as tick:
        runner = Runner(match, checked_seeds, count, tick)
        if executor is not None:
            runner.run_on(_read_executor(executor), workers)
        elif workers > 1:
            runner.run_on_threads(workers)
        else:
            runner.run_here()
    total = runner.total
    return Results(names, settings, total.rows, tuple(total.failures), total.interrupted)


def _read_players(players: Entrants) -> tuple[tuple[str, ...], list[Computer | Bot]]:
    given: Iterable[object] = [players]
    if isinstance(players, Mapping):
        given = players.values()
    elif isinstance(players, Iterable) and not isinstance(players, str):
        given = players
    entrants = [_read_player(player) for player in given]
    if not 1 <= len(entrants) <= limits["seats"]:
        raise ValueError(f"there must be 1 to {limits['seats']} players, not {len(entrants)}")
    if not isinstance(players, Mapping):
        return _default_names(entrants), entrants
    if not all(isinstance(name, str) for name in players):
        raise TypeError(f"the players' names must be strings, not {list(players)}")
    return tuple(players), entrants


def _read_player(player: object) -> Computer | Bot:
    if isinstance(player, str):
        return Computer(cast(Any, player))
    if isinstance(player, Computer) or callable(player):
        return player
    raise TypeError(f"a player must be a strength, a Computer or a callable, not {player!r}")


def _default_name(player: Computer | Bot) -> str:
    if isinstance(player, Computer):
        return player.strength
    function = getattr(player, "func", player)  # inside a functools.partial
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


def _default_names(players: Iterable[Computer | Bot]) -> tuple[str, ...]:
    """Players that would share a name are numbered by their place, from 1."""
    names = [_default_name(player) for player in players]
    uses = Counter(names)
    return tuple(f"{name} {at}" if uses[name] > 1 else name for at, name in enumerate(names, 1))


def _read_settings(options: "_SettingsOptions", seats: int) -> Settings:
    settings = Settings(**options)
    if seats == 1 or seats <= settings.max_seats:
        return settings
    if options.get("tiles") is not None:
        raise ValueError(
            f"{settings.tiles} tiles seat at most {settings.max_seats} with hands of "
            f"{settings.hand_size}, not {seats}"
        )
    if "length" in options:
        raise ValueError(
            f"a {settings.length} bag seats at most {settings.max_seats} with these settings, not "
            f"{seats}; choose a longer one, or leave the length out"
        )
    return settings.for_seats(seats)


def _read_seed(seed: SupportsIndex) -> int:
    if not hasattr(seed, "__index__"):
        raise TypeError(f"a seed must be an integer, not {seed!r}")
    if not 0 <= (number := operator.index(seed)) <= MAX_SEED:
        raise ValueError(f"a seed must be from 0 to {MAX_SEED}, not {number}")
    return number


def _read_seeds(seeds: int | Iterable[int]) -> tuple[Iterator[int], int | None]:
    """The seeds, and how many if that is known. Where it can, it refuses before any is played."""
    if not isinstance(seeds, Iterable):
        if not hasattr(seeds, "__index__"):
            raise TypeError(f"seeds must be a count or an iterable of integers, not {seeds!r}")
        if seeds < 0:
            raise ValueError(f"the count of seeds must be 0 or more, not {seeds}")
        seeds = range(seeds)
    if not isinstance(seeds, Collection):
        return map(_read_seed, seeds), None
    for seed in (*seeds[:1], *seeds[-1:]) if isinstance(seeds, range) else seeds:
        _read_seed(seed)
    return iter(seeds), len(seeds)


def _read_workers(workers: int | None, alone: bool) -> int:
    if workers is None:
        return 1 if alone else _usable_cpus()
    if not hasattr(workers, "__index__"):
        raise TypeError(f"workers must be an integer, not {workers!r}")
    if workers < 1:
        raise ValueError(f"workers must be 1 or more, not {workers}")
    return workers


def _usable_cpus() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _read_executor(executor: object) -> Executor:
    if not isinstance(executor, Executor):
        raise TypeError(
            f"executor must be a concurrent.futures.Executor, not a {type(executor).__name__}; "
            "for Dask, pass client.get_executor()"
        )
    return executor
