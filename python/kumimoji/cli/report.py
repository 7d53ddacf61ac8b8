"""What a command gives back. Commands print nothing themselves."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from .terminal import Line


class Report(NamedTuple):
    yes: bool
    data: Mapping[str, object]  # for --json
    lines: Iterable[Line]  # for people
    interrupted: bool = False  # cut short, with something to show all the same


def in_turn(reports: Sequence[Report], noun: str) -> Report:
    """One report for all the puzzles of a file. That of a single puzzle stays as it is."""
    if len(reports) == 1:
        return reports[0]

    def lines() -> Iterator[Line]:
        for number, report in enumerate(reports, 1):
            yield from [""] * (number > 1)
            yield f"# {noun.capitalize()} {number} of {len(reports)}"
            yield from report.lines

    data = {f"{noun}s": [report.data for report in reports]}
    return Report(all(report.yes for report in reports), data, lines())


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
