"""`kumimoji tsunagi generate` and `solve`."""

import json

import pytest

from kumimoji import tsunagi


@pytest.fixture
def run(command):
    return lambda line, stdin="": command(f"tsunagi {line}", stdin)


def test_generate_gives_the_librarys_board(run):
    board = tsunagi.generate(7, size=6, twists=["walls", "wrap"])
    line = "generate 7 --size 6 --twists walls --twists wrap"
    assert run(f"{line} --format code") == (0, board.encode() + "\n", "")
    assert run(f"{line} --format svg")[1] == board.to_svg()
    assert run(line)[1].endswith(board.to_text())
    assert run(line) == run("generate 7 --size 6 --twists wrap,walls")
    assert run("generate --daily 2026-01-31") == run("generate 20260131")
    assert run("--json generate 1") == run("generate 1 --json")


def test_a_random_board_names_its_seed(run):
    data = json.loads(run("generate --json")[1])
    board = tsunagi.generate(data["seed"])
    assert tsunagi.Board.decode(data["code"], data["size"]) == board
    assert board.check(data["answer"]).solved
    assert data["difficulty"] == board.difficulty


@pytest.mark.parametrize("form", ["text", "code"])
@pytest.mark.parametrize("twist", tsunagi.twists)
def test_solve_reads_what_generate_prints(run, twist, form):
    board = tsunagi.generate(3, twists=[twist])
    text = run(f"generate 3 --twists {twist} --format {form}")[1]
    expected = f"{board.solve().lines.to_text()}\nOne answer.\n"
    assert run("solve -", text.encode("utf-16")) == (0, expected, "")


def test_solve_gives_the_paths_of_a_typed_grid(run, tmp_path):
    (tmp_path / "flow.txt").write_text("R.R\nG.G\n")
    data = json.loads(run("solve flow.txt --json")[1])
    assert data["answer"] == "AAABBB###"
    assert data["paths"] == [[[row, col] for col in range(3)] for row in range(2)]


@pytest.mark.parametrize(
    ("code", "verdict"), [("A.......A", "More than one answer"), ("ABBA", "No lines join")]
)
def test_solve_exits_with_1_unless_unique(run, code, verdict):
    status, out, _ = run(f"solve --code {code}")
    assert (status, verdict in out) == (1, True)
    status, out, err = run(f"solve --code {code} --format svg")
    assert (status, out.endswith("</svg>\n"), verdict in err) == (1, True, True)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("solve", "give one board"),
        ("solve - --code AABB", "give one board"),
        ("solve AABB", "use --code"),
        ("solve --code AAB", "3 cells"),
        ("solve --code AAAB", "--code: "),
        ("solve -", "standard input: line 2"),
        ("generate --size 31", "30"),
        ("generate --twists lava", "lava"),
        ("generate --twists hex,wrap", "hex"),
        ("generate --json --format svg", "not both"),
    ],
)
def test_bad_input_is_one_line(run, line, complaint):
    status, out, err = run(line, "A.A\nBB\n")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert complaint in err


@pytest.mark.parametrize("row", ["A..A", "R..R", "R...R"])
def test_one_short_row_is_a_grid_and_no_layout_code(run, row):
    assert run("solve -", row + "\n")[0] == 0
