import highspy
import pytest

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.inspection.export import export_model
from sudoku_desktop.solver.inspection.listing import Listing
from sudoku_desktop.solver.questions import solve
from tests.solver.cases import KILLER, TEXTBOOK


@pytest.mark.parametrize("kind", ["lp", "mps"])
@pytest.mark.parametrize("puzzle", [TEXTBOOK, KILLER], ids=["classic", "killer"])
def test_another_solver_reads_the_export_and_finds_the_solution(puzzle, kind, tmp_path):
    path = tmp_path / f"model.{kind}"
    path.write_text(export_model(puzzle, kind, Budget()))
    highs = highspy.Highs()
    highs.silent()
    highs.readModel(str(path))
    listing = Listing(puzzle, Budget())
    assert (highs.getNumRow(), highs.getNumNz()) == (listing.row_count, listing.nonzeros)
    assert sum(map(len, listing.families.values())) == listing.row_count
    highs.run()
    values = zip(highs.getLp().col_names_, highs.getSolution().col_value, strict=True)
    (solution,) = solve(puzzle, Budget()).solutions
    expected = {f"x_({i // puzzle.size + 1},{i % puzzle.size + 1},{value})" for i, value in enumerate(solution)}
    assert {name for name, value in values if name.startswith("x") and value > 0.5} == expected


def test_a_big_model_is_exported_whole():
    text = export_model(Puzzle.empty(Layout.boxed(7, 3)), "lp", Budget())
    assert "box_7_3_has_value_21" in text
    assert text.endswith("End\n")


def test_the_biggest_export_can_be_stopped():
    with pytest.raises(Stopped):
        export_model(Puzzle.empty(Layout.boxed(10, 10)), "mps", Budget(0.2))
