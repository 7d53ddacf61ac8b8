"""Nonogram pictures and clues worked out the slow way, to check the core against."""

import itertools


def clue_of(line):
    return tuple(len(run) for run in "".join(line).replace(".", " ").split())


def columns_of(picture):
    return tuple(map("".join, zip(*picture, strict=True)))


def clues_of(picture):
    return tuple(map(clue_of, picture)), tuple(map(clue_of, columns_of(picture)))


def random_picture(rng, width, height, density=0.5):
    weights = density, 1 - density
    return tuple("".join(rng.choices("#.", weights, k=width)) for _ in range(height))


def layouts(clue, length):
    """Every line of this length that has this clue."""
    if not clue:
        yield "." * length
        return
    for gap in range(length - sum(clue) - len(clue) + 2):
        head = "." * gap + "#" * clue[0] + "." * (len(clue) > 1)
        yield from (head + tail for tail in layouts(clue[1:], length - len(head)))


def fits(line, cells):
    return all(known in ("?", cell) for cell, known in zip(line, cells, strict=True))


def forced(clue, cells):
    """What all the layouts that fit `cells` have in common, or None if none fits."""
    lines = [line for line in layouts(clue, len(cells)) if fits(line, cells)]
    common = (seen[0] if len(set(seen)) == 1 else "?" for seen in columns_of(lines))
    return "".join(common) if lines else None


def answers(rows, columns):
    pictures = itertools.product(*(layouts(clue, len(columns)) for clue in rows))
    return {each for each in pictures if tuple(map(clue_of, columns_of(each))) == columns}
