"""The base package needs no extra, and a missing one is named with its install command."""

import importlib
import subprocess
import sys

import pytest

import kumimoji as km


def test_importing_the_package_loads_no_extra():
    program = "import sys, kumimoji; print({'numpy', 'pandas', 'pettingzoo'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_a_study_needs_no_processes():
    lacking = "import sys; sys.modules['_multiprocessing'] = None"
    study = "from kumimoji.analysis import simulate; print(len(simulate(['easy'] * 2, 3)))"
    assert subprocess.check_output([sys.executable, "-c", f"{lacking}; {study}"]).strip() == b"3"


def test_the_environment_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "kumimoji.env", raising=False)
    with pytest.raises(ImportError, match=r'pip install "\.\[env\]"'):
        importlib.import_module("kumimoji.env")


def test_to_numpy_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(ImportError, match=r'pip install "\.\[analysis\]"'):
        km.Grid().to_numpy()


def test_to_numpy_covers_the_bounds():
    pytest.importorskip("numpy")
    grid = km.Grid([(-2, 5, "[あ]"), (-2, 6, "*"), (-1, 7, "ん")], lexicon="japanese")
    assert grid.to_numpy().tolist() == [["[あ]", "*", ""], ["", "", "ん"]]
    assert km.Grid().to_numpy().shape == (0, 0)
    welsh = km.Lexicon(["chwech"], language="welsh")
    assert km.Grid([(0, 0, "[ch]")], lexicon=welsh).to_numpy().tolist() == [["[ch]"]]
