"""Solving as a person does: techniques, hints and the rating."""

from typing import TYPE_CHECKING

from sudoku_desktop.runtime.on_demand import modules_on_demand

if TYPE_CHECKING:
    from sudoku_desktop.logic import coach as coach
    from sudoku_desktop.logic import minutes as minutes
    from sudoku_desktop.logic import paths as paths
    from sudoku_desktop.logic import rating as rating
else:
    __getattr__ = modules_on_demand(__name__)
