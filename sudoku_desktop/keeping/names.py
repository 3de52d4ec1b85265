"""From titles to file names that every system takes, and from file names back to text."""

import itertools
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sudoku_desktop.words import tr

PUZZLE_SUFFIXES = "sudoku txt csv tsv md sdk sdm sdx ss opensudoku ipuz xml sav json jsonl"
GAME_SUFFIX = ".sudoku"
_MOST_CHARACTERS = 100  # Windows allows 260 in a whole path
_MOST_BYTES = 230  # of the usual 255, which leaves room for a number and a suffix
_GAPS = re.compile(r'[<>:"/\\|?*\x00-\x20]+')  # spaces, and the signs that some system forbids
_WINDOWS_DEVICE = re.compile(r"^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³])(?= *(?:\.|$))", re.IGNORECASE)


def readable(name: object) -> str:
    """A path is bytes that may not be text. Those that are not become the replacement sign."""
    return re.sub("[\ud800-\udfff]", "\ufffd", str(name))


def file_name(title: str) -> str:
    """The title as the stem of a file's name."""
    encoding = sys.getfilesystemencoding()
    allowed = _GAPS.sub(" ", title).strip(" .")[:_MOST_CHARACTERS]
    fitting = allowed.encode(encoding, "ignore")[:_MOST_BYTES].decode(encoding, "ignore").strip(" .")
    return _WINDOWS_DEVICE.sub(r"\1_", fitting) or tr("Untitled")


def free_path(folder: Path, title: str, suffix: str = GAME_SUFFIX) -> Path:
    """Such as "Monday.sudoku", or "Monday (2).sudoku" if that is taken."""
    return next(itertools.filterfalse(os.path.lexists, _numbered(folder, title, suffix)))


def taken_paths(folder: Path, title: str, suffix: str = GAME_SUFFIX) -> list[Path]:
    """The names that `free_path` passes over."""
    return list(itertools.takewhile(os.path.lexists, _numbered(folder, title, suffix)))


def same_file(one: Path, other: Path) -> bool:
    """Also through a link, and also if the file has gone."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)


def _numbered(folder: Path, title: str, suffix: str) -> Iterator[Path]:
    stem = file_name(title)
    yield folder / f"{stem}{suffix}"
    for number in itertools.count(2):
        yield folder / f"{stem} ({number}){suffix}"
