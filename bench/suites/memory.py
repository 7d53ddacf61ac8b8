"""The resident memory that loading the module and dealing a first game add, at its peak."""

from collections.abc import Iterator

from bench.harness import LANGUAGES, ORIGINAL, Row, outcome, run_probe

LIMITS_MB = {"english": 15, "japanese": 25}


def rows(rounds: int) -> Iterator[Row]:
    for lexicon, limit in LIMITS_MB.items():
        original = ORIGINAL[f"load/{lexicon}"]
        original_mb = (original["rssAfterMiB"] - original["rssBeforeMiB"]) * 2**20 / 1e6
        for language in LANGUAGES:
            added = max(run_probe("start", language, [lexicon])[1] for _ in range(rounds)) / 1e6
            yield {
                "workload": original["id"],
                "through": language,
                "original": f"{original_mb:.1f} MB",
                "added": f"{added:.1f} MB" if added >= 0 else "unknown",
                "target": f"{limit} MB",
                "result": outcome(added <= limit) if added >= 0 else "needs Linux",
            }
