"""Holds one race on the loopback address, and writes its record when it ends.

It prints its port, and then a token for each seat. A client sends its token on a line, and then a
move or `look` on each line. Every answer is a line too: `ok` or a refusal's code, a space, and the
seat's view. A client that reconnects needs nothing but its token.
"""

import argparse
import json
import secrets
import socketserver
import threading
import time
from pathlib import Path

import kumimoji as km

TICKS_A_SECOND, LONGEST_LINE, PARTING_SECONDS = 10, 1 << 14, 10


class Table:
    """All the state that there is: the record, and who holds which seat."""

    def __init__(self, names: list[str]) -> None:
        deal = km.generate(secrets.randbits(32)).shuffled(secrets.token_bytes(16))
        self.record = km.Record(km.Race(deal, names))
        self.tokens = [secrets.token_hex(16) for _ in names]
        self.ended, self.all_told = threading.Event(), threading.Event()
        self._untold = set(range(len(names)))
        self._started = time.monotonic()
        self._lock = threading.Lock()

    def seat_of(self, token: bytes) -> int | None:
        matches = [secrets.compare_digest(token, known.encode()) for known in self.tokens]
        return matches.index(True) if any(matches) else None

    def answer(self, seat: int, line: str) -> str:
        with self._lock:
            now = int((time.monotonic() - self._started) * TICKS_A_SECOND)
            self.record = self.record.advance(now - self.record.position.ticks)
            outcome = "ok" if line == "look" else self._make_move(seat, line)
            view = self.record.position.seen_by(seat)
        return f"{outcome} {json.dumps(json.loads(view.to_json()))}\n"

    def _make_move(self, seat: int, line: str) -> str:
        """A view reads a move with no seat in it, so nobody can move for a rival."""
        try:
            move = self.record.position.seen_by(seat).read_move(line)
            if move.name not in km.race_moves:
                return "bad_move"
            self.record = self.record.apply(seat, move)
        except km.KumimojiError as error:
            return error.code
        if self.record.position.over:
            self.ended.set()
        return "ok"

    def part_with(self, seat: int) -> None:
        if self.ended.is_set():
            self._untold.discard(seat)
        if not self._untold:
            self.all_told.set()


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    table: Table


class Connection(socketserver.StreamRequestHandler):
    server: Server

    def handle(self) -> None:
        table = self.server.table
        seat = table.seat_of(self.rfile.readline(LONGEST_LINE).strip())
        if seat is None:
            return
        while (line := self.rfile.readline(LONGEST_LINE)).endswith(b"\n"):
            self.wfile.write(table.answer(seat, line.decode(errors="replace").strip()).encode())
        table.part_with(seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path, help="the file to write")
    parser.add_argument("names", nargs="+", help="one for each seat")
    args = parser.parse_args()
    with Server(("127.0.0.1", 0), Connection) as server:
        table = server.table = Table(args.names)
        print(server.server_address[1], *table.tokens, flush=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        table.ended.wait()
        args.record.write_text(table.record.to_text(), encoding="utf-8")
        table.all_told.wait(PARTING_SECONDS)
        server.shutdown()


if __name__ == "__main__":
    main()
