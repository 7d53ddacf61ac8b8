"""What the Tsunagi tests share: the recorded cases, a brute force, and random boards and play."""

import json
from contextlib import suppress

from support import ROOT

import kumimoji as km

SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789abcdefghijklmnopqrstuvwxyz!@$%*()[]{},:;=?^_~/"
SQUARE = ((-1, 0), (0, 1), (1, 0), (0, -1))
HEX = (*SQUARE, (-1, 1), (1, -1))
TWIST_SETS = [
    (),
    ("blocked",),
    ("walls",),
    ("bridges",),
    ("waypoints",),
    ("wrap",),
    ("hex",),
    ("shape",),
    ("portals",),
    ("hex", "shape", "waypoints"),
    ("walls", "bridges", "wrap"),
    ("blocked", "bridges", "waypoints"),
    ("walls", "wrap", "portals"),
    ("waypoints", "shape", "portals"),
]


def recorded(name):
    """The cases of one file; see tests/vectors/tsunagi/README.md."""
    lines = (ROOT / f"tests/vectors/tsunagi/{name}.jsonl").read_bytes().splitlines()
    return [json.loads(line) for line in lines]


def board_of(case):
    return km.tsunagi.Board.decode(case["layout"], case["size"])


class Rules:
    """The rules over again, from a board's fields alone."""

    def __init__(self, board):
        self.size, self.wrap, self.ends = board.size, board.wrap, board.ends
        self.headings = HEX if board.hex else SQUARE
        self.bridges = set(board.bridges)
        self.walls = set(map(frozenset, board.walls))
        self.partner = dict(board.portals) | {b: a for a, b in board.portals}
        self.owner = {stone: pair for pair, stones in enumerate(self.ends) for stone in stones}
        self.owner |= {(row, col): pair for row, col, pair in board.waypoints}
        self.open = {divmod(at, self.size) for at in range(self.size**2)} - set(board.blocked)
        self.fill = len(self.open) + len(self.bridges)
        self.steps = {cell: list(self._steps(cell)) for cell in self.open}

    def _next(self, cell, heading):
        row, col = cell[0] + heading[0], cell[1] + heading[1]
        to = (row % self.size, col % self.size) if self.wrap else (row, col)
        return to if to in self.open and frozenset((cell, to)) not in self.walls else None

    def _steps(self, cell):
        """Each step as the cells that it adds, and the cells and lanes that it uses up."""
        for heading in self.headings:
            to = self._next(cell, heading)
            if to in self.bridges:
                if beyond := self._next(to, heading):
                    yield (to, beyond), {(to, heading[0] == 0), beyond}
            elif to in self.partner:
                if beyond := self._next(self.partner[to], heading):
                    yield (to, self.partner[to], beyond), {to, self.partner[to], beyond}
            elif to:
                yield (to,), {to}

    def solutions(self, pair=0, path=None, used=frozenset()):
        """Every solution, as each pair's path from its first stone."""
        if pair == len(self.ends):
            if len(used) == self.fill:
                yield ()
            return
        first, last = self.ends[pair]
        if path is None:
            yield from self.solutions(pair, (first,), used | {first})
        elif path[-1] == last:
            yield from ((path, *rest) for rest in self.solutions(pair + 1, None, used))
        else:
            for cells, taken in self.steps[path[-1]]:
                allowed = self.owner.get(cells[-1], pair) == pair and cells[0] not in path
                if allowed and used.isdisjoint(taken):
                    yield from self.solutions(pair, path + cells, used | taken)

    def held(self, pair, path):
        """The cells and lanes of a line, which must be legal and may stop on a bridge."""
        if not path:
            return set()
        assert path[0] in self.ends[pair]
        assert len(set(path)) == len(path)
        assert all(self.owner.get(cell, pair) == pair for cell in path)
        assert not set(path[1:-1]) & set(self.ends[pair])
        held, at = {path[0]}, 1
        while at < len(path):
            if at == len(path) - 1 and path[at] in self.bridges:
                assert path[at] in [self._next(path[at - 1], way) for way in SQUARE]
                return held | {(path[at], path[at][0] == path[at - 1][0])}
            steps = [s for s in self.steps[path[at - 1]] if s[0] == path[at : at + len(s[0])]]
            assert steps, f"no step from {path[at - 1]} in {path}"
            held, at = held | steps[0][1], at + len(steps[0][0])
        return held


def _random_cells(rng, size, twists):
    cells, middle = ["."] * size**2, size // 2
    for at in range(size**2):
        row, col = at // size - middle, at % size - middle
        if "hex" in twists and "shape" not in twists and abs(row + col) > middle:
            cells[at] = "#"
    if "shape" in twists:
        cells[rng.choice([0, 1, size - 1, -1])] = "#"
    if "bridges" in twists:
        cells[rng.randint(1, size - 2) * size + rng.randint(1, size - 2)] = "+"
    free = [at for at, cell in enumerate(cells) if cell == "."]
    rng.shuffle(free)
    pairs = rng.randint(4, 5) if len(free) > 16 else rng.randint(2, 3)
    stones = sorted(sorted([free.pop(), free.pop()]) for _ in range(pairs))
    for symbol, (first, last) in zip(SYMBOLS, stones, strict=False):
        cells[first] = cells[last] = symbol
    for twist, mark in [("blocked", "#"), ("waypoints", rng.choice("ab"))]:
        for _ in range(rng.randint(1, 2) * (twist in twists)):
            cells[free.pop()] = mark
    return "".join(cells), free


def random_board(rng, size, twists):
    """Stones and twists scattered with no thought for a solution."""
    for _ in range(1000):
        code, free = _random_cells(rng, size, twists)
        if "walls" in twists:
            starts = sorted(rng.sample(range(size**2 - 1), 2))
            code += "|" + ",".join(f"{at}-{at + rng.choice([1, size])}" for at in starts)
        code += "".join(f"|{name}" for name in ("hex", "shape", "wrap") if name in twists)
        if "portals" in twists:
            code += f"|portals{min(free[:2])}-{max(free[:2])}"
        with suppress(km.FormatError):
            return km.tsunagi.Board.decode(code, size)
    raise AssertionError(f"no board has {twists}")


def random_stroke(rng, board, paths):
    """Where a finger lands and then wanders, with the odd flick."""
    starts = [cell for cells in (*board.ends, *paths) for cell in cells]
    stroke, size = [tuple(rng.choice(starts))], board.size
    for _ in range(rng.randint(0, 2 * size)):
        (row, col), (down, across) = stroke[-1], rng.choice(HEX if board.hex else SQUARE)
        far = rng.choice([1] * 6 + [2, 3])
        stroke.append(((row + down * far) % size, (col + across * far) % size))
    return stroke


def draw(lines, pair, path):
    """Drags along a whole path, in which one drag passes a portal."""
    for at, cell in enumerate(path):
        if at == 0:
            lines = lines.press(*cell)
        elif at >= len(lines.paths[pair]):
            lines = lines.drag(*cell)
    return lines.let_go()
