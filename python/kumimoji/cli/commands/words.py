"""Look words up, search the word list, or print it.

Exits with 1 if a word is not in the list, or if a search finds nothing.
"""

import argparse
from collections.abc import Sequence

from ... import Lexicon
from .. import definitions, lexicons, settings
from ..inputs import STANDARD_INPUT, BadInput, Inputs, fields
from ..report import Report

EXAMPLES = (
    "kumimoji words quartz snowy",
    'kumimoji words --match "d?ne"',
    'kumimoji words --spellable "quartz e?" --limit 5',
    "kumimoji words --info --lexicon japanese",
)


def configure(parser: argparse.ArgumentParser) -> None:
    number = settings.whole_number
    parser.add_argument(
        "words", nargs="*", metavar="WORD", help="words to look up; - for standard input"
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--match", metavar="PATTERN", help="words like this, with ? or * for any one letter")
    add("--anagrams", metavar="TILES", help="words that use all of these tiles; ? is a wild")
    add("--spellable", metavar="TILES", help="words that use some of them, longest first")
    add("--info", action="store_true", help="the list's size, mix and fingerprint")
    parser.add_argument("--letters", type=number, metavar="N", help="only words of N letters")
    parser.add_argument("--limit", type=number, metavar="N", help="print at most N words")
    settings.add_settings(parser, settings.ONLY_THESE.format("--vocabulary matters"))
    definitions.add_define(parser, "the words")
    lexicons.add_lexicon(parser)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    searches = (args.match, args.anagrams, args.spellable, args.letters, args.limit)
    if args.words and (args.info or any(option is not None for option in searches)):
        raise BadInput("give words to look up, or options to search with, not both")
    if args.define and args.info:
        raise BadInput("--info prints no words for --define to explain")
    lexicon = lexicons.chosen_lexicon(args, inputs)
    if args.vocabulary and (args.words or args.info):
        lexicon = lexicon.narrowed(args.vocabulary)
    if args.words:
        asked = asked_words(args.words, inputs)
        return definitions.with_words(look_up(lexicon, asked), args, lexicon, asked)
    if args.info:
        return info(lexicon)
    found = search(lexicon, args)
    if args.letters is not None:
        found = [word for word in found if len(lexicon.split(word)) == args.letters]
    if not found:
        inputs.notes.append("no words found")
    shown = found[: args.limit]
    report = Report(bool(found), {"count": len(found), "words": shown}, shown)
    return definitions.with_words(report, args, lexicon, shown)


def asked_words(arguments: list[str], inputs: Inputs) -> list[str]:
    text = inputs.text(STANDARD_INPUT) if arguments == [STANDARD_INPUT] else " ".join(arguments)
    if not (words := fields(text)):
        raise BadInput("there are no words to look up")
    return words


def look_up(lexicon: Lexicon, words: list[str]) -> Report:
    known = {word: word in lexicon for word in words}
    lines = [f"{word}: {'yes' if known[word] else denial(word)}" for word in words]
    return Report(all(known.values()), {"known": known}, lines)


def denial(word: str) -> str:
    return "no (for a pattern, use --match)" if "?" in word or "*" in word else "no"


def search(lexicon: Lexicon, args: argparse.Namespace) -> Sequence[str]:
    if args.match is not None:
        return lexicon.match(args.match, vocabulary=args.vocabulary)
    if args.anagrams is not None:
        return lexicon.anagrams(args.anagrams, vocabulary=args.vocabulary)
    if args.spellable is not None:
        return lexicon.spellable(args.spellable, vocabulary=args.vocabulary)
    return lexicon.words(vocabulary=args.vocabulary)


def info(lexicon: Lexicon) -> Report:
    short, long, invalid = lexicon.skipped
    data = {
        "name": lexicon.name,
        "count": len(lexicon),
        "skipped": lexicon.skipped._asdict(),
        "mix": lexicon.mix,
        "fold": lexicon.fold,
        "fingerprint": lexicon.fingerprint,
    }
    lines = [
        f"Name: {lexicon.name}",
        f"Words: {len(lexicon):,}",
        f"Left out: {short:,} too short, {long:,} too long, {invalid:,} invalid",
        f"Mix: {','.join(f'{letter}={count}' for letter, count in lexicon.mix.items())}",
        f"Fold: {','.join(f'{old}={new}' for old, new in lexicon.fold.items()) or 'none'}",
        f"Fingerprint: {lexicon.fingerprint}",
    ]
    return Report(True, data, lines)
