"""Grids as NumPy arrays."""

from typing import TYPE_CHECKING

from ._core import Grid
from ._extras import require

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def grid_to_numpy(grid: Grid) -> "NDArray[np.str_]":
    """The tiles within the grid's bounds, with "" for an empty square."""
    numpy = require("numpy", "analysis")
    top, left, bottom, right = grid.bounds or (0, 0, -1, -1)
    # At least wide enough for a wild with a letter, such as "[a]".
    widest = max([3, *map(len, grid.values())])
    shape = bottom - top + 1, right - left + 1
    array: NDArray[np.str_] = numpy.zeros(shape, dtype=f"U{widest}")
    for row, col, tile in grid.cells():
        array[row - top, col - left] = tile
    return array
