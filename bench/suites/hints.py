"""How much of a player's table the expert's hints move, how long they take, and joining islands.

It follows `game.hint()` through the short games of seeds 1 to 1,000, with no vocabulary and with
everyday words. A laying is a hint that puts tiles down. Each time is the least of its rounds, and
every last table is checked. `lifted word` is `solve(keep=)` on those seeds' solutions, of 40 or 144
tiles, with one word lifted whole.
"""

from collections.abc import Iterator
from statistics import median
from typing import Any, Literal, NamedTuple

import kumimoji as km
from bench.harness import Row, duration, outcome
from bench.timing import cpu_time_us
from bench.verify import verify

SEEDS = range(1, 1001)
FEW_TILES, MOST_DRASTIC = 4, 0.005
MOST_MEDIAN_MS, FRAME_MS = 0.1, 1000 / 60


class Followed(NamedTuple):
    kind: str
    moved: int
    ms: float


def follow_hints(deal: km.Deal, rounds: int) -> Iterator[Followed]:
    """A time is the least of its rounds, so that a busy spell is not taken for a slow hint."""
    game = deal.start()
    while hint := game.hint():
        ms = min(cpu_time_us(km.Game.hint, game) for _ in range(rounds)) / 1000
        yield Followed(hint.kind, hint.moved, ms)
        game = hint.game
    verify(game.grid, deal.bag)


def row(name: str, figure: str, target: str = "", *, met: bool = True) -> Row:
    result = outcome(met) if target else ""
    return {"workload": name, "figure": figure, "target": target, "result": result}


def hint_rows(name: str, most_moved: int, rounds: int, **options: Any) -> Iterator[Row]:
    deals = (km.generate(seed, **options) for seed in SEEDS)
    hints = [hint for deal in deals for hint in follow_hints(deal, rounds)]
    laying = [hint for hint in hints if hint.kind in ("laid", "rearranged")]
    moved = sum(hint.moved for hint in hints) / len(SEEDS)
    yield row(f"{name}/moved in a game", f"{moved:.1f}", f"{most_moved}", met=moved <= most_moved)
    drastic = sum(hint.moved > FEW_TILES for hint in laying) / len(laying)
    title = f"{name}/layings that move over {FEW_TILES}"
    yield row(title, f"{drastic:.2%}", f"{MOST_DRASTIC:.1%}", met=drastic < MOST_DRASTIC)
    usual, slowest = median(hint.ms for hint in hints), max(hint.ms for hint in hints)
    target = duration(MOST_MEDIAN_MS)
    yield row(f"{name}/median hint", duration(usual), target, met=usual < MOST_MEDIAN_MS)
    yield row(f"{name}/median laying", duration(median(hint.ms for hint in laying)))
    yield row(f"{name}/slowest hint", duration(slowest), duration(FRAME_MS), met=slowest < FRAME_MS)


def goes_back(deal: km.Deal, choice: int) -> bool:
    """Whether the solver finishes the deal's solution once one of its words is lifted whole."""
    grid = deal.solution
    runs = grid.runs()
    run = runs[choice % len(runs)]
    down = run.direction == "down"
    lifted = {(run.row + at * down, run.col + at * (not down)) for at in range(len(run.tiles))}
    keep = km.Grid([cell for cell in grid.cells() if cell[:2] not in lifted])
    result = km.solve(run.tiles, keep=keep)
    if result.status == "solved":
        verify(result.grid, deal.bag)
    return result.status == "solved"


def lifted_row(length: Literal["short", "full"]) -> Row:
    solved = sum(goes_back(km.generate(seed, length=length), seed) for seed in SEEDS)
    figure = f"{solved:,} of {len(SEEDS):,}"
    return row(f"lifted word/{length}", figure, "all", met=solved == len(SEEDS))


def rows(rounds: int) -> Iterator[Row]:
    yield from hint_rows("short", 8, rounds)
    yield from hint_rows("everyday", 12, rounds, vocabulary="everyday")
    yield lifted_row("short")
    yield lifted_row("full")
