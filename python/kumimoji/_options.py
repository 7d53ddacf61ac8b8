"""The options that give a value's settings again."""

from typing import Any

from ._core import Settings

_NAMES = ("hand_size", "level", "length", "lexicon", "double_set", "diagonals", "vocabulary")


def options_of(settings: Settings) -> dict[str, Any]:
    """With `tiles` and `wilds` only where no length or level gives them."""
    options = {name: getattr(settings, name) for name in _NAMES}
    if options["length"] is None:
        del options["length"]
        options["tiles"] = settings.tiles
    if Settings(**options) != settings:
        options["wilds"] = settings.wilds
    return options
