# Written by `make api` from the tables in csrc/api; do not edit.
"""Nonograms that never need a guess."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Self, TypeAlias, final

from kumimoji._core import Move, Square, _Answers, _Code, _Day, _Document, _Path, _Value

__all__ = [
    "Advice",
    "Deduction",
    "Game",
    "Hint",
    "Puzzle",
    "RunsDone",
    "Solution",
    "Solver",
    "daily_seed",
    "generate",
    "solve_line",
]

_Clue: TypeAlias = Iterable[int]
"""The runs of a row or column; none, or a single 0, for an empty one."""
_Picture: TypeAlias = tuple[str, ...]
"""Rows of `#` (filled), `.` (blank) and `?` (unknown)."""
_PictureLike: TypeAlias = str | Iterable[str] | Iterable[Iterable[int | bool]]
_Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
_Format: TypeAlias = Literal[
    "non",
    "nin",
    "pattern",
    "picture",
    "xml",
    "mk",
    "cwd",
    "g",
    "tournament",
    "json",
    "pbm",
    "puzzlink",
]
_WrittenFormat: TypeAlias = Literal["non", "nin", "pattern", "picture", "xml"]
_Repair: TypeAlias = Literal["givens", "cells"]
_Reason: TypeAlias = Literal[
    "mistake",
    "empty_line",
    "finished_line",
    "full_line",
    "overlap",
    "must_cover",
    "out_of_reach",
    "contradiction",
    "search",
    "choice",
]
_Action: TypeAlias = Literal["fill", "mark", "clear"]
_MoveName: TypeAlias = Literal["fill", "mark", "clear", "drag"]

class Deduction(NamedTuple):
    """How far line reasoning gets."""

    solved: bool
    known: int
    """How many cells are fixed."""
    cells: _Picture
    contradiction: bool
    rounds: int

class Solution(NamedTuple):
    """How many answers there are, with up to two of them."""

    status: _Answers
    picture: _Picture | None
    """An answer, if one was found."""
    other: _Picture | None
    """A second answer."""
    nodes: int

class Hint(NamedTuple):
    """A forced cell, and whether its row or its column forces it."""

    row: int
    col: int
    filled: bool
    line: Literal["row", "column"] | None
    """Which of the two forces the cell; none if neither does alone."""
    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that make it, for `apply`."""

class Advice(NamedTuple):
    """Some cells that a player could settle next, and why."""

    cells: tuple[Square, ...]
    reason: _Reason
    sentence: str
    """It counts rows and columns from 1."""
    filled: bool
    """Whether the cells are filled, or blank."""
    line: Literal["row", "column"] | None
    """The line of those cells that shows it, if one does alone."""
    moves: tuple[Move, ...]
    """The moves that make it, for `apply`."""

class RunsDone(NamedTuple):
    """For each number of each clue, whether the player has settled its run."""

    rows: tuple[tuple[bool, ...], ...]
    columns: tuple[tuple[bool, ...], ...]

