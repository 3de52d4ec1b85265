"""Following a supposition by singles and the rules, and splitting it into cases, to see whether it fails."""

from collections.abc import Iterator
from typing import NamedTuple

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.constraints import Constraint
from sudoku_desktop.logic.step import Candidates
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.puzzle import Candidate

_MOST_CHOICES_TRIED = 30
_FAILING = 1000  # what a case that fails at once is worth, in moves


class Move(NamedTuple):
    """A value placed, or the candidates that a constraint removed."""

    place: Candidate | None
    house: int | None = None  # of a hidden single
    constraint: Constraint | None = None
    remove: Candidates = ()


class Choice(NamedTuple):
    """Candidates of which one has to be true: those of a cell, or else a value's places in a house."""

    cell: int | None
    slot: int = 0

    def candidates(self, board: Board) -> Candidates:
        if self.cell is not None:
            return board.candidates_in([self.cell])
        house, value = divmod(self.slot, board.geometry.stride)
        return board.candidates_in(board.layout.groups[house], 1 << value)


class Line:
    """All that follows directly from one supposition, which is its first move."""

    def __init__(self, start: Board, supposition: Candidate) -> None:
        self.supposition = supposition
        self.board = start.fork()
        self.moves: list[Move] = []
        self.dead_constraint: Constraint | None = None
        self.narrowings = 0  # how often a constraint was consulted
        self._ruled = start.spots  # as they stood when the constraints were last gone through
        self._place(supposition)
        while not self.failed and (self._place_singles() or self._apply_constraints()):
            pass

    @property
    def failed(self) -> bool:
        return self.board.broken or self.dead_constraint is not None

    def _place(self, candidate: Candidate, house: int | None = None) -> None:
        self.board.budget.check()
        self.board.place(*candidate)
        self.moves.append(Move(candidate, house))

    def _place_singles(self) -> bool:
        """One round of them, so that a near contradiction is met before a far one."""
        known = len(self.moves)
        for candidate, house in self.board.singles():
            self._place(candidate, house)
        return len(self.moves) > known

    def _apply_constraints(self) -> bool:
        board = self.board
        if not board.constraints.all:
            return False
        changed, self._ruled, known = board.changed_since(self._ruled), board.spots[:], len(self.moves)
        for constraint in [each for each in board.constraints.all if each.mask & changed]:
            board.budget.check()
            self.narrowings += 1
            masks = board.masks(constraint.cells)
            if 0 in (left := constraint.narrowed(masks)):
                self.dead_constraint = constraint
            elif left != masks:
                cells = zip(constraint.cells, masks, left, strict=True)
                remove = tuple([(cell, value) for cell, mask, kept in cells for value in values_in(mask ^ kept)])
                self.moves.append(Move(None, None, constraint, remove))
                for candidate in remove:
                    board.remove(*candidate)
            if self.failed:
                break
        return len(self.moves) > known


class Refutation(NamedTuple):
    """A line that fails, at once or in each case of a choice."""

    line: Line
    choice: Choice | None = None
    cases: tuple["Refutation", ...] = ()

    @property
    def size(self) -> int:
        return 1 + sum(case.size for case in self.cases)


class Search:
    """Counts its work in moves, not seconds, so that a path repeats on any machine."""

    def __init__(self, work: int) -> None:
        self.work = work

    def line(self, board: Board, supposition: Candidate) -> Line:
        line = Line(board, supposition)
        self.work -= len(line.moves) + line.narrowings + 1
        return line

    def refutation(self, line: Line, most: int) -> Refutation | None:
        """One of at most so many lines, if the work that is left finds it."""
        if most < 1 or line.failed:
            return Refutation(line) if most > 0 else None
        if most < 3 or self.work < 0 or not line.board.blanks:
            return None
        choice, lines = self._best_split(line.board)
        cases: list[Refutation] = []
        for index, each in enumerate(lines):
            if not (case := self.refutation(each, most - len(lines) + index - sum(done.size for done in cases))):
                return None
            cases.append(case)
        return Refutation(line, choice, tuple(cases))

    def _best_split(self, board: Board) -> tuple[Choice, list[Line]]:
        """The choice whose cases all get furthest."""
        lines: dict[Candidate, Line] = {}
        best: tuple[int, Choice, list[Line]] | None = None
        for _, choice in zip(range(_MOST_CHOICES_TRIED), _narrow_choices(board), strict=False):
            cases, worth = [], 1
            for candidate in choice.candidates(board):
                line = lines[candidate] = lines.get(candidate) or self.line(board, candidate)
                cases.append(line)
                worth *= _FAILING if line.failed else len(line.moves) + 1
            if best is None or worth > best[0]:
                best = worth, choice, cases
            if self.work < 0 or all(case.failed for case in cases):
                break
        assert best
        return best[1:]


def cells_by_choice(board: Board) -> list[int]:
    """The blanks, those with fewest candidates first."""
    return sorted(values_in(board.blanks), key=lambda cell: board.candidates[cell].bit_count())


def _narrow_choices(board: Board) -> Iterator[Choice]:
    """Those between two candidates, or else a cell with as few as can be."""
    yield from map(Choice, board.cells_with(2))
    yield from (Choice(None, slot) for slot, count in enumerate(board.counts) if count == 2)
    if 2 not in board.counts and not board.cells_with(2):
        yield Choice(cells_by_choice(board)[0])
