"""Ideas for arrows, region sum lines and little killers."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.rules.ideas.idea import Grade, Idea, Insight, Subject, View
from sudoku_desktop.rules.ideas.totals import Run, effort_of, equal_totals, result_sentences, run_of, within
from sudoku_desktop.rules.kinds.arrow import Arrow
from sudoku_desktop.rules.kinds.little_killer import LittleKiller
from sudoku_desktop.rules.kinds.region_sum import RegionSum
from sudoku_desktop.rules.kinds.zipper import Zipper
from sudoku_desktop.words import mark, paragraph, tr


def _arrow(view: View, subject: Subject) -> Iterator[Insight]:
    """A pill spells a number, and is left to the general techniques."""
    arrow = subject.rule
    assert isinstance(arrow, Arrow)
    if len(arrow.bulb) == 1:
        yield from equal_totals(view, [arrow.bulb, arrow.shaft], partial(_arrow_sentence, arrow.bulb[0]))


def _arrow_sentence(circle: int, names: Names) -> str:
    return tr("The arrow adds up to the circle in {cell}.", cell=names.cell(circle))


def _pieces(view: View, subject: Subject) -> Iterator[Insight]:
    line = subject.rule
    if isinstance(line, RegionSum):
        pieces, opening = [*map(tuple, line.pieces(view.layout))], mark("In each box, {rule} has the same sum.")
    else:
        assert isinstance(line, Zipper)
        pieces, opening = line.pieces(), mark("Every pair on {rule} has the same sum as its middle.")
    yield from equal_totals(view, pieces, lambda names: tr(opening, rule=names.rule(subject.rules[0])))


def _diagonal(view: View, subject: Subject) -> Iterator[Insight]:
    total, run = subject.rule.number, run_of(view, subject.rule.cells)
    if total is not None and run and (keep := within(view, run, total, total)):
        yield Insight(keep, partial(_diagonal_sentences, view, run, total), effort=effort_of(view, run.cells))


def _diagonal_sentences(view: View, run: Run, total: int, names: Names) -> str:
    fields = {"cell": names.cell(run.cells[0]), "total": total, "filled": run.filled}
    if run.filled and len(run.stretches) == 1:
        opening = tr("The diagonal from {cell} adds up to {total}, and has {filled} so far.", **fields)
    else:
        opening = tr("The diagonal from {cell} adds up to {total}.", **fields)
    return paragraph(opening, result_sentences(view, run, total, total, names, exact=True))


ARROW_SUM = Idea(
    "arrow-sum",
    mark("Sum of an arrow"),
    mark(
        "Add up the least that an arrow can hold: three cells that see each other make at least 1+2+3 = 6, so the"
        " circle is 6 or more. The circle is at most 9, which keeps the values on the arrow small."
    ),
    (Arrow,),
    _arrow,
    grade=Grade.EASY,
)
EQUAL_PIECES = Idea(
    "equal-pieces",
    mark("Pieces with one sum"),
    mark(
        "The pieces of a region sum line have one sum, as do the pairs of a zipper line. Compare the shortest piece"
        " with the longest. A single cell is at most 9, which caps every piece; three cells in a box make at least 6,"
        " which is a floor for every piece."
    ),
    (RegionSum, Zipper),
    _pieces,
)
DIAGONAL_SUM = Idea(
    "diagonal-sum",
    mark("Sum of a diagonal"),
    mark(
        "Cut a little killer’s diagonal at the box borders, since values can repeat only in different boxes. Add up the"
        " least that each piece can make, or the most. If that comes close to the clue, no cell can stray far."
    ),
    (LittleKiller,),
    _diagonal,
)
