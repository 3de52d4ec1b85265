"""Random primitives over cells and declared variables, against brute force at 4×4."""

from dataclasses import dataclass
from functools import cache
from itertools import islice, product
from random import Random

import pytest

from sudoku_desktop.diagnosis.conflict import find_conflict
from sudoku_desktop.puzzle.checking import breaches, candidates_under_rules
from sudoku_desktop.puzzle.connectivity import connected_pieces, is_connected
from sudoku_desktop.puzzle.masks import mask_of, values_in
from sudoku_desktop.puzzle.primitives import (
    AllDifferent,
    Allowed,
    Case,
    Comparison,
    Conditional,
    Connected,
    Pair,
    Part,
    Sum,
    Table,
)
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.rule import Gesture, Rule
from sudoku_desktop.puzzle.variables import Variable
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Engine
from sudoku_desktop.solver.engines.highs import highs_solutions
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.solver.inspection.comparison import try_engine
from tests.solver.cases import FOUR, by_backtracking

EMPTY = Puzzle.empty(FOUR)
UNKNOWNS = Variable("flag", 0b11, ""), Variable("total", 0b10100101, "")
SHADE = Variable("shade", 0b11, "")


@cache
def all_grids():
    return sorted(by_backtracking(EMPTY))


def is_true(primitive, values):
    own = [values[variable] for variable in primitive.variables]
    match primitive:
        case AllDifferent():
            return len(set(own)) == len(own)
        case Allowed(_, mask):
            return own[0] in values_in(mask)
        case Pair(_, partners):
            return own[1] in values_in(partners[own[0]])
        case Sum(parts, total):
            return sum(weight * values[variable] for variables, weight in parts for variable in variables) == total
        case Comparison(_, amounts, least, most):
            return least <= sum(each[value] for each, value in zip(amounts, own, strict=True)) <= most
        case Table(_, cases):
            return any(all(mask >> value & 1 for mask, value in zip(case.masks, own, strict=True)) for case in cases)
        case Conditional(condition, consequence):
            return not is_true(condition, values) or is_true(consequence, values)
        case Connected(_, mask, neighbours):
            return is_connected([place for place, value in enumerate(own) if mask >> value & 1], neighbours.__getitem__)


def random_primitive(random):
    def some():
        return mask_of(value for value in range(8) if random.random() < 0.65)

    own = (*random.sample(range(16), 3), random.choice([16, 17]))
    own = tuple(random.sample(own, len(own)))
    least = random.randint(-3, 3)
    makers = [
        lambda: AllDifferent(tuple(sorted(own[:3]))),
        lambda: Pair(own[:2], tuple(some() for _ in range(8))),
        lambda: Sum(tuple(Part((each,), random.choice([1, -1, 2])) for each in own[: random.randint(2, 4)]), least),
        lambda: Comparison(
            own, tuple(tuple(random.choices(range(-3, 4), k=8)) for _ in own), least, least + random.randint(0, 4)
        ),
        lambda: Table(own, tuple(Case(tuple(some() for _ in own)) for _ in range(4))),
        lambda: Connected(own, some(), ((1,), (0, 2), (1, 3), (2,))),
        lambda: Conditional(Allowed(own[0], some()), random_primitive(random)),
        lambda: Conditional(Allowed(own[0], some()), random_primitive(random)),
    ]
    return random.choice(makers)()


@dataclass(frozen=True)
class Stated(Rule):
    kind = title = named = sentence = "stated"
    gesture = Gesture.GRID
    stated: tuple = ()

    def misshapen(self, shape):
        return ""

    def variables(self, layout):
        return UNKNOWNS

    def primitives(self, layout):
        return self.stated

    def holds(self, grid, layout):
        fillings = product(*(values_in(each.values) for each in UNKNOWNS))
        return any(all(is_true(each, (*grid, *filling)) for each in self.stated) for filling in fillings)

    def figures(self, layout):
        return ()


