"""The full model on view: its size, and its text as LP or MPS."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.layout import HouseKind
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.solver.child import call
from sudoku_desktop.solver.model import Model, Terms

MAX_SIZE_IN_PROCESS = 20  # PuLP's writers cannot be interrupted, so a bigger model is written by a child process

_MEANINGS = {
    "cell": "Each cell holds exactly one value.",
    **{kind.value: f"Each {kind} holds each value exactly once." for kind in HouseKind},
    "cage pick": "Each cage picks one set of values that makes its sum.",
    "cage value": "A value stands once in a cage, unless the cage's pick leaves it out.",
    "cage limit": "A cage holds no value that all of its picks leave out.",
    "cage sum": "The values in a cage add up to its sum.",
    "cage repeat": "No value stands twice in a cage.",
    "given": "The switch of each given is on.",
}


@dataclass(frozen=True)
class Family:
    name: str
    meaning: str
    rows: int


@dataclass(frozen=True)
class ModelSummary:
    binaries: int
    rows: int
    nonzeros: int
    families: tuple[Family, ...]


class _Census(Model):
    """Counts what the model would hand to PuLP, in a small part of the time and memory."""

    binaries = 0
    nonzeros = 0

    def _binary(self, name: str) -> int:
        self.binaries += 1
        return self.binaries

    def _state(self, name: str, terms: Terms, sense: int, rhs: int) -> None:
        self.nonzeros += len(terms)


def model_summary(puzzle: Puzzle, budget: Budget) -> ModelSummary:
    require_well_formed(puzzle.layout)
    census = _Census.full(puzzle, budget)
    rows = census.family_rows
    families = tuple(Family(name, meaning, rows[name]) for name, meaning in _MEANINGS.items() if rows[name])
    return ModelSummary(census.binaries, rows.total(), census.nonzeros, families)


def export_model(puzzle: Puzzle, kind: Literal["lp", "mps"], budget: Budget) -> str:
    require_well_formed(puzzle.layout)
    with TemporaryDirectory() as folder:
        path = Path(folder, f"model.{kind}")
        call(partial(_write, path), puzzle, budget, apart=puzzle.size > MAX_SIZE_IN_PROCESS)
        return path.read_text(encoding="ascii")


def _write(path: Path, puzzle: Puzzle, budget: Budget) -> None:
    problem = Model.full(puzzle, budget).problem
    (problem.writeLP if path.suffix == ".lp" else problem.writeMPS)(str(path))
