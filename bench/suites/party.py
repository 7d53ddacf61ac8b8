"""A move in a party or a race, against the same move in a game alone.

`place/N-seats` is `party.place` in a full game after every seat has had a turn, against the same
move on `party.game`. `race/N-seats` is `race.apply` of a `place` once every seat has a table,
against the same move on its view's `game`, made by `apply` or by `place`. These moves are short
enough for noise to move the ratio.
"""

import json
import statistics
from collections.abc import Iterator

import kumimoji as km
from bench.harness import LANGUAGES, Calls, Code, Row, Workload, duration, outcome

MOST_TIMES_SOLO = 2
SEATS = (2, 8)
SEEDS = range(1, 16)


def midway(seed: int, seats: int) -> km.Party:
    """Every seat has had a turn, so each has a table, and the mover has a tile to place."""
    deal = km.generate(seed, hand_size=11, length="full")
    party = km.Party(deal, [km.Computer("classic")] * seats)
    for _ in range(seats):
        party = party.computer_turn()
    if party.hand:
        return party
    square = next(iter(party.grid))
    return party.lift(square.row, square.col)


def placing(positions: list[km.Party] | list[km.Game]) -> Calls:
    """Places the first tile of the hand clear of the table's corner."""
    kind = type(positions[0]).__name__
    return Calls(
        [json.dumps(json.loads(position.to_json())) for position in positions],
        Code(
            f"value = km.{kind}.from_json(item); row, col = (n - 2 for n in value.grid.bounds[:2])",
            "value.place(0, row, col)",
        ),
        Code(
            f"""local value = km.{kind}.from_json(item)
            local row, col = value.grid.bounds.top - 2, value.grid.bounds.left - 2
            assert(value:place(1, row, col))""",
            "value:place(1, row, col)",
        ),
    )


def by_name(calls: Calls) -> Calls:
    """The same move through `apply`, which is the only way that a race has."""
    return Calls(
        calls.inputs,
        calls.python._replace(call="value.apply('place', 0, row, col)"),
        calls.lua._replace(call='value:apply("place", 1, row, col)'),
    )


def racing(seed: int, seats: int) -> km.Race:
    """Every seat has a table, and the first has a tile to place."""
    deal = km.generate(seed, hand_size=11, length="full")
    race = km.Race(deal, [km.Computer("expert")] * seats)
    while not all(player.grid for player in race.players):
        race = race.advance(1)
    return race.apply(0, "lift", *next(iter(race.players[0].grid)))


def placing_in_race(races: list[km.Race]) -> Calls:
    return Calls(
        [json.dumps(json.loads(race.to_json())) for race in races],
        Code(
            "value = km.Race.from_json(item)\n"
            "row, col = (n - 2 for n in value.players[0].grid.bounds[:2])",
            "value.apply(0, 'place', 0, row, col)",
        ),
        Code(
            """local value = km.Race.from_json(item)
            local bounds = value.players[1].grid.bounds
            local row, col = bounds.top - 2, bounds.left - 2
            assert(value:apply(1, "place", 1, row, col))""",
            'value:apply(1, "place", 1, row, col)',
        ),
    )


def workloads() -> Iterator[Workload]:
    for seats in SEATS:
        yield Workload(f"place/{seats}-seats", placing([midway(seed, seats) for seed in SEEDS]))


def beside_solo(name: str, alone: Calls, together: Calls, rounds: int) -> Iterator[Row]:
    for language in LANGUAGES:
        times = [(alone.median_ms(language), together.median_ms(language)) for _ in range(rounds)]
        factor, solo_ms, shared_ms = statistics.median_high(
            (shared / solo, solo, shared) for solo, shared in times
        )
        yield {
            "workload": name,
            "through": language,
            "solo": duration(solo_ms),
            "together": duration(shared_ms),
            "times solo": f"{factor:.2f}",
            "at most": str(MOST_TIMES_SOLO),
            "result": outcome(factor <= MOST_TIMES_SOLO),
        }


def rows(rounds: int) -> Iterator[Row]:
    for seats in SEATS:
        parties = [midway(seed, seats) for seed in SEEDS]
        alone = placing([party.game for party in parties])
        yield from beside_solo(f"place/{seats}-seats", alone, placing(parties), rounds)
    for seats in SEATS:
        races = [racing(seed, seats) for seed in SEEDS]
        alone = placing([race.seen_by(0).game for race in races])
        for name, solo in (("apply", by_name(alone)), ("place", alone)):
            workload = f"race/{seats}-seats, beside {name}"
            yield from beside_solo(workload, solo, placing_in_race(races), rounds)
