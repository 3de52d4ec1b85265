"""Why a puzzle has no solution or several, and what would mend it."""

from typing import TYPE_CHECKING

from sudoku_desktop.runtime.on_demand import modules_on_demand

if TYPE_CHECKING:
    from sudoku_desktop.diagnosis import ambiguity as ambiguity
    from sudoku_desktop.diagnosis import assessing as assessing
    from sudoku_desktop.diagnosis import conflict as conflict
    from sudoku_desktop.diagnosis import mistakes as mistakes
    from sudoku_desktop.diagnosis import repairs as repairs
    from sudoku_desktop.diagnosis import review as review
else:
    __getattr__ = modules_on_demand(__name__)
