"""Playing games: the part of a simulation that runs on a worker."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .. import Computer, Deal, KumimojiError, generate
from ._batch import Batch
from ._bots import Bot, BotError
from ._games import Table
from ._records import Mishap, Outcome, Played, Spoiled
from ._seeds import Seed
from ._threads import within


@dataclass(frozen=True)
class Match:
    """Who plays, and how. It is pickled for workers in other processes."""

    players: Sequence[Computer | Bot]
    options: dict[str, Any]
    rotations: int
    race: bool
    record: bool
    time_limit: float | None

    def play(self, batch: Batch) -> Batch:
        """Each outcome is put in the batch as its game ends."""
        started, dealt = time.perf_counter(), None
        try:
            batch.begin()
            for number, seed in batch.tasks:
                if not batch.wanted:
                    break
                if dealt is None or dealt[0] != seed:
                    dealt = seed, self._deal(seed)
                batch.put(number, self._outcome(dealt[1], number % self.rotations))
        except KeyboardInterrupt:
            batch.interrupted = True
        batch.seconds = time.perf_counter() - started
        return batch

    def _deal(self, seed: Seed) -> Deal | Spoiled:
        try:
            return seed if isinstance(seed, Deal) else generate(seed, **self.options)
        except KumimojiError as error:
            return Spoiled(None, f"could not be dealt: {error}")

    def _outcome(self, deal: Deal | Spoiled, rotation: int) -> Outcome:
        if isinstance(deal, Spoiled):
            return deal
        seats = len(self.players)
        table = Table(deal, (*self.players[rotation:], *self.players[:rotation]), self.record)
        try:
            played = self._play_in_time(table)
        except BotError as error:
            return Spoiled((error.seat + rotation) % seats, str(error))
        except TimeoutError:
            player = None if table.thinking is None else (table.thinking + rotation) % seats
            return Mishap(player, f"ran past the time limit of {self.time_limit:g} s")
        except KumimojiError as error:
            return Spoiled(None, f"could not be played: {error}")
        winners = sorted([(seat + rotation) % seats for seat in played.winners])
        return Played(played.ending, tuple(winners), *played[2:])

    def _play_in_time(self, table: Table) -> Played:
        party_or_alone = table.play_party if len(self.players) > 1 else table.play_alone
        play = table.play_race if self.race else party_or_alone
        return play() if self.time_limit is None else within(self.time_limit, play)
