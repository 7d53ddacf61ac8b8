"""A bot for races, which sees only its seat's view, and its match against the expert.

The bot tries to leave its table alone, then to lift a few tiles, and only then starts afresh.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice

import kumimoji as km
from kumimoji.analysis import fair, simulate

Squares = frozenset[tuple[int, int]]

KEEPING_NODES, LIFTING_NODES, MOST_TRIES, MOST_IN_A_PAIR = 1500, 1000, 60, 3


def squares_of(run: km.Run) -> list[tuple[int, int]]:
    down = run.direction == "down"
    return [(run.row + at * down, run.col + at * (not down)) for at in range(len(run.tiles))]


def loose_parts(grid: km.Grid) -> set[Squares]:
    """The starts and ends of words, and each word's uncrossed tiles."""
    words = [squares_of(run) for run in grid.runs()]
    uses = Counter(square for squares in words for square in squares)
    parts = {frozenset(square for square in squares if uses[square] == 1) for squares in words}
    for squares in words:
        for cut in range(1, len(squares)):
            parts |= {frozenset(squares[:cut]), frozenset(squares[cut:])}
    return parts - {frozenset()}


def lifts(game: km.Game) -> Iterator[km.Game]:
    """The game with tiles lifted, fewest first, wherever that leaves a sound table."""
    parts = loose_parts(game.grid)
    small = [part for part in parts if len(part) <= MOST_IN_A_PAIR]
    parts |= {one | other for one, other in combinations(small, 2)}
    cells = game.grid.cells()
    for part in sorted(parts, key=lambda part: (len(part), sorted(part))):
        left = km.Grid([cell for cell in cells if cell[:2] not in part], lexicon=game.lexicon)
        if (lifted := game.arrange(left)).verdict.sound:
            yield lifted


def laid_over(grid: km.Grid, old: km.Grid) -> km.Grid:
    """The grid, shifted to where most of its tiles already lie."""
    shifts = Counter(
        (was.row - cell.row, was.col - cell.col)
        for cell in grid.cells()
        for was in old.cells()
        if was.tile == cell.tile
    )
    down, across = max(shifts, key=shifts.__getitem__, default=(0, 0))
    cells = [(row + down, col + across, tile) for row, col, tile in grid.cells()]
    return km.Grid(cells, lexicon=grid.lexicon)


def whole_table(game: km.Game) -> km.Grid | None:
    """A crossword of every tile held, if one is found."""
    diagonals = game.settings.diagonals
    if game.verdict.sound:
        kept = km.solve(game.hand, keep=game.grid, diagonals=diagonals, budget=KEEPING_NODES)
        if kept.status == "solved":
            return kept.grid
    for lifted in islice(lifts(game), MOST_TRIES):
        mended = km.solve(lifted.hand, keep=lifted.grid, diagonals=diagonals, budget=LIFTING_NODES)
        if mended.status == "solved":
            return mended.grid
    fresh = km.solve([*game.hand, *game.grid.values()], lexicon=game.lexicon, diagonals=diagonals)
    return laid_over(fresh.grid, game.grid) if fresh.status == "solved" else None


@fair
def play(view: km.SeatView) -> km.Move | None:
    """Its next move, or None to wait for a rival's draw."""
    for name in ("finish", "draw"):
        if view.can(name):
            return km.Move(name, ())
    if table := whole_table(view.game):
        return km.Move("arrange", (table,))
    if hint := view.game.hint():
        return hint.moves[0]
    racing = sum(not player.resigned for player in view.players)
    return None if 1 < racing <= view.left else km.Move("resign", ())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="default: %(default)s")
    players = {"bot": play, "expert": km.Computer("expert")}
    print(simulate(players, parser.parse_args().seeds, race=True, rotate=True))
