"""OpenSudoku's XML collections of 9×9 puzzles."""

import re
from collections.abc import Iterator
from xml.sax.saxutils import escape

from sudoku_desktop.files.entries import Entry, Found, attempt
from sudoku_desktop.files.foreign import marks_mask, whole_number, with_layer
from sudoku_desktop.files.text.signs import decode
from sudoku_desktop.files.text_writers import one_line, sdm_text
from sudoku_desktop.files.xml_elements import elements
from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.puzzle import Puzzle

_DETAILS = {
    "name": "title",
    "author": "author",
    "description": "description",
    "comment": "comment",
    "created": "date",
    "source": "source",
    "level": "level",
    "sourceURL": "address",
}
_SAVED = re.compile(r"version: *\d+\s*(.*)", re.DOTALL)


def read_opensudoku(text: str, budget: Budget) -> Iterator[Entry]:
    details: dict[str, str] = {}
    count = 0
    for element in elements(text, budget):
        tag = element.tag.rpartition("}")[2]  # without its namespace
        if tag in _DETAILS:
            details[_DETAILS[tag]] = (element.text or "").strip()
        elif tag == "game":
            count += 1
            yield attempt(f"Game {count}", _found, element.get("data", "").strip(), Details(**details))


def _found(data: str, details: Details) -> Found:
    if saved := _SAVED.fullmatch(data):
        return Found(_in_progress(saved[1].split("|"), details))
    signs = "".join(data.split()).upper()
    if len(signs) != 81:
        raise PuzzleError(f"It has {len(signs)} cells, not 81.")
    return Found(Game.start(Puzzle(Layout.boxed(3, 3), decode(signs, 9).grid), details))


def _in_progress(fields: list[str], details: Details) -> Game:
    """An exported game has three fields for each cell: its value, its marks, and whether it can be changed."""
    if len(fields) not in (3 * 81, 3 * 81 + 1):
        raise PuzzleError("It is saved in a form that cannot be read here. Export the puzzles without progress.")
    values = [whole_number(field, "A cell's value") for field in fields[0 : 3 * 81 : 3]]
    givens = tuple(value if free == "0" else 0 for value, free in zip(values, fields[2::3], strict=True))
    game = with_layer(Game.start(Puzzle(Layout.boxed(3, 3), givens), details), Layer.ENTRIES, dict(enumerate(values)))
    return with_layer(game, Layer.MARKS, dict(enumerate(map(_marks, fields[1::3]))))


def _marks(field: str) -> int:
    """A list such as `1,4,` in older files, and a mask in newer ones."""
    if field.isdigit():
        return marks_mask(values_in(whole_number(field, "A cell's marks") << 1), 9)
    return marks_mask(map(int, re.findall("[1-9]", field)), 9)


def opensudoku_chunks(games: Iterator[Game]) -> Iterator[str]:
    """The format has details for the collection alone, so they are the first game's."""
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n'
    for index, game in enumerate(games):
        for tag, name in () if index else _DETAILS.items():
            if text := escape(one_line(getattr(game.details, name))):
                yield f"  <{tag}>{text.encode('ascii', 'xmlcharrefreplace').decode()}</{tag}>\n"
        yield f'  <game data="{sdm_text(game).strip()}"/>\n'
    yield "</opensudoku>\n"
