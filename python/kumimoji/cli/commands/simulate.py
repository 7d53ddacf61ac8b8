"""Play many games between computers or bots, and say who wins.

One player plays alone, and two to eight play a party, or with --race a race. Ctrl-C and SIGTERM
report the games played so far, and with --journal the same command goes on from there.
"""

import argparse
import contextlib
import importlib.util
import os
import signal
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import lexicons, settings
from ..inputs import BadInput, Inputs
from ..report import Report

if TYPE_CHECKING:
    from ...analysis import Results

EXAMPLES = (
    "kumimoji simulate classic easy --games 100 --rotate",
    "kumimoji simulate expert --games 20 --level hard --csv games.csv",
    "kumimoji simulate expert easy --race --games 20 --journal races.jsonl",
)
STRENGTHS = ("easy", "classic", "expert")


def configure(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, settings.whole_number
    add(
        "players",
        nargs="+",
        metavar="PLAYER",
        help="easy, classic, expert, or a bot to import and run: FILE.py:NAME or MODULE:NAME",
    )
    add("--games", type=number, default=1000, metavar="N", help="seeds to play (default: 1000)")
    add("--seed", type=number, default=0, help="the first seed (default: 0)")
    add("--rotate", action="store_true", help="play each seed once with each player first")
    add("--race", action="store_true", help="play races, in which a bot must be a fair one")
    add(
        "--journal",
        metavar="FILE",
        help="add each game to this file as it ends, and resume from it",
    )
    add("--time-limit", type=float, metavar="SECONDS", help="fail a game that takes longer")
    add("--workers", type=number, metavar="N", help="threads (default: each CPU, or 1 with a bot)")
    add("--confidence", type=float, default=0.95, help="of the intervals (default: 0.95)")
    add("--csv", metavar="FILE", help="write a row for each game; - prints them, and no summary")
    add(
        "--progress",
        action=argparse.BooleanOptionalAction,
        help="show a progress bar (default: for a long run on a terminal, if tqdm is installed)",
    )
    settings.add_settings(parser)
    lexicons.add_lexicon(parser)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    check_output(args)
    # What a bot prints must not get into the JSON or the CSV.
    with contextlib.redirect_stdout(sys.stderr), stopping_on_sigterm():
        results = play(args, inputs)
    lines = results.to_text(args.confidence).splitlines()
    if args.csv == "-":
        lines = results.to_csv().splitlines()
        if results.failures:
            inputs.notes.append(f"games that failed, and have no row: {len(results.failures):,}")
        if results.interrupted:
            inputs.notes.append(f"interrupted by {results.cause}")
    elif args.csv is not None:
        results.to_csv(args.csv)
    return Report(not results.failures, data(results, args.confidence), lines, results.interrupted)


@contextlib.contextmanager
def stopping_on_sigterm() -> Iterator[None]:
    """As on Ctrl-C. Only the main thread may set a handler, and only it would hear one."""
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, previous)
        yield


def check_output(args: argparse.Namespace) -> None:
    """Refuses now what would otherwise fail only after a long run."""
    if not 0 < args.confidence < 1:
        raise BadInput(f"--confidence must be between 0 and 1, such as 0.95, not {args.confidence}")
    if args.csv == "-" and args.json:
        raise BadInput("--csv - and --json would both print; give --csv a file")
    if args.csv not in (None, "-"):
        path = Path(args.csv)
        if args.journal is not None and path.resolve() == Path(args.journal).resolve():
            raise BadInput("--csv would overwrite the --journal; give them a file each")
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise BadInput(f"cannot write {args.csv}; --csv needs a file in a writable folder")


def play(args: argparse.Namespace, inputs: Inputs) -> "Results":
    from ...analysis import simulate  # here, so that the other commands start without it

    players = [player if player in STRENGTHS else load_bot(player) for player in args.players]
    lexicon = lexicons.chosen_lexicon(args, inputs)
    try:
        return simulate(
            players,
            range(args.seed, args.seed + args.games),
            rotate=args.rotate,
            workers=args.workers,
            progress=args.progress,
            race=args.race,
            journal=args.journal,
            time_limit=args.time_limit,
            lexicon=lexicon,
            **settings.settings_to_deal(args),
        )
    except (TypeError, ValueError, ImportError) as error:
        raise BadInput(str(error)) from error
    except OSError as error:
        raise BadInput(f"cannot use the journal {args.journal}: {error.strerror}") from error


def load_bot(text: str) -> Any:
    source, _, name = text.rpartition(":")
    if not source or not name:
        raise BadInput(
            f'"{text}" is not a player; give {", ".join(STRENGTHS)}, FILE.py:NAME or MODULE:NAME'
        )
    try:
        bot = load_names(source).get(name)
    except Exception as error:
        raise BadInput(f"cannot load {source}: {type(error).__name__}: {error}") from error
    if not callable(bot):
        raise BadInput(f'{source} has no function "{name}"')
    return bot


def load_names(source: str) -> dict[str, Any]:
    """As when Python runs it, a bot can import the modules beside it."""
    is_file = source.endswith(".py")
    folder = str(Path(source).resolve().parent if is_file else Path.cwd())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    if not is_file:
        return vars(importlib.import_module(source))
    # Named by its path, so that it cannot displace a module, nor another bot's file of that name.
    spec = importlib.util.spec_from_file_location(str(Path(source).resolve())[:-3], source)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return vars(module)


def data(results: "Results", confidence: float) -> dict[str, object]:
    is_duel = len(results.players) == 2
    return {
        "settings": settings.settings_data(results.settings),
        "games": len(results),
        "confidence": confidence,
        "summary": [
            {
                "player": standing.player,
                "wins": standing.wins._asdict(),
                "shared": standing.shared._asdict(),
                "losses": standing.losses._asdict(),
            }
            for standing in results.summary(confidence)
        ],
        "difference": results.compare(confidence=confidence)._asdict() if is_duel else None,
        "failures": [failure._asdict() for failure in results.failures],
        "interrupted": results.interrupted,
        "cause": results.cause,
        "unplayed": results.unplayed_count,
    }
