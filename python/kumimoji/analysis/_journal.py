"""A file that games are added to as they end. FROZEN: docs/formats.md has its lines."""

import dataclasses
import functools
import json
import os
import sys
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any, BinaryIO

from .. import FormatError, Settings, version
from .._options import options_of
from ._batch import Task
from ._bots import is_fair, layers, name_of_bot
from ._ledger import Ledger
from ._match import Match
from ._records import ENDINGS, Mishap, Outcome, Played, Spoiled
from ._seeds import journal_key

FORMAT = 1
OPENING = b'{"journal": "kumimoji"'
# Games end out of order, but never by more than those in flight. It bounds a damaged number.
MOST_AHEAD = 1 << 22
LONGEST_HEADER = 1 << 20
LONGEST_ARGUMENT = 64


def _as_data(value: Any) -> object:
    """For what JSON cannot hold. Anything else might not be the same in another process."""
    if isinstance(value, set | frozenset):
        return sorted(map(_digest, value))
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return _with_plain_keys(dataclasses.asdict(value))
    return value.tolist() if hasattr(value, "tolist") else name_of_bot(value)


def _with_plain_keys(value: object) -> object:
    """JSON has no place for a key such as a tuple, so its digest stands in."""
    if isinstance(value, list | tuple):
        return list(map(_with_plain_keys, value))
    if not isinstance(value, dict):
        return value
    return {
        key if isinstance(key, str | int | float | None) else _digest(key): _with_plain_keys(item)
        for key, item in value.items()
    }


def _digest(value: object) -> str:
    text = json.dumps(_with_plain_keys(value), default=_as_data)
    return text if len(text) <= LONGEST_ARGUMENT else sha256(text.encode()).hexdigest()


def _player(name: str, player: Any) -> dict[str, object]:
    if not callable(player):
        fields = ("strength", "vocabulary", "pace")
        return {"name": name} | {field: getattr(player, field) for field in fields}
    given = [
        [list(map(_digest, layer.args)), {key: _digest(it) for key, it in layer.keywords.items()}]
        for layer in layers(player)
        if isinstance(layer, functools.partial) and (layer.args or layer.keywords)
    ]
    return {"name": name, "bot": name_of_bot(player), "given": given, "fair": is_fair(player)}


def study_of(names: Sequence[str], match: Match, settings: Settings) -> dict[str, object]:
    """All that decides a row, but the seeds, which each line names."""
    return {
        "players": list(map(_player, names, match.players)),
        "settings": options_of(settings) | {"lexicon": settings.lexicon.fingerprint},
        "race": match.race,
        "rotations": match.rotations,
        "record": match.record,
    }


def _whole(value: object, below: int) -> int:
    if type(value) is not int or not 0 <= value < below:
        raise ValueError(f"{value!r} is not a whole number below {below:,}")
    return value


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} is not text")
    return value


def _row_line(number: int, key: int | str, played: Played) -> str:
    """What json.dumps would give. By hand, as that takes a twentieth of a quick game's time."""
    seed = key if isinstance(key, int) else json.dumps(key)
    record = "" if played.record is None else f', "record": {json.dumps(played.record)}'
    return (
        f'{{"game": {number}, "seed": {seed}, "ending": "{played.ending}", '
        f'"winners": {list(played.winners)}, "turns": {played.turns}, '
        f'"trades": {played.trades}, "tiles_laid": {played.tiles_laid}{record}}}'
    )


