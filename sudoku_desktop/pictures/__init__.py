"""From a photo, a screenshot or a PDF to puzzles. `reading` is the way in, and is slow to import."""

from typing import TYPE_CHECKING

from sudoku_desktop.runtime.on_demand import modules_on_demand

if TYPE_CHECKING:
    from sudoku_desktop.pictures import reading as reading
else:
    __getattr__ = modules_on_demand(__name__)
