"""Who wins two-seat races of short games, at equal pace. Each deal is played from both seats.

The seeds are 1 to 1,000, or 1 to 2,000 from one seat where the seats are alike. The example is
examples/race_bot.py, and the late drawer is that bot drawing only on every fourth tick. The judge
checks each winner's table.
"""

import runpy
from collections.abc import Callable, Iterator, Sequence

import kumimoji as km
from bench.harness import BENCH, Row
from bench.suites.strength import row
from bench.verify import verify
from kumimoji.analysis import fair, simulate

SEEDS = range(1, 1001)
DELAY_TICKS = 4
EXAMPLE = runpy.run_path(str(BENCH.parent / "examples/race_bot.py"))
EASY, CLASSIC, EXPERT = km.Computer("easy"), km.Computer("classic"), km.Computer("expert")

Bot = Callable[[km.SeatView], km.Move | None]
Racer = km.Computer | Bot


@fair
def late_drawer(view: km.SeatView) -> km.Move | None:
    """The example bot, but it draws only on every fourth tick."""
    move: km.Move | None = EXAMPLE["play"](view)
    return None if move and move.name == "draw" and (view.ticks or 0) % DELAY_TICKS else move


def wins(racers: Sequence[Racer], seeds: range, rotate: bool = False) -> list[int]:
    """Each racer's. The judge checks every winner's table."""
    results = simulate(racers, seeds, race=True, rotate=rotate, record=True, progress=False)
    if results.failures:
        raise SystemExit(str(results))
    for race in (record.position for record in results.records):
        for table in (race.players[seat].grid for seat in race.winners):
            verify(table, [*table.values()])
    return [standing.wins.count for standing in results.summary()]


def duel(racer: Racer, rival: Racer) -> int:
    return wins([racer, rival], SEEDS, rotate=True)[0]


def share_row(name: str, count: int, races: int, least: float, most: float = 1) -> Row:
    target = f"{least:.0%} to {most:.0%}"
    return row(name, count, races, target, met=least <= count / races <= most)


def rows(rounds: int) -> Iterator[Row]:
    """Counts do not vary from run to run, so there is one round."""
    twice_as_many = range(1, 2 * len(SEEDS) + 1)
    races, (finished,) = len(twice_as_many), wins([EASY], twice_as_many)
    yield share_row("easy finishes alone", finished, races, 0.95)
    yield share_row("expert beats easy", duel(EXPERT, EASY), races, 0.75)
    yield row("expert beats classic", duel(EXPERT, CLASSIC), races)
    yield share_row("expert beats the example", duel(EXPERT, EXAMPLE["play"]), races, 0.6)
    seats = wins([EXPERT, EXPERT], twice_as_many)
    for seat in (0, 1):
        yield share_row(f"two experts: seat {seat} wins", seats[seat], races, 0.45, 0.55)
    late = duel(late_drawer, EXAMPLE["play"])
    yield share_row("a late drawer beats its twin", late, races, 0, 0.35)
