"""The options that choose a game: its settings and its seed; and a search's budget."""

import argparse
import random
import re
from typing import Any

from .. import Settings, daily_seed
from .._options import options_of
from .inputs import BadInput
from .report import counted

NAMES = ("hand_size", "level", "length", "double_set", "diagonals", "vocabulary")
ONLY_THESE = "only {} here; the rest are taken so that scripts can pass them"
ONLY_DIAGONALS = ONLY_THESE.format("--diagonals matters")


def add_settings(parser: argparse.ArgumentParser, remark: str | None = None) -> None:
    add = parser.add_argument_group("settings", remark).add_argument
    add(
        "--hand-size",
        type=whole_number,
        metavar="N",
        help="3, 7 or 11, or with --tiles any (default: 7)",
    )
    add("--level", choices=("easy", "medium", "hard"), help="easy has most wilds (default: medium)")
    add("--length", choices=("short", "medium", "full"), help="the bag's size (default: short)")
    add("--tiles", dest="bag_size", type=whole_number, metavar="N", help="in place of --length")
    add("--wilds", type=whole_number, metavar="N", help="in place of the level's number")
    add("--double-set", action="store_true", default=None, help="twice as many tiles")
    add("--diagonals", action="store_true", default=None, help="diagonal lines must be words too")
    add(
        "--vocabulary",
        choices=("all", "clean", "everyday", "basic"),
        help="the words to deal, offer and play; the whole list still judges",
    )


def given_settings(args: argparse.Namespace) -> dict[str, Any]:
    given = {name: getattr(args, name) for name in NAMES}
    given |= {"tiles": args.bag_size, "wilds": args.wilds}
    return {name: value for name, value in given.items() if value is not None}


def settings_to_deal(args: argparse.Namespace) -> dict[str, Any]:
    if args.hand_size not in (None, 3, 7, 11) and args.bag_size is None:
        raise BadInput(
            f"--hand-size must be 3, 7 or 11, not {args.hand_size}, unless --tiles is given too"
        )
    return given_settings(args)


def add_daily(group: "argparse._ActionsContainer") -> None:
    group.add_argument(
        "--daily",
        nargs="?",
        const="today",
        metavar="YYYY-MM-DD",
        help="the game of that day, or of today in UTC",
    )


def chosen_seed(args: argparse.Namespace) -> int | None:
    seed: int | None = args.seed
    if args.daily is None:
        return seed
    return daily_seed(None if args.daily == "today" else args.daily)


def add_seed(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "seed",
        nargs="?",
        type=whole_number,
        metavar="SEED",
        help="0 to 4294967295 (default: one at random)",
    )
    which.add_argument("--seed", dest="named_seed", type=whole_number, metavar="SEED")
    add_daily(which)


def seed_or_random(args: argparse.Namespace) -> int:
    """The seed that the arguments of `add_seed` choose."""
    seed = chosen_seed(args) if args.named_seed is None else args.named_seed
    return random.getrandbits(32) if seed is None else seed


def add_budget(parser: argparse.ArgumentParser, default: int) -> None:
    parser.add_argument(
        "--budget",
        type=whole_number,
        default=default,
        metavar="NODES",
        help="how long to search before giving up (default: %(default)s)",
    )


def whole_number(text: str) -> int:
    """An argument type, which takes 1,000 and 1_000 too."""
    digits = text.replace(",", "").replace("_", "")
    if not digits.isdecimal() or len(digits) > 15:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number of up to 15 digits')
    return int(digits)


def size(text: str) -> tuple[int, int]:
    """An argument type for two sides, where one number means a square."""
    if not (found := re.fullmatch(r"(\d{1,9})(?:\s*[xX×]\s*(\d{1,9}))?", text.strip())):
        raise argparse.ArgumentTypeError(f'cannot read "{text}"; write it like 15 or 20x10')
    return int(found[1]), int(found[2] or found[1])


def settings_data(settings: Settings) -> dict[str, object]:
    values = options_of(settings)
    del values["lexicon"]
    return {name: value for name, value in values.items() if value is not None} | {
        "lexicon": settings.lexicon.name,
        "fingerprint": settings.lexicon.fingerprint,
    }


def title(seed: int | None, settings: Settings) -> str:
    parts = [settings.lexicon.name, f"hand of {settings.hand_size}"]
    if seed is not None:
        parts += [f"level {settings.level}", counted(settings.tiles, "tile")]
    if settings.diagonals:
        parts.append("diagonals")
    if settings.vocabulary:
        parts.append(f"{settings.vocabulary} words")
    return f"{'Own bag' if seed is None else f'Seed {seed}'}: {', '.join(parts)}"
