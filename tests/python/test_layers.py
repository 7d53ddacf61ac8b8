"""The folders of the core depend one way, and so do the files of each folder."""

import functools
import graphlib
import re

import pytest
from support import ROOT

CORE = ROOT / "csrc"
PUBLIC = CORE / "include/kumimoji"

API_FOLDERS = [path.relative_to(CORE).as_posix() for path in sorted(CORE.glob("api/**/"))]
READ_FOLDERS = {"nonogram/read", "tsunagi/read"}  # each is a part of its game

# As in the table of docs/architecture.md. Each names only earlier folders, so there is no cycle.
SHARED = {"port", "base"}
WORD_GAME = {*SHARED, "play", "lexicon", "crossword/rules"}
USES = {
    "port": set(),
    "base": {"port"},
    "sat": SHARED,
    "play": SHARED,
    "lists": SHARED,
    "lexicon": {*SHARED, "lists"},
    "wordlist": {*SHARED, "lexicon"},
    "dictionary": {*SHARED, "lexicon"},
    "crossword/rules": {*SHARED, "play", "lexicon"},
    "crossword/board": WORD_GAME,
    "crossword/deal": {*WORD_GAME, "crossword/board"},
    "crossword/search": {*WORD_GAME, "crossword/board"},
    "crossword/study": {*WORD_GAME, "crossword/search"},
    "crossword/view": WORD_GAME,
    "crossword/formats": {*WORD_GAME, "crossword/deal", "crossword/view"},
    "nonogram": {*SHARED, "sat", "play"},
    "tsunagi": {*SHARED, "sat", "play"},
}

# A public header counts as part of the folder that implements it.
HEADERS = {
    "port": "wide",
    "base": "budget context daily export limits text version",
    "play": "move",
    "lexicon": "lexicon queries tiles vocabulary",
    "wordlist": "word_list",
    "dictionary": "dictionary",
    "crossword/rules": "deal game grid judge party race settings",
    "crossword/deal": "generate",
    "crossword/search": "computer layings solver",
    "crossword/view": "face labels view",
    "crossword/formats": "describe formats",
    "nonogram": "nonogram",
    "tsunagi": "tsunagi tsunagi_geometry tsunagi_play tsunagi_text",
}
OWNERS = {f"{name}.h": folder for folder, names in HEADERS.items() for name in names.split()}


def sources(folder):
    return sorted(folder.rglob("*.[ch]"))


def includes(path):
    return re.findall(r'^\s*#\s*include "([^"]+)"', path.read_text("utf-8"), re.MULTILINE)


def folder_of(header):
    folder, _, name = header.rpartition("/")
    return OWNERS[name] if folder == "kumimoji" else folder.removesuffix("/read")


def test_every_folder_and_public_header_has_a_place():
    folders = {path.parent.relative_to(CORE).as_posix() for path in sources(CORE)} - READ_FOLDERS
    assert {name for name in folders if not name.startswith(("api", "include"))} == set(USES)
    assert {path.name for path in sources(PUBLIC)} == set(OWNERS)


def test_the_allowed_uses_have_no_cycle():
    order = list(USES)
    assert [name for at, name in enumerate(order) if not USES[name] <= set(order[:at])] == []


@pytest.mark.parametrize("folder", USES)
def test_a_folder_includes_only_what_it_may_use(folder):
    public = [PUBLIC / name for name, owner in OWNERS.items() if owner == folder]
    strays = [
        (path.name, header)
        for path in sources(CORE / folder) + public
        for header in includes(path)
        if folder_of(header) not in {folder, *USES[folder]}
    ]
    assert strays == []


def test_public_headers_include_no_private_one():
    included = {header for path in sources(PUBLIC) for header in includes(path)}
    assert {header for header in included if not header.startswith("kumimoji/")} == set()


COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", re.S)
# What a file gives to the others starts at the margin, as clang-format leaves it.
DEFINITION = re.compile(
    r"""^(?!static|KM_INLINE|typedef|extern|enum|\#)
        \w[\w *]*?\b(\w+) (?: \([^;{}]*\)\s*\{ | (?:\[[^]\n]*\])*\s= )
      | ^KM_DISPATCH\(extern,[^,]+,\s*(\w+)
      | ^KM_DISPATCH_VOID\(extern,\s*(\w+)""",
    re.MULTILINE | re.VERBOSE,
)


def code_of(path):
    return COMMENT_OR_LITERAL.sub("", path.read_text("utf-8"))


@functools.cache
def definitions(path):
    """Less the API's classes and records, whose addresses are only names: a Board starts a Game,
    which has a Board."""
    names = {"".join(groups) for groups in DEFINITION.findall(code_of(path))}
    return {name for name in names if not re.fullmatch(r"kmb_\w+_(class|record)", name)}


def names_used(path):
    """The names between braces, since a declaration alone needs nothing."""
    depth, names = 0, set()
    for token in re.findall(r"\w+|[{}]", code_of(path).replace("extern  {", "")):
        depth += (token == "{") - (token == "}")
        if depth > 0:
            names.add(token)
    return names


def needs_within(folder):
    """What each file includes or calls in its own folder. A .c and its .h count as one file."""
    paths = sorted(folder.glob("*.[ch]"))
    homes = {name: path.stem for path in paths for name in definitions(path)}
    headers = {f"{folder.name}/{path.name}": path.stem for path in paths}
    needs = {path.stem: set() for path in paths}
    for path in paths:
        included = {"/".join(header.split("/")[-2:]) for header in includes(path)}
        needs[path.stem] |= {headers[header] for header in included & headers.keys()}
        needs[path.stem] |= {homes[name] for name in names_used(path) & homes.keys()}
        needs[path.stem].discard(path.stem)
    return needs


def circle_in(folder):
    try:
        graphlib.TopologicalSorter(needs_within(folder)).prepare()
    except graphlib.CycleError as error:
        return error.args[1][::-1]
    return []


@pytest.mark.parametrize("folder", [*USES, *API_FOLDERS, *sorted(READ_FOLDERS), "include/kumimoji"])
def test_the_files_of_a_folder_form_no_circle(folder):
    assert circle_in(CORE / folder) == []


@pytest.mark.parametrize(
    ("definition", "use"),
    [
        ("int f(int a,\n      int b) {\n}", "f(1, 2)"),
        ("const char *const names[] = {0};", "names[0]"),
        ("KM_DISPATCH(extern, bool, f, body, (void), ())", "f()"),
        ("KM_DISPATCH_VOID(extern, f, body, (void), ())", "f()"),
    ],
)
def test_a_circle_through_a_call_is_seen(tmp_path, definition, use):
    (tmp_path / "low.h").write_text("int f(void);\n")
    (tmp_path / "high.c").write_text(f'#include "{tmp_path.name}/low.h"\n{definition}\n')
    assert circle_in(tmp_path) == []
    (tmp_path / "low.c").write_text(f"void g(void) {{\n    {use};\n}}\n")
    assert set(circle_in(tmp_path)) == {"high", "low"}


@pytest.mark.parametrize("folder", USES)
def test_a_folder_calls_only_what_it_may_use(folder):
    used = {name for path in sources(CORE / folder) for name in names_used(path)}
    strays = [
        (path.name, name)
        for other in USES.keys() - {folder, *USES[folder]}
        for path in sources(CORE / other)
        for name in sorted(definitions(path) & used)
    ]
    assert strays == []
