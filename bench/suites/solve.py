"""Solving the racks, against the fastest public solver.

The `solved` suite checks the grids: the search is deterministic, so they are the ones timed here.

Each of 100 racks is solved once; 144 and 288 have one rack each, solved 100 times. The peer's times
are its recorded medians on the same racks and word list, loading excluded.
"""

from collections.abc import Iterator

from bench.harness import Calls, Code, Recorded, Row, Workload, compare
from bench.inputs import RACK_SIZES, racks

# williamdwatson/bananagrams_solver on the same racks and word list, loading excluded: the lowest
# median seen, in the better of its default and unlimited modes.
PEER_MS = {11: 3.9, 21: 6.0, 40: 36, 72: 128, 144: 139, 288: 202}
PEER_YARDSTICK_MS = 70
SAMPLES = 100


def solving(size: int) -> Calls:
    """One call a rack, as for the peer. A size with a single rack has it timed many times."""
    inputs = racks(size)
    call = Code("", "km.solve(item)")
    return Calls(inputs * (SAMPLES // len(inputs)), call, call, repeat=False)


def workloads() -> Iterator[Workload]:
    return (Workload(f"solve/{size}", solving(size), counted=50) for size in RACK_SIZES)


def rows(rounds: int) -> Iterator[Row]:
    for size in RACK_SIZES:
        peer = Recorded("peer", PEER_MS[size], PEER_YARDSTICK_MS)
        target = 200 if size < 40 else 500
        yield from compare(f"solve/{size}", target, solving(size).median_ms, rounds, peer)
