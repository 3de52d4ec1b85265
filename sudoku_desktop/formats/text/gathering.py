"""Gathering what belongs to one puzzle: its grid, its notes, and the further grids that describe it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from operator import eq

from sudoku_desktop.formats.entries import BadEntry
from sudoku_desktop.formats.text.finder import TextItem
from sudoku_desktop.formats.text.lines import Line, LineKind
from sudoku_desktop.formats.text.notes import RULES_LABEL, box_in, details_in, is_title
from sudoku_desktop.formats.text.raw_grid import RawGrid
from sudoku_desktop.formats.text.sections import Section
from sudoku_desktop.formats.text.signs import Values
from sudoku_desktop.formats.text.written_rules import WrittenRules, rules_among
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.shape import Box

_MOST_SOLUTIONS = 1000
_MOST_SECTIONS = 200
_NO_RULES = WrittenRules()


@dataclass
class GatheredPuzzle:
    raw_grid: RawGrid
    box: Box | None
    details: dict[str, str]
    rules: WrittenRules
    played: Values | None = None  # the grid with the player's entries and marks
    solutions: list[Grid] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)

    def add_notes(self, notes: list[Line]) -> None:
        """Those that follow the grid."""
        rules, others = rules_among(notes)
        self.rules = self.rules.plus(rules)
        self.details = details_in(others, titled_by_prose=False) | self.details

    def absorbs(self, other: RawGrid, *, adjacent: bool) -> bool:
        """Takes a grid that is no puzzle of its own: a region map, a solution, a copy, or the game as played."""
        first = self.raw_grid
        mine, theirs = first.values.grid, other.values.grid
        if len(mine) != len(theirs) or other.cages or (other.position and not other.position.layout.shape.overlapping):
            return False
        if not (first.regions or first.position) and _is_region_map(first) != _is_region_map(other):
            regions, givens = (first, other) if _is_region_map(first) else (other, first)
            self.raw_grid, self.box = replace(givens, regions=regions.values.grid), None
            return True
        if adjacent and mine == theirs and other.on_one_line and not first.on_one_line:
            return True
        if any(given and given != value for given, value in zip(mine, theirs, strict=True)):
            return False
        if 0 not in theirs:
            self.solutions += [theirs] * (len(self.solutions) < _MOST_SOLUTIONS)
            return True
        if first.values.marks or not any(mine) or other.packed_candidates:
            return False
        if other.values.marks or (first.from_simple_sudoku and other.from_simple_sudoku and not self.played):
            self.played = _played(self.played or first.values, other)
            return True
        return False


def _is_region_map(raw_grid: RawGrid) -> bool:
    """A map may count from 0. One with a slip is still a map, and the jigsaw then says what is wrong with it."""
    grid, size = raw_grid.values.grid, raw_grid.size
    if len(grid) != size * size or grid.count(0) > size + 1 or size < 4:
        return False
    touching = sum(map(eq, grid, grid[1:])) + sum(map(eq, grid, grid[size:]))
    return 2 * touching > len(grid) and len(set(grid)) >= size - 1


def _played(before: Values, other: RawGrid) -> Values:
    """Simple Sudoku shows the entries first, so a lone digit that is not among them is a cell's last candidate."""
    grid, marks = other.values.grid, other.values.marks
    if not (marks and other.from_simple_sudoku):
        return other.values
    lone = (1 << value if value and not shown else 0 for value, shown in zip(grid, before.grid, strict=True))
    return Values(before.grid, marks=tuple(mask or bit for mask, bit in zip(marks, lone, strict=True)))


def gathered(items: Iterable[TextItem]) -> Iterator[GatheredPuzzle | BadEntry]:
    """A puzzle is held back until the next grid, since more of it may follow."""
    puzzle: GatheredPuzzle | None = None
    notes: list[Line] = []
    heading = _NO_RULES  # the last rules that stood above a grid, which may head a whole list
    trailing = False  # whether the notes so far follow the puzzle with no gap between
    for item in items:
        if isinstance(item, Line):
            if item.kind is not LineKind.GAP:
                notes.append(item)
            elif puzzle and trailing and notes:
                puzzle.add_notes(notes)
                notes = []
            trailing = trailing and item.kind is not LineKind.GAP
        elif isinstance(item, Section):
            if puzzle and len(puzzle.sections) < _MOST_SECTIONS:
                puzzle.sections.append(item)
        elif isinstance(item, RawGrid) and puzzle and puzzle.absorbs(item, adjacent=trailing):
            puzzle.rules = puzzle.rules.plus(rules_among(notes)[0])
            notes, trailing = [], True
        elif isinstance(item, RawGrid | BadEntry):
            if puzzle:
                yield puzzle
            rules, notes = rules_among(notes) if notes else (heading, notes)
            if notes and not rules.stated:  # under a title of its own, the heading may no longer hold
                rules = rules.plus(WrittenRules(possible=heading.stated))
            heading = rules if rules.stated else heading
            puzzle = _begun(item, notes, rules) if isinstance(item, RawGrid) else None
            if isinstance(item, BadEntry):
                yield item
            notes, trailing = [], True
    if puzzle:
        puzzle.add_notes(notes)
        yield puzzle


def _begun(raw_grid: RawGrid, notes: list[Line], rules: WrittenRules) -> GatheredPuzzle:
    if not notes and not raw_grid.remark:
        return GatheredPuzzle(raw_grid, raw_grid.box, {}, rules)
    stated = [box for text in (*(note.text for note in notes), raw_grid.remark) if (box := box_in(text))]
    details, remark = details_in(notes), raw_grid.remark.strip()
    if label := RULES_LABEL.match(remark):
        rules = rules.plus(WrittenRules((remark[label.end() :],)))
    elif raw_grid.on_one_line and is_title(remark):
        details["title"] = remark
    return GatheredPuzzle(raw_grid, stated[-1] if stated else raw_grid.box, details, rules)
