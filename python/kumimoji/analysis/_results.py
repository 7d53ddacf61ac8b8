"""The rows of a simulation, and the forms that they can be had in."""

import csv
import io
from collections.abc import Iterator, Sequence
from os import PathLike
from typing import Any, Self, TextIO, overload

from .. import Deal, Lexicon, Record, Settings
from .._extras import require
from .._notebook import html_table
from ._intervals import z_score
from ._ledger import Ledger
from ._records import PACKED, Failure, Row, has_unseeded, repack_first_rows, unpack_row
from ._summary import Clusters, Difference, Standing, aligned, printable, table_cells

COLUMNS = (*Row._fields, "winner_names")
FAILURES_SHOWN = 5


def _as_text(name: str) -> str:
    """A spreadsheet would read a name such as `=1+1` or `007` as a formula or a number."""
    return name if name[:1].isalpha() else f"'{name}"


def _games(count: int) -> str:
    return f"{count:,} game{'' if count == 1 else 's'}"


class Records(Sequence[Record]):
    """They are kept as text, and each is replayed when it is asked for."""

    def __init__(self, kept: Sequence[tuple[str, Lexicon]]) -> None:
        self._kept = kept

    def __len__(self) -> int:
        return len(self._kept)

    @overload
    def __getitem__(self, index: int) -> Record: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Record, ...]: ...
    def __getitem__(self, index: int | slice) -> Record | tuple[Record, ...]:
        if isinstance(index, slice):
            return tuple(self[at] for at in range(len(self))[index])
        text, lexicon = self._kept[index]
        return Record.from_text(text, lexicon=lexicon)

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, Sequence) else NotImplemented

    def __repr__(self) -> str:
        return f"<Records of {_games(len(self))}>"


