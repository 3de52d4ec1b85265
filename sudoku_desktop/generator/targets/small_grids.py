"""Reaching a level, or few clues, on a grid that is small enough to pack. No engine has a say in these searches."""

from collections.abc import Callable, Collection, Iterator
from random import Random

from sudoku_desktop.generator.digging.order import evenly_ordered, usual_clue_count
from sudoku_desktop.generator.digging.packed import PackedGrid
from sudoku_desktop.generator.drafts import Draft, fresh_grids
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.puzzle.symmetry import Symmetry, orbits
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_GRIDS = 150
_MOVES = 40  # on one grid; some grids have no hard puzzle at all
_THINNING_MOVES = 150
_PUT_BACK = 2
_EASINGS = 3
_ROOMY_SIZE = 9  # in a smaller grid, few easy puzzles have room for spare clues

Clues = frozenset[int]


def small_to_level(recipe: Recipe, level: Level, rng: Random, budget: Budget) -> Iterator[Draft]:
    grids = min(_GRIDS, recipe.size**3 // 2 + 1)  # on a tiny grid, a long search only repeats itself
    for layout, solution, share in fresh_grids(recipe, recipe.effort * grids, rng, budget):
        search = ClueSearch(layout, solution, recipe.symmetry, rng, share)
        target = usual_clue_count(level, layout, rng)
        if level > Level.EASY:
            yield from search.towards(level, target)
        else:
            yield search.easy(target) if level is Level.EASY else search.beginners(target)


class ClueSearch:
    """Tries sets of clues from one full grid."""

    def __init__(self, layout: Layout, solution: Grid, symmetry: Symmetry, rng: Random, budget: Budget) -> None:
        self._layout, self._solution, self._rng, self._budget = layout, solution, rng, budget
        self._groups = list(orbits(symmetry, layout.shape))
        self._packed = PackedGrid(layout, solution)
        self._seen: set[Clues] = set()

    def beginners(self, target: int) -> Draft:
        order = list(evenly_ordered(self._groups, self._layout, self._solution, self._rng))
        return self._rated(frozenset(self._packed.dug(order, target, scanning=True)))

    def easy(self, target: int) -> Draft:
        """With this many clues, nearly any puzzle is a beginner's. So it is dug bare, and then given more with care."""
        self._rng.shuffle(self._groups)
        clues = frozenset(self._packed.dug(self._groups, 0))
        if self._packed.yields_to_scanning(clues):
            return Draft(self._puzzle(clues), self._solution, Level.BEGINNER)
        clues = self._padded(clues, target, lambda more: not self._packed.yields_to_scanning(more))
        sparse = len(clues) < target or any(clues.isdisjoint(house.cells) for house in self._layout.houses)
        passed_over = sparse and self._layout.size >= _ROOMY_SIZE
        return Draft(self._puzzle(clues), self._solution, None if passed_over else Level.EASY)

    def towards(self, level: Level, target: int) -> Iterator[Draft]:
        """Moves clues, but never back to an easier puzzle. Hard puzzles are few, but they lie close together."""
        self._rng.shuffle(self._groups)
        clues = trial = self._packed.minimal(self._groups)
        yield Draft(self._puzzle(clues), self._solution)
        reached = Level.EASY
        for _ in range(_MOVES):
            self._budget.check()
            if self._packed.yields_to_singles(trial):
                clues = trial if reached is Level.EASY else clues
            elif trial not in self._seen:
                draft = self._rated(trial, level, target)
                yield draft
                if draft.level is None:
                    yield from self._eased(trial, level, target)
                if (draft.level or level) >= reached:
                    clues, reached = trial, draft.level or level
            trial = self._moved(clues)
        yield self._rated(clues)

    def thinned(self, target: int, effort: int) -> Iterator[Puzzle]:
        """Each has fewer clues than the one before, down to the target."""
        self._rng.shuffle(self._groups)
        clues = self._packed.minimal(self._groups_in(self._packed.dug(self._groups, target)), target)
        yield self._puzzle(clues)
        moves = effort * _THINNING_MOVES
        for move in range(moves):
            if len(clues) <= target:
                break
            self._budget.check()
            self._budget.report(move, moves, tr("Swapping clues"))
            if len(trial := self._moved(clues, target)) < len(clues):
                yield self._puzzle(trial)
            clues = min(trial, clues, key=len)

    def _moved(self, clues: Clues, target: int = 0) -> Clues:
        """Put a few clues back, and take away all that can then go. The new ones are the last to be tried."""
        self._rng.shuffle(self._groups)
        added = [cells for cells in self._groups if cells[0] not in clues][:_PUT_BACK]
        return self._packed.minimal([*self._groups_in(clues), *added], target)

    def _groups_in(self, clues: Collection[int]) -> list[Cells]:
        return [cells for cells in self._groups if cells[0] in clues]

    def _eased(self, clues: Clues, level: Level, target: int) -> Iterator[Draft]:
        """A puzzle that is too hard is often one clue away from the level."""
        known, tries = self._packed.after_singles(clues), 0
        for cells in self._groups:
            more = clues.union(cells)
            if tries < _EASINGS and not known.issuperset(cells) and not self._packed.yields_to_singles(more):
                tries += 1
                yield self._rated(more, level, target)

    def _rated(self, clues: Clues, ceiling: Level = Level.EXTREME, target: int = 0) -> Draft:
        self._seen.add(clues)
        if not target:
            puzzle = self._puzzle(clues)
            return Draft(puzzle, self._solution, level_of(puzzle, self._solution, self._budget, ceiling))
        # Values that singles find make no difference to a level above theirs, so they are free to give.
        known = self._packed.after_singles(clues)
        level = level_of(self._puzzle(known), self._solution, self._budget, ceiling)
        shown = self._padded(clues, target, known.issuperset) if level is ceiling else clues
        return Draft(self._puzzle(shown), self._solution, level)

    def _padded(self, clues: Clues, target: int, keeps_level: Callable[[Clues], bool]) -> Clues:
        """With more clues where they are sparsest."""
        blanks = [cells for cells in self._groups if cells[0] not in clues]
        for cells in evenly_ordered(blanks, self._layout, self._solution, self._rng, clues):
            if len(clues) >= target:
                break
            if len(more := clues.union(cells)) <= target + 1 and keeps_level(more):
                clues = more
        return clues

    def _puzzle(self, clues: Clues) -> Puzzle:
        return Puzzle(self._layout, tuple([value * (cell in clues) for cell, value in enumerate(self._solution)]))
