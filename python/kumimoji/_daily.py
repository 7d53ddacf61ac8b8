"""The daily seed, for Python's own dates as well as for text."""

import datetime

from . import _core


def daily_seed(day: str | datetime.date | None = None) -> int:
    """The seed of a day: "YYYY-MM-DD", a date, or nothing for today in UTC.

    A datetime that has a time zone stands for its date in UTC.
    """
    if isinstance(day, datetime.datetime):
        day = (day if day.utcoffset() is None else day.astimezone(datetime.UTC)).date()
    return _core.daily_seed(day.isoformat() if isinstance(day, datetime.date) else day)
