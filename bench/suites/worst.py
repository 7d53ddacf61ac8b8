"""The slowest grids that a stranger can hand in: blanks in blocks, where every run crosses.

Each row is the slowest of eight blocks: `check` with the 46 blanks that a valid bag allows, and
`judge` with 288.
"""

import statistics
from collections.abc import Iterator
from dataclasses import replace

import kumimoji as km
from bench.harness import LANGUAGES, Calls, Code, Row, Workload, duration, outcome

TARGET_MS = 50
SHAPES = [(3, 15), (4, 11), (5, 9), (6, 7), (7, 6), (8, 8), (10, 10), (15, 15)]
SPAN = km.limits["table"]


def blocks(count: int, height: int, width: int) -> list[tuple[int, int, str]]:
    """That many blanks, in blocks of one shape with a gap between them."""
    across = SPAN // (width + 1)
    cells = []
    for index in range(count):
        block, place = divmod(index, height * width)
        row, col = divmod(place, width)
        top, left = block // across * (height + 1), block % across * (width + 1)
        cells.append((top + row, left + col, "*"))
    return cells


def answer(bag: list[str], height: int, width: int) -> str:
    """The letters touch nothing, so no misspelt run spares the judge its search."""
    letters = [tile for tile in bag if tile != "*"]
    spaced = [(30 + 2 * (at // 30), 2 * (at % 30), tile) for at, tile in enumerate(letters)]
    return km.Grid(blocks(len(bag) - len(letters), height, width) + spaced).encode()


def checking(diagonals: bool) -> Calls:
    """The bag with the most blanks that `check` accepts."""
    bag = list(km.generate(1, hand_size=11, level="easy", length="full", double_set=True).bag)
    flag = str(diagonals)
    options = f'hand_size=11, level="easy", length="full", double_set=True, diagonals={flag}'
    return Calls(
        [f"{''.join(bag)} {answer(bag, *shape)}" for shape in SHAPES],
        Code(
            f"""import contextlib
bag, code = item.split(); deal = km.Deal(bag, {options})
def check():
    with contextlib.suppress(km.WrongAnswer): deal.check(code)""",
            "check()",
        ),
        Code(
            f"""local bag, code = item:match("(%S+) (%S+)")
            local deal = km.Deal(bag, {{{options.lower()}}})""",
            "deal:check(code)",
        ),
    )


def judging(lexicon: str, diagonals: bool) -> Calls:
    flag = str(diagonals)
    return Calls(
        [km.Grid(blocks(km.limits["bag"], *shape)).encode() for shape in SHAPES],
        Code(
            f"grid = km.Grid.decode(item, lexicon='{lexicon}')", f"km.judge(grid, diagonals={flag})"
        ),
        Code(
            f"local grid = km.Grid.decode(item, {{lexicon = '{lexicon}'}})",
            f"km.judge(grid, {{diagonals = {flag.lower()}}})",
        ),
    )


def workloads() -> Iterator[Workload]:
    for diagonals in (False, True):
        kinds = {
            "check/46-blanks": checking(diagonals),
            "judge/288-blanks": judging("english", diagonals),
            "judge/288-blanks-japanese": judging("japanese", diagonals),
        }
        for name, calls in kinds.items():
            suffix = "-diagonals" if diagonals else ""
            yield Workload(name + suffix, replace(calls, repeat=False), counted=1)


def rows(rounds: int) -> Iterator[Row]:
    for workload in workloads():
        for language in LANGUAGES:
            ms = statistics.median(max(workload.calls.times_ms(language)) for _ in range(rounds))
            yield {
                "workload": workload.name,
                "through": language,
                "slowest grid": duration(ms),
                "target": duration(TARGET_MS),
                "result": outcome(ms < TARGET_MS),
            }
