"""A suite is a file here with a function `rows(rounds)`, which yields the rows of its table.

A function `workloads()` adds it to both comparisons with the release, in time and in instructions.
For a target such as five times the release's speed, yield `release.compare(name, calls.mean_ms,
rounds, target=5)` from `rows`, or from `release_rows(rounds)` for a table of its own. Beside the
release, both builds run in turn in each round, and the ratio is the median round's.

Instructions are counted for the calls alone, on a workload's first few inputs, with the lexicons
indexed beforehand except in `load`. A suite without `workloads()` is not counted.
"""
