"""Plays a seat of server.py's race by the expert's hints, and prints who won.

Usage: client.py PORT TOKEN
"""

import socket
import sys
import time
from typing import TextIO

import kumimoji as km

PAUSE_SECONDS, PATIENCE = 0.005, 200


def ask(stream: TextIO, line: str) -> km.SeatView:
    """A rival may move first, so a refusal is no error: the view says how things now stand."""
    print(line, file=stream, flush=True)
    _outcome, view = stream.readline().split(" ", 1)
    return km.SeatView.from_json(view)


def next_line(view: km.SeatView) -> str:
    if view.can("finish"):
        return "finish"
    hint = view.game.hint() if view.can("resign") else None
    return view.write_move(hint.moves[0]) if hint else "look"


def play(stream: TextIO) -> km.SeatView:
    view, waits = ask(stream, "look"), 0
    while not view.over:
        time.sleep(PAUSE_SECONDS)
        line = next_line(view)
        waits = waits + 1 if line == "look" else 0
        view = ask(stream, "resign" if waits == PATIENCE else line)
    return view


def main(port: str, token: str) -> None:
    connection = socket.create_connection(("127.0.0.1", int(port)))
    with connection, connection.makefile("rw", encoding="utf-8") as stream:
        print(token, file=stream)
        view = play(stream)
    print("winner:", "".join(view.players[seat].name for seat in view.winners) or "nobody")


if __name__ == "__main__":
    main(*sys.argv[1:])
