"""Replay a record of any game through the rules, and print its moves and where they lead.

Exits with 1 if a move is refused, and names its line. A record made with your own word list needs
the same word list options again.
"""

import argparse
import json
from collections.abc import Iterator

from ... import FormatError, Game, Party, Race, Record, limits
from .. import lexicons, positions, settings
from ..inputs import BadInput, Inputs, blaming, name_of
from ..report import Report, counted
from ..terminal import Line

EXAMPLES = (
    "kumimoji deal 44 --hand-size 3 --save > game.txt",
    "echo lay now 0 0 across >> game.txt",
    "kumimoji replay game.txt",
    "kumimoji replay game.txt --check",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the record; - for standard input")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--check", action="store_true", help="only say whether it replays")
    which.add_argument("--at", type=settings.whole_number, metavar="N", help="stop after N moves")
    lexicons.add_lexicon(parser)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    lexicon = lexicons.named_lexicon(args, inputs)
    data = inputs.read(args.file, limit=limits["list_text"])
    with blaming(args.file), lexicons.same_list_as(args.file):
        try:
            record = Record.from_text(data, lexicon=lexicon)
        except FormatError as error:
            if error.code != "bad_record":
                raise
            message = f"{name_of(args.file)}: {error}"
            return Report(False, {"valid": False, "message": message}, [message])
    if args.check:
        closing = f"The record replays: {counted(len(record), 'move')}."
        return Report(True, {"valid": True, "count": len(record)}, [closing])
    return shown(record if args.at is None else cut(record, args.at))


def cut(record: Record, count: int) -> Record:
    if count > len(record):
        raise BadInput(f"--at is {count:,}, and the record has {counted(len(record), 'move')}")
    while len(record) > count:
        record = record.undo()
    return record


def position_report(record: Record) -> Report:
    position = record.position
    if isinstance(position, Game | Party | Race):
        return positions.report(position)
    return Report(True, json.loads(position.to_json()), position.to_text().splitlines())


def shown(record: Record) -> Report:
    start, position = record.start, position_report(record)
    moves = [
        ("" if move.tick is None else f"@{move.tick} ") + start.write_move(move)
        for move in record.moves
    ]

    def lines() -> Iterator[Line]:
        yield from (f"{number:>4}  {move}" for number, move in enumerate(moves, 1))
        yield from [""] * bool(moves)
        yield from position.lines

    data = {"valid": True, "count": len(moves), "moves": moves, "position": position.data}
    return Report(True, data, lines())
