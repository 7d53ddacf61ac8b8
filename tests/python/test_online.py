"""The example server holds a race between a Python and a Lua process."""

import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from support import LUA, ROOT, lua_environment

import kumimoji as km

ONLINE = ROOT / "examples/online"


@pytest.fixture
def start():
    with ExitStack() as stack:

        def started(*command):
            options = {"stdout": subprocess.PIPE, "encoding": "utf-8", "env": lua_environment()}
            process = stack.enter_context(subprocess.Popen(command, **options))
            stack.callback(process.kill)
            return process

        yield started


def test_a_race_is_played_to_the_end_and_replays(start, tmp_path):
    server = start(sys.executable, ONLINE / "server.py", tmp_path / "race.txt", "Lua", "Python")
    port, first, second = server.stdout.readline().split()
    lua = start(LUA, ONLINE / "client.lua", port, first, "3")
    assert lua.stdout.readline() == "reconnecting\n"
    python = start(sys.executable, ONLINE / "client.py", port, second)
    said = [client.communicate(timeout=60)[0] for client in (lua, python)]
    assert server.wait(timeout=60) == 0
    race = km.Record.from_file(tmp_path / "race.txt").position
    winner = "".join(race.players[seat].name for seat in race.winners) or "nobody"
    assert race.over
    assert said == [f"winner: {winner}\n"] * 2


def test_the_server_answers_bad_lines_and_shows_only_a_view(start, tmp_path):
    server = start(sys.executable, ONLINE / "server.py", tmp_path / "race.txt", "Aki", "Ben")
    port, token, _ = server.stdout.readline().split()
    connection = socket.create_connection(("127.0.0.1", int(port)))
    with connection, connection.makefile("rw", encoding="utf-8") as stream:
        print(token, "1 resign", "end_turn", "draw", "sort", sep="\n", file=stream, flush=True)
        answers = [stream.readline().split(" ", 1) for _ in range(4)]
    assert [outcome for outcome, _ in answers] == ["bad_move", "bad_move", "hand_not_empty", "ok"]
    assert km.SeatView.from_json(answers[-1][1]).seat == 0
