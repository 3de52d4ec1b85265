"""A board's candidates, numbered, and which of them cannot be true together. A *node* is a mask of candidates."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.constraints import Constraint, partners_of
from sudoku_desktop.logic.step import Candidates
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.puzzle import Candidate

MOST_CANDIDATES = 20_000  # the searches need memory in proportion to the square of their number


def web_of(board: Board) -> "Web | None":
    return board.remembered(_web)


def _web(board: Board) -> "Web | None":
    return Web(board) if sum(map(int.bit_count, board.candidates)) <= MOST_CANDIDATES else None


class Web:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.candidates = board.candidates_in(values_in(board.blanks))
        groups_of, stride = board.layout.groups_of, board.geometry.stride
        self.in_cell, self.in_slot = [0] * len(groups_of), [0] * (len(board.layout.groups) * stride)
        for index, (cell, value) in enumerate(self.candidates):
            bit = 1 << index
            self.in_cell[cell] |= bit
            for group in groups_of[cell]:
                self.in_slot[group * stride + value] |= bit
        self._clashes: dict[int, int] = {}
        self._by_rules: dict[int, int] = defaultdict(int)
        self._between: dict[tuple[int, int], list[tuple[Constraint, dict[int, int]]]] = defaultdict(list)
        for constraint in board.constraints.all:
            if (blanks := constraint.mask & board.blanks).bit_count() == 2:
                board.budget.check()
                self._relate(constraint, *values_in(blanks))

    def _relate(self, constraint: Constraint, *blanks: int) -> None:
        """Any constraint with two blanks left says which of their candidates clash."""
        masks = self.board.masks(constraint.cells)
        for cell, other in blanks, blanks[::-1]:
            partners = partners_of(constraint, masks, constraint.cells.index(cell), constraint.cells.index(other))
            self._between[cell, other].append((constraint, partners))
            for index in values_in(self.in_cell[cell]):
                self._by_rules[index] |= self.of_cell(other, ~partners[self.candidates[index][1]])

    def of_cell(self, cell: int, values: int) -> int:
        """The node of these values in a cell."""
        own, node = self.in_cell[cell], 0
        bit = own & -own
        for value in values_in(self.board.candidates[cell]):
            if values >> value & 1:
                node |= bit
            bit <<= 1
        return node

    @cached_property
    def of_value(self) -> list[int]:
        nodes = [0] * self.board.geometry.stride
        for index, (_, value) in enumerate(self.candidates):
            nodes[value] |= 1 << index
        return nodes

    def members(self, node: int) -> Candidates:
        return tuple([self.candidates[index] for index in values_in(node)])

    def clashes_of(self, index: int) -> int:
        """The candidates that are false if this one is true."""
        if index not in self._clashes:
            (cell, value), stride = self.candidates[index], self.board.geometry.stride
            clashes = self.in_cell[cell] | self._by_rules.get(index, 0)
            for group in self.board.layout.groups_of[cell]:
                clashes |= self.in_slot[group * stride + value]
            self._clashes[index] = clashes ^ 1 << index
        return self._clashes[index]

    def clashes(self, node: int) -> int:
        """The candidates that are false if any of the node's is true."""
        clashes = -1
        while node:
            index = node.bit_length() - 1
            clashes &= self.clashes_of(index)
            node ^= 1 << index
        return clashes

    def constraints_between(self, first: Candidates, second: Candidates) -> list[Constraint]:
        """Those that make candidates of the two sides clash, where their cells and groups do not."""
        found = (self._blamed(one, other) for one in first for other in second) if self._between else ()
        return list(dict.fromkeys(filter(None, found)))

    def _blamed(self, first: Candidate, second: Candidate) -> Constraint | None:
        (cell, value), (other, other_value) = first, second
        if value == other_value and self.board.geometry.peers[cell] >> other & 1:
            return None
        related = self._between.get((cell, other), ())
        return next((constraint for constraint, partners in related if not partners[value] >> other_value & 1), None)

    def divided_cells(self) -> Iterator[tuple[int, int]]:
        """A cell's candidates in two nodes, such as the low and the high, where a rule tells the two apart."""
        for (_, cell), related in self._between.items():
            own = self.in_cell[cell]
            for values in {values for _, partners in related for values in partners.values()}:
                halves = self.of_cell(cell, values), self.of_cell(cell, ~values)
                if all(half and self.clashes(half) & ~own for half in halves):
                    yield halves
