"""Threads that a bot which never returns cannot use to keep the process alive."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

Result = TypeVar("Result")
Job = tuple["Future[Any]", Callable[[], Any]]


class Abandoned(BaseException):
    """Raised inside a thread whose result is no longer wanted."""


def _fulfil(future: "Future[Result]", work: Callable[[], Result]) -> None:
    try:
        if future.set_running_or_notify_cancel():
            future.set_result(work())
    except BaseException as error:
        if not future.done():
            future.set_exception(error)


def _abandon(thread: Thread) -> None:
    """It ends at its next line of Python. Until then, as in a sleep, it costs only its memory."""
    import ctypes  # here, since some builds of Python lack it, and only a time limit needs it

    if thread.is_alive() and thread.ident is not None:
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident), ctypes.py_object(Abandoned)
        )


def within(seconds: float, work: Callable[[], Result]) -> Result:
    """The result of the work, or TimeoutError."""
    future: Future[Result] = Future()
    thread = Thread(target=_fulfil, args=(future, work), name="kumimoji-game", daemon=True)
    thread.start()
    try:
        return future.result(seconds)
    finally:
        if not future.done():
            _abandon(thread)


class DaemonPool(Executor):
    """Python waits at exit for the threads of a ThreadPoolExecutor, and not for these."""

    def __init__(self, workers: int) -> None:
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._workers = workers
        self._threads: list[Thread] = []

    def submit(self, fn: Callable[..., Result], /, *args: Any, **options: Any) -> "Future[Result]":
        future: Future[Result] = Future()
        self._jobs.put((future, lambda: fn(*args, **options)))
        if len(self._threads) < self._workers:
            self._threads.append(Thread(target=self._work, name="kumimoji", daemon=True))
            self._threads[-1].start()
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads if wait else ():
            thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            _fulfil(*job)
