"""What is recorded of a game, and how a row is packed into a few bytes."""

from collections.abc import Iterable, Iterator
from struct import Struct
from typing import NamedTuple

ENDINGS = ("out", "standing", "tied", "finished", "stuck")

# The fields of Row in order, its `deal`, and a kind. The ending is its place in ENDINGS, and each
# winner is one bit. A deal with no seed has a hash of its own in the seed's place.
PACKED = Struct("<IBBBIHHIB")
NOT_PLAYED, SEEDED, UNSEEDED, FAILED = range(4)
_SEED_AND_WINNERS = Struct(f"<I2xB{PACKED.size - 7}x")
WINNERS = tuple(tuple(bit for bit in range(8) if mask >> bit & 1) for mask in range(256))


class _RowFields(NamedTuple):
    seed: int | None  # None for a Deal that has none
    rotation: int  # also the index of the player who went first
    ending: str
    winners: tuple[int, ...]  # indexes into the players, wherever they sat
    turns: int  # in a race, its ticks
    trades: int
    tiles_laid: int  # on all the tables together, at the end


class Row(_RowFields):
    """One game that was played to its end. `deal`, outside the tuple, is its place in the seeds."""

    deal: int | None = None


class _FailureFields(NamedTuple):
    seed: int | None
    rotation: int
    player: int | None  # an index into the players; None if no player was at fault
    reason: str


class Failure(_FailureFields):
    """One game that could not be played to its end. `deal` is as in a Row."""

    deal: int | None = None


class Played(NamedTuple):
    """What a worker reports of a game that ended."""

    ending: str
    winners: tuple[int, ...]
    turns: int
    trades: int
    tiles_laid: int
    record: str | None = None


class Spoiled(NamedTuple):
    """What it reports of one that did not."""

    player: int | None
    reason: str


class Mishap(Spoiled):
    """A failure of this run, which another may not repeat. So no journal keeps it."""


Outcome = Played | Spoiled


def winners_mask(winners: Iterable[int]) -> int:
    return sum([1 << winner for winner in winners])


def unpack_row(packed: bytearray, index: int) -> Row:
    seed, rotation, ending, mask, *counts, deal, kind = PACKED.unpack_from(
        packed, index * PACKED.size
    )
    row = Row(seed if kind == SEEDED else None, rotation, ENDINGS[ending], WINNERS[mask], *counts)
    row.deal = deal
    return row


def seeds_and_winners(packed: bytearray) -> Iterator[tuple[int, int]]:
    """Each row's seed or hash, and its mask of winners."""
    return _SEED_AND_WINNERS.iter_unpack(packed)


def has_unseeded(packed: bytearray) -> bool:
    return UNSEEDED in packed[PACKED.size - 1 :: PACKED.size]


def repack_first_rows(packed: bytearray) -> bytearray:
    """Rows as the first pickles have them, with no `deal`. Those are numbered as they come."""
    rows, deal, last = bytearray(), -1, (-1, 0)
    for row in Struct("<IBBBIHH").iter_unpack(packed):
        deal += row[0] != last[0] or row[1] <= last[1]
        rows += PACKED.pack(*row, deal, SEEDED)
        last = row[:2]
    return rows
