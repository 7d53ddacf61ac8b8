"""How the time and memory of building a lexicon grow with ten times the words.

`Lexicon.from_file` reads 1,100,000 shuffled words and 110,000. The extra words are the English ones
in shifted alphabets, and memory is the peak that the call adds.
"""

import math
from collections.abc import Callable, Iterator

from bench.building import WORDS, build_cost
from bench.harness import LANGUAGES, Row, duration, outcome
from bench.inputs import word_file

MANY_WORDS = 10 * WORDS
MOST_GROWTH = 12


def megabytes(size: float) -> str:
    return f"{size / 1e6:.1f} MB"


def growth_row(
    name: str, language: str, pairs: list[tuple[float, float]], show: Callable[[float], str]
) -> Row:
    """The round with the median growth, which is rounded up so that a near miss reads as one."""
    few, many = sorted(pairs, key=lambda pair: pair[1] / pair[0])[len(pairs) // 2]
    known = few > 0
    return {
        "workload": f"scale/{name}",
        "through": language,
        f"{WORDS:,} words": show(few) if known else "unknown",
        f"{MANY_WORDS:,} words": show(many) if known else "unknown",
        "times as much": str(math.ceil(many / few * 10) / 10) if known else "unknown",
        "target": f"at most {MOST_GROWTH}",
        "result": outcome(many <= few * MOST_GROWTH) if known else "needs Linux",
    }


def rows(rounds: int) -> Iterator[Row]:
    with word_file(WORDS) as short_list, word_file(MANY_WORDS) as long_list:
        for language in LANGUAGES:
            times, sizes = [], []
            for _ in range(rounds):
                few = build_cost("file", short_list, WORDS, language)
                many = build_cost("file", long_list, MANY_WORDS, language)
                times.append((few.ms, many.ms))
                sizes.append((few.added_bytes, many.added_bytes))
            yield growth_row("time", language, times, duration)
            yield growth_row("memory", language, sizes, megabytes)
