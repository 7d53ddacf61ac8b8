"""Find the moves of a record that cost most, each with a better one.

Every choice is played out by computers on guessed bags, which takes some seconds for a short game.
A record made with your own word list needs the same word list options again.
"""

import argparse
from typing import TYPE_CHECKING

from ... import Record, limits
from .. import lexicons, settings
from ..inputs import BadInput, Inputs, blaming
from ..report import Report

if TYPE_CHECKING:
    from ...analysis import Remark

EXAMPLES = (
    "kumimoji deal 44 --hand-size 3 --save > game.txt",
    "echo lay now 0 0 across >> game.txt",
    "echo lift_all >> game.txt",
    "kumimoji review game.txt",
)


def configure(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, settings.whole_number
    add("file", metavar="FILE", help="the record of a game, party or race; - for standard input")
    add("--seat", type=number, metavar="N", help="only this seat's moves, counting from 0")
    add("--samples", type=number, default=64, metavar="N", help="guessed bags (default: 64)")
    add("--pace", type=number, default=1, help="a person's ticks a tile in a race (default: 1)")
    add("--limit", type=number, default=5, metavar="N", help="mistakes to show (default: 5)")
    add("--seed", type=number, default=0, help="of the guesses (default: 0)")
    add("--workers", type=number, metavar="N", help="threads (default: each CPU)")
    lexicons.add_lexicon(parser)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    from ...analysis import review  # here, so that the other commands start without it

    lexicon = lexicons.named_lexicon(args, inputs)
    text = inputs.read(args.file, limit=limits["list_text"])
    with blaming(args.file), lexicons.same_list_as(args.file):
        record = Record.from_text(text, lexicon=lexicon)
    options = {name: getattr(args, name) for name in ("seat", "samples", "pace", "seed", "workers")}
    try:
        found = review(record, **options)
    except (TypeError, ValueError) as error:
        raise BadInput(str(error)) from error
    data = {
        "measure": found.measure,
        "remarks": [remark_data(record, remark) for remark in found],
        "mistakes": [remark.number for remark in found.mistakes],
    }
    return Report(True, data, found.to_text(args.limit).splitlines())


def remark_data(record: Record, remark: "Remark") -> dict[str, object]:
    write = record.start.write_move
    better = remark.better and write(remark.better)
    return remark._asdict() | {"move": write(remark.move), "better": better}
