"""Makes each call in Python and in Lua, and fails unless both give the same result.

`Bridge.module` is used like `kumimoji` itself, so a parity test is just a program:

    def test_trade(both):
        game = both.generate(7).start()
        assert game.trade(Position(0)).left == game.left - 2

Plain results come back as Python gave them. A value comes back as a `Twin`, with all its fields
already compared. An error is raised as Python raised it, once Lua has failed in the same way.
"""

# ruff: noqa: PT017 (a call here may succeed or be refused, so pytest.raises does not fit)

import inspect
import json
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

from support import LUA, STACK_KB, lua_environment

import kumimoji as km

SMALL_STACK = f'ulimit -s {STACK_KB} && exec "$0" "$@"'

# Fields and methods whose numbers are positions in a list, and so one higher in Lua.
POSITION_RESULTS = frozenset(
    {
        "turn",
        "winners",
        "passed_by",
        "pass_screen",
        "drawing",
        "pair",
        "unjoined",
        "seat",
        "free_seats",
    }
)
POSITION_FIRST = frozenset({"place", "swap", "assign", "trade", "leave"})  # moves, by name


class Position(int):
    """An argument that is a position in a list: as it is for Python, one higher for Lua."""


class Twin:
    """A Python object, and the place of its counterpart: a handle, then names to look up."""

    def __init__(self, bridge, python, path):
        self._bridge, self._python, self._path = bridge, python, path

    def __getattr__(self, name):
        member = Twin(self._bridge, getattr(self._python, name), [*self._path, name])
        if callable(member._python) or inspect.ismodule(member._python):
            return member
        return self._bridge.compare(member, "read", lambda value: value)

    def __call__(self, *args, **options):
        return self._bridge.compare(self, "call", None, args, options)

    def __len__(self):
        return self._bridge.compare(self, "length", len)

    def __str__(self):
        return self._bridge.compare(self, "text", str)

    def __repr__(self):
        return f"Twin({self._python!r})"


def field_names(kind):
    members = vars(kind).items()
    return [name for name, item in members if name[0] != "_" and inspect.isdatadescriptor(item)]


def shifted_args(name, args, by):
    return [args[0] + by, *args[1:]] if name in POSITION_FIRST else args


def for_python(item):
    if isinstance(item, km.Move):
        return item._replace(args=for_python(item.args))
    if isinstance(item, Twin):
        return item._python
    if type(item) in (list, tuple):
        return type(item)(map(for_python, item))
    return item


def for_lua(item):
    if isinstance(item, Twin):
        return {"$handle": item._path[0]}
    if isinstance(item, Position):
        return item + 1
    if isinstance(item, km.Move):
        seat = {} if item.seat is None else {"seat": item.seat + 1}
        return {"name": item.name, "args": for_lua(shifted_args(item.name, item.args, 1)), **seat}
    if hasattr(item, "_asdict"):
        item = item._asdict()
    if isinstance(item, Mapping):
        return {name: for_lua(part) for name, part in item.items()}
    if isinstance(item, list | tuple):
        return [for_lua(part) for part in item]
    return item


class Bridge:
    """One Lua process, running bridge.lua, that answers a line of JSON with a line of JSON."""

    def __init__(self):
        self._process = subprocess.Popen(
            ["sh", "-c", SMALL_STACK, LUA, Path(__file__).with_name("bridge.lua")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=lua_environment(),
            encoding="utf-8",
        )
        self._values, self._handles = {}, {}
        self.module = Twin(self, km, [1])

    def close(self):
        self._process.communicate()
        assert self._process.returncode == 0

    def ask(self, action, path=(1,), args=()):
        request = {"action": action, "path": path, "args": args, "count": len(args)}
        print(json.dumps(request, ensure_ascii=False), file=self._process.stdin, flush=True)
        reply = self._process.stdout.readline()
        assert reply, f"Lua stopped on {request}"
        return json.loads(reply)

    def compare(self, twin, action, function, args=(), options=None):
        reply = self.ask(action, twin._path, for_lua([*args, options] if options else args))
        where = f"{action} {twin._path[1:]} {args} {options or ''}"
        try:
            if function:
                result = function(twin._python)
            else:
                named = {name: for_python(item) for name, item in options.items()}
                result = twin._python(*for_python(args), **named)
        except km.KumimojiError as error:
            assert reply.get("code") == error.code, f"{where}: {error!r} but {reply}"
            messages = [str(error), reply["message"]]
            if "position" in messages[0]:  # Each language counts these in its own way.
                messages = [re.sub(r"-?\d+", "N", message) for message in messages]
            assert messages[0] == messages[1], f"{where}: {messages}"
            raise
        except (TypeError, ValueError) as error:
            assert "raised" in reply, f"{where}: {error!r} but {reply}"
            raise
        assert reply.keys() <= {"ok", "result"}, f"{where}: {result!r} but {reply}"
        return self._match(result, reply.get("result"), twin._path[-1], where)

    def _match(self, python, lua, name, where):
        """Compares a result part by part, and gives Python's with twins in place of values."""
        failure = f"{where}: {name} is {python!r} in Python but {lua!r} in Lua"
        if isinstance(lua, dict) and "$handle" in lua:
            return self._twin(python, lua["$handle"], failure)
        if isinstance(python, km.Move):
            lua["args"] = shifted_args(lua["name"], lua["args"], -1)
        if hasattr(python, "_asdict"):
            members = python._asdict() | getattr(python, "__dict__", {})
            return type(python)(**self._match(members, lua, name, where))
        if isinstance(python, Mapping):
            lua = {} if lua == [] else lua
            assert isinstance(lua, dict), failure
            assert lua.keys() <= python.keys(), failure
            return {key: self._match(python[key], lua.get(key), key, where) for key in python}
        if isinstance(python, tuple):
            assert isinstance(lua, list), failure
            assert len(lua) == len(python), failure
            return tuple(self._match(*pair, name, where) for pair in zip(python, lua, strict=True))
        shifted = python + 1 if name in POSITION_RESULTS and type(python) is int else python
        is_rounded = type(python) is float and lua == float(f"{python:.14g}")  # as dkjson writes it
        assert lua == shifted or is_rounded, failure
        assert isinstance(lua, bool) == isinstance(python, bool), failure
        return python

    def _twin(self, python, handle, failure):
        """Lua gives equal values one handle, so both languages must agree on what is equal."""
        twin, is_new = Twin(self, python, [handle]), handle not in self._values
        assert self._values.setdefault(handle, python) == python, failure
        assert self._handles.setdefault(python, handle) == handle, failure
        if is_new:
            assert field_names(type(python)), failure
            for name in field_names(type(python)):
                getattr(twin, name)
        return twin
