"""Definitions: the first look-up of a process, with all that it loads, and later ones.

`first-define` is the CPU time of a fresh process to load the module and define one word. `define`
looks up 100 everyday words.
"""

import random
import statistics
from collections.abc import Iterator

import kumimoji as km
from bench.harness import LANGUAGES, Calls, Code, Row, duration, outcome, run_probe

FIRST_TARGET_MS = 50
LATER_TARGET_MS = 0.1


def row(name: str, language: str, ms: float, target_ms: float) -> Row:
    return {
        "workload": name,
        "through": language,
        "time": duration(ms),
        "target": duration(target_ms),
        "result": outcome(ms < target_ms),
    }


def rows(rounds: int) -> Iterator[Row]:
    for lexicon in (km.lexicon("english"), km.lexicon("japanese")):
        name = lexicon.name
        words = random.Random(1).sample(lexicon.words(vocabulary="everyday"), 100)
        later = Calls(
            words,
            Code("define = km.dictionary.define", f"define(item, lexicon='{name}')"),
            Code(f"local options = {{lexicon = '{name}'}}", "km.dictionary.define(item, options)"),
        )
        for language in LANGUAGES:
            firsts = [run_probe("define", language, [name, words[0]])[0] for _ in range(rounds)]
            yield row(f"first-define/{name}", language, statistics.median(firsts), FIRST_TARGET_MS)
        for language in LANGUAGES:
            yield row(f"define/{name}", language, later.median_ms(language), LATER_TARGET_MS)
