"""A record's cost for each move, as it grows.

A tile is placed and lifted in turn, through Python. A row has the least time over the rounds, and
the memory held, for each move.
"""

import tracemalloc
from collections.abc import Callable, Iterator
from typing import TypeVar

import kumimoji as km
from bench.harness import Row, duration, timed_ms

LENGTHS = (1_000, 10_000, 100_000, 1_000_000)
Result = TypeVar("Result")


def grown(moves: int) -> km.Record:
    record = km.Record(km.generate(1).start())
    for _ in range(moves // 2):
        record = record.apply("place", 0, 0, 0).apply("lift", 0, 0)
    return record


def timed(work: Callable[[], Result], rounds: int) -> tuple[Result, float]:
    """Its result, and its least time in ms."""
    least, result = min((timed_ms(work) for _ in range(rounds)), key=lambda found: found[0])
    return result, least


def bytes_held(moves: int) -> int:
    tracemalloc.start()
    record = grown(moves)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held // len(record)


def length_row(moves: int, rounds: int) -> Row:
    record, adding = timed(lambda: grown(moves), rounds)
    text, writing = timed(record.to_text, rounds)
    _, reading = timed(lambda: km.Record.from_text(text), rounds)
    return {
        "workload": f"{moves:,} moves",
        "apply": duration(adding / moves),
        "to_text": duration(writing / moves),
        "from_text": duration(reading / moves),
        "bytes a move": str(bytes_held(moves)),
    }


def rows(rounds: int) -> Iterator[Row]:
    return (length_row(moves, rounds) for moves in LENGTHS)
