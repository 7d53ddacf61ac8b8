"""Usage: start.py LEXICON [TILES].

Prints the CPU ms and peak bytes that loading and one deal add, or loading and solving TILES.
"""

import sys
import time

from memory import status_bytes

resident = status_bytes("VmRSS")
start = time.process_time()
km = __import__("kumimoji")
if len(sys.argv) > 2:
    assert km.judge(km.solve(sys.argv[2], lexicon=sys.argv[1]).grid).sound
else:
    km.generate(1, lexicon=sys.argv[1])
elapsed = time.process_time() - start
print(elapsed * 1000, status_bytes("VmHWM") - resident if resident > 0 else -1)
