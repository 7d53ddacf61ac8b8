"""Writes the core's tables of characters and code pages. With --check, fails if they are stale.

The source is the Unicode Character Database as Python ships it. Fingerprints depend on the tables,
so the version is fixed, and only a Python with that version can write or check them.
"""

import sys
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

VERSION = "14.0.0"  # Python 3.11's
CORE = Path(__file__).resolve().parent.parent / "csrc"
HEADING = f"/* Written by tools/unicode_tables.py, from Unicode {VERSION}. Do not edit. */\n"
POINTS = range(sys.maxunicode + 1)

# As km_character_kind.
OTHER, LETTER, SIGN, JOINER = range(4)
# The scripts of South and South-East Asia, and Thaana, whose marks spell vowels.
SIGN_BLOCKS = [(0x780, 0x7BF), (0x900, 0x109F), (0x1700, 0x17FF), (0x1900, 0x1AAF)]
SIGN_BLOCKS += [(0x1B00, 0x1C4F), (0xA800, 0xABFF), (0x11000, 0x11FFF)]
HANGUL_SYLLABLES = range(0xAC00, 0xD7A4)  # which unicode.c composes by arithmetic
HANGUL_ENDINGS = {*range(0x1161, 0x1176), *range(0x11A8, 0x11C3)}
GEORGIAN = range(0x10D0, 0x1100)  # its capitals are for headings alone

CODE_PAGES = [f"windows-{number}" for number in range(1250, 1256)]
CODE_PAGES += [f"iso-8859-{part}" for part in (2, 5, 7, 8, 9, 14, 15)] + ["koi8-r"]


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def decompositions() -> dict[int, tuple[int, int]]:
    """Each canonical one, a single step deep. The second part may be 0."""
    found = {}
    for point in POINTS:
        parts = unicodedata.decomposition(chr(point)).split()
        if parts and not parts[0].startswith("<") and point not in HANGUL_SYLLABLES:
            found[point] = (int(parts[0], 16), int(parts[1], 16) if parts[1:] else 0)
    return found


def kind_of(point: int) -> int:
    category = unicodedata.category(chr(point))
    if category[0] == "L":
        return LETTER
    if category[0] == "M" and any(first <= point <= last for first, last in SIGN_BLOCKS):
        return SIGN
    return JOINER if category[0] in "MP" or category == "Cf" else OTHER


def property_runs(seconds: set[int]) -> Iterator[str]:
    def properties(point: int) -> int:
        first = unicodedata.normalize("NFD", chr(point))[0]
        combines = unicodedata.combining(first) > 0 or ord(first) in seconds
        return unicodedata.combining(chr(point)) << 3 | combines << 2 | kind_of(point)

    for packed, points in groupby(POINTS, properties):
        yield f"0x{next(points) << 11 | packed:08X}"


def small_letter(point: int) -> int:
    """Simple case folding, of a letter that stays one character when it is composed."""
    letter = composed(chr(point))
    if len(letter) > 1 or not letter.isalpha() or unicodedata.category(letter) == "Lo":
        return point
    forms = (letter.casefold(), letter.lower(), letter.lower()[0])
    return ord(composed(next(form for form in forms if len(form) == 1)))


def capital(point: int) -> int:
    """The one character that folds back to a folded letter."""
    upper = composed(chr(point).upper())
    is_own = len(chr(point).upper()) == len(upper) == 1 and small_letter(ord(upper)) == point
    return ord(upper) if is_own and point not in GEORGIAN else point


def shift_ranges(mapping: Mapping[int, int]) -> Iterator[str]:
    """Runs of characters, one or two apart, that all move by the same distance."""
    runs: list[list[int]] = []
    for point, shift in ((key, value - key) for key, value in mapping.items() if key != value):
        first, last, step, known = runs[-1] if runs else (0, 0, 0, 0)
        if shift == known and point - last in ((1, 2) if first == last else (step,)):
            runs[-1] = [first, point, point - last, shift]
        else:
            runs.append([point, point, 1, shift])
    return (f"{{0x{first:X}, 0x{last:X}, {step}, {shift}}}" for first, last, step, shift in runs)


def wrapped(items: Iterable[str], indent: str = "    ") -> str:
    lines = [indent]
    for item in items:
        if len(lines[-1]) + len(item) + 1 > 100:
            lines.append(indent)
        lines[-1] += f"{item}, "
    return "".join(f"{line.rstrip()}\n" for line in lines)


def table(kind: str, name: str, items: Iterable[str]) -> str:
    listed = list(items)
    return (
        f"\nconst int km_{name}_count = {len(listed)};\n"
        f"const {kind} km_{name}s[] = {{\n{wrapped(listed)}}};\n"
    )


def character_tables() -> str:
    parts = decompositions()
    places = {point: place for place, point in enumerate(parts)}
    composites = sorted(
        (point for point in parts if composed(chr(point)) == chr(point)), key=parts.__getitem__
    )
    seconds = {parts[point][1] for point in composites} | HANGUL_ENDINGS
    rows = (f"{{0x{point:X}, 0x{a:X}, 0x{b:X}}}" for point, (a, b) in parts.items())
    smalls = {point: small_letter(point) for point in POINTS}
    capitals = {point: capital(point) for point in POINTS}
    return (
        f'{HEADING}#include "lexicon/unicode_tables.h"\n'
        + table("uint32_t", "property_run", property_runs(seconds))
        + table("km_shift_range", "small_range", shift_ranges(smalls))
        + table("km_shift_range", "capital_range", shift_ranges(capitals))
        + table("km_decomposition", "decomposition", rows)
        + table("uint16_t", "composition", (str(places[point]) for point in composites))
    )


def code_pages() -> str:
    text = f'{HEADING}#include "base/code_pages.h"\n\nconst km_code_page km_code_pages[] = {{\n'
    for name in CODE_PAGES:
        points = (f"0x{ord(char):04X}" for char in bytes(range(128, 256)).decode(name, "replace"))
        text += f'    {{"{name}", {{\n{wrapped(points, " " * 8)}    }}}},\n'
    return text + "    {0},\n};\n"


def main() -> None:
    checking = sys.argv[1:] == ["--check"]
    if unicodedata.unidata_version != VERSION:
        print(f"this Python has Unicode {unicodedata.unidata_version}; the tables need {VERSION}")
        sys.exit(0 if checking else 1)
    for name, text in (
        ("lexicon/unicode_tables.c", character_tables()),
        ("base/code_pages.c", code_pages()),
    ):
        if not checking:
            (CORE / name).write_text(text, "ascii")
        elif (CORE / name).read_text("ascii") != text:
            sys.exit(f"csrc/{name} is stale; run tools/unicode_tables.py")


if __name__ == "__main__":
    main()
