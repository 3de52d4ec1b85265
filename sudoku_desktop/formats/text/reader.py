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
from sudoku_desktop.formats.text.finder import Finder, Item
from sudoku_desktop.formats.text.gathering import GatheredPuzzle, gathered
from sudoku_desktop.formats.text.killer_maps import with_killer_maps
from sudoku_desktop.formats.text.odd_blanks import with_plain_blanks
from sudoku_desktop.formats.text.sections import with_sections
from sudoku_desktop.formats.text.sheets import with_sheets
from sudoku_desktop.formats.text.signs import Values
from sudoku_desktop.formats.text.sketch import Doubt, Sketch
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
    items = _without_doubts(finder.find(with_killer_maps(with_sheets(text, rejoined(lines), box))), lines)
    puzzles = gathered(_overlapping(item) if isinstance(item, Sketch) else item for item in _with_large_grids(items))
    ahead: deque[GatheredPuzzle | BadEntry] = deque()
    shapes: dict[int, Box] = {}
    while puzzle := (ahead.popleft() if ahead else next(puzzles, None)):
        if isinstance(puzzle, BadEntry):
            yield puzzle
            continue
        sketch, size = puzzle.sketch, puzzle.sketch.size
        usual = box_shapes(size)[0]
        is_square_killer = sketch.cages and usual[0] == usual[1]
        if (
            box
            or puzzle.box
            or sketch.regions
            or sketch.position
            or is_square_killer
            or is_evident(usual, sketch.values.grid)
        ):
            shape = box or puzzle.box or usual
            if shape[0] * shape[1] == size:
                shapes.setdefault(size, shape)
            yield _entry(puzzle, shape, is_unique, guessed=False)
            continue
        if size not in shapes:
            ahead.extend(islice(puzzles, _SAMPLE - len(ahead)))
            sketches = [other.sketch for other in (puzzle, *ahead) if isinstance(other, GatheredPuzzle)]
            shapes[size] = infer_box(size, [s.values.grid for s in sketches if s.size == size], is_unique, budget)
        yield _entry(puzzle, shapes[size], is_unique, guessed=True)


def _overlapping(sketch: Sketch) -> Sketch:
    """A square grid may be overlapping ones, with blanks in their holes."""
    if (
        sketch.size < _SMALLEST_SHEET
        or sketch.position
        or not (layout := evident_layout(sketch.values.grid, sketch.size))
    ):
        return sketch
    return replace(
        sketch, size=layout.size, box=layout.box, position=Position.start(Puzzle(layout, sketch.values.grid))
    )


def _without_doubts(items: Iterable[Item], lines: Lines) -> Iterator[Item]:
    doubts: list[Sketch | BadEntry] = []
    sure = False
    for item in items:
        if isinstance(item, Doubt):
            if len(doubts) < _SAMPLE:
                doubts.append(item.reading)
            continue
        if isinstance(item, Sketch):
            lines.found_puzzle()
        sure = sure or isinstance(item, Sketch | BadEntry)
        yield item
    if not sure and len(doubts) == 1:
        yield doubts[0]
    elif not sure:
        yield from (doubt for doubt in doubts if isinstance(doubt, BadEntry))


def _with_large_grids(items: Iterable[Item]) -> Iterator[Item]:
    """The rows of a large grid that is all but empty each pass for a puzzle on one line."""
    for has_no_clues, group in groupby(items, _is_bare_line):
        rows = list(islice(group, MAX_SIZE + 1)) if has_no_clues else []
        grids = [row for row in rows if isinstance(row, Sketch)]
        side = len(grids[0].values.grid) if grids else 0
        if min(side, len(rows)) > MAX_SIZE:
            raise PuzzleError(too_large(grids[0].number, side).message)
        if side > 1 and [len(grid.values.grid) for grid in grids] == [side] * side == [side] * len(rows):
            rows = [Sketch(grids[0].number, side, Values(tuple(chain(*(row.values.grid for row in grids)))))]
        yield from chain(rows, group)  # noqa: B031 (it goes on where islice stopped)


def _is_bare_line(item: Item) -> bool:
    if not isinstance(item, Sketch):
        return isinstance(item, BadEntry)
    grid = item.values.grid
    return item.on_one_line and len(grid) - grid.count(0) < item.size and not (item.position or item.values.marks)


def _is_no_sudoku(sketch: Sketch) -> bool:
    """A slip makes a few clues clash. Where most do, the signs are some other text, or a map with no puzzle."""
    grid, size = sketch.values.grid, sketch.size
    clues = len(grid) - grid.count(0)
    if sketch.position or 2 * clues < len(grid) or size < _SMALLEST_JUDGED:
        return False
    return 3 * len(repeated_cells(Layout.boxed(size, 1), grid)) > 2 * clues


def _entry(puzzle: GatheredPuzzle, box: Box, is_unique: UniqueTest | None, *, guessed: bool) -> Entry:
    try:
        game = _game(puzzle, box)
    except PuzzleError as error:
        return BadEntry(in_line(puzzle.sketch.number, error))
    try:
        found = Found(with_sections(game, puzzle.sections), guessed)
    except PuzzleError as error:
        return BadEntry(str(error))
    is_printed = any(section.name == "rules" for section in puzzle.sections)  # our own list of rules is complete
    return found if is_printed else with_written_rules(found, puzzle.rules, is_unique)


def _game(puzzle: GatheredPuzzle, box: Box) -> Game:
    sketch, values = puzzle.sketch, puzzle.sketch.values
    if box[0] * box[1] != sketch.size:
        raise PuzzleError(wrong_box(sketch.size, box))
    if _is_no_sudoku(sketch):
        raise PuzzleError(tr("This is no Sudoku: most of its values repeat in a row or a column."))
    layout = layout_of(sketch.size, sketch.regions) if sketch.regions else Layout.boxed(*box)
    position = sketch.position or Position.start(
        Puzzle(layout.adding(*sketch.cages) if sketch.cages else layout, values.grid)
    )
    if values.marks:
        position = replace(position, marks=values.marks)
        if sketch.packed_candidates or not any(values.grid):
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
