"""Reading a file for the extension, so that paths and errors behave as everywhere in Python."""

import os

_data: dict[str, bytes] = {}


def read(request: tuple[str | bytes | os.PathLike[str], int]) -> bytes:
    """The file's bytes; of a file past the limit, just enough to show that it is."""
    path, limit = request
    chunks: list[bytes] = []
    size = 0
    with open(os.fspath(path), "rb") as file:
        while size <= limit and (chunk := file.read(1 << 22)):
            chunks.append(chunk)
            size += len(chunk)
    return b"".join(chunks)


def unzip(request: tuple[bytes, int]) -> bytes | None:
    """The contents of gzip bytes, to one byte past the limit at most; None if they are damaged."""
    import gzip
    import io
    import zlib

    data, limit = request
    chunks: list[bytes] = []
    try:
        with gzip.open(io.BytesIO(data)) as file:
            while limit >= 0 and (chunk := file.read(min(1 << 22, limit + 1))):
                chunks.append(chunk)
                limit -= len(chunk)
    except (OSError, EOFError, zlib.error):
        return None
    return b"".join(chunks)


def find_data(name: str) -> bytes | None:
    """A data file of the package, read once; None if it was not installed."""
    if name not in _data:
        try:
            with open(os.path.join(os.path.dirname(__file__), name), "rb") as file:
                _data.setdefault(name, file.read())
        except (FileNotFoundError, NotADirectoryError):
            return None
    return _data[name]


def keep_data(request: tuple[str, str | bytes]) -> None:
    name, data = request
    _data[name] = data.encode("utf-8", "surrogatepass") if isinstance(data, str) else bytes(data)
