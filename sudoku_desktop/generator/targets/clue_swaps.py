"""Reaching a level on a small grid by moving clues. Few puzzles need more than singles, but those lie together."""

from collections.abc import Iterator
from random import Random

from sudoku_desktop.generator.digging.packed import PackedGrid
from sudoku_desktop.generator.drafts import Draft, fresh_grids
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.puzzle.symmetry import orbits
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status

_GRIDS = 150
_MOVES = 40  # on one grid; some grids have no hard puzzle at all
_PUT_BACK = 2

Clues = frozenset[int]


def by_moving_clues(recipe: Recipe, level: Level, rng: Random, budget: Budget) -> Iterator[Draft]:
    grids = min(_GRIDS, recipe.size**3 // 2 + 1)  # on a tiny grid, a long search only repeats itself
    for layout, solution, share in fresh_grids(recipe, recipe.effort * grids, rng, budget):
        yield from _Walk(layout, solution, list(orbits(recipe.symmetry, layout.shape)), rng, share).towards(level)


class _Walk:
    """From one puzzle with no clue to spare to the next, on one full grid."""

    def __init__(self, layout: Layout, solution: Grid, groups: list[Cells], rng: Random, budget: Budget) -> None:
        self._layout, self._solution, self._groups, self._rng, self._budget = layout, solution, groups, rng, budget
        self._packed = PackedGrid(layout, solution)
        self._seen: set[Clues] = set()

    def towards(self, level: Level) -> Iterator[Draft]:
        clues = self._moved(frozenset(self._layout.shape.cells))
        best = self._rated(clues)
        yield best
        reached = min(best.level or Level.EASY, level)
        for _ in range(_MOVES):
            self._budget.check()
            trial = self._moved(clues)
            if self._packed.yields_to_singles(trial):
                if reached <= Level.EASY:
                    clues = trial
            elif trial not in self._seen:
                draft = self._rated(trial, level)
                yield draft
                if draft.level is None:
                    yield from self._eased(trial, level)
                if (draft.level or level) >= reached:
                    clues, reached = trial, draft.level or level

    def _moved(self, clues: Clues) -> Clues:
        """Put a few clues back, and take away all that can then go. The new ones are the last to be tried."""
        self._rng.shuffle(self._groups)
        added = [cells for cells in self._groups if cells[0] not in clues][:_PUT_BACK]
        kept = [cells for cells in self._groups if cells[0] in clues]
        clues = clues.union(*added)
        for cells in kept + added:
            if self._packed.verdict(cells, fewer := clues.difference(cells)) is Status.UNIQUE:
                clues = fewer
        return clues

    def _eased(self, clues: Clues, level: Level) -> Iterator[Draft]:
        """A puzzle that is too hard is often one clue away from the level."""
        for cells in self._groups:
            if not self._packed.singles_find(cells, clues):
                more = clues.union(cells)
                if more not in self._seen and not self._packed.yields_to_singles(more):
                    yield self._rated(more, level)

    def _rated(self, clues: Clues, ceiling: Level = Level.EXTREME) -> Draft:
        self._seen.add(clues)
        puzzle = Puzzle(self._layout, tuple(value * (cell in clues) for cell, value in enumerate(self._solution)))
        return Draft(puzzle, self._solution, level_of(puzzle, self._solution, self._budget, ceiling))
