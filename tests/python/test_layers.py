"""The folders of the core depend one way, and the layers above it see only what is public."""

import re

import pytest
from support import ROOT

CORE = ROOT / "csrc"
PUBLIC = CORE / "include/kumimoji"

# As in the table of docs/architecture.md. Each names only earlier folders, so there is no cycle.
USES = {
    "base": set(),
    "words": {"base"},
    "rules": {"base", "words"},
    "deal": {"base", "words", "rules"},
    "search": {"base", "words", "rules"},
    "view": {"base", "words", "rules"},
    "formats": {"base", "words", "rules", "deal", "view"},
    "nonogram": {"base"},
    "tsunagi": {"base"},
}

# A public header counts as part of the folder that implements it.
# That is rules for deal.h, although the dealer supplies its km_generate.
HEADERS = {
    "base": "budget context daily limits once text version",
    "words": "lexicon queries tiles word_list",
    "rules": "deal game grid judge move packed party settings",
    "search": "computer layings solver",
    "view": "face labels view",
    "formats": "describe formats",
    "nonogram": "nonogram",
    "tsunagi": "tsunagi tsunagi_play tsunagi_text",
}
OWNERS = {f"{name}.h": folder for folder, names in HEADERS.items() for name in names.split()}


def sources(folder):
    return sorted(folder.rglob("*.[ch]"))


def includes(path):
    return re.findall(r'^\s*#\s*include "([^"]+)"', path.read_text("utf-8"), re.MULTILINE)


def folder_of(header):
    folder, _, name = header.partition("/")
    return OWNERS[name] if folder == "kumimoji" else folder


def test_every_folder_and_public_header_has_a_place():
    assert {path.name for path in CORE.iterdir() if path.is_dir()} == {*USES, "include"}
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


@pytest.mark.parametrize("layer", ["csrc/include", "bindings", "python/ext", "lua/src"])
def test_private_headers_stay_in_the_core(layer):
    strays = [
        (path.name, header)
        for path in sources(ROOT / layer)
        for header in includes(path)
        if (CORE / header).exists() and not (ROOT / "bindings" / header).exists()
    ]
    assert strays == []
