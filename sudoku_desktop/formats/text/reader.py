"""Puzzles from plain text: each grid is joined by its notes, its solutions and its box shape."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from sudoku_desktop.formats.box_shape import UniqueTest, infer_box, is_evident, wrong_box
from sudoku_desktop.formats.entries import BadEntry, Entry, Found, in_line
from sudoku_desktop.formats.foreign import layout_of
from sudoku_desktop.formats.sheet_outlines import evident_layout
from sudoku_desktop.formats.source import Lines
from sudoku_desktop.formats.text.finder import Finder, Item
from sudoku_desktop.formats.text.lines import Kind, Line
from sudoku_desktop.formats.text.notes import box_in, details_in, is_title
from sudoku_desktop.formats.text.odd_blanks import with_plain_blanks
from sudoku_desktop.formats.text.one_line import unwrapped
from sudoku_desktop.formats.text.sections import Section, with_sections
from sudoku_desktop.formats.text.sheets import with_sheets
from sudoku_desktop.formats.text.sketch import Doubt, Sketch
from sudoku_desktop.formats.text.sukaku import as_sukaku
from sudoku_desktop.game.game import NO_DETAILS, Details, Game
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.shape import Box, box_shapes
from sudoku_desktop.runtime.budget import Budget

_SAMPLE = 20  # the puzzles that a collection's box shape is inferred from
_MOST_SOLUTIONS = 1000
_MOST_SECTIONS = 200
_SMALLEST_SHEET = 15  # that of a flower of 9×9 grids


@dataclass
class _Draft:
    sketch: Sketch
    box: Box | None
    details: dict[str, str]
    solutions: list[Grid] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)

    def absorbs(self, other: Sketch, *, adjacent: bool) -> bool:
        """Takes a full grid that completes this one, or the one-line copy that solvers print below a grid."""
        mine, theirs = self.sketch.values.grid, other.values.grid
        if other.position and not other.position.layout.shape.overlapping:  # a code can hold more than its values
            return False
        if adjacent and mine == theirs and other.on_one_line and not self.sketch.on_one_line:
            return True
        if 0 in theirs or len(mine) != len(theirs) or any(a and a != b for a, b in zip(mine, theirs, strict=True)):
            return False
        if len(self.solutions) < _MOST_SOLUTIONS:
            self.solutions.append(theirs)
        return True


def read_text(text: str, budget: Budget, box: Box | None, is_unique: UniqueTest | None) -> Iterator[Entry]:
    text = unwrapped(with_plain_blanks(text))
    lines = Lines(text, budget)
    items = Finder(box[0] * box[1] if box else None, budget).find(with_sheets(text, lines, box))
    drafts = _drafts(_without_doubts(items, lines))
    ahead: deque[_Draft | BadEntry] = deque()
    shapes: dict[int, Box] = {}
    while draft := (ahead.popleft() if ahead else next(drafts, None)):
        if isinstance(draft, BadEntry):
            yield draft
            continue
        size, grid = draft.sketch.size, draft.sketch.values.grid
        usual = box_shapes(size)[0]
        if box or draft.box or draft.sketch.regions or draft.sketch.position or is_evident(usual, grid):
            shape = box or draft.box or usual
            if shape[0] * shape[1] == size:
                shapes.setdefault(size, shape)
            yield _entry(draft, shape, guessed=False)
            continue
        if size not in shapes:
            ahead.extend(islice(drafts, _SAMPLE - len(ahead)))
            alike = [other for other in (draft, *ahead) if isinstance(other, _Draft) and other.sketch.size == size]
            shapes[size] = infer_box(size, [other.sketch.values.grid for other in alike], is_unique, budget)
        yield _entry(draft, shapes[size], guessed=True)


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


def _drafts(items: Iterable[Item]) -> Iterator[_Draft | BadEntry]:
    """A draft is held back until the next grid, since its solution and more of its details may follow it."""
    draft: _Draft | None = None
    notes: list[Line] = []
    trailing = False  # whether the notes so far follow the draft with no gap between
    for item in items:
        if isinstance(item, Sketch):
            item = _overlapping(item)
        if isinstance(item, Line):
            if item.kind is not Kind.GAP:
                notes.append(item)
            elif draft and trailing and notes:
                draft.details, notes = details_in(notes, titled_by_prose=False) | draft.details, []
            trailing = trailing and item.kind is not Kind.GAP
        elif isinstance(item, Section):
            if draft and len(draft.sections) < _MOST_SECTIONS:
                draft.sections.append(item)
        elif isinstance(item, Sketch | BadEntry):
            if not (draft and isinstance(item, Sketch) and draft.absorbs(item, adjacent=trailing)):
                if draft:
                    yield draft
                draft = _draft(item, notes) if isinstance(item, Sketch) else None
            if isinstance(item, BadEntry):
                yield item
            notes, trailing = [], True
    if draft:
        draft.details = details_in(notes, titled_by_prose=False) | draft.details
        yield draft


def _draft(sketch: Sketch, notes: list[Line]) -> _Draft:
    if not notes and not sketch.remark:
        return _Draft(sketch, sketch.box, {})
    stated = [box for text in (*(note.text for note in notes), sketch.remark) if (box := box_in(text))]
    details = details_in(notes)
    if sketch.on_one_line and is_title(remark := sketch.remark.strip()):
        details["title"] = remark
    return _Draft(sketch, stated[-1] if stated else sketch.box, details)


def _entry(draft: _Draft, box: Box, *, guessed: bool) -> Entry:
    sketch, values = draft.sketch, draft.sketch.values
    if (side := box[0] * box[1]) != sketch.size:
        return BadEntry(in_line(sketch.number, wrong_box(sketch.size, box)))
    position = sketch.position or Position.start(
        Puzzle(layout_of(side, sketch.regions) if sketch.regions else Layout.boxed(*box), values.grid)
    )
    if values.marks:
        position = replace(position, marks=values.marks)
        if sketch.packed_candidates or not any(values.grid):
            try:
                position = as_sukaku(position)
            except PuzzleError as error:
                return BadEntry(in_line(sketch.number, error))
    game = Game(
        position,
        Details(**draft.details) if draft.details else NO_DETAILS,
        values.alphabet,
        solutions=tuple(grid for grid in draft.solutions if grid != values.grid and solves(position.puzzle, grid)),
    )
    try:
        return Found(with_sections(game, draft.sections), guessed)
    except PuzzleError as error:
        return BadEntry(str(error))
