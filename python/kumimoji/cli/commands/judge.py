"""Say whether a grid is sound: joined in one piece, and every line of tiles a word.

Exits with 1 if it is not. A misspelt tile is marked !, a tile apart ^, and one that is both +.
"""

import argparse

from ... import judge
from .. import definitions, drawing, grids, lexicons, settings
from ..inputs import Inputs
from ..report import Report

EXAMPLES = (
    r"printf 'CAT\n..O\n..W\n' > grid.txt",
    "kumimoji judge grid.txt",
    "kumimoji judge --code cat/2o/2w",
)


def configure(parser: argparse.ArgumentParser) -> None:
    grids.add_grid(parser)
    settings.add_settings(parser, settings.ONLY_DIAGONALS)
    lexicons.add_lexicon(parser)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    grid = grids.chosen_grid(args, inputs, lexicons.chosen_lexicon(args, inputs))
    verdict = judge(grid, diagonals=bool(args.diagonals))
    words = definitions.words_of(grid, verdict.diagonals)
    if verdict.sound:
        lines = [*drawing.grid_lines(verdict.resolved or grid), f"# Sound: {', '.join(words)}"]
    else:
        reason = ": a crossword needs at least two tiles" if len(grid) < 2 else ""
        lines = [*drawing.marked_lines(verdict), f"# Not sound{reason}."]
    data = drawing.verdict_data(verdict) | {"runs": words, "grid": drawing.grid_data(grid)}
    return Report(verdict.sound, data, lines)
