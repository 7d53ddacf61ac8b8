"""Print a saved game, party or race.

A save made with your own word list needs the same word list options again.
"""

import argparse
import json

from ... import Game, Party, Race, Settings, saved_elapsed
from .. import definitions, lexicons, positions, settings
from ..inputs import BadInput, Inputs, blaming
from ..report import Report

EXAMPLES = ("kumimoji deal 44 --save > game.json", "kumimoji show game.json")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the save; - for standard input")
    settings.add_settings(parser, "a save has its own; any given here must agree with them")
    definitions.add_define(parser, "the words on the table")
    lexicons.add_lexicon(parser)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    lexicon = lexicons.named_lexicon(args, inputs)
    data = inputs.read(args.file)
    with blaming(args.file), lexicons.same_list_as(args.file):
        saved = class_of(data).from_json(data, lexicon=lexicon)
    check_settings(args, saved.settings)
    report = positions.report(saved, saved_elapsed(data) if isinstance(saved, Game) else 0)
    tables = [saved.grid] if isinstance(saved, Game) else [seat.grid for seat in saved.players]
    return definitions.with_grids(report, args, tables, saved.settings.diagonals)


def class_of(data: bytes) -> type[Game] | type[Party] | type[Race]:
    try:
        save = json.loads(data)
    except (ValueError, RecursionError):
        return Party if b'"players"' in data else Game  # either will say what is wrong, and where
    if not isinstance(save, dict):
        return Game
    if save.get("game") == "kumimoji-race":
        return Race
    return Party if "game" not in save and {"v", "players"} & set(save) else Game


def check_settings(args: argparse.Namespace, saved: Settings) -> None:
    for name, value in settings.given_settings(args).items():
        if getattr(saved, name) != value:
            raise BadInput(f"the save disagrees with --{name.replace('_', '-')}; leave it out")
