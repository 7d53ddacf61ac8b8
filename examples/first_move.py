"""How much does going first matter, by number of seats? Prints a table and saves a plot.

Equal computers play without rotation, so only the seat differs. Every party has the full bag,
which holds eight seats. Most wins are shared, so losses are what tell the seats apart.
The plot needs matplotlib, the `plot` extra.
"""

import argparse
from typing import Literal, NamedTuple

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from kumimoji.analysis import Rate, simulate

SEATS = range(2, 9)


class Finding(NamedTuple):
    seats: int
    first: Rate
    last: Rate
    mean: float


def study(seats: int, games: int, strength: Literal["easy", "classic", "expert"]) -> Finding:
    """The losses of the first seat, of the last, and of the average seat."""
    results = simulate([strength] * seats, games, length="full")
    losses = [standing.losses for standing in results.summary()]
    return Finding(seats, losses[0], losses[-1], sum(loss.rate for loss in losses) / seats)


def plot(findings: list[Finding], title: str) -> Figure:
    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    seats, firsts, lasts, means = zip(*findings, strict=True)
    for label, marker, rates in [("first seat", "o", firsts), ("last seat", "s", lasts)]:
        _, middle, low, high = zip(*rates, strict=True)
        (line,) = axes.plot(seats, middle, marker=marker, label=label)
        axes.fill_between(seats, low, high, color=line.get_color(), alpha=0.2, linewidth=0)
    axes.plot(seats, means, "--", color="grey", label="average seat")
    axes.set(title=title, xlabel="seats", ylabel="games lost, with 95% interval")
    axes.set_ylim(bottom=0)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False)
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each number of seats")
    parser.add_argument("--strength", choices=["easy", "classic", "expert"], default="classic")
    parser.add_argument("--output", default="first_move.png", help="default: %(default)s")
    options = parser.parse_args()
    findings = [study(seats, options.games, options.strength) for seats in SEATS]
    print("seats   first    last  average  (games lost)")
    for seats, first, last, mean in findings:
        print(f"{seats:5} {first.rate:7.1%} {last.rate:7.1%} {mean:8.1%}")
    title = f"Going first among {options.strength} computers ({options.games:,} games a point)"
    plot(findings, title).savefig(options.output, dpi=150)


if __name__ == "__main__":
    main()
