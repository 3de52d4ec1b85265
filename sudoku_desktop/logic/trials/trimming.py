"""Cuts a refutation down to the moves that its contradictions depend on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.constraints import Constraint
from sudoku_desktop.logic.step import Candidates
from sudoku_desktop.logic.trials.lookahead import Choice, Move, Refutation
from sudoku_desktop.puzzle.arithmetic import Masks
from sudoku_desktop.puzzle.puzzle import Candidate

Blows = dict[Candidate, Move]  # candidates that had to go first, each with the move that took it


class Argument(NamedTuple):
    moves: list[tuple[Move, Blows]]  # the supposition comes first
    ending: Choice | Constraint  # it has nothing left, or nothing but the cases
    blows: Blows
    cases: list["Argument"]

    @property
    def length(self) -> int:
        return len(self.moves) + sum(case.length for case in self.cases)


def trimmed(board: Board, refutation: Refutation) -> Argument:
    return _Trimmer(board).trim(refutation, [])


class _Trimmer:
    """Works back from the end. A move is kept if it took a candidate whose loss something that is kept relies on."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._needed: dict[Move, set[Candidate]] = {}  # with the candidates that each is needed to take

    def trim(self, refutation: Refutation, earlier: list[Move]) -> Argument:
        line, ending, path = refutation.line, _ending(refutation), earlier + refutation.line.moves
        self._needed[line.moves[0]] = set()
        cases = [self.trim(case, path) for case in refutation.cases]
        if isinstance(ending, Choice):
            covered = [case.line.supposition for case in refutation.cases]
            blows = self._blame([each for each in ending.candidates(self._board) if each not in covered], path)
        else:
            blows = self._blame(self._grounds(ending, path, lambda left: 0 in left), path)
        kept = []
        for index in reversed(range(len(earlier) + 1, len(path))):
            if path[index] in self._needed:
                kept.append(self._justified(path[index], path[:index]))
        del self._needed[line.moves[0]]
        return Argument([(line.moves[0], {}), *reversed(kept)], ending, blows, cases)

    def _justified(self, move: Move, before: list[Move]) -> tuple[Move, Blows]:
        board, taken = self._board, self._needed.pop(move)
        if constraint := move.constraint:
            places = [(constraint.cells.index(cell), value) for cell, value in taken]
            grounds = self._grounds(
                constraint, before, lambda left: not any(left[i] >> value & 1 for i, value in places)
            )
            return move._replace(remove=tuple(sorted(taken))), self._blame(grounds, before)
        assert move.place
        cell, value = move.place
        choice = Choice(cell) if move.house is None else Choice(None, move.house * board.geometry.stride + value)
        return move, self._blame([each for each in choice.candidates(board) if each != move.place], before)

    def _grounds(self, constraint: Constraint, before: list[Move], enough: Callable[[Masks], bool]) -> Candidates:
        """Of the candidates that the constraint's cells have lost, those without which it would not get so far."""
        board, cells = self._board, constraint.cells
        lost = [each for each in board.candidates_in(cells) if any(self._takes(move, each) for move in before)]

        def suffices(gone: Sequence[Candidate]) -> bool:
            masks = dict(zip(cells, board.masks(cells), strict=True))
            for cell, value in gone:
                masks[cell] ^= 1 << value
            return enough(constraint.narrowed(tuple(masks.values())))

        for move in reversed(before):
            fewer = [each for each in lost if not self._takes(move, each)]
            if move not in self._needed and len(fewer) < len(lost) and suffices(fewer):
                lost = fewer
        return tuple(lost)

    def _blame(self, lost: Sequence[Candidate], before: list[Move]) -> Blows:
        """For each candidate, a move that took it: one that is needed anyway, or else the first."""
        blows = {}
        for candidate in lost:
            takers = [move for move in before if self._takes(move, candidate)]
            blows[candidate] = next((move for move in takers if move in self._needed), takers[0])
            self._needed.setdefault(blows[candidate], set()).add(candidate)
        return blows

    def _takes(self, move: Move, candidate: Candidate) -> bool:
        if not move.place:
            return candidate in move.remove
        (cell, value), (other, other_value) = move.place, candidate
        if cell == other:
            return value != other_value
        return value == other_value and bool(self._board.geometry.peers[cell] >> other & 1)


def _ending(refutation: Refutation) -> Choice | Constraint:
    line = refutation.line
    return refutation.choice or line.dead_constraint or Choice(line.board.dead_cell, line.board.dead_slot or 0)
