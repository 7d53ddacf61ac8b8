# Written by `make api` from the tables in csrc/api; do not edit.
"""Tsunagi: join each pair of stones with a line, using every open cell."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Self, TypeAlias, final

from kumimoji._core import Move, Square, _Answers, _Code, _Day, _Document, _Path, _Value

__all__ = [
    "Advice",
    "Board",
    "Check",
    "Game",
    "Generator",
    "Level",
    "Lines",
    "Point",
    "Segment",
    "Solution",
    "Solver",
    "Waypoint",
    "daily_seed",
    "generate",
    "ladder",
    "twists",
]

_Twist: TypeAlias = Literal[
    "blocked",
    "walls",
    "bridges",
    "waypoints",
    "wrap",
    "hex",
    "shape",
    "sparse",
    "portals",
    "boom",
    "blast",
    "strokes",
]
_Explosions: TypeAlias = Literal["on", "soft", "off"]
_Rules: TypeAlias = Literal["tsunagi", "flow", "numberlink"]
_Reason: TypeAlias = Literal[
    "no_strokes",
    "wrong_line",
    "only_way",
    "must_fill",
    "no_touching",
    "dead_end",
    "search",
    "choice",
]
_MoveName: TypeAlias = Literal["press", "drag_finger", "lift", "undo", "restart", "hint", "cancel"]

twists: tuple[_Twist, ...]
"""The names that `generate` takes."""

class Waypoint(NamedTuple):
    """A cell that one pair's line must pass."""

    row: int
    col: int
    pair: int

class Solution(NamedTuple):
    """How many solutions there are, with up to two of them."""

    status: _Answers
    answer: str | None
    """The answer code of the first solution found."""
    other: str | None
    """That of the second."""
    lines: Lines | None
    """The first solution, drawn."""
    nodes: int

class Check(NamedTuple):
    """The pairs that are not joined, and how much is not filled."""

    unjoined: tuple[int, ...]
    unfilled: int

class Advice(NamedTuple):
    """How a player could go on with one line, and why."""

    cells: tuple[Square, ...]
    """Those to add to the line, in order; or those of it that are wrong."""
    reason: _Reason
    sentence: str
    """It names the pair by its symbol."""
    pair: int
    moves: tuple[Move, ...]
    """The moves that make it, for `apply`."""

class Level(NamedTuple):
    """One level of a ladder."""

    board: Board
    difficulty: int
    """The board's own."""
    teaches: _Twist | None
    """The twist that it is the first to have."""

class Point(NamedTuple):
    """A place in cell units, with y downwards."""

    x: float
    y: float

class Segment(NamedTuple):
    """An unbroken part of a pair's line."""

    pair: int
    points: tuple[Point, ...]
    """The centres to draw it through."""

