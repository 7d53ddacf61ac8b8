"""Usage: calls.py SETUP CALL SECONDS. Prints the CPU ms of a call for each NUL-ended input."""

import gc
import sys
import time
import timeit

import kumimoji as km

setup, call, seconds = sys.argv[1:]
for item in sys.stdin.buffer.read().decode().split("\0")[:-1]:
    names = {"km": km, "gc": gc, "item": item}
    # timeit turns the collector off, but its cost belongs to the call.
    timer = timeit.Timer(call, f"gc.enable()\n{setup}", time.process_time, names)
    count = 1
    while (elapsed := timer.timeit(count)) < float(seconds):
        count *= 2
    print(elapsed / count * 1000)
