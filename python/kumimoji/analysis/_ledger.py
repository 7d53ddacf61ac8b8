"""The account of a study: which games are rows, which are failures, and which are still to play."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

from .. import Lexicon
from ._batch import Task
from ._records import (
    ENDINGS,
    FAILED,
    NOT_PLAYED,
    PACKED,
    SEEDED,
    UNSEEDED,
    Failure,
    Outcome,
    Played,
    Spoiled,
    winners_mask,
)
from ._seeds import Seed, Seeds, journal_key, number_of


class Ledger:
    """Each game has a slot of a few bytes, so outcomes may come in any order."""

    def __init__(self, seeds: Seeds, rotations: int, lexicon: Lexicon) -> None:
        self.seeds, self.rotations, self._lexicon = seeds, rotations, lexicon
        self.done = 0
        self.suspects: dict[int, Seed] = {}  # games that may end the process that plays them
        # Each is told of a game as it is kept. With no outcome, the game has become a suspect.
        self.listeners: list[Callable[[Task, Outcome | None], object]] = []
        self._slots = bytearray()
        self._failures: dict[int, Failure] = {}
        self._records: dict[int, tuple[str, Lexicon]] = {}

    def is_done(self, number: int) -> bool:
        end = (number + 1) * PACKED.size
        return end <= len(self._slots) and self._slots[end - 1] != NOT_PLAYED

    def _is_seed_done(self, place: int) -> bool:
        return all(map(self.is_done, range(place * self.rotations, (place + 1) * self.rotations)))

    def to_play(self) -> Iterator[Task]:
        """All but the suspects."""
        for number in count():
            if not self.is_done(number) and number not in self.suspects:
                if (seed := self.seeds.at(number // self.rotations)) is None:
                    return
                yield number, seed

    def keep(self, number: int, outcome: Outcome) -> None:
        """A game that is done stays as it is."""
        if (seed := self._enter(number, outcome)) is not None:
            for listener in self.listeners:
                listener((number, seed), outcome)

    def lose(self, task: Task, reason: str) -> None:
        """A failure in this run, and a suspect in the next."""
        self._enter(task[0], Spoiled(None, reason))
        for listener in self.listeners:
            listener(task, None)

    def _enter(self, number: int, outcome: Outcome) -> Seed | None:
        place, rotation = divmod(number, self.rotations)
        if self.is_done(number) or (seed := self.seeds.at(place)) is None:
            return None
        if isinstance(outcome, Played):
            slot = self._packed(seed, place, rotation, outcome)
            if outcome.record is not None:
                lexicon = self._lexicon if isinstance(seed, int) else seed.lexicon
                self._records[number] = outcome.record, lexicon
        else:
            slot = bytes(PACKED.size - 1) + bytes([FAILED])
            self._failures[number] = Failure(number_of(seed), rotation, *outcome)
            self._failures[number].deal = place
        start = number * PACKED.size
        self._slots += bytes(max(0, start - len(self._slots)))
        self._slots[start : start + PACKED.size] = slot
        self.done += 1
        self.suspects.pop(number, None)
        if self.seeds.listed is None and self._is_seed_done(place):
            self.seeds.forget(place)
        return seed

    @staticmethod
    def _packed(seed: Seed, place: int, rotation: int, played: Played) -> bytes:
        key, kind = number_of(seed), SEEDED
        if key is None:
            key, kind = int(str(journal_key(seed))[:8], 16), UNSEEDED
        ending, winners = ENDINGS.index(played.ending), winners_mask(played.winners)
        return PACKED.pack(key, rotation, ending, winners, *played[2:5], place, kind)

    def failures(self) -> tuple[Failure, ...]:
        return tuple(self._failures[at] for at in sorted(self._failures) if self.is_done(at))

    def records(self) -> tuple[tuple[str, Lexicon], ...]:
        return tuple(self._records[at] for at in sorted(self._records) if self.is_done(at))

    def unplayed(self) -> tuple[Sequence[Seed], Sequence[Seed]]:
        """The seeds with a game still to play. The second part may be a very long range."""
        places = -(-len(self._slots) // (PACKED.size * self.rotations))
        is_whole = self.done == places * self.rotations
        gaps = () if is_whole else (at for at in range(places) if not self._is_seed_done(at))
        early = tuple(seed for seed in map(self.seeds.at, gaps) if seed is not None)
        return early, self.seeds.from_place(places)

    def take_rows(self) -> bytearray:
        """Closes the gaps in place, so that the rows are never held twice. Call it last."""
        slots, size, kept = self._slots, PACKED.size, 0
        if self._failures or self.done * size != len(slots):
            for start in range(0, len(slots), size):
                if slots[start + size - 1] in (SEEDED, UNSEEDED):
                    slots[kept : kept + size] = slots[start : start + size]
                    kept += size
            del slots[kept:]
        return slots
