"""Recognising the rules that are drawn over several cells: cages, shaded areas and diagonals."""

import math

from sudoku_desktop.puzzle.connectivity import connected_pieces
from sudoku_desktop.puzzle.figures import Form
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.recognition.evidence import Evidence, Reading, in_setters_colour
from sudoku_desktop.recognition.marks import Mark
from sudoku_desktop.recognition.meanings import COLUMNS_159, DIAGONALS, EXTRA_HOUSES
from sudoku_desktop.recognition.prose import merged
from sudoku_desktop.recognition.spots import chevron_of
from sudoku_desktop.rules.catalogue import all_kinds
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.rules.kinds.clone import Clone
from sudoku_desktop.rules.kinds.column_indexer import ColumnIndexer


def cages(evidence: Evidence) -> None:
    """One whose corner holds anything but a sum that it can have stays a drawing."""
    outlines = [mark for mark in evidence.of_form(Form.OUTLINE) if len(mark.cells) == len(mark.figure.points)]
    marks = [mark for mark in outlines if not mark.text or _has_possible_sum(mark, evidence)]
    for mention, group in evidence.named(marks, merged(evidence.meant(Cage.kind))):
        colour = group[0].colour if group[0].colour.startswith("#") else ""
        rules = [Cage(mark.cells, mark.number, colour=colour if mention.colours else "") for mark in group]
        if all(len(mark.cells) <= evidence.shape.size for mark in group):
            evidence.accept(mention, group, rules)


def _has_possible_sum(mark: Mark, evidence: Evidence) -> bool:
    return mark.number is not None and not Cage(mark.cells, mark.number).impossible(evidence.layout)


def diagonals(evidence: Evidence) -> None:
    shape = evidence.shape
    every = [cells for grid in shape.grids for cells in shape.diagonals(grid)]
    drawn = {mark: cells for mark in evidence.of_form(Form.LINE) for cells in every if _runs_along(mark, cells)}
    stated, houses = evidence.prose.about(DIAGONALS), list(dict.fromkeys(drawn.values()))
    if drawn:
        evidence.accept(evidence.meant(DIAGONALS)[0], drawn, houses)
    elif stated and set(every).isdisjoint(evidence.layout.extra_houses):
        shades = evidence.of_form(Form.SHADE)
        shaded = {cell for mark in shades for cell in mark.cells}
        houses = [cells for cells in every if shaded.issuperset(cells)]
        if houses and shaded == {cell for cells in houses for cell in cells}:
            evidence.accept(stated[0], shades, houses)
        elif not evidence.marks and "diagonals" in stated[0].sentence.lower():
            evidence.accept(stated[0], [], every)


def _runs_along(mark: Mark, cells: Cells) -> bool:
    """From corner to corner. A line that stops in the middle of the corner cells is some other rule."""
    points, shape = mark.figure.points, mark.shape
    length = math.dist(shape.centre(cells[0]), shape.centre(cells[-1]))
    return mark.path in (cells, cells[::-1]) and math.dist(points[0], points[-1]) > length + 0.5


def shaded_areas(evidence: Evidence) -> None:
    for subject, read in _SHADED.items():
        if any(rule.kind == subject for rule in evidence.layout.rules):  # the file has stated them itself
            continue
        forms = (Form.SHADE, Form.OUTLINE) if subject == EXTRA_HOUSES else (Form.SHADE,)
        marks = [mark for mark in evidence.of_form(*forms) if not mark.text]
        for mention, group in evidence.named(marks, merged(evidence.prose.about(subject))):
            shapes = [part for mark in group for part in connected_pieces(mark.cells, evidence.shape.neighbours)]
            reading = read(subject, shapes, evidence)
            if subject in _EXTREMES:
                reading = [each if isinstance(each, tuple) else in_setters_colour(each, mention) for each in reading]
            cells = {cell for part in shapes for cell in part}
            chevrons = [mark for mark in evidence.marks if chevron_of(mark) and set(mark.cells) <= cells]
            evidence.accept(mention, group + chevrons * (subject in _EXTREMES), reading)
    _windows(evidence)
    _columns_159(evidence)


def _houses(_: str, pieces: list[Cells], evidence: Evidence) -> Reading:
    """Each piece is a house, or all of them together are one."""
    size, together = evidence.shape.size, tuple(sorted(cell for piece in pieces for cell in piece))
    return pieces if all(len(piece) == size for piece in pieces) else [together] * (len(together) == size)


def _clones(_: str, pieces: list[Cells], evidence: Evidence) -> Reading:
    def form(piece: Cells) -> list[tuple[int, int]]:
        top, left = evidence.shape.place(piece[0])
        return [(row - top, column - left) for row, column in map(evidence.shape.place, piece)]

    first, *others = pieces or [()]
    return [Clone(first + piece) for piece in others] if all(form(piece) == form(first) for piece in others) else []


def _each_cell(subject: str, pieces: list[Cells], evidence: Evidence) -> Reading:
    """Cells that are shaded alike cannot be told apart, so a text that has both extremes leaves them drawings."""
    both = subject in _EXTREMES and all(map(evidence.prose.about, _EXTREMES))
    return [] if both else [all_kinds()[subject]((cell,)) for piece in pieces for cell in piece]


_EXTREMES = "maximum", "minimum"
_SHADED = {
    EXTRA_HOUSES: _houses,
    Clone.kind: _clones,
    ColumnIndexer.kind: _each_cell,
    **dict.fromkeys(_EXTREMES, _each_cell),
}


def _windows(evidence: Evidence) -> None:
    """Windoku is known by its pattern alone, or by its name alone."""
    windows = evidence.shape.windows(0, evidence.layout.box) if evidence.layout.box else ()
    for mark in evidence.of_form(Form.SHADE):
        if len(windows) > 1 and set(mark.cells) == {cell for window in windows for cell in window}:
            evidence.accept(evidence.guess(EXTRA_HOUSES), [mark], windows)
    if len(windows) > 1 and not evidence.marks and not evidence.recognised[EXTRA_HOUSES]:
        for mention in evidence.prose.about(EXTRA_HOUSES):
            if "WINDOKU" in mention.terms:
                evidence.accept(mention, [], windows)


def _columns_159(evidence: Evidence) -> None:
    shape, stated = evidence.shape, evidence.prose.about(COLUMNS_159)
    drawn = any(isinstance(rule, ColumnIndexer) for rule in evidence.layout.rules)
    if stated and shape.width == 9 and not drawn and not stated[0].colours and not evidence.of_form(Form.SHADE):
        rules = [ColumnIndexer((cell,)) for column in (0, 4, 8) for cell in shape.columns[0][column]]
        evidence.accept(stated[0], [], rules)
