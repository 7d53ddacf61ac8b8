"""Grids as arguments: a file of grid text or of a grid code, or a code itself."""

import argparse
import re

from .. import FormatError, Grid, Lexicon
from .inputs import BadInput, Inputs, blaming, decoded, uncommented


def add_grid(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "grid",
        nargs="?",
        metavar="FILE",
        help="the grid, a row on each line, with . for an empty square; - for standard input",
    )
    parser.add_argument("--code", help="the grid as a code, such as cat/2o/2w, in place of FILE")


def chosen_grid(args: argparse.Namespace, inputs: Inputs, lexicon: Lexicon) -> Grid:
    if (args.grid is None) == (args.code is None):
        raise BadInput("give one grid: a file, - for standard input, or --code CODE")
    if args.code is not None:
        return Grid.decode(args.code, lexicon=lexicon)
    return read_grid(args.grid, inputs, lexicon, "to give a grid code itself, use --code")


def read_grid(path: str, inputs: Inputs, lexicon: Lexicon, missing: str = "") -> Grid:
    data = inputs.read(path, missing=missing)
    with blaming(path):
        try:
            return Grid.from_text(data, lexicon=lexicon)
        except FormatError:
            # Grid text has none of these characters, so nothing can be read both ways.
            code = uncommented(decoded(data, path)).strip()
            if len(code.split()) > 1 or not re.search("[/~0-9]", code):
                raise
            return Grid.decode(code, lexicon=lexicon)
