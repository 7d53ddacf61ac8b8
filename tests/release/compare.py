"""This build beside the release, on all that is promised. `make test-release` runs it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import stored
import work

SCALE = 25
RELEASE = Path(os.environ["KUMIMOJI_RELEASE"], "python")

# Each command, with the keys of its JSON that hold a search's choices or a corrected measure.
COMMANDS = {
    "deal 3": [],
    "deal 44 --hand-size 3 --level hard --solution": [],
    "deal 5 --lexicon japanese --length full --solution": [],
    "deal --daily 2026-03-01": [],
    "solve snowy": ["grid", "nodes"],
    "solve qqq": ["grid", "nodes", "unused"],
    "judge grid.txt": [],
    "check grid.txt --seed 44": [],
    "show game.json": [],
    "words cat zzq": [],
    "words --match d?ne": [],
    "simulate classic classic --games 50 --rotate": ["summary"],
    "nonogram generate 3": [],
    "nonogram solve --id 4x4:2/1/2/1/1.1/2/1/1": ["picture", "other", "nodes"],
    "tsunagi generate 3": ["difficulty"],
    "tsunagi generate 8 --size 9": ["difficulty"],
}


def under_release(*arguments):
    """With -S, no other copy of the package can be imported in the release's place."""
    path = os.pathsep.join(map(str, [RELEASE, Path(__file__).parent]))
    command = [sys.executable, "-S", *arguments]
    environment = os.environ | {"PYTHONPATH": path}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)


def release_listing(expression):
    return under_release("-c", f"import json, stored, work; print(json.dumps(list({expression})))")


def output(process):
    return json.loads(process.communicate()[0])


def without_additions(new, old):
    """Leaves out the keys that the release did not have, at any depth."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_additions(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    return new


@pytest.mark.parametrize("name", work.WORK)
def test_seeded_work_is_the_same(name):
    with release_listing(f"work.WORK[{name!r}]({SCALE})") as release:
        ours = json.loads(json.dumps(list(work.WORK[name](SCALE))))
        theirs = output(release)
    assert theirs
    assert [old[0] for old, new in zip(theirs, ours, strict=True) if old != new] == []


@pytest.mark.parametrize("name", stored.KINDS)
def test_what_the_release_stored_opens_to_the_same_values(name):
    written = output(release_listing(f"stored.written({name!r})"))
    assert written
    for forms, seen in written:
        assert stored.opened(name, forms) == seen, forms["json"]


@pytest.mark.parametrize("line", COMMANDS)
def test_the_command_keeps_its_json_and_its_status(line, command):
    Path("grid.txt").write_text("cat\n..q\n")
    Path("game.json").write_text(command("deal 44 --save").out)
    release = under_release("-m", "kumimoji", *line.split(), "--json")
    old, new = output(release), command(f"{line} --json")
    free = {key: old[key] for key in COMMANDS[line] if key in new.data}
    assert without_additions(new.data | free, old) == old
    assert new.status == release.returncode
