#!/usr/bin/env python3
"""Rebuilds a word list from its source: UTF-8, one word a line, LF, sorted by code point.

The built-in lists come from Debian's scowl 2020.12.07 and edict 2021.02.03. Deals depend on every
word, so a list from any other release is a different list and must not replace them.
"""

import argparse
import gzip
import hashlib
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

SCOWL = Path("/usr/share/dict/scowl")
EDICT = Path("/usr/share/edict/edict")
LENGTHS = range(2, 16)

SCOWL_SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
MISSING_FROM_DEBIAN = {"mys", "reprized", "sangs"}
WORDS_WITHOUT_VOWELS = {"sh", "hm", "mm", "hmm", "shh", "brr", "nth", "tsk", "pst", "zzz"}

KANA_TILES = frozenset(
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん"
)
KANA_VARIANTS = dict(
    zip("ぁぃぅぇぉっゃゅょゎゕゖをゐゑ", "あいうえおつやゆよわかけおいえ", strict=True)
)
HIRAGANA = range(0x3041, 0x3097)
KATAKANA_OFFSET = 0x60


def is_english_word(word: str) -> bool:
    """SCOWL lists abbreviations such as "lbs" as words; a short one shows by having no vowel."""
    if len(word) not in LENGTHS or not re.fullmatch("[a-z]+", word):
        return False
    return len(word) > 3 or word in WORDS_WITHOUT_VOWELS or not set(word).isdisjoint("aeiouy")


def english_words(scowl: Path) -> set[str]:
    words = set(MISSING_FROM_DEBIAN)
    for size in SCOWL_SIZES:
        for spelling in ("english", "american"):
            # Latin-1 reads both of the encodings that SCOWL comes in, and only ASCII is kept.
            text = (scowl / f"{spelling}-words.{size}").read_text("latin-1")
            words.update(filter(is_english_word, text.split("\n")))
    return words


def kana_folds() -> dict[int, str]:
    """Maps each hiragana and katakana to the tile that it plays as."""
    folds = {}
    for code in HIRAGANA:
        unvoiced = unicodedata.normalize("NFD", chr(code))[0]
        folds[code] = folds[code + KATAKANA_OFFSET] = KANA_VARIANTS.get(unvoiced, unvoiced)
    return folds


def japanese_words(readings: Iterable[str]) -> set[str]:
    folds = kana_folds()
    folded = (reading.translate(folds) for reading in readings)
    return {word for word in folded if len(word) in LENGTHS and KANA_TILES.issuperset(word)}


def edict_readings(edict: Path) -> Iterator[str]:
    """A line is `headword [reading] /gloss/`, with no reading if the headword is kana already."""
    with edict.open(encoding="euc_jp") as lines:
        next(lines, None)  # the header
        for line in lines:
            head = line.partition("/")[0]
            reading = re.search(r"\[(.*?)\]", head)
            yield reading[1] if reading else head.strip()


def jmdict_readings(jmdict: Path) -> Iterator[str]:
    with gzip.open(jmdict) if jmdict.suffix == ".gz" else jmdict.open("rb") as stream:
        for _, element in ElementTree.iterparse(stream):
            if element.tag == "reb" and element.text:
                yield element.text
            elif element.tag == "entry":
                element.clear()  # the whole tree would take gigabytes


def parse_arguments(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    languages = parser.add_subparsers(dest="language", required=True)
    english = languages.add_parser("english", help="from SCOWL")
    english.add_argument("--scowl", type=Path, default=SCOWL, help="default: %(default)s")
    japanese = languages.add_parser("japanese", help="from EDICT or JMdict")
    source = japanese.add_mutually_exclusive_group()
    source.add_argument("--edict", type=Path, default=EDICT, help="default: %(default)s")
    source.add_argument("--jmdict", type=Path, help="a JMdict XML file, plain or .gz")
    for language in (english, japanese):
        language.add_argument("output", type=Path, help="the file to write")
    return parser.parse_args(arguments)


def read_words(options: argparse.Namespace) -> set[str]:
    if options.language == "english":
        return english_words(options.scowl)
    if options.jmdict:
        return japanese_words(jmdict_readings(options.jmdict))
    return japanese_words(edict_readings(options.edict))


def main(arguments: Sequence[str] | None = None) -> None:
    options = parse_arguments(arguments)
    try:
        words = read_words(options)
        if not words:
            sys.exit("rebuild.py: the source holds no words")
        text = "".join(f"{word}\n" for word in sorted(words)).encode()
        options.output.write_bytes(text)
    except (OSError, EOFError, UnicodeError, ElementTree.ParseError) as error:
        sys.exit(f"rebuild.py: {error}")
    print(f"{options.output}: {len(words):,} words, sha256 {hashlib.sha256(text).hexdigest()}")


if __name__ == "__main__":
    main()