@final
class Board(_Value):
    """A Tsunagi board: its stones and its twists."""
    @classmethod
    def decode(cls, code: str, size: int) -> Board:
        """Read a layout code."""
    @classmethod
    def from_text(cls, text: _Document) -> Board:
        """Read one board: a grid of letters or numbers, a puzz.link address, or the ADC
        format."""
    @classmethod
    def from_file(cls, path: _Path) -> Board:
        """The same, from a file."""
    @classmethod
    def all_from_text(cls, text: _Document) -> tuple[Board, ...]:
        """Read every board of a collection, in order."""
    @classmethod
    def all_from_file(cls, path: _Path) -> tuple[Board, ...]:
        """The same, from a file."""
    @property
    def size(self) -> int:
        """The cells along a side."""
    @property
    def width(self) -> int:
        """The columns in use. An oblong lies in the top left of its square."""
    @property
    def height(self) -> int:
        """The rows in use."""
    @property
    def pairs(self) -> int:
        """How many pairs of stones there are."""
    @property
    def ends(self) -> tuple[tuple[Square, Square], ...]:
        """The two squares of each pair."""
    @property
    def fill(self) -> int:
        """How much there is to fill: the open cells, with two for each bridge."""
    @property
    def blocked(self) -> tuple[Square, ...]:
        """The squares that no line may use."""
    @property
    def off(self) -> tuple[Square, ...]:
        """Those of them that are outside a shaped board."""
    @property
    def bridges(self) -> tuple[Square, ...]:
        """The squares where two lines cross."""
    @property
    def walls(self) -> tuple[tuple[Square, Square], ...]:
        """The two squares of each wall."""
    @property
    def waypoints(self) -> tuple[Waypoint, ...]:
        """The squares that are kept for one pair."""
    @property
    def portals(self) -> tuple[tuple[Square, Square], ...]:
        """The two squares of each portal."""
    @property
    def hex(self) -> bool:
        """Whether a cell has six neighbours."""
    @property
    def shape(self) -> bool:
        """Whether blocked cells at the border are off the board."""
    @property
    def sparse(self) -> bool:
        """Whether it is labelled as having few pairs."""
    @property
    def wrap(self) -> bool:
        """Whether opposite edges are neighbours."""
    @property
    def boom(self) -> int | None:
        """The strokes between explosions that halve a line, or none."""
    @property
    def blast(self) -> int | None:
        """The strokes between explosions that remove a line, or none."""
    @property
    def strokes(self) -> int | None:
        """The limit on strokes, or none."""
    @property
    def twists(self) -> tuple[_Twist, ...]:
        """The names of its twists."""
    @property
    def difficulty(self) -> int | None:
        """1 to 5 for a person, among boards of its size; none unless it is proved unique."""
    def encode(self) -> str:
        """The layout code."""
    def check(self, answer: str) -> Lines:
        """Check an answer code, and give its lines."""
    def solve(self, *, budget: int = 20000000, rules: _Rules = "tsunagi") -> Solution:
        """Search, to tell unique, multiple and impossible apart."""
    def lines(self, code: str | None = None) -> Lines:
        """No lines, or those of a kept-lines code."""
    def start(
        self,
        *,
        answer: str | None = None,
        hints: bool = False,
        explosions: _Explosions = "on",
        lines: str | None = None,
    ) -> Game:
        """A new game, with the lines of any kept-lines code."""
    def centre(self, row: int, col: int) -> Point:
        """The middle of a square, on the board or beyond it, in cell units."""
    def cell_at(self, x: float, y: float, *, beyond: bool = False) -> Square | None:
        """The cell under a point, or none. With `beyond`, any square, as `drag_finger` needs
        after a portal."""
    def to_text(self, answer: str | None = None) -> str:
        """The board as text, with an answer if one is given."""
    def to_svg(self, answer: str | None = None) -> str:
        """The board as a picture, with an answer if one is given."""
    def _repr_svg_(self) -> str: ...

@final
class Lines(_Value):
    """The lines drawn on a board. Each move gives new ones."""
    @property
    def board(self) -> Board:
        """The board that they are drawn on."""
    @property
    def paths(self) -> tuple[tuple[Square, ...], ...]:
        """For each pair, the squares of its line, from the stone where it began."""
    @property
    def drawing(self) -> int | None:
        """The pair being drawn, or none."""
    @property
    def reach(self) -> Square:
        """The rows and columns from the finger to the tip, after a portal."""
    @property
    def joined(self) -> tuple[bool, ...]:
        """For each pair, whether its line joins its stones."""
    @property
    def solved(self) -> bool:
        """Whether every pair is joined and the board is full."""
    @property
    def filled(self) -> int:
        """How much of the board's fill is done."""
    @property
    def answer(self) -> str:
        """The answer code, with . for a free cell."""
    def press(self, row: int, col: int) -> Self:
        """On a stone, start its line afresh; on a line, shorten it to that cell and carry on;
        elsewhere, draw nothing."""
    def drag(self, row: int, col: int) -> Self:
        """Extend the line to a neighbour of its tip, cutting any other line there; or shorten
        it to one of its own cells."""
    def drag_through(self, row: int, col: int) -> Self:
        """Drag cell by cell towards a far target, sideways first on square cells, until it is
        stopped or passes a portal."""
    def drag_finger(self, row: int, col: int) -> Self:
        """Drag through to that cell plus `reach`, so that the finger still steers after a
        portal."""
    def let_go(self) -> Self:
        """End the stroke: every line steps back off a bridge, and a line of one cell is
        cleared."""
    def segments(self) -> tuple[Segment, ...]:
        """The lines as points to draw through. A line breaks at a portal, and at the edge of a
        wrapped board."""
    def encode(self) -> str:
        """The kept-lines code."""
    def to_text(self) -> str:
        """The board and its lines as text."""
    def to_svg(self) -> str:
        """The board and its lines as a picture."""
    def _repr_svg_(self) -> str: ...

