"""Who wins two-seat races of short games, at equal pace. Each deal is played from both seats."""

import runpy
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import kumimoji as km
from bench.harness import BENCH, Row
from bench.suites.strength import row
from bench.verify import verify

SEEDS = range(1, 1001)
DELAY_TICKS = 4
EXAMPLE = runpy.run_path(str(BENCH.parent / "examples/race_bot.py"))
EASY, CLASSIC, EXPERT = km.Computer("easy"), km.Computer("classic"), km.Computer("expert")

Bot = Callable[[km.SeatView], km.Move | None]
Racer = km.Computer | Bot


def late_drawer(view: km.SeatView) -> km.Move | None:
    """The example bot, but it draws only on every fourth tick."""
    move: km.Move | None = EXAMPLE["play"](view)
    return None if move and move.name == "draw" and (view.ticks or 0) % DELAY_TICKS else move


def winner(deal: km.Deal, racers: Sequence[Racer]) -> int | None:
    race = km.Race(deal, [racer if isinstance(racer, km.Computer) else "" for racer in racers])
    bots = {seat: racer for seat, racer in enumerate(racers) if callable(racer)}
    race = EXAMPLE["referee"](race, bots) if bots else race.autoplay()
    for seat in race.winners:
        table = race.players[seat].grid
        verify(table, [*table.values()])
        return int(seat)
    return None


def wins(deals: Sequence[km.Deal], racer: Racer, rival: Racer) -> int:
    return sum(
        (winner(deal, [racer, rival]) == 0) + (winner(deal, [rival, racer]) == 1) for deal in deals
    )


def share_row(name: str, count: int, races: int, least: float, most: float = 1) -> Row:
    target = f"{least:.0%} to {most:.0%}"
    return row(name, count, races, target, met=least <= count / races <= most)


def rows(rounds: int) -> Iterator[Row]:
    """Counts do not vary from run to run, so there is one round."""
    twice_as_many = [km.generate(seed) for seed in range(1, 2 * len(SEEDS) + 1)]
    deals, races = twice_as_many[: len(SEEDS)], len(twice_as_many)
    finished = sum(winner(deal, [EASY]) == 0 for deal in twice_as_many)
    yield share_row("easy finishes alone", finished, races, 0.95)
    yield share_row("expert beats easy", wins(deals, EXPERT, EASY), races, 0.75)
    yield row("expert beats classic", wins(deals, EXPERT, CLASSIC), races)
    yield share_row("expert beats the example", wins(deals, EXPERT, EXAMPLE["play"]), races, 0.6)
    seats = Counter(winner(deal, [EXPERT, EXPERT]) for deal in twice_as_many)
    for seat in (0, 1):
        yield share_row(f"two experts: seat {seat} wins", seats[seat], races, 0.45, 0.55)
    late = wins(deals, late_drawer, EXAMPLE["play"])
    yield share_row("a late drawer beats its twin", late, races, 0, 0.35)
