"""What a command gives back. Commands print nothing themselves."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .terminal import Line


class Report(NamedTuple):
    yes: bool
    data: Mapping[str, object]  # for --json
    lines: Iterable[Line]  # for people
    interrupted: bool = False  # cut short, with something to show all the same


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
