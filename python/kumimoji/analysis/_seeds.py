"""The seeds and deals of a study, which may come from an endless iterator."""

import json
import operator
from collections.abc import Collection, Iterable, Iterator, Sequence
from hashlib import sha256
from typing import SupportsIndex, TypeAlias

from .. import Deal

Seed: TypeAlias = int | Deal
MAX_SEED = 2**32 - 1


def read_seed(seed: SupportsIndex | Deal) -> Seed:
    if isinstance(seed, Deal):
        return seed
    if not hasattr(seed, "__index__"):
        raise TypeError(f"a seed must be an integer or a Deal, not {seed!r}")
    if not 0 <= (number := operator.index(seed)) <= MAX_SEED:
        raise ValueError(f"a seed must be from 0 to {MAX_SEED}, not {number}")
    return number


def number_of(seed: Seed) -> int | None:
    return seed if isinstance(seed, int) else seed.seed


def journal_key(seed: Seed) -> int | str:
    """A seed, or a Deal's hash in hex digits. FROZEN: journals hold it."""
    if isinstance(seed, int):
        return seed
    rules = seed.settings.hand_size, seed.settings.diagonals, seed.settings.vocabulary
    facts = [seed.seed, seed.bag, seed.lexicon.fingerprint, *rules]
    return sha256(json.dumps(facts).encode()).hexdigest()[:16]


class Seeds:
    """A collection is checked whole, before any game. An iterator is read as it is needed."""

    def __init__(self, seeds: int | Iterable[Seed]) -> None:
        if not isinstance(seeds, Iterable):
            if not hasattr(seeds, "__index__"):
                raise TypeError(
                    f"seeds must be a count or an iterable of integers or Deals, not {seeds!r}"
                )
            if seeds < 0:
                raise ValueError(f"the count of seeds must be 0 or more, not {seeds}")
            seeds = range(seeds)
        self.listed: Sequence[Seed] | None = None
        self._coming: Iterator[Seed] = iter(())
        self._held: dict[int, Seed] = {}
        self._taken = 0
        if isinstance(seeds, range):
            for end in (*seeds[:1], *seeds[-1:]):
                read_seed(end)
            self.listed = seeds
        elif isinstance(seeds, Collection):
            self.listed = tuple(map(read_seed, seeds))
        else:
            self._coming = map(read_seed, seeds)

    def at(self, place: int) -> Seed | None:
        """None past the end."""
        if self.listed is not None:
            return self.listed[place] if place < len(self.listed) else None
        while self._taken <= place and (seed := next(self._coming, None)) is not None:
            self._held[self._taken] = seed
            self._taken += 1
        return self._held.get(place)

    def forget(self, place: int) -> None:
        """Once all its games are done."""
        self._held.pop(place, None)

    def from_place(self, place: int) -> Sequence[Seed]:
        """Of an iterator, only those that were taken from it."""
        if self.listed is not None:
            return self.listed[place:] or ()
        return tuple(seed for at, seed in self._held.items() if at >= place)
