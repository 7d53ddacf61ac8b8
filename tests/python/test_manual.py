"""The manual's links lead somewhere, and its reference keeps up with the module."""

import re

import pytest
from support import ROOT

import kumimoji as km

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "wordlists/README.md"]
REFERENCE = (ROOT / "docs/api.md").read_text("utf-8")


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", ["error_codes", "moves"])
def test_reference_names_every_one(name):
    assert [item for item in getattr(km, name) if not re.search(rf"`{item}[`(]", REFERENCE)] == []


def test_reference_gives_every_limit():
    rows = [f"| `{name}` | {value:,} |" for name, value in km.limits.items()]
    assert [row for row in rows if row not in REFERENCE] == []