@dataclass(frozen=True)
class Shading(Stated):
    """A layer: every 1 is shaded, no 3 or 4 is, and the shaded cells of the top two rows are connected."""

    def variables(self, layout):
        return map(SHADE.at, range(8))

    def primitives(self, layout):
        shades = tuple(layout.variables[each] for each in self.variables(layout))
        yield from (Pair(pair, (0, 0b10, 0b11, 0b01, 0b01)) for pair in enumerate(shades))
        neighbours = (tuple(other for other in layout.shape.neighbours(cell) if other < 8) for cell in range(8))
        yield Connected(shades, 0b10, tuple(neighbours))

    def holds(self, grid, layout):
        pieces = connected_pieces((cell for cell in range(8) if grid[cell] <= 2), layout.shape.neighbours)
        return any(sum(grid[cell] == 1 for cell in piece) == 2 for piece in pieces)


def random_rule(seed):
    random = Random(seed)
    return Stated(stated=tuple(random_primitive(random) for _ in range(2)))


@pytest.mark.parametrize("rule", [*map(random_rule, range(40)), Shading()])
def test_each_grid_counts_once_however_many_ways_its_unknowns_can_be_filled(rule):
    layout = FOUR.adding(rule)
    passing = [grid for grid in all_grids() if rule.holds(grid, layout)]
    session = Session(layout, Budget())
    assert sorted(session.solutions(EMPTY.givens)) == passing
    assert set(session.possible(EMPTY.givens)) == {each for grid in passing for each in enumerate(grid)}
    assert session.count(EMPTY.givens).count == len(passing)
    for grid in all_grids()[::12]:
        is_legal = all(layout.allowed[cell] >> value & 1 for cell, value in enumerate(grid))
        is_legal = is_legal and all(len({grid[cell] for cell in group}) == len(group) for group in layout.groups)
        assert (is_legal and not breaches(layout, grid)) == (grid in passing)
    for grid in passing[::12]:
        marks = candidates_under_rules(layout, (*grid[:5], *[0] * 11))
        assert all(marks[cell] >> grid[cell] & 1 for cell in range(5, 16))


@pytest.mark.parametrize("rule", [*map(random_rule, range(8)), Shading()])
def test_highs_finds_the_same_grids(rule):
    layout, givens = FOUR.adding(rule), (2, 1, 3, 4, *[0] * 12)
    passing = [grid for grid in all_grids() if grid[:4] == givens[:4] and rule.holds(grid, layout)]
    assert sorted(islice(highs_solutions(Puzzle(layout, givens), Budget()), 20)) == passing


def test_a_grid_whose_unknowns_are_free_is_still_unique_in_the_comparison_of_engines():
    grid = next(grid for grid in all_grids() if grid[:8] == (2, 1, 3, 4, 3, 4, 1, 2))
    layout = FOUR.adding(Stated())
    assert try_engine(Puzzle(layout, grid), Engine.CLASP, Budget()).status == "unique"


@pytest.mark.parametrize(
    "primitive",
    [
        Table((0, 5), (Case((0b0110, 0b11110)), Case((0b1100, 0b11110)))),
        Conditional(Allowed(0, 0b10), Sum((Part((5, 6)),), 5)),
        Connected((0, 5, 10), 0b110, ((1,), (0, 2), (1,))),
    ],
)
def test_binaries_that_the_grid_leaves_open_do_not_multiply_the_count(primitive, monkeypatch):
    monkeypatch.setattr(Stated, "variables", lambda *_: ())
    layout = FOUR.adding(Stated(stated=(primitive,)))
    assert Session(layout, Budget()).count(EMPTY.givens).count == sum(is_true(primitive, grid) for grid in all_grids())


def test_a_conflict_names_the_rules_that_disagree_about_an_unknown():
    rules = Stated(stated=(Allowed(16, 1),)), Stated(stated=(Allowed(17, 1),)), Stated(stated=(Allowed(16, 2),))
    assert find_conflict(Puzzle.empty(FOUR.adding(*rules)), Budget()).rules == (0, 2)


def test_the_closest_grid_keeps_as_many_rules_as_it_can():
    rules = [Stated(stated=(Pair((0, 16), (0, 0b11, 0, 0, 0)),)), Stated(stated=(Pair((1, 17), (0, 0, 0, 1, 0)),))]
    grid, set_aside = Session(FOUR.adding(*rules), Budget(), optional_rules=True).closest(EMPTY.givens, [(2, 2)])
    assert (grid[:4], set_aside) == ((1, 3, 2, 4), ())
