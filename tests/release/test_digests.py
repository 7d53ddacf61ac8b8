"""The digests are of what work.py gave under the release. Never rewrite one."""

import json
from pathlib import Path

import pytest
import work

FIXTURES = Path(__file__).parents[1] / "fixtures"
PINNED = json.loads((FIXTURES / "digests.json").read_bytes())
# A digest of boards takes in the difficulty that the release gave each, which has been corrected.
RELEASED_MARKS = json.loads((FIXTURES / "marks-1.json").read_bytes())


@pytest.mark.parametrize("name", work.WORK)
def test_seeded_work_gives_what_the_release_gave(name):
    results = list(work.WORK[name](1))
    if name in RELEASED_MARKS:
        boards = [result for _, result in results if isinstance(result, list)]
        for board, mark in zip(boards, RELEASED_MARKS[name], strict=True):
            board.append(int(mark))
    assert work.digest(results) == PINNED[name], "`make test-release` names the seeds that differ"
