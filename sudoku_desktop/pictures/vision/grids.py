"""Reads one grid, or one sheet of overlapping grids, whose mesh has been found."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision import cage_views
from sudoku_desktop.pictures.vision.cages import read_cages, weight_of_sums
from sudoku_desktop.pictures.vision.extras import find_extras, has_outside_clues
from sudoku_desktop.pictures.vision.finding import Ruling
from sudoku_desktop.pictures.vision.lines import Lines
from sudoku_desktop.pictures.vision.looks import looks_of, vividness_of_sums
from sudoku_desktop.pictures.vision.network import CELL, MARGIN, cut_cells, enlarged, ink_of, look_at
from sudoku_desktop.pictures.vision.overlaps import turned
from sudoku_desktop.pictures.vision.pixels import Array, corners_of, grey, straighten
from sudoku_desktop.pictures.vision.reading import SURE, USUAL_SIZE, Caging, CellReading, Character, GridReading, Notice
from sudoku_desktop.pictures.vision.regions import find_regions, repeats
from sudoku_desktop.pictures.vision.roles import entry_odds
from sudoku_desktop.pictures.vision.settling import settled
from sudoku_desktop.pictures.vision.text import text_in_cells, with_text
from sudoku_desktop.pictures.vision.values import read_values
from sudoku_desktop.puzzle.shape import Shape, box_shapes
from sudoku_desktop.runtime.budget import Budget

_CELLS_TO_TURN = 16
_SAMPLE = 6  # lines of a mesh
_CLEAR_TURN = 12.0  # log-odds
_UPRIGHT = 4.0  # the log-odds that a picture needs no turn


class Attempt(NamedTuple):
    grid: GridReading
    is_sudoku: bool

    @property
    def is_convincing(self) -> bool:
        return self.is_sudoku and Notice.UNCLEAR_BOXES not in self.grid.notices

    @property
    def is_sound_killer(self) -> bool:
        """Whether it has cages that add up, so that no other mesh of this grid need be sought."""
        size = self.grid.layout.size
        return self.is_convincing and _add_up(self.grid.cagings, size) and _count_sums(self.grid) >= size * size / 5

    @property
    def may_be_part_of_a_killer(self) -> bool:
        size = self.grid.layout.size
        return size < USUAL_SIZE and _count_sums(self.grid) >= size and not self.is_sound_killer

    @property
    def merit(self) -> int:
        """The sums and the signs that were read for certain, less the cells in doubt."""
        return _count_sums(self.grid) + sum(-1 if cell.doubtful else bool(cell.value) for cell in self.grid.cells)


def shows_sums(lines: Lines, mesh: Array, budget: Budget) -> bool:
    """A quick look, at any turn."""
    shades = straighten(lines.shrunk(1), mesh[:_SAMPLE, :_SAMPLE], cage_views.CELL, cage_views.MARGIN)
    return any(weight_of_sums(np.rot90(shades, turns), budget) > _CLEAR_TURN for turns in range(4))


def read_grid(pixels: Array, lines: Lines, ruling: Ruling, text: Sequence[Character], budget: Budget) -> Attempt:
    mesh, layout = settled(lines, ruling.mesh), ruling.layout
    shape = layout.shape if layout else Shape.square(len(mesh) - 1)
    straight = straighten(pixels, mesh, CELL, MARGIN)
    doubts = _doubts_about_turns(enlarged(ink_of(cut_cells(grey(straight))[list(shape.cells)])), budget)
    shades = straighten(lines.shrunk(1), mesh, cage_views.CELL, cage_views.MARGIN)
    if np.ptp(np.sort(doubts)[:2]) < _CLEAR_TURN:  # a killer may have no digits to go by
        doubts -= [weight_of_sums(np.rot90(shades, turns), budget) / 2 for turns in range(4)]
    turns = int(doubts.argmin())
    mesh, straight, shades = (np.rot90(each, turns) for each in (mesh, straight, shades))
    if layout:
        layout = turned(layout, turns)
        shape = layout.shape
    cells = list(shape.cells)  # the arrays below leave out the holes

    colours = cut_cells(straight)[cells]
    ink = ink_of(grey(colours))
    seen, looks = look_at(ink, budget), looks_of(colours, ink)
    if (larger := enlarged(ink)) is not ink:
        closer = look_at(larger, budget)
        seen = seen._replace(signs=closer.signs, handwritten=closer.handwritten)
    written = text_in_cells(text, pixels.shape, mesh)
    alphabet, odds, foreign = read_values(with_text(seen.signs, [written.signs[cell] for cell in cells]), shape.size)
    values = odds.argmax(axis=1)
    cagings, sum_vividness = read_cages(shades, straight, shape, written.sums, budget), None
    if cagings:
        firsts = np.searchsorted(cells, [cage.cells[0] for cage in cagings[0].cages])
        sum_vividness = vividness_of_sums(colours[firsts], ink[firsts], looks.paper[firsts])
    entries = entry_odds(values, seen.handwritten, looks, sum_vividness)
    clues = np.where(entries > 0, 0, values)
    layout, has_regions = (layout, True) if layout else find_regions(lines, mesh, looks.paper, clues)
    # Faint boxes are no guess if cages fit the grid, and its size allows only one shape of box.
    has_regions |= _add_up(cagings, shape.size) and len(box_shapes(shape.size)) == 1
    layout, notices = find_extras(layout, seen, ink, looks.paper, has_cages=bool(cagings))

    role_is_sure = (values == 0) | (np.abs(entries) > math.log(SURE / (1 - SURE)))
    doubtful = (odds.max(axis=1) < math.log(SURE)) | (foreign > 0.5) | ~role_is_sure
    readings = map(CellReading, map(tuple, odds.tolist()), entries.tolist(), doubtful.tolist())
    by_cell, hole = dict(zip(cells, readings, strict=True)), CellReading((0.0,), 0, doubtful=False)
    first, second, third, fourth = ((x, y) for x, y in (corners_of(mesh) / pixels.shape[1::-1]).tolist())
    grid = GridReading(
        layout,
        alphabet,
        tuple(by_cell.get(cell, hole) for cell in range(shape.cell_count)),
        notices + (() if has_regions else (Notice.UNCLEAR_BOXES,)),
        (first, second, third, fourth),
        mesh,
        tuple(cagings),
    )
    if _count_sums(grid) >= shape.size:
        return Attempt(grid, is_sudoku=has_regions or _add_up(cagings, shape.size))
    if clues.any():
        is_legible = bool(doubtful[clues > 0].mean() < 0.6)
    else:
        is_legible = bool(notices or cagings or not layout.box or has_outside_clues(lines, mesh))
    return Attempt(grid, is_legible and _is_sudoku(grid, int((foreign[entries < 0] > 0.5).sum()), has_regions))


def _add_up(cagings: Sequence[Caging], size: int) -> bool:
    return any(each.adds_up and each.cost < 2 * size and len(each.cages) >= size for each in cagings)


def _count_sums(grid: GridReading) -> int:
    return sum(cage.total is not None and cage.cost < 1 for caging in grid.cagings[:1] for cage in caging.cages)


def _doubts_about_turns(ink: Array, budget: Budget) -> Array:
    """For each number of quarter turns to the left, judged by the cells with the most ink in their middles."""
    middle = slice(MARGIN + CELL // 4, -MARGIN - CELL // 4)
    ink = ink[np.argsort(-ink[:, middle, middle].clip(0.3, 1).sum(axis=(1, 2)))[:_CELLS_TO_TURN]]
    views = [look_at(np.rot90(ink, turns, (1, 2)), budget) for turns in range(4)]
    filled = 1 - np.exp(np.min([view.signs[:, 0] for view in views], axis=0))
    doubts: Array = np.array([np.minimum(np.logaddexp(0, view.turned), 6) @ filled for view in views])
    doubts[0] -= _UPRIGHT
    return doubts


def _is_sudoku(grid: GridReading, foreign: int, has_regions: bool) -> bool:
    """A crossword, a table, a keypad or a part of a grid has the wrong signs, repeats them, or has no boxes."""
    shape, clues = grid.layout.shape, np.array(grid.clues)
    count = int(np.count_nonzero(clues))
    lines = np.divmod(np.arange(shape.size**2), shape.size)
    repeated = sum(repeats(line, clues[np.ravel(rows)]) for rows in shape.rows for line in lines)
    faults = foreign + repeated / 2
    return faults <= 0.2 * count if has_regions else count >= 2 * shape.size and faults <= 0.1 * count
