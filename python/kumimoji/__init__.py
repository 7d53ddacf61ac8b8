"""The crossword tile race: build one crossword from every tile in the bag.

>>> deal = generate(44, hand_size=3, level="hard")
>>> game = deal.start().lay("now", 0, 0, "across")
>>> game = game.draw().place(0, 0, -1).draw().place(0, 0, 3)
>>> game.finished, str(game.grid)
(True, 'S N O W Y')
"""

# Python has loaded this already, while collections.abc would take 2 ms.
from _collections_abc import Mapping as _Mapping

from . import _core, _records, nonogram, tsunagi, view
from ._core import (
    Computer,
    Deal,
    FormatError,
    Game,
    Grid,
    IllegalMove,
    KumimojiError,
    Lexicon,
    LimitError,
    Party,
    Planner,
    Race,
    Record,
    SeatView,
    Settings,
    Solver,
    Verdict,
    WrongAnswer,
    error_codes,
    generate,
    judge,
    lexicon,
    limits,
    moves,
    party_moves,
    points,
    race_moves,
    saved_elapsed,
    slice_nodes,
    solve,
    version,
)
from ._daily import daily_seed

TYPE_CHECKING = False  # as typing's, without the time that importing it takes
if TYPE_CHECKING:
    from . import dictionary
    from ._core import (
        Bounds,
        Cell,
        Hint,
        Laying,
        Move,
        Player,
        Run,
        SeenPlayer,
        Skipped,
        SolveResult,
        Square,
        Step,
    )
else:
    _records.offer(vars(_core), _core._records)

    def __getattr__(name):
        if name == "dictionary":
            return __import__(f"{__name__}.{name}", fromlist=["define"])
        if name not in _core._records:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        found = globals()[name] = getattr(_core, name)
        return found

    def __dir__():
        return sorted({*globals(), *__all__} - {"TYPE_CHECKING"})


__version__ = version

__all__ = [
    "Bounds",
    "Cell",
    "Computer",
    "Deal",
    "FormatError",
    "Game",
    "Grid",
    "Hint",
    "IllegalMove",
    "KumimojiError",
    "Laying",
    "Lexicon",
    "LimitError",
    "Move",
    "Party",
    "Planner",
    "Player",
    "Race",
    "Record",
    "Run",
    "SeatView",
    "SeenPlayer",
    "Settings",
    "Skipped",
    "SolveResult",
    "Solver",
    "Square",
    "Step",
    "Verdict",
    "WrongAnswer",
    "daily_seed",
    "dictionary",
    "error_codes",
    "generate",
    "judge",
    "lexicon",
    "limits",
    "moves",
    "nonogram",
    "party_moves",
    "points",
    "race_moves",
    "saved_elapsed",
    "slice_nodes",
    "solve",
    "tsunagi",
    "version",
    "view",
]

_Mapping.register(Grid)
