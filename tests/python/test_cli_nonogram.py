"""`kumimoji nonogram generate` and `solve`."""

import json
from xml.etree import ElementTree

import pytest

from kumimoji import nonogram


@pytest.fixture
def run(command):
    return lambda line, stdin="": command(f"nonogram {line}", stdin)


def test_generate_gives_the_librarys_puzzle(run):
    puzzle = nonogram.generate(7, width=12, height=8, difficulty="hard", density=0.6)
    status, out, _ = run("generate 7 --size 12x8 --difficulty hard --density 0.6")
    assert (status, nonogram.Puzzle.from_text(out)) == (0, puzzle)
    assert run("generate --seed 0") == run("generate 0 --size 15")
    assert run("generate --daily 2026-01-31") == run("generate 20260131")
    assert run("--json generate 1") == run("generate 1 --json")


def test_a_random_puzzle_names_its_seed(run):
    data = json.loads(run("generate --json")[1])
    puzzle = nonogram.generate(data["seed"])
    assert nonogram.Puzzle(data["rows"], data["columns"]) == puzzle
    assert nonogram.Puzzle.from_text(data["id"]) == puzzle
    assert nonogram.Puzzle.from_picture(data["picture"]) == puzzle


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("form", ["non", "nin", "pattern", "picture"])
def test_solve_reads_what_generate_prints(run, form, encoding):
    text = run(f"generate 3 --size 9x6 --format {form}")[1]
    status, out, _ = run("solve -", text.encode(encoding))
    assert status == 0
    assert tuple(out.splitlines()[:6]) == nonogram.generate(3, width=9, height=6).deduce().cells


def test_generate_draws_a_puzzle_to_play_on(run):
    assert str(nonogram.generate(3)) in run("generate 3 --format text")[1]
    assert ElementTree.fromstring(run("generate 3 --format svg")[1]).tag.endswith("svg")


@pytest.mark.parametrize(
    ("puzzle", "verdict", "pictures", "words"),
    [
        ("3x2:2//1/1.1/1", "unique", 1, "line reasoning finds"),
        ("4x4:2/1/2/1/1.1/2/1/1", "unique", 1, "line reasoning leaves"),
        ("2x2:1/1/1/1", "multiple", 2, "More than one"),
        ("2x2:2//2/", "impossible", 0, "No picture"),
        ("2x2:1/1/1/1 --budget 0", "unknown", 0, "--budget"),
    ],
)
def test_solve_gives_each_verdict(run, puzzle, verdict, pictures, words):
    status, out, _ = run(f"solve --id {puzzle}")
    assert (status, out.count("\n\n")) == (int(verdict != "unique"), pictures)
    assert words in out
    assert json.loads(run(f"solve --json --id {puzzle}")[1])["status"] == verdict


@pytest.mark.parametrize(
    ("line", "stdin", "words"),
    [
        ("", "", "required"),
        ("generate --size big", "", "20x10"),
        ("generate --size 4", "", "5"),
        ("generate --size 129", "", "128"),
        ("generate --density nan", "", "density"),
        ("generate 1 --daily", "", "not allowed"),
        ("generate --json --format svg", "", "not both"),
        ("solve", "", "give one puzzle"),
        ("solve - --id 1:1/1", "", "give one puzzle"),
        ("solve 1:1/1", "", "use --id"),
        ("solve --id 2x2:1/1", "", "--id: "),
        ("solve -", "", "standard input: "),
        ("solve - --format pattern", "#.\n.#\n", "standard input: "),
        ("solve -", "width 1\nheight 1\nrows\n1a\ncolumns\n1a\n", "colour"),
    ],
)
def test_bad_input_gets_one_line(run, line, stdin, words):
    status, out, err = run(line, stdin)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
