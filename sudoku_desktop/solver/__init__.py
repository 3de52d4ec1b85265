"""The 0/1 model, its two engines, and the questions put to them."""

from typing import TYPE_CHECKING

from sudoku_desktop.runtime.on_demand import modules_on_demand

if TYPE_CHECKING:
    from sudoku_desktop.solver import inspection as inspection
    from sudoku_desktop.solver import questions as questions
    from sudoku_desktop.solver import quick_count as quick_count
    from sudoku_desktop.solver import size_limits as size_limits
else:
    __getattr__ = modules_on_demand(__name__)
