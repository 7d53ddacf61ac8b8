"""Games on their way to a worker, and their outcomes on the way back."""

import pickle
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeAlias
from uuid import uuid4

from ._records import Outcome
from ._seeds import Seed

# A game's number is its seed's place times the rotations, plus its rotation.
Task: TypeAlias = tuple[int, Seed]


class Batch:
    """A worker in this process shares it, and any other sends a copy back when it has finished."""

    def __init__(self, tasks: Iterable[Task]) -> None:
        self.tasks = tasks
        self.token = uuid4().hex  # or else Dask would take equal batches for one
        self.wanted = True
        self.begun = self.interrupted = False
        self.seconds = 0.0
        self._outcomes: deque[tuple[int, Outcome]] = deque()

    def begin(self) -> None:
        self.begun = True

    def put(self, number: int, outcome: Outcome) -> None:
        self._outcomes.append((number, outcome))

    def drain(self) -> Iterator[tuple[int, Outcome]]:
        """The outcomes that have come since the last call."""
        while self._outcomes:
            yield self._outcomes.popleft()

    def adopt(self, returned: Self) -> None:
        if returned is not self:
            self._outcomes += returned._outcomes
            self.interrupted, self.seconds = returned.interrupted, returned.seconds

    def under_way(self, unfinished: list[Task]) -> list[Task]:
        """Those of its unfinished games that a worker may have been playing."""
        return unfinished[:1] if self.begun else unfinished

    def close(self) -> None:
        self.wanted = False


class FiledBatch(Batch):
    """For a process on this machine. Its outcomes pass through a file, and so outlive it."""

    def __init__(self, tasks: Iterable[Task], folder: Path) -> None:
        super().__init__(tasks)
        self._path = folder / self.token
        self._read = 0

    def begin(self) -> None:
        self._path.touch()

    def put(self, number: int, outcome: Outcome) -> None:
        with self._path.open("ab") as file:
            pickle.dump((number, outcome), file)

    def drain(self) -> Iterator[tuple[int, Outcome]]:
        # The last outcome may be half written.
        unfinished = (FileNotFoundError, EOFError, pickle.UnpicklingError)
        outcomes = []
        with suppress(*unfinished), self._path.open("rb") as file:
            self.begun = True
            file.seek(self._read)
            while True:
                outcomes.append(pickle.load(file))
                self._read = file.tell()
        return iter(outcomes)

    def under_way(self, unfinished: list[Task]) -> list[Task]:
        return unfinished[:1] if self.begun else []

    def close(self) -> None:
        with suppress(OSError):
            self._path.unlink()
