"""Handing games to workers in batches, and keeping their outcomes whatever stops the run."""

import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import ExitStack, suppress
from itertools import chain, islice
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from time import monotonic

from ._batch import Batch, FiledBatch, Task
from ._bots import described
from ._ledger import Ledger
from ._match import Match
from ._records import Mishap, Outcome, Spoiled
from ._seeds import number_of

# A batch is sized to take about this long: enough to hide the cost of sending it, and little to
# lose with a distant worker. The size changes only who plays a game, never its row.
BATCH_SECONDS = 0.2
MAX_BATCH = 2048
BATCHES_PER_WORKER = 3
GRACE_SECONDS = 1.0


class _KeptAtOnce(Batch):
    def __init__(self, tasks: Iterator[Task], ledger: Ledger) -> None:
        super().__init__(map(self._taking, tasks))
        self.last: list[Task] = []
        self._ledger = ledger

    def _taking(self, task: Task) -> Task:
        self.last = [task]
        return task

    def put(self, number: int, outcome: Outcome) -> None:
        self._ledger.keep(number, outcome)


def _is_death(error: BaseException) -> bool:
    """Dask's exception is known by its name, since Dask may not be installed."""
    return isinstance(error, BrokenExecutor) or type(error).__name__ == "KilledWorker"


def _has_processes(executor: Executor) -> bool:
    """Without importing the pool, which a Python that has no processes cannot do."""
    module = sys.modules.get("concurrent.futures.process")
    return module is not None and isinstance(executor, module.ProcessPoolExecutor)


