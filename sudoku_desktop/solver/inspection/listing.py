"""The full model's rows, kept to be read. That takes a small part of the time and memory that PuLP would."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.puzzle import Candidate, Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.model.builder import Model
from sudoku_desktop.solver.model.rows import AT_LEAST, AT_MOST, EQUAL, RowFamily, Rows, Terms

_RELATIONS = {EQUAL: "=", AT_MOST: "≤", AT_LEAST: "≥"}


class RowTerm(NamedTuple):
    coefficient: int
    variable: Candidate | str  # a switch, or the name of a binary that a rule adds


class Row(NamedTuple):
    name: str
    family: RowFamily
    terms: list[RowTerm]
    relation: str
    rhs: int


class _Record(Rows):
    """Takes down what the model would hand to PuLP. Variables are numbered from 0, and the switches come first."""

    def __init__(self, switch_count: int) -> None:
        super().__init__()
        self.switch_count, self.binaries = switch_count, 0
        self.added_names: list[str] = []  # of the binaries after the switches
        self.heads: list[tuple[str, int, int]] = []  # each row's name, sense and right side
        self.starts, self.variables, self.coefficients = array("i", [0]), array("i"), array("i")

    def binary(self, name: str) -> int:
        if self.binaries >= self.switch_count:
            self.added_names.append(name)
        self.binaries += 1
        return self.binaries - 1

    def _keep(self, name: str, terms: Terms, sense: int, rhs: int) -> None:
        self.heads.append((name, sense, rhs))
        self.variables.extend(terms)
        self.coefficients.extend(terms.values())
        self.starts.append(len(self.variables))


class Listing:
    """Rows are known by their places in the model."""

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        require_well_formed(puzzle.layout)
        self._layout, self._cells = puzzle.layout, puzzle.layout.shape.cells
        self.switch_count = len(self._cells) * puzzle.size
        self._record = record = _Record(self.switch_count)
        model = Model.full(puzzle, budget, record)
        self.house_rows, self.rule_rows = model.house_rows, model.rule_rows
        self.binaries, self.row_count, self.nonzeros = record.binaries, len(record.heads), len(record.variables)
        self._starts, self._variables = np.asarray(record.starts), np.asarray(record.variables)
        self.families = self._grouped()

    def row(self, index: int) -> Row:
        record = self._record
        (name, sense, rhs), span = record.heads[index], slice(*record.starts[index : index + 2])
        terms = list(map(RowTerm, record.coefficients[span], map(self._variable, record.variables[span])))
        return Row(name, record.families[index], terms, _RELATIONS[sense], rhs)

    def cell_rows(self, cell: int) -> Sequence[int]:
        """Every row that has one of the cell's switches. Those about it alone come first."""
        places = np.flatnonzero(self._variables // self._layout.size == self._cells.index(cell))
        rows: list[int] = np.unique(np.searchsorted(self._starts, places, side="right") - 1).tolist()
        return sorted(rows, key=lambda index: self._record.families[index] not in (RowFamily.CELL, RowFamily.GIVEN))

    def switches_in(self, rows: Sequence[int]) -> NDArray[np.bool_]:
        """By value from 0, then cell: whether the switch is in one of the rows."""
        wanted = np.zeros(self.row_count, bool)
        wanted[list(rows)] = True
        used = np.zeros(self.binaries, bool)
        used[self._variables[np.repeat(wanted, np.diff(self._starts))]] = True
        layers = np.zeros((self._layout.size, self._layout.cell_count), bool)
        layers[:, self._cells] = used[: self.switch_count].reshape(-1, self._layout.size).T
        return layers

    def _grouped(self) -> dict[tuple[str, RowFamily], list[int]]:
        """The rows of each family, kind of rule by kind of rule. The houses and givens come first, with no kind."""
        kinds = [""] * self.row_count
        for rule, rows in zip(self._layout.rules, self.rule_rows, strict=True):
            kinds[rows.start : rows.stop] = [rule.kind] * len(rows)
        groups = defaultdict(list)
        for index, key in enumerate(zip(kinds, self._record.families, strict=True)):
            groups[key].append(index)
        return dict(sorted(groups.items(), key=lambda group: group[0][0]))

    def _variable(self, number: int) -> Candidate | str:
        if number >= self.switch_count:
            return self._record.added_names[number - self.switch_count]
        place, value = divmod(number, self._layout.size)
        return self._cells[place], value + 1
