"""Handing seeds to workers in batches, and collecting their rows in the order of the seeds."""

from array import array
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from threading import Event

from ._match import Batch, Match

# A batch is sized to take about this long: enough to hide the cost of sending it, and little to
# lose to Ctrl-C. The size changes only who plays a game, never its row.
BATCH_SECONDS = 0.2
MAX_BATCH = 2048
BATCHES_PER_WORKER = 3
GRACE_SECONDS = 1.0


class Runner:
    """One run. `total` gathers every batch, and only a few are in flight at a time."""

    def __init__(
        self, match: Match, seeds: Iterator[int], count: int | None, tick: Callable[[int], object]
    ) -> None:
        self.total = Batch()
        self._match = match
        self._seeds = seeds
        self._unsent = count
        self._tick = tick
        self._size = 1
        self._flying: deque[tuple[Sequence[int], Future[Batch]]] = deque()

    def run_here(self) -> None:
        try:
            while not self.total.interrupted and (seeds := self._take(1)):
                self._keep(self._match.play(seeds))
        except KeyboardInterrupt:
            self.total.interrupted = True

    def run_on_threads(self, workers: int) -> None:
        pool = ThreadPoolExecutor(workers, thread_name_prefix="kumimoji")
        try:
            self.run_on(pool, workers, Event())
        finally:
            # After Ctrl-C, a bot that never returns must not hold the results back.
            pool.shutdown(wait=not self.total.interrupted)

    def run_on(self, executor: Executor, workers: int, stop: Event | None = None) -> None:
        """`stop` ends the batches under way early, and is only for workers in this process."""
        try:
            self._pump(executor, workers * BATCHES_PER_WORKER, stop)
        except (KeyboardInterrupt, BrokenExecutor):
            self.total.interrupted = True
        finally:
            if stop is not None:
                stop.set()
            for _, future in self._flying:
                future.cancel()
        self._salvage()

    def _pump(self, executor: Executor, window: int, stop: Event | None) -> None:
        while not self.total.interrupted:
            while len(self._flying) < window and (seeds := self._take(window)):
                self._flying.append((seeds, executor.submit(self._match.play, seeds, stop)))
            if not self._flying:
                return
            batch = self._flying[0][1].result()
            self._flying.popleft()
            self._keep(batch)

    def _salvage(self) -> None:
        """Keeps what the batches in flight had done when the run was cut short."""
        flying = [(seeds, future) for seeds, future in self._flying if not future.cancelled()]
        with suppress(KeyboardInterrupt):
            wait([future for _, future in flying], timeout=GRACE_SECONDS)
        for seeds, future in flying:
            if not future.done() or future.cancelled():
                continue
            if (error := future.exception()) is None:
                self._keep(future.result())
            elif isinstance(error, BrokenExecutor):
                for seed in seeds:
                    self.total.failures += self._match.failures(seed, f"was lost: {error}")

    def _take(self, shares: int) -> Sequence[int]:
        """The next batch. They shrink towards the end, so that the workers finish together."""
        size = self._size
        if self._unsent is not None:
            size = max(1, min(size, self._unsent // shares))
            self._unsent -= size
        return array("L", islice(self._seeds, size))

    def _keep(self, batch: Batch) -> None:
        self.total.rows += batch.rows
        self.total.failures += batch.failures
        self.total.interrupted |= batch.interrupted
        seeds_a_second = batch.games / self._match.rotations / max(batch.seconds, 1e-6)
        self._size = max(1, min(int(seeds_a_second * BATCH_SECONDS), 4 * self._size, MAX_BATCH))
        self._tick(batch.games)