class Runner:
    """One run. `error` is what cut it short, and `stuck` the games that did not stop with it."""

    def __init__(self, match: Match, ledger: Ledger) -> None:
        self.error: BaseException | None = None
        self.stuck: list[Task] = []
        self._match, self._ledger = match, ledger
        self._size = 1
        self._folder: Path | None = None
        self._flying: dict[Future[Batch], Batch] = {}
        self._landed: SimpleQueue[Future[Batch]] = SimpleQueue()
        self._broken: list[Batch] = []
        self._isolating = False  # playing the suspects, each with nothing else in flight
        self._seeds_error: BaseException | None = None
        self._next_look = 0.0
        listed = ledger.seeds.listed
        self._unsent = None if listed is None else len(listed) * ledger.rotations - ledger.done

    @property
    def cause(self) -> str | None:
        if self.error is None:
            return None
        cause = "a signal" if isinstance(self.error, KeyboardInterrupt) else described(self.error)
        names = [self._name(task) for task in self.stuck]
        return f"{cause}, with {', '.join(names)} still under way" if names else cause

    def _name(self, task: Task) -> str:
        seed = number_of(task[1])
        return f"deal {task[0] // self._ledger.rotations}" if seed is None else f"seed {seed}"

    def _stop(self, error: BaseException) -> None:
        self.error = self.error or error

    def _fresh_tasks(self) -> Iterator[Task]:
        """Seeds that fail are a reason to take no more, and none to drop the games in flight."""
        try:
            yield from self._ledger.to_play()
        except (Exception, SystemExit) as error:
            self._seeds_error = error

    def run_here(self) -> None:
        batch = _KeptAtOnce(
            chain(self._fresh_tasks(), list(self._ledger.suspects.items())), self._ledger
        )
        try:
            if self._match.play(batch).interrupted:
                self.stuck = [task for task in batch.last if not self._ledger.is_done(task[0])]
                raise KeyboardInterrupt
        except (Exception, KeyboardInterrupt) as error:
            self._stop(error)
        self.error = self.error or self._seeds_error

    def run_on(self, executor: Executor, workers: int) -> None:
        with ExitStack() as stack:
            if _has_processes(executor):
                folder = TemporaryDirectory(prefix="kumimoji-", ignore_cleanup_errors=True)
                self._folder = Path(stack.enter_context(folder))
            try:
                self._pump(executor, self._fresh_tasks(), workers * BATCHES_PER_WORKER)
                self._isolating = self.error is None
                self._pump(executor, iter(sorted(self._ledger.suspects.items())), 1)
            except (Exception, KeyboardInterrupt) as error:
                self._stop(error)
            with suppress(OSError, KeyboardInterrupt):
                self._salvage()
        self.error = self.error or self._seeds_error

    def _pump(self, executor: Executor, tasks: Iterator[Task], window: int) -> None:
        while self.error is None:
            while len(self._flying) < window and (batch := self._take(tasks, window)):
                future = executor.submit(self._match.play, batch)
                self._flying[future] = batch
                future.add_done_callback(self._landed.put)
            if not self._flying:
                return
            self._collect(BATCH_SECONDS)

    def _take(self, tasks: Iterator[Task], shares: int) -> Batch | None:
        """The next batch. They shrink towards the end, so that the workers finish together."""
        size = 1 if self._isolating else self._size
        if self._unsent is not None:
            size = max(1, min(size, self._unsent // shares))
            self._unsent -= size
        if not (taken := list(islice(tasks, size))):
            return None
        return FiledBatch(taken, self._folder) if self._folder else Batch(taken)

    def _collect(self, seconds: float) -> None:
        """Waits for a batch. Now and then it also keeps what the unfinished ones have done."""
        with suppress(Empty):
            self._land(self._landed.get(timeout=seconds))
        if monotonic() > self._next_look:
            self._next_look = monotonic() + BATCH_SECONDS
            for batch in self._flying.values():
                self._keep(batch)

    def _keep(self, batch: Batch) -> None:
        for number, outcome in batch.drain():
            try:
                self._ledger.keep(number, outcome)
            except OSError as error:  # from the journal, which hears of a game after it is kept
                self._stop(error)

    def _unfinished(self, batch: Batch) -> list[Task]:
        return [task for task in batch.tasks if not self._ledger.is_done(task[0])]

    def _land(self, future: Future[Batch]) -> None:
        batch = self._flying[future]
        error = CancelledError("by the executor") if future.cancelled() else future.exception()
        if error is None:
            batch.adopt(future.result())
        self._keep(batch)
        del self._flying[future]
        batch.close()
        if error is None:
            self._resize(batch)
        elif _is_death(error):
            self._mourn(batch, error)
        if batch.interrupted:
            self._stop(KeyboardInterrupt())
        if error is not None and (isinstance(error, BrokenExecutor) or not _is_death(error)):
            self._stop(error)

    def _resize(self, batch: Batch) -> None:
        games_a_second = len(list(batch.tasks)) / max(batch.seconds, 1e-6)
        self._size = max(1, min(int(games_a_second * BATCH_SECONDS), 4 * self._size, MAX_BATCH))

    def _mourn(self, batch: Batch, error: BaseException) -> None:
        """A game is blamed only when it ends a worker with no other game in flight."""
        if self._isolating and batch.under_way(self._unfinished(batch)):
            for number, _ in self._unfinished(batch):
                self._ledger.keep(
                    number, Spoiled(None, f"ended its worker: {type(error).__name__}")
                )
        elif isinstance(error, BrokenExecutor):
            self._broken.append(batch)
        else:
            self._ledger.suspects.update(self._unfinished(batch))

    def _salvage(self) -> None:
        """Keeps what the batches in flight had done when the run was cut short."""
        for future, batch in self._flying.items():
            batch.wanted = False
            future.cancel()
        deadline = monotonic() + GRACE_SECONDS
        with suppress(KeyboardInterrupt):
            while self._flying and (left := deadline - monotonic()) > 0:
                self._collect(left)
        for batch in self._flying.values():
            self._keep(batch)
            self.stuck += self._unfinished(batch)[: batch.begun]
        lost = [task for batch in self._broken for task in batch.under_way(self._unfinished(batch))]
        for task in lost:
            self._ledger.lose(task, f"was under way when a worker died: {self.error}")
        for batch in self._broken if not lost else ():  # as when a worker cannot import a bot
            for number, _ in self._unfinished(batch):
                self._ledger.keep(number, Mishap(None, f"never began: {self.error}"))
