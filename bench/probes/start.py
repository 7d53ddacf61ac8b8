"""Usage: start.py LEXICON [TILES].

Prints the CPU ms and peak bytes that loading and one deal add, or loading and solving TILES.
"""

import sys
import time


def status_bytes(field: str) -> float:
    """Only Linux has this file; elsewhere the answer is negative."""
    try:
        with open("/proc/self/status") as status:
            return int(status.read().partition(f"{field}:")[2].split()[0]) * 1024
    except OSError:
        return -1


resident = status_bytes("VmRSS")
start = time.process_time()
km = __import__("kumimoji")
if len(sys.argv) > 2:
    assert km.judge(km.solve(sys.argv[2], lexicon=sys.argv[1]).grid).sound
else:
    km.generate(1, lexicon=sys.argv[1])
elapsed = time.process_time() - start
print(elapsed * 1000, status_bytes("VmHWM") - resident if resident > 0 else -1)
