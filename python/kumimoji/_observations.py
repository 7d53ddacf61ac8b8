"""What one seat sees of a party, as a flat array. Nothing here reads the order of the bag."""

from collections import Counter
from collections.abc import Iterable
from math import prod

import numpy as np
from numpy.typing import NDArray

from ._core import Laying, Lexicon, Party, limits
from ._tiles import kind_of

DIRECTIONS = ("across", "down")
Array = NDArray[np.int16]


class Layout:
    """The named parts of an observation, and how a party fills them."""

    def __init__(self, lexicon: Lexicon, seats: int, max_layings: int) -> None:
        self.kinds = (*lexicon.alphabet, "*")
        self._numbers = {kind: number for number, kind in enumerate(self.kinds, 1)}
        self._numbers |= {f"[{letter}]": -self._numbers[letter] for letter in lexicon.alphabet}
        self._shapes = {
            "table": (limits["table"], limits["table"]),
            "hands": (seats, len(self.kinds)),
            "laid": (seats, len(self.kinds)),
            "unseen": (len(self.kinds),),
            "seats": (seats, 3),
            "status": (5,),
            "layings": (max_layings, 5 + limits["word"]),
        }
        self.size = sum(map(prod, self._shapes.values()))

    def split(self, flat: Array) -> dict[str, Array]:
        """The parts by name, as views of the flat array."""
        parts, start = {}, 0
        for name, shape in self._shapes.items():
            parts[name] = flat[start : start + prod(shape)].reshape(shape)
            start += prod(shape)
        return parts

    def encode(self, party: Party, seat: int, layings: Iterable[Laying]) -> Array:
        flat = np.zeros(self.size, np.int16)
        parts, players = self.split(flat), party.players
        top, left, _, _ = players[seat].grid.bounds or (0, 0, 0, 0)
        for row, col, tile in players[seat].grid.cells():
            parts["table"][row - top, col - left] = self._numbers[tile]
        for index, player in enumerate(players):
            place = (index - seat) % len(players)
            parts["hands"][place] = self._counts(player.hand)
            parts["laid"][place] = self._counts(player.grid.values())
            parts["seats"][place] = index == party.turn, player.resigned, player.out
        parts["unseen"][:] = self._counts(party.unseen)
        flags = party.traded, party.goes_out, party.last_round, party.last_standing
        parts["status"][:] = party.left, *flags
        for line, laying in zip(parts["layings"], layings, strict=False):
            start = laying.row - top, laying.col - left, DIRECTIONS.index(laying.direction)
            letters = [self._numbers[letter] for letter in party.lexicon.split(laying.word)]
            line[: 5 + len(letters)] = laying.count, laying.wilds, *start, *letters
        return flat

    def _counts(self, tiles: Iterable[str]) -> list[int]:
        counts = Counter(map(kind_of, tiles))
        return [counts[kind] for kind in self.kinds]
