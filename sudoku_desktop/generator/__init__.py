"""Making puzzles: a full grid for the rules, then the clues to keep."""

from typing import TYPE_CHECKING

from sudoku_desktop.runtime.on_demand import modules_on_demand

if TYPE_CHECKING:
    from sudoku_desktop.generator import generate as generate
    from sudoku_desktop.generator import recipe as recipe
else:
    __getattr__ = modules_on_demand(__name__)
