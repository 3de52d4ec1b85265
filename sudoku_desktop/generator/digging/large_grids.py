"""Digging by singles, for grids too large to pack. It needs no solver, so it is the one method that reaches 100×100.

The solution is known, so singles reduce to counting. A *single* is a way to find one cell's value: as the cell's last
candidate, or as the last place for that value in one of its houses. Each false candidate stands in the way of a few
singles, and it goes as soon as the cell of any of those singles is filled. A single with nothing in its way fills
its cell. The counts for the present clues are kept, so testing a removal costs only what follows from it.
"""

from collections.abc import Iterable, Sequence

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import full_mask, values_in
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_Obstacle = tuple[Sequence[int], Sequence[int]]  # the singles that it blocks, and the cells that clear it


class SinglesDigger:
    """Starts from the full grid, and only ever holds clues that singles can finish.

    It looks for hidden singles in the `houses` with these indexes, and for the last blank cell of each of the `totals`.
    The two cells of each of the `pairs` have a known sum, so their candidates stand or fall together.
    """

    def __init__(
        self,
        layout: Layout,
        solution: Grid,
        *,
        houses: Iterable[int],
        naked: bool,
        totals: Sequence[Cells] = (),
        pairs: Sequence[Cells] = (),
    ) -> None:
        self.givens = list(solution)
        self.work = 0  # obstacles visited: a clock that runs the same on every machine
        self._layout, self._solution = layout, solution
        self._partner = {cell: other for pair in pairs for cell, other in (pair, pair[::-1])}
        searched = frozenset(houses)
        self._used = [full_mask(layout.size)] * len(layout.houses)  # the values that each house's clues hold

        # Single number `cell` is that cell's naked single. The hidden singles follow, then the totals' last cells.
        self._cell_of = list(range(layout.cell_count))
        self._hidden: list[list[int]] = []  # by house, then value
        for house in layout.houses:
            first = len(self._cell_of)
            self._hidden.append(list(range(first - 1, first + layout.size)))
            self._cell_of += sorted(house.cells, key=solution.__getitem__)
        self._singles_of = [
            [cell] * naked + [self._hidden[house][value] for house in houses_of if house in searched]
            for cell, (value, houses_of) in enumerate(zip(solution, layout.houses_of, strict=True))
        ]
        self._waiting_for: list[list[int]] = [[] for _ in solution]  # the totals' singles that need this cell
        for cells in totals:
            singles = range(len(self._cell_of), len(self._cell_of) + len(cells))
            self._cell_of += cells
            for cell, own in zip(cells, singles, strict=True):
                self._singles_of[cell].append(own)
                self._waiting_for[cell] += [single for single in singles if single != own]

        self._in_the_way = [0] * len(self._cell_of)
        self._obstacles: list[_Obstacle] = []
        self._cleared_by: list[list[int]] = [[] for _ in solution]
        self._open: set[int] = set()  # the singles of blank cells that have nothing in their way

    def remove(self, cells: Cells, *, deep: bool) -> bool:
        """Blank the cells if singles find them again: straight from the other clues, or if `deep`, by any route."""
        kept = len(self._obstacles)
        for cell in cells:
            self._blank(cell)
        direct = all(not self._open.isdisjoint(self._singles_of[cell]) for cell in cells)
        if direct or (deep and self._finds(cells)):
            return True
        self._restore(cells, kept)
        return False

    def _blank(self, cell: int) -> None:
        layout, givens, used = self._layout, self.givens, self._used
        houses_of, value = layout.houses_of, givens[cell]
        givens[cell] = 0
        seen = 1 << value
        for house in houses_of[cell]:
            used[house] ^= 1 << value
            seen |= used[house]
        self._open.update(single for single in self._singles_of[cell] if not self._in_the_way[single])
        for other in values_in(full_mask(layout.size) & ~seen):
            self._add_candidate(cell, other)
        peers = {peer for house in houses_of[cell] for peer in layout.houses[house].cells if not givens[peer]}
        peers.remove(cell)
        holding = {house for house, values in enumerate(used) if values >> value & 1}
        for peer in peers:
            if holding.isdisjoint(houses_of[peer]):
                self._add_candidate(peer, value)
        if self._waiting_for[cell]:
            self._add((self._waiting_for[cell], (cell,)))

    def _add_candidate(self, cell: int, value: int) -> None:
        singles = self._blocked_by(cell, value)
        if (partner := self._partner.get(cell)) is not None:
            rest = self._solution[cell] + self._solution[partner] - value
            if rest == value or not self._is_candidate(partner, rest):
                return
            singles += self._blocked_by(partner, rest)
        cells = [self._cell_of[single] for single in singles]
        tried = [single for single, its in zip(singles, cells, strict=True) if single in self._singles_of[its]]
        self._add((tried, cells))

    def _blocked_by(self, cell: int, value: int) -> list[int]:
        return [cell, *(self._hidden[house][value] for house in self._layout.houses_of[cell])]

    def _is_candidate(self, cell: int, value: int) -> bool:
        if self.givens[cell] or value not in self._layout.values:
            return False
        return not any(self._used[house] >> value & 1 for house in self._layout.houses_of[cell])

    def _add(self, obstacle: _Obstacle) -> None:
        singles, cells = obstacle
        self._open.difference_update(singles)
        for single in singles:
            self._in_the_way[single] += 1
        for cell in cells:
            self._cleared_by[cell].append(len(self._obstacles))
        self._obstacles.append(obstacle)

    def _restore(self, blanked: Cells, kept: int) -> None:
        for cell in blanked:
            self.givens[cell] = self._solution[cell]
            self._open.difference_update(self._singles_of[cell])
            for house in self._layout.houses_of[cell]:
                self._used[house] |= 1 << self._solution[cell]
        while len(self._obstacles) > kept:
            singles, cells = self._obstacles.pop()
            for cell in cells:
                self._cleared_by[cell].pop()
            for single in singles:
                self._in_the_way[single] -= 1
                if not self._in_the_way[single] and not self.givens[self._cell_of[single]]:
                    self._open.add(single)

    def _finds(self, cells: Cells) -> bool:
        """Whether singles reach these cells. From there on, the puzzle is the one already known to be solvable."""
        cell_of, obstacles, cleared_by = self._cell_of, self._obstacles, self._cleared_by
        in_the_way, gone = self._in_the_way.copy(), bytearray(len(obstacles))
        found = {cell_of[single] for single in self._open}
        queue, wanted = sorted(found), set(cells) - found
        for cell in queue:
            self.work += len(cleared_by[cell])
            for obstacle in cleared_by[cell]:
                if not gone[obstacle]:
                    gone[obstacle] = 1
                    for single in obstacles[obstacle][0]:
                        in_the_way[single] -= 1
                        if not in_the_way[single] and (filled := cell_of[single]) not in found:
                            found.add(filled)
                            queue.append(filled)
                            wanted.discard(filled)
            if not wanted:
                return True
        return False


def dig_by_singles(digger: SinglesDigger, order: Sequence[Cells], target: int, work: int, budget: Budget) -> Grid:
    """Down to `target` clues, or as far as singles, `work` and the budget allow."""
    cell_count = clue_count = sum(map(len, order))
    note = tr("Removing clues")
    for deep in False, True:  # the cheap test first, so that a big grid spends its work where it is needed
        for cells in order:
            if clue_count <= target or digger.work > work or budget.stopped:
                break
            if digger.givens[cells[0]] and digger.remove(cells, deep=deep):
                clue_count -= len(cells)
                budget.report(cell_count - clue_count, cell_count - target, note)
    return tuple(digger.givens)
