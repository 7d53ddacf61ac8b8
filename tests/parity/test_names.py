"""Python, Lua, the stubs and the LuaLS annotations all have the same public names.

Every name is found by looking, and spelt `generate()`, `Game`, `Game.hand` or `Game.draw()`.
"""

import ast
import importlib
import inspect
import re
from collections.abc import Mapping
from pathlib import Path

import pytest
from support import ROOT

import kumimoji as km

STUBS = sorted(Path(km.__file__).parent.rglob("*.pyi"))
PYTHON_ONLY = {"Grid.to_numpy()"}


def public(names):
    return [name for name in names if not name.startswith("_")]


def is_error(item):
    return inspect.isclass(item) and issubclass(item, Exception)


def members(owner):
    if inspect.ismodule(owner):
        return public(getattr(owner, "__all__", None) or vars(owner))
    if issubclass(owner, tuple):
        return owner._fields + getattr(owner, "_attributes", ())
    inherited = dir(Mapping) if issubclass(owner, Mapping) else ()
    return [name for name in public(dir(owner)) if name not in inherited]


def python_names(owner, prefix=""):
    """What both languages must have: no exception classes, and no methods of Mapping or tuple."""
    for name in members(owner):
        item = getattr(owner, name)
        if not is_error(item):
            yield prefix + name + "()" * inspect.isroutine(item)
            if inspect.isclass(item) or inspect.ismodule(item):
                yield from python_names(item, f"{prefix}{name}.")


def stub_names(body, prefix=""):
    for node in body:
        if isinstance(node, ast.AnnAssign) and public([node.target.id]):
            yield prefix + node.target.id
        elif isinstance(node, ast.FunctionDef) and public([node.name]):
            is_field = "property" in map(ast.unparse, node.decorator_list)
            yield prefix + node.name + ("" if is_field else "()")
        elif isinstance(node, ast.ClassDef) and public([node.name]):
            yield prefix + node.name
            yield from stub_names(node.body, f"{prefix}{node.name}.")


def annotated_names(text):
    """Reads `---@class kumimoji.X`, its `---@field` lines, and `function km.X:y(`."""
    owner = None
    for line in text.splitlines():
        if found := re.match(r"---@class (?:\(exact\) )?([\w.]+)", line):
            owner = None if found[1].endswith("Options") else found[1]
            if owner:
                yield owner
        elif owner and (found := re.match(r"---@field (\w+)", line)):
            yield f"{owner}.{found[1]}"
        elif found := re.match(r"function km([\w.:]+)\(", line):
            yield f"kumimoji{found[1].replace(':', '.')}()"


def without_keys(names):
    return {name for name in names if not name.endswith(".key")}


def test_lua_has_the_names_that_python_has(bridge):
    names = set(python_names(km))
    assert {"generate()", "Game.draw()", "Game.hand", "Square.row", "limits"} <= names
    assert without_keys(bridge.ask("names")["result"]) == names - PYTHON_ONLY


def test_the_annotations_list_the_real_names():
    text = "".join(path.read_text("utf-8") for path in sorted(ROOT.glob("lua/types/**/*.lua")))
    names = {name.removeprefix("kumimoji.") for name in annotated_names(text)} - {"kumimoji"}
    assert without_keys(names) == set(python_names(km)) - PYTHON_ONLY


@pytest.mark.parametrize("stub", STUBS, ids=lambda stub: stub.name)
def test_a_stub_lists_the_real_names(stub):
    parts = stub.relative_to(Path(km.__file__).parent).with_suffix("").parts
    module = importlib.import_module(".".join(["kumimoji", *parts]).removesuffix(".__init__"))
    errors = {name for name in members(module) if is_error(getattr(module, name))}
    stubbed = set(stub_names(ast.parse(stub.read_text("utf-8")).body))
    # A submodule has a stub of its own.
    inner = {name for name in members(module) if inspect.ismodule(getattr(module, name))}
    real = {name for name in python_names(module) if name.split(".")[0] not in inner}
    assert all(stub.with_stem(name) in STUBS for name in inner)
    assert stubbed - {"KumimojiError.code", "WrongAnswer.word"} == real | errors


def test_the_package_ships_its_types():
    assert STUBS
    assert Path(km.__file__).with_name("py.typed").exists()


@pytest.mark.parametrize(
    "name", ["version", "limits", "error_codes", "moves", "party_moves", "slice_nodes"]
)
def test_constants_are_equal(both, name):
    assert getattr(both, name) == getattr(km, name)


def test_every_public_code_of_the_core_is_listed():
    header = (ROOT / "csrc/include/kumimoji/context.h").read_text("utf-8")
    kinds = "ILLEGAL_MOVE|WRONG_ANSWER|FORMAT_ERROR|LIMIT_ERROR"
    found = re.findall(rf'X\(\w+, "(\w+)", KM_({kinds})\)', header)
    assert {code: kind.title().replace("_", "") for code, kind in found} == km.error_codes
