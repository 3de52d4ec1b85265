"""Puzzles from plain text: each grid is joined by its notes, its solutions and its box shape."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby, islice

from sudoku_desktop.formats.box_shape import UniqueTest, infer_box, is_evident, wrong_box
from sudoku_desktop.formats.entries import BadEntry, Entry, Found, in_line
from sudoku_desktop.formats.foreign import layout_of, with_layer
from sudoku_desktop.formats.sheet_outlines import evident_layout
from sudoku_desktop.formats.source import Lines
from sudoku_desktop.formats.text.faults import too_large
from sudoku_desktop.formats.text.finder import Finder, TextItem
from sudoku_desktop.formats.text.gathering import GatheredPuzzle, gathered
from sudoku_desktop.formats.text.killer_maps import with_killer_maps
from sudoku_desktop.formats.text.odd_blanks import with_plain_blanks
from sudoku_desktop.formats.text.overlapping_grids import with_sheets
from sudoku_desktop.formats.text.raw_grid import RawGrid, UnlikelyGrid
from sudoku_desktop.formats.text.sections import with_sections
from sudoku_desktop.formats.text.signs import Values
from sudoku_desktop.formats.text.sukaku import as_sukaku
from sudoku_desktop.formats.text.wrapped import rejoined, unwrapped
from sudoku_desktop.formats.text.written_rules import with_written_rules
from sudoku_desktop.game.game import NO_DETAILS, Details, Game
from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.puzzle.checking import repeated_cells, solves
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import MAX_SIZE, Box, box_shapes
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_SAMPLE = 20  # the puzzles that a collection's box shape is inferred from
_SMALLEST_JUDGED = 5  # in a smaller grid, a slip or two can make most clues clash
_SMALLEST_SHEET = 15  # that of a flower of 9×9 grids


def read_text(text: str, budget: Budget, box: Box | None, is_unique: UniqueTest | None) -> Iterator[Entry]:
    text = unwrapped(with_plain_blanks(text))
    lines = Lines(text, budget)
    finder = Finder(box[0] * box[1] if box else None, budget)
    items = _without_doubts(finder.find(with_killer_maps(text, with_sheets(text, rejoined(lines), box))), lines)
    puzzles = gathered(_overlapping(item) if isinstance(item, RawGrid) else item for item in _with_large_grids(items))
    ahead: deque[GatheredPuzzle | BadEntry] = deque()
    shapes: dict[int, Box] = {}
    while puzzle := (ahead.popleft() if ahead else next(puzzles, None)):
        if isinstance(puzzle, BadEntry):
            yield puzzle
            continue
        raw_grid, size = puzzle.raw_grid, puzzle.raw_grid.size
        usual = box_shapes(size)[0]
        is_square_killer = raw_grid.cages and usual[0] == usual[1]
        if (
            box
            or puzzle.box
            or raw_grid.regions
            or raw_grid.position
            or is_square_killer
            or is_evident(usual, raw_grid.values.grid)
        ):
            shape = box or puzzle.box or usual
            if shape[0] * shape[1] == size:
                shapes.setdefault(size, shape)
            yield _entry(puzzle, shape, is_unique, guessed=False)
            continue
        if size not in shapes:
            ahead.extend(islice(puzzles, _SAMPLE - len(ahead)))
            raw_grids = [other.raw_grid for other in (puzzle, *ahead) if isinstance(other, GatheredPuzzle)]
            shapes[size] = infer_box(size, [s.values.grid for s in raw_grids if s.size == size], is_unique, budget)
        yield _entry(puzzle, shapes[size], is_unique, guessed=True)


def _overlapping(raw_grid: RawGrid) -> RawGrid:
    """A square grid may be overlapping ones, with blanks in their holes."""
    if (
        raw_grid.size < _SMALLEST_SHEET
        or raw_grid.position
        or not (layout := evident_layout(raw_grid.values.grid, raw_grid.size))
    ):
        return raw_grid
    return replace(
        raw_grid, size=layout.size, box=layout.box, position=Position.start(Puzzle(layout, raw_grid.values.grid))
    )


def _without_doubts(items: Iterable[TextItem], lines: Lines) -> Iterator[TextItem]:
    doubts: list[RawGrid | BadEntry] = []
    sure = False
    for item in items:
        if isinstance(item, UnlikelyGrid):
            if len(doubts) < _SAMPLE:
                doubts.append(item.reading)
            continue
        if isinstance(item, RawGrid):
            lines.found_puzzle()
        sure = sure or isinstance(item, RawGrid | BadEntry)
        yield item
    if not sure and len(doubts) == 1:
        yield doubts[0]
    elif not sure:
        yield from (doubt for doubt in doubts if isinstance(doubt, BadEntry))


def _with_large_grids(items: Iterable[TextItem]) -> Iterator[TextItem]:
    """The rows of a large grid that is all but empty each pass for a puzzle on one line."""
    for has_no_clues, group in groupby(items, _is_bare_line):
        rows = list(islice(group, MAX_SIZE + 1)) if has_no_clues else []
        grids = [row for row in rows if isinstance(row, RawGrid)]
        side = len(grids[0].values.grid) if grids else 0
        if min(side, len(rows)) > MAX_SIZE:
            raise PuzzleError(too_large(grids[0].number, side).message)
        if side > 1 and [len(grid.values.grid) for grid in grids] == [side] * side == [side] * len(rows):
            rows = [RawGrid(grids[0].number, side, Values(tuple(chain(*(row.values.grid for row in grids)))))]
        yield from chain(rows, group)  # noqa: B031 (it goes on where islice stopped)


def _is_bare_line(item: TextItem) -> bool:
    if not isinstance(item, RawGrid):
        return isinstance(item, BadEntry)
    grid = item.values.grid
    return item.on_one_line and len(grid) - grid.count(0) < item.size and not (item.position or item.values.marks)


def _is_no_sudoku(raw_grid: RawGrid) -> bool:
    """A slip makes a few clues clash. Where most do, the signs are some other text, or a map with no puzzle."""
    grid, size = raw_grid.values.grid, raw_grid.size
    clues = len(grid) - grid.count(0)
    if raw_grid.position or 2 * clues < len(grid) or size < _SMALLEST_JUDGED:
        return False
    return 3 * len(repeated_cells(Layout.boxed(size, 1), grid)) > 2 * clues


def _entry(puzzle: GatheredPuzzle, box: Box, is_unique: UniqueTest | None, *, guessed: bool) -> Entry:
    try:
        game = _game(puzzle, box)
    except PuzzleError as error:
        return BadEntry(in_line(puzzle.raw_grid.number, error))
    try:
        found = Found(with_sections(game, puzzle.sections), guessed)
    except PuzzleError as error:
        return BadEntry(str(error))
    is_printed = any(section.name == "rules" for section in puzzle.sections)  # our own list of rules is complete
    return found if is_printed else with_written_rules(found, puzzle.rules, is_unique)


def _game(puzzle: GatheredPuzzle, box: Box) -> Game:
    raw_grid, values = puzzle.raw_grid, puzzle.raw_grid.values
    if box[0] * box[1] != raw_grid.size:
        raise PuzzleError(wrong_box(raw_grid.size, box))
    if _is_no_sudoku(raw_grid):
        raise PuzzleError(tr("This is no Sudoku: most of its values repeat in a row or a column."))
    layout = layout_of(raw_grid.size, raw_grid.regions) if raw_grid.regions else Layout.boxed(*box)
    position = raw_grid.position or Position.start(
        Puzzle(layout.adding(*raw_grid.cages) if raw_grid.cages else layout, values.grid)
    )
    if values.marks:
        position = replace(position, marks=values.marks)
        if raw_grid.packed_candidates or not any(values.grid):
            position = as_sukaku(position)
    game = Game(
        position,
        Details(**puzzle.details) if puzzle.details else NO_DETAILS,
        values.alphabet,
        solutions=tuple(grid for grid in puzzle.solutions if grid != values.grid and solves(position.puzzle, grid)),
    )
    if played := puzzle.played:
        game = with_layer(game, Layer.ENTRIES, dict(enumerate(played.grid)))
        game = with_layer(game, Layer.MARKS, dict(enumerate(played.marks)))
    return game
