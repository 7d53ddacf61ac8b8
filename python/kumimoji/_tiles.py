"""Tiles as text."""


def kind_of(tile: str) -> str:
    """The tile itself, or "*" for a wild, whatever letter it has."""
    return "*" if tile.startswith("[") else tile
