"""Building a custom lexicon, against the original's loading; and a look-up, against MAGPIE's.

`build` takes 110,000 shuffled English words, in a fresh process. `build/text-KIND` runs only beside
the release: those words as plain lines, with definitions, in other scripts or decomposed, and 1,000
of them. `look-up` is `km_lexicon_has` in C, as the mean over those words and as many near misses,
shuffled together. MAGPIE's time is recorded, on our English list.
"""

import random
from collections.abc import Iterator
from functools import partial
from string import ascii_lowercase

import kumimoji as km
from bench import inputs
from bench.building import WORDS, build_cost
from bench.harness import (
    Calls,
    Code,
    Recorded,
    Row,
    Workload,
    compare,
    recorded_original,
    run_probe,
)

LOADING = recorded_original("load/english")._replace(heading="baseline")
# Consonants for consonants, and for the vowels three signs, a virama and a letter.
DEVANAGARI = {ord("a") + at: 0x915 + at for at in range(26)} | str.maketrans(
    "aeiou", "\u093e\u0947\u093f\u094d\u0909"
)
MAGPIE = Recorded("baseline", median_ms=100e-6, yardstick_ms=70)


def build_ms(source: str, path: str, language: str) -> float:
    return build_cost(source, path, WORDS, language).ms


def lookup_queries() -> list[str]:
    """Each word, and each with one letter drawn afresh, in an order that no cache favours."""
    stream = random.Random(2)
    queries = []
    for word in inputs.shuffled_words(WORDS):
        at = stream.randrange(len(word))
        queries += [word, word[:at] + stream.choice(ascii_lowercase) + word[at + 1 :]]
    stream.shuffle(queries)
    return queries


def lookup_ms(queries: list[str], language: str) -> float:
    ms, found = run_probe("lookup", language, [], "\n".join(queries))
    english = set(km.lexicon().words())
    if found != sum(query in english for query in queries):
        raise SystemExit("the look-ups disagree with the word list")
    return ms


def building(text: str, call: str) -> Calls:
    return Calls(
        [text], Code("", f"km.{call}(item)"), Code("", f"assert(km.{call}(item))"), repeat=False
    )


def workloads() -> Iterator[Workload]:
    words = inputs.shuffled_words(WORDS)
    python = Code("words = item.split()", "km.Lexicon(words)")
    lua = Code(
        'local words = {}; for word in item:gmatch("%S+") do words[#words + 1] = word end',
        "km.Lexicon(words)",
    )
    yield Workload("build/words", Calls([" ".join(words)], python, lua, repeat=False))
    plain = "\n".join(words)
    texts = {
        "plain": plain,
        "definitions": "\n".join(f"{word}\ta short meaning, and more [n -S]" for word in words),
        "cyrillic": plain.translate({ord("a") + at: 0x430 + at for at in range(26)}),
        "decomposed": plain.replace("e", "e\u0301"),
        "devanagari": "\n".join(word for word in words if word[0] not in "aeio").translate(
            DEVANAGARI
        ),
        "1000": "\n".join(words[:1000]),
    }
    for name, text in texts.items():
        yield Workload(f"build/text-{name}", building(text, "Lexicon.from_text"))


def rows(rounds: int) -> Iterator[Row]:
    with inputs.word_file(WORDS) as path:
        for source in ("words", "file"):
            measure = partial(build_ms, source, path)
            yield from compare(f"build/{source}", 1, measure, rounds, LOADING)
    yield from compare("look-up", 1, partial(lookup_ms, lookup_queries()), rounds, MAGPIE, ["C"])
