"""What the `advice` actions of the two puzzles share."""

import argparse
import re
from collections.abc import Callable, Iterator
from typing import Any, Literal, Protocol, TypeVar

from .. import Move, nonogram, tsunagi
from .inputs import blaming, encoding_of
from .report import Report

Advice = nonogram.Advice | tsunagi.Advice
AnyGame = TypeVar("AnyGame", bound="Advised")


class Advised(Protocol):
    @property
    def solved(self) -> bool: ...
    def advice(self, *, locale: Literal["en", "ja"]) -> Advice | None: ...
    def apply(self: AnyGame, name: Move, *args: Any) -> AnyGame: ...


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="follow the advice to the end")
    parser.add_argument("--locale", choices=("en", "ja"), default="en", help="default: en")


def saved_games(load: Callable[[bytes], AnyGame], data: bytes, path: str) -> list[AnyGame]:
    """The game in a save, or none if the file is a puzzle.

    No puzzle's format has the key "game", so even a damaged save gets the save reader's complaint.
    """
    if not re.search(r'"game"\s*:', data.decode(encoding_of(data), "replace")):
        return []
    with blaming(path):
        return [load(data)]


def report(game: Advised, args: argparse.Namespace) -> Report:
    given: list[Advice] = []
    while (args.all or not given) and (advice := game.advice(locale=args.locale)):
        given.append(advice)
        for move in advice.moves if args.all else ():
            game = game.apply(move)
    is_stuck = not game.solved and (args.all or not given)
    data = {"advice": [advice_data(advice) for advice in given], "solved": game.solved}
    return Report(not is_stuck, data, advice_lines(given, game.solved, is_stuck))


def advice_data(advice: Advice) -> dict[str, object]:
    return {name: value for name, value in advice._asdict().items() if name != "moves"}


def advice_lines(given: list[Advice], is_solved: bool, is_stuck: bool) -> Iterator[str]:
    for advice in given:
        yield advice.sentence
        yield "    " + " ".join(f"({row + 1}, {col + 1})" for row, col in advice.cells)
    if is_solved:
        yield "Solved."
    elif is_stuck:
        yield "No advice: the game is over, or no answer can be found."
