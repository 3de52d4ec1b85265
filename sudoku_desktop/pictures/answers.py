"""Tells the answers at the back of a book from its puzzles."""

from sudoku_desktop.pictures.vision.reading import GridReading
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle

_LEAST_SURE = 0.8  # of an answer's cells; answers are often in small print


class Unanswered:
    """The puzzles of one file whose answers have not come yet."""

    def __init__(self) -> None:
        self._puzzles: list[tuple[Puzzle, Grid | None]] = []

    def add(self, puzzle: Puzzle, solution: Grid | None) -> None:
        """`solution` is its only one, if that is known."""
        if puzzle.layout.shape.blank_count(puzzle.givens):
            self._puzzles.append((puzzle, solution))

    def take(self, grid: GridReading) -> bool:
        """Whether the grid is the answer to one of them, which then waits no longer."""
        shape, values = grid.layout.shape, [cell.value for cell in grid.cells]
        sure = [cell for cell in shape.cells if grid.cells[cell].is_legible]
        if len(sure) < _LEAST_SURE * len(shape.cells) or not all(values[cell] for cell in sure):
            return False
        for index, (puzzle, solution) in enumerate(self._puzzles):
            if puzzle.layout.shape == shape and (
                all(values[cell] == solution[cell] for cell in sure) if solution else solves(puzzle, values)
            ):
                del self._puzzles[index]
                return True
        return False
