"""Lay all of some tiles as one crossword.

Exits with 1, and prints the fullest crossword found, if not every tile was laid.
"""

import argparse
import re
from collections.abc import Iterator

from ... import Lexicon, SolveResult, solve
from .. import definitions, drawing, grids, lexicons, settings
from ..inputs import STANDARD_INPUT, BadInput, Inputs, fields
from ..report import Report, counted
from ..terminal import Line

EXAMPLES = (
    'kumimoji solve "quartz e?"',
    "kumimoji deal 44 | kumimoji solve -",
    "kumimoji solve crosswordtiles --include cross,word --within 8x8",
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "tiles",
        nargs="*",
        metavar="TILES",
        help="letters, with ? or * for a wild (in quotes, for the shell); - for standard input",
    )
    add("--file", help="read the tiles from this file")
    table = parser.add_mutually_exclusive_group().add_argument
    table("--keep", metavar="FILE", help="a grid that stays as it is, for the tiles to be added to")
    table("--near", metavar="FILE", help="like --keep, but its tiles may move if they must")
    add("--seed", type=settings.whole_number, default=0, help="another seed gives another answer")
    add(
        "--include",
        action="append",
        default=[],
        metavar="WORDS",
        help="words that must appear whole, with commas between; may be given again",
    )
    add("--within", type=settings.size, metavar="ROWSxCOLS", help="a box that the grid must fit")
    add("--prefer", choices=("common", "compact"), help="familiar words, or a small box")
    settings.add_budget(parser, 1_000_000)
    settings.add_settings(parser, settings.ONLY_THESE.format("--diagonals and --vocabulary matter"))
    definitions.add_define(parser, "the crossword's words")
    lexicons.add_lexicon(parser)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    tiles = chosen_tiles(args, inputs)
    lexicon = lexicons.chosen_lexicon(args, inputs)
    keep, near = (
        None if path is None else grids.read_grid(path, inputs, lexicon)
        for path in (args.keep, args.near)
    )
    result = solve(
        tiles,
        lexicon=lexicon,
        diagonals=bool(args.diagonals),
        keep=keep,
        budget=args.budget,
        vocabulary=args.vocabulary,
        near=near,
        seed=args.seed,
        include=re.findall(r"[^\s,，、]+", " ".join(args.include)),
        within=args.within,
        prefer=args.prefer,
    )
    data = result._asdict() | {"grid": drawing.grid_data(result.grid), "moved": result.moved}
    report = Report(
        result.status == "solved",
        data,
        lines(result, lexicon, is_narrowed=bool(args.include or args.within)),
    )
    return definitions.with_grids(report, args, [result.grid], bool(args.diagonals))


def chosen_tiles(args: argparse.Namespace, inputs: Inputs) -> str:
    if args.file is not None and args.tiles:
        raise BadInput("give the tiles or --file, not both")
    path = STANDARD_INPUT if args.tiles == [STANDARD_INPUT] else args.file
    tiles = " ".join(args.tiles if path is None else fields(inputs.text(path)))
    if not tiles.strip(" ,"):
        raise BadInput('there are no tiles to lay; try: kumimoji solve "quartz e?"')
    return tiles


def lines(result: SolveResult, lexicon: Lexicon, *, is_narrowed: bool) -> Iterator[Line]:
    yield from drawing.grid_lines(result.grid)
    if result.moved:
        yield f"# Moved: {counted(result.moved, 'tile')}"
    if result.unused:
        yield f"# Left over: {drawing.tile_text(result.unused, lexicon)}"
    if result.status == "impossible":
        yield f"# No crossword uses every tile{' as asked' if is_narrowed else ''}."
    if result.status == "unknown":
        yield "# The search gave up. A larger --budget may find a way to use every tile."
