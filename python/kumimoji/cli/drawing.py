"""Tiles, grids and verdicts, for people and as JSON.

Remarks begin with #, so that a printed grid or rack can be read back in.
"""

import unicodedata
from collections.abc import Iterator, Sequence

from .. import Grid, Lexicon, Verdict, view
from .report import counted
from .terminal import CYAN, DIM, MAGENTA, PLAIN, RED, YELLOW, Line, Span

TILES_IN_A_LINE = 36
MISSPELT, APART, BOTH = Span("!", RED), Span("^", YELLOW), Span("+", MAGENTA)
UNMARKED = Span(" ")


def capital(tile: str, lexicon: Lexicon) -> str:
    """As it is printed on the tile, which reads back as the same one."""
    if tile == "*":
        return tile
    shown = view.face(tile, lexicon=lexicon).capital
    return f"[{shown}]" if tile.startswith("[") else shown


def tile_text(tiles: Sequence[str], lexicon: Lexicon) -> str:
    return " ".join(capital(tile, lexicon) for tile in tiles)


def tile_lines(tiles: Sequence[str], lexicon: Lexicon) -> Iterator[Line]:
    for start in range(0, len(tiles), TILES_IN_A_LINE):
        yield tile_text(tiles[start : start + TILES_IN_A_LINE], lexicon)


def face(tile: str | None, lexicon: Lexicon, wide: bool) -> Span:
    if tile is None:
        return Span("・" if wide else ".", DIM)
    if tile == "*":
        return Span("＊" if wide else "*", CYAN)
    return Span(tile[1:-1], CYAN) if tile.startswith("[") else Span(capital(tile, lexicon), PLAIN)


def marks_of(verdict: Verdict) -> dict[tuple[int, int], Span]:
    marks: dict[tuple[int, int], Span] = dict.fromkeys(verdict.misspelt, MISSPELT)
    for square in verdict.apart:
        marks[square] = BOTH if square in marks else APART
    return marks


def grid_lines(grid: Grid, marks: dict[tuple[int, int], Span] | None = None) -> Iterator[Line]:
    """The rows, each tile followed by its mark, and then what the wilds stand for."""
    if (bounds := grid.bounds) is None:
        return
    lexicon = grid.lexicon
    wide = unicodedata.east_asian_width(lexicon.alphabet[-1][0]) in ("W", "F")
    longest = max(len(tile.strip("[]")) for tile in grid.values())
    for row in range(bounds.top, bounds.bottom + 1):
        line = []
        for col in range(bounds.left, bounds.right + 1):
            shown = face(grid.at(row, col), lexicon, wide)
            mark = (marks or {}).get((row, col), UNMARKED)
            padding = " " * (longest - len(shown.text))
            line += [Span(shown.text, mark.colour or shown.colour), mark]
            line += [Span(padding)] if padding else []
        yield line
    if wilds := [tile[1:-1] for _, _, tile in grid.cells() if tile.startswith("[")]:
        yield f"# Wilds stand for: {' '.join(wilds)}"


def marked_lines(verdict: Verdict) -> Iterator[Line]:
    """The grid with its faults marked, and a key to the marks."""
    marks = marks_of(verdict)
    yield from grid_lines(verdict.grid, marks)
    if verdict.not_words:
        yield key(MISSPELT, f"not in the word list: {', '.join(verdict.not_words)}")
    if verdict.apart:
        yield key(APART, f"not joined to the rest: {counted(len(verdict.apart), 'tile')}")
    if BOTH in marks.values():
        yield key(BOTH, "both")
    if verdict.undecided:
        yield "# The search for the blanks' letters gave up; give some of them letters, as in [e]."


def key(mark: Span, meaning: str) -> Line:
    return [Span("# "), mark, Span(f" {meaning}")]


def grid_data(grid: Grid | None) -> dict[str, object] | None:
    if grid is None:
        return None
    cells = [cell._asdict() for cell in grid.cells()]
    return {"code": grid.encode(), "rows": grid.to_text().splitlines(), "cells": cells}


def verdict_data(verdict: Verdict) -> dict[str, object]:
    return {
        "sound": verdict.sound,
        "not_words": verdict.not_words,
        "misspelt": [square._asdict() for square in verdict.misspelt],
        "apart": [square._asdict() for square in verdict.apart],
        "undecided": verdict.undecided,
        "resolved": grid_data(verdict.resolved),
    }
