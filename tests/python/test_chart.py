"""The chart of docs/performance.md shows that page's ratios on a log scale."""

from xml.etree import ElementTree

import pytest

from bench import chart

PAGE = """### deal

| workload | through | peer | time | times faster |
|---|---|---|---|---|
| a<b | Python | 1 ms | 1 µs | 1,000 |
| a<b | Lua | 1 ms | 100 µs | 10.0 |
| slow | Lua | 1 ms | 10 ms | 0.1 |

| workload | added |
|---|---|
| load | 9 MB |
"""


def test_only_ratios_are_read():
    suites = chart.read_suites(PAGE)
    assert list(suites) == ["deal (baseline: peer)"]
    assert [bar.ratio for bar in suites["deal (baseline: peer)"]["a<b"]] == [1000, 10]


def test_bars_grow_by_the_logarithm_and_a_slower_one_points_left():
    picture = ElementTree.fromstring(chart.draw(chart.read_suites(PAGE)))
    thousand, ten, tenth = (
        (float(bar.get("x")), float(bar.get("width")))
        for bar in picture.findall(f"*[@height='{chart.BAR - 1}']")
    )
    assert thousand == pytest.approx((ten[0], 3 * ten[1]))
    assert tenth == pytest.approx((ten[0] - ten[1], ten[1]))
