"""What the model window and the LP export show of the model."""

from typing import TYPE_CHECKING

from sudoku_desktop.runtime.on_demand import modules_on_demand

if TYPE_CHECKING:
    from sudoku_desktop.solver.inspection import comparison as comparison
    from sudoku_desktop.solver.inspection import export as export
    from sudoku_desktop.solver.inspection import listing as listing
    from sudoku_desktop.solver.inspection import presolve as presolve
    from sudoku_desktop.solver.inspection import relaxation as relaxation
else:
    __getattr__ = modules_on_demand(__name__)
