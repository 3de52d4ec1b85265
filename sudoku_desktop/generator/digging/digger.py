"""Taking clues away while the solution stays the only one."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from random import Random

from sudoku_desktop.generator.digging.large_grids import SinglesDigger, dig_by_singles
from sudoku_desktop.generator.digging.packed import PackedGrid, can_pack
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.puzzle.houses import HouseKind
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle, with_values
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.puzzle.symmetry import orbits
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.words import tr

SOLVER_SIZE = 24  # beyond this, singles get as far as the solver, and much sooner
_SINGLES_WORK = 20_000_000
_CONFLICTS = 100
_SWAP_QUESTIONS = 1800


class Digger:
    """Digs one full grid. It removes clues in sets that keep the recipe's symmetry, in a random order."""

    def __init__(self, layout: Layout, solution: Grid, recipe: Recipe, rng: Random, budget: Budget) -> None:
        self.layout, self.solution = layout, solution
        groups = orbits(recipe.symmetry, layout.shape)
        self.order = rng.sample(groups, len(groups))
        self._recipe, self._rng, self._budget = recipe, rng, budget
        self.packed = PackedGrid(layout.plain, solution) if can_pack(layout.plain) else None
        self._questions = 0
        # For each cell, where other solutions have differed from ours when it was blank. Each such set needs a clue.
        self._unavoidable: dict[int, list[int]] = defaultdict(list)

    def at_random(self, target: int) -> Puzzle:
        """With no regard for uniqueness."""
        blanks: list[int] = []
        for cells in self.order:
            if len(self.layout.shape.cells) - len(blanks) > target:
                blanks += cells
        return Puzzle(self.layout, with_values(self.solution, ((cell, 0) for cell in blanks)))

    def by_singles(self, target: int, *, sums: bool = False) -> Puzzle:
        """With `sums`, the areas help."""
        if self.packed and not sums:
            return self._puzzle(mask_of(self.packed.dug(self.order, target)))
        areas = [rule.cells for rule in self.layout.rules] if sums else []
        pairs, totals = [cells for cells in areas if len(cells) == 2], [cells for cells in areas if len(cells) != 2]
        houses = range(len(self.layout.plain.houses))
        return self._dug(
            SinglesDigger(self.layout.plain, self.solution, houses=houses, naked=True, totals=totals, pairs=pairs),
            target,
        )

    def by_scanning(self, target: int) -> Puzzle:
        """By hidden singles in boxes, or where there are no boxes, by the last cells of houses."""
        houses = self.layout.plain.houses
        boxes = [index for index, house in enumerate(houses) if house.kind in (HouseKind.BOX, HouseKind.REGION)]
        totals = () if boxes else [house.cells for house in houses]
        return self._dug(
            SinglesDigger(self.layout.plain, self.solution, houses=boxes, naked=False, totals=totals), target
        )

    def by_solver(self, puzzle: Puzzle, target: int) -> Iterator[Puzzle]:
        """The puzzle after each removal."""
        clues, total = _clue_mask(puzzle), len(self.layout.shape.cells)
        for cells in self.order:
            if clues.bit_count() > target and (fewer := self._without(clues, cells)) != clues:
                clues = fewer
                self._budget.report(total - clues.bit_count(), total - target, tr("Removing clues"))
                yield self._puzzle(clues)

    def minimal(self, puzzle: Puzzle) -> Puzzle:
        """Where `by_solver` would end. It is quicker, because it learns nothing that `by_swaps` could use."""
        asked = [cells for cells in self.order if puzzle.givens[cells[0]]]
        for index, cells in enumerate(asked):
            self._budget.report(index, len(asked), tr("Removing clues"))
            if self.can_spare(cells, fewer := puzzle.edited((cell, 0) for cell in cells)):
                puzzle = fewer
        return puzzle

    def can_spare(self, cells: Cells, rest: Puzzle) -> bool:
        """Whether the solver soon finds these cells again from the rest of a unique puzzle's clues."""
        self._budget.check()
        conflicts = self._recipe.effort * _CONFLICTS
        return all(self._session.forces(rest.givens, (cell, self.solution[cell]), conflicts) for cell in cells)

    def by_swaps(self, puzzle: Puzzle, target: int) -> Iterator[Puzzle]:
        """From a puzzle with no clue to spare, put one back and dig again. Yields each new record."""
        clues = best = _clue_mask(puzzle)
        allowed = self._recipe.bound(_SWAP_QUESTIONS, power=4)
        self._questions = 0
        while best.bit_count() > target and self._questions < allowed:
            self._budget.report(self._questions, allowed, tr("Swapping clues"))
            self._questions += 1  # so that the search ends even when every answer is known
            self._rng.shuffle(self.order)
            added = next((cells for cells in self.order if not clues >> cells[0] & 1), ())
            trial = clues | mask_of(added)
            for cells in self.order:
                if cells != added and trial.bit_count() > target:
                    trial = self._without(trial, cells)
            if trial.bit_count() <= clues.bit_count():
                clues = trial
            if clues.bit_count() < best.bit_count():
                best = clues
                yield self._puzzle(best)

    def _dug(self, digger: SinglesDigger, target: int) -> Puzzle:
        return Puzzle(
            self.layout, dig_by_singles(digger, self.order, target, self._recipe.effort * _SINGLES_WORK, self._budget)
        )

    @cached_property
    def _session(self) -> Session:
        return Session(self.layout, self._budget)

    def _without(self, clues: int, cells: Cells) -> int:
        """The clues less these cells, if no second solution comes of it. When in doubt, they stay."""
        self._budget.check()
        if not clues >> cells[0] & 1:
            return clues
        fewer = clues & ~mask_of(cells)
        if not all(fewer & needed for cell in cells for needed in reversed(self._unavoidable[cell])):
            return clues
        givens = self._givens(fewer)
        for cell in cells:  # any other solution must differ in a cell that was just removed
            self._questions += 1
            answer = self._session.solve(
                givens, without=[(cell, self.solution[cell])], limit=1, conflicts=self._recipe.effort * _CONFLICTS
            )
            for other in answer.solutions:
                self._unavoidable[cell].append(mask_of(differing_cells(self.solution, other)))
            if answer.status is not Status.NONE:
                return clues
        return fewer

    def _givens(self, clues: int) -> Grid:
        return tuple(value if clues >> cell & 1 else 0 for cell, value in enumerate(self.solution))

    def _puzzle(self, clues: int) -> Puzzle:
        return Puzzle(self.layout, self._givens(clues))


def differing_cells(one: Grid, other: Grid) -> list[int]:
    return [cell for cell, value in enumerate(one) if value != other[cell]]


def _clue_mask(puzzle: Puzzle) -> int:
    return mask_of(cell for cell, _ in puzzle.clues)
