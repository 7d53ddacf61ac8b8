"""Finding the words in a hand, and placing a tile beside a table of 50.

`wordsInHand` takes 100 hands from the shuffled English set.
"""

from collections.abc import Iterator

from bench.harness import Calls, Code, Row, Workload, compare
from bench.inputs import deals, hand, position


def finding_words(size: int) -> Calls:
    return Calls(
        [hand(size, seed) for seed in range(1, 101)],
        Code(f"game = km.Deal(item, hand_size={size}).start()", "game.words_in_hand()"),
        Code(f"local game = km.Deal(item, {{hand_size = {size}}}):start()", "game:words_in_hand()"),
    )


def placing() -> Calls:
    return Calls(
        [position(deal, hand(7, seed)) for seed, deal in enumerate(deals(50), 1)],
        Code(
            "bag, progress = item.split(); game = km.Deal(bag).start(progress)",
            "game.place(0, -2, -2)",
        ),
        Code(
            """local bag, progress = item:match("(%S+) (%S+)")
            local game = km.Deal(bag):start(progress)
            assert(game:place(1, -2, -2))""",
            "game:place(1, -2, -2)",
        ),
    )


def targets() -> Iterator[tuple[Workload, int]]:
    for size in (7, 11):
        yield Workload(f"wordsInHand/{size}", finding_words(size)), 100
    yield Workload("placeFromHand/50", placing()), 10


def workloads() -> Iterator[Workload]:
    return (workload for workload, _ in targets())


def rows(rounds: int) -> Iterator[Row]:
    for workload, target in targets():
        yield from compare(workload.name, target, workload.calls.median_ms, rounds)
