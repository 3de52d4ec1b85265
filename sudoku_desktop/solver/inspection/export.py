"""The full model as LP or MPS text."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.runtime.processes import call
from sudoku_desktop.solver.model.builder import Model

MAX_SIZE_IN_PROCESS = 20  # PuLP's writers cannot be interrupted, so a bigger model is written by a child process


def export_model(puzzle: Puzzle, kind: Literal["lp", "mps"], budget: Budget) -> str:
    require_well_formed(puzzle.layout)
    with TemporaryDirectory() as folder:
        path = Path(folder, f"model.{kind}")
        call(partial(_write, path), puzzle, budget, apart=puzzle.size > MAX_SIZE_IN_PROCESS)
        return path.read_text(encoding="ascii")


def _write(path: Path, puzzle: Puzzle, budget: Budget) -> None:
    problem = Model.full(puzzle, budget).problem
    (problem.writeLP if path.suffix == ".lp" else problem.writeMPS)(str(path))
