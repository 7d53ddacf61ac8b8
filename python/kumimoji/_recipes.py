"""How each value is rebuilt through the public API, which gives its pickle and its repr.

A pickle is therefore checked on loading like any other input, and does not depend on how the
core lays a value out in memory.
"""

import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial, singledispatch
from itertools import chain, product
from typing import Any
from weakref import WeakValueDictionary

from . import _core, nonogram, tsunagi
from ._core import (
    Computer,
    Deal,
    FormatError,
    Game,
    Grid,
    Lexicon,
    Party,
    Race,
    Record,
    SeatView,
    Settings,
    Verdict,
)
from ._options import options_of

_DEFAULTS = {
    "hand_size": 7,
    "level": "medium",
    "length": "short",
    "lexicon": "english",
    "double_set": False,
    "diagonals": False,
}

# The custom lexicons pickled or unpickled in this process, by fingerprint.
_known_lexicons: WeakValueDictionary[str, Lexicon] = WeakValueDictionary()

# A worker process drops each task before it reads the next, and would build the list every time.
_last_rebuilt: deque[Lexicon] = deque(maxlen=4)


class Call:
    """A function and its arguments. Its repr is that call as source code."""

    def __init__(self, function: Callable[..., object], *args: object, **options: object) -> None:
        self.function = function
        self.args = args
        self.options = options

    def __repr__(self) -> str:
        arguments = [repr(arg) for arg in self.args]
        arguments += [f"{name}={value!r}" for name, value in self.options.items()]
        return f"{self.function.__qualname__}({', '.join(arguments)})"


def _lexicon_argument(lexicon: Lexicon) -> Lexicon | str:
    return lexicon if lexicon.name == "custom" else lexicon.name


def _lexicon_option(lexicon: Lexicon) -> dict[str, object]:
    return {} if lexicon.name == "english" else {"lexicon": _lexicon_argument(lexicon)}


def _settings_options(settings: Settings) -> dict[str, object]:
    values = options_of(settings) | {"lexicon": _lexicon_argument(settings.lexicon)}
    return {name: value for name, value in values.items() if value != _DEFAULTS.get(name)}


def _read_as_pickled(fingerprint: str, words: str, **options: Any) -> Lexicon:
    """Its words are folded already, by the first release's letter rules or else by Unicode's."""
    with suppress(FormatError):
        lexicon = Lexicon.from_text(words, format="lines", **options)
        if lexicon.fingerprint == fingerprint:
            return lexicon
    return Lexicon(words.split("\n"), format="auto", **options)


def restore_lexicon(
    fingerprint: str,
    words: str,
    mix: dict[str, int],
    fold: dict[str, str],
    language: str | None = None,
) -> Lexicon:
    """Finds a custom lexicon, or else builds it again. Pickles name this function."""
    known = _known_lexicons.get(fingerprint)
    if known is not None:
        return known
    lexicon = _read_as_pickled(fingerprint, words, mix=mix, fold=fold, language=language)
    if lexicon.fingerprint != fingerprint:
        error = FormatError(
            f"the pickle is of the word list of fingerprint {fingerprint}, but its contents make "
            f"{lexicon.fingerprint}; build the lexicon again from its source"
        )
        error.code = "wrong_lexicon"
        raise error
    _known_lexicons[fingerprint] = lexicon
    _last_rebuilt.append(lexicon)
    return lexicon


def _stands_at_origin(grid: Grid) -> bool:
    return grid.bounds is None or grid.bounds[:2] == (0, 0)


@singledispatch
def recipe(value: object) -> Call:
    """The call that makes an equal value."""
    raise TypeError(f"cannot rebuild a {type(value).__name__}")


@recipe.register
def _lexicon_recipe(lexicon: Lexicon) -> Call:
    if lexicon.name != "custom":
        return Call(_core.lexicon, lexicon.name)
    _known_lexicons.setdefault(lexicon.fingerprint, lexicon)
    words = "\n".join(lexicon.words())
    preset = [lexicon.language] if lexicon.language else []
    return Call(restore_lexicon, lexicon.fingerprint, words, lexicon.mix, lexicon.fold, *preset)


@recipe.register
def _settings_recipe(settings: Settings) -> Call:
    return Call(Settings, **_settings_options(settings))


@recipe.register
def _grid_recipe(grid: Grid) -> Call:
    code = grid.encode()
    if _stands_at_origin(grid) and "%" not in code:
        return Call(Grid.decode, code, **_lexicon_option(grid.lexicon))
    return Call(Grid, [tuple(cell) for cell in grid.cells()], **_lexicon_option(grid.lexicon))


@recipe.register
def _verdict_recipe(verdict: Verdict) -> Call:
    return Call(_core.judge, verdict.grid, **({"diagonals": True} if verdict.diagonals else {}))


@recipe.register
def _deal_recipe(deal: Deal) -> Call:
    if deal.seed is None:
        # Tiles of a custom list could run together, as c and h do where ch is a tile.
        bag = (" " if deal.lexicon.name == "custom" else "").join(deal.bag)
        return Call(Deal, bag, **_settings_options(deal.settings))
    return Call(_core.generate, deal.seed, **_settings_options(deal.settings))


@recipe.register
def _game_recipe(game: Game) -> Call:
    return Call(Game.from_json, game.to_json(), **_lexicon_option(game.lexicon))


