"""A whole record evaluated: what each move cost, and what would have been better."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from .. import Game, Move, Party, Race, Record
from .._notebook import html_table
from .._workers import read_count
from ._evaluate import Sampler, Seen, candidates, is_alone, sampling, seen_by, with_seat
from ._intervals import mean_and_interval, z_score
from ._plot import line_plot
from ._summary import aligned, printable

# These change nothing that a computer playing on would notice, or leave nothing to choose.
UNJUDGED = ("sort", "spell", "assign", "assign_at", "join", "leave", "finish")
SCREENING_SHARE = 4
WORST_SHOWN = 5


class Remark(NamedTuple):
    """One move of a record. `loss` is what `better` would have gained, from `low` to `high`."""

    number: int  # its place in the record's moves
    seat: int
    move: Move
    value: float  # as in an Evaluation
    better: Move | None  # None if no move did better
    loss: float
    low: float
    high: float


class Review(Sequence[Remark]):
    """A Remark for each move that was a choice. `measure` is "chance" or "ticks"."""

    def __init__(self, record: Record, remarks: Sequence[Remark], confidence: float) -> None:
        self.record, self.confidence = record, confidence
        self.measure = "ticks" if is_alone(seen_by(record.start, 0)) else "chance"
        self._remarks = tuple(remarks)

    def __len__(self) -> int:
        return len(self._remarks)

    def __getitem__(self, index: Any) -> Any:
        return self._remarks[index]

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Review) else NotImplemented

    def __repr__(self) -> str:
        return f"<Review of {len(self):,} moves, {len(self.mistakes):,} marked>"

    def __str__(self) -> str:
        return self.to_text()

    @property
    def mistakes(self) -> tuple[Remark, ...]:
        """The moves whose whole interval is a loss, the costliest first."""
        marked = (remark for remark in self._remarks if remark.low > 0)
        return tuple(sorted(marked, key=lambda remark: -remark.loss))

    def to_text(self, limit: int = WORST_SHOWN) -> str:
        """The costliest mistakes, with moves counted from 1 as `kumimoji replay` does."""
        rows = self._cells(limit)
        return "\n".join([*(aligned(rows) if self.mistakes else ()), self._closing()])

    def to_svg(self) -> str:
        """Each seat's expected result along the game, with a ring on each mistake."""
        lines: dict[str, list[tuple[int, float]]] = {}
        scale = 100 if self.measure == "chance" else 1
        for seat in sorted({remark.seat for remark in self}):
            own = (each for each in self if each.seat == seat)
            lines[self._name(seat)] = [(each.number + 1, each.value * scale) for each in own]
        rings = [(each.number + 1, each.value * scale) for each in self.mistakes]
        title, top = ("chance to win, %", 100) if scale == 100 else ("ticks to finish", None)
        return line_plot(lines, rings, "move", title, top)

    def _repr_html_(self) -> str:
        head, *rows = self._cells(WORST_SHOWN)
        return self.to_svg() + html_table(rows, head if rows else ()) + f"<p>{self._closing()}</p>"

    def _name(self, seat: int) -> str:
        """Seats are renumbered when someone leaves, and then a number has no one name."""
        players = getattr(self.record.position, "players", ())
        is_named = players and all(move.name != "leave" for move in self.record.moves)
        return printable(f"{seat}: {players[seat].name}") if is_named else str(seat)

    def _amount(self, value: float) -> str:
        return f"{value:.1f}" if self.measure == "ticks" else f"{100 * value:.0f}"

    def _cells(self, limit: int) -> list[list[str]]:
        unit = "ticks" if self.measure == "ticks" else "points"
        rows = [["move", "seat", "played", "better", f"{unit} lost"]]
        for number, seat, move, _, better, *loss in self.mistakes[:limit]:
            lines = (printable(move_line(self.record, each)) for each in (move, better) if each)
            lost = "{} ({}-{})".format(*map(self._amount, loss))
            rows.append([str(number + 1), self._name(seat), *lines, lost])
        return rows

    def _closing(self) -> str:
        return (
            f"Moves judged: {len(self):,}. Mistakes: {len(self.mistakes):,}, "
            f"with {100 * self.confidence:g}% confidence."
        )


def move_line(record: Record, move: Move) -> str:
    """As text, without a race's seat."""
    if isinstance(record.start, Race):
        return record.start.write_move(0, Move(*move)).partition(" ")[2]
    return str(record.start.write_move(move))


def _decisions(record: Record) -> Iterator[tuple[int, int, Move, Seen]]:
    """Each move's number and seat, and what the seat saw when it chose.

    A racer's paid move lands some ticks after it is chosen. So it is judged where it first became
    legal after the seat's last, and not with the tiles that came in the meantime.
    """
    positions, since = record.positions(), dict[int, int]()
    for number, move in enumerate(record.moves):
        position = positions[number]
        seat = getattr(position, "turn", 0) if move.seat is None else move.seat
        if isinstance(position, Race) and position.cost(move):
            earlier = positions[since.get(seat, 0) : number + 1]
            position = next(each for each in earlier if each.can(move))
        since[seat] = number + 1
        yield number, seat, move, seen_by(position, seat)


def _judge(
    sampler: Sampler, seen: Seen, move: Move, samples: int, z: float
) -> tuple[float, Move | None, float, float, float]:
    """The best of many noisy values flatters its move. So it is measured on other guesses."""
    alone = is_alone(seen)
    sign, line = -1 if alone else 1, seen.write_move(move)
    others = [other for other in candidates(seen) if seen.write_move(other) != line]
    if len(others) > 1:
        screening = range(samples, samples + max(2, samples // SCREENING_SHARE))
        totals = [sign * sum(values) for values in sampler.results(seen, others, screening)]
        others = [others[totals.index(max(totals))]]
    played, *rivals = sampler.results(seen, [move, *others], range(samples))
    for rival in rivals:
        gains = [sign * (new - old) for old, new in zip(played, rival, strict=True)]
        if sum(gains) > 0:
            return fmean(played), others[0], *mean_and_interval(gains, z, None if alone else -1)
    return fmean(played), None, 0.0, 0.0, 0.0


def review(
    record: Record,
    *,
    seat: int | None = None,
    samples: int = 64,
    seed: int = 0,
    strength: str = "expert",
    pace: int = 1,
    confidence: float = 0.95,
    workers: int | None = None,
) -> Review:
    """Sets each move of a game, party or race against the best other that `evaluate` would try.

    `seat` keeps to one player's moves. The other options are those of `evaluate`.
    """
    if not isinstance(record, Record) or not isinstance(record.start, Game | Party | Race):
        raise TypeError("a review needs the Record of a game alone, a party or a race")
    seats = max(len(getattr(position, "players", [0])) for position in record.positions())
    if seat is not None and seat not in range(seats):
        raise ValueError(f"there is no seat {seat} in this record, only 0 to {seats - 1}")
    z, samples = z_score(confidence), read_count("samples", samples, 2)
    remarks = []
    with sampling(strength, pace, seed, workers) as sampler:
        for number, mover, move, seen in _decisions(record):
            if seat in (None, mover) and move.name not in UNJUDGED:
                value, better, *loss = _judge(sampler, seen, move, samples, z)
                better = better and with_seat(better, move.seat)
                remarks.append(Remark(number, mover, move, value, better, *loss))
    return Review(record, remarks, confidence)
