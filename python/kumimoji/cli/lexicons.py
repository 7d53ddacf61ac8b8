"""The options that choose a word list."""

import argparse
import re
import unicodedata
from typing import Any, Literal

from .. import Lexicon, lexicon, limits
from .inputs import BadInput, Inputs, blaming, decoded, encoding_of, name_of, uncommented
from .report import counted

BUILT_IN: tuple[Literal["english", "japanese"], ...] = ("english", "japanese")
NO_SUCH_LIST = "--lexicon takes english, japanese or a file with one word on each line"


def add_lexicon(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("word list").add_argument
    add(
        "--lexicon",
        metavar="NAME|FILE",
        help="english (the default), japanese, or a file with one word on each line",
    )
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


def pairs(text: str, pattern: str, example: str) -> list[tuple[str, str]]:
    found = []
    for item in re.split(r"[\s,;]+", re.sub(r"\s*[=:]\s*", "=", text).strip(" ,;")):
        if not (match := re.fullmatch(pattern, item)):
            raise argparse.ArgumentTypeError(f'cannot read "{item}"; write it like {example}')
        found.append((match[1], match[2]))
    return found


def fold_rules(text: str) -> list[tuple[str, str]]:
    return pairs(text, "([^=]+)=([^=]+)", "é=e,ß=ss")


def mix_counts(text: str) -> list[tuple[str, int]]:
    found = pairs(text, r"([^=\d-]+)=?(\d{1,9})", "a=13,b=3")
    return [(letter, int(count)) for letter, count in found]


def mapping(option: str, items: list[tuple[str, Any]] | None) -> dict[str, Any] | None:
    result: dict[str, Any] = {}
    for letter, value in items or ():
        if result.setdefault(letter, value) != value:
            raise BadInput(f'{option} gives "{letter}" two values; keep one')
    return result or None


def names_a_lexicon(args: argparse.Namespace) -> bool:
    return args.lexicon is not None or any((args.fold, args.mix, args.add, args.remove))


def chosen_lexicon(args: argparse.Namespace, inputs: Inputs) -> Lexicon:
    chosen = base_lexicon(args, inputs)
    for path in args.add or ():
        added = read_list(path, args, inputs, fold=chosen.fold, mix=chosen.mix)
        chosen = chosen.with_words(added.words())
    for path in args.remove or ():
        chosen = without_block_list(chosen, path, args.skip_invalid, inputs)
    return chosen


def base_lexicon(args: argparse.Namespace, inputs: Inputs) -> Lexicon:
    source = "english" if args.lexicon is None else args.lexicon
    fold, mix = mapping("--fold", args.fold), mapping("--mix", args.mix)
    name = next((name for name in BUILT_IN if name == source.lower()), None)
    if name is None:
        return read_list(source, args, inputs, NO_SUCH_LIST, fold=fold, mix=mix)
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
    with blaming(path):
        made = Lexicon.from_text(data, skip_invalid=args.skip_invalid, **options)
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
    changed = chosen.without_words(entries)
    if len(changed) == len(chosen):
        inputs.notes.append(f"{name_of(path)}: it names no word of the list, so none was removed")
    return changed


def noting_skipped(made: Lexicon, path: str, inputs: Inputs) -> Lexicon:
    if made.skipped.invalid:
        left_out = counted(made.skipped.invalid, "invalid word")
        inputs.notes.append(f"{name_of(path)}: left out {left_out}")
    return made
