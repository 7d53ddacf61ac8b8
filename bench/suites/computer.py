"""The classic computer: choosing one laying, and playing a whole party.

`bestLaying` is `hint("classic")` for 100 hands: of 11 on an empty table, or of 7 beside a table of
50. The hint also lays the word, which the original's time leaves out. `game` makes a `Party` and
calls `computer_turn` until it is over, once for each of 10 or 30 deals; dealing is not timed.
"""

from collections.abc import Iterator
from itertools import cycle

from bench.harness import ORIGINAL, Calls, Code, Row, Workload, compare
from bench.inputs import deals, hand, position

TARGET = 150
SEEDS = range(1, 101)
PARTIES = [(2, "short", 7), (4, "short", 7), (4, "full", 11)]

PYTHON_PLAY = """
def play(deal, seats):
    party = km.Party(deal, seats)
    while not party.over:
        party = party.computer_turn()
"""
LUA_PLAY = """
local function play(deal, seats)
   local party = km.Party(deal, seats)
   while not party.over do party = party:computer_turn() end
end
"""


def opening() -> Calls:
    return Calls(
        [hand(11, seed) for seed in SEEDS],
        Code("game = km.Deal(item, hand_size=11).start()", 'game.hint("classic")'),
        Code("local game = km.Deal(item, {hand_size = 11}):start()", 'game:hint("classic")'),
    )


def crossing() -> Calls:
    return Calls(
        [position(deal, hand(7, seed)) for seed, deal in zip(SEEDS, cycle(deals(50)))],
        Code(
            "bag, progress = item.split(); game = km.Deal(bag).start(progress)",
            'game.hint("classic")',
        ),
        Code(
            """local bag, progress = item:match("(%S+) (%S+)")
            local game = km.Deal(bag):start(progress)""",
            'game:hint("classic")',
        ),
    )


def playing(games: int, seats: int, length: str, size: int) -> Calls:
    computers = ", ".join(['km.Computer("classic")'] * seats)
    python = f"deal, seats = km.generate(int(item), hand_size={size}, length='{length}')"
    lua = f"local deal = km.generate(tonumber(item), {{hand_size = {size}, length = '{length}'}})"
    return Calls(
        range(1, games + 1),
        Code(f"{PYTHON_PLAY}{python}, [{computers}]", "play(deal, seats)"),
        Code(f"{LUA_PLAY}{lua}; local seats = {{{computers}}}", "play(deal, seats)"),
        repeat=False,
    )


def workloads() -> Iterator[Workload]:
    yield Workload("bestLaying/empty-11", opening())
    yield Workload("bestLaying/table50-7", crossing())
    for seats, length, size in PARTIES:
        name = f"game/{seats}-computers-{length}-{size}"
        yield Workload(name, playing(ORIGINAL[name]["n"], seats, length, size))


def rows(rounds: int) -> Iterator[Row]:
    for workload in workloads():
        yield from compare(workload.name, TARGET, workload.calls.median_ms, rounds)
