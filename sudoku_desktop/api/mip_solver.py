"""`SudokuMIPSolver`: the interface of sudoku-mip-solver 0.2.0, over this package's solver. See docs/api.md."""

from contextlib import closing
from numbers import Integral
from operator import index
from os import PathLike
from pathlib import Path
from random import Random
from typing import Self

import pulp

from sudoku_desktop import keeping, pictures
from sudoku_desktop.api.arguments import warn
from sudoku_desktop.api.boards import Board, Rows, checked_board, parse_board, rows_of
from sudoku_desktop.formats.text.ascii_grids import boxed_text
from sudoku_desktop.generator.generate import generate
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.shape import check_size
from sudoku_desktop.puzzle.variants import is_classic
from sudoku_desktop.recognition.doubts import without_doubt
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.open_model import Fractional, OpenModel, UnopenedModel
from sudoku_desktop.words import tr

ATTEMPTS_PER_EFFORT = 100

Solution = list[list[int]]


class SudokuMIPSolver:
    """A Sudoku of any box shape as a 0/1 integer program. A blank is None or 0."""

    def __init__(self, board: Rows, sub_grid_width: int, sub_grid_height: int | None = None) -> None:
        self.sub_grid_width, self.sub_grid_height = _box(sub_grid_width, sub_grid_height)
        self.size = check_size(self.sub_grid_width * self.sub_grid_height)
        self.board: Board = checked_board(board, self.size)
        self.current_solution: Solution | None = None
        self._model: OpenModel | UnopenedModel | None = None

    @classmethod
    def from_string(
        cls,
        sudoku_string: str,
        sub_grid_width: int = 3,
        sub_grid_height: int | None = None,
        delimiter: str | None = None,
    ) -> Self:
        """One character a cell up to 9×9, else values between commas or spaces. What is not a number is a blank."""
        height = sub_grid_width if sub_grid_height is None else sub_grid_height
        return cls(parse_board(sudoku_string, index(sub_grid_width) * index(height), delimiter), sub_grid_width, height)

    @classmethod
    def from_picture(cls, picture: bytes | str | PathLike[str]) -> Self:
        """The clues of the first grid in a photo, a screenshot or a PDF, given as its path or its bytes."""
        data = picture if isinstance(picture, bytes) else keeping.storage.load_bytes(Path(picture))
        found = next(pictures.reading.read_picture(data, Budget()))
        puzzle = found.game.puzzle
        if puzzle.layout.box is None or not is_classic(without_doubt(puzzle.layout)):
            raise ValueError(tr("The picture shows a puzzle with rules other than rows, columns and boxes."))
        for note in found.notes:
            warn(note)
        return cls(rows_of(puzzle.givens, puzzle.size), *puzzle.layout.box)

    @classmethod
    def generate_random_puzzle(
        cls,
        sub_grid_width: int = 3,
        sub_grid_height: int | None = None,
        target_difficulty: float = 0.75,
        unique_solution: bool = True,
        max_attempts: int = 100,
        random_seed: int | float | str | bytes | None = None,
    ) -> tuple[Self, float]:
        """A new puzzle and the difficulty reached, from 0 (a full grid) to 1 (the fewest clues)."""
        if not 0.0 <= target_difficulty <= 1.0:
            raise ValueError("Difficulty must be between 0.0 and 1.0")
        box = _box(sub_grid_width, sub_grid_height)
        effort = max(1, int(max_attempts) // ATTEMPTS_PER_EFFORT)
        recipe = Recipe(
            box, difficulty=float(target_difficulty), unique=unique_solution, seed=_seed(random_seed), effort=effort
        )
        made = generate(recipe, Budget())
        return cls(rows_of(made.puzzle.givens, recipe.size), *box), made.difficulty

    @property
    def model(self) -> pulp.LpProblem | None:
        """None until `build_model` or a solve. Whatever is added to it is honoured by the next solve."""
        return self._opened().problem if self._model else None

    @model.setter
    def model(self, problem: pulp.LpProblem | None) -> None:
        if problem is None:
            self._model = None
        else:
            self._opened().problem = problem

    @property
    def variables(self) -> dict[tuple[int, int, int], pulp.LpVariable]:
        """By row and column, from 0, and value, from 1."""
        self._require_model()
        return self._opened().variables

    @property
    def cut_constraints(self) -> list[tuple[str, pulp.LpConstraint]]:
        return self._opened().cuts if self._model and self._model.cuts else []

    def build_model(self) -> pulp.LpProblem:
        """A new model of the board as it is now. Earlier cuts stay in `cut_constraints`, but not in force."""
        earlier_cuts = self.cut_constraints
        self._model = OpenModel(self._puzzle())
        self._model.cuts = earlier_cuts
        return self._model.problem

    def solve(self, show_output: bool = False) -> bool:
        """Whether there is a solution that has not been cut off. It becomes `current_solution`."""
        try:
            grid = self._started().solve(show_output)
        except Fractional as reason:
            self.current_solution = None
            warn(str(reason))
            return False
        self.current_solution = rows_of(grid, self.size) if grid else None
        if show_output:
            print(tr("Result: solution found") if grid else tr("Result: no solution"))
        return grid is not None

    def find_all_solutions(self, max_solutions: int | None = None) -> list[Solution]:
        """Each is cut off as it is found, so another call goes on from there until `reset_model`."""
        found: list[Solution] = []
        with closing(self._started().solutions()) as grids:
            while max_solutions is None or len(found) < max_solutions:
                try:
                    grid = next(grids, None)
                except Fractional as reason:
                    grid = None
                    warn(str(reason))
                self.current_solution = rows_of(grid, self.size) if grid else None
                if self.current_solution is None:
                    break
                found.append(self.current_solution)
        return found

    def get_solution(self) -> Solution:
        if self.current_solution is None:
            raise ValueError("No solution found yet. Please call solve() first.")
        return self.current_solution

    def extract_solution(self) -> Solution:
        """What the variables hold, with 0 for a cell that has no value yet."""
        return rows_of(self._require_model().held(), self.size)

    def cut_current_solution(self) -> None:
        """Exclude `current_solution` from later solves."""
        if self.current_solution is None:
            raise ValueError("No current solution to cut.")
        self._started().cut(self._flat(self.current_solution))

    def reset_model(self) -> pulp.LpProblem | None:
        """If there are cuts, remove them and forget the current solution. Rows that the caller added stay."""
        if not self.cut_constraints:
            return None
        self._opened().drop_cuts()
        self.current_solution = None
        return self.model

    def to_string(self, board: Rows | None = None, delimiter: str | None = None) -> str:
        """The givens, or another board, on one line with 0 for a blank."""
        if delimiter is None:
            delimiter = " " if self.size > 9 else ""
        return delimiter.join(map(str, self._flat(self.board if board is None else board)))

    def get_pretty_string(self, board: Rows | None = None) -> str:
        """The current solution, or another board, with its boxes framed."""
        board = self.current_solution if board is None else board
        if board is None:
            raise ValueError("No solution available to format")
        return boxed_text(self._layout(), self._flat(board))

    def pretty_print(self, board: Rows | None = None) -> None:
        print(self.get_pretty_string(board))

    def print_model(self) -> None:
        """The objective's value, the status, every row and every variable."""
        self._require_model()
        problem = self._opened().problem
        print(f"Objective: {pulp.value(problem.objective)}\nStatus: {pulp.LpStatus[problem.status]}\nModel:")
        for row in problem.constraints():
            print(f"{row.name}: {row}")
        for variable in problem.variables():
            print(f"{variable.name} = {variable.varValue}")

    def _layout(self) -> Layout:
        return Layout.boxed(self.sub_grid_width, self.sub_grid_height)

    def _puzzle(self) -> Puzzle:
        return Puzzle(self._layout(), self._flat(self.board))

    def _flat(self, board: Rows) -> Grid:
        return tuple(int(board[row][column] or 0) for row in range(self.size) for column in range(self.size))

    def _started(self) -> OpenModel | UnopenedModel:
        self._model = self._model or UnopenedModel(self._puzzle())
        return self._model

    def _opened(self) -> OpenModel:
        model = self._started()
        self._model = model if isinstance(model, OpenModel) else model.opened()
        return self._model

    def _require_model(self) -> OpenModel | UnopenedModel:
        if self._model is None:
            raise AttributeError(tr("There is no model yet. Please call build_model() or solve() first."))
        return self._model


def _box(width: int, height: int | None) -> tuple[int, int]:
    height = width if height is None else height
    for name, side in ("width", width), ("height", height):
        if side < 1:
            raise ValueError(f"Sub-grid {name} must be at least 1")
    return index(width), index(height)  # NumPy's integers would overflow as masks


def _seed(given: int | float | str | bytes | None) -> int | None:
    if isinstance(given, Integral):
        return int(given)
    return None if given is None else Random(given).getrandbits(32)
