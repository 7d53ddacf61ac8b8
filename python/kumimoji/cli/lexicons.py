"""The options that choose a word list."""

import argparse
import contextlib
import re
import unicodedata
import warnings
from collections.abc import Iterator
from typing import Any, Literal

from .. import FormatError, Lexicon, lexicon, limits
from .inputs import BadInput, Inputs, decoded, encoding_of, name_of, uncommented
from .report import counted

BUILT_IN: tuple[Literal["english", "japanese"], ...] = ("english", "japanese")
LANGUAGES = (
    "english catalan dutch french german greek hebrew polish russian spanish swedish turkish welsh"
)
FORMATS = ("auto", "lines", "csv", "tsv", "words", "hunspell", "json")
NO_SUCH_LIST = "--lexicon takes english, japanese or a file with one word on each line"


def add_lexicon(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("word list").add_argument
    add(
        "--lexicon",
        metavar="NAME|FILE",
        help="english (the default), japanese, or a file with one word on each line",
    )
    add(
        "--language",
        type=str.lower,
        choices=LANGUAGES.split(),
        metavar="NAME",
        help=f"read the file with a language's tiles and accents: {LANGUAGES.replace(' ', ', ')}",
    )
    add(
        "--format",
        choices=FORMATS,
        help="the file's shape; auto is the best reading, and lines that of the first release",
    )
    add("--column", type=column, metavar="N|NAME", help="the column of the words, from 1")
    add("--header", action=argparse.BooleanOptionalAction, help="whether the first row is one")
    add("--encoding", metavar="NAME", help="the file's encoding, such as latin-1 or koi8-r")
    add("--no-proper-nouns", action="store_true", help="leave out words that begin with a capital")
    add(
        "--fold",
        action="extend",
        type=fold_rules,
        metavar="RULES",
        help="play letters as others, such as é=e,ß=ss",
    )
    add(
        "--mix",
        action="extend",
        type=mix_counts,
        metavar="COUNTS",
        help="the tiles of a set, such as a=13,b=3,c=3 (default for a file: by letter frequency)",
    )
    add("--skip-invalid", action="store_true", help="leave out words that cannot be played")
    add("--add", action="append", metavar="FILE", help="also allow the words in this file")
    add("--remove", action="append", metavar="FILE", help="forbid the words in this file")


def column(text: str) -> int | str:
    if not re.fullmatch("-?[0-9]{1,9}", text):
        return text
    if int(text) < 1:
        raise argparse.ArgumentTypeError("columns are counted from 1")
    return int(text) - 1


def pairs(text: str, pattern: str, example: str) -> list[tuple[str, str]]:
    found = []
    for item in re.split(r"[\s,;]+", re.sub(r"\s*[=:]\s*", "=", text).strip(" ,;")):
        if not (match := re.fullmatch(pattern, item)):
            raise argparse.ArgumentTypeError(f'cannot read "{item}"; write it like {example}')
        found.append((match[1], match[2]))
    return found


def fold_rules(text: str) -> list[tuple[str, str]]:
    return pairs(text, "([^=]+)=([^=]*)", "é=e,ß=ss")


def mix_counts(text: str) -> list[tuple[str, int]]:
    found = pairs(text, r"([^=\d-]+)=?(\d{1,9})", "a=13,b=3")
    return [(letter, int(count)) for letter, count in found]


def mapping(option: str, items: list[tuple[str, Any]] | None) -> dict[str, Any] | None:
    result: dict[str, Any] = {}
    for letter, value in items or ():
        if result.setdefault(letter, value) != value:
            raise BadInput(f'{option} gives "{letter}" two values; keep one')
    return result or None


def named_lexicon(args: argparse.Namespace, inputs: Inputs) -> Lexicon | None:
    """None unless an option names one, since a save can name its own."""
    is_named = args.lexicon is not None or any((args.fold, args.mix, args.add, args.remove))
    return chosen_lexicon(args, inputs) if is_named else None


def chosen_lexicon(args: argparse.Namespace, inputs: Inputs) -> Lexicon:
    chosen = base_lexicon(args, inputs)
    for path in args.add or ():
        added = read_list(path, args, inputs, fold=chosen.fold, mix=chosen.mix, **reading(args))
        chosen = chosen.with_words(added.words())
    for path in args.remove or ():
        chosen = without_block_list(chosen, path, args.skip_invalid, inputs)
    return chosen


def reading(args: argparse.Namespace) -> dict[str, Any]:
    """The options that suit a file to --add as well."""
    is_general = args.format in ("auto", "lines")
    return {
        "language": args.language,
        "format": args.format if is_general else None,
        "proper_nouns": not args.no_proper_nouns,
    }


def layout(args: argparse.Namespace) -> dict[str, Any]:
    options = {"column": args.column, "header": args.header, "encoding": args.encoding}
    return options | ({} if args.format in (None, "auto", "lines") else {"format": args.format})


def base_lexicon(args: argparse.Namespace, inputs: Inputs) -> Lexicon:
    source = "english" if args.lexicon is None else args.lexicon
    fold, mix = mapping("--fold", args.fold), mapping("--mix", args.mix)
    name = next((name for name in BUILT_IN if name == source.lower()), None)
    if name is None:
        options = reading(args) | layout(args)
        return read_list(source, args, inputs, NO_SUCH_LIST, fold=fold, mix=mix, **options)
    if args.language or any(value is not None for value in layout(args).values()):
        raise BadInput("--language, --column, --header and --encoding are for a --lexicon FILE")
    built_in = lexicon(name)
    if not fold and not mix:
        return built_in
    # A letter folded away takes its tiles with it, so then the mix is derived afresh.
    if not mix and not any(letter.lower() in built_in.mix for letter in fold or ()):
        mix = built_in.mix
    made = Lexicon(built_in.words(), fold=fold, mix=mix, skip_invalid=args.skip_invalid)
    return noting_skipped(made, source, inputs)


def read_list(
    path: str, args: argparse.Namespace, inputs: Inputs, missing: str = "", **options: Any
) -> Lexicon:
    data = inputs.read(path, limit=limits["list_text"], missing=missing)
    with warnings.catch_warnings(action="ignore"):
        try:
            made = Lexicon.from_text(data, skip_invalid=args.skip_invalid, **options)
        except ValueError as error:  # an unknown encoding too
            raise BadInput(f"{name_of(path)}: {error}") from None
    inputs.notes += [f"{name_of(path)}: {note}" for note in made.notes]
    return noting_skipped(made, path, inputs)


def block_list_entry(line: str) -> str:
    """The first field, less any count. Block lists hold phrases, so a space does not end it."""
    field = re.split("[\t,;、，；]", line.strip())[0].strip()
    return re.sub(r"\s+[\d.]+$", "", field).strip('" ')


def is_one_word(entry: str) -> bool:
    return all(unicodedata.category(character)[0] in "LM" for character in entry)


def without_block_list(chosen: Lexicon, path: str, skip_invalid: bool, inputs: Inputs) -> Lexicon:
    """Says what it passed over, since a word that is left in by mistake is played."""
    data = inputs.read(path, limit=limits["list_text"])
    text = data.decode(encoding_of(data), "replace") if skip_invalid else decoded(data, path)
    entries = [block_list_entry(line) for line in uncommented(text).splitlines()]
    if others := [entry for entry in entries if not is_one_word(entry)]:
        lines = counted(len(others), "line")
        inputs.notes.append(
            f'{name_of(path)}: passed over {lines} with no single word, such as "{others[0][:40]}"'
        )
    with warnings.catch_warnings(action="ignore"):
        changed = chosen.without_words(entries)
    inputs.notes += [f"{name_of(path)}: {note}" for note in changed.notes]
    if len(changed) == len(chosen):
        inputs.notes.append(f"{name_of(path)}: it names no word of the list, so none was removed")
    return changed


def noting_skipped(made: Lexicon, path: str, inputs: Inputs) -> Lexicon:
    if made.skipped.invalid:
        left_out = counted(made.skipped.invalid, "invalid word")
        inputs.notes.append(f"{name_of(path)}: left out {left_out}")
    return made


@contextlib.contextmanager
def same_list_as(path: str) -> Iterator[None]:
    """Says which options open a file that was saved with another word list."""
    try:
        yield
    except FormatError as error:
        if error.code != "wrong_lexicon":
            raise
        raise BadInput(
            f"{name_of(path)} was saved with another word list; give the --lexicon that it was "
            "dealt with, and the same --fold, --mix, --add and --remove"
        ) from None
