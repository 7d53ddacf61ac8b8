"""Reads the notation of the recorded cases; see tests/vectors/kumimoji/README.md."""

import json

import pytest
from support import ROOT

KANA = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん"
READABLE = {"*": "*"}
for letters, plain, wild in [("abcdefghijklmnopqrstuvwxyz", 0x61, 0x41), (KANA, 0xE000, 0xF000)]:
    for place, letter in enumerate(letters):
        READABLE[chr(plain + place)] = letter
        READABLE[chr(wild + place)] = f"[{letter}]"

OPTIONS = {
    "size": "hand_size",
    "level": "level",
    "gameLength": "length",
    "language": "lexicon",
    "doubleSet": "double_set",
    "diagonals": "diagonals",
}


def cases(name, kind=None):
    lines = (ROOT / f"tests/vectors/kumimoji/{name}.jsonl").read_bytes().splitlines()
    chosen = [
        pytest.param(case, id=f"{name}:{number}")
        for number, case in enumerate(map(json.loads, lines), 1)
        if case.get("kind") == kind
    ]
    assert chosen
    return pytest.mark.parametrize("case", chosen)


def options(case):
    return {ours: case[theirs] for theirs, ours in OPTIONS.items() if theirs in case}


def tiles(codes):
    return tuple(READABLE[code] for code in codes)


def square(text):
    return tuple(map(int, text.split(",")))


def squares(text):
    return tuple(map(square, text.split()))


def cells(text):
    return tuple((*square(cell[:-2]), READABLE[cell[-1]]) for cell in text.split())


def play(game, name, *given):
    if name == "place_many":
        for at, where, *letter in given:
            game = play(play(game, "assign", at, *letter) if letter else game, "place", at, where)
        return game
    arguments = []
    for argument in given:
        if isinstance(argument, int):
            arguments.append(argument)
        elif "," in argument:
            arguments += square(argument)
        else:
            arguments.append("".join(tiles(argument)))
    return getattr(game, name)(*arguments)
