"""Usage: build.py words|file PATH.

Prints the CPU ms and peak bytes that building a lexicon adds, and the number of its words.
"""

import sys
import time

from memory import status_bytes

import kumimoji as km

source, path = sys.argv[1:]
with open(path, encoding="utf-8") as file:
    words = file.read().split() if source == "words" else None
resident = status_bytes("VmRSS")
start = time.process_time()
lexicon = km.Lexicon(words) if words else km.Lexicon.from_file(path)
elapsed = time.process_time() - start
print(elapsed * 1000, status_bytes("VmHWM") - resident if resident > 0 else -1, len(lexicon))
