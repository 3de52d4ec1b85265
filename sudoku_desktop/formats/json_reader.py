"""JSON, as one document or many, each sent to its format's reader."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Raw, Struct, field

from sudoku_desktop import formats
from sudoku_desktop.formats.box_shape import UniqueTest
from sudoku_desktop.formats.entries import BadEntry, Entry, Found, in_line, in_puzzle
from sudoku_desktop.formats.fpuzzles.reader import read_fpuzzles
from sudoku_desktop.formats.limits import check_json, check_single
from sudoku_desktop.formats.native.reader import read_bare_object, read_document
from sudoku_desktop.formats.native.schema import FORMAT, decode, with_usual_keys
from sudoku_desktop.formats.others.ipuz import read_ipuz
from sudoku_desktop.formats.sudokupad.reader import read_sudokupad
from sudoku_desktop.formats.text.reader import read_text
from sudoku_desktop.formats.web_replies import reply_lines
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.shape import Box
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import paragraph, tr

# Not a C array. Comment lines or a Markdown fence may come first, and ipuz wraps itself in a call.
JSON_START = re.compile(r"(?:\s*+(?:#|//|```).*+){0,20}+\s*+(?:ipuz\(\s*+)?(?=(?:\[\s*+)?\{(?!\s*+[\d{'.\[-]))")
_DOCUMENT = re.compile(r"^\{[ \t\r]*+\n(?:(?![{}]).*+\n)*+(?:\}.*+)?|\S.*+", re.MULTILINE)
_OUR_KEYS = re.compile(r'"givens"\s*:', re.IGNORECASE)
_ABSENT = Raw(b"")


class _Object(Struct): ...


class _Keys(Struct):
    """What tells the formats apart. The values stay unparsed."""

    format: Raw = _ABSENT
    version: Raw = _ABSENT
    givens: Raw = _ABSENT
    kind: Raw = _ABSENT
    grid: Raw = _ABSENT
    cells: Raw = _ABSENT
    format_version: Raw = field(default=_ABSENT, name="formatVersion")
    puzzle: Raw = _ABSENT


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
                yield from self._attempt(partial(in_puzzle, number), bytes(item).decode())
        elif re.search(r"\}[ \t\r]*+\n\s*+[^\s,\]})]|\n\{", text) and not _is_one_document(text):
            yield from self._documents(text)
        else:
            yield from self._entries(text.rstrip().removesuffix(")"))

    def _documents(self, text: str) -> Iterator[Entry]:
        number, counted = 1, 0
        for document in _DOCUMENT.finditer(text):
            self._budget.check()
            self._budget.report(document.end(), len(text), tr("Reading"))
            number, counted = number + text.count("\n", counted, document.start()), document.start()
            if not document[0].startswith(("#", "//")):
                yield from self._attempt(partial(in_line, number), document[0])

    def _attempt(self, placed: Callable[[object], str], text: str) -> list[Entry]:
        try:
            entries = self._entries(text)
        except PuzzleError as error:
            entries = [BadEntry(str(error))]
        return [BadEntry(placed(each.message)) if isinstance(each, BadEntry) else each for each in entries]

    def _entries(self, text: str) -> list[Entry]:
        check_json(text)
        if _OUR_KEYS.search(text):
            text = with_usual_keys(text)
        keys = decode(text, _Keys)
        if bytes(keys.format) == f'"{FORMAT}"'.encode():
            version = bytes(keys.version)
            game = read_document(text, int(version) if re.fullmatch(rb"\d{1,9}", version) else None, self._budget)
            return [Found(game, native=True)]
        if keys.givens:
            return [Found(read_bare_object(text, self._budget))]
        if re.search(rb"ipuz|sudoku#", bytes(keys.kind)) or bytes(keys.kind).startswith(b"["):
            return [read_ipuz(text, self._budget, self._is_unique)]
        if re.match(rb"\[\s*\[\s*\{", bytes(keys.grid)):
            return [read_fpuzzles(text)]
        if re.match(rb"\[\s*\[\s*\{", bytes(keys.cells)):
            return [read_sudokupad(text)]
        if keys.format_version and bytes(keys.puzzle).startswith(b"{"):
            return [formats.maker.reader.read_maker(text)]
        return self._web_reply(text)

    def _web_reply(self, text: str) -> list[Entry]:
        check_single(text)
        lines = "\n".join(reply_lines(decode(text, object)))
        entries = list(read_text(lines, self._budget, self._box, self._is_unique))
        if not entries:
            raise PuzzleError(
                tr('There is no puzzle in this JSON: it has no "givens", and is not ipuz, f-puzzles or SudokuPad.')
            )
        unread = tr("The grid in this JSON, taken as one line, cannot be read.")
        return [BadEntry(paragraph(unread, each.message)) if isinstance(each, BadEntry) else each for each in entries]


def _is_one_document(text: str) -> bool:
    try:
        decode(text, _Keys)
    except PuzzleError:
        return False
    return True
