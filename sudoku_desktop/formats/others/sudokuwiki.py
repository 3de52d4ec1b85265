"""Links to SudokuWiki's solvers. The page's name gives the rules, and `bd` the board."""

import re
from urllib.parse import unquote

from sudoku_desktop.formats.foreign import (
    areas_between_walls,
    cells_by_area,
    check_cell_count,
    lacking_rule,
    layout_of,
    marks_mask,
    with_layer,
)
from sudoku_desktop.formats.text.signs import decode
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.variants import Variant, blank_layout
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.words import tr

MARK = r"(?i:sudokuwiki\.org)/[\w./?&=;-]{0,200}?\bbd=|\bshape=\d+&bd=|\bbd=(?:[A-Z]9B|[1-9]{81}(?:,|%2[Cc]))"
_PAGES = {"sudokux": Variant.X, "windoku": Variant.WINDOKU}
_OTHER_GAMES = re.compile("colou?r|kenken|kendoku|str8ts")
_PACKED = "S9B"
_LAST_ENTRY = 18  # a packed cell is a given up to 9, then an entry plus 9, then this plus a mask of marks


def read_sudokuwiki(code: str) -> Game:
    link = unquote(code.split()[0])
    fields = dict(re.findall(r"\b(bd|jigmap|shape)=([\w.,]*)", link))
    page, board = link.partition("bd=")[0].lower(), fields["bd"]
    layout = _layout(page, fields)
    if board.startswith(_PACKED):
        return _packed(layout, board.removeprefix(_PACKED).rstrip(".,"))
    if "killer" in page or re.match(r"\w+,\w", board):
        return Game.start(Puzzle.empty(layout.with_rules(_cages(layout, board))))
    if re.fullmatch(r"(?=.*[a-v])[0-9a-v]{162}[.,]?", board):
        return _in_base_32(layout, board[:162])
    cells = re.sub(r"(?<=.{81})[.,]$", "", board)  # the link may end a sentence
    if re.search("[^0-9._]", cells):
        raise _unreadable()
    check_cell_count(len(cells), 9)
    return Game.start(Puzzle(layout, decode(cells, 9).grid))


def _unreadable() -> PuzzleError:
    return PuzzleError(tr("This SudokuWiki link is cut short, or is packed in a form that cannot be read."))


def _layout(page: str, fields: dict[str, str]) -> Layout:
    if other := _OTHER_GAMES.search(page):
        raise lacking_rule(other[0])
    if regions := fields.get("jigmap", "").rstrip(".,"):
        check_cell_count(len(regions), 9)
        return layout_of(9, regions)
    if "jigsaw" in page or "shape" in fields:
        raise PuzzleError(tr("This link names one of SudokuWiki's jigsaw shapes, but does not hold its regions."))
    return blank_layout((3, 3), [variant for name, variant in _PAGES.items() if name in page])


def _packed(layout: Layout, digits: str) -> Game:
    if not re.fullmatch("[0-9a-zA-Z]{162}", digits):
        raise _unreadable()
    cells = dict(enumerate(int(pair, 36) for pair in re.findall("..", digits)))
    game = Game.start(Puzzle(layout, tuple(held if held <= 9 else 0 for held in cells.values())))
    entries = {cell: held - 9 for cell, held in cells.items() if 9 < held <= _LAST_ENTRY}
    masks = {cell: (held - _LAST_ENTRY) << 1 for cell, held in cells.items() if held > _LAST_ENTRY}
    marks = {cell: marks_mask(values_in(mask), 9) for cell, mask in masks.items()}
    return with_layer(with_layer(game, Layer.ENTRIES, entries), Layer.MARKS, marks)


def _in_base_32(layout: Layout, digits: str) -> Game:
    """Bit 0 of a cell marks a given, and bit v is the value v. A lone value that is not given is an entry."""
    cells = [int(pair, 32) for pair in re.findall("..", digits)]
    lone = [(held >> 1).bit_length() * ((held >> 1).bit_count() == 1) for held in cells]
    if any(held & 1 and not value for held, value in zip(cells, lone, strict=True)):
        raise _unreadable()
    game = Game.start(Puzzle(layout, tuple(value * (held & 1) for held, value in zip(cells, lone, strict=True))))
    marks = {cell: held for cell, held in enumerate(cells) if not lone[cell]}
    return with_layer(with_layer(game, Layer.ENTRIES, dict(enumerate(lone))), Layer.MARKS, marks)


def _cages(layout: Layout, board: str) -> list[Cage]:
    """Touching cells of one colour are a cage, and one of them holds its sum."""
    parts = re.fullmatch(r"([0-9]{81}),([0-9]{162})[.,]?", board)
    if not parts:
        raise _unreadable()
    colours, sums = parts[1], [int(pair) for pair in re.findall("..", parts[2])]
    alike = (
        (cell, other)
        for cell in range(81)
        for other in layout.shape.neighbours(cell)
        if colours[cell] == colours[other]
    )
    cages = []
    for cells in cells_by_area(areas_between_walls(9, alike)):
        totals = [sums[cell] for cell in cells if sums[cell]]
        if len(totals) != 1:
            raise PuzzleError(tr("The cage at {cell} must have exactly one sum.", cell=layout.cell_name(cells[0])))
        cages.append(Cage(cells, totals[0]))
    return cages
