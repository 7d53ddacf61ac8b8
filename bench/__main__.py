"""Prints a Markdown table for each suite of benchmarks."""

import argparse
import importlib
import pkgutil
from collections.abc import Iterable, Sequence

from bench import suites
from bench.harness import Row

SUITES = [module.name for module in pkgutil.iter_modules(suites.__path__)]


def print_table(rows: Iterable[Row]) -> None:
    for index, row in enumerate(rows):
        if index == 0:
            print("| " + " | ".join(row) + " |")
            print("|---" * len(row) + "|")
        print("| " + " | ".join(row.values()) + " |", flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="bench", description=__doc__)
    parser.add_argument("suites", nargs="*", help=f"any of {', '.join(SUITES)}; default: all")
    parser.add_argument("--rounds", type=int, default=5, help="default: %(default)s")
    options = parser.parse_args(arguments)
    chosen = " ".join(options.suites).replace(",", " ").split() or SUITES
    if unknown := set(chosen) - set(SUITES):
        parser.error(f"no suite {', '.join(sorted(unknown))}; choose from {', '.join(SUITES)}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    for name in chosen:
        print(f"### {name}\n")
        print_table(importlib.import_module(f"bench.suites.{name}").rows(options.rounds))
        print()


if __name__ == "__main__":
    main()
