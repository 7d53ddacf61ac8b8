"""Finding out which moves a bot made, when all that it returns is the position after them."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

from .. import Record, party_moves

_RECORDS_OWN = ("apply", "autoplay", "computer_turn")


class Traced:
    """Stands in for a Game or a Party. Each position that comes from it has its own `record`."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._position = record.position

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._position)

    def __eq__(self, other: object) -> bool:
        return bool(self._position == untraced(other))

    def __copy__(self) -> "Traced":
        return self

    def __deepcopy__(self, memo: object) -> "Traced":
        return self

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        return repr(self._position)

    def __str__(self) -> str:
        return str(self._position)

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._position, name)
        if name in _RECORDS_OWN:
            return lambda *args, **options: Traced(getattr(self.record, name)(*args, **options))
        if name in party_moves:
            return functools.partial(self._move, name, member)
        if name in ("hint", "plan_turn"):
            return lambda *args, **options: self._steps(member(*args, **options))
        return member

    def _move(self, name: str, method: Callable[..., Any], *args: Any, **options: Any) -> "Traced":
        if options:
            args = inspect.signature(method).bind(*args, **options).args
        return Traced(self.record.apply(name, *args))

    def _steps(self, steps: Any) -> Any:
        """A Hint, a Step, the Steps of a turn, or None."""
        if steps is None:
            return None
        record, traced = self.record, []
        for step in [steps] if hasattr(steps, "moves") else steps:
            record = functools.reduce(Record.apply, step.moves, record)
            field = "game" if "game" in step._fields else "party"
            traced.append(step._replace(**{field: Traced(record)}))
        return traced[0] if hasattr(steps, "moves") else tuple(traced)


def untraced(value: object) -> object:
    return value._position if type(value) is Traced else value