@final
class Puzzle(_Value):
    """A nonogram's clues."""
    def __new__(
        cls, rows: Iterable[_Clue], columns: Iterable[_Clue], *, givens: Iterable[str] | None = None
    ) -> Self: ...
    @classmethod
    def from_picture(cls, picture: _PictureLike, *, repair: _Repair | None = None) -> Puzzle:
        """The puzzle of one text, a list of row strings, or a list of lists of booleans or of 0
        and 1. With `repair`, few givens are added or few cells changed, so that it needs no
        guess."""
    @classmethod
    def from_text(cls, text: _Document, *, format: _Format | None = None) -> Puzzle:
        """Read one puzzle. The format is detected unless given."""
    @classmethod
    def from_file(cls, path: _Path, *, format: _Format | None = None) -> Puzzle:
        """The same, from a file."""
    @classmethod
    def all_from_text(cls, text: _Document, *, format: _Format | None = None) -> tuple[Puzzle, ...]:
        """Read every puzzle of a pack, in order."""
    @classmethod
    def all_from_file(cls, path: _Path, *, format: _Format | None = None) -> tuple[Puzzle, ...]:
        """The same, from a file."""
    @property
    def width(self) -> int:
        """The number of columns."""
    @property
    def height(self) -> int:
        """The number of rows."""
    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """The clue of each row, from the top."""
    @property
    def columns(self) -> tuple[tuple[int, ...], ...]:
        """The clue of each column, from the left."""
    @property
    def givens(self) -> _Picture | None:
        """The cells that are given at the start, or none. Of the formats, only a Pattern id
        holds them."""
    @property
    def difficulty(self) -> _Difficulty | None:
        """easy, medium or hard; none if line reasoning does not finish it."""
    def deduce(self) -> Deduction:
        """Reason a line at a time, until nothing changes."""
    def solve(self, *, budget: int = 4000000) -> Solution:
        """Search, to tell unique, multiple and impossible apart."""
    def start(self) -> Game:
        """A new game."""
    def to_text(self, format: _WrittenFormat = "non") -> str:
        """The puzzle as non, nin, pattern, picture or xml."""
    def to_svg(self, *, solved: bool = False) -> str:
        """The puzzle as a picture: empty, or with its answer, which must be unique."""
    def _repr_svg_(self) -> str: ...

@final
class Game(_Value):
    """A nonogram being played. Each move gives a new one."""
    @classmethod
    def from_json(cls, text: _Document) -> Game:
        """Load a saved game."""
    @property
    def puzzle(self) -> Puzzle:
        """The clues."""
    @property
    def cells(self) -> _Picture:
        """The rows: `#` filled, `.` marked blank, `?` untouched."""
    @property
    def mistakes(self) -> int:
        """How many times a blank cell was filled."""
    @property
    def solved(self) -> bool:
        """Whether every clue is met. Blank cells need not be marked."""
    @property
    def rows_met(self) -> tuple[bool, ...]:
        """For each row, whether its filled cells meet its clue."""
    @property
    def columns_met(self) -> tuple[bool, ...]:
        """The same for each column."""
    @property
    def runs_done(self) -> RunsDone:
        """Which numbers of the clues may be struck out."""
    def fill(self, row: int, col: int) -> Self:
        """Fill a cell."""
    def mark(self, row: int, col: int) -> Self:
        """Mark a cell as blank."""
    def clear(self, row: int, col: int) -> Self:
        """Make a cell untouched again."""
    def drag(self, action: _Action, row: int, col: int, to_row: int, to_col: int) -> Self:
        """Fill, mark or clear along a row or column, both ends included."""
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
    def hint(self) -> Hint | None:
        """A cell that one line forces; or else one of the only answer; or none."""
    def advice(self, *, locale: str = "en") -> Advice | None:
        """A wrong cell, or else the easiest deduction that is open; none once it is solved, or
        if reasoning is stuck and the search gives up."""
    def to_json(self) -> str:
        """The saved game."""
    def to_text(self) -> str:
        """The cells with the clues round them."""
    def to_svg(self) -> str:
        """The game as a picture."""
    def _repr_svg_(self) -> str: ...

@final
class Solver:
    """The search of a puzzle's solve, run in slices."""
    def __new__(cls, puzzle: Puzzle, *, budget: int = 4000000) -> Self: ...
    @property
    def done(self) -> bool:
        """Whether the result is ready."""
    @property
    def nodes(self) -> int:
        """The nodes used so far."""
    def step(self, nodes: int) -> Solution | None:
        """Search for about that many nodes. Gives none until the result is ready."""

def generate(
    seed: int,
    *,
    width: int = 15,
    height: int | None = None,
    difficulty: _Difficulty = "medium",
    density: float = 0.5,
) -> Puzzle:
    """A puzzle that line reasoning alone finishes."""

def solve_line(clue: _Clue, cells: str) -> str | None:
    """The line with every forced cell settled, or none for a contradiction."""

def daily_seed(day: _Day | None = None) -> int:
    """The seed of a day, or of today in UTC."""
