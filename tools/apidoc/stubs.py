"""A module as a Python stub, with docstrings."""

import ast
import textwrap
from collections.abc import Iterator

from .model import MAIN, NOTICE, Alias, Class, Field, Function, Record, Scope, parse_type

# Those that a stub does not use are taken out when it is tidied.
IMPORTS = """
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from os import PathLike
from typing import Any, Literal, NamedTuple, Self, TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import NDArray
"""
BUILT_IN = {"int", "float", "str", "bytes", "bool", "tuple", "dict"}
STANDARD = {*BUILT_IN, "Iterable", "Mapping", "date", "PathLike", "Any", "Literal", "Self"}

# What the Python host adds to the table.
PREAMBLE = '''
@type_check_only
class _Value:
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object, /) -> Self: ...

class KumimojiError(ValueError):
    """Refused data. Its `code` names the cause."""
    code: _Code

class IllegalMove(KumimojiError):
    """The rules refuse the move."""

class WrongAnswer(KumimojiError):
    """A handed-in answer fails its check."""
    word: str | None

class FormatError(KumimojiError):
    """Text or data cannot be read."""

class LimitError(KumimojiError):
    """Input is past one of `kumimoji.limits`."""
'''
GRID_BASE = "Mapping[tuple[int, int], str]"
GRID_MEMBERS = '''
def to_numpy(self) -> NDArray[np.str_]:
    """The tiles within the bounds, as a NumPy array."""
def __getitem__(self, square: tuple[int, int], /) -> str: ...
def __iter__(self) -> Iterator[Square]: ...
def __hash__(self) -> int: ...
'''
SPECIAL_METHODS = {
    "length": "def __len__(self) -> int: ...",
    "truth": "def __bool__(self) -> bool: ...",
    "contains": "def __contains__(self, item: object, /) -> bool: ...",
}


class Spelling(ast.NodeTransformer):
    """Spells a table's types as a stub does. Aliases are private, since no module has them."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.borrowed = {"_Value"}

    def visit_Name(self, node: ast.Name) -> ast.Name:
        if node.id in STANDARD:
            return node
        home, found = self.scope.find(node.id)
        name = f"_{node.id}" if isinstance(found, Alias) else node.id
        if home is not self.scope.module:
            self.borrowed.add(name)
        return ast.Name(name)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if ast.unparse(node.value) == "Usually":  # As typeshed does: only T is checked.
            return ast.BinOp(self.visit(node.slice), ast.BitOr(), ast.Name("Any"))
        return self.generic_visit(node)

    def type(self, text: str) -> str:
        return ast.unparse(self.visit(parse_type(text)))


def indented(lines: Iterator[str]) -> str:
    return textwrap.indent("\n".join(lines), "    ")


def docstring(text: str | None) -> str:
    return "\n".join(textwrap.wrap(f'"""{text}"""', 88)) if text else ""


def definition(head: str, doc: str | None) -> str:
    return f"{head}:\n{textwrap.indent(docstring(doc), '    ')}" if doc else f"{head}: ..."


def function(spell: Spelling, it: Function, receiver: str = "", name: str = "") -> str:
    parameters = ", ".join(filter(None, [receiver, ast.unparse(spell.visit(it.arguments))]))
    return definition(f"def {name or it.name}({parameters}) -> {spell.type(it.result)}", it.doc)


def variable(spell: Spelling, it: Field) -> str:
    hides = "  # type: ignore[assignment]" if hasattr(tuple, it.name) else ""
    return f"{it.name}: {spell.type(it.type)}{hides}\n{docstring(it.doc)}".strip()


def attribute(spell: Spelling, it: Field) -> str:
    return "@property\n" + definition(f"def {it.name}(self) -> {spell.type(it.type)}", it.doc)


def record_body(spell: Spelling, it: Record) -> Iterator[str]:
    yield docstring(it.doc)
    yield from (variable(spell, field) for field in it.fields)
    yield from (attribute(spell, field) for field in it.attributes)


def class_body(spell: Spelling, it: Class) -> Iterator[str]:
    yield docstring(it.doc)
    if it.constructor:
        yield function(spell, it.constructor, "cls", "__new__")
    yield from ("@classmethod\n" + function(spell, static, "cls") for static in it.statics)
    yield from (attribute(spell, field) for field in it.fields)
    yield from (function(spell, method, "self") for method in it.moves + it.methods)
    if any(method.name == "to_svg" for method in it.methods):
        yield "def _repr_svg_(self) -> str: ..."
    yield from (text for trait, text in SPECIAL_METHODS.items() if trait in it.traits)
    if it.name == "Grid":
        yield GRID_MEMBERS.strip()


def settings_options(spell: Spelling, constructor: Function) -> str:
    """For the Python code that passes these options on."""
    fields = (f"{option.name}: {spell.type(option.type)}" for option in constructor.options)
    return f"class _SettingsOptions(TypedDict, total=False):\n{indented(fields)}"


def definitions(spell: Spelling) -> Iterator[str]:
    module = spell.scope.module
    for alias in module.aliases:
        yield f"_{alias.name}: TypeAlias = {spell.type(alias.type)}\n{docstring(alias.doc)}".strip()
    yield PREAMBLE if module.name == MAIN else ""
    yield from (variable(spell, constant) for constant in module.constants)
    for record in module.records:
        yield f"class {record.name}(NamedTuple):\n{indented(record_body(spell, record))}"
    for it in module.classes:
        if it.name == "Settings" and it.constructor:
            yield settings_options(spell, it.constructor)
        bases = ["_Value"] * ("mutable" not in it.traits) + [GRID_BASE] * (it.name == "Grid")
        yield f"@final\nclass {it.name}({', '.join(bases)}):\n{indented(class_body(spell, it))}"
    yield from (function(spell, it) for it in module.functions)


def submodule_head(spell: Spelling) -> str:
    """What it borrows from the main module, and its `__all__`."""
    module = spell.scope.module
    groups = (module.constants, module.records, module.classes, module.functions)
    names = sorted(it.name for group in groups for it in group)
    return f"from kumimoji._core import {', '.join(sorted(spell.borrowed))}\n\n__all__ = {names}"


def write(scope: Scope) -> str:
    """Untidy: the caller formats it."""
    spell = Spelling(scope)
    body = "\n".join(definitions(spell))
    head = "" if scope.module.name == MAIN else submodule_head(spell)
    return f"# {NOTICE}\n{docstring(scope.module.doc)}\n{IMPORTS}\n{head}\n\n{body}\n"
