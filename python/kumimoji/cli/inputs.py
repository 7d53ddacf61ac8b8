"""All input: files and standard input, and the errors that they cause."""

import codecs
import contextlib
import re
import sys
from collections.abc import Iterator

from .. import KumimojiError, _files, limits
from . import terminal

STANDARD_INPUT = "-"
GZIP = b"\x1f\x8b"
# The library's options, as its messages and then as the command spell them.
SPELLINGS = {
    r"\bskip_invalid\b": "--skip-invalid",
    r'\bformat="(\w+)"': r"--format \1",
    r"\bheader=false\b": "--no-header",
    r"\b(give|giving|or) (?:its|the|a) (encoding|language|column)\b": r"\1 --\2",
}


class BadInput(Exception):
    """A mistake of the user's. Its message is one line, and the exit status is 2."""


class Inputs:
    """The files of one run, and the notes about them that the user should see."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self._standard_input_read = False

    def read(self, path: str, *, limit: int = limits["text"], missing: str = "") -> bytes:
        """The bytes of a file, or of standard input. `missing` is advice for a wrong path."""
        try:
            if path == STANDARD_INPUT:
                data = self._read_standard_input(limit + 1)
            else:
                with open(path, "rb") as file:
                    data = file.read(limit + 1)
        except OSError as error:
            advice = f"; {missing}" if missing and isinstance(error, FileNotFoundError) else ""
            raise BadInput(f"cannot read {name_of(path)}: {error.strerror}{advice}") from None
        if data.startswith(GZIP) and len(data) <= limit:
            if (unzipped := _files.unzip((data, limit))) is None:
                raise BadInput(f"{name_of(path)}: the gzip file is damaged or cut short")
            data = unzipped
        if len(data) > limit:
            raise BadInput(f"{name_of(path)} is larger than the limit of {limit:,} bytes")
        return data

    def puzzle_file(self, path: str | None, code: str | None, *, noun: str, flag: str) -> bytes:
        """The file of a puzzle, or nothing if `flag` gives the puzzle's code in its place."""
        if (path is None) == (code is None):
            option = f"{flag} {flag.lstrip('-').upper()}"
            raise BadInput(f"give one {noun}: a file, - for standard input, or {option}")
        if path is None:
            return b""
        missing = f"to give the {noun} itself, use {flag}"
        return self.read(path, limit=limits["list_text"], missing=missing)

    def text(self, path: str, *, missing: str = "") -> str:
        return decoded(self.read(path, missing=missing), path)

    def _read_standard_input(self, size: int) -> bytes:
        if self._standard_input_read:
            raise BadInput("only one argument can be - (standard input); give a file for the other")
        if sys.stdin is None:
            raise BadInput("cannot read standard input: it is closed")
        self._standard_input_read = True
        if sys.stdin.isatty():
            terminal.warn("reading from the keyboard; finish with Ctrl-D on a line of its own")
        return sys.stdin.buffer.read(size)


def name_of(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else path or '""'


def encoding_of(data: bytes) -> str:
    """With no BOM, UTF-16 shows in its NULs: half of each ASCII character."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    start = data[:256]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if len(data) % 2 or (even + odd) * 32 <= len(start):
        return "utf-8-sig"
    return "utf-16-le" if odd > even else "utf-16-be"


def decoded(data: bytes, path: str) -> str:
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{name_of(path)}: line {line} is not UTF-8; save it as UTF-8") from None


def uncommented(text: str) -> str:
    return re.sub("#[^\r\n]*", "", text)


def fields(text: str) -> list[str]:
    """What stands between spaces, commas, semicolons and double quotes, outside # comments."""
    return re.findall(r'[^\s,;"]+', uncommented(text))


def explain(message: Exception | str) -> str:
    """The library's message, naming options as the command spells them."""
    text = str(message)
    for option, flag in SPELLINGS.items():
        text = re.sub(option, flag, text)
    return text


@contextlib.contextmanager
def blaming(path: str) -> Iterator[None]:
    """Names the file or option that the library's complaint is about."""
    try:
        yield
    except KumimojiError as error:
        raise BadInput(f"{name_of(path)}: {error}") from None
