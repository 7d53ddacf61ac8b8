"""The numbered actions of the PettingZoo environment.

Each action ends the turn, shrinks the bag or moves tiles from the hand to the table, so a turn is
finite. The table stays sound, so the mover can always end the turn, trade or resign.
"""

from typing import Any, NamedTuple

from ._core import Laying, Party, solve
from ._tiles import kind_of

END_TURN, DRAW, RESIGN, REARRANGE, FIRST_TRADE = range(5)
REARRANGE_BUDGET = 2_000


class Choices(NamedTuple):
    """The legal actions, each as the arguments of `apply`, and the layings among them."""

    moves: dict[int, tuple[Any, ...]]
    layings: tuple[Laying, ...]


def choices(party: Party, kinds: tuple[str, ...], max_layings: int) -> Choices:
    """What the mover may do. There is a trade for each of `kinds`, and the layings follow."""
    moves: dict[int, tuple[Any, ...]] = {
        END_TURN: ("end_turn",),
        DRAW: ("draw",),
        RESIGN: ("resign",),
    }
    for at, tile in enumerate(party.hand):
        moves.setdefault(FIRST_TRADE + kinds.index(kind_of(tile)), ("trade", at))
    if party.hand:
        tiles = [kind_of(tile) for tile in (*party.hand, *party.grid.values())]
        result = solve(
            tiles,
            lexicon=party.lexicon,
            diagonals=party.settings.diagonals,
            vocabulary=party.settings.vocabulary,
            budget=REARRANGE_BUDGET,
        )
        if result.status == "solved":
            moves[REARRANGE] = ("arrange", result.grid)
    layings = party.game.layings(limit=max_layings)
    for action, laying in enumerate(layings, FIRST_TRADE + len(kinds)):
        moves[action] = ("lay", laying)
    return Choices({action: move for action, move in moves.items() if party.can(*move)}, layings)
