"""Judging a grid, and checking an answer handed in as a grid code.

`judge/TILES` is `judge(grid).sound` on the solutions of deals, and `-blank` makes their 4 or 12
wilds blank. `check/TILES` is `deal.check` on the solutions' grid codes.
"""

from collections.abc import Iterator

from bench.harness import Calls, Code, Row, Workload, compare
from bench.inputs import deals, solution


def judging(tiles: int, *, blank: bool) -> Calls:
    return Calls(
        [solution(deal, blank=blank) for deal in deals(tiles)],
        Code("grid = km.Grid.decode(item); assert km.judge(grid).sound", "km.judge(grid).sound"),
        Code(
            "local grid = km.Grid.decode(item); assert(km.judge(grid).sound)",
            "km.judge(grid).sound",
        ),
    )


def checking(tiles: int) -> Calls:
    return Calls(
        [f"{''.join(deal.bag)} {deal.settings.length} {solution(deal)}" for deal in deals(tiles)],
        Code(
            "bag, length, code = item.split(); deal = km.Deal(bag, hand_size=11, length=length)",
            "deal.check(code)",
        ),
        Code(
            """local bag, length, code = item:match("(%S+) (%S+) (%S+)")
            local deal = km.Deal(bag, {hand_size = 11, length = length})
            assert(deal:check(code))""",
            "deal:check(code)",
        ),
    )


def targets() -> Iterator[tuple[Workload, int]]:
    for tiles in (50, 144):
        yield Workload(f"judge/{tiles}", judging(tiles, blank=False)), 50
        yield Workload(f"judge/{tiles}-blank", judging(tiles, blank=True)), 200
        yield Workload(f"check/{tiles}", checking(tiles)), 25


def workloads() -> Iterator[Workload]:
    return (workload for workload, _ in targets())


def rows(rounds: int) -> Iterator[Row]:
    for workload, target in targets():
        yield from compare(workload.name, target, workload.calls.median_ms, rounds)
