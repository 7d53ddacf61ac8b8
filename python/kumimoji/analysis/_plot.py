"""A small line plot as SVG, so that a notebook needs no plotting package to show a review."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from math import ceil

Point = tuple[int, float]

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 300, 48, 150, 30, 40
# Okabe and Ito's palette, which the colour-blind can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#000000")
DIVISIONS = 4


def _label(x: float, y: float, text: object, anchor: str, colour: str = "#333") -> str:
    style = f'text-anchor="{anchor}" fill="{colour}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(str(text))}</text>'


class _Axes:
    def __init__(self, last: float, top: float) -> None:
        self.last, self.top = (DIVISIONS * max(1, ceil(end / DIVISIONS)) for end in (last, top))

    def place(self, x: float, y: float) -> tuple[float, float]:
        across, up = WIDTH - LEFT - RIGHT, HEIGHT - TOP - BOTTOM
        return round(LEFT + across * x / self.last, 1), round(TOP + up * (1 - y / self.top), 1)

    def grid(self) -> Iterable[str]:
        for step in range(DIVISIONS + 1):
            across, up = self.last * step // DIVISIONS, self.top * step // DIVISIONS
            x, y = self.place(across, up)
            yield f'<path d="M{LEFT} {y}H{WIDTH - RIGHT}" stroke="#ddd"/>'
            yield _label(LEFT - 6, y + 4, up, "end")
            yield _label(x, HEIGHT - BOTTOM + 16, across, "middle")


def line_plot(
    lines: Mapping[str, Sequence[Point]],
    rings: Iterable[Point],
    x_title: str,
    y_title: str,
    top: float | None,
) -> str:
    """Both axes start at 0. With no `top`, the highest point decides it."""
    points = [point for line in lines.values() for point in line] or [(1, 1)]
    axes = _Axes(max(x for x, _ in points), top or max(y for _, y in points))
    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>', *axes.grid()]
    parts.append(_label(8, TOP - 14, y_title, "start"))
    parts.append(_label((LEFT + WIDTH - RIGHT) / 2, HEIGHT - 6, x_title, "middle"))
    for row, ((name, line), colour) in enumerate(zip(lines.items(), COLOURS, strict=False)):
        path = " ".join("{},{}".format(*axes.place(*point)) for point in line)
        parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(_label(WIDTH - RIGHT + 12, TOP + 4 + 18 * row, name, "start", colour))
    for x, y in (axes.place(*ring) for ring in rings):
        parts.append(
            f'<circle cx="{x}" cy="{y}" r="5" fill="none" stroke="#c00" stroke-width="2"/>'
        )
    size = f'width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"'
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    )
    return "\n".join([opening, *parts, "</svg>"])
