"""Checks a grid with the judge, so that no count rests on a search's own word."""

from collections import Counter
from collections.abc import Iterable

import kumimoji as km


def tally(tiles: Iterable[str]) -> Counter[str]:
    """Counts every wild as a blank, whatever letter it was given."""
    return Counter("*" if tile.startswith("[") else tile for tile in tiles)


def verify(grid: km.Grid, tiles: Iterable[str], *, diagonals: bool = False) -> None:
    """Stops the run unless the grid is one sound crossword of exactly these tiles."""
    if not km.judge(grid, diagonals=diagonals).sound or tally(grid.values()) != tally(tiles):
        raise SystemExit(f"not a crossword of its tiles: {grid!r}")
