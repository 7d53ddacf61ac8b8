"""The frozen word lists, and the script that rebuilds them."""

import gzip
import hashlib
import subprocess
import sys
from pathlib import Path

import pytest

WORDLISTS = Path(__file__).parents[2] / "wordlists"
HASHES = {
    "english": "c3e71b0114fc74a1a004ccd6bf06b86d38a21876d805442717fbccceb7faa228",
    "japanese": "e8c7d9950940af52ce22d5311c1f027e258ff519f14d47e3b6a699ffaf8de82d",
}
DEBIAN_SOURCES = {"english": ("scowl", "2020.12.07"), "japanese": ("edict", "2021.02.03")}
JMDICT = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE JMdict [<!ENTITY n "noun">]>
<JMdict>
<entry><k_ele><keb>学校</keb></k_ele><r_ele><reb>がっこう</reb></r_ele>
  <sense><pos>&n;</pos><gloss>ねこ</gloss></sense></entry>
<entry><r_ele><reb>パン</reb></r_ele><r_ele><reb>ヴァヰヲ</reb></r_ele></entry>
<entry><r_ele><reb>コーヒー</reb></r_ele><r_ele><reb>き</reb></r_ele></entry>
</JMdict>
""".encode()


def rebuild(*arguments):
    command = [sys.executable, WORDLISTS / "rebuild.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def debian_version(package):
    command = ["dpkg-query", "--show", "--showformat=${Version}", package]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    except FileNotFoundError:
        return ""


@pytest.mark.parametrize("language", HASHES)
def test_list_is_frozen(language):
    assert sha256(WORDLISTS / f"{language}.txt") == HASHES[language]


@pytest.mark.parametrize("language", HASHES)
def test_list_is_rebuilt_from_its_source(language, tmp_path):
    package, version = DEBIAN_SOURCES[language]
    if not debian_version(package).startswith(version):
        pytest.skip(f"needs Debian's {package} {version}")
    assert rebuild(language, tmp_path / "list.txt").returncode == 0
    assert sha256(tmp_path / "list.txt") == HASHES[language]


@pytest.mark.parametrize(
    ("name", "content"),
    [("JMdict", JMDICT), ("JMdict.gz", gzip.compress(JMDICT))],
    ids=["plain", "gzipped"],
)
def test_jmdict_readings_are_folded_and_filtered(name, content, tmp_path):
    (tmp_path / name).write_bytes(content)
    assert rebuild("japanese", "--jmdict", tmp_path / name, tmp_path / "list.txt").returncode == 0
    assert (tmp_path / "list.txt").read_bytes().decode() == "うあいお\nかつこう\nはん\n"


@pytest.mark.parametrize("content", [None, b"<JMdict>", b"<JMdict/>"])
def test_bad_source_is_reported_and_writes_nothing(content, tmp_path):
    if content is not None:
        (tmp_path / "JMdict").write_bytes(content)
    result = rebuild("japanese", "--jmdict", tmp_path / "JMdict", tmp_path / "list.txt")
    assert result.returncode == 1
    assert result.stderr.startswith("rebuild.py: ")
    assert not (tmp_path / "list.txt").exists()
