from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from ._core import Grid, Party, Square, Verdict, _LexiconLike

_Area: TypeAlias = tuple[int, int, int, int]
_View: TypeAlias = tuple[float, float, float]
_Key: TypeAlias = Literal["right", "down", "left", "up"]

edge_pan_delay_ms: int

class Area(NamedTuple):
    top: int
    left: int
    rows: int
    cols: int

class View(NamedTuple):
    tile: float
    x: float
    y: float

class Pan(NamedTuple):
    dx: float
    dy: float

class Way(NamedTuple):
    name: _Key
    arrow: str

class Face(NamedTuple):
    glyph: str
    capital: str
    corner: str
    forms: str
    wild: bool
    blank: bool
    description: str

class BoardTile(NamedTuple):
    row: int
    col: int
    tile: str
    glyph: str
    wild: bool
    mark: Literal["sound", "misspelt", "apart"] | None

class BoardModel(NamedTuple):
    top: int
    left: int
    rows: int
    cols: int
    squares: tuple[BoardTile | Literal[False], ...]

def table_area(grid: Grid, extra: Iterable[tuple[int, int]] = ()) -> Area: ...
def largest_tile(width: float, height: float) -> float: ...
def fit(area: _Area, width: float, height: float, *, least: float = 32) -> View: ...
def overflows(area: _Area, view: _View, width: float, height: float) -> bool: ...
def zoom(view: _View, factor: float, px: float, py: float) -> View: ...
def pan(view: _View, dx: float, dy: float) -> View: ...
def keep_in_reach(view: _View, area: _Area, width: float, height: float) -> View: ...
def square_under(view: _View, px: float, py: float) -> Square: ...
def edge_pan(px: float, py: float, width: float, height: float) -> Pan: ...
def next_turn(turn: int) -> int: ...
def turn_square(row: int, col: int, turn: int) -> Square: ...
def unturn_square(row: int, col: int, turn: int) -> Square: ...
def turn_area(area: _Area, turn: int) -> Area: ...
def turn_view(view: _View, width: float, height: float) -> View: ...
def typing_way(direction: Literal["across", "down"], turn: int) -> Way: ...
def arrow_step(key: _Key, turn: int) -> Square: ...
def board_model(grid: Grid, verdict: Verdict | None = None) -> BoardModel: ...
def pass_screen(party: Party, steps: int = 0) -> int: ...
def face(tile: str, *, lexicon: _LexiconLike = "english", locale: str = "en") -> Face: ...
def clock(ms: float) -> str: ...
def labels(locale: str = "en", overrides: Mapping[str, str] | None = None) -> Mapping[str, str]: ...
def fill(text: str, values: Mapping[str, str | int]) -> str: ...