@recipe.register
def _computer_recipe(computer: Computer) -> Call:
    options: dict[str, object] = {"vocabulary": computer.vocabulary} if computer.vocabulary else {}
    options |= {"pace": computer.pace} if computer.pace != 1 else {}
    return Call(Computer, computer.strength, **options)


@recipe.register(Party)
@recipe.register(Race)
@recipe.register(SeatView)
def _table_recipe(table: Party | Race | SeatView) -> Call:
    return Call(type(table).from_json, table.to_json(), **_lexicon_option(table.lexicon))


@recipe.register
def _record_recipe(record: Record) -> Call:
    lexicon = getattr(record.position, "lexicon", None)
    options = {} if lexicon is None else _lexicon_option(lexicon)
    return Call(Record.from_text, record.to_text(), **options)


@recipe.register
def _nonogram_recipe(puzzle: nonogram.Puzzle) -> Call:
    return Call(nonogram.Puzzle.from_text, puzzle.to_text("pattern").strip())


@recipe.register
def _nonogram_game_recipe(game: nonogram.Game) -> Call:
    return Call(nonogram.Game.from_json, json.dumps(json.loads(game.to_json())))


@recipe.register
def _board_recipe(board: tsunagi.Board) -> Call:
    return Call(tsunagi.Board.decode, board.encode(), board.size)


@recipe.register
def _tsunagi_game_recipe(game: tsunagi.Game) -> Call:
    return Call(tsunagi.Game.from_json, json.dumps(json.loads(game.to_json())))


def _game_drawing(lines: tsunagi.Lines) -> tsunagi.Game:
    """A game in the middle of a stroke with these paths, which only a save can state."""
    size, paths = lines.board.size, lines.paths
    first_drawn = next(pair for pair, path in enumerate(paths) if path)
    stroke = {
        "pair": first_drawn if lines.drawing is None else lines.drawing,
        "reach_rows": lines.reach.row,
        "reach_cols": lines.reach.col,
        "paths": [[row * size + col for row, col in path] for path in paths],
    }
    save = json.loads(lines.board.start().to_json()) | {"stroke": stroke}
    return tsunagi.Game.from_json(json.dumps(save))


def _idle_press(lines: tsunagi.Lines) -> tuple[int, int] | None:
    """If a press that drew nothing broke off the stroke, a cell where a press does that."""
    if lines.drawing is not None:
        return None
    board = lines.board
    live = set(chain(*lines.paths, *board.ends)) - set(board.bridges)
    cells = product(range(board.size), range(board.size))
    return next(cell for cell in cells if cell not in live)


def restore_lines(board: tsunagi.Board, code: str) -> tsunagi.Lines:
    """Lines between strokes. Pickles name this function."""
    return board.lines(code)


def restore_stroke(game: tsunagi.Game, press: tuple[int, int] | None) -> tsunagi.Lines:
    """Lines that have not been let go. Pickles name this function."""
    return game.lines.press(*press) if press else game.lines


@recipe.register
def _lines_recipe(lines: tsunagi.Lines) -> Call:
    if lines == lines.let_go():
        return Call(restore_lines, lines.board, lines.encode())
    return Call(restore_stroke, _game_drawing(lines), _idle_press(lines))


def reduce(value: object) -> tuple[Callable[..., object], tuple[object, ...]]:
    """The value's __reduce__."""
    call = recipe(value)
    return partial(call.function, **call.options) if call.options else call.function, call.args


@singledispatch
def represent(value: object) -> str:
    """The value's __repr__."""
    return repr(recipe(value))


@represent.register
def _represent_lexicon(lexicon: Lexicon) -> str:
    """A summary for a custom one, whose recipe holds every word."""
    if lexicon.name != "custom":
        return repr(recipe(lexicon))
    words = "1 word" if len(lexicon) == 1 else f"{len(lexicon):,} words"
    return f"<custom Lexicon of {words}, fingerprint {lexicon.fingerprint}>"


@represent.register(nonogram.Puzzle)
@represent.register(nonogram.Game)
def _represent_nonogram(value: object) -> str:
    """Names the submodule, because the word game has a Game too."""
    return f"nonogram.{recipe(value)!r}"


@represent.register(tsunagi.Board)
@represent.register(tsunagi.Game)
def _represent_tsunagi(value: object) -> str:
    return f"tsunagi.{recipe(value)!r}"


@represent.register
def _represent_lines(lines: tsunagi.Lines) -> str:
    """The recipe's steps, spelt with public names."""
    if lines == lines.let_go():
        return f"{lines.board!r}.lines({lines.encode()!r})"
    press = _idle_press(lines)
    return f"{_game_drawing(lines)!r}.lines" + (f".press{press}" if press else "")


@represent.register
def _represent_game(game: Game) -> str:
    """A deal and a progress code, which read more easily than the save that a pickle holds."""
    options: dict[str, Any] = _settings_options(game.settings)
    if game.seed is None:
        codes = json.loads(game.to_json())["ext"]["bag"]
        bag = [f"[{code}]" if "A" <= code <= "Z" else code for code in codes]
        deal = repr(Deal(bag, **options))
    else:
        deal = repr(Call(_core.generate, game.seed, **options))
    moved = "" if _stands_at_origin(game.grid) else f".arrange({game.grid!r})"
    return f"{deal}.start({game.progress!r}){moved}"
