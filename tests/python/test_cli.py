"""The `kumimoji` command: in this process for speed, and as a real one for pipes and signals."""

import json
import os
import pty
import re
import shlex
import signal
import subprocess
import sys

import pytest
from support import ROOT

import kumimoji as km
from kumimoji.cli.parser import COMMANDS

COMMAND = [sys.executable, "-m", "kumimoji"]
SNOWY = "--seed 44 --hand-size 3 --level hard"


@pytest.fixture
def run(command):
    return command


def shell(script, folder, **environment):
    return subprocess.run(
        ["sh", "-c", f'kumimoji() {{ {shlex.join(COMMAND)} "$@"; }}\n{script}'],
        cwd=folder,
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def test_the_manual_shows_what_is_printed(tmp_path):
    page = (ROOT / "docs/cli.md").read_text(encoding="utf-8")
    blocks = re.findall(r"^```console\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert blocks
    for block in blocks:
        script = "\n".join(re.findall(r"^\$ (.*)", block, re.MULTILINE))
        shown = re.sub(r"^\$ .*\n", "", block, flags=re.MULTILINE)
        assert shell(f"exec 2>&1\n{script}", tmp_path).stdout == shown


@pytest.mark.parametrize("command", COMMANDS, ids=lambda module: module.__name__)
def test_the_examples_in_help_work(command, tmp_path):
    name = command.__name__.rpartition(".")[2]
    result = shell("\n".join(["set -e", f"kumimoji {name} --help", *command.EXAMPLES]), tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert all(example in result.stdout for example in command.EXAMPLES)


def test_no_arguments_list_the_commands(run):
    assert "Lay all of some tiles" in run("").out


def test_deal_gives_the_librarys_bag(run):
    deal = km.generate(7, hand_size=11, level="easy", length="medium", double_set=True)
    data = run("deal 7 --hand-size 11 --level easy --length medium --double-set --json").data
    assert (tuple(data["bag"]), data["solution"]) == (deal.bag, None)
    assert run("deal --seed 0") == run("deal 0")
    assert run("deal --daily 2026-01-31") == run("deal 20260131")


def test_a_random_deal_names_its_seed(run):
    data = run("deal --json").data
    assert tuple(data["bag"]) == km.generate(data["seed"]).bag


@pytest.mark.parametrize("options", ["", "--lexicon japanese", "--level easy --diagonals"])
def test_one_commands_output_is_the_nexts_input(run, options):
    solved = run(f"solve - {options}", run(f"deal 5 {options}").out)
    assert solved.status == 0
    assert run(f"judge - {options}", solved.out).status == 0
    assert run(f"check - --seed 5 {options}", solved.out).status == 0
    assert run(f"check - --seed 6 {options}", solved.out).status == 1


def test_solve_tells_impossible_from_unknown(run):
    for line, status in [("catqq", "impossible"), ("abcdefghijklmnop --budget 0", "unknown")]:
        outcome = run(f"solve {line} --json")
        assert (outcome.status, outcome.data["status"]) == (1, status)


def test_solve_keeps_a_grid(run):
    assert run("solve s --keep -", "quiz\n...o\n...o").status == 0


def test_solve_passes_on_its_requests(run):
    asked = "--seed 4 --include cross,word --include tie --within 7x9 --prefer compact"
    result = km.solve(
        "crosswordtiles", seed=4, include=["cross", "word", "tie"], within=(7, 9), prefer="compact"
    )
    data = run(f"solve crosswordtiles {asked} --json").data
    assert (data["status"], data["nodes"]) == ("solved", result.nodes)
    assert data["grid"]["code"] == result.grid.encode()
    assert "every tile as asked" in run("solve stone --within 2").out


def test_solve_says_how_many_tiles_it_moved(run):
    moved = km.solve("q", near=km.Grid.decode("tiu")).moved
    assert run("solve q --near - --json", "tiu").data["moved"] == moved > 0
    assert f"# Moved: {moved} tile" in run("solve q --near -", "tiu").out
    assert "Moved" not in run("solve s --keep -", "cat").out


def test_judge_marks_faults_without_colour(run):
    outcome = run("judge -", "cat.zx\n..q...\n..j.a.")
    assert outcome.status == 1
    assert outcome.out.splitlines()[:3] == ["C A T!. Z+X+", ". . Q!. . .", ". . J!. A^."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["CAT\r\n--O\r\n--W\r\n", "cat/2o/2w\n"])
def test_grids_are_read_as_text_or_code(run, text, encoding):
    assert run("judge - --json", text.encode(encoding)).data["runs"] == ["cat", "tow"]


def test_check_names_the_tiles_that_differ(run):
    data = run(f"check - {SNOWY} --json", "snows").data
    assert (data["code"], data["missing"], data["extra"]) == ("wrong_tiles", ["y"], ["s"])


def test_check_does_not_take_a_file_for_the_day(run):
    assert run("check --daily -", "cat").status == 1


def test_words_answers_by_exit_status(run):
    assert run("words Quartz").status == 0
    assert run("words - --json", "cat\nzzq\n").data == {"known": {"cat": True, "zzq": False}}
    assert run("words cat zzq").status == run("words --match zq?").status == 1
    assert tuple(run("words --anagrams 'ca?'").out.split()) == km.lexicon().anagrams("ca?")
    assert tuple(run("words --letters 2 --limit 3").out.split()) == km.lexicon().words(2)[:3]


def test_a_custom_list_is_folded_and_skips_are_noted(run):
    outcome = run("words --lexicon - --fold é=e,ß=ss --skip-invalid", "Café\nStraße\ndon't\n")
    assert outcome.out.split() == ["cafe", "strasse"]
    assert outcome.err == "kumimoji: standard input: left out 1 invalid word\n"


def test_a_mix_is_given_with_or_without_signs(run):
    data = run("words --info --json --lexicon - --mix 'a=3, b2' --mix c:1", "cab").data
    assert data["mix"] == {"a": 3, "b": 2, "c": 1}


def test_a_changed_list_must_be_given_again_to_show(run, tmp_path):
    (tmp_path / "banned").write_text("CAT\nnaïve\n", encoding="utf-8")
    (tmp_path / "extra").write_text("zzq\n")
    options = "--remove banned --add extra"
    assert run(f"words cat zzq {options}").out == "cat: no\nzzq: yes\n"
    save = run(f"deal 1 --save {options}").out
    assert run(f"show - {options}", save).status == 0
    assert "--lexicon" in run("show -", save).err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_block_list_takes_out_only_the_words_that_it_names(run, tmp_path, encoding):
    lines = ["# mine", "ice cream", "don't", '"Cat",3', "dog\ta pet", ' "cow" 12', ""]
    (tmp_path / "banned").write_bytes("\r\n".join(lines).encode(encoding))
    (tmp_path / "empty").write_text("# nothing yet\n")
    result = run("words ice cat dog cow --remove banned --remove empty")
    assert result.out == "ice: yes\ncat: no\ndog: no\ncow: no\n"
    assert 'banned: passed over 2 lines with no single word, such as "ice cream"' in result.err
    assert "empty: it names no word of the list" in result.err


def test_show_tells_a_game_from_a_party(run):
    deal = km.generate(3, lexicon="japanese")
    game = run("show - --json", deal.start().to_json(elapsed_ms=5).encode("utf-16")).data
    assert (game["kind"], tuple(game["hand"]), game["elapsed_ms"]) == ("game", deal.bag[:7], 5)
    party = km.Party(deal, ["Aki", km.Computer()]).to_json()
    assert run("show - --json", party).data["players"][1]["computer"]
    assert "Aki (to move)" in run("show -", party).out


@pytest.mark.parametrize(
    ("line", "stdin", "said"),
    [
        ("dael", "", "invalid choice"),
        ("deal soon", "", "whole number"),
        ("deal 4294967296", "", "4294967295"),
        ("deal 1 --daily", "", "not allowed"),
        ("deal --daily 2026-02-30", "", "2026-02-30"),
        ("deal --hand-size 4", "", "--hand-size"),
        ("deal --lexicon german", "", "english, japanese or a file"),
        ("deal --lexicon .", "", "cannot read ."),
        ("deal --lexicon -", "", "standard input"),
        ("deal --lexicon -", "cat\ndon't\n", "--skip-invalid"),
        ("deal --lexicon -", b"cat\nca\xc3\n", "line 2"),
        ("deal --fold e", "", "é=e"),
        ("deal --mix a=-1", "", "a=13"),
        ("deal --mix a=1,a=2", "", "two values"),
        ("solve", "", "no tiles"),
        ("solve ab3", "", '"3"'),
        ("solve cat --include tca", "", '"tca"'),
        ("solve cat --within 3by3", "", "20x10"),
        ("solve cat --within 0x3", "", "rows"),
        ("solve cat --prefer short", "", "compact"),
        ("solve s --keep - --near -", "cat", "--keep"),
        ("solve -", b"\xe9", "UTF-8"),
        ("solve - --lexicon -", "cat", "only one"),
        ("judge", "", "give one grid"),
        ("judge cat/2o", "", "--code"),
        ("judge -", "cat\n  o", "line 2"),
        pytest.param("judge -", "a" * (km.limits["text"] + 1), "limit", id="huge"),
        ("check --code cat", "", "--seed"),
        ("check --code cat --bag cat", "", "does not fit"),
        ("words cat --match cat", "", "not both"),
        pytest.param("show -", "[" * 100_000, "standard input", id="deep"),
        ("show -", "{}", "standard input"),
        ("show - --level hard", km.generate(1).start().to_json(), "--level"),
        ("show 'two\nlines'", "", "cannot read"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, line, stdin, said):
    status, out, err = run(line, stdin)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err


@pytest.mark.parametrize("text", ["\x1b[2J", "\x9b2J", "\u202eab", "\udcff"])
@pytest.mark.parametrize(
    "line", ["words {}", "words {} --json", "solve {}", "judge {}", "{}", "deal --fold {}=a"]
)
def test_users_text_cannot_drive_the_terminal(run, line, text):
    outcome = run(line.format(text))
    assert outcome.status in (1, 2)
    assert (outcome.out + outcome.err).replace("\n", "").isprintable()


def test_a_players_name_cannot_drive_the_terminal(run):
    save = json.loads(km.Party(km.generate(1), ["a", "b"]).to_json())
    save["players"][0]["name"] = "\x1b[2J\x9bAki"
    outcome = run("show -", json.dumps(save))
    assert "Aki" in outcome.out
    assert outcome.out.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("no_color", "term", "coloured"),
    [("", "xterm", True), ("1", "xterm", False), ("", "dumb", False)],
)
def test_colour_on_a_terminal(no_color, term, coloured):
    ours, theirs = pty.openpty()
    with open(ours, "rb", buffering=0) as screen, open(theirs, "wb") as output:
        environment = os.environ | {"NO_COLOR": no_color, "TERM": term}
        subprocess.run([*COMMAND, "judge", "--code=zx"], stdout=output, env=environment)
        assert (b"\x1b[" in screen.read(4096)) == coloured


def test_an_ascii_terminal_gets_escapes_and_valid_json(tmp_path):
    script = "set -e; kumimoji deal -h >&2; kumimoji deal 1 --lexicon japanese"
    assert "\\u30" in shell(script, tmp_path, PYTHONIOENCODING="ascii").stdout
    printed = shell(f"{script} --json", tmp_path, PYTHONIOENCODING="ascii").stdout
    assert tuple(json.loads(printed)["bag"]) == km.generate(1, lexicon="japanese").bag


@pytest.mark.parametrize("argument", ["words", "--help"])
def test_a_closed_pipe_is_quiet(argument):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        result = subprocess.run([*COMMAND, argument], stdout=pipe, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("script", ["kumimoji deal 1 >&-", "kumimoji judge - <&-"])
def test_a_closed_stream_is_reported(script, tmp_path):
    result = shell(script, tmp_path)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)


def test_ctrl_c_is_quiet():
    ours, theirs = pty.openpty()
    with (
        open(ours, "rb"),
        open(theirs, "rb") as keyboard,
        subprocess.Popen(
            [*COMMAND, "judge", "-"],
            stdin=keyboard,
            stderr=subprocess.PIPE,
            # A test run in the background inherits an ignored SIGINT.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
    ):
        assert b"Ctrl-D" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, b"")


def test_a_solution_for_people_is_clean_and_the_json_is_the_dealers(command):
    deal = km.generate(km.daily_seed("2026-01-03"))
    arguments = "deal --daily 2026-01-03 --solution"
    shown = km.Grid.from_text(command(arguments).out)
    assert "all" in {deal.lexicon.tier(run.word) for run in deal.solution.runs()}
    assert "all" not in {deal.lexicon.tier(run.word) for run in shown.runs()}
    assert len(shown) == len(deal.bag)
    assert deal.solution.encode() in command(f"{arguments} --json").out


def test_vocabulary_reaches_each_command(command):
    saved = command("deal 5 --vocabulary basic --save").out
    assert km.Game.from_json(saved) == km.generate(5, vocabulary="basic").start()
    assert command("words --match g?eet --vocabulary everyday").out == "greet\n"
    assert command("words gleet --vocabulary everyday").out == "gleet: no\n"
    assert "No crossword" in command("solve qi --vocabulary basic").out
