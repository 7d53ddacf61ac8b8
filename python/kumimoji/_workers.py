"""How many threads to work on."""

import os


def usable_cpus() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def read_count(name: str, count: int, least: int = 1) -> int:
    if not hasattr(count, "__index__"):
        raise TypeError(f"{name} must be an integer, not {count!r}")
    if count < least:
        raise ValueError(f"{name} must be {least} or more, not {count}")
    return int(count)


def read_workers(workers: int | None) -> int:
    return usable_cpus() if workers is None else read_count("workers", workers)
