"""From a file's bytes to its lines, refusing what is no text at all."""

import re
from collections.abc import Iterator

from sudoku_desktop import formats
from sudoku_desktop.formats.limits import MAX_SINGLE_BYTES, MEGABYTE, check_length
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import mark, number, tr

PICTURE = mark("This kind of picture cannot be read. Save it as PNG or JPEG, or take a screenshot of it.")
_NOT_TEXT = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": mark(
        "This is a spreadsheet workbook, a document or an archive. "
        "Copy the grid's cells and paste them here, or save the sheet as CSV."
    ),
    rb"\s{0,9}%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyphei": mark(
        "This is a picture or a PDF, and only text can be read here."
    ),
    rb"....ftyp|\xff\x0a|\0\0\0\x0c(JXL|jP ) |8BPS": PICTURE,
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a": mark("This is an archive. Unpack it, and open what is inside."),
    rb"\{\\rtf": mark("This is a rich text document. Copy the grid and paste it here, or save it as plain text."),
}
_LINE = re.compile(r"(?!\Z)([^\r\n\f\v\x85\u2028\u2029]*+)(?:\r*\n|.|\Z)", re.DOTALL)
_MOST_BARREN_LINES = 50_000


def text_of(source: bytes | str) -> str:
    check_length(len(source))
    if isinstance(source, str):
        return source.lstrip("\ufeff")
    for signature, advice in _NOT_TEXT.items():
        if re.match(signature, source, re.DOTALL):
            raise PuzzleError(tr(advice))
    return formats.decoding.decoded(source)


class Lines:
    """A text's numbered lines. It reports progress, and gives up on a long stretch that holds no puzzle."""

    def __init__(self, text: str, budget: Budget) -> None:
        self._text, self._budget = text, budget
        self._number = self._offset = self._last_number = self._last_offset = 0

    def found_puzzle(self) -> None:
        self._last_number, self._last_offset = self._number, self._offset

    def __iter__(self) -> Iterator[tuple[int, str]]:
        note = tr("Reading")
        for line_number, line in enumerate(_LINE.finditer(self._text), 1):
            self._number, self._offset = line_number, line.end()
            self._budget.check()
            self._budget.report(self._offset, len(self._text), note)
            long = self._offset - self._last_offset > MAX_SINGLE_BYTES
            if long or self._number - self._last_number > _MOST_BARREN_LINES:
                raise PuzzleError(
                    tr(
                        "There is no puzzle within the limit of {megabytes} MB or {lines} lines from line {first}.",
                        megabytes=MAX_SINGLE_BYTES // MEGABYTE,
                        lines=number(_MOST_BARREN_LINES),
                        first=self._last_number + 1,
                    )
                )
            yield self._number, line[1]