@final
class Game(_Value):
    """A Tsunagi board being played. Each move gives a new one."""
    @classmethod
    def from_json(cls, text: _Document) -> Game:
        """Load a saved game."""
    @property
    def board(self) -> Board:
        """The board."""
    @property
    def lines(self) -> Lines:
        """The lines, with any stroke that is under way."""
    @property
    def strokes(self) -> int:
        """How many strokes have been counted."""
    @property
    def strokes_left(self) -> int | None:
        """How many more the limit allows, or none."""
    @property
    def next_explosion(self) -> int | None:
        """In how many strokes it comes, or none."""
    @property
    def undos(self) -> int:
        """How many earlier positions are kept, up to 200."""
    @property
    def solved(self) -> bool:
        """Whether the lines solve the board, and match any answer given."""
    @property
    def spent(self) -> bool:
        """Whether the strokes have run out with the board unsolved."""
    @property
    def over(self) -> bool:
        """Whether it is solved or spent."""
    @property
    def blasted(self) -> tuple[Square, ...]:
        """The squares lost to the last lift, until the next move."""
    @property
    def answer(self) -> str | None:
        """The answer code that it was given, or none."""
    @property
    def hints(self) -> bool:
        """Whether hints are allowed."""
    @property
    def hinted(self) -> bool:
        """Whether a hint has drawn a line. `undo` leaves it, and `restart` clears it."""
    @property
    def explosions(self) -> _Explosions:
        """Whether explosions are on, soft or off."""
    def press(self, row: int, col: int) -> Self:
        """Begin a stroke, on a stone or a line."""
    def drag_finger(self, row: int, col: int) -> Self:
        """Follow a finger, through portals too."""
    def lift(self) -> Self:
        """End the stroke, and count it if it changed the lines."""
    def undo(self) -> Self:
        """Bring back the lines before the last change. No stroke is refunded, and an explosion
        empties the history."""
    def restart(self) -> Self:
        """Clear the lines and the count of strokes. `undo` brings the lines back."""
    def hint(self) -> Self:
        """Draw one more line of the answer, for no stroke. It needs `hints`."""
    def cancel(self) -> Self:
        """Give up the stroke: the lines are as before its press, and nothing is counted."""
    def apply(self, name: _MoveName | Move, *args: Any) -> Self:
        """Make the move of that name, or a `Move`."""
    def can(self, name: _MoveName | Move, *args: Any) -> bool:
        """Whether that move would be accepted."""
    def refusal(self, name: _MoveName | Move, *args: Any) -> _Code | None:
        """The code that would refuse that move, or none."""
    def write_move(self, name: _MoveName | Move, *args: Any) -> str:
        """That move as a line of text, which is the same in both languages."""
    def read_move(self, text: str) -> Move:
        """The move in such a line, whether it is legal or not."""
    def check(self) -> Check:
        """What is left to do."""
    def advice(self, *, locale: str = "en") -> Advice | None:
        """A wrong line, or else the easiest way to go on; none once it is solved, or if no
        answer is found."""
    def to_json(self) -> str:
        """An exact save, with the history and any stroke under way."""
    def to_text(self) -> str:
        """The board and its lines as text."""
    def to_svg(self) -> str:
        """The board and its lines as a picture."""
    def _repr_svg_(self) -> str: ...

@final
class Solver:
    """The search of a board's solve, run in slices."""
    def __new__(
        cls, board: Board, *, budget: int = 20000000, rules: _Rules = "tsunagi"
    ) -> Self: ...
    @property
    def done(self) -> bool:
        """Whether the result is ready."""
    @property
    def nodes(self) -> int:
        """The nodes used so far."""
    def step(self, nodes: int) -> Solution | None:
        """Search for about that many nodes. Gives none until the result is ready."""

@final
class Generator:
    """The work of generate, run in slices."""
    def __new__(
        cls,
        seed: int,
        *,
        size: int = 7,
        twists: Iterable[_Twist] = (),
        difficulty: int | None = None,
        width: int | None = None,
        height: int | None = None,
        pairs: int | None = None,
    ) -> Self: ...
    @property
    def done(self) -> bool:
        """Whether the result is ready."""
    @property
    def nodes(self) -> int:
        """The nodes used so far."""
    def step(self, nodes: int) -> Board | None:
        """Search for about that many nodes. Gives none until the result is ready."""

def generate(
    seed: int,
    *,
    size: int = 7,
    twists: Iterable[_Twist] = (),
    difficulty: int | None = None,
    width: int | None = None,
    height: int | None = None,
    pairs: int | None = None,
) -> Board:
    """A board that is proved to have one solution. `pairs` is the most pairs."""

def ladder(seed: int, *, size: int = 7, count: int = 96) -> tuple[Level, ...]:
    """The first levels of a course that rises in difficulty, and brings in the twists one
    at a time."""

def daily_seed(day: _Day | None = None) -> int:
    """The seed of a day, or of today in UTC."""
