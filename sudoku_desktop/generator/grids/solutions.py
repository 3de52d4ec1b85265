"""A random full grid for a layout."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from sudoku_desktop.generator.grids.patterns import box_pattern, relabelled, scrambled, stepped_patterns
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.shape import Box, Cells
from sudoku_desktop.puzzle.variants import Variant, variants_of
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import SMALL_SIZE, Answer, Status
from sudoku_desktop.solver.engines.session import Session

_CONFLICTS = 3000
_BOUND_CONFLICTS = 15_000
_SEARCHED_SIZE = 20
_CELLS_FOR_EACH_SEED = 12  # one cell in so many gets a random value before the solver fills in the rest
_PATTERN_TRIES = 50


def boxed_grid(layout: Layout, box: Box, rng: Random, budget: Budget) -> Grid | None:
    if layout.rules or layout.shape.overlapping:
        return _bound_grid(layout, box, rng, budget)
    if layout.size <= SMALL_SIZE and (layout.extra_houses or 1 in box):  # such rules leave few cycles to swap
        answer = searched(layout, random_cells(layout, rng), _CONFLICTS, rng, budget)
        if answer.solutions or answer.status is Status.NONE:
            return next(iter(answer.solutions), None)
    extra = layout.shape.windows(0, box) if Variant.WINDOKU in variants_of(layout) else ()
    for _ in range(_PATTERN_TRIES):
        if grid := scrambled(layout, box_pattern(box, extra, rng), rng, budget):
            return grid
    return None


def _bound_grid(layout: Layout, box: Box, rng: Random, budget: Budget) -> Grid | None:
    """Under rules or across grids most swaps break something, so a pattern is the last resort."""
    if layout.size <= _SEARCHED_SIZE:
        cells = rng.sample(layout.shape.cells, len(layout.shape.cells) // _CELLS_FOR_EACH_SEED)
        answer = searched(layout, [(cell,) for cell in cells], _BOUND_CONFLICTS, rng, budget)
        if answer.solutions or answer.status is Status.NONE:
            return next(iter(answer.solutions), None)
    start = next((grid for grid in stepped_patterns(layout, box, rng) if solves(Puzzle.empty(layout), grid)), None)
    return start and scrambled(layout, start, rng, budget)


def random_cells(layout: Layout, rng: Random) -> list[Cells]:
    """Few enough that random values in them seldom clash."""
    return [(cell,) for cell in rng.sample(layout.shape.cells, layout.size // 2)]


def searched(layout: Layout, groups: Sequence[Cells], conflicts: int, rng: Random, budget: Budget) -> Answer:
    """The solver always takes the same path, so each group is given a random value: fewer, each time that fails."""
    session = Session(layout, budget)
    while True:
        answer = session.solve(_sprinkled(layout, groups, rng), limit=1, conflicts=conflicts)
        budget.check()
        if answer.solutions or not groups:
            return replace(answer, solutions=tuple(relabelled(grid, layout, rng) for grid in answer.solutions))
        groups = groups[: len(groups) // 2]


def _sprinkled(layout: Layout, groups: Sequence[Cells], rng: Random) -> Grid:
    givens = [0] * layout.cell_count
    for cells in groups:
        taken = {givens[peer] for cell in cells for peer in layout.peers_of(cell)}
        value = rng.choice([value for value in layout.values if value not in taken] or [0])
        for cell in cells:
            givens[cell] = value
    return tuple(givens)
