"""Calling a bot, and what it can do wrong."""

import functools
import traceback
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any, TypeAlias

from .. import Move, SeatView

Bot: TypeAlias = Callable[[Any], object]
ViewBot: TypeAlias = Callable[[SeatView], Move | None]


def fair(bot: ViewBot) -> ViewBot:
    """Marks a bot that maps a SeatView to its next Move, or in a race to None to wait a tick.

    `simulate` then shows it nothing else. It also works as a decorator.
    """
    if not callable(bot):
        raise TypeError(f"fair() takes a callable that maps a SeatView to a Move, not {bot!r}")
    if not isinstance(bot, FunctionType):
        return wrapped_as_fair(bot)
    # Pickle finds a function by its name, which a decorator's wrapper would take from it.
    vars(bot)["_is_fair"] = True
    return bot


def wrapped_as_fair(bot: Callable[..., Any]) -> ViewBot:
    """This mark travels in a pickle, where a function's own does not."""
    wrapper = functools.partial(bot)
    vars(wrapper)["_is_fair"] = True
    return wrapper


def layers(bot: object) -> Iterator[Any]:
    """The bot, and what is inside each functools.partial."""
    yield bot
    if isinstance(bot, functools.partial):
        yield from layers(bot.func)


def is_fair(bot: object) -> bool:
    return any(hasattr(layer, "_is_fair") for layer in layers(bot))


def name_of_bot(bot: object) -> str:
    *_, function = layers(bot)
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


class BotError(Exception):
    def __init__(self, seat: int, reason: str) -> None:
        super().__init__(reason)
        self.seat = seat


def described(error: BaseException) -> str:
    """Its type and message, without its notes."""
    shown = traceback.TracebackException(type(error), error, None)
    shown.__notes__ = None
    return list(shown.format_exception_only())[-1].strip()


def ask(bot: Bot, position: object, seat: int) -> object:
    try:
        return bot(position)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = "" if place.filename == __file__ else f" ({place.filename}, line {place.lineno})"
        raise BotError(seat, f"raised {described(error)}{where}") from error
