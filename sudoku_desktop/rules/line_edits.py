"""Extending, shortening or branching a line by a drag that begins on it."""

from dataclasses import replace

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.kinds.arrow import Arrow
from sudoku_desktop.rules.kinds.between import Between
from sudoku_desktop.rules.kinds.double_arrow import DoubleArrow
from sudoku_desktop.rules.kinds.lockout import Lockout
from sudoku_desktop.rules.kinds.nabner import Nabner
from sudoku_desktop.rules.kinds.renban import Renban
from sudoku_desktop.rules.kinds.slow_thermometer import SlowThermometer
from sudoku_desktop.rules.kinds.thermometer import Thermometer
from sudoku_desktop.rules.lines import LineRule, ThreeClassLine

_FROM_A_BULB = Thermometer, SlowThermometer, Arrow
_BETWEEN_CIRCLES = Between, DoubleArrow, Lockout  # they have no tip, and lines often share a circle
_ONE_SET = Renban, Nabner  # their order means nothing, so a branch is a detour of the same line
_SHARING_A_STEM = *_FROM_A_BULB, *_BETWEEN_CIRCLES, ThreeClassLine


def dragged_line(layout: Layout, kind: type[Rule], trail: Cells) -> tuple[Rule | None, Rule | None]:
    """The line that goes, and the one that comes.

    From a tip the drag extends the line, or shortens it if it runs back along it. From the middle it makes a branch.
    """
    lines = [rule for rule in reversed(layout.rules) if type(rule) is kind and trail[0] in rule.cells]
    for line in lines:
        if isinstance(line, LineRule) and trail[0] in _tips(line) and not _is_passed_through(trail[0], lines):
            return line, _extended(line, trail)
    return _branched(lines[0], trail) if lines else (None, kind(trail))


def _tips(line: LineRule) -> Cells:
    if line.is_loop or isinstance(line, _BETWEEN_CIRCLES):
        return ()
    return line.cells[-1:] if isinstance(line, _FROM_A_BULB) else (line.cells[0], line.cells[-1])


def _is_passed_through(cell: int, lines: list[Rule]) -> bool:
    """Where a branch joins a line, it has an end but no tip."""
    return any(cell in line.cells[1:-1] for line in lines)


def _extended(line: LineRule, trail: Cells) -> Rule | None:
    direction = 1 if line.cells[-1] == trail[0] else -1
    cells = line.cells[::direction]
    for cell in trail[1:]:
        cells = cells[:-1] if cells[-2:-1] == (cell,) else (*cells, cell)
    return replace(line, cells=cells[::direction]) if len(cells) > 1 else None


def _branched(line: Rule, trail: Cells) -> tuple[Rule | None, Rule]:
    fork = line.cells.index(trail[0])
    if isinstance(line, _ONE_SET):
        return line, replace(line, cells=(*line.cells[:fork], *trail, *trail[-2::-1], *line.cells[fork + 1 :]))
    if isinstance(line, Arrow) and trail[0] in line.bulb:
        return None, replace(line, cells=(*line.bulb, *(cell for cell in trail if cell not in line.bulb)))
    is_from_a_circle = isinstance(line, _BETWEEN_CIRCLES) and trail[0] == line.cells[-1]
    has_stem = isinstance(line, _SHARING_A_STEM) and not is_from_a_circle
    if has_stem and trail[1] in line.cells[:fork][-1:]:  # it sets out backwards, so the fork is further down
        return _branched(line, trail[1:]) if len(trail) > 2 else (None, line)
    return None, replace(line, cells=line.cells[: fork if has_stem else 0] + trail)
