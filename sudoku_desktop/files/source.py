"""From a file's bytes to its lines, refusing what is no text at all."""

import re
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from sudoku_desktop.files.limits import MAX_BYTES, MAX_SINGLE_BYTES, MEGABYTE, check_length
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError

_TYPE_IT = "Type its clues into an empty grid, or paste them as text."
_WORKBOOK = (
    "This is a spreadsheet workbook, a document or an archive. "
    "Copy the grid's cells and paste them here, or save the sheet as CSV."
)
_NOT_TEXT = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": _WORKBOOK,
    rb"\s{0,9}%PDF-": f"This is a PDF, and a puzzle cannot be read from a page. {_TYPE_IT}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp": (
        f"This is a picture, and a puzzle cannot be read from one. {_TYPE_IT}"
    ),
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a": "This is an archive. Unpack it, and open what is inside.",
    rb"\{\\rtf": "This is a rich text document. Copy the grid and paste it here, or save it as plain text.",
}
# A title is too little text to tell code pages apart, so the choice is kept short. Any bytes fit Latin-1.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_LINE = re.compile(r"(?!\Z)([^\r\n\f\v\x85\u2028\u2029]*+)(?:\r*\n|.|\Z)", re.DOTALL)
_MOST_BARREN_LINES = 50_000


def load_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise PuzzleError(f"{path} is a folder, not a file.")
        check_length(path.stat().st_size, what=str(path))
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)  # a pipe or a device does not tell its size
    except FileNotFoundError as error:
        raise PuzzleError(f"Cannot read {path}: there is no such file.") from error
    except OSError as error:
        raise PuzzleError(f"Cannot read {path}: {error.strerror or error}.") from error
    check_length(len(data), what=str(path))
    return data


def text_of(source: bytes | str) -> str:
    check_length(len(source))
    if isinstance(source, str):
        return _without_padding(source)
    for signature, advice in _NOT_TEXT.items():
        if re.match(signature, source, re.DOTALL):
            raise PuzzleError(advice)
    # Grids are mostly punctuation, which by default counts as a sign of the wrong encoding.
    match = from_bytes(source, threshold=100, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise PuzzleError("This is not a text file, so it holds no puzzle that can be read.")
    return _without_padding(str(match))


def _without_padding(text: str) -> str:
    return text.replace("\0", "").lstrip("\ufeff")


class Lines:
    """A text's numbered lines. It reports progress, and gives up on a long stretch that holds no puzzle."""

    def __init__(self, text: str, budget: Budget) -> None:
        self._text, self._budget = text, budget
        self._number = self._offset = self._last_number = self._last_offset = 0

    def found_puzzle(self) -> None:
        self._last_number, self._last_offset = self._number, self._offset

    def __iter__(self) -> Iterator[tuple[int, str]]:
        for number, line in enumerate(_LINE.finditer(self._text), 1):
            self._number, self._offset = number, line.end()
            self._budget.check()
            self._budget.report(self._offset, len(self._text), "Reading")
            long = self._offset - self._last_offset > MAX_SINGLE_BYTES
            if long or self._number - self._last_number > _MOST_BARREN_LINES:
                limit = f"{MAX_SINGLE_BYTES // MEGABYTE} MB" if long else f"{_MOST_BARREN_LINES:,} lines"
                raise PuzzleError(f"There is no puzzle within the limit of {limit} from line {self._last_number + 1}.")
            yield self._number, line[1]
