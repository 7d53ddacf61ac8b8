"""Reading a file for the extension, so that paths and errors behave as everywhere in Python."""

import os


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