class Journal:
    """Opening it enters its games in the ledger. From then on it follows the ledger."""

    def __init__(self, path: str | os.PathLike[str], study: dict[str, Any], ledger: Ledger) -> None:
        self._name, self._study, self._ledger = os.fspath(path), study, ledger
        self._file: BinaryIO = open(path, "a+b")  # noqa: SIM115 (it lasts until `close`)
        try:
            self._lock()
            self._resume()
        except BaseException:
            self._file.close()
            raise
        ledger.listeners.append(self._add)

    def close(self) -> None:
        """A failure to write has already stopped the run, and must not now cost its results."""
        with suppress(OSError), self._file:
            os.fsync(self._file.fileno())

    def _lock(self) -> None:
        """By a lock that forked workers do not inherit, since they may outlive a killed run."""
        if sys.platform == "win32":
            return
        import fcntl

        try:
            fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise self._refusal("another run is writing to it") from None
        except OSError:
            pass  # some network file systems have no locks

    def _refusal(self, reason: str, code: Any = "bad_save") -> FormatError:
        error = FormatError(f"cannot use the journal {self._name}: {reason}")
        error.code = code
        return error

    def _resume(self) -> None:
        """Nothing is written until every line has been accepted."""
        self._file.seek(0)
        header = self._file.readline(LONGEST_HEADER).removeprefix(BOM_UTF8)
        if header.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            raise self._refusal("it is in UTF-16; save it as UTF-8")
        is_torn = not header.endswith(b"\n") and len(header) < LONGEST_HEADER
        if is_torn and OPENING.startswith(header[: len(OPENING)]):
            self._file.truncate(0)
            opening = {"journal": "kumimoji", "format": FORMAT, "version": version}
            self._write(json.dumps(opening | self._study))
            return
        self._check_header(header)
        end = self._file.tell()
        for number, line in enumerate(self._file, 2):
            if not line.endswith(b"\n"):
                break
            end += len(line)
            if line.strip():
                self._enter(number, line)
        self._file.truncate(end)

    def _check_header(self, line: bytes) -> None:
        try:
            header = json.loads(line)
            newer = header["journal"] == "kumimoji" and header["format"] > FORMAT
        except (ValueError, TypeError, KeyError, RecursionError):
            raise self._refusal("its first line is not that of a journal") from None
        if newer:
            raise self._refusal("a newer version of kumimoji wrote it", "newer_format")
        for key, ours in self._study.items():
            if header.get(key) != ours:
                theirs, ours = json.dumps(header.get(key)), json.dumps(ours)
                raise self._refusal(f'it is of another study, with "{key}": {theirs}, not {ours}')

    def _enter(self, line_number: int, line: bytes) -> None:
        ledger = self._ledger
        try:
            entry = json.loads(line)
            number = _whole(entry["game"], ledger.done + MOST_AHEAD)
            theirs, outcome = entry["seed"], self._outcome(entry)
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            detail = f"it has no {error}" if isinstance(error, KeyError) else error
            raise self._refusal(f"line {line_number} is damaged: {detail}") from None
        if ledger.is_done(number):
            return
        seed = ledger.seeds.at(number // ledger.rotations)
        if seed is None or journal_key(seed) != theirs:
            ours = "no more seeds" if seed is None else json.dumps(journal_key(seed))
            raise self._refusal(
                f"it is of another study: line {line_number} has the seed {json.dumps(theirs)}, "
                f"where this one has {ours}"
            )
        if outcome is None:
            ledger.suspects[number] = seed
        else:
            ledger.keep(number, outcome)

    def _outcome(self, entry: dict[str, Any]) -> Outcome | None:
        seats = len(self._study["players"])
        if "suspect" in entry:
            return None
        if "reason" in entry:
            player = None if entry["player"] is None else _whole(entry["player"], seats)
            return Spoiled(player, _text(entry["reason"]))
        if entry["ending"] not in ENDINGS:
            raise ValueError(f"{entry['ending']!r} is not an ending")
        return Played(
            entry["ending"],
            tuple({_whole(winner, seats) for winner in entry["winners"]}),
            _whole(entry["turns"], 1 << 32),
            _whole(entry["trades"], 1 << 16),
            _whole(entry["tiles_laid"], 1 << 16),
            _text(entry["record"]) if self._study["record"] else None,
        )

    def _add(self, task: Task, outcome: Outcome | None) -> None:
        if isinstance(outcome, Mishap):
            return
        number, key = task[0], journal_key(task[1])
        if isinstance(outcome, Played):
            self._write(_row_line(number, key, outcome))
        else:
            fields = {"suspect": True} if outcome is None else outcome._asdict()
            self._write(json.dumps({"game": number, "seed": key, **fields}))

    def _write(self, line: str) -> None:
        """Past the file's buffer, since each line must reach the system at once."""
        rest = f"{line}\n".encode()
        while rest:
            rest = rest[os.write(self._file.fileno(), rest) :]
