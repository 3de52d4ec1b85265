"""Areas with sums, such as a killer's cages, over a full grid, drawn so that their sums allow no other."""

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import count, product
from random import Random

from sudoku_desktop.generator.digging.digger import differing_cells
from sudoku_desktop.generator.grids.patterns import near_grids
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.connectivity import connected_pieces, is_connected
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle, blank_grid
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.words import tr

_LARGEST = 6
_RIVALS = 8  # other solutions to rule out at a time, since loading new areas costs more than solving
_CONFLICTS = 3000
_GENTLE_ROUNDS = 8
_GROWING_TRIES = 20


class Tiling:
    """A division of the grid into connected areas, none of which repeats a value."""

    def __init__(self, kind: type[Rule], layout: Layout, solution: Grid, mean_size: float, rng: Random) -> None:
        """Joins the smallest areas first, so that single cells are the first to go."""
        self._kind, self._layout, self._solution, self._rng = kind, layout, solution, rng
        self._area_of: list[Cells] = [(cell,) for cell in range(layout.cell_count)]
        self._rivals: list[Grid] = []  # other grids that the areas must rule out; copies share the list
        self.proved = False
        cells = layout.shape.cells
        joins = len(cells) - round(len(cells) / mean_size)
        for size in range(1, _LARGEST):
            for cell in rng.sample(cells, len(cells)):
                area = self._area_of[cell]
                if len(area) == size and (joins > 0 or size == 1):
                    joins -= self._join(area, smallest=mean_size < 2.5)

    @property
    def layout(self) -> Layout:
        return self._layout.with_rules(
            self._kind(cells, sum(self._solution[cell] for cell in cells)) for cells in self._areas
        )

    def isolate(self, cells: Iterable[int]) -> None:
        """Give each cell a area of its own, which tells as much as a clue."""
        for cell in cells:
            self._set([(cell,), *connected_pieces(set(self._area_of[cell]) - {cell}, self._layout.shape.neighbours)])

    def settle(self, effort: int, budget: Budget) -> bool:
        """Redraw areas until the solution is proved unique. False if the proof is too long."""
        layout = self._layout
        near = near_grids(layout, self._solution)  # most rivals, at a fraction of the solver's price
        self._rivals += (grid for grid in near if not layout.shape.overlapping or solves(Puzzle.empty(layout), grid))
        known = 0
        for rounds in count():  # later rounds only cut areas, so it ends
            budget.report(rounds, None, tr("Drawing cages"))
            for rival in self._rivals[known:]:
                self._rule_out(rival, gently=rounds <= _GENTLE_ROUNDS)
            known = len(self._rivals)
            if self.prove(effort, budget) or len(self._rivals) == known:
                break
        return self.proved

    def prove(self, effort: int, budget: Budget) -> bool:
        """Whether the model shows that the areas alone leave one solution. Any others that it finds are noted."""
        blank = blank_grid(self._layout.cell_count)
        answer = Session(self.layout, budget).solve(blank, limit=_RIVALS, conflicts=effort * _CONFLICTS)
        budget.check()
        self._rivals += (grid for grid in answer.solutions if grid != self._solution)
        self.proved = answer.status is Status.UNIQUE
        return self.proved

    def grown(self) -> "Tiling":
        """A copy in which a area has joined a neighbour or handed it a cell: if it can, without letting a rival in."""
        for _ in range(_GROWING_TRIES):
            twin, cell = self._copy(), self._rng.choice(self._layout.shape.cells)
            if not twin._join(self._area_of[cell], smallest=True) and (moves := list(self._moves(cell))):
                twin._set(self._rng.choice(moves))
            areas = twin._areas
            if areas != self._areas and all(self._excludes(areas, rival) for rival in self._rivals):
                break
        return twin

    def cut(self) -> "Tiling":
        """A copy in which a area has become two: if it can, with no cell left alone."""
        twin, areas = self._copy(), self._areas
        for least, area in product((2, 1), self._rng.sample(areas, len(areas))):
            if cuts := [cut for cut in self._cuts(area) if _smallest(cut) >= least]:
                twin._set(self._rng.choice(cuts))
                break
        return twin

    @property
    def _areas(self) -> list[Cells]:
        return sorted({self._area_of[cell] for cell in self._layout.shape.cells})

    def _copy(self) -> "Tiling":
        twin = copy(self)
        twin._area_of, twin.proved = self._area_of.copy(), False
        return twin

    def _join(self, area: Cells, *, smallest: bool) -> bool:
        beside = sorted(
            {self._area_of[other] for cell in area for other in self._layout.shape.neighbours(cell)} - {area}
        )
        options = [joined for other in beside if self._is_area(joined := area + other)]
        if options:
            least = min(map(len, options))
            self._set([self._rng.choice([cells for cells in options if len(cells) <= least + (not smallest)])])
        return bool(options)

    def _rule_out(self, rival: Grid, *, gently: bool) -> None:
        """Make some sum wrong for the rival grid, with as few single-cell areas as can be."""
        cells = differing_cells(self._solution, rival)
        areas = sorted({self._area_of[cell] for cell in cells})
        if self._excludes(areas, rival):
            return
        changes = [cut for area in areas for cut in self._cuts(area)]
        if gently:
            changes += [move for cell in cells for move in self._moves(cell)]
        self._rng.shuffle(changes)
        if best := max((change for change in changes if self._excludes(change, rival)), key=_smallest, default=None):
            self._set(best)
        else:
            self.isolate(cells[:1])

    def _cuts(self, area: Cells) -> Iterator[list[Cells]]:
        """Every way to make two areas of one."""
        for chosen in range(1, 1 << len(area) - 1):
            parts = [tuple(cell for index, cell in enumerate(area) if chosen >> index & 1 == side) for side in (0, 1)]
            if all(map(self._is_area, parts)):
                yield parts

    def _moves(self, cell: int) -> Iterator[list[Cells]]:
        """Every way to hand a cell to the area next door."""
        rest = tuple(other for other in self._area_of[cell] if other != cell)
        for neighbour in self._layout.shape.neighbours(cell):
            grown = (*self._area_of[neighbour], cell)
            if rest and self._is_area(rest) and self._is_area(grown):
                yield [rest, grown]

    def _is_area(self, cells: Cells) -> bool:
        distinct = len({self._solution[cell] for cell in cells}) == len(cells)
        return (
            distinct
            and len(cells) <= min(_LARGEST, self._layout.size - 1)
            and is_connected(cells, self._layout.shape.neighbours)
        )

    def _excludes(self, areas: Iterable[Cells], rival: Grid) -> bool:
        return any(sum(rival[cell] - self._solution[cell] for cell in cells) for cells in areas)

    def _set(self, areas: Iterable[Cells]) -> None:
        for cells in areas:
            for cell in cells:
                self._area_of[cell] = tuple(sorted(cells))


def _smallest(areas: list[Cells]) -> int:
    return min(map(len, areas))
