"""Published puzzles, which are not ours to ship. Each row needs its files to be named.

TOURNAMENT, SURVEY and ICONS name folders, and JANKO and LEVELS name files.

`tournament` and `survey` solve each nonogram, uniqueness included; one that both builds solve
within 1 ms is not compared. `icons` is `from_picture(repair="givens")` on icons as `from-image`
fits them into 20 by 20, such as the 48-pixel `legacy` and `status` icons of GNOME's Adwaita.
`janko` solves by the flow rules, and by Numberlink's where that is impossible. `levels/20-to-30`
solves the original's three large levels.
"""

import os
import statistics
from collections.abc import Iterator
from pathlib import Path

from bench import release
from bench.harness import Calls, Row, duration, figure_row, timed_ms
from bench.suites import nonogram_solve
from bench.suites import tsunagi as levels_suite
from kumimoji import nonogram, tsunagi
from kumimoji.cli import images

ICON_SIDE = 20
SECOND_MS = 1000


def files(variable: str, *patterns: str) -> list[Path]:
    if not (folder := os.environ.get(variable)):
        return []
    found = sorted(path for pattern in patterns for path in Path(folder).glob(pattern))
    if not found:
        raise SystemExit(f"{variable} must name a folder that holds {' or '.join(patterns)}")
    return found


def nonograms(variable: str, pattern: str) -> list[nonogram.Puzzle]:
    paths = files(variable, pattern)
    return [puzzle for path in paths for puzzle in nonogram.Puzzle.all_from_file(path)]


def solving(puzzles: list[nonogram.Puzzle]) -> Calls:
    """The harness repeats the last input to warm up, so a trivial one goes there."""
    ids = [puzzle.to_text("pattern").strip() for puzzle in puzzles]
    python, lua = nonogram_solve.CALLS.values()
    return Calls([*ids, "1x1:1/1"], python, lua, repeat=False)


def settled_row(name: str, puzzles: list[nonogram.Puzzle], may_miss: int) -> Row:
    settled, wanted = sum(map(nonogram_solve.settles, puzzles)), len(puzzles) - may_miss
    return figure_row(name, "settled", f"{settled} of {len(puzzles)}", wanted, settled >= wanted)


def release_row(name: str, calls: Calls, target: int, rounds: int) -> Iterator[Row]:
    rows = release.compare(name, calls.mean_ms, rounds, target=target, languages=["Python"])
    for row in rows:
        value = f"{row['times faster']} ({row['time']} for {row['release']})"
        yield figure_row(name, "times the release's speed", value, target, row["result"] == "met")


def least_ms(calls: Calls, rounds: int) -> list[float]:
    return list(map(min, zip(*(calls.times_ms("Python") for _ in range(rounds)), strict=True)))


def survey_rows(puzzles: list[nonogram.Puzzle], rounds: int) -> Iterator[Row]:
    """A puzzle that the release solves within a millisecond is too quick to compare."""
    yield settled_row("survey", puzzles, may_miss=2)
    if release.is_built():
        with release.probing():
            theirs = least_ms(solving(puzzles), rounds)
        pairs = zip(least_ms(solving(puzzles), rounds), theirs, strict=True)
        worst = max((new / old for new, old in pairs if max(new, old) >= 1), default=0)
        yield figure_row("survey", "worst time over the release's", f"{worst:.2f}", 2, worst <= 2)


def icon_rows(paths: list[Path]) -> Iterator[Row]:
    box, times, shares = (ICON_SIDE, ICON_SIDE), [], []
    for path in paths:
        picture = images.dark_cells(images.opened(path.read_bytes(), str(path)), box, None)
        ms, puzzle = timed_ms(nonogram.Puzzle.from_picture, picture, repair="givens")
        givens = sum(cell != "?" for cell in "".join(puzzle.givens or ()))
        times.append(ms)
        shares.append(givens / (puzzle.width * puzzle.height))
    name, share = f"icons/{len(paths)}", statistics.mean(shares)
    yield figure_row(name, "slowest", duration(max(times)), "10 ms", max(times) < 10)
    yield figure_row(name, "mean givens", f"{share:.2%}", "2%", share < 0.02)


def janko_rows(boards: list[tsunagi.Board]) -> Iterator[Row]:
    """A board that must leave cells empty is settled under Numberlink's rules."""

    def solve(board: tsunagi.Board) -> tsunagi.Solution:
        found = board.solve(rules="flow")
        return board.solve(rules="numberlink") if found.status == "impossible" else found

    results = [timed_ms(solve, board) for board in boards]
    total, count = sum(ms for ms, _ in results), len(boards)
    answered = sum(found.answer is not None for _, found in results)
    settled = sum(found.status != "unknown" and ms <= SECOND_MS for ms, found in results)
    is_quick = answered == count and total <= SECOND_MS
    yield figure_row("janko", f"{answered} of {count} answered", duration(total), "1 s", is_quick)
    yield figure_row("janko", "settled", f"{settled} of {count}", count - 10, settled >= count - 10)


def rows(rounds: int) -> Iterator[Row]:
    if puzzles := nonograms("TOURNAMENT", "*.txt"):
        yield settled_row("tournament", puzzles, may_miss=0)
        yield from release_row("tournament", solving(puzzles), 4, rounds=1)
    if puzzles := nonograms("SURVEY", "*.non"):
        yield from survey_rows(puzzles, rounds)
    if paths := files("ICONS", "*.png"):
        yield from icon_rows(paths)
    if path := os.environ.get("JANKO"):
        yield from janko_rows(list(tsunagi.Board.all_from_file(path)))
    if large := [level for level in levels_suite.read_levels() if level.size >= 20]:
        codes = [f"{level.size} {level.layout}" for level in large]
        calls = Calls(codes, levels_suite.PYTHON, levels_suite.LUA, repeat=False)
        yield from release_row("levels/20-to-30", calls, 2, rounds)
