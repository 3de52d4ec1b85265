"""Reading the box shape, or a jigsaw's regions, from the lines and spaces in a text grid."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise

from sudoku_desktop.formats.text.grid_fitting import Fit, Rows
from sudoku_desktop.formats.text.lines import HEAVY_BAR, Line, LineKind
from sudoku_desktop.formats.text.walls import walled_areas
from sudoku_desktop.puzzle.shape import Box

_BOX_EDGES = [re.compile(edge) for edge in (rf"{HEAVY_BAR}|\|\|", r"[|!]", r";", r"\t", r", ", r"\s{2,}", r"\s")]
_CELL = re.compile(rf"[^\s,;|!{HEAVY_BAR}]+")
_TIGHT_CELLS = re.compile(r"(\| +[^\s|]+)+\|")


def drawn_box(fit: Fit, grid: Rows) -> Box | None:
    size, rows = fit.size, [fit.lines[row] for row in grid]
    between = [fit.lines[above + 1 : below] for above, below in pairwise(grid)]
    width = next((width for width in _widths(rows, size) if width), None)
    height = next((height for height in _heights(between, size) if height), None)
    if width and height:
        return (width, height) if width * height == size else None
    if width:
        return width, size // width
    if height:
        return size // height, height
    return _one_cell_thick(fit, grid, between)


def _period(edges: list[int], size: int) -> int | None:
    """The distance between edges, if it is even and leaves boxes more than one cell across."""
    inner = sorted(set(edges) - {0, size})
    regular = inner and inner[0] > 1 and size % inner[0] == 0 and inner == list(range(inner[0], size, inner[0]))
    return inner[0] if regular else None


def _widths(rows: list[Line], size: int) -> Iterator[int | None]:
    for edge in _BOX_EDGES:
        first = _width(rows[0], edge, size)
        yield first if first and all(_width(row, edge, size) == first for row in rows) else None


def _width(row: Line, edge: re.Pattern[str], size: int) -> int | None:
    parts = [part for part in edge.split(row.text) if part.strip()]
    for counts in (
        [len(_CELL.findall(part)) for part in parts],
        [len("".join(_CELL.findall(part))) for part in parts],
        [part.strip("|").count("|") + 1 for part in parts],
    ):
        if sum(counts) == size:
            return _period(list(accumulate(counts)), size)
    return None


def _heights(between: list[list[Line]], size: int) -> Iterator[int | None]:
    """Where every row is ruled off, the boxes have the heavier rules."""
    for is_edge in (lambda line: "=" in line.text), (lambda line: line.kind is not LineKind.GAP), (lambda line: True):
        yield _period([count for count, lines in enumerate(between, 1) if any(map(is_edge, lines))], size)


def _one_cell_thick(fit: Fit, grid: Rows, between: list[list[Line]]) -> Box | None:
    """Only the frame that we and sudoku-mip-solver print says 1×n. Any other is just a table."""
    top = fit.lines[grid[0] - 1].text.strip() if grid[0] else ""
    if re.fullmatch(r"\+-+\+", top) and all(any(line.text.strip() == top for line in lines) for lines in between):
        return fit.size, 1
    tight = all(_TIGHT_CELLS.fullmatch(fit.lines[row].text.strip()) for row in grid)
    if tight and top.count("+") == fit.size + 1 and not any(between):
        return 1, fit.size
    return None


def drawn_regions(fit: Fit, grid: Rows) -> tuple[int, ...]:
    """A jigsaw's region for each cell, or nothing if the walls do not make regions of the right size."""
    walled = walled_areas([line.text for line in fit.lines[grid[0] - 1 : grid[-1] + 2]])
    if not walled or len(walled[0]) != fit.size**2 or set(Counter(walled[0]).values()) != {fit.size}:
        return ()
    return tuple(walled[0])
