"""The rules as a 0/1 program in PuLP: the solver's only statement of them. See docs/model.md."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import islice
from operator import or_
from typing import Self

import pulp

from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.layout import Cage, Cells, House, HouseKind, Layout
from sudoku_desktop.puzzle.masks import full_mask, values_in
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.rules import legal_candidates, solves
from sudoku_desktop.puzzle.sums import combinations
from sudoku_desktop.solver.answers import EngineError

MAX_COMBINATIONS = 200  # a cage with more is stated as a weighted sum

Terms = dict[pulp.LpVariable, int]
Switches = list[dict[int, pulp.LpVariable]]  # by cell, then value


class Model:
    """A binary switch for each cell and value that `domains` allows, and the rows that tie them together.

    Given the switches of another model, it states only the cages: killers differ in nothing else.
    """

    def __init__(
        self, layout: Layout, domains: Sequence[int], budget: Budget, switches: Switches | None = None
    ) -> None:
        self.layout = layout
        self.problem = pulp.LpProblem("SudokuSolver")
        self.problem.setObjective(pulp.LpAffineExpression(0))
        self.switches = switches or []
        self.family_rows: Counter[str] = Counter()
        self.cage_rows: list[range] = []  # positions among the problem's rows
        self._domains = domains
        if not switches:
            self._add_cells(budget)
            for house in layout.houses:
                budget.check()
                self._add_house(house)
        for number, cage in enumerate(layout.cages, 1):
            budget.check()
            first = self.family_rows.total()
            self._add_cage(f"cage_{number}", cage)
            self.cage_rows.append(range(first, self.family_rows.total()))

    @classmethod
    def full(cls, puzzle: Puzzle, budget: Budget) -> Self:
        """Every switch, and a row for each given."""
        layout = puzzle.layout
        model = cls(layout, [full_mask(layout.size)] * layout.cell_count, budget)
        for cell, value in puzzle.clues:
            model._add_row("given", f"fixed_value_at_{model._place(cell)}", {model.switches[cell][value]: 1})
        return model

    @staticmethod
    def reduced(puzzle: Puzzle, budget: Budget) -> "Model":
        """Without the switches that the givens rule out: on a big grid, building costs more than solving."""
        legal = legal_candidates(puzzle.layout, puzzle.givens)
        domains = [1 << given if given else mask for given, mask in zip(puzzle.givens, legal, strict=True)]
        return Model(puzzle.layout, domains, budget)

    def cages_of(self, layout: Layout, budget: Budget) -> "Model":
        """The rows that the layout's cages add to this model."""
        return Model(layout, self._domains, budget, self.switches)

    def grid(self) -> Grid:
        """What the variables hold; 0 for a cell with no switch on."""
        return tuple(
            next((value for value, switch in switches.items() if (switch.varValue or 0) > 0.5), 0)
            for switches in self.switches
        )

    def cut(self, grid: Grid) -> pulp.LpConstraint:
        """A row that only this grid breaks."""
        terms = {switches[value]: 1 for switches, value in zip(self.switches, grid, strict=True)}
        return pulp.LpConstraint(terms, pulp.LpConstraintLE, rhs=len(grid) - 1)

    def _add_cells(self, budget: Budget) -> None:
        for cell, domain in enumerate(self._domains):
            budget.check()
            row, column = divmod(cell, self.layout.size)
            switches = {value: self._binary(f"x_({row + 1},{column + 1},{value})") for value in values_in(domain)}
            self.switches.append(switches)
            self._add_row("cell", f"cell_{self._place(cell)}_one_value", dict.fromkeys(switches.values(), 1))

    def _add_house(self, house: House) -> None:
        name = self._house_name(house)
        holders = self._holders(house.cells)
        for value in self.layout.values:
            self._add_row(house.kind, f"{name}_has_value_{value}", holders[value])

    def _add_cage(self, name: str, cage: Cage) -> None:
        holders = self._holders(cage.cells)
        values = values_in(reduce(or_, (self._domains[cell] for cell in cage.cells)))
        if cage.total is not None:
            options = _first_combinations(tuple(values), len(cage.cells), cage.total)
            if len(options) <= MAX_COMBINATIONS:
                self._add_combinations(name, options, holders)
                return
            weighted = {switch: value for value in values for switch in holders[value]}
            self._add_row("cage sum", f"{name}_sum", weighted, rhs=cage.total)
        for value in values:
            self._add_row("cage repeat", f"{name}_no_repeat_of_{value}", holders[value], pulp.LpConstraintLE)

    def _add_combinations(self, name: str, options: list[tuple[int, ...]], holders: dict[int, Terms]) -> None:
        """The cage picks one set of values. Each value is then in one of its cells, or missing from the pick."""
        picks = {option: self._binary(f"{name}_pick_{number}") for number, option in enumerate(options, 1)}
        self._add_row("cage pick", f"{name}_one_pick", dict.fromkeys(picks.values(), 1))
        usable = set().union(*options)
        for value in sorted(usable):
            lacking = {pick: 1 for option, pick in picks.items() if value not in option}
            self._add_row("cage value", f"{name}_value_{value}", holders[value] | lacking)
        if unusable := {switch: 1 for value in holders if value not in usable for switch in holders[value]}:
            self._add_row("cage limit", f"{name}_no_other_value", unusable, rhs=0)

    def _holders(self, cells: Cells) -> dict[int, Terms]:
        """For each value, its switches among these cells."""
        holders: dict[int, Terms] = defaultdict(dict)
        for cell in cells:
            for value, switch in self.switches[cell].items():
                holders[value][switch] = 1
        return holders

    def _binary(self, name: str) -> pulp.LpVariable:
        return self.problem.add_variable(name, cat=pulp.LpBinary)

    def _add_row(self, family: str, name: str, terms: Terms, sense: int = pulp.LpConstraintEQ, rhs: int = 1) -> None:
        self.family_rows[family] += 1
        self._state(name, terms, sense, rhs)

    def _state(self, name: str, terms: Terms, sense: int, rhs: int) -> None:
        self.problem.addConstraint(pulp.LpConstraint(terms, sense, name, rhs))

    def _place(self, cell: int) -> str:
        row, column = divmod(cell, self.layout.size)
        return f"{row + 1}_{column + 1}"

    def _house_name(self, house: House) -> str:
        if house.kind is HouseKind.BOX and self.layout.box:
            band, stack = divmod(house.number - 1, self.layout.box[1])
            return f"box_{band + 1}_{stack + 1}"
        return f"{'col' if house.kind is HouseKind.COLUMN else house.kind}_{house.number}"


@lru_cache(maxsize=512)
def _first_combinations(values: tuple[int, ...], count: int, total: int) -> list[tuple[int, ...]]:
    return list(islice(combinations(values, count, total), MAX_COMBINATIONS + 1))


def verified(puzzle: Puzzle, values: Iterable[int]) -> Grid:
    """An engine's grid, once the rule checker has passed it."""
    grid = tuple(values)
    if not solves(puzzle, grid):
        raise EngineError("The engine gave a grid that breaks a rule.")
    return grid
