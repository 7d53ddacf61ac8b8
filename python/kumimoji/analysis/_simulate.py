"""`simulate`: checks its arguments, and chooses where the games run."""

import os
import threading
from collections import Counter
from collections.abc import Iterable, Mapping
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack, cast

from .. import Computer, Deal, Settings, limits
from .._workers import read_workers, usable_cpus
from ._bots import Bot, is_fair, name_of_bot, wrapped_as_fair
from ._journal import Journal, study_of
from ._ledger import Ledger
from ._match import Match
from ._progress import progress_bar
from ._results import Results
from ._runner import Runner
from ._seeds import Seeds
from ._threads import DaemonPool

if TYPE_CHECKING:
    from .._core import _SettingsOptions

Entrant: TypeAlias = str | Computer | Bot
Entrants: TypeAlias = Entrant | Iterable[Entrant] | Mapping[str, Entrant]


def simulate(
    players: Entrants,
    seeds: int | Iterable[int | Deal],
    *,
    rotate: bool = False,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
    race: bool = False,
    record: bool = False,
    journal: str | os.PathLike[str] | None = None,
    time_limit: float | None = None,
    **options: Unpack["_SettingsOptions"],
) -> Results:
    """Plays a game for each seed: a `race`, or else alone for one player and a party for more.

    A player is a strength, a Computer, a `fair` bot, or a callable that takes a party (or a game,
    alone) and returns it after its turn. A mapping gives the players names. `seeds` is an iterable
    of seeds and Deals, or a count from 0. `rotate` plays each once with each player first. Other
    options are those of `Settings`; with no `length`, the bag is the shortest that seats everyone.

    `workers` is a number of threads: by default one for each CPU, or with a bot only the calling
    thread. With an `executor`, which is left open, it is how many of its workers to keep busy. The
    rows depend on neither, so long as a bot's move depends only on what it is shown.

    `record` keeps each game's Record. `journal` is a file that games are added to as they end, and
    that the same call resumes from. `time_limit` is the seconds that one game may take. `progress`
    shows or hides a bar; by default a long run has one if tqdm is installed.

    Whatever stops the run, the games that ended are returned. The others are among the results'
    `failures` or `unplayed`.
    """
    names, entrants = _read_players(players)
    _check_bots(names, entrants, race)
    settings = _read_settings(options, len(entrants))
    ledger = Ledger(Seeds(seeds), len(entrants) if rotate else 1, settings.lexicon)
    listed = ledger.seeds.listed
    first = listed[0] if listed else None
    shown = first.settings if isinstance(first, Deal) else settings
    if options.get("tiles") is None:
        options["length"] = settings.length
    limit = _read_time_limit(time_limit)
    match = Match(entrants, dict(options), ledger.rotations, bool(race), bool(record), limit)
    workers = _choose_workers(workers, executor, any(map(callable, entrants)))
    with ExitStack() as stack:
        if journal is not None:
            stack.enter_context(closing(Journal(journal, study_of(names, match, settings), ledger)))
        games = None if listed is None else len(listed) * ledger.rotations
        tick = stack.enter_context(progress_bar(progress, games, ledger.done))
        ledger.listeners.append(lambda *_: tick(1))
        cause = _run(Runner(match, ledger), ledger, executor, workers)
    return Results._of(names, shown, ledger, cause)


def _run(runner: Runner, ledger: Ledger, executor: Executor | None, workers: int) -> str | None:
    """Gives what cut the run short. With no game to lose, a mistake in the call is raised."""
    if executor is not None:
        runner.run_on(executor, workers)
    elif workers > 1:
        pool = DaemonPool(workers)
        runner.run_on(pool, workers)
        pool.shutdown(wait=runner.error is None)
    else:
        runner.run_here()
    error = runner.error
    if not ledger.done and isinstance(error, Exception) and not isinstance(error, BrokenExecutor):
        raise error
    return runner.cause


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
    if isinstance(player, Computer):
        return player
    if callable(player):
        return wrapped_as_fair(player) if is_fair(player) else player
    raise TypeError(f"a player must be a strength, a Computer or a callable, not {player!r}")


def _check_bots(names: Iterable[str], players: list[Computer | Bot], race: bool) -> None:
    for name, player in zip(names, players, strict=True):
        if race and callable(player) and not is_fair(player):
            raise TypeError(
                f"a race has no turns, so its bots map a SeatView to a Move; pass fair({name})"
            )
        if not race and len(players) == 1 and is_fair(player):
            raise ValueError("a game alone has no SeatView; for a fair bot alone, pass race=True")


def _default_names(players: Iterable[Computer | Bot]) -> tuple[str, ...]:
    """Players that would share a name are numbered by their place, from 1."""
    names = [name_of_bot(each) if callable(each) else each.strength for each in players]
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


def _read_time_limit(seconds: float | None) -> float | None:
    if seconds is None:
        return None
    if not hasattr(seconds, "__float__"):
        raise TypeError(f"time_limit must be a number of seconds, not {seconds!r}")
    if not seconds > 0:
        raise ValueError(f"time_limit must be more than 0 seconds, not {seconds}")
    return min(float(seconds), threading.TIMEOUT_MAX)


def _choose_workers(workers: int | None, executor: object, has_bots: bool) -> int:
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            f"executor must be a concurrent.futures.Executor, not a {type(executor).__name__}; "
            "for Dask, pass client.get_executor()"
        )
    if workers is None and executor is not None:
        return _workers_of(executor)
    return 1 if workers is None and has_bots else read_workers(workers)


def _workers_of(executor: Any) -> int:
    """Executor has no way to ask, so this knows where the usual ones keep the number."""
    if hasattr(getattr(executor, "_client", None), "nthreads"):
        with suppress(Exception):  # a client that has closed is reported when it is given work
            return max(usable_cpus(), sum(executor._client.nthreads().values()))
    return getattr(executor, "_max_workers", None) or usable_cpus()
