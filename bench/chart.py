"""Draws the "times faster" of docs/performance.md as bars: run `python3 bench/chart.py`."""

import math
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).resolve().parent.parent / "docs"
WIDTH, LEFT, RIGHT, TOP = 820, 250, 750, 84
BAR, GAP, HEADING = 10, 6, 26
COLOURS = {"Python": "#3572a5", "Lua": "#d9822b", "C": "#6e7781"}


class Bar(NamedTuple):
    through: str
    ratio: float
    label: str


Suites = dict[str, dict[str, list[Bar]]]


def table_rows(page: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row of each table, keyed by column, with the heading that it is under."""
    heading = ""
    columns: list[str] = []
    for line in page.splitlines():
        cells = [cell.strip(" `") for cell in line.strip().strip("|").split("|")]
        if not line.startswith("|"):
            heading = line.lstrip("# ") if line.startswith("#") else heading
            columns = []
        elif not columns:
            columns = cells
        elif cells[0].strip(":-"):
            yield heading, dict(zip(columns, cells, strict=False))


def read_suites(page: str) -> Suites:
    """Groups by suite and baseline, whose name heads the column before our time."""
    suites: Suites = {}
    for heading, row in table_rows(page):
        label = row.get("times faster", "")
        if not label[:1].isdigit():
            continue
        columns = list(row)
        if "time" in columns:
            heading += f" (baseline: {columns[columns.index('time') - 1]})"
        bar = Bar(row.get("through", "Python"), float(label.replace(",", "")), label)
        suites.setdefault(heading, {}).setdefault(row[columns[0]], []).append(bar)
    return suites


class Scale:
    """Whole powers of ten that span the ratios, and always 1, where the bars start."""

    def __init__(self, ratios: list[float]) -> None:
        exponents = [math.log10(ratio) for ratio in ratios if ratio > 0]
        self.low = math.floor(min([0, *exponents]))
        self.high = math.ceil(max([1, *exponents]))

    def x(self, ratio: float) -> float:
        exponent = math.log10(ratio) if ratio > 0 else self.low
        return LEFT + (RIGHT - LEFT) * (exponent - self.low) / (self.high - self.low)


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def draw_workload(name: str, bars: list[Bar], scale: Scale, top: int) -> Iterator[str]:
    yield text(LEFT - 8, top + len(bars) * BAR / 2 + 4, name, 'text-anchor="end"')
    for place, bar in enumerate(bars):
        y = top + place * BAR
        start, end = sorted([scale.x(1), scale.x(bar.ratio)])
        yield box(start, y, end - start, BAR - 1, COLOURS.get(bar.through, COLOURS["C"]))
        yield text(end + 4, y + BAR - 2, bar.label, 'font-size="10"')


def draw_frame(scale: Scale, height: int) -> Iterator[str]:
    yield box(0, 0, WIDTH, height, "white")
    yield text(16, 28, "Times faster than the baseline (log scale)", 'font-size="17"')
    for place, (language, colour) in enumerate(COLOURS.items()):
        yield box(16 + 80 * place, 42, 10, 10, colour)
        yield text(31 + 80 * place, 51, language)
    for exponent in range(scale.low, scale.high + 1):
        x = scale.x(10**exponent)
        yield box(x, TOP - 4, 1, height - TOP - 20, "#d8dee4")
        for y in (TOP - 10, height - 10):
            yield text(x, y, f"{10**exponent:,}×", 'text-anchor="middle"')


def draw(suites: Suites) -> str:
    every_bar = [bar for suite in suites.values() for bars in suite.values() for bar in bars]
    scale = Scale([bar.ratio for bar in every_bar])
    body, y = [], TOP
    for heading, workloads in suites.items():
        body.append(text(16, y + HEADING - 10, heading, 'font-weight="bold"'))
        y += HEADING
        for name, bars in workloads.items():
            body += draw_workload(name, bars, scale, y)
            y += len(bars) * BAR + GAP
    height = y + 28
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="12" fill="#1f2328">'
    )
    return "\n".join([opening, *draw_frame(scale, height), *body, "</svg>\n"])


def main() -> None:
    suites = read_suites((DOCS / "performance.md").read_text("utf-8"))
    if not suites:
        raise SystemExit('docs/performance.md has no table with a "times faster" column')
    (DOCS / "images/performance.svg").write_text(draw(suites), "utf-8")


if __name__ == "__main__":
    main()
