"""The worth of candidate moves, by playing them out on guessed bags."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from random import Random
from typing import Any, NamedTuple, TypeAlias, cast

from .. import Computer, Game, Move, Party, Race, SeatView
from .._study import play_out
from .._workers import read_count, read_workers
from ._intervals import mean_and_interval, z_score
from ._tracing import untraced

Seen: TypeAlias = Game | SeatView

LAYINGS_TRIED = 6
# The core's part of a call is then some milliseconds: long beside the rest, short beside Ctrl-C.
GUESSES_IN_A_CALL = 16


class Evaluation(NamedTuple):
    """A move's expected result: the chance to win, or alone the ticks to finish."""

    move: Move
    value: float
    low: float
    high: float


def is_alone(seen: Seen) -> bool:
    return isinstance(seen, Game) or (seen.turn is None and len(seen.players) == 1)


def seen_by(position: Game | Party | Race | SeatView, seat: int | None) -> Seen:
    if isinstance(position, Game | SeatView):
        if seat not in (None, getattr(position, "seat", 0)):
            raise ValueError(f"this {type(position).__name__} does not show seat {seat}")
        return position
    if isinstance(position, Party):
        return position.seen_by(position.turn if seat is None else seat)
    if not isinstance(position, Race):
        kinds = "a Game, Party, Race or SeatView"
        raise TypeError(f"the position must be {kinds}, not {type(position).__name__}")
    if seat is None and len(position.players) > 1:
        raise TypeError("a race has no mover, so pass seat=, or that seat's view")
    return position.seen_by(seat or 0)


def with_seat(move: Any, seat: int | None) -> Move:
    """A stub cannot say that a record takes its attributes as keywords."""
    seated: Move = move._replace(seat=seat)
    return seated


def candidates(seen: Seen) -> list[Move]:
    """Each move that ends a turn or takes tiles, the expert's, and the layings of most tiles."""
    if isinstance(seen, SeatView) and seen.turn not in (None, seen.seat):
        raise ValueError(f"it is the turn of seat {seen.turn}, so seat {seen.seat} has no move")
    game = seen if isinstance(seen, Game) else seen.game
    names = ["draw"]
    if isinstance(seen, SeatView):
        names += ["finish"] if seen.turn is None else ["end_turn", "resign"]
    moves = [Move(name, ()) for name in names]
    hint = game.shuffled(0).hint()
    moves += hint.moves if hint else ()
    if game.verdict.sound or not game.grid:
        moves += [Move("lay", (laying,)) for laying in game.layings(limit=LAYINGS_TRIED)]
    moves += [Move("trade", (game.hand.index(tile),)) for tile in game.hand]
    lines = dict.fromkeys(seen.write_move(move) for move in moves if seen.can(move))
    return [seen.read_move(line) for line in lines]


class Sampler:
    """Plays moves out, with every move meeting the same guesses."""

    def __init__(self, stand_in: Computer, seed: int, run: Any) -> None:
        self._stand_in, self._map = stand_in, run
        self._first = Random(read_count("seed", seed, 0)).getrandbits(31)

    def results(self, seen: Seen, moves: Sequence[Move], guesses: range) -> list[list[float]]:
        """For each move, its result on each of those guesses."""
        lines = [seen.write_move(move) for move in moves]
        starts = guesses[::GUESSES_IN_A_CALL]

        def play(job: tuple[str, int]) -> tuple[float, ...]:
            line, start = job
            count = min(GUESSES_IN_A_CALL, guesses.stop - start)
            return play_out(seen, line, self._stand_in, self._first + start, count)

        parts = self._map(play, [(line, start) for line in lines for start in starts])
        return [list(chain.from_iterable(next(parts) for _ in starts)) for _ in lines]


@contextmanager
def sampling(strength: Any, pace: int, seed: int, workers: int | None) -> Iterator[Sampler]:
    stand_in, workers = Computer(strength, pace=pace), read_workers(workers)
    pool = ThreadPoolExecutor(workers, thread_name_prefix="kumimoji")
    try:
        yield Sampler(stand_in, seed, pool.map if workers > 1 else map)
    finally:
        pool.shutdown(cancel_futures=True)


def evaluate(
    position: Game | Party | Race | SeatView,
    moves: Iterable[Move] | None = None,
    *,
    seat: int | None = None,
    samples: int = 100,
    seed: int = 0,
    strength: str = "expert",
    pace: int = 1,
    confidence: float = 0.95,
    workers: int | None = None,
) -> tuple[Evaluation, ...]:
    """The moves, best first, each played out on the same `samples` guesses at the hidden tiles.

    With rivals the value is the chance to win, where a shared win counts as its share. Alone it is
    the ticks to finish. Only what the seat can see is used: a party's seat is its mover, and a race
    needs one. A computer of that `strength` and `pace` plays on for each person.

    With no `moves` it tries the expert's, the layings of most tiles, and every draw, trade and end.
    """
    moves = None if moves is None else list(moves)
    if seat is None and moves and isinstance(position, Race):
        seat = getattr(moves[0], "seat", None)
    seen = seen_by(cast(Any, untraced(position)), seat)
    if others := {getattr(move, "seat", None) for move in moves or ()} - {
        None,
        getattr(seen, "seat", 0),
    }:
        raise ValueError(f"one of the moves is seat {others.pop()}'s")
    z, guesses = z_score(confidence), range(read_count("samples", samples, 2))
    if moves is None:
        moves = candidates(seen)
        if isinstance(position, Race):  # so that the race's `apply` and `begin` take them
            moves = [with_seat(move, seat or 0) for move in moves]
    with sampling(strength, pace, seed, workers) as sampler:
        results = sampler.results(seen, moves, guesses)
    alone = is_alone(seen)
    evaluations = [
        Evaluation(move, *mean_and_interval(values, z, None if alone else 0))
        for move, values in zip(moves, results, strict=True)
    ]
    return tuple(sorted(evaluations, key=lambda each: each.value if alone else -each.value))
