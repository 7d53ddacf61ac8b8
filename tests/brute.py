"""The rules of a sound table, and searches that try everything. Nothing here calls the module.

A table is a dict from (row, col) to a letter, or to "*" for a blank. A lexicon is the name of a
built-in list, or a tuple of words.
"""

import re
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

LINES = {"across": (0, 1), "down": (1, 0)}
SLANTS = ((1, 1), (1, -1))
WORDLISTS = Path(__file__).resolve().parent.parent / "wordlists"


@cache
def ranks(lexicon):
    """Each word's place in its list."""
    built_in = isinstance(lexicon, str)
    words = (WORDLISTS / f"{lexicon}.txt").read_text("utf-8").split() if built_in else lexicon
    return {word: rank for rank, word in enumerate(words)}


@cache
def words_of(lexicon, length):
    return "\n".join(word for word in ranks(lexicon) if len(word) == length)


@cache
def followers(lexicon, length):
    """For each start of a word of this length, the letters that can come next."""
    found = {}
    for word, at in product(words_of(lexicon, length).split(), range(length)):
        found.setdefault(word[:at], set()).add(word[at])
    return found


def face(tile):
    return tile.strip("[]")


def family(tile):
    return "*" if tile[0] in "*[" else tile


def table_of(grid):
    return {tuple(square): face(tile) for square, tile in grid.items()}


def runs_of(squares, diagonals):
    runs = []
    for down, right in [*LINES.values(), *SLANTS * diagonals]:
        for row, col in squares:
            if (row - down, col - right) not in squares:
                run = [(row, col)]
                while (after := (run[-1][0] + down, run[-1][1] + right)) in squares:
                    run.append(after)
                if len(run) >= (3 if down and right else 2):
                    runs.append(run)
    return runs


def joined(squares, runs):
    reached, before = set(runs[0] if runs else ()), 0
    while len(reached) > before:
        before = len(reached)
        for run in runs:
            if not reached.isdisjoint(run):
                reached.update(run)
    return len(reached) == len(squares) >= 2


def fillable(squares, runs, table, rack, lexicon):
    """Whether the rack can cover the bare squares, and blanks take letters, making all words."""
    order, letters, rack = sorted(squares), {}, Counter(rack)
    through = {square: [run for run in runs if square in run] for square in order}

    def allowed(square, run):
        start = "".join(letters[earlier] for earlier in run[: run.index(square)])
        return followers(lexicon, len(run)).get(start, set())

    def fill(at):
        if at == len(order):
            return True
        square = order[at]
        for letter in set.intersection(*(allowed(square, run) for run in through[square])):
            letters[square] = letter
            if square in table:
                if table[square] in (letter, "*") and fill(at + 1):
                    return True
            elif rack[tile := letter if rack[letter] else "*"]:
                rack[tile] -= 1
                if fill(at + 1):
                    return True
                rack[tile] += 1
        return False

    return fill(0)


def all_words(table, runs, lexicon):
    texts = ["".join(table[square] for square in run) for run in runs]
    if any("*" not in text and text not in ranks(lexicon) for text in texts):
        return False
    return "*" not in table.values() or fillable(table, runs, table, "", lexicon)


def sound(table, lexicon="english", diagonals=False):
    runs = runs_of(table, diagonals)
    return joined(table, runs) and all_words(table, runs, lexicon)


def cornered(squares):
    top, left = map(min, zip(*squares, strict=True))
    return frozenset((row - top, col - left) for row, col in squares)


@cache
def shapes(kept, count, diagonals):
    """Every joined set of `count` more squares, solid blocks included, with its runs."""
    steps = [step for step in product((-1, 0, 1), repeat=2) if diagonals or 0 in step]
    grown = {kept or frozenset({(0, 0)})}
    for _ in range(count if kept else count - 1):
        grown = {
            shape | {square}
            for shape in grown
            for (row, col), (down, right) in product(shape, steps)
            if (square := (row + down, col + right)) not in shape
        }
        grown = grown if kept else set(map(cornered, grown))
    with_runs = [(shape, runs_of(shape, diagonals)) for shape in grown]
    return [(shape, runs) for shape, runs in with_runs if joined(shape, runs)]


def solutions(rack, table, lexicon="english", diagonals=False):
    """The shapes in which the table and the whole rack make a crossword."""
    for shape, runs in shapes(frozenset(table), len(rack), diagonals):
        if fillable(shape, runs, table, map(family, rack), lexicon):
            yield shape


def stretches(table, most):
    """Each line of squares, bare at both ends, that has from one to `most` bare squares."""
    if not table:
        yield from (("across", [(0, col) for col in range(size)]) for size in range(2, most + 1))
        return
    rows, cols = (range(min(axis) - most - 2, max(axis) + 3) for axis in zip(*table, strict=True))
    for row, col, (direction, (down, right)) in product(rows, cols, LINES.items()):
        for size in range(2, most + len(table) + 1):
            before, *line, after = ((row + down * n, col + right * n) for n in range(-1, size + 1))
            bare = sum(square not in table for square in line)
            if bare > most:
                break
            if bare and before not in table and after not in table:
                yield direction, line


@cache
def spellings(pattern, hand, lexicon):
    """Each word that fits, with the wilds that it takes. A "_" is a square to cover."""
    letters = "." if "*" in hand else f"[{hand}]"
    expression = pattern.replace("*", ".").replace("_", letters)
    found = []
    for word in re.findall(f"^{expression}$", words_of(lexicon, len(pattern)), re.MULTILINE):
        laid = [letter for letter, mark in zip(word, pattern, strict=True) if mark == "_"]
        wilds = sum(max(laid.count(letter) - hand.count(letter), 0) for letter in set(laid))
        if wilds <= hand.count("*"):
            found.append((word, wilds))
    return found


def layings(hand, table, lexicon="english", diagonals=False):
    """Every (word, row, col, direction, count, wilds), in the documented order."""
    hand, found = "".join(map(family, hand)), []
    for direction, line in stretches(table, len(hand)):
        bare = [square for square in line if square not in table]
        beside = {(bare[0][0], bare[0][1] + side) for side in (-1, 1)} & table.keys()
        squares = {*table, *line}
        runs = runs_of(squares, diagonals)
        if (direction == "down" and len(bare) == 1 and beside) or not joined(squares, runs):
            continue
        pattern = "".join(table.get(square, "_") for square in line)
        for word, wilds in spellings(pattern, hand, lexicon):
            if all_words(table | dict(zip(line, word, strict=True)), runs, lexicon):
                found.append((word, *line[0], direction, len(bare), wilds))

    def order(laying):
        word, row, col, direction, count, wilds = laying
        return -count, wilds, -len(word), ranks(lexicon)[word], row, col, direction

    return sorted(found, key=order)
