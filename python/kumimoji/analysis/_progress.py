"""The progress bar."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from .._extras import require

QUIET_SECONDS = 2


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


@contextmanager
def progress_bar(
    wanted: bool | None, games: int | None, done: int
) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each count of games done.

    Left to choose, it shows a bar once a run proves long, if there is tqdm and someone to see it.
    """
    if not (wanted or (wanted is None and _is_watched() and find_spec("tqdm"))):
        yield lambda more: None
        return
    tqdm = require("tqdm.auto", "analysis").tqdm
    with tqdm(total=games, initial=done, unit="game", delay=0 if wanted else QUIET_SECONDS) as bar:
        yield bar.update
