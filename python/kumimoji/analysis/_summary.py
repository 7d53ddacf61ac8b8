"""Each player's wins and losses, with confidence intervals, and their table."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from ._intervals import bounded_interval
from ._records import WINNERS, seeds_and_winners


class Rate(NamedTuple):
    """A count of games, its share of all of them, and the confidence interval of that share."""

    count: int  # type: ignore[assignment]  # hides tuple.count
    rate: float
    low: float
    high: float


class Difference(NamedTuple):
    """The share of games that `player` won, alone or not, less the share that `other` did."""

    player: str
    other: str
    difference: float
    low: float
    high: float


class Standing(NamedTuple):
    """How one player did. The three counts add up to `games`."""

    player: str
    games: int
    wins: Rate  # outright
    shared: Rate
    losses: Rate


class Clusters:
    """The games of one deal rise and fall together, so each deal is one sample."""

    def __init__(self, packed: bytearray) -> None:
        is_sorted = all(one[0] <= other[0] for one, other in pairwise(seeds_and_winners(packed)))
        rows = seeds_and_winners(packed) if is_sorted else sorted(seeds_and_winners(packed))
        # How many deals had each list of masks of winners.
        self._deals = Counter(
            tuple([mask for _, mask in games]) for _, games in groupby(rows, itemgetter(0))
        )
        if self._deals.total() == 1:  # a study of one deal, whose games are all that there is
            self._deals = Counter((mask,) for mask in next(iter(self._deals)))
        self.games = sum(len(masks) * deals for masks, deals in self._deals.items())

    def measure(
        self, score: Callable[[tuple[int, ...]], int], z: float, least: int = 0
    ) -> tuple[int, float, float, float]:
        """The total and the mean of a score for each game's winners, and the mean's interval."""
        if not self.games:
            return 0, 0.0, float(least), 1.0
        totals = {masks: sum([score(WINNERS[mask]) for mask in masks]) for masks in self._deals}
        total = sum(totals[masks] * deals for masks, deals in self._deals.items())
        mean, samples = total / self.games, self._deals.total()
        squares = sum(
            (totals[masks] - mean * len(masks)) ** 2 * deals for masks, deals in self._deals.items()
        )
        size = self.games / samples
        return total, mean, *bounded_interval(mean, samples, squares / size**2, z, least)

    def standing(self, player: int, name: str, z: float) -> Standing:
        wins = self.measure(lambda winners: winners == (player,), z)
        shared = self.measure(lambda winners: player in winners and len(winners) > 1, z)
        losses = self.measure(lambda winners: player not in winners, z)
        return Standing(name, self.games, Rate(*wins), Rate(*shared), Rate(*losses))

    def difference(self, player: int, other: int, z: float) -> tuple[float, float, float]:
        return self.measure(lambda winners: (player in winners) - (other in winners), z, -1)[1:]


def printable(text: str) -> str:
    """The text on one line, with nothing that could drive a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _width(text: str) -> int:
    shown = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)


def _cell(rate: Rate) -> str:
    return f"{rate.rate:6.1%} ({100 * rate.low:.1f}-{100 * rate.high:.1f})"


def table_cells(summary: Sequence[Standing]) -> list[list[str]]:
    """The heading, then a row for each player."""
    rows = [["player", "  wins", "shared", "losses"]]
    for player, _, wins, shared, losses in summary:
        rows.append([printable(player), _cell(wins), _cell(shared), _cell(losses)])
    return rows


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
