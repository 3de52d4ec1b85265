from random import Random

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.variants import blank_layout
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.inspection.listing import Listing
from sudoku_desktop.solver.model.builder import Model
from tests.rules.samples import KINDS, random_rule
from tests.solver.cases import SPARSE


def test_the_families_of_a_classic_puzzle():
    listing = Listing(SPARSE, Budget())
    assert (listing.binaries, listing.row_count, listing.nonzeros) == (729, 344, 2936)
    rows = {family: len(rows) for (_, family), rows in listing.families.items()}
    assert rows == {"cell": 81, "row": 81, "column": 81, "box": 81, "given": 20}


def test_it_lists_just_what_pulp_is_given_for_every_kind_of_rule():
    random, plain = Random(1), Layout.boxed(3, 2)
    puzzle = Puzzle.empty(plain.with_rules(filter(None, (random_rule(kind, plain, random) for kind in KINDS))))
    listing, model = Listing(puzzle, Budget()), Model.full(puzzle, Budget())

    def name(variable):
        return variable if isinstance(variable, str) else model.switches[variable[0]][variable[1]].name

    listed = [
        (row.name, {name(variable): times for times, variable in row.terms}, row.relation, row.rhs)
        for row in map(listing.row, range(listing.row_count))
    ]
    assert listed == [
        (row.name, {variable.name: times for variable, times in row.items()}, "=≥≤"[row.sense], -row.constant)
        for row in model.problem.constraints()
    ]


def test_a_cell_and_a_house_among_holes_have_their_own_rows():
    layout = blank_layout((2, 2), ["samurai"])
    listing, cell = Listing(Puzzle.empty(layout), Budget()), layout.shape.cells[-1]
    rows = [listing.row(index) for index in listing.cell_rows(cell)]
    assert len(rows) == 1 + 3 * 4
    assert all(any(variable[0] == cell for _, variable in row.terms) for row in rows)
    lit = listing.switches_in(listing.house_rows[-1][:1])
    assert (lit.sum(), tuple(lit[0].nonzero()[0])) == (4, layout.houses[-1].cells)
