"""Usage: simulate.py GAMES WORKERS [JOURNAL].

Plays two-seat classic games. Prints the wall-clock ms a game, the process's peak resident bytes,
and the bytes of the result's rows.
"""

import gc
import sys
import time
from types import ModuleType

from memory import status_bytes

from kumimoji.analysis import simulate

PLAYERS = ("classic", "classic")


def deep_size(root: object) -> int:
    """The bytes of the data that an object holds, each shared part counted once."""
    seen: set[int] = set()
    pending, size = [root], 0
    while pending:
        item = pending.pop()
        if id(item) not in seen and not isinstance(item, type | ModuleType):
            seen.add(id(item))
            size += sys.getsizeof(item)
            pending += gc.get_referents(item)
    return size


games, workers = map(int, sys.argv[1:3])
journal = sys.argv[3] if len(sys.argv) > 3 else None
simulate(PLAYERS, 10, workers=workers, progress=False)  # the baseline was taken warm
start = time.perf_counter()
results = simulate(PLAYERS, range(1, games + 1), workers=workers, journal=journal, progress=False)
elapsed = time.perf_counter() - start
peak = status_bytes("VmHWM")
if len(results) != games:
    raise SystemExit(f"only {len(results):,} of {games:,} games were played")
print(elapsed * 1000 / games, peak, deep_size(results))
