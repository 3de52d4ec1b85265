"""OpenSudoku's XML collections of 9×9 puzzles."""

import re
from collections.abc import Iterator
from xml.sax.saxutils import escape

from sudoku_desktop.formats.entries import Entry, Found, attempt, in_puzzle
from sudoku_desktop.formats.foreign import check_cell_count, marks_mask, whole_number, with_layer
from sudoku_desktop.formats.text.signs import decode
from sudoku_desktop.formats.text.writers import one_line, sdm_text
from sudoku_desktop.formats.xml_elements import elements
from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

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
_REQUIRED = {"name": "Sudoku"}  # the app names its folder after this, and fails without one
_SAVED = re.compile(r"version: *(\d{1,9})\s*(.*)", re.DOTALL)
# A saved cell is its value, these fields, and whether it can be changed. Version 5 adds a colour, which is not kept.
_FIELDS: dict[int, tuple[Layer | None, ...]] = {
    1: (Layer.MARKS,),
    2: (Layer.MARKS,),
    3: (Layer.MARKS,),
    4: (Layer.NOTES, Layer.MARKS),
    5: (Layer.NOTES, Layer.MARKS, None),
}


def read_opensudoku(data: bytes, budget: Budget) -> Iterator[Entry]:
    details: dict[str, str] = {}
    count = 0
    for element in elements(data, budget):
        tag = element.tag.rpartition("}")[2]  # without its namespace
        if tag in _DETAILS:
            details[_DETAILS[tag]] = (element.text or "").strip()
        elif tag == "game":
            count += 1
            yield attempt(in_puzzle, count, _found, element.get("data", "").strip(), Details(**details))


def _found(data: str, details: Details) -> Found:
    if saved := _SAVED.fullmatch(data):
        return Found(_in_progress(int(saved[1]), saved[2], details))
    signs = "".join(data.split()).upper()
    check_cell_count(len(signs), 9)
    return Found(Game.start(Puzzle(Layout.boxed(3, 3), decode(signs, 9).grid), details))


def _in_progress(version: int, cells: str, details: Details) -> Game:
    fields = [field for field in "".join(cells.split()).split("|") if field]  # version 2 doubles some of its bars
    layers = _FIELDS.get(version, ())
    step = len(layers) + 2
    if not layers or len(fields) != step * 81:
        raise PuzzleError(tr("The game is saved in a form that cannot be read. Export the puzzles without progress."))
    values = [whole_number(field, "data") for field in fields[::step]]
    givens = tuple(value if free == "0" else 0 for value, free in zip(values, fields[step - 1 :: step], strict=True))
    game = with_layer(Game.start(Puzzle(Layout.boxed(3, 3), givens), details), Layer.ENTRIES, dict(enumerate(values)))
    for place, layer in enumerate(layers, 1):
        if layer:
            game = with_layer(game, layer, dict(enumerate(map(_marks, fields[place::step]))))
    return game


def _marks(field: str) -> int:
    """A list such as `1,4,` in older files, and a mask in newer ones."""
    if field.isdigit():
        return marks_mask(values_in(whole_number(field, "data") << 1), 9)
    return marks_mask(map(int, re.findall("[1-9]", field)), 9)


def opensudoku_chunks(games: Iterator[Game]) -> Iterator[str]:
    """The format has details for the collection alone, so they are the first game's."""
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n'
    for index, game in enumerate(games):
        for tag, name in () if index else _DETAILS.items():
            if text := escape(one_line(getattr(game.details, name))) or _REQUIRED.get(tag):
                yield f"  <{tag}>{text.encode('ascii', 'xmlcharrefreplace').decode()}</{tag}>\n"
        yield f'  <game data="{sdm_text(game).strip()}"/>\n'
    yield "</opensudoku>\n"
