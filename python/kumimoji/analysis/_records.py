"""What is recorded of a game, and how a row is packed into a few bytes."""

from collections import Counter
from collections.abc import Iterable
from struct import Struct
from typing import NamedTuple

ENDINGS = ("out", "standing", "tied", "finished", "stuck")

# The fields of Row in order. The ending is its place in ENDINGS, and each winner is one bit.
PACKED = Struct("<IBBBIHH")
_WINNERS_OFFSET = 6
_WINNERS = tuple(tuple(bit for bit in range(8) if mask >> bit & 1) for mask in range(256))


class Row(NamedTuple):
    """One game that was played to its end."""

    seed: int
    rotation: int  # also the index of the player who went first
    ending: str
    winners: tuple[int, ...]  # indexes into the players, wherever they sat
    turns: int
    trades: int
    tiles_laid: int  # on all the tables together, at the end


class Failure(NamedTuple):
    """One game that could not be played to its end."""

    seed: int
    rotation: int
    player: int | None  # an index into the players; None if no player was at fault
    reason: str


def winners_mask(winners: Iterable[int]) -> int:
    return sum(1 << winner for winner in winners)


def unpack_row(packed: bytearray, index: int) -> Row:
    seed, rotation, ending, mask, *counts = PACKED.unpack_from(packed, index * PACKED.size)
    return Row(seed, rotation, ENDINGS[ending], _WINNERS[mask], *counts)


def count_winners(packed: bytearray) -> dict[tuple[int, ...], int]:
    """How many games each set of winners won, without unpacking the rows."""
    masks = Counter(packed[_WINNERS_OFFSET :: PACKED.size])
    return {_WINNERS[mask]: games for mask, games in masks.items()}