class Results(Sequence[Row]):
    """A row for each game that ended, in the order of the seeds and then of the rotations.

    `players` has the names, and `failures` the games that were begun and have no row. If a run was
    cut short, `interrupted` is true, `cause` says by what, and `unplayed` has the seeds left over.
    """

    def __init__(
        self,
        players: tuple[str, ...],
        settings: Settings,
        packed: bytearray,
        failures: tuple[Failure, ...],
        interrupted: bool,
    ) -> None:
        self.players = players
        self.settings = settings
        self.failures = failures
        self.interrupted = interrupted
        self.cause: str | None = None
        self._packed = packed
        self._unplayed: tuple[Sequence[int | Deal], ...] = ()
        self._records: tuple[tuple[str, Lexicon], ...] = ()

    @classmethod
    def _of(
        cls, players: tuple[str, ...], settings: Settings, ledger: Ledger, cause: str | None
    ) -> Self:
        results = cls(players, settings, bytearray(), ledger.failures(), cause is not None)
        results.cause = cause
        results._unplayed = ledger.unplayed()
        results._records = ledger.records()
        results._packed = ledger.take_rows()
        return results

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "cause" not in state:
            packed = repack_first_rows(state["_packed"])
            state |= {"cause": None, "_packed": packed, "_unplayed": ((), ()), "_records": ()}
        vars(self).update(state)

    @property
    def unplayed(self) -> tuple[int | Deal, ...]:
        """The seeds with a game that is neither a row nor a failure.

        Of an iterator, these are the ones that were taken from it. The rest are still in it.
        """
        return tuple(seed for part in self._unplayed for seed in part)

    @property
    def unplayed_count(self) -> int:
        """Their number, without listing them."""
        return sum(map(len, self._unplayed))

    @property
    def records(self) -> Sequence[Record]:
        """The Record of each row, if the study kept them; and otherwise none."""
        return Records(self._records)

    def __len__(self) -> int:
        return len(self._packed) // PACKED.size

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Row, ...]: ...
    def __getitem__(self, index: int | slice) -> Row | tuple[Row, ...]:
        try:
            chosen = range(len(self))[index]
        except IndexError:
            raise IndexError(f"there is no row {index} among {_games(len(self))}") from None
        if isinstance(chosen, range):
            return tuple(unpack_row(self._packed, at) for at in chosen)
        return unpack_row(self._packed, chosen)

    def __iter__(self) -> Iterator[Row]:
        return (unpack_row(self._packed, at) for at in range(len(self)))

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, Results) else NotImplemented

    def __repr__(self) -> str:
        cut = ", interrupted" if self.interrupted else ""
        return f"<Results of {self.players}: {_games(len(self))}, {len(self.failures)} failed{cut}>"

    def __str__(self) -> str:
        return self.to_text()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self.to_text())

    def _repr_html_(self) -> str:
        head, *rows = table_cells(self.summary())
        return html_table(rows, head) + html_table([note] for note in self._notes(0.95))

    def summary(self, confidence: float = 0.95) -> tuple[Standing, ...]:
        """Each player's outright wins, shared wins and losses, over the games that ended.

        The intervals take all the games of one deal as one sample.
        """
        clusters, z = Clusters(self._packed), z_score(confidence)
        return tuple(clusters.standing(at, name, z) for at, name in enumerate(self.players))

    def compare(
        self, player: str | int = 0, other: str | int = 1, confidence: float = 0.95
    ) -> Difference:
        """How much more often one player won than another, in the same games."""
        one, two = self._place_of(player), self._place_of(other)
        found = Clusters(self._packed).difference(one, two, z_score(confidence))
        return Difference(self.players[one], self.players[two], *found)

    def _place_of(self, player: str | int) -> int:
        if player in self.players:
            return self.players.index(player)
        if isinstance(player, str) or player not in range(len(self.players)):
            raise ValueError(f"there is no player {player!r} among {self.players}")
        return player

    def to_text(self, confidence: float = 0.95) -> str:
        """The summary as a table, the difference between two players, and the first failures."""
        return "\n".join(aligned(table_cells(self.summary(confidence))) + self._notes(confidence))

    def _notes(self, confidence: float) -> list[str]:
        lines = [f"{_games(len(self))}, with {100 * confidence:g}% confidence intervals"]
        if len(self.players) == 2 and self:
            player, other, *points = self.compare(confidence=confidence)
            lead, low, high = (f"{100 * share:+.1f}" for share in points)
            lines[0] += printable(f"; {player} against {other}: {lead} points ({low} to {high})")
        if self.failures:
            lines.append(f"{_games(len(self.failures))} failed:")
            lines += map(self._failure_line, self.failures[:FAILURES_SHOWN])
        if len(self.failures) > FAILURES_SHOWN:
            lines.append(f"  and {len(self.failures) - FAILURES_SHOWN:,} more")
        if self.interrupted:
            lines.append(printable(f"Interrupted by {self.cause or 'a signal'}"))
            lines.append(f"Seeds not played: {self.unplayed_count:,}")
        return lines

    def _failure_line(self, failure: Failure) -> str:
        seed, rotation, player, reason = failure
        who = "the game" if player is None else self.players[player]
        which = f"deal {failure.deal}" if seed is None else f"seed {seed}"
        return printable(f"  {which}, rotation {rotation}: {who} {reason}")

    def _table(self, names: Sequence[str]) -> tuple[tuple[str, ...], Iterator[list[Any]]]:
        """The columns and the rows. `deal` is one only if some row has no seed to go by."""
        columns = (*COLUMNS, "deal") if has_unseeded(self._packed) else COLUMNS
        rows = ([*row, ", ".join([names[at] for at in row.winners]), row.deal] for row in self)
        return columns, (row[: len(columns)] for row in rows)

    def to_pandas(self) -> Any:
        """A DataFrame with the fields of Row, and `winner_names`. Needs the `analysis` extra."""
        columns, rows = self._table(self.players)
        frame = require("pandas", "analysis").DataFrame(list(rows), columns=columns)
        types = dict.fromkeys(("rotation", "turns", "trades", "tiles_laid"), "int64")
        return frame.astype(types | {"seed": "Int64" if "deal" in columns else "int64"})

    @overload
    def to_csv(self, path: None = None) -> str: ...
    @overload
    def to_csv(self, path: str | PathLike[str]) -> None: ...
    def to_csv(self, path: str | PathLike[str] | None = None) -> str | None:
        """Writes the columns of `to_pandas` as UTF-8, or with no path returns them.

        `winners` is indexes with spaces between. A name that does not begin with a letter gets a
        leading apostrophe, so that spreadsheets keep it as text.
        """
        if path is None:
            text = io.StringIO()
            self._write_csv(text)
            return text.getvalue()
        with open(path, "w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            self._write_csv(file)
        return None

    def _write_csv(self, file: TextIO) -> None:
        columns, rows = self._table([_as_text(name) for name in self.players])
        file.write(",".join(columns) + "\n")
        writer = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
        for seed, rotation, ending, winners, *rest in rows:
            writer.writerow((seed, rotation, ending, " ".join(map(str, winners)), *rest))
