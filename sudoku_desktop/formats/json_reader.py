"""JSON, as one document or many, each sent to its format's reader."""

import re
from collections.abc import Iterator

from msgspec import Raw, Struct

from sudoku_desktop.formats.box_shape import UniqueTest
from sudoku_desktop.formats.entries import BadEntry, Entry, Found, attempt, in_line, in_puzzle
from sudoku_desktop.formats.fpuzzles.reader import read_fpuzzles
from sudoku_desktop.formats.limits import check_json, check_single
from sudoku_desktop.formats.native.reader import read_bare_object, read_document
from sudoku_desktop.formats.native.schema import FORMAT, decode
from sudoku_desktop.formats.others.ipuz import read_ipuz
from sudoku_desktop.formats.sudokupad.reader import read_sudokupad
from sudoku_desktop.formats.text.reader import read_text
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.shape import Box
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import paragraph, tr

# Not a C array. Comment lines or a Markdown fence may come first, and ipuz wraps itself in a call.
JSON_START = re.compile(r"(?:\s*+(?:#|//|```).*+){0,20}+\s*+(?:ipuz\(\s*+)?(?=(?:\[\s*+)?\{(?!\s*+[\d{'.\[-]))")
_DOCUMENT = re.compile(r"^\{[ \t\r]*+\n(?:(?![{}]).*+\n)*+(?:\}.*+)?|\S.*+", re.MULTILINE)
_ABSENT = Raw(b"")


class _Object(Struct): ...


class _Keys(Struct):
    """What tells the formats apart. The values stay unparsed."""

    format: Raw = _ABSENT
    version: Raw = _ABSENT
    givens: Raw = _ABSENT
    kind: Raw = _ABSENT
    grid: Raw = _ABSENT
    puzzle: Raw = _ABSENT
    board: Raw = _ABSENT
    cells: Raw = _ABSENT


class JsonReader:
    def __init__(self, budget: Budget, box: Box | None, is_unique: UniqueTest | None) -> None:
        self._budget, self._box, self._is_unique = budget, box, is_unique

    def read(self, text: str) -> Iterator[Entry]:
        """`text` begins at the first bracket."""
        if "```" in text[-20:]:
            text = text.rstrip().removesuffix("```")
        if text.startswith("["):
            check_json(text)
            decode(text, list[_Object])  # only objects were counted: millions of bare numbers would fill the memory
            for number, item in enumerate(decode(text, list[Raw]), 1):
                self._budget.check()
                yield attempt(in_puzzle, number, self._found, bytes(item).decode())
        elif re.search(r"\}[ \t\r]*+\n\s*+[^\s,\]})]|\n\{", text) and not _is_one_document(text):
            yield from self._documents(text)
        else:
            yield self._found(text.rstrip().removesuffix(")"))

    def _documents(self, text: str) -> Iterator[Entry]:
        number, counted = 1, 0
        for document in _DOCUMENT.finditer(text):
            self._budget.check()
            self._budget.report(document.end(), len(text), tr("Reading"))
            number, counted = number + text.count("\n", counted, document.start()), document.start()
            if not document[0].startswith(("#", "//")):
                yield attempt(in_line, number, self._found, document[0])

    def _found(self, text: str) -> Found:
        check_json(text)
        keys = decode(text, _Keys)
        if bytes(keys.format) == f'"{FORMAT}"'.encode():
            version = bytes(keys.version)
            game = read_document(text, int(version) if re.fullmatch(rb"\d{1,9}", version) else None, self._budget)
            return Found(game, native=True)
        if keys.givens:
            return Found(read_bare_object(text, self._budget))
        if re.search(rb"ipuz|sudoku#", bytes(keys.kind)) or bytes(keys.kind).startswith(b"["):
            return read_ipuz(text, self._budget, self._is_unique)
        if re.match(rb"\[\s*\[\s*\{", bytes(keys.grid)):
            return read_fpuzzles(text)
        if re.match(rb"\[\s*\[\s*\{", bytes(keys.cells)):
            return read_sudokupad(text)
        return self._plain_grid(bytes(keys.puzzle or keys.board or keys.grid).decode())

    def _plain_grid(self, value: str) -> Found:
        """Web services send a grid as a string or as lists."""
        check_single(value)
        entry = next(read_text(" ".join(value.split()), self._budget, self._box, self._is_unique), None)
        if isinstance(entry, BadEntry):
            raise PuzzleError(paragraph(tr("The grid in this JSON, taken as one line, cannot be read."), entry.message))
        if entry is None:
            raise PuzzleError(
                tr('There is no puzzle in this JSON: it has no "givens", and is not ipuz, f-puzzles or SudokuPad.')
            )
        return entry


def _is_one_document(text: str) -> bool:
    try:
        decode(text, _Keys)
    except PuzzleError:
        return False
    return True
