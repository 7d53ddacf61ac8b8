"""The crossword tile race: build one crossword from every tile in the bag.

>>> deal = generate(44, hand_size=3, level="hard")
>>> game = deal.start().lay("now", 0, 0, "across")
>>> game = game.draw().place(0, 0, -1).draw().place(0, 0, 3)
>>> game.finished, str(game.grid)
(True, 'S N O W Y')
"""

from collections.abc import Mapping as _Mapping

from ._core import (
    Bounds,
    Cell,
    Computer,
    Deal,
    FormatError,
    Game,
    Grid,
    Hint,
    IllegalMove,
    KumimojiError,
    Laying,
    Lexicon,
    LimitError,
    Party,
    Planner,
    Player,
    Run,
    Settings,
    Skipped,
    Solver,
    SolveResult,
    Square,
    Step,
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
    saved_elapsed,
    slice_nodes,
    solve,
    version,
)
from ._daily import daily_seed
from ._submodules import adopt as _adopt

# Type checkers take this name as true. Importing it from typing would double the time to load.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import nonogram, tsunagi, view
else:
    view = _adopt("view")
    nonogram = _adopt("nonogram")
    tsunagi = _adopt("tsunagi")
    nonogram.daily_seed = tsunagi.daily_seed = daily_seed  # the one that also takes dates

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
    "Party",
    "Planner",
    "Player",
    "Run",
    "Settings",
    "Skipped",
    "SolveResult",
    "Solver",
    "Square",
    "Step",
    "Verdict",
    "WrongAnswer",
    "daily_seed",
    "error_codes",
    "generate",
    "judge",
    "lexicon",
    "limits",
    "moves",
    "nonogram",
    "party_moves",
    "points",
    "saved_elapsed",
    "slice_nodes",
    "solve",
    "tsunagi",
    "version",
    "view",
]

_Mapping.register(Grid)
